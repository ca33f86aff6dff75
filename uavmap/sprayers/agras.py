"""A DJI Agras prescription: a GeoTIFF of rates with its world file, and the block's boundary."""

from pathlib import Path

import geopandas
import numpy as np
import rasterio

from uavmap.gdal_path import gdal_path
from uavmap.sprayers.rate_grid import RateGrid


def write_agras(grid: RateGrid, outline: np.ndarray, folder: Path, stem: str) -> Path:
    """`outline` holds polygons in degrees. Gives the GeoTIFF's path."""
    boundary, path = folder / "Shapefile" / f"{stem}.shp", folder / "Rx" / f"{stem}.tif"
    for file in (boundary, path):
        file.parent.mkdir(parents=True)
    with gdal_path(boundary) as plain:
        geopandas.GeoDataFrame({"NAME": stem}, index=range(len(outline)), geometry=outline, crs=4326).to_file(plain)
    rows, cols = grid.rates_l_ha.shape
    # No nodata tag and no compression. The world file gives the centre of the first pixel.
    with rasterio.open(path, "w", "GTiff", cols, rows, 1, "EPSG:4326", grid.transform, "float32") as file:
        file.write(grid.rates_l_ha.astype(np.float32), 1)
    terms = (grid.transform.a, 0, 0, grid.transform.e, *grid.transform @ (0.5, 0.5))
    path.with_suffix(".tfw").write_text("".join(f"{term:.12f}\n" for term in terms), encoding="ascii")
    return path


def read_agras(path: Path, epsg: int) -> RateGrid:
    with rasterio.open(path, driver="GTiff") as file:
        return RateGrid(file.read(1), file.transform, epsg)
