"""The pairs' patches become one elevation for each cell."""

from collections.abc import Sequence

import cv2
import numpy as np
import shapely

from uavmap.grid import Grid, bounds_of
from uavmap.surface.filling import fill_gaps
from uavmap.surface.stereo import Patch

BLOCK_CELLS = 128
AGREEMENT_CELLS = 4
"""Two elevations agree within this many cell widths."""
WIDEST_FILLED_CELLS = 7


def merge_patches(patches: Sequence[Patch]) -> tuple[Grid, np.ndarray]:
    """NaN where nothing was measured or the pairs disagree."""
    cell_m, extents = patches[0].grid.cell_m, np.array([patch.grid.bounds for patch in patches])
    grid = Grid.covering(bounds_of(extents.reshape(-1, 2), -cell_m / 2), cell_m)
    index = shapely.STRtree(shapely.box(*extents.T))
    elevation_m = np.full(grid.shape, np.nan, np.float32)
    side_m = BLOCK_CELLS * cell_m
    for north_m in grid.north_m - side_m * np.arange(grid.rows / BLOCK_CELLS):
        for west_m in grid.west_m + side_m * np.arange(grid.cols / BLOCK_CELLS):
            block, cells = grid.window((west_m, north_m - side_m, west_m + side_m, north_m))
            touching = [patches[i] for i in index.query(shapely.box(*block.bounds))]
            layers_m = np.full((*block.shape, len(touching) + 1), np.nan, np.float32)
            for layer, patch in enumerate(touching):
                overlap, source = patch.grid.window(block.bounds)
                if overlap.rows and overlap.cols:
                    layers_m[(*block.window(overlap.bounds)[1], layer)] = patch.elevation_m[source]
            elevation_m[cells] = _consensus(layers_m, AGREEMENT_CELLS * cell_m)
    return grid, _tidy(elevation_m)


def _consensus(layers_m: np.ndarray, tolerance_m: float) -> np.ndarray:
    """The median of the elevations that another pair confirms. Ties go up: slanting views see under a crown's rim."""
    layers_m = np.sort(layers_m)
    close = np.diff(layers_m) < tolerance_m
    confirmed = np.pad(close, ((0, 0), (0, 0), (1, 0))) | np.pad(close, ((0, 0), (0, 0), (0, 1)))
    confirmed[..., 0] |= np.isfinite(layers_m).sum(-1) == 1
    middle = confirmed.sum(-1, keepdims=True) // 2
    return np.take_along_axis(np.sort(np.where(confirmed, layers_m, np.nan)), middle, -1)[..., 0]


def _tidy(elevation_m: np.ndarray) -> np.ndarray:
    """Drop stray cells, close pinholes and take out spikes."""
    measured = np.isfinite(elevation_m)
    measured &= cv2.blur(measured.astype(np.float32), (9, 9)) > 0.4
    if not measured.any():
        return np.full_like(elevation_m, np.nan)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (WIDEST_FILLED_CELLS,) * 2)
    closed = cv2.morphologyEx(measured.astype(np.uint8), cv2.MORPH_CLOSE, disc) > 0
    return np.where(closed, cv2.medianBlur(fill_gaps(np.where(measured, elevation_m, np.nan)), 3), np.nan)
