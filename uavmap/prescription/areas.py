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
from uavmap.vector_file import read_shapes

FLIGHT_MARGIN_M = 30
NEAR_M = 1_000.0
MISTYPED_M = 20_000.0
"""A table's point this far from the flight is taken for a slip of the keyboard."""
CLOSING_GAP = 0.05
"""A line whose ends are closer than this share of its length was drawn or walked round something."""


def flown_ground(xy_m: np.ndarray) -> BaseGeometry:
    return shapely.box(*bounds_of(xy_m, FLIGHT_MARGIN_M))


def read_boundary(path: Path, epsg: int, near: BaseGeometry) -> BaseGeometry:
    """The block, from polygons and closed lines or else from its corners in order.

    `near` is the flight's ground in world coordinates. Fields of the file that are far from it are left out.
    """
    shapes = _read_near(path, epsg, near)
    fields = _enclosed(shapes)
    if not len(fields):
        fields = np.array([_through_corners(path, shapes)])
    if not shapely.intersects(fields, near).any():
        raise InputError(
            f"The boundary in {path} lies {shapely.distance(fields, near).min():,.0f} m outside the flight. "
            "Give the boundary of the block that was flown."
        )
    return shapely.union_all(fields[shapely.dwithin(fields, near, NEAR_M)])


def read_no_spray(path: Path, epsg: int, near: BaseGeometry) -> BaseGeometry:
    """Polygons, lines and points, not yet buffered. A closed line counts with what it encloses."""
    shapes = _read_near(path, epsg, near)
    areas = _enclosed(shapes)
    others = shapely.make_valid(shapes[shapely.area(shapes) == 0])
    return shapely.GeometryCollection([*areas, *shapely.get_parts(others)])


def _read_near(path: Path, epsg: int, near: BaseGeometry) -> np.ndarray:
    shapes = read_shapes(path, epsg)
    # The far side of the Earth has no coordinates in the flight's zone.
    placed = np.isfinite(shapely.bounds(shapes)).all(axis=1)
    distance_m = np.full(len(shapes), np.inf)
    distance_m[placed] = shapely.distance(shapely.envelope(shapes[placed]), near)
    advice = "Check its coordinate system, the signs, and that longitude and latitude are not swapped."
    if distance_m.min() > NEAR_M:
        away = f"{distance_m.min() / 1000:,.1f} km" if placed.any() else "thousands of kilometres"
        raise InputError(f"{path} lies nowhere near the flight: {away} away. {advice}")
    if is_table(path) and distance_m.max() > MISTYPED_M:
        raise InputError(f"Point {distance_m.argmax() + 1} of {path} lies nowhere near the flight. {advice}")
    return shapes[placed]


def _enclosed(shapes: np.ndarray) -> np.ndarray:
    """Valid polygons for the polygons and the closed lines."""
    lines = shapes[shapely.get_num_points(shapes) >= 4]
    gap_m = shapely.distance(shapely.get_point(lines, 0), shapely.get_point(lines, -1))
    loops = [shapely.Polygon(line.coords) for line in lines[gap_m <= CLOSING_GAP * shapely.length(lines)]]
    areas = np.array([*shapes[shapely.get_type_id(shapes) == GeometryType.POLYGON], *loops], object)
    return polygons(shapely.make_valid(areas, method="structure"))


def _through_corners(path: Path, shapes: np.ndarray) -> BaseGeometry:
    if (shapely.get_type_id(shapes) != GeometryType.POINT).any() or len(shapes) < 3:
        raise InputError(f"{path} encloses no ground. Give a polygon, a closed line, or three or more corners.")
    outline = shapely.Polygon(shapely.get_coordinates(shapes))
    if not outline.is_valid:
        raise InputError(
            f"The line through the points of {path} crosses itself. List the corners in the order that you would "
            "walk round the block."
        )
    return outline
