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
    """Slanting views truly see ground under a crown, so the top wins wherever another pair bears it out."""
    layers_m = -np.sort(-layers_m)
    count = np.isfinite(layers_m).sum(-1)
    # Canopy is rougher than ground.
    tolerance = tolerance_m + 0.2 * (layers_m - np.fmin.reduce(layers_m, -1, keepdims=True))
    confirmed = -np.diff(layers_m, append=np.float32(np.nan)) < tolerance
    confirmed[..., 0] |= count <= 3
    # Each pair fattens a crown a little, so among many the highest few do not decide.
    confirmed &= np.arange(layers_m.shape[-1]) >= (count[..., None] - 2) // 3
    top = confirmed.argmax(-1)[..., None]
    top_m, within_m = (np.take_along_axis(values, top, -1) for values in (layers_m, tolerance))
    agreeing = ((layers_m <= top_m) & (layers_m > top_m - within_m)).sum(-1, keepdims=True)
    return np.where(confirmed.any(-1), np.take_along_axis(layers_m, top + agreeing // 2, -1)[..., 0], np.nan)


def _tidy(elevation_m: np.ndarray) -> np.ndarray:
    """Drop stray cells, close pinholes and take out spikes."""
    measured = np.isfinite(elevation_m)
    measured &= cv2.blur(measured.astype(np.float32), (9, 9)) > 0.4
    if not measured.any():
        return np.full_like(elevation_m, np.nan)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (WIDEST_FILLED_CELLS,) * 2)
    closed = cv2.morphologyEx(measured.astype(np.uint8), cv2.MORPH_CLOSE, disc) > 0
    return np.where(closed, cv2.medianBlur(fill_gaps(np.where(measured, elevation_m, np.nan)), 3), np.nan)
