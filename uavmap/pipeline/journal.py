"""Replacing a run's files as one step. Once they are all on the disk, whoever next holds the folder completes it."""

import json
import shutil
import zlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from uavmap.disk import flush, flush_names, whole
from uavmap.pipeline.marker import FORMAT, Marker, Seals, read_marker, write_marker

FINISHED = ".finished"
JOURNAL = ".journal"
EDITS = "your edits"
EDITABLE = (".csv", ".gpkg", ".shp", ".shx", ".dbf", ".prj")
UNFLUSHED = ".jpg"
"""A farm has too many photos to wait for one by one. Their sizes are checked when they are next used."""
DERIVED = (".qix", ".sbn", ".sbx", ".gpkg-shm")
"""A GIS makes these by itself."""


def commit(out: Path, scratch: Path, new: Sequence[str], stale: Sequence[str]) -> None:
    """The files `new` of `scratch` will move to `out` in their order, after the files `stale` have gone."""
    for name in new:
        if not name.endswith(UNFLUSHED):
            flush(scratch / name)
    for folder in {name.rpartition("/")[0] for name in new}:
        flush_names(scratch / folder)
    with whole(scratch / JOURNAL) as path:
        seals = {name: seal_of(scratch / name, name) for name in new}
        path.write_text(json.dumps({"new": seals, "stale": stale}), encoding="utf-8")
    scratch.replace(out / FINISHED)
    flush_names(out)


def complete(out: Path, suffix: str) -> bool:
    """Whether there was a commit. It may be repeated until `close`. Old files may have had `suffix` added."""
    finished = out / FINISHED
    if not (finished / JOURNAL).exists():
        return False
    journal, marker = json.loads((finished / JOURNAL).read_bytes()), read_marker(out)
    waiting = [name for name in journal["new"] if (finished / name).exists()]
    stale = [name for name in journal["stale"] if name not in journal["new"] or (finished / name).exists()]
    going = {name: out / name for name in (*stale, *waiting) if not name.endswith(suffix)}
    going |= {
        name.removesuffix(suffix): out / name for name in stale if name.endswith(suffix) and (out / name).exists()
    }
    _keep_edits(out, {name: path for name, path in going.items() if path.exists()}, marker.files or {})
    for name in stale:
        (out / name).unlink(missing_ok=True)
    folders = {name.rpartition("/")[0] for name in waiting}
    for folder in folders:
        (out / folder).mkdir(exist_ok=True)
    for name in waiting:
        (finished / name).replace(out / name)
    for folder in folders:
        flush_names(out / folder)
    gone = set(journal["stale"])
    kept = {name: seal for name, seal in (marker.files or {}).items() if name not in gone}
    write_marker(out, Marker(format=FORMAT, shots=marker.shots, files=kept | journal["new"]))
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


def _keep_edits(out: Path, going: dict[str, Path], ours: Seals) -> None:
    """Those that the user changed or made move to a new folder, each with the other parts of its shapefile."""
    edited = {
        name.rpartition(".")[0]
        for name, path in going.items()
        if not name.endswith(DERIVED)
        and (path.stat().st_size if name not in ours else name.endswith(EDITABLE) and seal_of(path, name) != ours[name])
    }
    if not edited:
        return
    kept = next(folder for number in count(1) if not (folder := out / EDITS / str(number)).exists())
    kept.mkdir(parents=True)
    for name, path in going.items():
        if name.rpartition(".")[0] in edited:
            path.replace(kept / name.rpartition("/")[2])
