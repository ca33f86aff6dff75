"""Which frames are truly tied to which."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse import csr_array, triu
from scipy.sparse.csgraph import connected_components

from uavmap.cameras.camera import Camera
from uavmap.cameras.footprints import centres_m, hulls, neighbours, overlaps
from uavmap.frames.flight import FEWEST_FRAMES

FEWEST_SHARED = 8
LOOSE_OVERLAP = 0.25


def frame_ties(shared: csr_array, sound: np.ndarray) -> csr_array:
    """(frames, frames): how many points two sound frames share, where that is enough to tie them."""
    pairs = shared.tocoo()
    tied = (pairs.data >= FEWEST_SHARED) & sound[pairs.row] & sound[pairs.col]
    return csr_array((pairs.data[tied], (pairs.row[tied], pairs.col[tied])), shape=shared.shape)


def tied_groups(ties: csr_array) -> np.ndarray:
    """Each frame's group, or -1 for a frame that is not tied in."""
    return by_size(connected_components(ties, directed=False)[1])


def split_at_hinges(group: np.ndarray, ties: csr_array, footprints: np.ndarray, course: np.ndarray) -> np.ndarray:
    """Strips that are tied only at their turns drift apart where they overlap, so they must not pass for one group."""
    placed = np.flatnonzero(group >= 0)
    ties, footprints = ties[placed][:, placed], footprints[placed]
    two_steps, ends = (ties > 0) @ (ties > 0), neighbours(centres_m(footprints))
    ends = ends[~two_steps[*ends.T] & np.equal(*group[placed][ends.T])]
    ends = ends[(two_steps[ends[:, 0]] * two_steps[ends[:, 1]]).sum(1) == 0]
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


def footprints_of(cameras: Sequence[Camera], depth_m: np.ndarray) -> np.ndarray:
    depths_m = np.nan_to_num(depth_m, nan=1.0)
    return hulls(np.array([camera.footprint_m(far_m)[:, :2] for camera, far_m in zip(cameras, depths_m, strict=True)]))
