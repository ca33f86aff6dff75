"""From counts per tree to a prescription. docs/prescription.md gives the rules."""

import numpy as np
import shapely
from geopandas import GeoDataFrame
from shapely.geometry.base import BaseGeometry

from uavmap.counting.counts import Counts
from uavmap.errors import InputError
from uavmap.prescription.cautions import ground_warnings, rate_warnings, tree_warnings
from uavmap.prescription.ground import kept_clear, planting, unknown_ground
from uavmap.prescription.plan import M2_PER_HA, Prescription, RateTotal, Totals, Withheld
from uavmap.prescription.rates import RateScale
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.shapes import MARGIN_M, grow, polygons, solid, widen
from uavmap.prescription.zones import draw_zones
from uavmap.recipes.recipe import Recipe
from uavmap.trees.orchard import Orchard


def prescribe(
    orchard: Orchard,
    counts: Counts,
    recipe: Recipe,
    settings: SpraySettings,
    *,
    epsg: int,
    position_error_m: float,
    bare_ground: BaseGeometry,
    boundary: BaseGeometry | None,
    no_spray: BaseGeometry | None,
) -> Prescription | Withheld:
    """All shapes are in world coordinates. `no_spray` may hold points and lines."""
    if recipe.purpose == "survey":
        return Withheld(f"The recipe {recipe.name} is a survey: it counts {recipe.target.noun} and sprays nothing.")
    if recipe.purpose == "thinning" and not settings.trust_detector:
        return Withheld(
            "The detector has not been checked on this flight, and thinning cannot be undone. Compare the counts of "
            "at least 8 trees with your own, and pass --trust-detector if they agree to about 20%."
        )
    if boundary is None and orchard.missing.all():
        return Withheld("No trees were found, so there is no block to spray. If there is one, give its --boundary.")
    if not 0 <= position_error_m < np.inf:
        raise InputError(f"--position-error {position_error_m:g} is impossible. Give a distance in metres.")

    scale = RateScale.of(recipe, settings)
    rates_l_ha, wanted_l_ha = scale.by_safety_l_ha, scale.tree_l_ha(counts, settings.trust_detector)
    min_zone_m, min_crown_m = recipe.machine.min_zone_m, recipe.planting.min_crown_m
    cells = [solid(shapely.union_all(orchard.cells[wanted_l_ha == rate])) for rate in rates_l_ha]
    planted = solid(shapely.union_all(cells))

    block = planting(planted, orchard.row_m) if boundary is None else boundary
    unknown = unknown_ground(block, planted, bare_ground, min_crown_m)
    unsplit = solid(shapely.intersection(orchard.unsplit, block))
    warnings = ground_warnings(orchard, block, shapely.union(unknown, unsplit), scale, boundary is not None)
    if not scale.protects:
        # Thinning stays on the trees that call for it, so it shrinks back from all other ground too.
        surroundings = grow(shapely.envelope(block), position_error_m + 2 * min_crown_m)
        unknown = unknown_ground(surroundings, planted, shapely.Polygon(), min_crown_m)
        unsplit = orchard.unsplit
    elif boundary is None:
        # The outer trees may stand beyond their mapped cells. A boundary is in true coordinates, and holds as it is.
        block = grow(block, position_error_m)

    clear = kept_clear(no_spray or shapely.Polygon(), position_error_m + recipe.label.no_spray_buffer_m, min_zone_m)
    sprayable = shapely.difference(block, clear)
    if sprayable.area < min_zone_m**2:
        return Withheld("Nothing is left to spray inside the boundary and outside the no-spray areas. Check them.")

    narrowest_m = max(min_zone_m - 2 * position_error_m, MARGIN_M)
    called_for = [shapely.Polygon()]
    for rate, merged in zip(rates_l_ha[1:], cells[1:], strict=True):
        trees = wanted_l_ha == rate
        extras = _beyond_cells(orchard.cells[trees], orchard.crowns[trees & ~orchard.missing], merged, narrowest_m)
        if rate == scale.unknown_l_ha:
            extras = np.r_[extras, widen(polygons(np.array([unknown, unsplit])), narrowest_m)]
        called_for.append(solid(shapely.union(merged, solid(shapely.union_all(extras)))))
    shapes, zone_l_ha = draw_zones(rates_l_ha, called_for, block, clear, position_error_m, min_zone_m)

    zones = GeoDataFrame({"rate_l_ha": zone_l_ha}, geometry=shapes, crs=epsg)
    trunks = shapely.points(orchard.xy_m)
    zone, tree = shapely.STRtree(trunks).query(shapes, predicate="intersects")
    tree_l_ha = np.zeros(len(orchard))
    tree_l_ha[tree] = zone_l_ha[zone]
    warnings = [
        *rate_warnings(recipe, settings, scale),
        *warnings,
        *tree_warnings(orchard, counts, scale, wanted_l_ha, tree_l_ha, block, clear, position_error_m),
    ]
    return Prescription(zones, tree_l_ha, _totals(zones, sprayable.area, scale, settings), tuple(warnings))


def _beyond_cells(cells: np.ndarray, crowns: np.ndarray, merged: BaseGeometry, narrowest_m: float) -> np.ndarray:
    """What trees need besides their `merged` cells: room for the valves, and the ground under overhanging crowns."""
    widened = widen(cells, narrowest_m)
    shapely.prepare(merged)
    overhanging = crowns[~shapely.covers(merged, crowns)]
    return np.r_[widened[shapely.area(widened) > shapely.area(cells)], _octagons(overhanging)]


def _octagons(crowns: np.ndarray) -> np.ndarray:
    """An outline with eight sides round each crown, whose own may have hundreds."""
    if not len(crowns):
        return crowns
    angles = np.arange(8) * np.pi / 4
    normals = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    xy_m, crown = shapely.get_coordinates(crowns, return_index=True)
    reach_m = np.maximum.reduceat(xy_m @ normals.T, np.searchsorted(crown, np.arange(len(crowns))))
    sides = np.stack([normals, np.roll(normals, -1, axis=0)], axis=1)
    corners = np.linalg.solve(sides, np.stack([reach_m, np.roll(reach_m, -1, axis=1)], axis=2)[..., None])[..., 0]
    return shapely.convex_hull(shapely.multipoints(corners))


def _totals(zones: GeoDataFrame, sprayable_m2: float, scale: RateScale, settings: SpraySettings) -> Totals:
    area_ha = zones.area.groupby(zones.rate_l_ha).sum() / M2_PER_HA
    by_rate = tuple(RateTotal(float(rate), float(area), float(rate * area)) for rate, area in area_ha.items())
    mix_l = sum(total.litres for total in by_rate)
    uniform_l = scale.usual_l_ha * sprayable_m2 / M2_PER_HA
    return Totals(
        by_rate=by_rate,
        area_ha=float(area_ha.sum()),
        sprayable_ha=sprayable_m2 / M2_PER_HA,
        mix_l=mix_l,
        uniform_l=uniform_l,
        # Adding zero turns -0.0 into 0.0.
        saving_percent=round(100 * (1 - mix_l / uniform_l), 1) + 0.0,
        tank_loads=mix_l / settings.tank_l if settings.tank_l else None,
        product_l=mix_l * settings.concentration_percent / 100 if settings.concentration_percent else None,
        usual_rate_l_ha=scale.usual_l_ha,
        rate_is_example=settings.rate_l_ha is None,
    )
