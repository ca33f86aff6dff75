"""Zones for displays that misread a polygon with holes."""

import numpy as np
import shapely

from uavmap.prescription.shapes import MARGIN_M, edges_of
from uavmap.prescription.zones import cut_along


def without_holes(zones: np.ndarray, rates_l_ha: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The same ground at the same rates, cut north and south from each hole as far as the next edge."""
    rings, zone = shapely.get_rings(zones, return_index=True)
    holes = rings[np.r_[False, zone[1:] == zone[:-1]]]
    if not len(holes):
        return zones, rates_l_ha
    starts, ends, _ = edges_of(zones[np.unique(zone[1:][zone[1:] == zone[:-1]])])
    xy_m, hole = shapely.get_coordinates(holes, return_index=True)
    northward = xy_m[np.lexsort([xy_m[:, 1], hole])]
    first = np.searchsorted(hole, np.arange(len(holes) + 1))
    cuts = [_cuts(northward[first[1:] - 1], 1, starts, ends), _cuts(northward[first[:-1]], -1, starts, ends)]
    faces, inner = cut_along(np.concatenate([rings, *cuts]))
    owner, face = shapely.STRtree(shapely.points(inner)).query(zones, predicate="intersects")
    face, once = np.unique(face, return_index=True)
    return faces[face], rates_l_ha[owner[once]]


def _cuts(from_m: np.ndarray, northward: int, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Lines from points to just past the first edge due north (1) or south (-1) of each."""
    order = np.argsort(from_m[:, 0])
    from_m = from_m[order]
    # The points under an edge are one run of the sorted ones. An edge that itself runs north has none.
    west, east = np.sort([starts[:, 0], ends[:, 0]], axis=0)
    first = np.searchsorted(from_m[:, 0], west)
    under = np.where(west < east, np.searchsorted(from_m[:, 0], east, side="right") - first, 0)
    edge = np.repeat(np.arange(len(starts)), under)
    point = np.arange(len(edge)) - (under.cumsum() - under - first)[edge]

    step_m = (ends - starts)[edge]
    crossing_m = starts[edge, 1] + step_m[:, 1] * (from_m[point, 0] - starts[edge, 0]) / step_m[:, 0]
    ahead_m = northward * (crossing_m - from_m[point, 1])
    length_m = np.full(len(from_m), np.inf)
    np.minimum.at(length_m, point[ahead_m > 1e-6], ahead_m[ahead_m > 1e-6])
    length_m[np.isinf(length_m)] = 0
    to_m = from_m + np.outer(length_m + MARGIN_M / 4, [0, northward])
    return shapely.linestrings(np.stack([from_m, to_m], axis=1))
