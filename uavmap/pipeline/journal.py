"""Replacing a run's files as one step. Once they are all on the disk, whoever next holds the folder completes it."""

import os
import shutil
import zlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ValidationError

from uavmap.disk import flush, flush_names, whole
from uavmap.errors import InputError
from uavmap.pipeline.marker import FORMAT, Marker, Seals, read_marker, write_marker
from uavmap.sprayers.stick import OUTDATED

FINISHED = ".finished"
JOURNAL = ".journal"
EDITS = "your edits"
EDITABLE = (".csv", ".gpkg", ".shp", ".shx", ".dbf", ".prj")
UNFLUSHED = ".jpg"
"""A farm has too many photos to wait for one by one. Their sizes are checked when they are next used."""
DERIVED = (".qix", ".sbn", ".sbx", ".gpkg-shm")
"""A GIS makes these by itself."""


class Journal(BaseModel):
    new: Seals
    stale: list[str]


def commit(out: Path, scratch: Path, new: Sequence[str], stale: Sequence[str]) -> None:
    """The files `new` of `scratch` will move to `out` in their order, after the files `stale` have gone."""
    for name in new:
        if not name.endswith(UNFLUSHED):
            flush(scratch / name)
    for folder in _folders(new):
        flush_names(scratch / folder)
    journal = Journal(new={name: seal_of(scratch / name, name) for name in new}, stale=list(stale))
    with whole(scratch / JOURNAL) as path:
        path.write_text(journal.model_dump_json(), encoding="utf-8")
    scratch.replace(out / FINISHED)
    flush_names(out)


def complete(out: Path) -> bool:
    """Whether there was a commit. It may be repeated until `close`."""
    finished = out / FINISHED
    if not (finished / JOURNAL).exists():
        return False
    journal, marker = _read(out), read_marker(out)
    waiting = [name for name in journal.new if (finished / name).exists()]
    stale = [name for name in journal.stale if name not in journal.new or (finished / name).exists()]
    going = {name.removesuffix(OUTDATED): out / name for name in (*waiting, *stale) if (out / name).exists()}
    _keep_edits(out, going, marker.files or {})
    for name in stale:
        (out / name).unlink(missing_ok=True)
    for folder in _folders(waiting):
        (out / folder).mkdir(exist_ok=True)
    for name in waiting:
        (finished / name).replace(out / name)
    for folder in _folders(waiting):
        flush_names(out / folder)
    gone = set(journal.stale)
    kept = {name: seal for name, seal in (marker.files or {}).items() if name not in gone}
    write_marker(out, Marker(format=FORMAT, shots=marker.shots, files=kept | journal.new))
    return True


def close(out: Path) -> None:
    if (out / FINISHED).exists():
        shutil.rmtree(out / FINISHED)


def seal_of(path: Path, name: str) -> tuple[int, int | None]:
    if not name.endswith(EDITABLE):
        return path.stat().st_size, None
    checksum = 0
    with path.open("rb") as file:
        while part := file.read(2**20):
            checksum = zlib.crc32(part, checksum)
        return file.tell(), checksum


def _read(out: Path) -> Journal:
    """The folder may be a stranger's, whose journal could name any file."""
    try:
        journal = Journal.model_validate_json((out / FINISHED / JOURNAL).read_bytes())
    except ValidationError as error:
        raise InputError(f"{out / FINISHED} is damaged. Run the flight again, into a new folder.") from error
    for folder in _folders([*journal.new, *journal.stale]):
        for path in (out / folder, out / FINISHED / folder):
            if not path.resolve().is_relative_to(out.resolve()):
                raise InputError(f"{path} leads out of {out}. Run the flight again, into a new folder.")
    return journal


def _folders(names: Sequence[str]) -> set[str]:
    return {os.path.dirname(name) for name in names}  # noqa: PTH120, since a farm has 30,000


def _keep_edits(out: Path, going: dict[str, Path], ours: Seals) -> None:
    """Those that the user changed or made move to a new folder, each with the other parts of its shapefile."""

    def is_the_users(name: str, path: Path) -> bool:
        if name not in ours:
            return not name.endswith(DERIVED) and path.stat().st_size > 0
        return name.endswith(EDITABLE) and seal_of(path, name) != ours[name]

    edited = {name.rpartition(".")[0] for name, path in going.items() if is_the_users(name, path)}
    if not edited:
        return
    kept = next(folder for number in count(1) if not (folder := out / EDITS / str(number)).exists())
    kept.mkdir(parents=True)
    for name, path in going.items():
        if name.rpartition(".")[0] in edited:
            path.replace(kept / Path(name).name)
