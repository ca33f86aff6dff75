"""What the grower should know about a prescription before spraying it, in plain words."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.counting.checked import FEWEST_TREES
from uavmap.prescription.basis import Basis
from uavmap.prescription.rates import RateScale
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.shapes import polygons, solid
from uavmap.recipes.recipe import Recipe
from uavmap.trees.orchard import Orchard

NOTABLE_M2 = 5.0
POOR_POSITION_M = 0.5


def how_to_check(recipe: Recipe) -> str:
    return (
        f"It counts as checked once it is within {recipe.detector.most_error_percent:g}% on {FEWEST_TREES} or more "
        "trees: give your hand counts with --counts, or label trees with `uavmap teach`. If you have compared the "
        "counts yourself, pass --trust-detector."
    )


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
            f"{scale.class_l_ha[0]:g} L/ha, even where no {recipe.target.noun} were found. {how_to_check(recipe)}"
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


def tree_warnings(basis: Basis, block: BaseGeometry, given_l_ha: np.ndarray) -> list[str]:
    orchard, counts, scale, wanted_l_ha = basis.orchard, basis.counts, basis.scale, basis.wanted_l_ha
    living = ~orchard.missing
    outside = living & ~shapely.intersects_xy(block, orchard.xy_m)
    cleared = living & ~outside & shapely.intersects_xy(basis.clear, orchard.xy_m)
    sprayable = living & ~outside & ~cleared
    moved = (
        f"{'More' if scale.protects else 'Less'} spray than the count calls for goes on {{}}, to allow for the map's "
        f"position error of {basis.position_error_m:.2g} m and the zones that the sprayer can follow."
    )
    if basis.position_error_m > POOR_POSITION_M:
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
