"""The ground that each tree's rate applies to."""

import numpy as np
import shapely
from scipy.spatial import ConvexHull, KDTree

from uavmap.trees.pattern import as_xy
from uavmap.trees.rows import Rows
from uavmap.trees.tops import thin_out

SURROUNDINGS_M = 1.0
"""How far beyond its crown the cell of a tree with no neighbour reaches."""


def tree_cells(rows: Rows, xy_m: np.ndarray, crowns: np.ndarray) -> np.ndarray:
    """Convex cells for the sites of `rows`, followed in `xy_m` and `crowns` by the trees outside the pattern.

    In a pattern, cells meet halfway between trees, and end where they would if the pattern went on. Elsewhere the
    larger crown gets the larger share.
    """
    if not len(xy_m):
        return np.empty(0, object)
    planted = len(rows.row)
    radius_m = np.sqrt(shapely.area(crowns) / np.pi)
    row_m = np.where(np.isnan(rows.row_m), 2 * (radius_m[:planted] + SURROUNDINGS_M), rows.row_m)
    spread_m = shapely.minimum_bounding_radius(crowns)
    border_m = _beyond_the_pattern(rows, row_m, xy_m, spread_m)
    usual_m = np.median(radius_m[:planted]) if planted else 0
    radius_m[:planted] = usual_m
    cells = _power_cells(np.r_[xy_m, border_m], np.r_[radius_m, np.full(len(border_m), usual_m)])[: len(xy_m)]
    limit_m = np.maximum(spread_m[:planted] + SURROUNDINGS_M, 0.8 * np.hypot(rows.sites.tree_m, row_m))
    surroundings = shapely.buffer(shapely.convex_hull(crowns[planted:]), 1.25 * SURROUNDINGS_M, quad_segs=2)
    limits = np.r_[
        shapely.buffer(shapely.points(xy_m[:planted]), limit_m / np.cos(np.pi / 8), quad_segs=2),
        shapely.simplify(surroundings, 0.4 * SURROUNDINGS_M),
    ]
    return np.where(shapely.contains(limits, cells), cells, shapely.intersection(cells, limits))


def _beyond_the_pattern(rows: Rows, row_m: np.ndarray, xy_m: np.ndarray, spread_m: np.ndarray) -> np.ndarray:
    """Where the neighbours that the outer trees lack would stand, but no nearer than keeps their crowns whole."""
    sites = rows.sites
    heading, across_m = sites.along_m / sites.tree_m, 2 * spread_m[: len(sites)] + 0.5
    steps_m = np.stack([heading * np.maximum(sites.tree_m, across_m), 1j * heading * np.maximum(row_m, across_m)])
    places_m = (sites.xy_m + as_xy(np.r_[steps_m, -steps_m])).reshape(-1, 2)
    spacing_m = np.tile(np.r_[sites.tree_m, row_m], 2)
    distance_m, nearest = KDTree(xy_m).query(places_m)
    empty = distance_m > np.maximum(0.8 * spacing_m, 1.8 * spread_m[nearest])
    places_m = places_m[empty]
    return places_m[thin_out(places_m, np.full(len(places_m), 0.5), distance_m[empty])]


def _power_cells(xy_m: np.ndarray, radius_m: np.ndarray) -> np.ndarray:
    """The power diagram of circles, from the lower hull of their centres lifted on to a paraboloid."""
    # No circle may hold another's centre, or that one could be left without a cell.
    radius_m = np.minimum(radius_m, 0.95 * KDTree(xy_m).query(xy_m, [2])[0][:, 0])
    origin_m = xy_m.mean(0)
    scale_m = np.abs(xy_m - origin_m).max() + 100
    points = np.r_[(xy_m - origin_m) / scale_m, [[-3, -3], [-3, 3.1], [3.2, -3], [3, 3]]]
    lift = (points**2).sum(1) - np.r_[radius_m / scale_m, np.zeros(4)] ** 2
    hull = ConvexHull(np.c_[points, lift])
    lower = hull.equations[:, 2] < -1e-9
    corners_m = origin_m - scale_m * hull.equations[lower, :2] / (2 * hull.equations[lower, 2:3])
    owner = hull.simplices[lower].ravel()
    order = np.argsort(owner, kind="stable")
    return shapely.convex_hull(shapely.multipoints(corners_m[order // 3], indices=owner[order]))
