"""Which frames are truly tied to which, and what to do with groups that only GNSS relates."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse import coo_array, csr_array, triu
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.cameras.footprints import centres_m, hulls, neighbours, overlaps
from uavmap.cameras.priors import Priors
from uavmap.cameras.rays import rows_of_each, sum_by
from uavmap.cameras.tracks import Tracks
from uavmap.frames.flight import FEWEST_FRAMES
from uavmap.frames.metadata import RTK_LIKE_M

FEWEST_SIGHTINGS = 12
LEAST_AGREEING = 0.4
FEWEST_SHARED = 8
LEAST_PARALLAX = 0.02
LOOSE_OVERLAP = 0.25
MOST_OVERLAP = 0.1
APART_SIGMAS = 3.5
NEAREST_POINTS = 300
STEEPEST_SLOPE = 0.3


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


def without_doubles(group: np.ndarray, priors: Priors, footprints: np.ndarray) -> np.ndarray:
    """Groups from different batteries may lie metres apart and show trees twice, so the larger keeps its ground."""
    group, index = group.copy(), shapely.STRtree(footprints)
    for label in range(1, group.max() + 1):
        own = group == label
        rivals = [other for other in range(label) if not _agree(priors, own, group == other)]
        for frame in np.flatnonzero(own):
            reach = footprints[frame].buffer(APART_SIGMAS * max(priors.bias_m[frame], np.median(priors.bias_m)))
            near = index.query(reach, "intersects")
            taken = shapely.union_all(footprints[near[np.isin(group[near], rivals)]])
            if reach.intersection(taken).area > MOST_OVERLAP * reach.area:
                group[frame] = -1
    return by_size(group)


def height_steps_m(group: np.ndarray, priors: Priors, tracks: Tracks, points_m: np.ndarray) -> np.ndarray:
    """How far to raise each frame so that the ground runs on between groups whose altitudes have no common datum."""
    raised_m, point_group = np.zeros(len(group)), np.full(len(points_m), -1)
    np.maximum.at(point_group, tracks.point, group[tracks.frame])
    points_m = points_m.copy()
    for label in range(1, group.max() + 1):
        own, earlier = group == label, (group >= 0) & (group < label)
        if np.isin(priors.sortie[own], priors.sortie[earlier]).any():
            raised_m[own] = np.median(raised_m[earlier & np.isin(priors.sortie, priors.sortie[own])])
        else:
            ours_m, theirs_m = points_m[point_group == label], points_m[(point_group >= 0) & (point_group < label)]
            gap_m, nearest = KDTree(theirs_m[:, :2]).query(ours_m[:, :2])
            edge = np.argsort(gap_m)[:NEAREST_POINTS]
            facing = np.argsort(np.linalg.norm(theirs_m[:, :2] - theirs_m[nearest[edge], :2].mean(0), axis=1))
            step_m = np.percentile(theirs_m[facing[:NEAREST_POINTS], 2], 10) - np.percentile(ours_m[edge, 2], 10)
            raised_m[own] = step_m * (abs(step_m) > 0.5 + STEEPEST_SLOPE * np.median(gap_m[edge]))
        points_m[point_group == label, 2] += raised_m[own][0]
    return raised_m


def _agree(priors: Priors, first: np.ndarray, second: np.ndarray) -> bool:
    """Whether two groups share their GNSS error, or have next to none."""
    fixed = priors.bias_m < RTK_LIKE_M
    return bool(
        np.isin(priors.sortie[first], priors.sortie[second]).any() or (fixed[first].any() and fixed[second].any())
    )
