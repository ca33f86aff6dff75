"""Growing and trimming ground shapes, in metres. Corners stay square, as the zones of a planting are."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

MARGIN_M = 0.02
"""Added to every safety distance, so that rounding never eats into it and edges never nearly coincide."""


def grow(shape: BaseGeometry, by_m: float) -> BaseGeometry:
    """Holds every point within `by_m` of the shape. A negative distance shrinks it."""
    return shapely.buffer(shape, by_m, cap_style="square", join_style="mitre", mitre_limit=1.5)


def polygons(shapes: BaseGeometry | np.ndarray) -> np.ndarray:
    """The single polygons in any shapes, without the lines and points that overlays leave."""
    parts = shapely.get_parts(shapely.get_parts(shapes))
    return parts[shapely.area(parts) > 0]


def solid(shapes: BaseGeometry | np.ndarray) -> BaseGeometry:
    """The same as one shape, for polygons that do not overlap. GEOS fails on some overlays of mixed collections."""
    return shapely.MultiPolygon(list(polygons(shapes)))


def wide_ground(shape: BaseGeometry, width_m: float) -> BaseGeometry:
    """What is left of a shape without its strips narrower than `width_m`. It may reach slightly beyond the shape."""
    return grow(solid(grow(polygons(shape), MARGIN_M - width_m / 2)), width_m / 2)


def is_narrow(shapes: np.ndarray, width_m: float) -> np.ndarray:
    """Whether each shape is nowhere `width_m` wide."""
    # A shape holds a circle whose radius is its area over its perimeter, which settles the large ones at no cost.
    narrow = shapely.area(shapes) <= shapely.length(shapes) * width_m / 2
    narrow[narrow] = shapely.is_empty(shapely.buffer(shapes[narrow], 2 * MARGIN_M - width_m / 2, quad_segs=2))
    return narrow


def widen(shapes: np.ndarray, width_m: float) -> np.ndarray:
    """Grow each polygon, line or point just enough to be `width_m` wide somewhere."""
    narrow = is_narrow(shapes, width_m)
    has_area = narrow & (shapely.area(shapes) > 0)
    radius_m = np.zeros(len(shapes))
    radius_m[has_area] = shapely.length(shapely.maximum_inscribed_circle(shapes[has_area], width_m / 10))
    widened = shapes.copy()
    widened[narrow] = grow(shapes[narrow], width_m / 2 - radius_m[narrow])
    return widened
