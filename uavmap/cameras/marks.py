"""Control points as the placed cameras see them."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from uavmap.cameras.block import Block
from uavmap.cameras.tracks import Tracks
from uavmap.frames.frame import Control, ControlPoint, Mark

WORST_MARK_PX = 5.0
"""In the feature image: about 1% of the frame's height."""
MOST_TRIED = 8
BEYOND_SCENE = 0.5
"""How far above or below the tie points a point may be, as a share of the flying height."""


@dataclass(frozen=True, eq=False)
class Sighted:
    """A point's marks in one group of frames."""

    point: ControlPoint
    group: int
    marks: tuple[Mark, ...]
    """Those that meet in space. Maybe none."""
    strays: tuple[Mark, ...]


def sight_control(block: Block, group: np.ndarray, control: Control) -> list[Sighted]:
    """Points that are marked only on unplaced frames come back without marks."""
    group_of = {frame.name: label for frame, label in zip(block.frames, group.tolist(), strict=True) if label >= 0}
    sighted = []
    for point in control.points:
        by_group = defaultdict(list)
        for mark in point.marks:
            if mark.frame in group_of:
                by_group[group_of[mark.frame]].append(mark)
        for label, marks in by_group.items() or [(-1, [])]:
            meeting = _meeting(block, marks)
            sighted.append(Sighted(point, label, meeting, tuple(mark for mark in marks if mark not in meeting)))
    return sighted


def mark_tracks(block: Block, marks: list[tuple[Mark, ...]]) -> Tracks:
    index = {frame.name: number for number, frame in enumerate(block.frames)}
    rows = [(point, index[mark.frame], mark.xy_px) for point, own in enumerate(marks) for mark in own]
    return Tracks(*map(np.array, zip(*rows, strict=True)))


def _meeting(block: Block, marks: list[Mark]) -> tuple[Mark, ...]:
    """The most marks that agree with some two of them, on a place near the ground."""
    if len(marks) < 2:
        return tuple(marks)
    pairs = mark_tracks(block, list(combinations(marks[:MOST_TRIED], 2)))
    places_m = block.triangulate(pairs)
    errors_px = block.errors_px(mark_tracks(block, [tuple(marks)] * len(places_m)), places_m).reshape(len(places_m), -1)
    frame = pairs.frame[0]
    shown_m = block.bundle.points_m[block.tracks.point[np.isin(block.tracks.frame, pairs.frame)], 2]
    low_m, high_m = np.percentile(shown_m, (1, 99)) + np.multiply((-1, 1), BEYOND_SCENE * block.height_m[frame])
    errors_px[(places_m[:, 2] < low_m) | (places_m[:, 2] > high_m)] = np.inf
    agrees = errors_px[np.minimum(errors_px, WORST_MARK_PX).sum(1).argmin()] < WORST_MARK_PX
    return tuple(mark for mark, keep in zip(marks, agrees, strict=True) if keep and agrees.sum() >= 2)
