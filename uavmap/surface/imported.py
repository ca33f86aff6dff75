"""A surface and an orthomosaic from rasters that another program made."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from uavmap.errors import InputError
from uavmap.frames.flight import utm_epsg
from uavmap.grid import Bounds, Grid
from uavmap.surface.bands import Colours, Heights, colours_of, has_colours, heights_of
from uavmap.surface.geotiff import open_raster, outline, pixel_m, warp_into
from uavmap.surface.mosaic import pixels_per_cell
from uavmap.surface.surface import FEWEST_CELLS, Orthomosaic, Surface, finest_cell_m
from uavmap.surface.terrain import find_terrain

MOST_CELLS = 60e6
LARGEST_HA = 1000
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
        pictured, m_per_px, colours = outline(file, epsg), pixel_m(file, epsg), colours_of(file)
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
    if pictured.envelope.area > LARGEST_HA * 1e4:
        raise InputError(
            f"{orthomosaic} covers {pictured.envelope.area / 1e4:,.0f} ha, and the limit is {LARGEST_HA:,}. "
            "Clip it to the orchard."
        )
    return Rasters(orthomosaic, surface, epsg, pictured.bounds, m_per_px, surface_m_per_px, colours, heights)


def read_photo(rasters: Rasters, grid: Grid) -> np.ndarray:
    """(rows, cols, 4) uint8: the orthomosaic on any grid of the zone. Alpha is 0 where it shows nothing."""
    rgba = np.zeros((*grid.shape, 4), np.uint8)
    with open_raster(rasters.orthomosaic) as file:
        warp_into(rgba, grid, rasters.epsg, file, partial(rasters.colours.read, file))
    rgba[..., 3] = cv2.compare(rgba[..., 3], np.array(200.0), cv2.CMP_GT)
    return rgba


def read_surface(rasters: Rasters, min_height_m: float = 1.0) -> tuple[Surface, Orthomosaic]:
    """Both at a size that fits in memory. `min_height_m` is that of the lowest plants that must show."""
    west_m, south_m, east_m, north_m = rasters.bounds
    affordable_m = np.sqrt((east_m - west_m) * (north_m - south_m) / MOST_CELLS)
    cell_m = round(float(max(finest_cell_m(min_height_m), min(rasters.surface_m_per_px, 0.25), affordable_m)), 2)
    grid = Grid.covering(rasters.bounds, cell_m)
    elevation_m = np.full(grid.shape, np.nan, np.float32)
    with open_raster(rasters.surface) as file:
        warp_into(elevation_m, grid, rasters.epsg, file, partial(rasters.heights.read, file))
    step_px = pixels_per_cell(grid, rasters.m_per_px)
    fine = Grid(grid.west_m, grid.north_m, cell_m / step_px, grid.rows * step_px, grid.cols * step_px)
    orthomosaic = Orthomosaic(fine, read_photo(rasters, fine))
    rgba = orthomosaic.shrunk_to(grid)
    # Beyond the picture, a surface model is its maker's extrapolation.
    elevation_m[rgba[..., 3] < 255] = np.nan
    if np.isfinite(elevation_m).sum() < FEWEST_CELLS:
        raise InputError(
            f"{rasters.surface} has almost no heights where {rasters.orthomosaic} has a picture. "
            "Give the two files of one survey."
        )
    rgb = rgba[..., :3].copy()
    # In a canopy-height model the ground is at zero, even where none of it shows.
    zero_m = 0.0 if -1 < np.nanquantile(elevation_m[::3, ::3], 0.01) < 10 else None
    terrain = find_terrain(elevation_m, rgb, cell_m, zero_m, min_height_m)
    _check_heights(rasters.surface, elevation_m[::3, ::3] - terrain.terrain_m[::3, ::3], min_height_m)
    warnings = _warnings(rasters, np.isfinite(elevation_m).sum() / np.sum(rgba[..., 3] == 255)) + terrain.warnings
    return Surface(grid, elevation_m, terrain.terrain_m, terrain.ground, rgb, warnings), orthomosaic


def _check_heights(path: Path, height_m: np.ndarray, min_height_m: float) -> None:
    if np.nanquantile(height_m, 0.95) > TALLEST_TREE_M:
        raise InputError(f"{path} would make trees over {TALLEST_TREE_M} m tall. Export its heights in metres.")
    # An orchard's terrain model would pass for bare land, and get no spray.
    if np.nanquantile(height_m, 0.9995) < 0.5 * min(min_height_m, 1):
        raise InputError(
            f"Nothing stands on the ground in {path}, so it seems to be a terrain model (DTM). "
            "Give the surface model (DSM), which includes the plants."
        )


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
