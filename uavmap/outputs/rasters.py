"""The three cloud-optimised GeoTIFFs."""

from pathlib import Path
from typing import Any

import numpy as np
import rasterio

from uavmap.grid import Grid
from uavmap.outputs.density import density_raster
from uavmap.outputs.survey import Survey
from uavmap.surface.surface import Orthomosaic, Surface

DENSITY = "density.tif"
CANOPY_HEIGHT = "canopy_height.tif"
ORTHOMOSAIC = "orthomosaic.tif"


def write_rasters(survey: Survey, surface: Surface, orthomosaic: Orthomosaic, folder: Path) -> None:
    density_grid, density = density_raster(survey.orchard, survey.counts, surface)
    _write_measure(folder / DENSITY, density_grid, survey.epsg, density, "density", "1/m2")
    _write_measure(folder / CANOPY_HEIGHT, surface.grid, survey.epsg, surface.canopy_height_m, "canopy height", "m")
    # GDAL turns the alpha band into a lossless mask.
    photo = {"count": 4, "dtype": "uint8", "compress": "JPEG", "quality": 90}
    with _create(folder / ORTHOMOSAIC, orthomosaic.grid, survey.epsg, **photo) as file:
        file.colorinterp = [rasterio.enums.ColorInterp[band] for band in ("red", "green", "blue", "alpha")]
        for band in range(4):
            file.write(orthomosaic.rgba[..., band], band + 1)


def _write_measure(path: Path, grid: Grid, epsg: int, values: np.ndarray, name: str, unit: str) -> None:
    lossless = {"compress": "DEFLATE", "level": 1, "predictor": "YES"}
    with _create(path, grid, epsg, count=1, dtype="float32", nodata=np.nan, **lossless) as file:
        file.write(values, 1)
        file.descriptions, file.units = (name,), (unit,)


def _create(path: Path, grid: Grid, epsg: int, **profile: Any) -> rasterio.io.DatasetWriterBase:
    where = {"width": grid.cols, "height": grid.rows, "crs": f"EPSG:{epsg}", "transform": grid.transform}
    return rasterio.open(
        path, "w", driver="COG", resampling="AVERAGE", num_threads="ALL_CPUS", bigtiff="IF_SAFER", **where, **profile
    )
