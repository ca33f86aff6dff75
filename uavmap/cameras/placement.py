"""The stage that turns frames into cameras."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from uavmap.cameras.adjustment import LENS_UNKNOWNS, TRAVEL, Adjustment, Bundle, changed_lens
from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore, extract_features
from uavmap.cameras.headings import first_poses, sortie_height_errors_m
from uavmap.cameras.matching import Link, View, choose_pairs, match_views
from uavmap.cameras.position_error import position_error_m
from uavmap.cameras.priors import Priors, read_priors
from uavmap.cameras.rays import rows_of_each, sum_by, triangulate
from uavmap.cameras.tracks import Tracks, build_tracks
from uavmap.errors import InputError
from uavmap.frames.flight import FEWEST_FRAMES
from uavmap.frames.frame import Flight, Frame, Skipped
from uavmap.parallel import Mapper, serial

WORST_ERROR_PX = 2.5
FEWEST_SIGHTINGS = 12
FEWEST_SHARED = 6
FURTHEST_FROM_GNSS_M = 8.0
LEAST_PARALLAX = 0.02


@dataclass(frozen=True, eq=False)
class Placement:
    cameras: tuple[Camera, ...]
    """Only the frames that image matches tie to others. Group 0 is the largest."""
    depth_range_m: np.ndarray
    """(cameras, 3): the near, median and far distance, along the optical axis, of each camera's tie points."""
    unplaced: tuple[str, ...]
    undecodable: tuple[Skipped, ...]
    position_error_m: float
    reprojection_px: float
    takeoff_known: bool
    """Whether z = 0 is the take-off point."""

    @property
    def warnings(self) -> tuple[str, ...]:
        warnings = []
        if self.unplaced:
            warnings.append(
                f"{len(self.unplaced)} of the frames, such as {self.unplaced[0]}, could not be tied to the others "
                "and went unused. More overlap helps."
            )
        if groups := max(camera.group for camera in self.cameras):
            warnings.append(
                f"The frames fall into {groups + 1} groups that share no ground, so crowns where they meet may be "
                "distorted. More side overlap helps."
            )
        return tuple(warnings)


def place_cameras(flight: Flight, store: FrameStore, mapper: Mapper = serial) -> Placement:
    store.folder.mkdir(parents=True, exist_ok=True)
    decoded = list(zip(flight.frames, mapper(partial(extract_features, store), flight.frames, "features"), strict=True))
    frames = [frame for frame, whole in decoded if whole]
    undecodable = tuple(Skipped(frame.name, "it is damaged or cut short") for frame, whole in decoded if not whole)
    untied = InputError(
        f"The {len(frames)} readable frames of {flight.folder} cannot be tied together. "
        "They must be sharp, look down, and overlap: fly a grid with 75% forward and 65% side overlap."
    )
    if len(frames) < FEWEST_FRAMES:
        raise untied
    priors = read_priors(frames, flight.epsg)
    links = _match(frames, priors, store, mapper)
    if not links:
        raise untied

    rotations, height_m, links = first_poses(priors, links)
    size_px = np.array([frame.lens.size_px for frame in frames])
    all_tracks, tracks = build_tracks(links, [store.features(frame)[0] for frame in frames], size_px)
    sortie_error_m = sortie_height_errors_m(priors, links, height_m)[:, None] * np.eye(6)[2]
    xyz_m = priors.xyz_m - sortie_error_m[priors.sortie, :3] * ~priors.rtk[:, None]
    bundle = Bundle(rotations, xyz_m, np.zeros((len(priors.lenses), LENS_UNKNOWNS)), sortie_error_m, np.empty((0, 3)))
    bundle = _with_points(bundle, frames, priors, tracks, height_m, pull=0.3)
    for outlier_px, iterations in ((30, 6), (4, 10)):
        bundle = Adjustment(priors, tracks).solve(bundle, outlier_px, iterations)
    tracks, kept = tracks.keep(Adjustment(priors, tracks).errors_px(bundle) < 2 * WORST_ERROR_PX)
    if not len(kept):
        raise untied
    bundle = Adjustment(priors, tracks).solve(replace(bundle, points_m=bundle.points_m[kept]), 1.0, 15)

    # Most tracks took no part in the adjustment, so they test it.
    bundle = _with_points(bundle, frames, priors, all_tracks, height_m, pull=1e-6)
    errors_px = Adjustment(priors, all_tracks).errors_px(bundle)
    tracks, kept = all_tracks.keep(errors_px < WORST_ERROR_PX)
    group = _groups(tracks, all_tracks, np.linalg.norm((bundle.xyz_m - priors.xyz_m)[:, :2], axis=1))
    cameras = _cameras(bundle, frames, priors, group)
    depth_range_m = _depth_ranges_m(cameras, tracks, bundle.points_m[kept])
    placed = (group >= 0) & np.isfinite(depth_range_m[:, 0])
    if placed.sum() < FEWEST_FRAMES:
        raise untied
    return Placement(
        cameras=tuple(cameras[index] for index in np.flatnonzero(placed)),
        depth_range_m=depth_range_m[placed],
        unplaced=tuple(frames[index].name for index in np.flatnonzero(~placed)),
        undecodable=undecodable,
        position_error_m=position_error_m(priors, bundle.xyz_m, np.where(placed, group, -1), depth_range_m[:, 1]),
        reprojection_px=float(np.median(errors_px)),
        takeoff_known=priors.takeoff_known,
    )


def _match(frames: Sequence[Frame], priors: Priors, store: FrameStore, mapper: Mapper) -> list[Link]:
    views = [View(index, frame, priors.down[index]) for index, frame in enumerate(frames)]
    partners = defaultdict(list)
    for first, second in choose_pairs(priors.xyz_m[:, :2]):
        partners[views[first]].append(views[second])
    return [link for links in mapper(partial(match_views, store), list(partners.items()), "matches") for link in links]


def _cameras(bundle: Bundle, frames: Sequence[Frame], priors: Priors, group: np.ndarray) -> list[Camera]:
    lenses = [changed_lens(lens, change) for lens, change in zip(priors.lenses, bundle.lens_change, strict=True)]
    travel_m = priors.course * bundle.lens_change[priors.lens_index, TRAVEL, None]
    return [
        Camera(
            frame, lenses[priors.lens_index[i]], bundle.xyz_m[i], bundle.world_to_camera[i], travel_m[i], int(group[i])
        )
        for i, frame in enumerate(frames)
    ]


def _with_points(
    bundle: Bundle, frames: Sequence[Frame], priors: Priors, tracks: Tracks, height_m: np.ndarray, pull: float
) -> Bundle:
    """Triangulate the tracks, each pulled towards level ground `height_m` below its cameras."""
    origins_m, directions = np.empty((2, len(tracks.point), 3))
    cameras = _cameras(bundle, frames, priors, np.zeros(len(frames)))
    for camera, own in zip(cameras, rows_of_each(tracks.frame, len(frames)), strict=True):
        origins_m[own], directions[own] = camera.pixel_to_ray(tracks.xy_px[own])
    on_ground_m = origins_m + directions * (height_m[tracks.frame] / np.maximum(-directions[:, 2], 0.1))[:, None]
    near_m = sum_by(tracks.point, on_ground_m, len(tracks.lengths)) / tracks.lengths[:, None]
    return replace(bundle, points_m=triangulate(tracks.point, origins_m, directions, near_m, pull))


def _groups(agreeing: Tracks, matched: Tracks, from_gnss_m: np.ndarray) -> np.ndarray:
    """Each frame's group, the largest first, or -1 for a frame that is not tied in."""
    count = len(from_gnss_m)
    sightings = np.bincount(agreeing.frame, minlength=count)
    sound = sightings >= np.maximum(FEWEST_SIGHTINGS, 0.4 * np.bincount(matched.frame, minlength=count))
    shape = (count, len(agreeing.lengths))
    sees = coo_array((sound[agreeing.frame].astype(int), (agreeing.frame, agreeing.point)), shape=shape).tocsr()
    component = connected_components(sees @ sees.T >= FEWEST_SHARED, directed=False)[1]
    sizes = np.bincount(component)
    group = np.full(count, -1)
    for label in np.argsort(-sizes, kind="stable")[: np.sum(sizes >= FEWEST_FRAMES)]:
        if np.median(from_gnss_m[component == label]) < FURTHEST_FROM_GNSS_M:
            group[component == label] = group.max() + 1
    return group


def _depth_ranges_m(cameras: Sequence[Camera], tracks: Tracks, points_m: np.ndarray) -> np.ndarray:
    """NaN for a camera whose partners all stood where it did, as in a hover or a panorama."""
    centres_m = np.array([camera.xyz_m for camera in cameras])[tracks.frame]
    mean_m = sum_by(tracks.point, centres_m, len(points_m)) / tracks.lengths[:, None]
    spread_m = np.bincount(tracks.point, np.linalg.norm(centres_m - mean_m[tracks.point], axis=1)) / tracks.lengths
    ranges_m = np.full((len(cameras), 3), np.nan)
    for index, (camera, own) in enumerate(zip(cameras, rows_of_each(tracks.frame, len(cameras)), strict=True)):
        depth_m = (points_m[tracks.point[own]] - camera.xyz_m) @ camera.world_to_camera[2]
        depth_m = depth_m[spread_m[tracks.point[own]] > LEAST_PARALLAX * depth_m]
        if len(depth_m) >= FEWEST_SHARED:
            ranges_m[index] = np.percentile(depth_m, (1, 50, 99))
    return ranges_m
