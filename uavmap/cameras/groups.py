"""Which frames are truly tied to which."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse import coo_array, csr_array, triu
from scipy.sparse.csgraph import connected_components

from uavmap.cameras.camera import Camera
from uavmap.cameras.footprints import centres_m, hulls, neighbours, overlaps
from uavmap.cameras.rays import rows_of_each, sum_by
from uavmap.cameras.tracks import Tracks
from uavmap.frames.flight import FEWEST_FRAMES

FEWEST_SIGHTINGS = 12
LEAST_AGREEING = 0.4
FEWEST_SHARED = 8
LEAST_PARALLAX = 0.02
LOOSE_OVERLAP = 0.25


def frame_ties(agreeing: Tracks, matched: Tracks, usable: np.ndarray) -> csr_array:
    """(frames, frames): how many points two sound frames share, where that is enough to tie them."""
    count = len(usable)
    sightings = np.bincount(agreeing.frame, minlength=count)
    enough = np.maximum(FEWEST_SIGHTINGS, LEAST_AGREEING * np.bincount(matched.frame, minlength=count))
    sound = usable & (sightings >= enough)
    shape = (count, len(agreeing.lengths))
    sees = coo_array((sound[agreeing.frame].astype(int), (agreeing.frame, agreeing.point)), shape=shape).tocsr()
    shared = sees @ sees.T
    return shared * (shared >= FEWEST_SHARED)


def tied_groups(ties: csr_array) -> np.ndarray:
    """Each frame's group, or -1 for a frame that is not tied in."""
    return by_size(connected_components(ties, directed=False)[1])


def split_at_hinges(group: np.ndarray, ties: csr_array, footprints: np.ndarray, course: np.ndarray) -> np.ndarray:
    """Strips that are tied only at their turns drift apart where they overlap, so they must not pass for one group."""
    placed = np.flatnonzero(group >= 0)
    ties, footprints = ties[placed][:, placed], footprints[placed]
    two_steps, ends = (ties > 0) @ (ties > 0), neighbours(centres_m(footprints))
    ends = ends[~(two_steps @ two_steps)[*ends.T] & np.equal(*group[placed][ends.T])]
    apart: dict[int, set[int]] = defaultdict(set)
    for first, second in ends[overlaps(footprints, ends) > LOOSE_OVERLAP].tolist():
        apart[first].add(second)
        apart[second].add(first)
    if not apart:
        return group
    parts, edges = DisjointSet(range(len(placed))), triu(ties, 1, "coo")
    # Strips are put together first, then the strongest ties between them.
    in_strip = (edges.col - edges.row == 1) & (np.vecdot(course[placed[edges.row]], course[placed[edges.col]]) > 0)
    for first, second in np.column_stack(edges.coords)[np.lexsort((-edges.data, ~in_strip))].tolist():
        ours, theirs = parts[first], parts[second]
        if ours != theirs and all(parts[frame] != theirs for frame in apart[ours]):
            parts.merge(ours, theirs)
            apart[parts[ours]] = apart.pop(ours) | apart.pop(theirs, set())
    split = np.full(len(group), -1)
    split[placed] = [parts[frame] for frame in range(len(placed))]
    return by_size(split)


def by_size(group: np.ndarray) -> np.ndarray:
    """Numbered from the largest, without those that are too small."""
    sizes = np.bincount(group[group >= 0], minlength=1)
    rank = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.where((group >= 0) & (sizes[group] >= FEWEST_FRAMES), rank[group], -1)


def depth_ranges_m(cameras: Sequence[Camera], tracks: Tracks, points_m: np.ndarray) -> np.ndarray:
    """NaN for a camera whose partners all stood where it did, as in a hover or a panorama."""
    xyz_m = np.array([camera.xyz_m for camera in cameras])[tracks.frame]
    mean_m = sum_by(tracks.point, xyz_m, len(points_m)) / tracks.lengths[:, None]
    spread_m = np.bincount(tracks.point, np.linalg.norm(xyz_m - mean_m[tracks.point], axis=1)) / tracks.lengths
    ranges_m = np.full((len(cameras), 3), np.nan)
    for index, (camera, own) in enumerate(zip(cameras, rows_of_each(tracks.frame, len(cameras)), strict=True)):
        depth_m = (points_m[tracks.point[own]] - camera.xyz_m) @ camera.world_to_camera[2]
        depth_m = depth_m[spread_m[tracks.point[own]] > LEAST_PARALLAX * depth_m]
        if len(depth_m) >= FEWEST_SHARED:
            ranges_m[index] = np.percentile(depth_m, (1, 50, 99))
    return ranges_m


def footprints_of(cameras: Sequence[Camera], depth_m: np.ndarray) -> np.ndarray:
    depths_m = np.nan_to_num(depth_m, nan=1.0)
    return hulls(np.array([camera.footprint_m(far_m)[:, :2] for camera, far_m in zip(cameras, depths_m, strict=True)]))
