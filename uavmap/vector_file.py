"""Every shape in a user's vector file, in world coordinates."""

import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import geopandas
import numpy as np
import pyogrio
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from uavmap.errors import InputError
from uavmap.tables import LAT_NAMES, LON_NAMES, MissingColumnsError, Table, is_table, read_table

COORDINATES = {"lon": LON_NAMES, "lat": LAT_NAMES}
ZIPPED = (".shp", ".gpkg", ".geojson", ".kml", ".gml", ".gpx", ".tab", ".fgb")
OFFLINE = {
    # curl rejects this proxy's address before it opens a socket, which stops every request.
    "GDAL_HTTP_PROXY": "offline://",
    "GDAL_HTTPS_PROXY": "offline://",
    "CPL_VSIL_CURL_ALLOWED_FILENAME": "none",
    "GML_DOWNLOAD_SCHEMA": "NO",
}


def read_layers(path: Path, epsg: int) -> list[geopandas.GeoDataFrame]:
    """Those that hold shapes, in world coordinates. Each has its `name` and its metadata in `attrs`."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Give the path of a vector file, or of a CSV of points.")
    try:
        layers = _layers(path)
    except (DataSourceError, DataLayerError, OSError, zipfile.BadZipFile, shapely.errors.GEOSException) as error:
        cause = str(error).split(";")[0].rstrip(". ")
        raise InputError(
            f"{path} cannot be read ({cause}). Give a GeoJSON, KML or GeoPackage file, a shapefile with all its "
            "parts, or a CSV of points. A file that points to a server is not followed."
        ) from error
    layers = [layer[~(layer.geometry.is_empty | layer.geometry.isna())] for layer in layers]
    return [_to_world(path, layer, epsg) for layer in layers if len(layer)]


def read_shapes(path: Path, epsg: int) -> np.ndarray:
    """Single 2D points, lines and polygons from all layers, in the file's order. Polygons may be invalid."""
    shapes = np.array([shape for layer in read_layers(path, epsg) for shape in layer.geometry], object)
    while (shapely.get_type_id(shapes) >= shapely.GeometryType.MULTIPOINT).any():
        shapes = shapely.get_parts(shapes)
    shapes = shapes[~shapely.is_empty(shapes)]
    if not len(shapes):
        raise InputError(
            f"{path} holds no points, lines or polygons."
            + (" A table needs columns named lon and lat." if is_table(path) else "")
        )
    return shapes


def lon_lat(table: Table) -> np.ndarray:
    """(n, 2), from a table with the keys of `COORDINATES`."""
    points = np.column_stack([table.degrees("lon", "lon"), table.degrees("lat", "lat")])
    for row in np.flatnonzero(np.isnan(points).any(1)).tolist():
        raise table.fault(row, "the longitude or the latitude is empty")
    return points


def _layers(path: Path) -> list[geopandas.GeoDataFrame]:
    if is_table(path):
        # GDAL reads a table whose shapes are in a column of well-known text.
        with suppress(MissingColumnsError):
            return [geopandas.GeoDataFrame(geometry=shapely.points(lon_lat(read_table(path, COORDINATES))), crs=4326)]
    sources = [str(path.resolve())]
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.lower().endswith(ZIPPED) and "__MACOSX" not in name]
        sources = [f"/vsizip/{sources[0]}/{name}" for name in names] or sources
    with _offline():
        return [
            _layer(source, name)
            for source in sources
            for name, shape in pyogrio.list_layers(source)
            # An earlier run's points are many, and are no area or tree.
            if shape and name not in ("inflorescences", "fallen")
        ]


def _layer(source: str, name: str) -> geopandas.GeoDataFrame:
    layer = pyogrio.read_dataframe(source, layer=name, force_2d=True, on_invalid="fix", datetime_as_string=True)
    layer.attrs = (pyogrio.read_info(source, layer=name)["layer_metadata"] or {}) | {"name": name}
    return layer


@contextmanager
def _offline() -> Iterator[None]:
    """A VRT, GML or GeoJSON file can name a server, which GDAL would then ask."""
    before = {name: pyogrio.get_gdal_config_option(name) for name in OFFLINE}
    exempt = {name: os.environ.pop(name) for name in ("no_proxy", "NO_PROXY") if name in os.environ}
    pyogrio.set_gdal_config_options(OFFLINE)
    try:
        yield
    finally:
        pyogrio.set_gdal_config_options(before)
        os.environ.update(exempt)


def _to_world(path: Path, layer: geopandas.GeoDataFrame, epsg: int) -> geopandas.GeoDataFrame:
    if not layer.crs or not (layer.crs.is_geographic or layer.crs.is_projected) or "ndefined" in layer.crs.name:
        layer = layer.set_crs(4326, allow_override=True)
    if layer.crs.is_geographic and (np.abs(layer.total_bounds) > [360, 90, 360, 90]).any():
        raise InputError(
            f"{path} names no projection, and its coordinates are not longitude then latitude. Save it again with "
            "its coordinate system; a shapefile needs its .prj file beside it."
        )
    return layer.to_crs(epsg)
