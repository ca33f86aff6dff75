"""A vector file's layers as GDAL reads them, in the file's own coordinates."""

import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import numpy as np
import shapely

from uavmap.disk import is_full
from uavmap.errors import InputError, StoppedError
from uavmap.offline import gdal_offline
from uavmap.vector_copy import Copy, copy_datasets

GDAL_OPTIONS = {
    # The outline of a picture that was laid over the map is no area.
    "LIBKML_READ_GROUND_OVERLAY": "NO",
    # Else a placemark's internal number would pass for a tree's ID.
    "LIBKML_ID_FIELD": "placemark",
}
UNWANTED = ("inflorescences", "fallen", "route_points", "track_points")
"""An earlier run's flowers, and the corners of a GPX file's lines over again."""


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    shapes: np.ndarray
    crs: str | None
    columns: dict[str, list] = field(default_factory=dict)
    metadata: dict[str, str] = field(default_factory=dict)


def read_vector_layers(path: Path) -> list[Layer]:
    """Those that hold shapes."""
    # Slow to import, and most runs read no vector file.
    from pyogrio.errors import DataLayerError, DataSourceError

    if not path.exists():
        raise InputError(f"{path} does not exist. Give the path of a vector file, or of a CSV of points.")
    copies: list[Copy] = []
    damaged = (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError, sqlite3.Error)
    try:
        with TemporaryDirectory() as folder, gdal_offline(), _gdal_options():
            copies = copy_datasets(path, Path(folder))
            return [layer for copy in copies for layer in _layers(path, copy) if len(layer.shapes)]
    # zipfile raises RuntimeError for a password.
    except (DataSourceError, DataLayerError, OSError, RuntimeError, *damaged) as error:
        if is_full(error):
            raise StoppedError(
                f"The temporary folder {gettempdir()} is full. Make room for a copy of {path}."
            ) from error
        cause = str(error)
        for copy in copies:
            cause = cause.replace(f"{copy.path.with_suffix('')}.", f"{Path(copy.name).stem}.")
        raise InputError(
            f"{path} cannot be read ({cause.split(';')[0].split('. Set ')[0].rstrip('. ')}). Give a GeoJSON, KML or "
            "GeoPackage file, a shapefile with all its parts, or a CSV of points."
        ) from error


def _layers(path: Path, copy: Copy) -> Iterator[Layer]:
    import pyogrio

    for index, (name, kind) in enumerate(pyogrio.list_layers(copy.path)):
        if not kind or name in UNWANTED:
            continue
        meta, _, wkb, values = pyogrio.raw.read(copy.path, layer=index, force_2d=True, datetime_as_string=True)
        shapes = shapely.from_wkb(wkb, on_invalid="fix")
        if _lacks_shapes(copy.path, wkb, shapes):
            raise InputError(
                f"{path} is damaged: a shape in {copy.name} cannot be read. Save it again from its source."
            )
        held = ~(shapely.is_missing(shapes) | shapely.is_empty(shapes))
        yield Layer(
            name=Path(copy.name).stem if name == copy.path.stem else name,
            shapes=shapes[held],
            crs=meta["crs"],
            columns={key: column[held].tolist() for key, column in zip(meta["fields"], values, strict=True)},
            metadata=pyogrio.read_info(copy.path, layer=index)["layer_metadata"] or {},
        )


def _lacks_shapes(path: Path, wkb: np.ndarray, shapes: np.ndarray) -> bool:
    """GDAL gives what it cannot read as a feature without a shape, which files may also hold on purpose."""
    missing = shapely.is_missing(shapes)
    if not missing.any():
        return False
    if path.suffix == ".shp":
        content = path.read_bytes()
        return 2 * int.from_bytes(content[24:28], "big") > len(content)  # the header's length, in words
    if path.suffix in (".geojson", ".json"):
        return len(re.findall(rb'"geometry"\s*:\s*\{\s*"', path.read_bytes())) > (~missing).sum()
    return any(broken is not None for broken in wkb[missing])


@contextmanager
def _gdal_options() -> Iterator[None]:
    import pyogrio

    before = {name: pyogrio.get_gdal_config_option(name) for name in GDAL_OPTIONS}
    pyogrio.set_gdal_config_options(GDAL_OPTIONS)
    try:
        yield
    finally:
        pyogrio.set_gdal_config_options(before)
