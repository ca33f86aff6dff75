"""What the grower should know about a prescription before spraying it, in plain words."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.counting.counts import Counts
from uavmap.prescription.rates import RateScale
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.shapes import polygons, solid
from uavmap.recipes.recipe import Recipe
from uavmap.trees.orchard import Orchard

NOTABLE_M2 = 5.0
POOR_POSITION_M = 0.5


def rate_warnings(recipe: Recipe, settings: SpraySettings, scale: RateScale) -> list[str]:
    warnings = []
    if settings.rate_l_ha is None:
        warnings.append(
            f"The rates rest on the recipe's example volume of {scale.asked_l_ha[-1]:g} L/ha, which is not a "
            "recommendation. Give your usual volume with --rate before you spray."
        )
    if not settings.trust_detector:
        warnings.append(
            f"The detector has not been checked on this flight, so every living tree gets at least "
            f"{scale.class_l_ha[0]:g} L/ha, even where no {recipe.target.noun} were found. If the counts agree with "
            "your own, pass --trust-detector."
        )
    changes = [
        f"{asked:g} became {given:g}"
        for asked, given in zip(scale.asked_l_ha, scale.class_l_ha, strict=True)
        if asked != given
    ]
    if changes:
        warnings.append(f"To stay within the minimum and maximum rates, {' and '.join(changes)} L/ha.")
    return warnings


def ground_warnings(
    orchard: Orchard, block: BaseGeometry, unknown: BaseGeometry, scale: RateScale, has_boundary: bool
) -> list[str]:
    warnings = []
    if unknown.area >= NOTABLE_M2:
        warnings.append(
            f"{unknown.area:,.0f} m² of the block was not mapped, or is canopy that could not be split into trees. "
            f"It gets {_when_unknown(scale)}."
            + (" If it holds a building or water, mark that with --no-spray." if scale.protects else "")
        )
    if not has_boundary:
        canopy = polygons(orchard.unsplit)
        shapely.prepare(block)
        beside_m2 = shapely.difference(solid(canopy[shapely.dwithin(block, canopy, 1.0)]), block).area
        warnings.append(
            "No --boundary was given, so the prescription covers only the trees that were found."
            + (
                f" {beside_m2:,.0f} m² of canopy beside them is left out; if it is crop, give a boundary round it."
                if beside_m2 >= NOTABLE_M2
                else ""
            )
        )
    return warnings


def tree_warnings(
    orchard: Orchard,
    counts: Counts,
    scale: RateScale,
    wanted_l_ha: np.ndarray,
    given_l_ha: np.ndarray,
    block: BaseGeometry,
    clear: BaseGeometry,
    position_error_m: float,
) -> list[str]:
    living = ~orchard.missing
    outside = living & ~shapely.intersects_xy(block, orchard.xy_m)
    cleared = living & ~outside & shapely.intersects_xy(clear, orchard.xy_m)
    sprayable = living & ~outside & ~cleared
    moved = (
        f"{'More' if scale.protects else 'Less'} spray than the count calls for goes on {{}}, to allow for the map's "
        f"position error of {position_error_m:.2g} m and the shortest zone that the sprayer can follow."
    )
    if position_error_m > POOR_POSITION_M:
        moved += " A flight with RTK positions would give a finer map."
    warnings = [
        text.format(f"{trees.sum():,} tree{'s' if trees.sum() > 1 else ''}")
        for trees, text in (
            (sprayable & (counts.status == "unseen"), f"Unseen trees get {_when_unknown(scale)}: {{}} in all."),
            (outside, "The boundary leaves {} outside the block, with no spray."),
            (cleared, "The no-spray areas, with their buffer and the position error, leave {} with no spray."),
            (sprayable & (given_l_ha != wanted_l_ha), moved),
        )
        if trees.any()
    ]
    if living.any() and not given_l_ha[living].any():
        warnings.append("This prescription sprays none of the trees that were found.")
    return warnings


def _when_unknown(scale: RateScale) -> str:
    return f"the usual rate of {scale.usual_l_ha:g} L/ha" if scale.protects else "no spray"
