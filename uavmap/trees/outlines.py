"""Keeping many outlines simple, in one piece and apart."""

import numpy as np
import shapely

from uavmap.trees.columns import groups


def simplified(outlines: np.ndarray, tolerance_m: float) -> np.ndarray:
    """Each is still one valid polygon."""
    rings = shapely.simplify(shapely.get_exterior_ring(outlines), tolerance_m, preserve_topology=False)
    simple, closed = outlines.copy(), shapely.get_type_id(rings) == shapely.GeometryType.LINEARRING
    simple[closed] = shapely.polygons(rings[closed])
    return np.where(shapely.is_valid(simple) & ~shapely.is_empty(simple), simple, outlines)


def largest_parts(shapes: np.ndarray) -> np.ndarray:
    """The largest polygon of each, or an empty one."""
    largest = shapes.copy()
    others = np.flatnonzero(shapely.get_type_id(shapes) != shapely.GeometryType.POLYGON)
    parts, owner = shapely.get_parts(shapes[others], return_index=True)
    area_m2 = shapely.area(parts)
    order = np.argsort(-area_m2, kind="stable")[: np.count_nonzero(area_m2)]
    owner, first = np.unique(owner[order], return_index=True)
    largest[others] = shapely.Polygon()
    largest[others[owner]] = parts[order[first]]
    return largest


def less(shapes: np.ndarray, which: np.ndarray, taken: np.ndarray) -> np.ndarray:
    """Each of `taken` is cut from the shape that `which` gives, in rising order. The largest part is kept."""
    shapes = shapes.copy()
    for turn in groups(np.arange(len(which)) - np.searchsorted(which, which)):
        shapes[which[turn]] = largest_parts(shapely.difference(shapes[which[turn]], taken[turn]))
    return shapes


def separate(outlines: np.ndarray) -> np.ndarray:
    """Take the slivers that simplified neighbours share, and any crown that it encloses, from the larger one."""
    rank = np.argsort(np.argsort(shapely.area(outlines), kind="stable"))
    pairs = shapely.STRtree(outlines).query(outlines)
    pairs = pairs[:, rank[pairs[0]] > rank[pairs[1]]]
    pairs = pairs[:, shapely.intersects(*outlines[pairs])]
    larger, smaller = pairs[:, ~shapely.touches(*outlines[pairs])]
    return less(outlines, larger, shapely.buffer(outlines[smaller], 0.001, join_style="mitre"))
