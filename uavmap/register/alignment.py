"""Whether and how far a register or anchors move the map, and how well it is placed afterwards."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from uavmap.cameras.position_error import RADIUS_95
from uavmap.cameras.priors import GNSS_BIAS_M
from uavmap.errors import InputError
from uavmap.register.adoption import adopt
from uavmap.register.hedges import Hedges
from uavmap.register.listing import Listing
from uavmap.register.matching import match_listing
from uavmap.register.motion import CENTRE_SIGMA_M, Motion, leverage
from uavmap.register.pieces import spacing_m
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import as_step

UNSURVEYED_M = round(RADIUS_95 * GNSS_BIAS_M, 1)
"""The position error of a list or an orthomosaic that states none."""
SURVEYED_M = 1.0
"""A flight placed better than this is not moved onto a list of unknown accuracy."""
DRIFT_M = 0.7
"""Of plain GNSS, from the middle of a flight to its edge."""
WARP_M = 0.15
FEWEST_ANCHORS = 3


@dataclass(frozen=True, eq=False)
class Alignment:
    orchard: Orchard
    """Not yet moved."""
    motion: Motion | None
    position_error_m: float
    report: dict[str, object]


def align_to_register(register: Listing, orchard: Orchard, surface: Surface, error_m: float) -> Alignment:
    listed_error_m = UNSURVEYED_M if register.position_error_m is None else register.position_error_m
    hedges = Hedges.of(orchard, surface, register)
    fit = match_listing(register, orchard, surface, float(np.hypot(max(error_m, 0.3), listed_error_m)), hedges)
    listed_m = fit.to_flight.xy(register.xy_m)
    if hedges:
        orchard, listed_m = hedges.recut(orchard, surface, register, listed_m)
    orchard = adopt(orchard, surface, register, listed_m)
    motion = fit.to_flight.inverse
    report = {
        "file": register.path.name,
        "matched": len(fit.misses_m),
        "shift_m": round(motion.shift_m, 2),
        "scatter_m": round(float(np.sqrt(np.mean(fit.misses_m**2))), 2),
    }
    if error_m < min(SURVEYED_M, listed_error_m):
        return Alignment(orchard, None, error_m, report | {"moved": False})

    distortion, places = abs(motion.factor - 1), as_step(orchard.xy_m)
    if distortion > 3 * _factor_sigma(places):
        motion = replace(motion, factor=1)
        warning = (
            f"{register.path.name} differs from the flight by {100 * distortion:.1f}% in scale or direction, which is "
            "more than GNSS explains. Its IDs are used, but the map was only shifted onto it."
        )
        orchard = replace(orchard, warnings=(*orchard.warnings, warning))
    if register.position_error_m is None or (hedges and not len(hedges.ends)):
        # Either may be the one that is out, and hedgerows without ends do not fix the map along them.
        error_m = max(error_m, motion.shift_m)
    else:
        error_m = float(np.hypot(listed_error_m, np.median(fit.misses_m) + WARP_M))
    return Alignment(orchard, motion, round(error_m, 2), report | {"moved": True})


def align_to_anchors(anchors: Listing, orchard: Orchard, error_m: float) -> Alignment:
    """The anchors are taken to be measured with a receiver that agrees with the sprayer's."""
    tree = pd.Index(orchard.tree_id).get_indexer(anchors.tree_id)
    for name, index in zip(anchors.tree_id, tree, strict=True):
        if index < 0 or np.isnan(orchard.height_m[index]):
            raise InputError(
                f"{anchors.path} names the tree {name}, which has no crown in this flight. Give IDs from the map of a "
                "run without --anchor, in a column tree_id."
            )
    places = as_step(orchard.xy_m)
    found, measured, factor_sigma = places[tree], as_step(anchors.xy_m), _factor_sigma(places)
    motion = Motion.fit(found, measured, factor_sigma)
    misses_m = _left_out_misses_m(found, measured, factor_sigma)
    if misses_m.max() > np.clip(spacing_m(orchard.xy_m) / 2, 1.5, 3):
        raise InputError(
            f"In {anchors.path}, the tree {anchors.tree_id[misses_m.argmax()]} is {misses_m.max():.1f} m from where "
            "the others put it. Check the IDs and the coordinates; a phone's are not good enough."
        )
    if motion.shift_m > max(15, 4 * error_m):
        raise InputError(
            f"{anchors.path} would move the map by {motion.shift_m:,.0f} m, which is more than GNSS errs by. Check "
            "its IDs, and that its coordinates are on WGS 84."
        )

    warnings = []
    if len(tree) < FEWEST_ANCHORS:
        warnings.append(f"It takes {FEWEST_ANCHORS} anchors to check them, so the position error is not lowered.")
        new_error_m = max(error_m, motion.shift_m)
    else:
        sigma_m = max(CENTRE_SIGMA_M, np.sqrt(np.mean(misses_m**2) / 2))
        share = 1 / len(tree) + np.abs(places - motion.start).max() ** 2 / leverage(found, factor_sigma, sigma_m)
        new_error_m = RADIUS_95 * np.sqrt(sigma_m**2 * share + WARP_M**2)
    if motion.shift_m > 1.5 * error_m + new_error_m:
        warnings.append(
            f"The anchors moved the map by {motion.shift_m:.1f} m, which is unusually far. Check that their IDs are "
            "not all one row or one tree out."
        )
    report = {
        "file": anchors.path.name,
        "shift_m": round(motion.shift_m, 2),
        "left_out_error_m": dict(zip(anchors.tree_id.tolist(), misses_m.round(2).tolist(), strict=True)),
    }
    orchard = replace(orchard, warnings=(*orchard.warnings, *warnings))
    return Alignment(orchard, motion, round(float(new_error_m), 2), report)


def _factor_sigma(places: np.ndarray) -> float:
    return DRIFT_M / max(np.abs(places - places.mean()).max(), 35)


def _left_out_misses_m(found: np.ndarray, measured: np.ndarray, factor_sigma: float) -> np.ndarray:
    if len(found) == 1:
        return np.zeros(1)
    fits = (Motion.fit(np.delete(found, i), np.delete(measured, i), factor_sigma) for i in range(len(found)))
    return np.abs([fit(start) - end for fit, start, end in zip(fits, found, measured, strict=True)])
