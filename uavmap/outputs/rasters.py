"""The three cloud-optimised GeoTIFFs, written block by block."""

import operator
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import rasterio
import rasterio.shutil
from rasterio._err import CPLE_BaseError

from uavmap.grid import Grid, Window
from uavmap.layers import holds
from uavmap.outputs.density import density_blocks, density_grid
from uavmap.outputs.survey import Survey
from uavmap.parallel import Mapper, serial
from uavmap.surface.surface import Orthomosaic, Surface

DENSITY = "density.tif"
CANOPY_HEIGHT = "canopy_height.tif"
ORTHOMOSAIC = "orthomosaic.tif"
BLOCK_CELLS = 1024
CACHE_BYTES = 128 << 20
"""GDAL would take a twentieth of the machine's memory."""

Blocks = Iterable[tuple[Window, np.ndarray]]
"""Cells of a grid, and their values with the bands first. What no block covers has no data."""


def write_rasters(
    survey: Survey,
    surface: Surface,
    orthomosaic: Orthomosaic,
    folder: Path,
    mapper: Mapper = serial,
    meanwhile: Callable[[], object] = lambda: None,
) -> None:
    """Each file is one job, for a mapper on this machine. `meanwhile` can keep the other cores busy."""
    writers = [
        partial(_write_photo, folder / ORTHOMOSAIC, survey.epsg, orthomosaic),
        partial(_write_heights, folder / CANOPY_HEIGHT, survey.epsg, surface),
        partial(_write_density, folder / DENSITY, survey, surface),
    ]
    with rasterio.Env(GDAL_CACHEMAX=CACHE_BYTES):
        written = mapper(operator.call, writers, "rasters")
        try:
            meanwhile()
        finally:
            list(written)


def _write_photo(path: Path, epsg: int, mosaic: Orthomosaic) -> None:
    shown = (block.own for block in mosaic.grid.blocks(BLOCK_CELLS) if holds(mosaic.rgba, block.own))
    blocks = ((cells, np.array(cv2.split(mosaic.rgba[cells]))) for cells in shown)
    # GDAL turns the alpha band into a lossless mask.
    bands = {"count": 4, "dtype": "uint8", "photometric": "RGB", "alpha": "YES"}
    _write(path, epsg, mosaic.grid, blocks, bands, {"compress": "JPEG", "quality": 90})


def _write_heights(path: Path, epsg: int, surface: Surface) -> None:
    blocks = ((block.own, surface.part(block.own).canopy_height_m) for block in surface.blocks(BLOCK_CELLS))
    _write_measure(path, epsg, surface.grid, blocks, "canopy height", "m")


def _write_density(path: Path, survey: Survey, surface: Surface) -> None:
    blocks = density_blocks(survey.orchard, survey.counts, surface)
    _write_measure(path, survey.epsg, density_grid(survey.orchard, surface), blocks, "density", "1/m2")


def _write_measure(path: Path, epsg: int, grid: Grid, blocks: Blocks, name: str, unit: str) -> None:
    bands = {"count": 1, "dtype": "float32", "nodata": np.nan}
    lossless = {"compress": "DEFLATE", "level": 1, "predictor": "YES"}
    _write(path, epsg, grid, ((cells, values[None]) for cells, values in blocks), bands, lossless, (name, unit))


def _write(
    path: Path,
    epsg: int,
    grid: Grid,
    blocks: Blocks,
    bands: dict[str, Any],
    compression: dict[str, Any],
    name_and_unit: tuple[str, str] | None = None,
) -> None:
    """GDAL makes a COG only as a copy, and rasterio would keep the original in memory."""
    where = {"width": grid.cols, "height": grid.rows, "crs": f"EPSG:{epsg}", "transform": grid.transform}
    layout = {"tiled": True, "blockxsize": 512, "blockysize": 512, "interleave": "band", "sparse_ok": True}
    with TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
        plain = Path(scratch) / path.name
        with rasterio.open(plain, "w", driver="GTiff", bigtiff="YES", **where, **layout, **bands) as file:
            if name_and_unit:
                file.descriptions, file.units = name_and_unit[:1], name_and_unit[1:]
            for cells, values in blocks:
                file.write(values, window=rasterio.windows.Window.from_slices(*cells))
        # Blocks that GDAL failed to write on closing would pass for blanks. On a full disk, this fails too.
        with plain.open("ab") as end:
            end.write(bytes(1 << 16))
        try:
            rasterio.shutil.copy(plain, path, driver="COG", resampling="AVERAGE", bigtiff="IF_SAFER", **compression)
        except CPLE_BaseError as error:
            raise OSError(f"{path.name} could not be written: {error}") from error
    # GDAL says nothing if the disk fills during a COG's last tile.
    with rasterio.open(path, driver="GTiff") as file:
        file.read(window=((grid.rows - 1, grid.rows), (grid.cols - 1, grid.cols)), masked=True)
