"""Canopy height made fit for finding crowns: coarser than the surface, without holes or spikes."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from uavmap.grid import Grid
from uavmap.surface.surface import Surface

CELLS_PER_CROWN = 5
"""Across the smallest crown. Finer cells show only leaves and noise."""
HOLE_REACH_M = 1.5
"""Holes are filled this far from their edges."""
FOOT = 0.5
"""Of the lowest tree's height: anything lower is ground cover."""
SKIRT = 0.3
"""Of a tree's own height: anything lower is what grows round it."""
OPENING, WIDEST_OPEN_CROWN = 1.5, 10
"""Times the smallest crown's width: the radius of the widest hole in a crown, and the widest crown with one."""
STRIP_ROWS = 256
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SPIRAL = np.array([np.sqrt(k / 24) * np.array([np.cos(k * GOLDEN_ANGLE), np.sin(k * GOLDEN_ANGLE)]) for k in range(25)])
"""Points spread evenly over the unit disc."""
GREEN = 0.07
"""The greenness that parts foliage (0.1 to 0.5) from soil, concrete and blossom (about 0)."""


@dataclass(frozen=True, eq=False)
class Canopy:
    grid: Grid
    height_m: np.ndarray
    """(rows, cols) float32; 0 where nothing is known."""
    known: np.ndarray
    """(rows, cols) bool: measured, or in a small hole."""
    ground: np.ndarray
    rgb: np.ndarray
    min_height_m: float
    min_crown_m: float

    def cells(self, length_m: float) -> float:
        return length_m / self.grid.cell_m

    def around(self, values: np.ndarray, xy_m: np.ndarray, radius_m: np.ndarray | float) -> np.ndarray:
        """(n, 25) samples of a raster over a disc round each point, from its centre outwards; 0 beyond the raster."""
        return self.grid.lookup(values, xy_m[:, None] + np.reshape(radius_m, (-1, 1, 1)) * SPIRAL, outside=0)


def brightness(rgb: np.ndarray) -> np.ndarray:
    """The offset keeps the noise of deep shadows from counting as colour or contrast."""
    return rgb.sum(-1) + 30


def greenness(rgb: np.ndarray) -> np.ndarray:
    return rgb @ np.array([-1, 2, -1]) / brightness(rgb)


def quantile(values: np.ndarray, share: float) -> float:
    """The nearest of the values. For one crown's few cells, this is many times faster than NumPy's own."""
    rank = round(share * (len(values) - 1))
    return float(np.partition(values, rank)[rank])


@cache
def disc(radius_cells: float) -> np.ndarray:
    reach = int(radius_cells)
    return (np.hypot(*np.ogrid[-reach : reach + 1, -reach : reach + 1]) <= radius_cells).astype(np.uint8)


def blur(values: np.ndarray, sigma_cells: float) -> np.ndarray:
    return cv2.GaussianBlur(values.astype(np.float32, copy=False), (0, 0), sigma_cells)


def prepare_canopy(surface: Surface, min_height_m: float, min_crown_m: float) -> Canopy:
    fine = surface.grid
    factor = max(1, round(min_crown_m / CELLS_PER_CROWN / fine.cell_m))
    grid = Grid(fine.west_m, fine.north_m, fine.cell_m * factor, -(-fine.rows // factor), -(-fine.cols // factor))
    total_m, share = np.empty((2, *grid.shape), np.float32)
    ground, rgb = np.empty(grid.shape, bool), np.empty((*grid.shape, 3), np.uint8)
    for top in range(0, grid.rows, STRIP_ROWS):
        rows, fine_rows = slice(top, top + STRIP_ROWS), slice(top * factor, (top + STRIP_ROWS) * factor)
        height_m = surface.elevation_m[fine_rows] - surface.terrain_m[fine_rows]
        measured = np.isfinite(height_m)
        total_m[rows] = _block_mean(np.where(measured, np.maximum(height_m, 0), 0), factor)
        share[rows] = _block_mean(measured, factor)
        ground[rows] = _block_mean(surface.ground[fine_rows], factor) >= 0.5
        rgb[rows] = _block_mean(surface.rgb[fine_rows], factor)
    height_m, known = _fill_holes(total_m, share, HOLE_REACH_M / grid.cell_m)
    height_m = _close_open_crowns(cv2.medianBlur(height_m, 3), min_height_m, min_crown_m / grid.cell_m)
    return Canopy(grid, height_m, known, ground, rgb, min_height_m, min_crown_m)


def _close_open_crowns(height_m: np.ndarray, min_height_m: float, crown_cells: float) -> np.ndarray:
    """Stereo looks down through a vase or a thin crown. Such a hole, unlike a gap, has one crown's rim all round."""
    lid_m = cv2.morphologyEx(height_m, cv2.MORPH_CLOSE, np.ones((2 * round(OPENING * crown_cells) + 1,) * 2, np.uint8))
    low = (height_m < FOOT * np.maximum(lid_m, min_height_m)).astype(np.uint8)
    _, hole, stats, middles = cv2.connectedComponentsWithStats(low, connectivity=4)
    hole = hole.astype(np.int32, copy=False)
    small = stats[:, cv2.CC_STAT_AREA] < np.pi * (OPENING * crown_cells) ** 2
    small[0] = False
    if not small.any():
        return height_m
    depth = cv2.distanceTransform((small[hole] | (low == 0)).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5)
    cols, rows = np.rint(middles[small]).astype(int).T
    # The gaps between the crowns of a closed canopy lie deeper in it than any one crown is wide.
    deepest = cv2.dilate(depth, np.ones((2 * round(crown_cells) + 1,) * 2, np.uint8))[rows, cols]
    small[small] = deepest < np.minimum(WIDEST_OPEN_CROWN / 2 * crown_cells, 2 * depth[rows, cols].astype(float))
    return np.where(cv2.dilate(small[hole].astype(np.uint8), disc(2)), lid_m, height_m)


def _block_mean(values: np.ndarray, factor: int) -> np.ndarray:
    rows, cols = values.shape[:2]
    padded = cv2.copyMakeBorder(values.astype(np.float32), 0, -rows % factor, 0, -cols % factor, cv2.BORDER_REPLICATE)
    return cv2.resize(padded, (padded.shape[1] // factor, padded.shape[0] // factor), interpolation=cv2.INTER_AREA)


def _fill_holes(total_m: np.ndarray, share: np.ndarray, reach_cells: float) -> tuple[np.ndarray, np.ndarray]:
    """Each hole takes the mean of the nearest measurements. The outer edge stays where it is."""
    filled = share > 0
    known = cv2.morphologyEx(filled.astype(np.uint8), cv2.MORPH_CLOSE, disc(reach_cells)).astype(bool)
    height_m = np.divide(total_m, share, out=np.zeros_like(total_m), where=filled)
    for sigma_cells in (reach_cells / 8, reach_cells / 4, reach_cells / 2):
        weight = blur(share, sigma_cells)
        holes = known & ~filled & (weight > 0.01)
        height_m[holes] = blur(total_m, sigma_cells)[holes] / weight[holes]
        filled |= holes
    return height_m, filled
