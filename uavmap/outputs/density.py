"""Each tree's count, spread over its own crown."""

import cv2
import numpy as np
import shapely
from rasterio.features import rasterize

from uavmap.counting.counts import Counts
from uavmap.grid import Grid
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

CELL_M = 0.25
SMOOTHING_M = 0.5
# So small that it only shapes a tree without points, whose count is then spread evenly.
EVEN_SHARE = 1e-6


def density_raster(orchard: Orchard, counts: Counts, surface: Surface) -> tuple[Grid, np.ndarray]:
    """Per m², as float32, and NaN where it is not known. The cells of a tree's crown integrate to its `count`."""
    bounds = shapely.total_bounds([shapely.box(*surface.grid.bounds), *orchard.crowns])
    grid = Grid.covering(tuple(bounds.tolist()), CELL_M)
    counted = np.flatnonzero(counts.status == "counted")
    cells, tree = _cells_of_crowns(orchard, counted, grid)
    weight = _smoothed_points(counts, grid).ravel()[cells].astype(float) + EVEN_SHARE
    share = weight / np.bincount(tree, weight)[tree]

    density = np.where(_known_to_be_empty(orchard, counts, surface, grid), np.float32(0), np.float32("nan"))
    density.ravel()[cells] = 0
    np.add.at(density.ravel(), cells, (counts.count[tree] * share / CELL_M**2).astype(np.float32))
    return grid, density


def _cells_of_crowns(orchard: Orchard, trees: np.ndarray, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Flat cell indices, and the tree of each. A crown that covers no cell's centre has the cell it stands in."""
    owner = _burn(orchard.crowns[trees], trees + 1, grid).ravel()
    cells = np.flatnonzero(owner)
    tree = owner[cells] - 1
    small = trees[np.bincount(tree, minlength=len(orchard))[trees] == 0]
    return np.append(cells, _cell_under(orchard.xy_m[small], grid)), np.append(tree, small)


def _smoothed_points(counts: Counts, grid: Grid) -> np.ndarray:
    points = counts.inflorescences
    per_cell = np.zeros(grid.shape, np.float32)
    np.add.at(per_cell.ravel(), _cell_under(points.xyz_m[counts.is_target[points.class_id]], grid), np.float32(1))
    return cv2.GaussianBlur(per_cell, (0, 0), SMOOTHING_M / CELL_M)


def _known_to_be_empty(orchard: Orchard, counts: Counts, surface: Surface, grid: Grid) -> np.ndarray:
    """Where the surface was measured, and no canopy went uncounted."""
    rows, cols = surface.grid.world_to_cell(grid.cell_to_world(*np.tile(np.arange(max(grid.shape)), (2, 1))))
    # A border of unmeasured cells stands for everything beyond the surface.
    measured = np.pad(np.isfinite(surface.elevation_m) | surface.ground, 1)
    rows, cols = (np.rint(index).astype(int) + 1 for index in (rows[: grid.rows], cols[: grid.cols]))
    measured = measured.take(rows, 0, mode="clip").take(cols, 1, mode="clip")
    uncounted = np.append(orchard.crowns[counts.status == "unseen"], shapely.get_parts(orchard.unsplit))
    return measured & (_burn(uncounted, np.ones(len(uncounted), int), grid) == 0)


def _burn(shapes: np.ndarray, values: np.ndarray, grid: Grid) -> np.ndarray:
    burnt = np.zeros(grid.shape, np.int32)
    drawn = ~shapely.is_empty(shapes)
    if drawn.any():
        rasterize(zip(shapes[drawn], values[drawn].tolist(), strict=True), out=burnt, transform=grid.transform)
    return burnt


def _cell_under(xy_m: np.ndarray, grid: Grid) -> np.ndarray:
    return np.ravel_multi_index(tuple(np.rint(grid.world_to_cell(xy_m)).astype(int)), grid.shape, mode="clip")
