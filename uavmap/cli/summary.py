"""The lines that end a run."""

from collections.abc import Iterator

import numpy as np

from uavmap.cli.terminal import labelled
from uavmap.frames.flight import describe
from uavmap.outputs.survey import Survey
from uavmap.pipeline.folder import CALIBRATION, COUNT_SHEET, PRESCRIPTION, SHEET
from uavmap.pipeline.journal import EDITS
from uavmap.pipeline.results import Results
from uavmap.prescription.plan import Withheld

Lines = Iterator[tuple[str, str]]


def summarise(results: Results) -> str:
    notes = (*results.survey.warnings, *(results.exported.notes if results.exported else ()))
    out = f'"{results.out}"' if " " in str(results.out) else results.out
    paragraphs = (
        [("Note", note.replace("`uavmap teach OUT`", f"`uavmap teach {out}`")) for note in notes],
        [*_survey(results.survey), *_checks(results), *_spray(results)],
        list(_files(results)),
    )
    return "\n\n".join(
        "\n".join(labelled(f"{label:<8}", text) for label, text in lines) for lines in paragraphs if lines
    )


def _files(results: Results) -> Lines:
    yield "Table", str(results.out / "trees.csv")
    if not isinstance(results.plan, Withheld):
        yield "Zones", str(results.out / PRESCRIPTION / "prescription.shp")
        if results.exported:
            yield "Stick", f"{results.exported.path}, read back and compared"
        yield "Sheet", str(results.out / SHEET)
    yield "Map", str(results.out / "map.html")
    if (results.out / EDITS).is_dir():
        yield "Edits", f"files that you changed here were not overwritten, but moved to {results.out / EDITS}"


def _survey(survey: Survey) -> Lines:
    counts = survey.counts
    counted, unseen, missing = counts.trees_by_status.values()
    if survey.cameras:
        yield "Frames", f"{len(survey.cameras)} of {survey.frames_found} placed.{describe(survey.skipped)}"
    error_m = round(survey.position_error_m, 2 if survey.position_error_m < 1 else 1)
    yield "Trees", f"{counted} counted, {unseen} unseen, {missing} missing; placed within {error_m:g} m"
    fallen = "" if counts.fallen is None else f", and {np.nansum(counts.fallen):,.0f} fallen"
    yield "Count", f"{np.nansum(counts.count):,.0f} {survey.counted_noun}{fallen}" if counted else "unknown"


def _checks(results: Results) -> Lines:
    survey, calibration = results.survey, results.survey.counts.calibration
    if calibration and calibration.applied:
        fit = "" if calibration.r2 is None else f", R² {calibration.r2:.2f}"
        yield "Hand", f"true counts are {calibration.factor:.2f} times the visible{fit}: {results.out / CALIBRATION}"
    if check := survey.check:
        verdict = "the detector is checked" if survey.checked else "the detector is not checked"
        yield "Check", f"{check.error_percent:.0f}% error against {check.against} on {check.trees} trees: {verdict}"
    if trees := survey.trees_to_count:
        then = f"Fill in {results.out / COUNT_SHEET}, and add --counts with that file to your run command."
        yield "Hand", f"For true counts, count {', '.join(trees)} by hand. {then}"


def _spray(results: Results) -> Lines:
    if isinstance(results.plan, Withheld):
        yield "Spray", f"no prescription. {results.plan.reason}"
        return
    totals = results.exported.totals if results.exported else results.plan.totals
    usual = f"{totals.usual_rate_l_ha:g} L/ha{' (an example: give --rate)' if totals.rate_is_example else ''}"
    saving = f"{abs(totals.saving_percent):.0f}% {'less' if totals.saving_percent > -0.5 else 'more'}"
    amounts = [f"{totals.mix_l:,.0f} L on {totals.area_ha:.2f} ha, {saving} than at {usual}"]
    if totals.tank_loads is not None:
        amounts.append(f"{totals.tank_loads:.2f} tanks")
    if totals.product_l is not None:
        amounts.append(f"{totals.product_l:.3g} L of product")
    yield "Spray", "; ".join(amounts)
