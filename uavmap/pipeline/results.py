"""From a finished survey to its prescription and files. `run` ends here, and `prescribe` starts here."""

import json
import zipfile
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap import __version__
from uavmap.errors import InputError
from uavmap.grid import bounds_of
from uavmap.outputs.geopackage import write_geopackage
from uavmap.outputs.map.page import write_map
from uavmap.outputs.survey import Survey
from uavmap.outputs.table import write_table
from uavmap.pipeline import folder
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.storage import load, save
from uavmap.prescription.areas import read_boundary, read_no_spray
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.prescription.prescribe import prescribe
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.shapefile import write_shapefile

LIBRARIES = ("dask", "folium", "geopandas", "numpy", "opencv-python", "openvino", "rasterio", "torch", "ultralytics")
FLIGHT_MARGIN_M = 30


@dataclass(frozen=True, eq=False)
class State:
    """What a run folder keeps, so that new rates need neither the frames nor the side files."""

    survey: Survey
    """Without the prescription's warnings."""
    bare_ground: BaseGeometry
    boundary: BaseGeometry | None
    no_spray: BaseGeometry | None
    spray: SpraySettings
    report: dict[str, Any]
    """The parts of report.json that rates do not change."""

    def prescribe(self) -> Prescription | Withheld:
        survey = self.survey
        return prescribe(
            survey.orchard,
            survey.counts,
            survey.recipe,
            self.spray,
            epsg=survey.epsg,
            position_error_m=survey.position_error_m,
            bare_ground=self.bare_ground,
            boundary=self.boundary,
            no_spray=self.no_spray,
        )


@dataclass(frozen=True, eq=False)
class Results:
    out: Path
    survey: Survey
    plan: Prescription | Withheld


def flown_ground(cameras_xy_m: np.ndarray) -> BaseGeometry:
    return shapely.box(*bounds_of(cameras_xy_m, FLIGHT_MARGIN_M))


def write_results(
    state: State, plan: Prescription | Withheld, rasters: Path, scratch: Path, progress: Progress
) -> Survey:
    """Every file that depends on the rates. `rasters` is the folder that holds the GeoTIFFs."""
    survey = state.survey
    if isinstance(plan, Prescription):
        survey = replace(survey, warnings=survey.warnings + plan.warnings)
    with progress.stage("files"):
        if isinstance(plan, Prescription):
            write_shapefile(plan, scratch / folder.PRESCRIPTION)
        write_table(survey, plan, scratch / "trees.csv")
        write_geopackage(survey, plan, scratch / "orchard.gpkg")
        write_map(survey, plan, rasters, scratch / "map.html")
    seconds = progress.seconds | {
        key: value for key, value in state.report.get("seconds", {}).items() if key != "files"
    }
    state = replace(state, report=state.report | {"seconds": seconds})
    save(scratch / folder.STATE, vars(state))
    (scratch / folder.REPORT).write_text(json.dumps(_report(state, survey, plan), indent=2) + "\n")
    return survey


def prescribe_again(
    out: Path | str,
    *,
    boundary: Path | None = None,
    no_spray: tuple[Path, ...] = (),
    progress: Progress | None = None,
    **spray: Any,
) -> Results:
    """New rates for a finished run. `spray` changes fields of its `SpraySettings`, and no-spray areas only add up."""
    out, progress = Path(out), progress or Progress(quiet=True)
    with folder.reopen(out):
        try:
            state = State(**load(out / folder.STATE))
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise InputError(f"{out / folder.STATE} is damaged. Run the flight again.") from error
        state = replace(state, spray=replace(state.spray, **spray))
        state.spray.check(state.survey.recipe)
        epsg, near = state.survey.epsg, flown_ground(state.survey.cameras_xyz_m)
        settings = state.report["settings"]
        if boundary:
            settings["boundary"] = str(boundary)
            state = replace(state, boundary=read_boundary(boundary, epsg, near))
        settings["no_spray"] = tuple(dict.fromkeys([*settings["no_spray"], *map(str, no_spray)]))
        state = replace(state, no_spray=add_no_spray(state.no_spray, no_spray, epsg, near))
        plan = state.prescribe()
        if isinstance(plan, Withheld):
            raise InputError(f"No prescription for {out}. {plan.reason}")
        with folder.replacing(out) as scratch:
            return Results(out, write_results(state, plan, out, scratch, progress), plan)


def add_no_spray(
    earlier: BaseGeometry | None, paths: tuple[Path, ...], epsg: int, near: BaseGeometry
) -> BaseGeometry | None:
    areas = [area for area in (earlier, *(read_no_spray(path, epsg, near) for path in paths)) if area is not None]
    return shapely.GeometryCollection(list(shapely.get_parts(areas))) if areas else None


def _report(state: State, survey: Survey, plan: Prescription | Withheld) -> dict[str, Any]:
    counts = survey.counts
    trees = counts.trees_by_status
    return {
        "format": folder.FORMAT,
        "flight": survey.name,
        "flown_on": survey.flown_on,
        "epsg": survey.epsg,
        "frames": {
            "found": survey.frames_found,
            "placed": len(survey.cameras),
            "skipped": [asdict(skipped) for skipped in survey.skipped],
            **state.report["frames"],
        },
        "position_error_m": survey.position_error_m,
        "detector": {"name": survey.detector, "checked": state.spray.trust_detector},
        "totals": {"trees": trees, "count": int(np.nansum(counts.count)) if trees["counted"] else None},
        "prescription": asdict(plan.totals) if isinstance(plan, Prescription) else None,
        "prescription_withheld": plan.reason if isinstance(plan, Withheld) else None,
        "warnings": survey.warnings,
        "seconds": state.report["seconds"],
        "settings": state.report["settings"] | asdict(state.spray) | {"recipe": survey.recipe.model_dump(mode="json")},
        "versions": {"uavmap": __version__} | {name: version(name) for name in LIBRARIES},
    }
