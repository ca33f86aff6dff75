"""Which patches of ground are neighbours, and how far they overlap."""

import numpy as np
import shapely
from scipy.spatial import Delaunay, KDTree

FURTHEST_FRAMES = 24


def hulls(outlines_m: np.ndarray) -> np.ndarray:
    """(n, corners, 2) to n polygons."""
    return shapely.convex_hull(shapely.multipoints(outlines_m))


def centres_m(footprints: np.ndarray) -> np.ndarray:
    return shapely.get_coordinates(shapely.centroid(footprints))


def neighbours(xy_m: np.ndarray, count: int = FURTHEST_FRAMES) -> np.ndarray:
    """(k, 2), each pair once. The triangulation reaches the next strip however dense the frames are along one."""
    nearest = KDTree(xy_m).query(xy_m, min(count + 1, len(xy_m)))[1]
    pairs = [np.column_stack([np.repeat(np.arange(len(xy_m)), nearest.shape[1]), nearest.ravel()])]
    if len(xy_m) > count + 1:
        triangles = Delaunay(xy_m - xy_m.mean(0), qhull_options="QJ").simplices
        pairs += [triangles[:, edge] for edge in ([0, 1], [1, 2], [2, 0])]
    first, second = np.concatenate(pairs).astype(np.int64).T
    keys = np.sort((np.minimum(first, second) * len(xy_m) + np.maximum(first, second))[first != second])
    return np.column_stack(np.divmod(keys[np.diff(keys, prepend=-1) > 0], len(xy_m)))


def overlaps(footprints: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """As a share of the smaller of each pair."""
    return shapely.area(shapely.intersection(*footprints[ends.T])) / shapely.area(footprints)[ends].min(1)
