"""The stage that turns frames into cameras."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from typing import Any

import numpy as np

from uavmap.cameras.block import Block, adjust
from uavmap.cameras.camera import Camera
from uavmap.cameras.control import Controlled, apply_control
from uavmap.cameras.evidence import gather_evidence
from uavmap.cameras.features import FrameStore, extract_features
from uavmap.cameras.groups import by_size, footprints_of, frame_ties, split_at_hinges, tied_groups
from uavmap.cameras.linking import link_frames
from uavmap.cameras.position_error import position_error_m, position_source, rtk_disagreement_m
from uavmap.cameras.priors import GNSS_BIAS_M, Priors, read_priors
from uavmap.cameras.seams import join_groups, without_doubles
from uavmap.cameras.tracks import District, choose_tracks, cut_districts
from uavmap.errors import InputError
from uavmap.frames.flight import FEWEST_FRAMES
from uavmap.frames.frame import Flight, Frame, Skipped
from uavmap.parallel import Mapper, serial

FURTHEST_FROM_GNSS_M = 8.0
MOVED_BASE_M = 0.3
WRONG_LENS_PX = 20
"""Beyond this, matches at the frames' edges were lost to a lens that the tags did not describe."""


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
    """Whether z = 0 is the take-off point, and about level with the ground."""
    position_source: str = "GNSS"
    control: tuple[dict[str, Any], ...] = ()
    """For each control point: `name`, `marks`, `used`, `fault`, and `error_m` when the others alone place the map."""
    doubts: tuple[str, ...] = ()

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
                f"The frames fall into {groups + 1} groups that image matches do not hold together, so crowns where "
                "they meet may be distorted. More side overlap helps."
            )
        if len({camera.datum for camera in self.cameras}) > 1:
            warnings.append(
                "Groups of different batteries may lie metres apart, so the trees where they meet are unseen, and "
                "may be listed twice or as one. Begin each battery by flying the last strip again."
            )
        return (*warnings, *self.doubts)


def place_cameras(flight: Flight, store: FrameStore, mapper: Mapper = serial) -> Placement:
    store.folder.mkdir(parents=True, exist_ok=True)
    decoded = list(zip(flight.frames, mapper(partial(extract_features, store), flight.frames, "features"), strict=True))
    frames = [frame for frame, whole in decoded if whole]
    undecodable = tuple(Skipped(frame.name, "it is damaged or cut short") for frame, whole in decoded if not whole)
    if len(frames) < FEWEST_FRAMES:
        raise _untied(flight, frames)
    tagged = read_priors(frames, flight.epsg)
    block, districts = _tie(flight, frames, tagged, store, mapper)
    if block.lens_change_px() > WRONG_LENS_PX:
        block, districts = _tie(flight, frames, replace(tagged, lenses=block.bundle.lenses(tagged)), store, mapper)

    evidence = gather_evidence(block, districts, store, mapper)
    ties = frame_ties(evidence.shared, evidence.sound)
    group = tied_groups(ties)
    if group.max() < 0:
        raise _untied(flight, frames)
    group = _near_their_positions(flight, block, group) if tagged.located else np.where(group == 0, 0, -1)
    footprints = footprints_of(block.cameras, evidence.depth_range_m[:, 1])

    controlled = Controlled(block)
    if flight.control:
        controlled = apply_control(block, group, flight.control, flight.epsg)
        evidence = gather_evidence(controlled.block, districts, store, mapper)
        group = by_size(np.where(np.isfinite(evidence.depth_range_m[:, 0]), group, -1))
    datum, moved_m = join_groups(group, block.priors, evidence.points_m, evidence.point_frame)
    depth_range_m = evidence.depth_range_m
    group = without_doubles(group, datum, footprints)
    part = split_at_hinges(group, ties, footprints, tagged.course)
    placed = part >= 0
    if not placed.any():
        raise _untied(flight, frames)
    cameras = [
        replace(camera, group=int(part[index]), datum=int(datum[index]), xyz_m=camera.xyz_m + moved_m[index])
        for index, camera in enumerate(controlled.block.cameras)
        if placed[index]
    ]
    takeoff_depth = np.median([camera.xyz_m[2] for camera in cameras] / depth_range_m[placed, 2])
    return Placement(
        cameras=tuple(cameras),
        depth_range_m=depth_range_m[placed],
        unplaced=tuple(frames[index].name for index in np.flatnonzero(~placed)),
        undecodable=undecodable,
        position_error_m=position_error_m(controlled, group),
        reprojection_px=evidence.reprojection_px,
        takeoff_known=tagged.takeoff_known and bool(0.3 < takeoff_depth < 4),
        position_source=position_source(controlled, group),
        control=controlled.points,
        doubts=_doubts(tagged, block, placed) + controlled.warnings,
    )


def _tie(
    flight: Flight, frames: Sequence[Frame], priors: Priors, store: FrameStore, mapper: Mapper
) -> tuple[Block, list[District]]:
    priors, layout = link_frames(frames, priors, store, mapper)
    if not layout or not layout.links:
        raise _untied(flight, frames)
    if layout.mirrored:
        raise InputError(
            f"The positions of the frames of {flight.folder} are the mirror image of what the frames show. "
            "Are longitude and latitude swapped, or has one lost its sign? Give the right ones with --geotags."
        )
    districts = cut_districts(frames, layout.xyz_m[:, :2], layout.links)
    tracks = choose_tracks(districts, store, mapper)
    block = adjust(frames, priors, layout, tracks, store.folder) if len(tracks.point) else None
    if not block:
        raise _untied(flight, frames)
    return block, districts


def _near_their_positions(flight: Flight, block: Block, group: np.ndarray) -> np.ndarray:
    """Without the groups whose shape GNSS contradicts: one of the two is wrong."""
    misfit_m = np.linalg.norm(block.bundle.position_misfit_m(block.priors)[:, :2], axis=1)
    sound = [label for label in range(group.max() + 1) if np.median(misfit_m[group == label]) < FURTHEST_FROM_GNSS_M]
    if not sound:
        raise InputError(
            f"The positions of the frames of {flight.folder} are about {np.median(misfit_m):.0f} m from where the "
            "images put them. Check that each frame has its own position, or give the right ones with --geotags."
        )
    return by_size(np.where(np.isin(group, sound), group, -1))


def _doubts(tagged: Priors, block: Block, placed: np.ndarray) -> tuple[str, ...]:
    doubts = []
    if (false := placed & (tagged.bias_m < GNSS_BIAS_M) & (block.priors.bias_m >= GNSS_BIAS_M)).any():
        doubts.append(
            f"The positions of {false.sum()} frames claim {np.median(tagged.bias_m[false]):.2f} m but scatter by "
            f"{np.median(block.priors.sigma_m[false, 0]):.2f} m, so they count as plain GNSS."
        )
    if (apart_m := rtk_disagreement_m(block, placed)) > MOVED_BASE_M:
        doubts.append(f"The RTK positions of different batteries disagree by {apart_m:.1f} m. Was the base moved?")
    if guessed := [frame.name for frame in compress(block.frames, placed) if not frame.focal_known]:
        doubts.append(
            f"{len(guessed)} of the frames, such as {guessed[0]}, do not state their focal length, and a level flight "
            "hardly reveals it, so tree heights may be far out. Use the camera's original files."
        )
    return tuple(doubts)


def _untied(flight: Flight, frames: Sequence[Frame]) -> InputError:
    return InputError(
        f"The {len(frames)} readable frames of {flight.folder} cannot be tied together. "
        "They must be sharp, look down, and overlap: fly a grid with 75% forward and 65% side overlap."
    )
