"""Readers that share no code with the exports."""

import geopandas
import numpy as np
import pytest
import shapely
from isoxml.util.isoxml_io import isoxml_from_path
from PIL import Image

from tests.prescription.conftest import plot  # noqa: F401


def cells(rates, lon, lat):
    """From the rates of a grid and the edges of its columns and rows."""
    row, col = np.indices(rates.shape).reshape(2, -1)
    return geopandas.GeoDataFrame(
        {"RATE": rates.ravel()}, geometry=shapely.box(lon[col], lat[row], lon[col + 1], lat[row + 1]), crs=4326
    )


def read_task(path, name):
    data, binaries = isoxml_from_path(path)
    ((grid,),) = [task.grids for task in data.tasks if task.designator == name]
    rates = np.frombuffer(binaries[grid.filename], "<i4").reshape(grid.maximum_row, grid.maximum_column) / 10_000
    lon = float(grid.minimum_east_position) + grid.cell_east_size * np.arange(grid.maximum_column + 1)
    lat = float(grid.minimum_north_position) + grid.cell_north_size * np.arange(grid.maximum_row + 1)
    return cells(rates, lon, lat)


def read_tiff(path):
    with Image.open(path) as image:
        rates = np.asarray(image, float)
    width, _, _, height, first_lon, first_lat = np.loadtxt(path.with_suffix(".tfw"))
    rows, cols = (np.arange(size + 1) - 0.5 for size in rates.shape)
    return cells(rates, first_lon + width * cols, first_lat + height * rows)


@pytest.fixture(scope="session")
def read_back():
    def read(exported, epsg=32649):
        """Every zone or cell of an export, with its RATE, in world coordinates."""
        path = exported.path
        if path.suffix == ".XML":
            return read_task(path, exported.stem).to_crs(epsg)
        return (read_tiff(path) if path.suffix == ".tif" else geopandas.read_file(path)).to_crs(epsg)

    return read
