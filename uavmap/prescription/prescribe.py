"""From counts per tree to a prescription. docs/prescription.md gives the rules."""

from dataclasses import replace

import numpy as np
import shapely
from geopandas import GeoDataFrame
from shapely.geometry.base import BaseGeometry

from uavmap.counting.counts import Counts
from uavmap.errors import InputError
from uavmap.prescription.basis import Basis
from uavmap.prescription.cautions import ground_warnings, how_to_check, rate_warnings, tree_warnings
from uavmap.prescription.demand import Demand
from uavmap.prescription.ground import planting, unknown_ground
from uavmap.prescription.holes import without_holes
from uavmap.prescription.limits import UNLIMITED, ZoneLimits
from uavmap.prescription.plan import Prescription, Totals, Withheld, rates_at
from uavmap.prescription.rates import RateScale
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.shapes import MARGIN_M, grow, grow_parts, joined, polygons, solid, widen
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
    limits: ZoneLimits = UNLIMITED,
) -> Prescription | Withheld:
    """All shapes are in world coordinates. `no_spray` may hold points and lines."""
    if reason := _reason_for_none(orchard, counts, recipe, settings, boundary):
        return Withheld(reason)
    if not 0 <= position_error_m < np.inf:
        raise InputError(f"--position-error {position_error_m:g} is impossible. Give a distance in metres.")

    scale = RateScale.of(recipe, settings)
    wanted_l_ha = scale.tree_l_ha(orchard, counts, settings.trust_detector)
    min_crown_m = recipe.planting.min_crown_m
    planted = joined(orchard.cells)
    block = planting(planted, orchard.row_m) if boundary is None else boundary
    unknown = unknown_ground(block, planted, bare_ground, min_crown_m)
    unsplit = solid(shapely.intersection(orchard.unsplit, block))
    warnings = (
        *rate_warnings(recipe, settings, scale),
        *ground_warnings(orchard, block, shapely.union(unknown, unsplit), scale, boundary is not None),
    )
    if not scale.protects:
        # Thinning stays on the trees that call for it, so it shrinks back from all other ground too.
        surroundings = grow(shapely.envelope(block), position_error_m + 2 * min_crown_m)
        unknown = unknown_ground(surroundings, planted, shapely.Polygon(), min_crown_m)
        unsplit = orchard.unsplit
    in_doubt = polygons(np.array([unknown, unsplit]))

    demands = [Demand.of(orchard, scale.is_as_safe(wanted_l_ha, rate)) for rate in scale.by_safety_l_ha[1:]]
    ground = (demands, in_doubt, block, boundary is not None, no_spray or shapely.Polygon())
    return draw(
        Basis(orchard, counts, recipe, settings, scale, epsg, wanted_l_ha, *ground, position_error_m, limits, warnings)
    )


def draw(basis: Basis) -> Prescription | Withheld:
    # The outer trees may stand beyond their mapped cells. A boundary is in true coordinates, and holds as it is.
    block = grow_parts(basis.block, basis.reach_m) if basis.scale.protects and not basis.bounded else basis.block
    sprayable_m2 = shapely.difference(block, basis.clear).area
    if sprayable_m2 < basis.min_zone_m**2:
        return Withheld("Nothing is left to spray inside the boundary and outside the no-spray areas. Check them.")
    shapes, zone_l_ha = draw_zones(
        basis.scale.by_safety_l_ha,
        _called_for(basis),
        block,
        basis.clear,
        basis.reach_m,
        basis.min_zone_m,
        basis.limits.most_zones,
    )
    if not basis.limits.holes:
        shapes, zone_l_ha = without_holes(shapes, zone_l_ha)
    zones = GeoDataFrame({"rate_l_ha": zone_l_ha}, geometry=shapes, crs=basis.epsg)
    tree_l_ha = rates_at(zones, basis.orchard.xy_m)
    totals = Totals.of(zone_l_ha, shapely.area(shapes), sprayable_m2, basis)
    return Prescription(zones, tree_l_ha, totals, (*basis.warnings, *tree_warnings(basis, block, tree_l_ha)), basis)


def within_limits(plan: Prescription, limits: ZoneLimits) -> Prescription:
    fitted = plan if plan.basis.limits == limits else draw(replace(plan.basis, limits=limits))
    if isinstance(fitted, Withheld):
        raise InputError(f"No prescription for this sprayer. {fitted.reason}")
    return fitted


def _reason_for_none(
    orchard: Orchard, counts: Counts, recipe: Recipe, settings: SpraySettings, boundary: BaseGeometry | None
) -> str | None:
    if recipe.purpose == "survey":
        survey = f"The recipe {recipe.name} is a survey: it counts {recipe.target.noun} and sprays nothing."
        close_ups = recipe.target.close_ups
        return f"{survey} {close_ups}" if close_ups and not (counts.status == "counted").any() else survey
    if recipe.purpose == "thinning" and not settings.trust_detector:
        return (
            f"The detector has not been checked on this flight, and thinning cannot be undone. {how_to_check(recipe)}"
        )
    if boundary is None and orchard.missing.all():
        return "No trees were found, so there is no block to spray. If there is one, give its --boundary."
    return None


def _called_for(basis: Basis) -> list[BaseGeometry]:
    """The ground of each demand, widened where it would leave the valves no room even once it has spread."""
    narrowest_m = max(basis.min_zone_m - 2 * basis.reach_m, MARGIN_M)
    cells, unknown = (widen(shapes, narrowest_m) for shapes in (basis.orchard.cells, basis.unknown))
    was_narrow = shapely.area(cells) > shapely.area(basis.orchard.cells)
    # Crowns need only the position error round them, and get more than that where the lane is wider.
    slack_m = basis.reach_m - basis.position_error_m
    return [demand.ground(np.r_[cells[demand.trees & was_narrow], unknown], slack_m) for demand in basis.demands]
