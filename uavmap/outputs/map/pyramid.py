"""A GeoTIFF as tiles on the map's plane, at several resolutions, so that a phone decodes only what it shows."""

import base64
import io
import itertools
import math
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import cv2
import numpy as np
import rasterio
from affine import Affine
from PIL import Image

from uavmap.grid import Grid
from uavmap.outputs.map.plane import Plane

TILE_PX = 512
COARSEST_PX = 1024
LEVEL_FACTOR = 3
QUALITY = 80


class Level(TypedDict):
    cell: float
    tiles: list[tuple[tuple[float, ...], str]]
    """Bounds on the plane, and a data URL."""


@dataclass(frozen=True, eq=False)
class Raster:
    transform: Affine
    """From the corners of pixels to the world."""
    pixels: np.ndarray
    """(rows, cols, bands). The last band is alpha: 0 where there are no data."""

    @property
    def outline_m(self) -> np.ndarray:
        rows, cols = self.pixels.shape[:2]
        return np.array([self.transform @ corner for corner in ((0, 0), (cols, 0), (cols, rows), (0, rows))])

    def shrunk(self, factor: float) -> "Raster":
        rows, cols = self.pixels.shape[:2]
        width, height = math.ceil(cols / factor), math.ceil(rows / factor)
        pixels = cv2.resize(self.pixels, (width, height), interpolation=cv2.INTER_AREA)
        return Raster(self.transform @ Affine.scale(cols / width, rows / height), pixels)


def read_raster(path: Path, max_pixels: float) -> Raster:
    """The file itself, or else its finest overview that is small enough."""
    with rasterio.open(path) as file:
        level = sum(file.width * file.height / factor**2 > max_pixels for factor in [1, *file.overviews(1)][:-1])
    with rasterio.open(path, overview_level=level - 1 if level else None) as file:
        pixels = np.empty((*file.shape, file.count + 1), file.dtypes[0])
        file.read(out=np.moveaxis(pixels[..., :-1], -1, 0))
        pixels[..., -1] = file.read_masks(1)
        return Raster(file.transform, pixels)


def build_pyramid(rgba: Raster, plane: Plane, max_bytes: float) -> list[Level]:
    """Finest first, and as fine as `max_bytes` allows."""
    # Premultiplied by alpha, so that what is transparent lends no colour to its neighbours.
    finest = Raster(rgba.transform, cv2.cvtColor(rgba.pixels, cv2.COLOR_RGBA2mRGBA))
    while True:
        sources = [finest]
        while max(sources[-1].pixels.shape) > COARSEST_PX:
            sources.append(sources[-1].shrunk(LEVEL_FACTOR))
        levels = [_level(source, plane) for source in sources]
        excess = sum(len(url) for level in levels for _, url in level["tiles"]) / max_bytes
        if excess <= 1:
            return levels
        # A smaller picture packs more detail into each pixel, so its size falls a little less than its area.
        finest = finest.shrunk(1.05 * excess**0.55)


def _level(source: Raster, plane: Plane) -> Level:
    outline = plane.from_world(source.outline_m)
    cell = source.transform.a * plane.stretch
    grid = Grid.covering((*outline.min(0).tolist(), *outline.max(0).tolist()), cell)
    tiles: list[tuple[tuple[float, ...], str]] = []
    for row, col in itertools.product(range(0, grid.rows, TILE_PX), range(0, grid.cols, TILE_PX)):
        shape = min(TILE_PX, grid.rows - row), min(TILE_PX, grid.cols - col)
        tile = Grid(grid.west_m + col * cell, grid.north_m - row * cell, cell, *shape)
        rgba = _warp(source, tile, plane)
        if rgba[..., 3].any():
            tiles.append((tile.bounds, _data_url(rgba)))
    return {"cell": cell, "tiles": tiles}


def _warp(source: Raster, tile: Grid, plane: Plane) -> np.ndarray:
    """Across one tile, UTM is an affine map of Mercator to a small part of a pixel, which is quick to apply."""
    cols, rows = np.array([0, TILE_PX, 0]), np.array([0, 0, TILE_PX])
    corners_m = plane.to_world(tile.cell_to_world(rows, cols))
    origin, right, below = np.column_stack(~source.transform @ tuple(corners_m.T)) - 0.5
    tile_to_source = np.column_stack([(right - origin) / TILE_PX, (below - origin) / TILE_PX, origin])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(source.pixels, tile_to_source, (tile.cols, tile.rows), flags=flags)


def _data_url(premultiplied: np.ndarray) -> str:
    """JPEG is several times quicker to encode, so WebP is kept for tiles that need transparency."""
    opaque = premultiplied[..., 3].min() == 255
    kind, conversion = ("jpeg", cv2.COLOR_RGBA2RGB) if opaque else ("webp", cv2.COLOR_mRGBA2RGBA)
    encoded = io.BytesIO()
    Image.fromarray(cv2.cvtColor(premultiplied, conversion)).save(encoded, kind, quality=QUALITY, method=0)
    return f"data:image/{kind};base64,{base64.b64encode(encoded.getvalue()).decode()}"
