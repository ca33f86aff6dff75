"""The list, kept on the stick, of what uavmap put there. A file is ours only while it has the listed contents."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal

import shapely
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, field_validator

from uavmap.errors import InputError

LEDGER = "uavmap-exports.json"
# Stays inside the stick, whoever wrote the list.
RelativePath = Annotated[str, StringConstraints(pattern=r"^([A-Za-z]+/)*[A-Za-z0-9_-]+\.[A-Za-z]+$")]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    recipe: str
    ground: str
    """The block's outline in degrees, as WKT."""
    rates: str
    """A digest of all that the zones were drawn from, which is the same whatever the display."""
    place: str
    """The format and its folder. Several displays may share one."""
    stem: str
    """What the display lists it as."""
    path: RelativePath
    """The file that the display opens."""
    files: dict[RelativePath, str]
    """The SHA-256 of each, but for a task file, which all tasks share."""

    @field_validator("ground")
    @classmethod
    def _is_a_shape(cls, ground: str) -> str:
        if not shapely.is_valid(shapely.from_wkt(ground, on_invalid="ignore")):
            raise ValueError("not an outline")
        return ground

    def sprays_the_same_block(self, other: "Entry") -> bool:
        """Names do not tell: every memory card has a 100MEDIA, and one flight may hold two blocks."""
        mine, theirs = shapely.from_wkt([self.ground, other.ground])
        return self.recipe == other.recipe and (mine & theirs).area > max(mine.area, theirs.area) / 2

    def files_on(self, stick: Path) -> list[Path]:
        """Those that are still there. The file that the display opens comes first."""
        names = sorted(self.files, key=lambda name: name != self.path)
        return [stick / name for name in names if (stick / name).is_file()]


class Ledger(BaseModel):
    format: Literal[1] = 1
    exports: list[Entry] = []


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def read_ledger(stick: Path) -> list[Entry]:
    """Without the exports that have since been taken off the stick."""
    if not (stick / LEDGER).exists():
        return []
    try:
        entries = Ledger.model_validate_json((stick / LEDGER).read_bytes()).exports
    except ValidationError as error:
        if any(fault["loc"] == ("format",) for fault in error.errors()):
            raise InputError(
                f"{stick / LEDGER} is from a later uavmap. Upgrade uavmap, or use another stick."
            ) from error
        raise InputError(
            f"{stick / LEDGER} is damaged, so older prescriptions cannot be told from other files. Delete it, with "
            "any prescriptions that you no longer want, and export again."
        ) from error
    return [entry for entry in entries if entry.files_on(stick)]


def ledger_bytes(entries: list[Entry]) -> bytes:
    return Ledger(exports=entries).model_dump_json(indent=2).encode()
