"""The run's folder: whose it is, and how its files are replaced."""

import json
import shutil
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from uavmap.errors import InputError
from uavmap.frames.frame import Flight
from uavmap.outputs.photos.drawing import PHOTOS
from uavmap.surface.imported import Rasters

FORMAT = 2
MARKER = "uavmap.json"
STATE = "run.npz"
REPORT = "report.json"
CACHE = ".cache"
PRESCRIPTION = "prescription"
LOCK = ".lock"
HARMLESS = {LOCK, f".{MARKER}", ".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"}
SHEET = f"{PRESCRIPTION}/spray_sheet.html"
ROW_LIST = f"{PRESCRIPTION}/row_list.csv"
CALIBRATION = "calibration.png"
SHAPEFILE_PARTS = ("shp", "shx", "dbf", "prj", "cpg", "qix", "sbn", "sbx")
OPTIONAL = (*(f"{PRESCRIPTION}/prescription.{suffix}" for suffix in SHAPEFILE_PARTS), SHEET, ROW_LIST, CALIBRATION)
"""What not every run writes, so that an earlier run's would stay behind."""
LAST = (".shp", ".key")
"""Each vouches for the files beside it."""


@contextmanager
def claim(out: Path, imagery: Flight | Rasters) -> Iterator[None]:
    """Hold a new or empty folder, or one with an earlier run of this flight."""
    if isinstance(imagery, Flight) and out.resolve().is_relative_to(imagery.folder):
        raise InputError(f"{out} is inside the flight's folder, which is never written to. Give another with -o.")
    if isinstance(imagery, Rasters) and out.resolve() in {
        imagery.orthomosaic.parent.resolve(),
        imagery.surface.parent.resolve(),
    }:
        raise InputError(f"{out} holds the rasters that this run reads. Give another folder with -o.")
    if (out / MARKER).exists():
        check_is_of(out, imagery)
    elif out.exists() and (out.is_file() or {path.name for path in out.iterdir()} - HARMLESS):
        raise InputError(f"{out} holds files that are not uavmap's. Give a new or empty folder with -o.")
    out.mkdir(parents=True, exist_ok=True)
    with _locked(out):
        _mark(out, _shots(imagery))
        yield


def check_is_of(out: Path, imagery: Flight | Rasters) -> None:
    if set(_shots(imagery)).isdisjoint(_read_marker(out)["shots"]):
        raise InputError(f"{out} holds the results of another flight. Give another folder with -o.")


def _shots(imagery: Flight | Rasters) -> list[str]:
    """Any one in common makes two runs the same flight's. Geotags change a frame's place, but not its name and time."""
    if isinstance(imagery, Rasters):
        return [f"{imagery.orthomosaic.name} {imagery.orthomosaic.stat().st_size}"]
    placed = [f"{frame.lon:.7f} {frame.lat:.7f} {frame.time_s}" for frame in imagery.frames if frame.located]
    return placed + [f"{frame.name} {frame.time_s} {frame.path.stat().st_size}" for frame in imagery.frames]


def _mark(out: Path, shots: list[str]) -> None:
    unfinished = out / f".{MARKER}"
    unfinished.write_text(json.dumps({"format": FORMAT, "shots": shots}))
    unfinished.replace(out / MARKER)


@contextmanager
def reopen(out: Path) -> Iterator[None]:
    """Hold a finished run."""
    if not all((out / name).exists() for name in (MARKER, STATE, REPORT)):
        raise InputError(f"{out} holds no finished run. Run `uavmap run FLIGHT -o {out}` first.")
    shots = _read_marker(out)["shots"]
    with _locked(out):
        _mark(out, shots)
        yield


def renew_photos(out: Path, scratch: Path, key: str, write: Callable[[Path], None]) -> None:
    """Into `scratch`, unless those in `out` are of the same counts."""
    if not (out / PHOTOS / f".{key}.key").exists():
        (scratch / PHOTOS).mkdir()
        write(scratch / PHOTOS)
        (scratch / PHOTOS / f".{key}.key").touch()


@contextmanager
def replacing(out: Path, keep: Container[str] = ()) -> Iterator[Path]:
    """A scratch folder whose files replace the run's once all are written.

    The old prescription goes first and the new one comes last, so none ever stands beside another run's files.
    """
    scratch = out / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
        stale = [out / name for name in OPTIONAL if name not in keep]
        if (scratch / PHOTOS).exists():
            stale += [
                *out.glob(f"{PHOTOS}/.*.key"),
                *(old for old in out.glob(f"{PHOTOS}/*.jpg") if old.stem.isdecimal()),
            ]
        for old in stale:
            old.unlink(missing_ok=True)
        for new in sorted(scratch.rglob("*.*"), key=lambda new: (new.parent.name == PRESCRIPTION, new.suffix in LAST)):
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
