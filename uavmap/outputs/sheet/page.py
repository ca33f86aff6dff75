"""Puts the spray sheet together: one HTML file that needs nothing else, and prints on A4 or Letter."""

import math
from itertools import accumulate
from pathlib import Path

import numpy as np

from uavmap import __version__
from uavmap.outputs.map.colours import rate_colours
from uavmap.outputs.sheet.comparisons import RTK_ERROR_M, one_rate_litres, with_rtk
from uavmap.outputs.sheet.drawing import draw_map
from uavmap.outputs.sheet.row_list import row_list
from uavmap.outputs.survey import Survey
from uavmap.outputs.templates import template
from uavmap.prescription.cautions import POOR_POSITION_M
from uavmap.prescription.plan import Prescription
from uavmap.prescription.rates import M2_PER_HA
from uavmap.sprayers.export import Exported
from uavmap.sprayers.isoxml import position_lost_l_ha
from uavmap.sprayers.profiles import SHAPES

# What the first page has room for, in lines of its full width. The rest follows on the next.
SPARE_LINES = 21
LETTERS_A_LINE = 120
RUNS_A_LINE = 4


def write_sheet(survey: Survey, plan: Prescription, path: Path, exported: Exported | None = None) -> None:
    """With an export, the figures are those of the map on the stick, and the settings those of its display."""
    flight_warnings = [warning for warning in survey.warnings if warning not in plan.warnings]
    plan, totals = (exported.fitted.plan, exported.totals) if exported else (plan, plan.totals)
    warnings = [*(exported.notes if exported else ()), *plan.warnings, *flight_warnings]
    runs = row_list(plan)

    lines = list(accumulate((math.ceil(len(text) / LETTERS_A_LINE) for text in warnings), initial=0))
    spare_lines = SPARE_LINES - 1.2 * max(len(totals.by_rate) - 5, 0)
    shown = sum(used <= spare_lines for used in lines[1:])
    rates_l_ha = sorted({*plan.zones.rate_l_ha, *(total.rate_l_ha for total in totals.by_rate)})
    ground_m2, orchard = plan.basis.spacing.ground_m2, plan.basis.orchard
    lengths_m = np.empty(0) if orchard.length_m is None else orchard.length_m[orchard.is_length]

    page = template(__package__, "sheet.html").render(
        survey=survey,
        settings=plan.basis.settings,
        protects=plan.basis.scale.protects,
        totals=totals,
        colours=dict(zip(rates_l_ha, rate_colours(rates_l_ha, totals.usual_rate_l_ha), strict=True)),
        # One figure a tree holds only where all trees have the same ground.
        tree_ha=ground_m2[0] / M2_PER_HA if len(np.unique(ground_m2)) == 1 else None,
        unit="length" if 2 * len(lengths_m) > len(orchard) else "tree",
        length_m=np.median(lengths_m) if len(lengths_m) else None,
        drawing=draw_map(plan),
        rtk=with_rtk(plan, exported.profile if exported else None),
        is_well_placed=survey.position_error_m <= POOR_POSITION_M,
        rtk_error_m=RTK_ERROR_M,
        one_rate_l=one_rate_litres(plan),
        exported=exported,
        shapefile_settings=SHAPES,
        position_lost_l_ha=position_lost_l_ha(plan),
        warnings=warnings[:shown],
        more_warnings=warnings[shown:],
        runs=runs.drop(columns=["rate_l_ha", "from_id", "to_id"]).to_numpy().tolist(),
        runs_l=float((runs.litres_per_tree * (runs.to_tree - runs.from_tree + 1)).sum()),
        runs_fit=lines[-1] + 5 + len(runs) / RUNS_A_LINE <= spare_lines,
        version=__version__,
    )
    path.write_text(page, encoding="utf-8", errors="replace")
