"""What a run folder keeps, so that new rates need neither the frames nor the side files."""

import zipfile
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from shapely.geometry.base import BaseGeometry

from uavmap.counting.hand_counts import HandCounts
from uavmap.errors import InputError
from uavmap.outputs.survey import Survey
from uavmap.pipeline import folder
from uavmap.pipeline.inputs import SideFiles
from uavmap.pipeline.settings import Settings
from uavmap.pipeline.storage import load
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.prescription.prescribe import prescribe
from uavmap.prescription.settings import SpraySettings
from uavmap.register.listing import Listing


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
    try:
        return State(**load(out / folder.STATE))
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{out / folder.STATE} is damaged. Run the flight again.") from error
