"""The run's folder: whose it is, and how its files are replaced."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from uavmap.errors import InputError
from uavmap.frames.frame import Flight

FORMAT = 1
MARKER = "uavmap.json"
STATE = "run.npz"
REPORT = "report.json"
CACHE = ".cache"
PRESCRIPTION = "prescription"
LOCK = ".lock"
HARMLESS = {LOCK, f".{MARKER}", ".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"}
SHAPEFILE_PARTS = ("shp", "shx", "dbf", "prj", "cpg", "qix", "sbn", "sbx")


@contextmanager
def claim(out: Path, flight: Flight) -> Iterator[None]:
    """Hold a new or empty folder, or one with an earlier run of this flight."""
    if out.resolve().is_relative_to(flight.folder):
        raise InputError(f"{out} is inside the flight's folder, which is never written to. Give another with -o.")
    shots = [f"{frame.lon:.7f} {frame.lat:.7f} {frame.time_s}" for frame in flight.frames]
    if (out / MARKER).exists():
        if set(shots).isdisjoint(_read_marker(out)["shots"]):
            raise InputError(f"{out} holds the results of another flight. Give another folder with -o.")
    elif out.exists() and (out.is_file() or {path.name for path in out.iterdir()} - HARMLESS):
        raise InputError(f"{out} holds files that are not uavmap's. Give a new or empty folder with -o.")
    out.mkdir(parents=True, exist_ok=True)
    with _locked(out):
        unfinished = out / f".{MARKER}"
        unfinished.write_text(json.dumps({"format": FORMAT, "shots": shots}))
        unfinished.replace(out / MARKER)
        yield


@contextmanager
def reopen(out: Path) -> Iterator[None]:
    """Hold a finished run."""
    if not all((out / name).exists() for name in (MARKER, STATE, REPORT)):
        raise InputError(f"{out} holds no finished run. Run `uavmap run FLIGHT -o {out}` first.")
    _read_marker(out)
    with _locked(out):
        yield


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """A scratch folder whose files replace the run's once all are written.

    The old prescription goes first and the new one comes last, so none ever stands beside another run's files.
    """
    scratch = out / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
        for suffix in SHAPEFILE_PARTS:
            (out / PRESCRIPTION / f"prescription.{suffix}").unlink(missing_ok=True)
        for new in sorted(scratch.rglob("*.*"), key=lambda path: (path.parent != scratch, path.suffix == ".shp")):
            target = out / new.relative_to(scratch)
            target.parent.mkdir(exist_ok=True)
            new.replace(target)
        if (out / PRESCRIPTION).is_dir() and not any((out / PRESCRIPTION).iterdir()):
            (out / PRESCRIPTION).rmdir()
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _read_marker(out: Path) -> dict:
    try:
        marker = json.loads((out / MARKER).read_bytes())
        newer = marker["format"] > FORMAT
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{out / MARKER} is damaged. Run the flight again, into a new folder.") from error
    if newer:
        raise InputError(f"{out} was written by a later uavmap. Upgrade uavmap, or give another folder.")
    return marker


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    lock = FileLock(out / LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"Another uavmap is working in {out}. Wait for it, or give another folder.") from error
    try:
        yield
    finally:
        lock.release()
