"""The ground that each tree's rate applies to."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import ConvexHull, KDTree

from uavmap.trees.columns import runs
from uavmap.trees.outlines import largest_parts
from uavmap.trees.pattern import as_xy
from uavmap.trees.rows import Rows
from uavmap.trees.tops import thin_out

SURROUNDINGS_M = 1.0
"""How far beyond its crown the cell of a tree with no neighbour reaches."""


def tree_cells(rows: Rows, is_length: np.ndarray, xy_m: np.ndarray, crowns: np.ndarray) -> np.ndarray:
    """Cells for the sites of `rows`, followed in `xy_m` and `crowns` by the trees outside the pattern.

    In a pattern, cells meet halfway between trees, and end where they would if the pattern went on. Elsewhere the
    larger crown gets the larger share.
    """
    if not len(xy_m):
        return np.empty(0, object)
    radius_m, spread_m = np.sqrt(shapely.area(crowns) / np.pi), shapely.minimum_bounding_radius(crowns)
    if not is_length.any():
        return _within(*_convex_cells(rows, xy_m, crowns, radius_m, spread_m))
    # A long length is made up of short pieces, whose cells meet those of the next row along the middle of the path.
    planted, sites = len(rows.row), rows.sites
    half_width_m = (shapely.area(crowns[:planted]) / sites.tree_m / 2)[is_length]
    radius_m[:planted][is_length] = spread_m[:planted][is_length] = half_width_m
    pieces = np.ones(len(xy_m), int)
    pieces[:planted][is_length] = np.ceil(sites.tree_m / np.fmin(0.5 * rows.row_m, 2))[is_length]
    owner, nth = runs(pieces)
    share = (nth + 0.5) / pieces[owner] - 0.5
    parts = rows[owner[owner < planted]]
    part_m = parts.sites.xy_m + as_xy(parts.sites.along_m * share[owner < planted])
    step_m = parts.sites.along_m / pieces[owner[owner < planted]]
    parts = replace(parts, sites=replace(parts.sites, xy_m=part_m, along_m=step_m))
    cells, limits = _convex_cells(parts, np.r_[part_m, xy_m[planted:]], crowns[owner], radius_m[owner], spread_m[owner])
    wholes = np.full((len(xy_m), pieces.max()), None)
    wholes[owner, nth] = cells
    limits = shapely.convex_hull(shapely.geometrycollections(limits, indices=owner))
    return _within(shapely.union_all(wholes, axis=1), limits)


def _within(cells: np.ndarray, limits: np.ndarray) -> np.ndarray:
    beyond = ~shapely.contains(limits, cells)
    cells[beyond] = shapely.intersection(cells[beyond], limits[beyond])
    return largest_parts(cells)


def _convex_cells(
    rows: Rows, xy_m: np.ndarray, crowns: np.ndarray, radius_m: np.ndarray, spread_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The ground that is nearest to each, and the furthest that its cell may reach."""
    planted = len(rows.row)
    row_m = np.where(np.isnan(rows.row_m), 2 * (radius_m[:planted] + SURROUNDINGS_M), rows.row_m)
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
    return cells, limits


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
    return places_m[thin_out(places_m, np.minimum(0.5 * spacing_m[empty], 0.5), distance_m[empty])]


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
    order = np.argsort(owner, kind="stable")[: np.count_nonzero(owner < len(xy_m))]
    return shapely.convex_hull(shapely.linestrings(corners_m[order // 3], indices=owner[order]))
