"""The lines that end a run."""

import numpy as np

from uavmap.frames.flight import describe
from uavmap.pipeline.folder import PRESCRIPTION
from uavmap.pipeline.results import Results
from uavmap.prescription.plan import Withheld


def summarise(results: Results) -> str:
    survey, plan, counts = results.survey, results.plan, results.survey.counts
    counted, unseen, missing = counts.trees_by_status.values()
    lines = [("Note", warning) for warning in survey.warnings]
    lines += [
        ("Frames", f"{len(survey.cameras)} of {survey.frames_found} placed.{describe(survey.skipped)}"),
        (
            "Trees",
            f"{counted} counted, {unseen} unseen, {missing} missing; placed within {survey.position_error_m:g} m",
        ),
        ("Count", f"{np.nansum(counts.count):,.0f} visible {survey.recipe.target.noun}" if counted else "unknown"),
    ]
    if isinstance(plan, Withheld):
        lines.append(("Spray", f"no prescription. {plan.reason}"))
    else:
        totals = plan.totals
        usual = f"{totals.usual_rate_l_ha:g} L/ha{' (an example: give --rate)' if totals.rate_is_example else ''}"
        amounts = [f"{totals.mix_l:,.0f} L on {totals.area_ha:.2f} ha, {totals.saving_percent:.0f}% less than {usual}"]
        if totals.tank_loads is not None:
            amounts.append(f"{totals.tank_loads:.2f} tanks")
        if totals.product_l is not None:
            amounts.append(f"{totals.product_l:.3g} L of product")
        lines += [("Spray", "; ".join(amounts)), ("Zones", str(results.out / PRESCRIPTION / "prescription.shp"))]
    lines.append(("Map", str(results.out / "map.html")))
    return "\n".join(f"{label:<8}{text}" for label, text in lines)
