"""The grower's --boundary and --no-spray files."""

from pathlib import Path

import numpy as np
import shapely
from shapely import GeometryType
from shapely.geometry.base import BaseGeometry

from uavmap.errors import InputError
from uavmap.grid import bounds_of
from uavmap.prescription.shapes import polygons
from uavmap.tables import is_table
from uavmap.vector_file import ADVICE, FAR_M, NEAR_M, distances_m, read_layers, unknown_system
from uavmap.vector_layers import Layer

FLIGHT_MARGIN_M = 30
CLOSING_GAP = 0.05
"""A line whose ends are closer than this share of its length was drawn or walked round something."""
LAST_SIDE = 1.5
"""How much longer than any drawn side the one that closes a path may be. A walk that was broken off fails this."""
LEAST_UNCROSSED = 0.9
"""Of the area. The ground beyond a crossing counts against the rest, and a walk's kinks hold little of it."""
OLD_DATUM = "on an older datum the same metres lie up to hundreds of metres away"


def flown_ground(xy_m: np.ndarray) -> BaseGeometry:
    return shapely.box(*bounds_of(xy_m, FLIGHT_MARGIN_M))


def read_boundary(path: Path, epsg: int, near: BaseGeometry) -> BaseGeometry:
    """The block, from polygons and closed lines or else from its corners in order.

    `near` is the flight's ground in world coordinates. Fields of the file that are far from it are left out.
    """
    layers = read_layers(path, epsg, near)
    shapes = _shapes_near(path, layers, near)
    outlines = _outlines(shapes)
    if not len(_repaired(outlines)):
        outlines = _from_pieces(path, shapes)
    fields = _repaired(outlines)
    distance_m = shapely.distance(fields, near)
    if distance_m.min() > 0:
        raise InputError(
            f"The boundary in {path} lies {distance_m.min():,.0f} m outside the flight. "
            "Give the boundary of the block that was flown."
        )
    flown = outlines[distances_m(outlines, near) == 0]
    if any(outline.area < LEAST_UNCROSSED * shapely.area(_repaired(outline)).sum() for outline in flown):
        raise _crossing(path)
    corners = shapely.points(shapely.get_coordinates(flown))
    if not shapely.dwithin(corners, near, FAR_M).all():
        raise InputError(f"A corner of the boundary in {path} lies nowhere near the flight. Correct its coordinates.")
    for layer in layers:
        if layer.crs is None and not shapely.covers(near, corners).all():
            raise unknown_system(path, layer, f"reaches beyond the flight: {OLD_DATUM}")
    return shapely.union_all(fields[distance_m <= NEAR_M])


def read_no_spray(path: Path, epsg: int, near: BaseGeometry) -> BaseGeometry:
    """Polygons, lines and points, not yet buffered. A closed line counts with what it encloses."""
    layers = read_layers(path, epsg, near)
    # Nothing in a flight could show that a hive has been put in the wrong place.
    for layer in layers:
        if layer.crs is None:
            raise unknown_system(path, layer, OLD_DATUM)
    shapes = _shapes_near(path, layers, near)
    rings, _ = _rings(_of_type(shapes, GeometryType.POINT)) if is_table(path) else ([], [])
    areas = _repaired(np.array([*_outlines(shapes), *rings], object))
    others = shapely.make_valid(shapes[shapely.area(shapes) == 0])
    return shapely.GeometryCollection([*areas, *shapely.get_parts(others)])


def _shapes_near(path: Path, layers: list[Layer], near: BaseGeometry) -> np.ndarray:
    """Single points, lines and polygons, in the file's order. Polygons may be invalid."""
    shapes = np.array([shape for layer in layers for shape in layer.shapes], object)
    while (shapely.get_type_id(shapes) >= GeometryType.MULTIPOINT).any():
        shapes = shapely.get_parts(shapes)
    shapes = shapes[~shapely.is_empty(shapes).astype(bool)]
    if not len(shapes):
        raise InputError(f"{path} holds no points, lines or polygons.")
    distance_m = distances_m(shapes, near)
    if distance_m.min() > NEAR_M:
        away = f"{distance_m.min() / 1000:,.1f} km" if np.isfinite(distance_m).any() else "thousands of kilometres"
        raise InputError(f"{path} lies nowhere near the flight: {away} away. {ADVICE}")
    # In a table, that is a slip of the keyboard.
    if is_table(path) and distance_m.max() > FAR_M:
        raise InputError(f"Point {distance_m.argmax() + 1} of {path} lies nowhere near the flight. {ADVICE}")
    return shapes[distance_m <= FAR_M]


def _outlines(shapes: np.ndarray) -> np.ndarray:
    """The polygons and the closed lines, as polygons that may be invalid."""
    lines = shapes[shapely.get_num_points(shapes) >= 4]
    gap_m = shapely.distance(shapely.get_point(lines, 0), shapely.get_point(lines, -1))
    loops = [shapely.Polygon(line.coords) for line in lines[gap_m <= CLOSING_GAP * shapely.length(lines)]]
    return np.array([*_of_type(shapes, GeometryType.POLYGON), *loops], object)


def _repaired(outlines: BaseGeometry | np.ndarray) -> np.ndarray:
    return polygons(shapely.make_valid(outlines, method="structure"))


def _from_pieces(path: Path, shapes: np.ndarray) -> np.ndarray:
    """Outlines from sides that were drawn one by one, from a path that lacks its last side, or from corners."""
    lines = _of_type(shapes, GeometryType.LINESTRING)
    if len(lines):
        lines = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines)))
        outlines = list(_outlines(lines))
        if not outlines and len(lines) == 1 and len(corners := shapely.get_coordinates(lines)) >= 4:
            closing_m, *sides_m = np.linalg.norm(corners - np.roll(corners, 1, 0), axis=1)
            outlines = [shapely.Polygon(corners)] if closing_m <= LAST_SIDE * max(sides_m) else []
    else:
        outlines, rest = _rings(_of_type(shapes, GeometryType.POINT))
        outlines += [shapely.Polygon(rest)] if len(rest) >= 3 else []
        if not shapely.is_valid(np.array(outlines, object)).all():
            raise _crossing(path)
    if not outlines or not len(_repaired(np.array(outlines))):
        raise InputError(f"{path} encloses no ground. Give a polygon, a closed line, or three or more corners.")
    return np.array(outlines)


def _rings(points: np.ndarray) -> tuple[list[BaseGeometry], list[list[float]]]:
    """A polygon for each run of points that returns to its start, and the points after the last."""
    rings, run = [], []
    for point in shapely.get_coordinates(points).tolist():
        run.append(point)
        if len(run) >= 4 and point == run[0]:
            rings.append(shapely.Polygon(run))
            run = []
    return rings, run


def _of_type(shapes: np.ndarray, kind: GeometryType) -> np.ndarray:
    return shapes[shapely.get_type_id(shapes) == kind]


def _crossing(path: Path) -> InputError:
    return InputError(
        f"The outline in {path} crosses itself. Give the corners in the order that you would walk round the block."
    )
