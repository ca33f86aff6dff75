"""From the rates that pieces of ground call for to zones that a sprayer can follow.

A *level* is a rate's place in the order of safety: the highest level is the most spray under protection, and none
under thinning. Every step here may move ground to a safer level than it calls for, and never the other way.
"""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.prescription.shapes import (
    MARGIN_M,
    edges_of,
    grow,
    grow_parts,
    is_narrow,
    polygons,
    solid,
    together,
    wide_ground,
)

PRECISION_M = 0.001
LONGEST_EDGE_M = 50.0
"""Short enough to stay straight, to well within the precision, in longitude and latitude."""
NO_SPRAY = -1


def draw_zones(
    rates_l_ha: np.ndarray,
    called_for: list[BaseGeometry],
    block: BaseGeometry,
    clear: BaseGeometry,
    reach_m: float,
    min_zone_m: float,
    most_zones: int | None,
) -> tuple[np.ndarray, np.ndarray]:
    """Polygons that tile the block, sharing their vertices, and the rate of each.

    `rates_l_ha` goes by level. `called_for` holds, for each level but the first, the ground that calls for it or a
    safer one, and spreads by `reach_m`. Other ground takes any level. `clear` gets rate 0 whatever was called for.
    """
    sprayable = solid(shapely.difference(block, clear))
    needs = _needs(rates_l_ha, called_for, sprayable, reach_m, min_zone_m)
    claims = _claims(needs, sprayable, min_zone_m)
    zones, levels = _merge(*_faces(claims, block, clear))
    zones, levels = _absorb_narrow(zones, levels, needs, min_zone_m)
    if most_zones:
        zones, levels = _at_most(*_merge(zones, levels), rates_l_ha, most_zones)
    return _merge(zones, np.where(levels == NO_SPRAY, 0.0, rates_l_ha[levels]))


def _needs(
    rates_l_ha: np.ndarray, called_for: list[BaseGeometry], sprayable: BaseGeometry, reach_m: float, min_zone_m: float
) -> list[BaseGeometry]:
    """For each level but the safest, the ground that needs a safer one."""
    needs: list[BaseGeometry] = []
    widened = np.empty(0, object)
    for rate_l_ha, ground in zip(rates_l_ha[:0:-1], called_for[::-1], strict=True):
        need = together(grow_parts(ground, reach_m + MARGIN_M), widened)
        if rate_l_ha > 0:
            # The block's edge or a no-spray area may leave only a strip of it, too narrow to spray.
            pieces = polygons(shapely.intersection(need, sprayable))
            strips = grow(pieces[is_narrow(pieces, min_zone_m)], min_zone_m)
            need, widened = together(need, strips), np.r_[widened, strips]
        needs.insert(0, need)
    return needs


def _claims(needs: list[BaseGeometry], sprayable: BaseGeometry, min_zone_m: float) -> list[BaseGeometry]:
    """For each level but the safest, the ground that it may have where no earlier level has claimed it."""
    claims: list[BaseGeometry] = []
    free = sprayable
    for need in needs:
        free = solid(shapely.difference(free, claims[-1])) if claims else free
        claims.append(solid(shapely.difference(wide_ground(shapely.difference(free, need), min_zone_m), need)))
    return claims


def _faces(claims: list[BaseGeometry], block: BaseGeometry, clear: BaseGeometry) -> tuple[np.ndarray, np.ndarray]:
    """Cut the block along every outline at once, so that neighbours share edges exactly. Gives pieces and levels."""
    outlines = shapely.segmentize(shapely.get_rings(polygons(np.array([block, clear, *claims]))), LONGEST_EDGE_M)
    faces, inner = cut_along(outlines)
    shapely.prepare([block, clear, *claims])
    levels = np.select(
        [shapely.contains_xy(shape, inner) for shape in [clear, *claims]], range(NO_SPRAY, len(claims)), len(claims)
    )
    inside = shapely.contains_xy(block, inner)
    return faces[inside], levels[inside]


def cut_along(lines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pieces that lines enclose, and a point inside each."""
    edges = shapely.unary_union(shapely.multilinestrings(lines), grid_size=PRECISION_M)
    faces = polygons(shapely.polygonize([edges]))
    return faces, shapely.get_coordinates(shapely.point_on_surface(faces))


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
    needed[narrow] = np.max([level * shapely.intersects(need, cores) for level, need in enumerate(needs, 1)], axis=0)

    zone, neighbour = _neighbours(zones)
    levels = levels.copy()
    while (offered := narrow[zone] & ~narrow[neighbour] & (levels[neighbour] >= needed[zone])).any():
        taken = np.unique(zone[offered])
        levels[taken] = len(needs)
        np.minimum.at(levels, zone[offered], levels[neighbour[offered]])
        narrow[taken] = False
    return zones, levels


def _at_most(zones: np.ndarray, levels: np.ndarray, rates_l_ha: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    """Join zones to safer neighbours, those first that change the fewest litres for each zone saved."""
    while len(zones) > most:
        zone, neighbour = np.unique(_neighbours(zones), axis=1)
        safer = (levels[neighbour] > levels[zone]) & (levels[zone] != NO_SPRAY)
        if not safer.any():
            break
        nearest = np.full(len(zones), len(rates_l_ha))
        np.minimum.at(nearest, zone[safer], levels[neighbour[safer]])
        movable, saved = np.unique(zone[levels[neighbour] == nearest[zone]], return_counts=True)
        change = shapely.area(zones[movable]) * np.abs(rates_l_ha[nearest[movable]] - rates_l_ha[levels[movable]])
        order = np.argsort(change / saved, kind="stable")
        moved = movable[order[: np.searchsorted(saved[order].cumsum(), len(zones) - most) + 1]]
        levels[moved] = nearest[moved]
        zones, levels = _merge(zones, levels)
    return zones, levels


def _neighbours(zones: np.ndarray) -> np.ndarray:
    """(2, pairs): the zones on either side of each shared edge, both ways round."""
    starts, ends, owner = edges_of(zones)
    middles = starts + ends
    order = np.lexsort(middles.T)
    owner = owner[order]
    shared = (np.diff(middles[order], axis=0) == 0).all(axis=1)
    pairs = np.stack([owner[:-1][shared], owner[1:][shared]])
    return np.hstack([pairs, pairs[::-1]])
