"""A GeoTIFF as tiles on the map's plane, at several resolutions, so that a phone decodes only what it shows."""

import base64
import io
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypedDict

import cv2
import numpy as np
import rasterio
from affine import Affine
from PIL import Image

from uavmap.grid import Grid, bounds_of
from uavmap.offline import gdal_offline
from uavmap.outputs.map.plane import Plane
from uavmap.parallel import Mapper, serial

TILE_PX = 512
JOB_PX = 2 * TILE_PX
COARSEST_PX = 1024
LEVEL_FACTOR = 3
QUALITY = 80
MARGIN_PX = 4

Tiles = list[tuple[tuple[float, ...], str]]
"""Bounds on the plane, and a data URL."""
Paint = Callable[[np.ndarray], np.ndarray]
"""From a file's (bands, rows, cols) to RGBA."""


class Level(TypedDict):
    cell: float
    tiles: Tiles


@dataclass(frozen=True, eq=False)
class Raster:
    """One of a run's GeoTIFFs."""

    path: Path
    grid: Grid
    factors: tuple[int, ...]
    """How much smaller than the file each of its versions is, starting with itself."""

    @classmethod
    def open(cls, path: Path) -> "Raster":
        with _opened(path, 0) as file:
            grid = Grid(file.bounds.left, file.bounds.top, file.res[0], *file.shape)
            return cls(path, grid, (1, *file.overviews(1)))

    @property
    def outline_m(self) -> np.ndarray:
        west, south, east, north = self.grid.bounds
        return np.array([[west, north], [east, north], [east, south], [west, south]])

    def overview(self, max_pixels: float) -> np.ma.MaskedArray:
        """The first band of the finest version that is small enough, or else of the coarsest."""
        pixels = self.grid.rows * self.grid.cols
        with _opened(self.path, sum(pixels / factor**2 > max_pixels for factor in self.factors[:-1])) as file:
            return file.read(1, masked=True)


def paint_photo(bands: np.ndarray) -> np.ndarray:
    return cv2.merge([*bands, np.full_like(bands[0], 255)])


def build_pyramid(
    raster: Raster, paint: Paint, plane: Plane, max_pixels: float, max_bytes: float, mapper: Mapper = serial
) -> list[Level]:
    """Finest first, and as fine as the limits allow. Blank land costs nothing. The mapper must be on this machine."""
    shown = ~np.ma.getmaskarray(raster.overview(COARSEST_PX**2))
    shrink = max(1.0, math.sqrt(shown.mean() * raster.grid.rows * raster.grid.cols / max_pixels))
    bounds, near = bounds_of(plane.from_world(raster.outline_m)), cv2.dilate(shown.astype(np.uint8), np.ones((5, 5)))
    while True:
        shrinks = [shrink]
        while max(raster.grid.shape) / shrinks[-1] > COARSEST_PX:
            shrinks.append(shrinks[-1] * LEVEL_FACTOR)
        grids = [Grid.covering(bounds, times * raster.grid.cell_m * plane.stretch) for times in shrinks]
        parts = [block.grid for grid in grids for block in grid.blocks(JOB_PX)]
        parts = [part for part in parts if _shows(near, raster.grid, part, plane)]
        levels = {grid.cell_m: Level(cell=grid.cell_m, tiles=[]) for grid in grids}
        for part, tiles in zip(parts, mapper(partial(_tiles, raster, paint, plane), parts, "map"), strict=True):
            levels[part.cell_m]["tiles"] += tiles
        excess = sum(len(url) for level in levels.values() for _, url in level["tiles"]) / max_bytes
        if excess <= 1:
            return list(levels.values())
        # A smaller picture packs more detail into each pixel, so its size falls a little less than its area.
        shrink *= 1.05 * excess**0.55


@contextmanager
def _opened(path: Path, version: int) -> Iterator[rasterio.io.DatasetReader]:
    overview = {"overview_level": version - 1} if version else {}
    with gdal_offline(), rasterio.open(path, driver="GTiff", **overview) as file:
        yield file


def _shows(shown: np.ndarray, grid: Grid, part: Grid, plane: Plane) -> bool:
    """`shown` has the grid's bounds, and fewer cells."""
    transform = grid.transform @ Affine.scale(grid.cols / shown.shape[1], grid.rows / shown.shape[0])
    return bool(shown[_window(part, plane, transform, shown.shape, 1)].any())


def _window(part: Grid, plane: Plane, transform: Affine, shape: tuple[int, ...], margin: int) -> tuple[slice, slice]:
    """The pixels of a picture of the world that lie round a part of the plane."""
    corners_m = plane.to_world(np.array([(x, y) for x in part.bounds[::2] for y in part.bounds[1::2]]))
    cols, rows = (
        slice(*np.clip([math.floor(index.min()) - margin, math.ceil(index.max()) + margin], 0, size).tolist())
        for index, size in zip(~transform @ tuple(corners_m.T), shape[::-1], strict=True)
    )
    return rows, cols


def _tiles(raster: Raster, paint: Paint, plane: Plane, part: Grid) -> Tiles:
    shrink = part.cell_m / plane.stretch / raster.grid.cell_m
    version = sum(factor <= shrink for factor in raster.factors[1:])
    shrink /= raster.factors[version]
    with _opened(raster.path, version) as file:
        cells = _window(part, plane, file.transform, file.shape, math.ceil(MARGIN_PX * shrink))
        window = rasterio.windows.Window.from_slices(*cells)
        if not window.width or not window.height:
            return []
        transform = file.transform @ Affine.translation(window.col_off, window.row_off)
        rgba = paint(file.read(window=window))
        rgba[..., 3] &= file.read_masks(1, window=window)
    # Premultiplied by alpha, so that what is transparent lends no colour to its neighbours.
    rgba = cv2.cvtColor(rgba, cv2.COLOR_RGBA2mRGBA)
    if shrink > 1.1:
        width, height = math.ceil(window.width / shrink), math.ceil(window.height / shrink)
        rgba = cv2.resize(rgba, (width, height), interpolation=cv2.INTER_AREA)
        transform @= Affine.scale(window.width / width, window.height / height)
    warped = ((block.grid, _warp(rgba, transform, block.grid, plane)) for block in part.blocks(TILE_PX))
    return [(tile.bounds, _data_url(pixels)) for tile, pixels in warped if pixels[..., 3].any()]


def _warp(rgba: np.ndarray, transform: Affine, tile: Grid, plane: Plane) -> np.ndarray:
    """Across one tile, UTM is an affine map of Mercator to a small part of a pixel, which is quick to apply."""
    cols, rows = np.array([0, TILE_PX, 0]), np.array([0, 0, TILE_PX])
    corners_m = plane.to_world(tile.cell_to_world(rows, cols))
    origin, right, below = np.column_stack(~transform @ tuple(corners_m.T)) - 0.5
    tile_to_source = np.column_stack([(right - origin) / TILE_PX, (below - origin) / TILE_PX, origin])
    return cv2.warpAffine(rgba, tile_to_source, (tile.cols, tile.rows), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)


def _data_url(premultiplied: np.ndarray) -> str:
    """JPEG is several times quicker to encode, so WebP is kept for tiles that need transparency."""
    opaque = premultiplied[..., 3].min() == 255
    kind, conversion = ("jpeg", cv2.COLOR_RGBA2RGB) if opaque else ("webp", cv2.COLOR_mRGBA2RGBA)
    encoded = io.BytesIO()
    Image.fromarray(cv2.cvtColor(premultiplied, conversion)).save(encoded, kind, quality=QUALITY, method=0)
    return f"data:image/{kind};base64,{base64.b64encode(encoded.getvalue()).decode()}"
