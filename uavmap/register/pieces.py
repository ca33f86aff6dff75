"""Sharing crowns and cells out among listed trees."""

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry

from uavmap.trees.outlines import largest_parts

MARKER_M = 0.4
"""The radius that is drawn for a listed tree that has no crown."""
LEAST_SHARE = 0.4
"""Of an equal part of a crown that several listed trees stand in. A smaller part is no tree's crown."""
STRETCH = 16


def spacing_m(xy_m: np.ndarray) -> float:
    return float(np.median(KDTree(xy_m).query(xy_m, 2)[0][:, 1])) if len(xy_m) > 1 else np.inf


def markers(xy_m: np.ndarray) -> np.ndarray:
    return shapely.buffer(shapely.points(xy_m), MARKER_M, quad_segs=4)


def divide(shape: BaseGeometry, places_m: np.ndarray) -> np.ndarray:
    """The part that is nearest to each place, which may be empty."""
    regions = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(places_m), extend_to=shape, ordered=True))
    shapes = np.full(len(regions), shape)
    if len(regions) > STRETCH:
        # Places come in walking order. Cutting each from the whole of a long row would take quadratic time.
        stretch = np.arange(len(regions)) // STRETCH
        hulls = shapely.convex_hull(shapely.geometrycollections(regions, indices=stretch))
        shapes = shapely.intersection(shapely.buffer(hulls, 0.1, join_style="bevel"), shape)[stretch]
    return largest_parts(shapely.intersection(regions, shapes))
