"""The shapes of a user's vector file or table, in world coordinates."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from pyproj import CRS
from shapely.geometry.base import BaseGeometry

from uavmap.errors import InputError
from uavmap.reprojection import parse_crs, reproject, swapped_axes
from uavmap.tables import LAT_NAMES, LON_NAMES, MissingColumnsError, Table, is_table, read_table
from uavmap.vector_layers import Layer, read_vector_layers

COORDINATES = {"lon": LON_NAMES, "lat": LAT_NAMES}
SYSTEM = {"crs": ("epsg", "crs", "srid")}
WELL_KNOWN_TEXT = {"shape": ("wkt", "geometry", "geom", "wkt_geom", "the_geom")}
NEAR_M = 1_000.0
FAR_M = 20_000.0
ADVICE = "Check its coordinate system, the signs, and that it belongs to this flight."


def read_layers(path: Path, epsg: int, near: BaseGeometry) -> list[Layer]:
    """Those that hold shapes. `near` is the flight's ground."""
    layers = [_table_layer(path)] if is_table(path) else read_vector_layers(path)
    return [to_world(path, layer, epsg, near) for layer in layers if len(layer.shapes)]


def points_of(table: Table) -> Layer:
    """From a table with the keys of `COORDINATES`, and maybe of `SYSTEM`."""
    xy = table.coordinates()
    for row in np.flatnonzero(np.isnan(xy).any(1)).tolist():
        raise table.fault(row, "the longitude or the latitude is empty")
    return Layer(table.path.stem, shapely.points(xy), _system_of(table))


def to_world(path: Path, layer: Layer, epsg: int, near: BaseGeometry) -> Layer:
    """Metres of no stated system are taken for the world's if they fall on the flight, and `crs` is then None.

    Those of an older datum may fall on it too, and be hundreds of metres out: the caller must rule that out.
    """
    crs = parse_crs(path, layer.crs) if layer.crs else None
    is_stated = crs is not None and (crs.is_geographic or crs.is_projected) and "ndefined" not in crs.name
    crs = crs if crs is not None and is_stated else CRS(4326)
    # GDAL says that any GeoJSON without a system is in degrees.
    in_metres = crs.is_geographic and np.median(np.abs(shapely.get_coordinates(layer.shapes)).max(1)) > 400

    def moved(shapes: np.ndarray, axes: list[int]) -> np.ndarray:
        return shapely.transform(
            shapes, lambda xy: xy[:, axes] if in_metres else reproject(path, xy[:, axes], crs, epsg)
        )

    if not np.isfinite(shapely.get_coordinates(layer.shapes)).all():
        raise InputError(f"{path} is damaged: a coordinate in {layer.name} is not a number. Correct it.")
    shapes = moved(layer.shapes, [0, 1])
    xy_m, owner = shapely.get_coordinates(shapes, return_index=True)
    placed = np.isfinite(xy_m).all(1)
    for index in np.intersect1d(owner[placed], owner[~placed]):
        raise InputError(f"Shape {index + 1} of {path} has a corner that lies off the map. Correct its coordinates.")
    distance_m = distances_m(shapes, near)
    far = np.flatnonzero(distance_m > FAR_M)
    for index in far[distances_m(moved(layer.shapes[far], [1, 0]), near) < NEAR_M]:
        raise swapped_axes(path, f" in shape {index + 1} of {layer.name}" if len(far) < len(shapes) else "")
    if in_metres and distance_m.min() > 0:
        raise unknown_system(path, layer, f"its numbers are neither degrees nor on the flight in UTM (EPSG:{epsg})")
    if not is_stated and distance_m.min() > NEAR_M and not is_table(path):
        raise unknown_system(path, layer, "as degrees it lies nowhere near the flight")
    if is_table(path) and crs.is_geographic and not in_metres and distance_m.min() <= NEAR_M:
        _require_decimals(path, shapely.get_coordinates(layer.shapes))
    return replace(layer, shapes=shapes, crs=None if in_metres else f"EPSG:{epsg}")


def distances_m(shapes: np.ndarray, near: BaseGeometry) -> np.ndarray:
    """Of their envelopes. Infinite on the far side of the Earth, which has no coordinates in the flight's zone."""
    placed = np.isfinite(shapely.bounds(shapes)).all(axis=1)
    distance_m = np.full(len(shapes), np.inf)
    distance_m[placed] = shapely.distance(shapely.envelope(shapes[placed]), near)
    return distance_m


def unknown_system(path: Path, layer: Layer, trouble: str) -> InputError:
    remedy = (
        "Give longitude and latitude in degrees, or add a column epsg with the system's code."
        if is_table(path)
        else "Save it again with its coordinate system; a shapefile needs its .prj file beside it."
    )
    part = "" if layer.name == path.stem else f" for {layer.name}"
    return InputError(f"{path} names no projection{part}, and {trouble}. {remedy}")


def _require_decimals(path: Path, degrees: np.ndarray) -> None:
    if np.abs(degrees - degrees.round(3)).max() < 1e-9:
        raise InputError(
            f"{path} has degrees with three decimals or fewer, which may be 50 m out. Give six or more: a "
            "spreadsheet saves only those that it shows."
        )


def _table_layer(path: Path) -> Layer:
    # Beside a shape, longitude and latitude are only its middle.
    with suppress(MissingColumnsError):
        table = read_table(path, WELL_KNOWN_TEXT, SYSTEM)
        if any("(" in cell for cell in table.text("shape")):
            shapes = shapely.force_2d(shapely.from_wkt(table.text("shape"), on_invalid="fix"))
            for row in np.flatnonzero(shapely.is_missing(shapes) | shapely.is_empty(shapes)).tolist():
                raise table.fault(row, "the shape is empty, or is not well-known text such as POINT (109.319 18.422)")
            return Layer(path.stem, shapes, _system_of(table))
    return points_of(read_table(path, COORDINATES, SYSTEM))


def _system_of(table: Table) -> str | None:
    systems = list(dict.fromkeys(filter(None, table.text("crs")))) if "crs" in table else []
    for second in systems[1:]:
        raise table.fault(table.text("crs").index(second), f"{second} is not {systems[0]}. Give all in one system")
    return systems[0] if systems else None
