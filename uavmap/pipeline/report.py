"""report.json."""

from dataclasses import asdict
from importlib.metadata import version
from typing import Any

import numpy as np

from uavmap import __version__
from uavmap.outputs.survey import Survey
from uavmap.pipeline.marker import FORMAT
from uavmap.pipeline.state import State
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.sprayers.export import Exported

LIBRARIES = ("dask", "folium", "geopandas", "numpy", "opencv-python", "openvino", "rasterio", "torch", "ultralytics")


def report_of(state: State, survey: Survey, plan: Prescription | Withheld, exported: Exported | None) -> dict[str, Any]:
    counts = survey.counts
    trees = counts.trees_by_status
    figures = {"count": counts.count, "count_visible": counts.visible, "fallen": counts.fallen}
    totals = {
        name: int(np.nansum(each)) if trees["counted"] else None for name, each in figures.items() if each is not None
    }
    return {
        "format": FORMAT,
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
        "position": state.report.get("position"),
        "detector": {
            "name": survey.detector,
            "checked": state.checked,
            "check": asdict(survey.check) if survey.check else None,
            "recall": counts.recall,
        },
        "calibration": counts.calibration.report() if counts.calibration else None,
        "trees_to_count": survey.trees_to_count,
        "totals": {"trees": trees} | totals,
        "prescription": asdict(plan.totals) if isinstance(plan, Prescription) else None,
        "prescription_withheld": plan.reason if isinstance(plan, Withheld) else None,
        "export": {"path": str(exported.path)} | asdict(exported.totals) if exported else None,
        "warnings": survey.warnings,
        "seconds": state.report["seconds"],
        "settings": state.report["settings"] | asdict(state.spray) | {"recipe": survey.recipe.model_dump(mode="json")},
        "versions": {"uavmap": __version__} | {name: version(name) for name in LIBRARIES},
    }
