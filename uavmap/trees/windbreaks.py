"""Lines of trees that shelter the crop and are no part of it."""

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from uavmap.trees.looks import Looks
from uavmap.trees.pattern import as_step
from uavmap.trees.strips import Strip

TOWERING = 1.6
"""Times the height of the crop."""
FEWEST_TREES = 4
SLENDER = 2.0
"""Height over width, which poplars and cypresses exceed and fruit trees do not."""


def in_a_windbreak(
    looks: Looks, patch: np.ndarray, planted: np.ndarray, lengths_m: np.ndarray, hedges: list[Strip]
) -> np.ndarray:
    """The crowns of a line that towers over the crop, or is a hedge, and that does not stand amid the crop.

    `lengths_m` has the heights of the crop's lengths of row, and `hedges` are those that are no crop.
    """
    windbreak, crop = np.zeros(len(planted), bool), np.flatnonzero(planted)
    # Windbreaks on every side may outnumber the crop, so only trees with others all round give its height.
    heights_m = np.r_[looks.height_m[crop[_breadth(looks.xy_m[crop], 9)[0] > 0.5]], lengths_m]
    crop_m = np.median(heights_m) if len(heights_m) else np.inf
    towering = looks.height_m > TOWERING * crop_m
    joined = np.bincount(patch)[patch] > 1
    on_a_hedge, outlines = np.zeros(len(planted), bool), np.array([hedge.outline for hedge in hedges], object)
    on_a_hedge[shapely.STRtree(shapely.points(looks.xy_m)).query(outlines, "contains")[1]] = True
    odd = on_a_hedge | (towering & (joined | (looks.height_m > SLENDER * looks.length_m)))
    if odd.sum() < FEWEST_TREES:
        return windbreak

    xy_m, crown_m = looks.xy_m[odd], looks.length_m[odd]
    breadth, heading = _breadth(xy_m, 10)
    amid = np.zeros(len(xy_m), bool)
    if len(others_m := looks.xy_m[planted & ~odd]):
        near = KDTree(others_m).query(xy_m, np.arange(min(8, len(others_m))) + 1)[1]
        aside_m = (as_step(others_m[near] - xy_m[:, None]) / heading[:, None]).imag
        amid = (aside_m.max(1) > 0.5 * crown_m) & (aside_m.min(1) < -0.5 * crown_m)
    # Between two blocks it is sheltered on both sides, and must be the plainer for that.
    plain = ~amid | (joined & (looks.height_m > 1.25 * TOWERING * crop_m))[odd]
    line = (on_a_hedge[odd] | (breadth < np.where(joined[odd], 0.4, 0.2))) & plain
    distance_m, near = KDTree(xy_m).query(xy_m, FEWEST_TREES)
    first, nth = np.nonzero(distance_m < 2 * crown_m[:, None])
    group = connected_components(coo_array((np.ones(len(first)), (first, near[first, nth])), (len(xy_m),) * 2))[1]
    sizes = np.bincount(group)
    windbreak[odd] = ((sizes >= FEWEST_TREES) & (np.bincount(group, line) > sizes / 2))[group]
    return windbreak


def _breadth(xy_m: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """How wide each point's neighbourhood is for its length, and the way that it runs."""
    if len(xy_m) < FEWEST_TREES:
        return np.zeros(len(xy_m)), np.ones(len(xy_m), complex)
    near_m = as_step(xy_m[KDTree(xy_m).query(xy_m, min(count, len(xy_m)))[1]])
    near_m -= near_m.mean(1, keepdims=True)
    spread, lean = (np.abs(near_m) ** 2).sum(1), (near_m**2).sum(1)
    return np.sqrt(np.abs(spread - np.abs(lean)) / (spread + np.abs(lean))), np.exp(0.5j * np.angle(lean))
