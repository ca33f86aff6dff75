"""From a finished survey to its files. `run` and `prescribe` both end here."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from uavmap.counting.suggestion import suggest_trees, write_count_sheet
from uavmap.outputs.geopackage import write_geopackage
from uavmap.outputs.map.page import write_map
from uavmap.outputs.photos.drawing import PHOTOS
from uavmap.outputs.rasters import ORTHOMOSAIC
from uavmap.outputs.sheet.page import write_sheet
from uavmap.outputs.sheet.row_list import write_row_list
from uavmap.outputs.survey import Survey
from uavmap.outputs.table import write_table
from uavmap.pipeline import folder
from uavmap.pipeline.cache import Cache
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.report import report_of
from uavmap.pipeline.state import State
from uavmap.pipeline.storage import save
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.prescription.shapefile import write_shapefile
from uavmap.sprayers.export import Exported

GEOPACKAGE = "orchard.gpkg"


@dataclass(frozen=True, eq=False)
class Results:
    out: Path
    survey: Survey
    plan: Prescription | Withheld
    exported: Exported | None = None


def write_results(
    state: State,
    plan: Prescription | Withheld,
    out: Path,
    scratch: Path,
    cache: Cache,
    progress: Progress,
    exported: Exported | None = None,
) -> Results:
    """Every file that depends on the rates, into `scratch`. Rasters and photos that are not there are in `out`."""
    survey = state.survey
    is_new_survey = (scratch / ORTHOMOSAIC).exists()
    with progress.stage("files"):
        if isinstance(plan, Prescription):
            survey = replace(survey, warnings=survey.warnings + plan.warnings)
            write_shapefile(plan, scratch / folder.PRESCRIPTION)
            write_sheet(survey, plan, scratch / folder.SHEET, exported)
            write_row_list(plan, scratch / folder.ROW_LIST)
        write_table(survey, plan, scratch / "trees.csv")
        if survey.trees_to_count and folder.is_blank(out / folder.COUNT_SHEET):
            write_count_sheet(survey.orchard, suggest_trees(survey.counts), scratch / folder.COUNT_SHEET)
        write_geopackage(survey, plan, scratch / GEOPACKAGE, None if is_new_survey else out / GEOPACKAGE)
        photos = (scratch if (scratch / PHOTOS).exists() else out) / PHOTOS
        write_map(survey, plan, scratch if is_new_survey else out, scratch / "map.html", photos, cache.get)
    seconds = progress.seconds | {
        key: value for key, value in state.report.get("seconds", {}).items() if key != "files"
    }
    state = replace(state, report=state.report | {"seconds": seconds})
    save(scratch / folder.STATE, vars(state))
    (scratch / folder.REPORT).write_text(json.dumps(report_of(state, survey, plan, exported), indent=2) + "\n")
    return Results(out, survey, plan, exported)
