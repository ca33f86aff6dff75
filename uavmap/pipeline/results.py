"""From a finished survey to its files. `run` and `prescribe` both end here."""

import json
import operator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from uavmap.counting.suggestion import write_count_sheet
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
from uavmap.pipeline.workers import open_mapper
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
    """Every file that depends on the rates, into `scratch`.

    Rasters and photos that are not there are in `out`. Rasters there mean that its survey is this one.
    """
    survey, warnings = state.survey, plan.warnings if isinstance(plan, Prescription) else ()
    survey = replace(survey, warnings=survey.warnings + warnings)
    rasters, photos = (scratch if (scratch / name).exists() else out for name in (ORTHOMOSAIC, PHOTOS))
    earlier = out / GEOPACKAGE if rasters == out and folder.is_unedited(out, GEOPACKAGE) else None
    writers = [
        partial(write_geopackage, survey, plan, scratch / GEOPACKAGE, earlier),
        partial(write_table, survey, plan, scratch / "trees.csv"),
    ]
    if isinstance(plan, Prescription):
        writers.append(partial(_write_spraying, survey, plan, scratch, exported))
    if survey.trees_to_count and folder.is_blank(out / folder.COUNT_SHEET):
        writers.append(partial(write_count_sheet, survey.orchard, survey.suggested_trees, scratch / folder.COUNT_SHEET))
    # On this machine, as each writer needs the whole survey.
    with progress.stage("files"), open_mapper(state.report["settings"].get("workers"), None, progress) as mapper:
        written = mapper(operator.call, writers, "files")
        write_map(survey, plan, rasters, scratch / "map.html", photos / PHOTOS, cache.get, mapper)
        list(written)
    seconds = progress.seconds | {
        key: value for key, value in state.report.get("seconds", {}).items() if key != "files"
    }
    state = replace(state, report=state.report | {"seconds": seconds})
    save(scratch / folder.STATE, vars(state))
    report = json.dumps(report_of(state, survey, plan, exported), indent=2)
    (scratch / folder.REPORT).write_text(f"{report}\n", encoding="utf-8")
    return Results(out, survey, plan, exported)


def _write_spraying(survey: Survey, plan: Prescription, scratch: Path, exported: Exported | None) -> None:
    write_shapefile(plan, scratch / folder.PRESCRIPTION)
    write_sheet(survey, plan, scratch / folder.SHEET, exported)
    write_row_list(plan, scratch / folder.ROW_LIST)
