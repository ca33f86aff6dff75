"""What all the matches say of the placed cameras. Most took no part in the adjustment, so they test it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.sparse import coo_array, csr_array

from uavmap.cameras.block import WORST_ERROR_PX, Block
from uavmap.cameras.bundle import points_of
from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore, feature_pixel_px
from uavmap.cameras.groups import FEWEST_SHARED
from uavmap.cameras.rays import rows_of_each, sum_by
from uavmap.cameras.reprojection import UNSEEN_PX
from uavmap.cameras.tracks import District, Tracks, tracks_of
from uavmap.parallel import Mapper

FEWEST_SIGHTINGS = 12
LEAST_AGREEING = 0.4
LEAST_PARALLAX = 0.02


@dataclass(frozen=True, eq=False)
class Evidence:
    depth_range_m: np.ndarray
    """(frames, 3), as in `Placement`. NaN where a frame's partners all stood where it did, as in a hover."""
    sound: np.ndarray
    """Whether enough of each frame's sightings agree with the cameras."""
    shared: csr_array
    """(frames, frames): how many points they share."""
    points_m: np.ndarray
    point_frame: np.ndarray
    """A frame that shows each point."""
    reprojection_px: float


def gather_evidence(block: Block, districts: Sequence[District], store: FrameStore, mapper: Mapper) -> Evidence:
    jobs = [(one, [block.cameras[index] for index in one.frames], block.height_m[one.frames]) for one in districts]
    count, parts = len(block.frames), list(mapper(partial(_test_district, store), jobs, "tie points"))
    depth_range_m, sound, ends, shared = np.empty((count, 3)), np.empty(count, bool), [], []
    for district, part in zip(districts, parts, strict=True):
        own, pairs = district.frames[district.own], part.shared.tocoo()
        depth_range_m[own], sound[own] = part.depth_range_m[district.own], part.sound[district.own]
        ends.append(district.frames[np.array(pairs.coords)[:, district.own[pairs.row]]])
        shared.append(pairs.data[district.own[pairs.row]])
    ties = csr_array((np.concatenate(shared), tuple(np.hstack(ends))), shape=(count, count))
    return Evidence(
        depth_range_m,
        sound,
        ties.maximum(ties.T),
        np.concatenate([part.points_m for part in parts]),
        np.concatenate([one.frames[part.point_frame] for one, part in zip(districts, parts, strict=True)]),
        float(np.median([part.reprojection_px for part in parts if part.reprojection_px < UNSEEN_PX] or UNSEEN_PX)),
    )


def _test_district(store: FrameStore, job: tuple[District, list[Camera], np.ndarray]) -> Evidence:
    """By the district's own numbers. It holds good for its own frames, and has only their points."""
    district, cameras, height_m = job
    count, matched = len(cameras), tracks_of(store, district)[0]
    points_m, errors_px = points_of(matched, cameras, height_m), np.empty(len(matched.point))
    for camera, own in zip(cameras, rows_of_each(matched.frame, count), strict=True):
        off_px = camera.world_to_pixel(points_m[matched.point[own]]) - matched.xy_px[own]
        errors_px[own] = np.hypot(*off_px.T) / feature_pixel_px(camera.lens.size_px)
    errors_px = np.nan_to_num(errors_px, nan=UNSEEN_PX)
    tracks, kept = matched.keep(errors_px < WORST_ERROR_PX)
    depth_range_m = _depth_ranges_m(cameras, tracks, points_m[kept])
    enough = np.maximum(FEWEST_SIGHTINGS, LEAST_AGREEING * np.bincount(matched.frame, minlength=count))
    sound = np.isfinite(depth_range_m[:, 0]) & (np.bincount(tracks.frame, minlength=count) >= enough)
    sees = coo_array((np.ones(len(tracks.point), np.int32), (tracks.frame, tracks.point)), (count, len(kept))).tocsr()
    first = tracks.first_frames
    own = district.own[first]
    typical_px = float(np.median(errors_px)) if len(errors_px) else UNSEEN_PX
    return Evidence(depth_range_m, sound, sees @ sees.T, points_m[kept[own]], first[own], typical_px)


def _depth_ranges_m(cameras: Sequence[Camera], tracks: Tracks, points_m: np.ndarray) -> np.ndarray:
    xyz_m, lengths = np.array([camera.xyz_m for camera in cameras])[tracks.frame], tracks.lengths
    mean_m = sum_by(tracks.point, xyz_m, len(points_m)) / lengths[:, None]
    spread_m = np.bincount(tracks.point, np.linalg.norm(xyz_m - mean_m[tracks.point], axis=1)) / lengths
    ranges_m = np.full((len(cameras), 3), np.nan)
    for index, (camera, own) in enumerate(zip(cameras, rows_of_each(tracks.frame, len(cameras)), strict=True)):
        depth_m = (points_m[tracks.point[own]] - camera.xyz_m) @ camera.world_to_camera[2]
        depth_m = np.sort(depth_m[spread_m[tracks.point[own]] > LEAST_PARALLAX * depth_m])
        if len(depth_m) >= FEWEST_SHARED:
            ranges_m[index] = np.interp((0.01, 0.5, 0.99), np.arange(len(depth_m)) / (len(depth_m) - 1), depth_m)
    return ranges_m
