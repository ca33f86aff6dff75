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


def wide_ground(shape: BaseGeometry, width_m: float) -> BaseGeometry:
    """What is left of a shape without its strips narrower than `width_m`. It may reach slightly beyond the shape."""
    return grow(shapely.multipolygons(polygons(grow(polygons(shape), MARGIN_M - width_m / 2))), width_m / 2)


def is_narrow(shapes: np.ndarray, width_m: float) -> np.ndarray:
    """Whether each shape is nowhere `width_m` wide."""
    return shapely.is_empty(shapely.buffer(shapes, 2 * MARGIN_M - width_m / 2, quad_segs=2))


def widen(shapes: np.ndarray, width_m: float) -> np.ndarray:
    """Grow each polygon, line or point just enough to be `width_m` wide somewhere."""
    radius_m = np.zeros(len(shapes))
    area_m2 = shapely.area(shapes)
    solid = area_m2 > 0
    # Area over perimeter is a lower bound on the radius, and settles most shapes at no cost.
    radius_m[solid] = area_m2[solid] / shapely.length(shapes[solid])
    doubtful = solid & (radius_m < width_m / 2)
    doubtful[doubtful] = is_narrow(shapes[doubtful], width_m)
    radius_m[doubtful] = shapely.length(shapely.maximum_inscribed_circle(shapes[doubtful], width_m / 10))
    narrow = doubtful | ~solid
    widened = shapes.copy()
    widened[narrow] = grow(shapes[narrow], width_m / 2 - radius_m[narrow])
    return widened
