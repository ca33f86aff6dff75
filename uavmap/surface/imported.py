"""A surface and an orthomosaic from rasters that another program made."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from warnings import catch_warnings

import cv2
import numpy as np
from rasterio.errors import NotGeoreferencedWarning

from uavmap.errors import InputError
from uavmap.frames.frame import utm_epsg
from uavmap.grid import Block, Bounds, Grid
from uavmap.layers import Layer, Tile
from uavmap.limits import check_extent
from uavmap.parallel import Mapper, serial
from uavmap.surface.assembly import Measured, assemble_surface
from uavmap.surface.bands import Colours, Heights, colours_of, has_colours, heights_of
from uavmap.surface.geotiff import open_raster, outline, pixel_m, warp_into
from uavmap.surface.mosaic import pixels_per_cell, write_photo
from uavmap.surface.surface import FEWEST_CELLS, Orthomosaic, Surface, finest_cell_m
from uavmap.surface.tiles import TILE_CELLS, Tiling, scratch_in

MOST_CELLS = 250e6
"""Each takes about 20 bytes of the disk."""
TILES_IN_A_JOB = 16
"""Side by side, because many files are stored in strips."""
COARSEST_M = 1.0
TALLEST_TREE_M = 70
LEAST_SHARED = 0.9


@dataclass(frozen=True)
class Rasters:
    """An orthomosaic and a surface model that were found to fit together. Small enough to send to workers."""

    orthomosaic: Path
    surface: Path
    epsg: int
    """Of the UTM zone that everything is read into."""
    bounds: Bounds
    m_per_px: float
    """Of the orthomosaic, like the bounds."""
    surface_m_per_px: float
    colours: Colours
    heights: Heights


def open_rasters(orthomosaic: Path, surface: Path) -> Rasters:
    """Check both files, from their headers and a sample of their pixels."""
    with catch_warnings(action="ignore", category=NotGeoreferencedWarning):
        return _checked(orthomosaic, surface)


def _checked(orthomosaic: Path, surface: Path) -> Rasters:
    with open_raster(surface) as file:
        surface_has_colours = has_colours(file)
    with open_raster(orthomosaic) as file:
        if surface_has_colours and not has_colours(file):
            raise InputError(
                f"{orthomosaic} holds heights and {surface} colours, so they are swapped. "
                "Give the orthomosaic first, and the surface model after --surface."
            )
        lon, lat = outline(file, 4326).exterior.coords[0]
        epsg = utm_epsg((lon + 180) % 360 - 180, lat)
        pictured = outline(file, epsg)
        west_m, south_m, east_m, north_m = pictured.bounds
        check_extent(orthomosaic, east_m - west_m, north_m - south_m, "Clip it to the orchard.")
        m_per_px, colours = pixel_m(file, epsg), colours_of(file)
    with open_raster(surface) as file:
        apart = InputError(
            f"{surface} and {orthomosaic} share no ground. Give the two files of one survey, and check that each "
            "names its true coordinate system."
        )
        # From the far side of the Earth, a file has no place in this zone at all.
        if abs((outline(file, 4326).exterior.coords[0][0] - lon + 180) % 360 - 180) > 10:
            raise apart
        if not outline(file, epsg).intersection(pictured).area:
            raise apart
        surface_m_per_px, heights = pixel_m(file, epsg), heights_of(file)
    if surface_m_per_px > 1.01 * COARSEST_M:
        raise InputError(
            f"{surface} has cells of {surface_m_per_px:.1f} m, too coarse to show crowns. Export it at 0.25 m or finer."
        )
    return Rasters(orthomosaic, surface, epsg, pictured.bounds, m_per_px, surface_m_per_px, colours, heights)


def read_photo(rasters: Rasters, grid: Grid) -> np.ndarray:
    """(rows, cols, 4) uint8: the orthomosaic on any grid of the zone. Alpha is 0 where it shows nothing."""
    rgba = np.zeros((*grid.shape, 4), np.uint8)
    with open_raster(rasters.orthomosaic) as file:
        warp_into(rgba, grid, rasters.epsg, file, partial(rasters.colours.read, file))
    rgba[..., 3] = cv2.compare(rgba[..., 3], np.array(200.0), cv2.CMP_GT)
    return rgba


def read_surface(
    rasters: Rasters, folder: Path, mapper: Mapper = serial, min_height_m: float = 1.0
) -> tuple[Surface, Orthomosaic]:
    """Their layers stay in `folder`. `min_height_m` is that of the lowest plants that must show."""
    west_m, south_m, east_m, north_m = rasters.bounds
    affordable_m = np.sqrt((east_m - west_m) * (north_m - south_m) / MOST_CELLS)
    cell_m = round(float(max(finest_cell_m(min_height_m), min(rasters.surface_m_per_px, 0.25), affordable_m)), 2)
    grid = Grid.covering(rasters.bounds, cell_m)
    whole = Tiling.over(grid, [grid.bounds])
    step_px = pixels_per_cell(whole, rasters.m_per_px)
    rows, cols = whole.held.shape
    runs = [
        [(row, col) for col in range(first, min(first + TILES_IN_A_JOB, cols))]
        for row in range(rows)
        for first in range(0, cols, TILES_IN_A_JOB)
    ]
    with scratch_in(folder) as scratch:

        def layers(tiling: Tiling) -> tuple[Layer, Layer, Layer]:
            rgba, rgb = (
                tiling.finer(step_px).layer(folder / "rgba", "uint8", 4),
                tiling.layer(folder / "rgb", "uint8", 3),
            )
            return tiling.layer(scratch / "elevation_m", "float32"), rgba, rgb

        counts = np.vstack(list(mapper(partial(_read_run, rasters, whole, step_px, *layers(whole)), runs, "rasters")))
        _, pictured, known, under_zero, near_zero = counts.sum(0)
        if known < FEWEST_CELLS:
            raise InputError(
                f"{rasters.surface} has almost no heights where {rasters.orthomosaic} has a picture. "
                "Give the two files of one survey."
            )
        tiling = whole.keeping(counts[:, 0] > 0)
        elevation_m, rgba, rgb = layers(tiling)
        # In a canopy-height model the ground is at zero, even where none of it shows.
        zero_m = 0.0 if under_zero < 0.01 * known < near_zero else None
        surface = assemble_surface(
            Measured(tiling, elevation_m, rgb, zero_m, min_height_m), (), folder, scratch, mapper
        )
    _check_heights(rasters.surface, surface, min_height_m, mapper)
    warnings = _warnings(rasters, known / pictured) + surface.warnings
    return replace(surface, warnings=warnings), Orthomosaic(whole.finer(step_px).grid, rgba)


def _read_run(
    rasters: Rasters, tiling: Tiling, step_px: int, elevation_m: Layer, rgba: Layer, rgb: Layer, run: list[Tile]
) -> np.ndarray:
    """For each tile: whether it was written, and its cells that are pictured, known, under -1 m and under 10 m."""
    (rows, first), (_, last) = tiling.block(run[0]).own, tiling.block(run[-1]).own
    grid = tiling.grid.part((rows, slice(first.start, last.stop)))
    heights_m = np.full(grid.shape, np.nan, np.float32)
    with open_raster(rasters.surface) as file:
        warp_into(heights_m, grid, rasters.epsg, file, partial(rasters.heights.read, file))
    photo = read_photo(rasters, grid.finer(step_px))
    counts = np.zeros((len(run), 5), int)
    for number, tile in enumerate(run):
        left, right = number * tiling.side, (number + 1) * tiling.side
        own_m, pixels = heights_m[:, left:right], photo[:, left * step_px : right * step_px]
        if pixels[..., 3].any():
            pictured = write_photo(rgba, rgb, tile, pixels) == 255
            # Beyond the picture, a surface model is its maker's extrapolation.
            own_m[~pictured] = np.nan
            elevation_m.write_tile(tile, own_m)
            counts[number] = 1, *map(np.count_nonzero, (pictured, np.isfinite(own_m), own_m <= -1, own_m < 10))
    return counts


def _check_heights(path: Path, surface: Surface, min_height_m: float, mapper: Mapper) -> None:
    count = partial(_count_above, surface, (-np.inf, 0.5 * min(min_height_m, 1), TALLEST_TREE_M))
    known, standing, too_tall = np.sum(list(mapper(count, surface.blocks(4 * TILE_CELLS), "checking heights")), 0)
    if too_tall > 0.05 * known:
        raise InputError(f"{path} would make trees over {TALLEST_TREE_M} m tall. Export its heights in metres.")
    # An orchard's terrain model would pass for bare land, and get no spray.
    if standing < 0.0005 * known:
        raise InputError(
            f"Nothing stands on the ground in {path}, so it seems to be a terrain model (DTM). "
            "Give the surface model (DSM), which includes the plants."
        )


def _count_above(surface: Surface, levels_m: tuple[float, ...], block: Block) -> list[int]:
    height_m = surface.elevation_m[block.cells] - surface.terrain_m[block.cells]
    return [int(np.count_nonzero(height_m >= level_m)) for level_m in levels_m]


def _warnings(rasters: Rasters, covered: float) -> tuple[str, ...]:
    warnings, name = [], rasters.surface.name
    if covered < LEAST_SHARED:
        warnings.append(f"{name} covers {covered:.0%} of {rasters.orthomosaic.name}. No trees were sought in the rest.")
    if rasters.heights.unit_assumed:
        warnings.append(
            f"{name} names no unit for its heights, so they were read in that of its coordinates, "
            f"{rasters.heights.unit_m:.4f} m. If they are metres, run `gdal_edit -units m` on it."
        )
    return tuple(warnings)
