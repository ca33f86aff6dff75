"""From the rates that pieces of ground call for to zones that a sprayer can follow.

A *level* is a rate's place in the order of safety: the highest level is the most spray under protection, and none
under thinning. Every step here may move ground to a safer level than it calls for, and never the other way.
"""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.prescription.shapes import MARGIN_M, grow, is_narrow, polygons, solid, wide_ground

PRECISION_M = 0.001
LONGEST_EDGE_M = 50.0
"""Short enough to stay straight, to well within the precision, in longitude and latitude."""
NO_SPRAY = -1


def draw_zones(
    rates_l_ha: np.ndarray,
    called_for: list[BaseGeometry],
    block: BaseGeometry,
    clear: BaseGeometry,
    position_error_m: float,
    min_zone_m: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Polygons that tile the block, sharing their vertices, and the rate of each.

    `rates_l_ha` and the ground that is `called_for` each rate go by level. Other ground takes any level.
    `clear` gets rate 0 whatever was called for.
    """
    sprayable = solid(shapely.difference(block, clear))
    needs = _needs(rates_l_ha, called_for, sprayable, position_error_m, min_zone_m)
    claims = _claims(needs, sprayable, min_zone_m)
    zones, levels = _merge(*_faces(claims, block, clear))
    zones, levels = _absorb_narrow(zones, levels, needs, min_zone_m)
    return _merge(zones, np.where(levels == NO_SPRAY, 0.0, rates_l_ha[levels]))


def _needs(
    rates_l_ha: np.ndarray, called_for: list[BaseGeometry], sprayable: BaseGeometry, error_m: float, min_zone_m: float
) -> list[BaseGeometry]:
    """For each level but the safest, the ground that needs a safer one."""
    needs = [shapely.MultiPolygon()]
    for rate_l_ha, ground in zip(rates_l_ha[:0:-1], called_for[:0:-1], strict=True):
        need = solid(shapely.union(needs[0], grow(ground, error_m + MARGIN_M)))
        if rate_l_ha > 0:
            # The block's edge or a no-spray area may leave only a strip of it, too narrow to spray.
            pieces = polygons(shapely.intersection(need, sprayable))
            strips = pieces[is_narrow(pieces, min_zone_m)]
            if len(strips):
                need = solid(shapely.union_all([need, *grow(strips, min_zone_m)]))
        needs.insert(0, need)
    return needs[:-1]


def _claims(needs: list[BaseGeometry], sprayable: BaseGeometry, min_zone_m: float) -> list[BaseGeometry]:
    """For each level but the safest, the ground that it may have where no earlier level has claimed it."""
    claims = []
    free = sprayable
    for need in needs:
        claim = solid(shapely.difference(wide_ground(shapely.difference(free, need), min_zone_m), need))
        claims.append(claim)
        free = solid(shapely.difference(free, claim))
    return claims


def _faces(claims: list[BaseGeometry], block: BaseGeometry, clear: BaseGeometry) -> tuple[np.ndarray, np.ndarray]:
    """Cut the block along every outline at once, so that neighbours share edges exactly. Gives pieces and levels."""
    outlines = shapely.segmentize(shapely.get_rings(polygons(np.array([block, clear, *claims]))), LONGEST_EDGE_M)
    edges = shapely.unary_union(shapely.multilinestrings(outlines), grid_size=PRECISION_M)
    faces = polygons(shapely.polygonize([edges]))
    inner = shapely.get_coordinates(shapely.point_on_surface(faces))
    shapely.prepare([block, clear, *claims])
    levels = np.select(
        [shapely.contains_xy(shape, inner) for shape in [clear, *claims]], range(NO_SPRAY, len(claims)), len(claims)
    )
    inside = shapely.contains_xy(block, inner)
    return faces[inside], levels[inside]


def _merge(pieces: np.ndarray, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Join neighbours with equal labels."""
    values = np.unique(labels)
    joined = np.array([shapely.coverage_union_all(pieces[labels == value]) for value in values])
    # A ring that touches itself at a corner has to become a shell and a hole.
    broken = ~shapely.is_valid(joined)
    joined[broken] = shapely.make_valid(joined[broken], method="structure")
    zones, source = shapely.get_parts(joined, return_index=True)
    return zones, values[source]


def _absorb_narrow(
    zones: np.ndarray, levels: np.ndarray, needs: list[BaseGeometry], min_zone_m: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give each zone that is too narrow to follow to a neighbour whose level is safe for it, if it has one."""
    shapely.prepare(needs)
    narrow = is_narrow(zones, min_zone_m) & (levels != NO_SPRAY)
    needed = np.zeros(len(zones), int)
    cores = shapely.buffer(zones[narrow], -MARGIN_M / 4, quad_segs=1)
    cores = np.where(shapely.is_empty(cores), shapely.point_on_surface(zones[narrow]), cores)
    needed[narrow] = np.sum([shapely.intersects(need, cores) for need in needs], axis=0)

    zone, neighbour = _neighbours(zones)
    levels = levels.copy()
    while (offered := narrow[zone] & ~narrow[neighbour] & (levels[neighbour] >= needed[zone])).any():
        taken = np.unique(zone[offered])
        levels[taken] = len(needs)
        np.minimum.at(levels, zone[offered], levels[neighbour[offered]])
        narrow[taken] = False
    return zones, levels


def _neighbours(zones: np.ndarray) -> np.ndarray:
    """(2, pairs): the zones on either side of each shared edge, both ways round."""
    rings, ring_zone = shapely.get_rings(zones, return_index=True)
    xy_m, ring = shapely.get_coordinates(rings, return_index=True)
    is_edge = ring[1:] == ring[:-1]
    middles = (xy_m[1:] + xy_m[:-1])[is_edge]
    order = np.lexsort(middles.T)
    owner = ring_zone[ring[1:][is_edge]][order]
    shared = (np.diff(middles[order], axis=0) == 0).all(axis=1)
    pairs = np.stack([owner[:-1][shared], owner[1:][shared]])
    return np.hstack([pairs, pairs[::-1]])
