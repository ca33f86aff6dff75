"""The options of a run."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from uavmap.errors import InputError
from uavmap.parallel import check_workers
from uavmap.prescription.settings import SpraySettings

LARGEST_POSITION_ERROR_M = 50
NAMED_MODELS = ("bundled", "none")
FILES = ("model", "detections", "boundary", "trees", "geotags", "gcp", "anchor", "counts", "surface")


@dataclass(frozen=True)
class Settings:
    """The options of `uavmap run`, under the same names."""

    pipeline: str | Path = "mango"
    model: Path | Literal["bundled", "none"] | None = None
    """By default the model that was taught in the run's folder, or else the bundled one."""
    detections: Path | None = None
    boundary: Path | None = None
    no_spray: tuple[Path, ...] = ()
    position_error_m: float | None = None
    views: int | Literal["all"] | None = None
    """By default a few for a detector, and all for `detections`, where they cost nothing."""
    device: str = "auto"
    workers: int | None = None
    scheduler: str | None = None
    spray: SpraySettings = field(default_factory=SpraySettings)
    trees: Path | None = None
    geotags: Path | None = None
    gcp: Path | None = None
    anchor: Path | None = None
    counts: Path | None = None
    surface: Path | None = None
    precision: str = "auto"

    def __post_init__(self) -> None:
        if isinstance(self.views, int) and self.views < 2:
            raise InputError(f"--views {self.views} cannot place a flower. Give 2 or more, or all.")
        check_workers(self.workers)
        if not 0 <= (self.position_error_m or 0) <= LARGEST_POSITION_ERROR_M:
            raise InputError(f"--position-error must be from 0 to {LARGEST_POSITION_ERROR_M} metres.")
        if self.model and self.detections:
            raise InputError("--detections takes the detector's place. Give either it or --model.")
        for name in ("detections", "geotags", "gcp", "views"):
            if self.surface and getattr(self, name):
                raise InputError(f"--{name} is for a folder of frames. Leave it out with an orthomosaic.")
        for name in FILES:
            if (value := getattr(self, name)) and value not in NAMED_MODELS:
                object.__setattr__(self, name, Path(value))
        object.__setattr__(self, "no_spray", tuple(map(Path, self.no_spray)))

    def plain(self) -> dict[str, Any]:
        """For the report and for a later recount, which may start in another folder."""

        def text(value: Any) -> Any:
            return str(value.absolute()) if isinstance(value, Path) else value

        options = {option.name: text(getattr(self, option.name)) for option in fields(self) if option.name != "spray"}
        return options | {"no_spray": tuple(map(text, self.no_spray))}
