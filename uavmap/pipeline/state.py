"""What a run folder keeps, so that new rates need neither the frames nor the side files."""

import zipfile
from contextlib import AbstractContextManager
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from uavmap.counting.hand_counts import HandCounts
from uavmap.errors import InputError
from uavmap.outputs.survey import Survey
from uavmap.pipeline import folder
from uavmap.pipeline.inputs import SideFiles
from uavmap.pipeline.settings import Settings
from uavmap.pipeline.storage import load, save
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.prescription.prescribe import prescribe
from uavmap.prescription.settings import SpraySettings
from uavmap.register.listing import Listing

REQUESTED = ("boundary", "no_spray", "spray")


@dataclass(frozen=True, eq=False)
class State:
    survey: Survey
    """Without the prescription's warnings."""
    bare_ground: BaseGeometry
    boundary: BaseGeometry | None
    no_spray: BaseGeometry | None
    spray: SpraySettings
    report: dict[str, Any]
    """The parts of report.json that rates do not change."""
    anchors: Listing | None = None
    hand_counts: HandCounts | None = None

    @property
    def checked(self) -> bool:
        return self.spray.trust_detector or self.survey.checked

    @property
    def side_files(self) -> SideFiles:
        return SideFiles(self.boundary, self.no_spray, self.survey.register, self.anchors, self.hand_counts)

    @property
    def settings(self) -> Settings:
        stored = self.report["settings"]
        known = {option.name: stored[option.name] for option in fields(Settings) if option.name in stored}
        return replace(Settings(**known), spray=self.spray)

    @property
    def flight_path(self) -> Path:
        if "flight" in self.report["settings"]:
            return Path(self.report["settings"]["flight"])
        # Format 1 has it only in its frames.
        frame = self.survey.cameras[0].frame
        return frame.path.parents[frame.name.count("/")]

    def prescribe(self, **options: Any) -> Prescription | Withheld:
        survey = self.survey
        return prescribe(
            survey.orchard,
            survey.counts,
            survey.recipe,
            replace(self.spray, trust_detector=self.checked),
            epsg=survey.epsg,
            position_error_m=survey.position_error_m,
            bare_ground=self.bare_ground,
            boundary=self.boundary,
            no_spray=self.no_spray,
            **options,
        )


def load_state(out: Path) -> State:
    """With what an unfinished `prescribe` or recount was asked to change, so that a kill loses no no-spray area."""
    state, request = State(**_load(out / folder.STATE)), _request(out)
    if not request:
        return state
    report = state.report | {"settings": request["settings"]}
    return replace(state, report=report, **{name: request[name] for name in REQUESTED})


def renewing(out: Path, state: State, recount: bool = False) -> AbstractContextManager[None]:
    """Until the folder's files are replaced by those of `state`."""
    request = {name: getattr(state, name) for name in REQUESTED}
    return folder.renewing(
        out, lambda path: save(path, request | {"settings": state.report["settings"], "recount": recount})
    )


def awaits_recount(out: Path) -> bool:
    return bool(_request(out).get("recount"))


def _request(out: Path) -> dict[str, Any]:
    return _load(out / folder.REQUEST) if (out / folder.NOTE).exists() else {}


def _load(path: Path) -> dict[str, Any]:
    try:
        return load(path)
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, ShapelyError) as error:
        raise InputError(f"{path} is damaged. Run the flight again.") from error
