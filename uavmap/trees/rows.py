"""Rows and positions as a grower walks them, and the gaps between the trees."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree
from scipy.spatial import KDTree

from uavmap.trees.columns import Columns, groups, runs
from uavmap.trees.pattern import Planting, as_step, as_xy

NEIGHBOURS = 20
LONGEST_GAP = 8
"""In trees. A longer break in a row is a yard or a pond."""
END_GAPS = 3
"""The most that are marked at the end of a row, and the number of rows on each side that may show them."""


@dataclass(frozen=True, eq=False)
class Rows(Columns):
    """The places of a planting, with a tree or without, in walking order."""

    sites: Planting
    tree: np.ndarray
    """(n,) int: the index of the tree that stands there, or -1."""
    row: np.ndarray
    position: np.ndarray
    row_m: np.ndarray
    """(n,) between the rows of the site's block; NaN for a single row."""


def number_rows(planting: Planting) -> Rows:
    """Rows count from the left for one who looks along them, block after block."""
    row, walked_m, row_m = np.zeros(len(planting), int), np.zeros(len(planting)), np.zeros(len(planting))
    for members in groups(planting.block):
        in_block, walked_m[members], row_m[members] = walk_block(planting[members])
        row[members] = row.max() + 1 + np.unique(in_block, return_inverse=True)[1]
    order = np.lexsort((walked_m, row))
    trees, row, row_m = planting[order], row[order], row_m[order]

    # Each tree is followed by the empty places that fit before the next one.
    onward_m = np.diff(as_step(trees.xy_m), append=0)
    same_row = np.diff(row, append=-1) == 0
    places = np.where(same_row, np.maximum(np.rint(np.abs(onward_m) / trees.tree_m), 1), 1).astype(int)
    source, nth = runs(places)
    sites = replace(trees[source], xy_m=trees.xy_m[source] + as_xy(onward_m[source] * nth / places[source]))
    row, row_m, tree = row[source], row_m[source], np.where(nth == 0, order[source], -1)
    position = np.arange(len(row)) - np.searchsorted(row, row) + 1
    kept = (nth == 0) | (places[source] <= LONGEST_GAP + 1)
    return _add_end_gaps(Rows(sites, tree, row, position, row_m)[kept])


def walk_block(trees: Planting) -> tuple[np.ndarray, np.ndarray, float]:
    """Each tree's row and distance along it, and the distance between rows.

    Both are summed from tree to tree over the surest links, so that they follow rows round a bend and over gaps.
    """
    count = len(trees)
    if count == 1:
        return np.zeros(1, int), np.zeros(1), np.nan
    points_m, heading = as_step(trees.xy_m), trees.along_m / trees.tree_m

    def offset_m(start: np.ndarray, end: np.ndarray) -> np.ndarray:
        """Along the row, and to its left."""
        return (points_m[end] - points_m[start]) * np.exp(-1j * np.angle(heading[start] + heading[end]))

    near = KDTree(trees.xy_m).query(trees.xy_m, min(NEIGHBOURS, count))[1][:, 1:]
    start = np.broadcast_to(np.arange(count)[:, None], near.shape)
    offsets_m = offset_m(start, near)
    row_m = _row_spacing(offsets_m, float(np.median(trees.tree_m)))
    unit_m = float(np.nan_to_num(row_m, nan=np.inf))
    across = offsets_m.imag / unit_m
    doubt = (
        np.abs(across - np.rint(across)) + 0.2 * np.abs(np.rint(across)) + 0.05 * np.abs(offsets_m / trees.tree_m[0])
    )
    # A chain of last resort, so that outlying groups are reached too.
    chain = np.argsort((points_m / heading.mean()).imag)
    first, second = np.r_[start.ravel(), chain[:-1]], np.r_[near.ravel(), chain[1:]]
    weights = np.r_[doubt.ravel() + 1e-6, 10 + np.abs(np.diff(points_m[chain]))]
    unique = np.unique(first * count + second, return_index=True)[1]
    links = coo_array((weights[unique], (first[unique], second[unique])), (count, count))
    order, parent = breadth_first_order(minimum_spanning_tree(links), 0, directed=False)
    steps_m, row, walked_m = offset_m(parent[order[1:]], order[1:]), [0] * count, [0.0] * count
    for tree, before, step_m in zip(order[1:].tolist(), parent[order[1:]].tolist(), steps_m.tolist(), strict=True):
        row[tree] = row[before] - round(step_m.imag / unit_m)
        walked_m[tree] = walked_m[before] + step_m.real
    return np.array(row), np.array(walked_m), row_m


def _row_spacing(offsets_m: np.ndarray, tree_m: float) -> float:
    aside_m = np.abs(offsets_m.imag)
    nearest_m = np.where(aside_m > 0.5 * tree_m, aside_m, np.inf).min(1)
    rough_m = np.quantile(nearest_m, 0.5, method="lower")
    return (
        float(np.median(aside_m[(aside_m > 0.6 * rough_m) & (aside_m < 1.5 * rough_m)])) if rough_m < np.inf else np.nan
    )


def _add_end_gaps(rows: Rows) -> Rows:
    """A row that stops short of the rows on both sides, or of the corner of a square block, has gaps at that end."""
    if not len(rows.row):
        return rows
    firsts, lasts = np.flatnonzero(np.diff(rows.row, prepend=-1)), np.flatnonzero(np.diff(rows.row, append=-1))
    ends, outward = np.r_[firsts, lasts], np.repeat([-1, 1], len(firsts))
    end, standing = rows.sites[ends], rows.sites[rows.tree >= 0]
    index, step_m = KDTree(standing.xy_m), outward * end.along_m
    rows_aside = np.outer([-1, 1], np.arange(1, END_GAPS + 1))[..., None]
    aside_m = rows_aside * 1j * end.along_m / end.tree_m * np.nan_to_num(rows.row_m[ends])

    def flanked(steps: float, within: float) -> np.ndarray:
        """(2 sides, rows aside, ends): whether a tree of the block stands there, so many steps beyond the end."""
        distance_m, nearest = index.query(end.xy_m + as_xy(steps * step_m + aside_m))
        return (distance_m < within * end.tree_m) & (standing.block[nearest] == end.block)

    # Abreast of the gap or, in a staggered pattern, half a step past it.
    short = np.array([flanked(steps + 0.25, 0.45).any(1).all(0) for steps in range(1, END_GAPS + 1)])
    outermost = ~flanked(-1, 0.7).any(1) & ~flanked(0, 0.7).any(1)
    square = (flanked(1, 0.25).sum(1) >= 2) & ~flanked(2, 0.6).any(1)
    short[0] |= (square & np.flipud(outermost)).any(0)
    steps, gap = np.nonzero(np.logical_and.accumulate(short))
    gaps = replace(
        rows[ends[gap]], tree=np.full(len(gap), -1), position=rows.position[ends[gap]] + outward[gap] * (steps + 1)
    )
    rows += replace(gaps, sites=replace(gaps.sites, xy_m=gaps.sites.xy_m + as_xy((steps + 1) * step_m[gap])))
    rows = rows[np.lexsort((rows.position, rows.row))]
    return replace(rows, position=rows.position + 1 - rows.position[np.searchsorted(rows.row, rows.row)])


def main_pattern(rows: Rows) -> tuple[float | None, float | None, float | None]:
    """Row spacing, tree spacing, and direction clockwise from north, of the largest block."""
    steps_m = np.diff(as_step(rows.sites.xy_m))
    in_row = (np.diff(rows.row) == 0) & (np.diff(rows.position) == 1)
    if not in_row.any():
        return None, None, None
    block = rows.sites.block[1:]
    main = in_row & (block == np.bincount(block[in_row]).argmax())
    row_m, row_deg = float(rows.row_m[1:][main][0]), float(90 - np.angle(steps_m[main].sum(), deg=True)) % 180
    return None if np.isnan(row_m) else row_m, float(np.median(np.abs(steps_m[main]))), row_deg


def number_loose(xy_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rows and positions for trees in no pattern: bands from west to east, each walked northwards."""
    if len(xy_m) < 2:
        return np.ones(len(xy_m), int), np.ones(len(xy_m), int)
    band_m = 2 * np.median(KDTree(xy_m).query(xy_m, [2])[0])
    row = np.unique((xy_m[:, 0] - xy_m[:, 0].min()) // band_m, return_inverse=True)[1] + 1
    order = np.lexsort((xy_m[:, 1], row))
    position = np.empty(len(xy_m), int)
    position[order] = np.arange(len(xy_m)) - np.searchsorted(row[order], row[order]) + 1
    return row, position
