"""A user's georeferenced raster, in any coordinate system, read piece by piece on to one of our grids."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import rasterio
import shapely
from pyproj import CRS, Transformer
from rasterio.errors import RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from uavmap.errors import InputError
from uavmap.grid import Grid
from uavmap.offline import gdal_offline
from uavmap.reprojection import reproject

DRIVERS = ["GTiff", "JP2OpenJPEG", "HFA", "AAIGrid", "PNG", "JPEG"]
"""Formats that hold their own pixels. Others, such as VRT, can name files on the network."""
BLOCK_CELLS = (512, 4096)
"""Wide, because many files are stored in strips."""
CACHE_BYTES = 256 << 20
SAMPLE_PX = 512

Reader = Callable[[Window, tuple[int, int]], np.ndarray]
"""Reads a window of the file at the given rows and columns, with channels last."""


@contextmanager
def open_raster(path: Path) -> Iterator[DatasetReader]:
    if not path.is_file():
        raise InputError(f"{path} is not a file. Give the path of a GeoTIFF.")
    try:
        environment = rasterio.Env(GDAL_CACHEMAX=CACHE_BYTES)
        with gdal_offline(), environment, DatasetReader(path.resolve(), driver=DRIVERS) as file:
            yield file
    except RasterioError as error:
        raise InputError(f"{path} is damaged, cut short or no GeoTIFF. Export it again as a GeoTIFF.") from error


def outline(file: DatasetReader, epsg: int) -> shapely.Polygon:
    """The raster's four corners in a coordinate system."""
    unplaced = InputError(
        f"{file.name} does not say where on Earth it lies. Export it as a GeoTIFF in a geographic or projected "
        "coordinate system, such as WGS 84 / UTM."
    )
    if file.crs is None or file.transform.is_identity or file.transform.is_degenerate:
        raise unplaced
    corners = file.transform @ (np.array([0, 1, 1, 0]) * file.width, np.array([0, 0, 1, 1]) * file.height)
    crs = CRS(file.crs).to_2d()
    if not crs.is_projected and not crs.is_geographic:
        raise unplaced
    xy = reproject(Path(file.name), np.transpose(corners), crs, epsg)
    if not np.isfinite(xy).all() or (epsg == 4326 and (np.abs(xy) > (360, 90)).any()):
        raise unplaced
    return shapely.Polygon(xy)


def pixel_m(file: DatasetReader, epsg: int) -> float:
    return float(np.sqrt(outline(file, epsg).area / (file.width * file.height)))


def sample_shape(file: DatasetReader) -> tuple[int, int]:
    """Enough pixels to judge a file's values by."""
    return min(file.height, SAMPLE_PX), min(file.width, SAMPLE_PX)


def warp_into(out: np.ndarray, grid: Grid, epsg: int, file: DatasetReader, read: Reader) -> None:
    """Fill the cells of `out` that the file covers. No more pixels are held than a block of the grid has cells."""
    transformer = Transformer.from_crs(CRS(file.crs).to_2d(), epsg, always_xy=True)
    for top, left in product(range(0, grid.rows, BLOCK_CELLS[0]), range(0, grid.cols, BLOCK_CELLS[1])):
        block = out[top : top + BLOCK_CELLS[0], left : left + BLOCK_CELLS[1]]
        # Over so short a way, any projection is affine to within a pixel. These are the block's outer corners.
        cells = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * block.shape[1::-1] - 0.5
        xy_m = grid.cell_to_world(top + cells[:, 1], left + cells[:, 0])
        pixels = np.transpose(~file.transform @ transformer.transform(xy_m[:, 0], xy_m[:, 1], direction="INVERSE"))
        to_pixels = np.linalg.lstsq(np.c_[cells, np.ones(4)], pixels)[0].T
        shrink = np.maximum(np.hypot(*to_pixels[:, :2].T), 1)
        start = np.maximum(np.floor(pixels.min(0) - 2 * shrink), 0)
        size = np.minimum(np.ceil(pixels.max(0) + 2 * shrink), (file.width, file.height)) - start
        if (size < 1).any():
            continue
        cols, rows = np.ceil(size / shrink).astype(int).tolist()
        values = read(Window(*start, *size), (rows, cols))
        to_pixels[:, 2] -= start
        to_pixels *= ((cols, rows) / size)[:, None]
        to_pixels[:, 2] -= 0.5
        smooth, nearest = (cv2.WARP_INVERSE_MAP | kind for kind in (cv2.INTER_LINEAR, cv2.INTER_NEAREST))
        inside = cv2.warpAffine(np.ones((rows, cols), np.uint8), to_pixels, block.shape[1::-1], flags=nearest) > 0
        warped = cv2.warpAffine(values, to_pixels, block.shape[1::-1], flags=smooth, borderMode=cv2.BORDER_REPLICATE)
        np.copyto(block, warped, where=inside.reshape(inside.shape + (1,) * (block.ndim - 2)))
