"""Shapes as binary arrays, which are a fraction of GeoJSON's size and need no parsing. layers.js unpacks them."""

import base64

import numpy as np
import shapely

from uavmap.counting.counts import Counts
from uavmap.outputs.map.plane import Plane

TOLERANCE_M = 0.03
MAX_CORNERS = 450_000


def pack_polygons(polygons: np.ndarray, plane: Plane) -> dict[str, str]:
    outlines = shapely.transform(_simplified(polygons), plane.from_world)
    parts, polygon = shapely.get_parts(outlines, return_index=True)
    rings, part = shapely.get_rings(parts, return_index=True)
    return {
        "xy": _pack(shapely.get_coordinates(rings), "<f4"),
        "ringStart": _starts(shapely.get_num_coordinates(rings)),
        "firstRing": _starts(np.bincount(polygon[part], minlength=len(polygons))),
        "boxes": _pack(shapely.bounds(outlines), "<f4"),
    }


def pack_points(counts: Counts, plane: Plane) -> dict[str, str]:
    """The points of the target classes by tree, each as two bytes: 255ths of the box around its tree's points."""
    points, trees = counts.inflorescences, len(counts.status)
    shown = np.flatnonzero(counts.is_target[points.class_id])
    shown = shown[np.argsort(points.tree[shown], kind="stable")]
    xy, tree = plane.from_world(points.xyz_m[shown]), points.tree[shown]
    low, high = np.full((trees, 2), np.inf), np.full((trees, 2), -np.inf)
    np.minimum.at(low, tree, xy)
    np.maximum.at(high, tree, xy)
    return {
        "steps": _pack(np.rint(255 * (xy - low[tree]) / np.maximum(high - low, 1e-9)[tree]), "u1"),
        "firstPoint": _starts(np.bincount(tree, minlength=trees)),
        "boxes": _pack(np.hstack([low, high]), "<f4"),
    }


def _simplified(polygons: np.ndarray) -> np.ndarray:
    """Outlines give way before the page grows: crowns traced from a raster have hundreds of corners."""
    for tolerance_m in TOLERANCE_M * np.array([1, 4, 10]):
        simple = shapely.simplify(polygons, tolerance_m, preserve_topology=False)
        if shapely.get_num_coordinates(simple).sum() <= MAX_CORNERS:
            break
    return np.where(shapely.is_empty(simple), polygons, simple)


def _starts(lengths: np.ndarray) -> str:
    return _pack(np.append(0, np.cumsum(lengths)), "<u4")


def _pack(values: np.ndarray, dtype: str) -> str:
    return base64.b64encode(values.astype(dtype).tobytes()).decode()
