"""The user's labels, in OUT/teach/labels.json. They name frames and pixels, as a later run may change all else."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import numpy as np
import shapely
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from uavmap.detection.boxes import Boxes
from uavmap.disk import whole
from uavmap.errors import InputError

FORMAT = 1
FOLDER = "teach"
LABELS = "labels.json"

ClassName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=r"^\P{Cc}*$")]
Status = Literal["open", "done", "skipped"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Versioned(Record):
    """A file of its own."""

    format: int = FORMAT


Stored = TypeVar("Stored", bound=Versioned)


class Mark(Record):
    xyxy_px: tuple[float, float, float, float]
    class_name: ClassName

    @model_validator(mode="after")
    def _has_an_area(self) -> Self:
        left, top, right, bottom = self.xyxy_px
        if not (0 <= left < right and 0 <= top < bottom):
            raise ValueError("a mark needs an area inside the frame")
        return self


class Spot(Record):
    """A pixel of a frame, on a tree."""

    frame: str
    time_s: float | None
    """Tells the frame from others of its name, and finds it again under another folder."""
    xy_px: tuple[float, float]


class Crop(Record):
    """One tree in one frame."""

    spot: Spot
    frame_size_px: tuple[int, int]
    outline_px: Annotated[tuple[tuple[float, float], ...], Field(min_length=3)]
    """Once the crop is done, everything whose centre is inside this has a mark."""
    status: Status = "open"
    marks: dict[str, Mark] = {}
    suggested_by: str | None = ""
    """The fingerprint of the detector whose boxes the marks still are. None once the user has changed one."""
    revision: int = 0

    @property
    def outline(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline_px)

    def boxes(self, class_names: Sequence[str] = ()) -> Boxes:
        """The marks, with their places in `class_names` as classes, or else -1."""
        places = {name: index for index, name in enumerate(class_names)}
        class_id = np.array([places.get(mark.class_name, -1) for mark in self.marks.values()], int)
        xyxy_px = np.reshape([mark.xyxy_px for mark in self.marks.values()], (-1, 4))
        return Boxes(xyxy_px, np.ones(len(class_id)), class_id)

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields | {"revision": self.revision + 1})


class Labels(Versioned):
    crops: dict[str, Crop] = {}
    """In the order in which they were offered."""

    @property
    def done(self) -> int:
        return sum(crop.status == "done" for crop in self.crops.values())


def read_labels(out: Path) -> Labels:
    path = out / FOLDER / LABELS
    remedy = "Put back a copy of it, or move it away to label afresh."
    return read_record(Labels, path, remedy) if path.exists() else Labels()


def read_record(kind: type[Stored], path: Path, remedy: str) -> Stored:
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] <= FORMAT:
            return kind.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged. {remedy}") from error
    raise InputError(f"{path} was written by a later uavmap. Upgrade uavmap to use it.")


def write_record(record: Versioned, path: Path) -> None:
    """On the disk when this returns, and whole at any moment before."""
    with whole(path) as unfinished:
        unfinished.write_bytes(record.model_dump_json().encode())
