"""The detectors that were taught or checked on this flight. The last one taught is in use."""

import os
from pathlib import Path
from typing import Literal

import numpy as np
import shapely
from pydantic import BaseModel, ValidationError

from uavmap.counting.checked import DetectorCheck
from uavmap.disk import whole
from uavmap.errors import InputError
from uavmap.recipes.recipe import Target
from uavmap.trees.orchard import Orchard

RECORD = "taught.json"


class Taught(BaseModel):
    file: str | None
    """From the run's folder. None for a detector that was only checked."""
    contents: str
    classes: tuple[str, ...]
    check: DetectorCheck | None
    trained_on: dict[str, tuple[float, float]]
    """Trees' IDs and places. A register may change the one and anchors the other."""

    def saw(self, orchard: Orchard) -> np.ndarray:
        places_m = np.reshape(list(self.trained_on.values()), (-1, 2))
        under = shapely.STRtree(orchard.crowns).query(shapely.points(places_m), "within")[1]
        return np.union1d(orchard.tree_id[under], list(self.trained_on))


class _Record(BaseModel):
    format: Literal[1] = 1
    models: list[Taught] = []


def remember(
    out: Path, model: Path | None, contents: str, target: Target, check: DetectorCheck | None, trained_on: Orchard
) -> None:
    record = _read(out)
    file = Path(os.path.relpath(model.resolve(), out.resolve())).as_posix() if model else None
    trees = dict(zip(trained_on.tree_id.tolist(), map(tuple, trained_on.xy_m.tolist()), strict=True))
    record.models.append(Taught(file=file, contents=contents, classes=target.classes, check=check, trained_on=trees))
    with whole(out / RECORD) as path:
        path.write_text(record.model_dump_json(indent=2), encoding="utf-8")


def taught_model(out: Path, target: Target) -> Path | None:
    return next((out / taught.file for taught in _for(out, target) if taught.file), None)


def record_of(out: Path, contents: str, target: Target) -> Taught | None:
    return next((taught for taught in _for(out, target) if taught.contents == contents), None)


def _for(out: Path, target: Target) -> list[Taught]:
    return [taught for taught in reversed(_read(out).models) if taught.classes == target.classes]


def _read(out: Path) -> _Record:
    path = out / RECORD
    try:
        return _Record.model_validate_json(path.read_bytes()) if path.is_file() else _Record()
    except ValidationError as error:
        if any(fault["loc"] == ("format",) for fault in error.errors()):
            raise InputError(f"{path} was written by a later uavmap. Upgrade uavmap.") from error
        raise InputError(f"{path} is damaged. Move it away, and give --model.") from error
