"""Growing and trimming ground shapes, in metres. Corners stay square, as the zones of a planting are."""

import math
from contextlib import suppress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

MARGIN_M = 0.02
"""Added to every safety distance, so that rounding never eats into it and edges never nearly coincide."""
TILES_IN_A_PATCH = 200


def grow(shape: BaseGeometry, by_m: float) -> BaseGeometry:
    """Holds every point within `by_m` of the shape. A negative distance shrinks it."""
    return shapely.buffer(shape, by_m, cap_style="square", join_style="mitre", mitre_limit=1.5)


def polygons(shapes: BaseGeometry | np.ndarray) -> np.ndarray:
    """The single polygons in any shapes, without the lines and points that overlays leave."""
    parts = np.atleast_1d(shapes)
    # Each pass copies every corner, so none is made in vain.
    while (shapely.get_type_id(parts) > shapely.GeometryType.POLYGON).any():
        parts = shapely.get_parts(parts)
    return parts[shapely.area(parts) > 0]


def solid(shapes: BaseGeometry | np.ndarray) -> BaseGeometry:
    """The same as one shape, for polygons that do not overlap. GEOS fails on some overlays of mixed collections."""
    parts = polygons(shapes)
    return shapely.multipolygons(parts) if len(parts) else shapely.MultiPolygon()


def grow_parts(shapes: BaseGeometry | np.ndarray, by_m: float) -> BaseGeometry:
    """`grow` for many polygons. At once, they would take a time that is quadratic in their number."""
    return solid(shapely.disjoint_subset_union_all(grow(polygons(shapes), by_m)))


def together(ground: BaseGeometry, extras: np.ndarray) -> BaseGeometry:
    """One shape and any number of small ones."""
    return solid(shapely.union(ground, solid(shapely.disjoint_subset_union_all(extras)))) if len(extras) else ground


def joined(tiles: np.ndarray) -> BaseGeometry:
    """The union of polygons that do not overlap. It is several times faster where neighbours share their corners."""
    with suppress(shapely.errors.GEOSException):
        union = shapely.coverage_union_all(tiles)
        if not union.is_valid:
            union = shapely.make_valid(union, method="structure")
        if math.isclose(union.area, shapely.area(tiles).sum(), abs_tol=1e-3):
            return solid(union)
    if len(tiles) > 4 * TILES_IN_A_PATCH:
        # A few corners that are not shared, mostly at the block's edge, need not slow all the rest.
        west_m, south_m = np.nan_to_num(shapely.bounds(tiles)[:, :2].T)
        strips = np.array_split(np.argsort(west_m), count := math.ceil((len(tiles) / TILES_IN_A_PATCH) ** 0.5))
        patches = (own for strip in strips for own in np.array_split(strip[np.argsort(south_m[strip])], count))
        tiles = np.array([joined(tiles[own]) for own in patches])
    return solid(shapely.union_all(tiles))


def edges_of(shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The start and end of every edge of some polygons, and the polygon that it belongs to."""
    rings, owner = shapely.get_rings(shapes, return_index=True)
    xy_m, ring = shapely.get_coordinates(rings, return_index=True)
    is_edge = ring[1:] == ring[:-1]
    return xy_m[:-1][is_edge], xy_m[1:][is_edge], owner[ring[1:][is_edge]]


def reach_along(shapes: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """(n, k): how far each of n shapes reaches along (k, 2) unit vectors, or along its own (n, k, 2). NaN if empty."""
    xy_m, owner = shapely.get_coordinates(shapes, return_index=True)
    along_m = xy_m @ directions.T if directions.ndim == 2 else np.einsum("pkc,pc->pk", directions[owner], xy_m)
    reach_m = np.full((len(shapes), along_m.shape[1]), np.nan)
    present, first = np.unique(owner, return_index=True)
    reach_m[present] = np.maximum.reduceat(along_m, first)
    return reach_m


def wide_ground(shape: BaseGeometry, width_m: float) -> BaseGeometry:
    """What is left of a shape without its strips narrower than `width_m`. It may reach slightly beyond the shape."""
    return grow_parts(grow(polygons(shape), MARGIN_M - width_m / 2), width_m / 2)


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
