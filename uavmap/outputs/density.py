"""Each tree's count, spread over its own crown."""

from collections.abc import Iterator

import cv2
import numpy as np
import shapely
from rasterio.features import rasterize

from uavmap.counting.counts import Counts
from uavmap.grid import Grid, Window, bounds_of
from uavmap.layers import holds
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

CELL_M = 0.25
SMOOTHING_M = 0.5
BLOCK_CELLS = 1024
MARGIN_M = 5 * SMOOTHING_M
# So small that it only shapes a tree without points, whose count is then spread evenly.
EVEN_SHARE = 1e-6


def density_grid(orchard: Orchard, surface: Surface) -> Grid:
    bounds = shapely.total_bounds([shapely.box(*surface.grid.bounds), *orchard.crowns])
    return Grid.covering(tuple(bounds.tolist()), CELL_M)


def density_blocks(orchard: Orchard, counts: Counts, surface: Surface) -> Iterator[tuple[Window, np.ndarray]]:
    """Per m², as float32, and NaN where it is not known. The cells of a tree's crown integrate to its `count`."""
    grid, counted = density_grid(orchard, surface), np.flatnonzero(counts.status == "counted")
    crowns_m, xy_m = shapely.bounds(orchard.crowns[counted]), orchard.xy_m[counted]
    extents_m = np.hstack([np.fmin(crowns_m[:, :2], xy_m), np.fmax(crowns_m[:, 2:], xy_m)])
    trees = shapely.STRtree(shapely.box(*extents_m.T))
    uncounted = shapely.STRtree(
        np.append(orchard.crowns[counts.status == "unseen"], shapely.get_parts(orchard.unsplit))
    )
    points = counts.inflorescences
    targets = np.sort(_cell_under(points.xyz_m[counts.is_target[points.class_id]], grid))
    for block in grid.blocks(BLOCK_CELLS):
        outline = shapely.box(*block.grid.bounds)
        own = trees.query(outline)
        if not len(own) and not holds(surface.elevation_m, surface.grid.window(block.grid.bounds)[1]):
            continue
        unknown = uncounted.geometries[uncounted.query(outline)]
        empty = _measured(surface, block.grid) & (_burn(unknown, np.ones(len(unknown), int), block.grid) == 0)
        # A count is shared out over the whole crown, so the window takes in all of those that touch the block.
        corners_m = np.vstack([extents_m[own], block.grid.bounds]).reshape(-1, 2)
        wide, cells = grid.window(bounds_of(corners_m, MARGIN_M))
        near = counted[np.sort(trees.query(shapely.box(*wide.bounds)))]
        spread = _spread(orchard, counts.count, near, wide, _points_in(targets, grid, cells))
        spread = spread[wide.window(block.grid.bounds)[1]]
        yield block.own, np.where(np.isnan(spread) & empty, 0, spread)


def _spread(orchard: Orchard, count: np.ndarray, trees: np.ndarray, grid: Grid, points: np.ndarray) -> np.ndarray:
    """NaN outside the crowns."""
    cells, tree = _cells_of_crowns(orchard, trees, grid)
    weight = cv2.GaussianBlur(points, (0, 0), SMOOTHING_M / CELL_M).ravel()[cells].astype(float) + EVEN_SHARE
    share = weight / np.bincount(tree, weight)[tree]
    density = np.full(grid.shape, np.nan, np.float32)
    density.ravel()[cells] = 0
    np.add.at(density.ravel(), cells, (count[tree] * share / CELL_M**2).astype(np.float32))
    return density


def _cells_of_crowns(orchard: Orchard, trees: np.ndarray, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Flat cell indices, and the tree of each. A crown that covers no cell's centre has the cell it stands in."""
    owner = _burn(orchard.crowns[trees], trees + 1, grid).ravel()
    cells = np.flatnonzero(owner)
    tree = owner[cells] - 1
    small = trees[np.bincount(tree, minlength=len(orchard))[trees] == 0]
    return np.append(cells, _cell_under(orchard.xy_m[small], grid)), np.append(tree, small)


def _points_in(sorted_cells: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
    """How many of the grid's flat cell indices name each cell of the window."""
    rows, cols = window
    starts = np.add.outer(np.arange(rows.start, rows.stop) * grid.cols, np.arange(cols.start, cols.stop + 1))
    return np.diff(np.searchsorted(sorted_cells, starts)).astype(np.float32)


def _measured(surface: Surface, grid: Grid) -> np.ndarray:
    part, cells = surface.grid.window(bounds_of(np.reshape(grid.bounds, (2, 2)), surface.grid.cell_m))
    rows, cols = part.world_to_cell(grid.cell_to_world(*np.tile(np.arange(max(grid.shape)), (2, 1))))
    # A border of unmeasured cells stands for everything beyond the surface.
    measured = np.pad(np.isfinite(surface.elevation_m[cells]) | surface.ground[cells], 1)
    rows, cols = (np.floor(index + 1.501).astype(int) for index in (rows[: grid.rows], cols[: grid.cols]))
    return measured.take(rows, 0, mode="clip").take(cols, 1, mode="clip")


def _burn(shapes: np.ndarray, values: np.ndarray, grid: Grid) -> np.ndarray:
    burnt = np.zeros(grid.shape, np.int32)
    drawn = ~shapely.is_empty(shapes)
    if drawn.any():
        rasterize(zip(shapes[drawn], values[drawn].tolist(), strict=True), out=burnt, transform=grid.transform)
    return burnt


def _cell_under(xy_m: np.ndarray, grid: Grid) -> np.ndarray:
    return np.ravel_multi_index(tuple(np.rint(grid.world_to_cell(xy_m)).astype(int)), grid.shape, mode="clip")
