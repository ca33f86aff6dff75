"""A surface and an orthomosaic, shifted, turned and scaled onto another grid."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np
from affine import Affine

from uavmap.grid import Bounds, Grid, bounds_of
from uavmap.layers import Cells, Layer, Tile
from uavmap.parallel import Mapper
from uavmap.surface.surface import Orthomosaic, Surface
from uavmap.surface.tiles import Tiling

MARGIN_CELLS = 3


def warp_surface(
    surface: Surface, mosaic: Orthomosaic, motion: Affine, folder: Path, mapper: Mapper
) -> tuple[Surface, Orthomosaic]:
    """Heights scale as lengths do. The doubts are left behind, as they serve only to find the trees."""
    grid = Grid.covering(moved_bounds(surface.grid.bounds, motion), surface.grid.cell_m)
    extents = _extents(surface.terrain_m, surface.grid) + _extents(mosaic.rgba, mosaic.grid)
    tiling = Tiling.over(grid, [moved_bounds(bounds, motion) for bounds in extents])
    fine = tiling.finer(round(surface.grid.cell_m / mosaic.grid.cell_m))
    layers = {
        "elevation_m": tiling.layer(folder / "elevation_m", "float32"),
        "terrain_m": tiling.layer(folder / "terrain_m", "float32"),
        "ground": tiling.layer(folder / "ground", "bool"),
        "rgb": tiling.layer(folder / "rgb", "uint8", 3),
    }
    rgba = fine.layer(folder / "rgba", "uint8", 4)
    list(mapper(partial(_warp_tile, surface, mosaic, motion, tiling, layers, fine, rgba), tiling.tiles, "moving"))
    return Surface(grid, warnings=surface.warnings, **layers), Orthomosaic(fine.grid, rgba)


def warp_photo(mosaic: Orthomosaic, motion: Affine, onto: Grid) -> np.ndarray:
    rgba = _warp(mosaic.grid, motion, onto, mosaic.rgba, cv2.INTER_LINEAR, 0)
    rgba[..., 3][rgba[..., 3] < 255] = 0
    return rgba


def moved_bounds(bounds: Bounds, motion: Affine) -> Bounds:
    return bounds_of(np.array([motion @ (x_m, y_m) for x_m in bounds[::2] for y_m in bounds[1::2]]))


def _extents(values: Cells, grid: Grid) -> list[Bounds]:
    if not isinstance(values, Layer):
        return [grid.bounds]
    tiling = Tiling(grid, values.side, values.held)
    return [tiling.block(tile).grid.bounds for tile in tiling.tiles]


def _warp_tile(
    surface: Surface,
    mosaic: Orthomosaic,
    motion: Affine,
    tiling: Tiling,
    layers: dict[str, Layer],
    fine: Tiling,
    rgba: Layer,
    tile: Tile,
) -> None:
    warp, scale = partial(_warp, surface.grid, motion, tiling.block(tile).grid), np.float32(motion.determinant**0.5)
    layers["elevation_m"].write_tile(tile, scale * warp(surface.elevation_m, cv2.INTER_NEAREST, np.nan))
    layers["terrain_m"].write_tile(tile, scale * warp(surface.terrain_m, cv2.INTER_LINEAR, None))
    layers["ground"].write_tile(tile, warp(surface.ground, cv2.INTER_NEAREST, 0))
    layers["rgb"].write_tile(tile, warp(surface.rgb, cv2.INTER_LINEAR, 0))
    rgba.write_tile(tile, warp_photo(mosaic, motion, fine.block(tile).grid))


def _warp(grid: Grid, motion: Affine, onto: Grid, values: Cells, kind: int, outside: float | None) -> np.ndarray:
    """With no value for the outside, the edge is carried on."""
    wanted = Grid.covering(moved_bounds(onto.bounds, ~motion), grid.cell_m)
    rows, cols = (
        slice(min(span.start, size - 1), max(span.stop, 1))
        for span, size in zip(grid.window(wanted.bounds)[1], grid.shape, strict=True)
    )
    block, centre = grid.block((rows, cols), MARGIN_CELLS), Affine.translation(0.5, 0.5)
    matrix = np.reshape(~(onto.transform @ centre) @ motion @ block.grid.transform @ centre, (3, 3))[:2]
    source = values[block.cells]
    source = source.view(np.uint8) if source.dtype == bool else source
    border = cv2.BORDER_REPLICATE if outside is None else cv2.BORDER_CONSTANT
    return cv2.warpAffine(source, matrix, (onto.cols, onto.rows), None, kind, border, (outside or 0,) * 4)
