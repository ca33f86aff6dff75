"""At what height, spacing and speed to fly. benchmarks/flying.py measures what these figures rest on."""

import numpy as np

from uavmap.checking.pattern import Pattern
from uavmap.checking.sketch import Sketch
from uavmap.recipes.recipe import Target

FORWARD, SIDE = 0.7, 0.55
"""At the top of the canopy."""
RESOLUTION = 0.7
"""Of the recipe's coarsest: room for low trees, dips and the detector."""
NEAREST_M, FURTHEST_M = 3.0, 50.0
"""Above the canopy."""
SMEAR_PX = 1.0
"""Of the recipe's coarsest pixels, during one exposure."""
USUAL_INTERVAL_S, USUAL_EXPOSURE_S = 2.0, 1 / 500
FASTEST_M_S = 8.0


def advise(sketch: Sketch, pattern: Pattern, target: Target, exposure_s: float | None, blurred: bool) -> list[str]:
    """Sentences for the pilot."""
    now_m = float(np.median(sketch.top_m))
    m_per_px = float(np.median(sketch.m_per_px))
    highest_m = now_m * target.coarsest_m_per_px / m_per_px
    if highest_m < NEAREST_M:
        reason = f"This camera would have to be within {highest_m:.1f} m of the canopy, which is too near to fly."
        return [f"{reason} Use a longer lens or more pixels. {target.close_ups or ''}".rstrip()]
    # Near tall crowns, neighbouring frames see different sides and stop matching.
    wanted_m = min(max(now_m, 2 * sketch.canopy_m), max(RESOLUTION * highest_m, NEAREST_M), FURTHEST_M)
    change_m = round(wanted_m - now_m)
    wanted_m = max(now_m + change_m, NEAREST_M) if now_m + change_m < 0.9 * highest_m else wanted_m
    change = f"{abs(wanted_m - now_m):.2g} m {'higher' if wanted_m > now_m else 'lower'} than this flight"
    height = f"Fly {wanted_m:.0f} m above the top of the canopy: {change if change_m else 'as this flight did'}"

    step_m, spacing_m = (1 - FORWARD) * pattern.length * wanted_m, (1 - SIDE) * pattern.width * wanted_m
    spacing = f"Take a photo every {step_m:.1f} m, on lines {spacing_m:.1f} m apart"
    tagged_m = np.median(np.array([camera.frame.above_takeoff_m for camera in sketch.cameras], float))
    if np.isfinite(set_m := tagged_m + wanted_m - now_m):
        height += f", or {set_m:.0f} m above the same take-off point"
        if set_m > wanted_m / 2:
            forward, side = (1 - (1 - overlap) * wanted_m / set_m for overlap in (FORWARD, SIDE))
            spacing += f". At that height a flight app calls this {forward:.0%} forward and {side:.0%} side overlap"
    if np.ptp(np.quantile(sketch.top_m, [0.05, 0.95])) > 0.4 * wanted_m:
        height += ". The land is too uneven for one height, so use terrain following"

    interval_s, exposure_s = min(pattern.interval_s or np.inf, USUAL_INTERVAL_S), exposure_s or USUAL_EXPOSURE_S
    smear_m = SMEAR_PX * target.coarsest_m_per_px
    speed_m_s = min(step_m / interval_s, FASTEST_M_S)
    speed = (
        f"Fly at {np.floor(10 * speed_m_s) / 10:g} m/s or slower for a photo every {interval_s:.2g} s, with a shutter "
        f"of 1/{max(100 * np.ceil(speed_m_s / smear_m / 100), 1 / USUAL_EXPOSURE_S):.0f} s or faster"
    )
    if speed_m_s * exposure_s > smear_m:
        speed += f"; at 1/{1 / exposure_s:.0f} s, no faster than {smear_m / exposure_s:.2g} m/s"
    if blurred:
        speed += ". Clean the lens, and focus on the canopy before the first line"
    return [f"{sentence}." for sentence in (height, spacing, speed)]
