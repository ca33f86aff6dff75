"""From elevations and colours to a whole `Surface`.

The terrain is found region by region on coarse cells, with wide margins, and each region fades into the next.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.grid import Block, Grid
from uavmap.layers import Cells, Layer, Tile
from uavmap.parallel import Mapper
from uavmap.surface.edge import LOWEST_CANOPY_M, find_doubts
from uavmap.surface.previews import reach_of
from uavmap.surface.surface import Surface
from uavmap.surface.terrain import GROUND_HEIGHT_M, find_terrain, zoom_for
from uavmap.surface.thicket import contrast
from uavmap.surface.tiles import COARSE_CELLS, REGION_MARGIN, Piece, Tiling, coarse_quantiles

CONTRAST_MARGIN_CELLS = 32
FADE_CELLS = 48
"""Coarse ones, to each side of a region's edge."""
NO_GROUND = "No ground was seen under the canopy, so tree heights are rough guesses. Include a headland in the flight."
FAR_FROM_GROUND = "Part of the canopy is far from any ground that was seen, so tree heights there are rough guesses."


@dataclass(frozen=True, eq=False)
class Measured:
    tiling: Tiling
    elevation_m: Cells
    rgb: Cells
    takeoff_m: float | None
    """An elevation that is about level with the ground."""
    min_height_m: float


@dataclass(frozen=True, eq=False)
class Region:
    terrain: Piece
    """The terrain, and its weight where regions overlap."""
    guessed: bool
    blind: bool
    seam: bool


def assemble_surface(
    measured: Measured, views: Sequence[tuple[Camera, float]], folder: Path, scratch: Path, mapper: Mapper
) -> Surface:
    """`views` are the cameras, if any, each with how far it sees. The surface needs nothing in `scratch`."""
    tiling = measured.tiling
    coarse = tiling.coarse().layer(scratch / "coarse", "float32", 3)
    list(mapper(partial(_coarsen, measured, coarse), tiling.tiles, "coarse cells"))

    # A crown at the edge of what was measured still needs ground all round it.
    wider = tiling.with_neighbours()
    regions = wider.regions()
    marks = regions.layer(scratch / "marks", "uint8", 4)
    reaches = [reach_of(*view) for view in views]
    jobs = [(tile, [views[index] for index in near]) for tile, near in regions.touching(reaches, REGION_MARGIN)]
    level = partial(_level, measured, regions, coarse, marks, scratch / "terrain")
    found = [region for region in mapper(level, jobs, "terrain") if region]

    layers = {
        "elevation_m": tiling.layer(folder / "elevation_m", "float32"),
        "terrain_m": wider.layer(folder / "terrain_m", "float32"),
        "ground": tiling.layer(folder / "ground", "bool"),
    }
    for doubt in ("blind", "seam"):
        if any(getattr(region, doubt) for region in found):
            layers[doubt] = wider.layer(folder / doubt, "bool")
    near_regions = wider.coarse().touching([region.terrain.grid.bounds for region in found], 1)
    tiles = [(tile, [found[index].terrain for index in near]) for tile, near in near_regions]
    grounded = any(list(mapper(partial(_finish, measured, marks, layers), tiles, "heights")))
    guessed = any(region.guessed for region in found)
    warnings = (NO_GROUND,) if not grounded else (FAR_FROM_GROUND,) if guessed else ()
    return Surface(tiling.grid, rgb=measured.rgb, warnings=warnings, **layers)


def _coarsen(measured: Measured, coarse: Layer, tile: Tile) -> None:
    """What `find_terrain` takes."""
    block = measured.tiling.block(tile, CONTRAST_MARGIN_CELLS)
    contrasts = contrast(measured.rgb[block.cells], zoom_for(measured.min_height_m) * block.grid.cell_m)[block.core]
    levels_m = coarse_quantiles(measured.elevation_m[block.own], 0.5, 0.2)
    coarse.write_tile(tile, np.dstack([levels_m, coarse_quantiles(contrasts, 0.5)]))


def _level(
    measured: Measured,
    regions: Tiling,
    coarse: Layer,
    marks: Layer,
    folder: Path,
    job: tuple[Tile, list[tuple[Camera, float]]],
) -> Region | None:
    """Its marks are: bare, outside the flight, blind, seam."""
    tile, views = job
    block = regions.block(tile, REGION_MARGIN)
    median_m, floor_m, contrasts = cv2.split(coarse[block.cells])
    if not np.isfinite(median_m).any():
        marks.write_tile(tile, np.zeros((*median_m[block.core].shape, 4)))
        return None
    terrain = find_terrain(median_m, floor_m, contrasts, block.grid.cell_m, measured.takeoff_m, measured.min_height_m)
    outside, blind, seam = find_doubts(block.grid, median_m, terrain.terrain_m, views)
    marks.write_tile(tile, np.dstack([terrain.bare, outside, blind, seam])[block.core])

    fading = block.grid.block(block.core, FADE_CELLS)
    weight = np.outer(*(_ramp(own, cells) for own, cells in zip(fading.own, fading.cells, strict=True)))
    faded = np.dstack([terrain.terrain_m[fading.cells], weight]).astype(np.float32)
    piece = Piece.save(folder / "{}_{}".format(*tile), fading.grid, faded)
    return Region(piece, *(bool(cells[block.core].any()) for cells in (terrain.guessed, blind, seam)))


def _ramp(own: slice, cells: slice) -> np.ndarray:
    index = np.arange(cells.start, cells.stop) + 0.5
    return np.minimum(0.5 + np.minimum(index - own.start, own.stop - index) / (2 * FADE_CELLS), 1)


def _finish(measured: Measured, marks: Layer, layers: dict[str, Layer], job: tuple[Tile, list[Piece]]) -> bool:
    """Whether the tile has any ground."""
    tile, terrains = job
    fine, block = measured.tiling.block(tile), measured.tiling.coarse().block(tile, 1)
    refine = partial(_refine, block, fine.grid)
    bare, *doubts = cv2.split(marks[block.cells])
    outside, blind, seam = (refine(doubt, cv2.INTER_NEAREST_EXACT) > 0 for doubt in doubts)
    elevation_m, terrain_m = measured.elevation_m[fine.own], refine(_blend(terrains, block.grid), cv2.INTER_LINEAR)
    height_m = elevation_m - terrain_m
    ground = np.abs(height_m) * zoom_for(measured.min_height_m) < GROUND_HEIGHT_M
    ground &= refine(255 * bare, cv2.INTER_LINEAR) > 127
    elevation_m = np.where(outside & (height_m < LOWEST_CANOPY_M), np.nan, elevation_m)
    finished = {"elevation_m": elevation_m, "terrain_m": terrain_m, "blind": blind, "seam": seam}
    finished["ground"] = ground & ~(outside | blind | seam)
    for name, layer in layers.items():
        if layer.held[tile]:
            layer.write_tile(tile, finished[name])
    return bool(ground.any())


def _blend(terrains: list[Piece], grid: Grid) -> np.ndarray:
    weighted_m, weight = np.zeros((2, *grid.shape))
    for terrain in terrains:
        cells, values = terrain.on(grid)
        weighted_m[cells] += values.prod(-1, dtype=float)
        weight[cells] += values[..., 1]
    return (weighted_m / np.where(weight > 0, weight, np.nan)).astype(np.float32)


def _refine(block: Block, own: Grid, coarse: np.ndarray, interpolation: int) -> np.ndarray:
    """A coarse block's own part, on fine cells."""
    top, left = (COARSE_CELLS * span.start for span in block.core)
    fine = cv2.resize(coarse, None, fx=COARSE_CELLS, fy=COARSE_CELLS, interpolation=interpolation)
    return fine[top : top + own.rows, left : left + own.cols]
