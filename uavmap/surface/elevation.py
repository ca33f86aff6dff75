"""The pairs' patches become one elevation for each cell."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from uavmap.grid import Grid, bounds_of
from uavmap.layers import Layer, Tile
from uavmap.parallel import Mapper
from uavmap.surface.filling import fill_gaps
from uavmap.surface.tiles import Piece, Tiling

MARGIN_CELLS = 16
AGREEMENT_CELLS = 4
"""Two elevations agree within this many cell widths."""
WIDEST_FILLED_CELLS = 7


def merge_patches(patches: Sequence[Piece], folder: Path, mapper: Mapper) -> tuple[Tiling, Layer, int]:
    """The elevations, NaN where nothing was measured or the pairs disagree, and how many are known."""
    cell_m, extents = patches[0].grid.cell_m, [patch.grid.bounds for patch in patches]
    tiling = Tiling.over(Grid.covering(bounds_of(np.reshape(extents, (-1, 2)), -cell_m / 2), cell_m), extents)
    jobs = [(tile, [patches[index] for index in near]) for tile, near in tiling.touching(extents, MARGIN_CELLS)]
    merge = partial(_merge_tile, tiling, tiling.layer(folder, "float32"))
    known = np.array(list(mapper(merge, jobs, "elevations")))
    tiling = tiling.keeping(known > 0)
    return tiling, tiling.layer(folder, "float32"), int(known.sum())


def _merge_tile(tiling: Tiling, merged_m: Layer, job: tuple[Tile, list[Piece]]) -> int:
    tile, patches = job
    block = tiling.block(tile, MARGIN_CELLS)
    stacked_m = _stacked(patches, block.grid)
    measured, elevation_m = np.isfinite(stacked_m[..., 0]), np.full(block.grid.shape, np.nan, np.float32)
    elevation_m[measured] = _consensus(stacked_m[measured], AGREEMENT_CELLS * block.grid.cell_m)
    elevation_m = _tidy(elevation_m)[block.core]
    merged_m.write_tile(tile, elevation_m)
    return int(np.isfinite(elevation_m).sum())


def _stacked(patches: list[Piece], grid: Grid) -> np.ndarray:
    """(rows, cols, depth): each cell's measurements, then NaN. Far more patches touch a tile than any one cell."""
    count, numbers = np.zeros(grid.shape, np.int32), np.arange(grid.rows * grid.cols).reshape(grid.shape)
    found = []
    for patch in patches:
        cells, elevation_m = patch.on(grid)
        known = np.isfinite(elevation_m)
        found.append((numbers[cells][known], count[cells][known], elevation_m[known]))
        count[cells] += known
    stacked_m = np.full((numbers.size, count.max() + 1), np.nan, np.float32)
    for cell, depth, elevation_m in found:
        stacked_m[cell, depth] = elevation_m
    return stacked_m.reshape(*grid.shape, -1)


def _consensus(layers_m: np.ndarray, tolerance_m: float) -> np.ndarray:
    """Slanting views truly see ground under a crown, so the top wins wherever another pair bears it out."""
    layers_m = -np.sort(-layers_m)
    count = np.isfinite(layers_m).sum(-1)
    # Canopy is rougher than ground.
    tolerance = tolerance_m + 0.2 * (layers_m - np.take_along_axis(layers_m, count[..., None] - 1, -1))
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
