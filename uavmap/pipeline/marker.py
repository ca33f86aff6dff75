"""uavmap.json: a run folder's format, the flight that it belongs to, and the files in it that are uavmap's."""

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel

from uavmap.disk import whole
from uavmap.errors import InputError
from uavmap.frames.frame import Flight
from uavmap.frames.walk import RUN_MARKER
from uavmap.surface.imported import Rasters

FORMAT = 2
SAMPLED_BYTES = 2**20

Seals = dict[str, tuple[int, int | None]]
"""By path in the folder, a file's size as it was written, and its checksum if people edit files of its kind."""


class Marker(BaseModel):
    format: int = FORMAT
    shots: list[str]
    files: Seals | None = None
    """None where an earlier uavmap wrote the folder."""


def read_marker(out: Path) -> Marker:
    try:
        stored = json.loads((out / RUN_MARKER).read_bytes())
        if stored["format"] > FORMAT:
            raise InputError(f"{out} was written by a later uavmap. Upgrade uavmap, or give another folder.")
        return Marker.model_validate(stored)
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{out / RUN_MARKER} is damaged. Run the flight again, into a new folder.") from error


def write_marker(out: Path, marker: Marker) -> None:
    with whole(out / RUN_MARKER) as path:
        path.write_text(json.dumps(vars(marker)), encoding="utf-8")


def shots_of(imagery: Flight | Rasters) -> list[str]:
    """Any one in common makes two runs the same flight's. Geotags change a frame's place, but not its name and time."""
    if isinstance(imagery, Rasters):
        # Uncompressed mosaics of one block have the same size, and often the same name.
        size = imagery.orthomosaic.stat().st_size
        with imagery.orthomosaic.open("rb") as file:
            file.seek(size // 2)
            return [f"{size} {hashlib.sha256(file.read(SAMPLED_BYTES)).hexdigest()}"]
    placed = [f"{frame.lon:.7f} {frame.lat:.7f} {frame.time_s}" for frame in imagery.frames if frame.located]
    return placed + [f"{frame.name} {frame.time_s} {frame.path.stat().st_size}" for frame in imagery.frames]
