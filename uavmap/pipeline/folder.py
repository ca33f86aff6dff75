"""The run's folder: whose it is, and how its files are replaced."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator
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
COUNT_SHEET = "trees_to_count.csv"
SHAPEFILE_PARTS = ("shp", "shx", "dbf", "prj", "cpg", "qix", "sbn", "sbx")
SPRAYING = (*(f"{PRESCRIPTION}/prescription.{suffix}" for suffix in SHAPEFILE_PARTS), SHEET, ROW_LIST)
LAST = (".shp", ".key")
"""Each vouches for the files beside it."""
SAMPLED_BYTES = 2**20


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
        _mark(out, _shots(imagery), _read_marker(out)["format"] if (out / MARKER).exists() else FORMAT)
        yield


def check_is_of(out: Path, imagery: Flight | Rasters) -> None:
    if set(_shots(imagery)).isdisjoint(_read_marker(out)["shots"]):
        raise InputError(f"{out} holds the results of another flight. Give another folder with -o.")


def _shots(imagery: Flight | Rasters) -> list[str]:
    """Any one in common makes two runs the same flight's. Geotags change a frame's place, but not its name and time."""
    if isinstance(imagery, Rasters):
        # Uncompressed mosaics of one block have the same size, and often the same name.
        size = imagery.orthomosaic.stat().st_size
        with imagery.orthomosaic.open("rb") as file:
            file.seek(size // 2)
            return [f"{size} {hashlib.sha256(file.read(SAMPLED_BYTES)).hexdigest()}"]
    placed = [f"{frame.lon:.7f} {frame.lat:.7f} {frame.time_s}" for frame in imagery.frames if frame.located]
    return placed + [f"{frame.name} {frame.time_s} {frame.path.stat().st_size}" for frame in imagery.frames]


def _mark(out: Path, shots: list[str], version: int) -> None:
    unfinished = out / f".{MARKER}"
    unfinished.write_text(json.dumps({"format": version, "shots": shots}))
    unfinished.replace(out / MARKER)


@contextmanager
def reopen(out: Path) -> Iterator[None]:
    """Hold a finished run."""
    if not all((out / name).exists() for name in (MARKER, STATE, REPORT)):
        raise InputError(f"{out} holds no finished run. Run `uavmap run FLIGHT -o {out}` first.")
    _read_marker(out)
    with _locked(out):
        yield


def renew_photos(out: Path, scratch: Path, key: str, write: Callable[[Path], None]) -> None:
    """Into `scratch`, unless those in `out` are of the same counts."""
    if not (out / PHOTOS / f".{key}.key").exists():
        (scratch / PHOTOS).mkdir()
        write(scratch / PHOTOS)
        (scratch / PHOTOS / f".{key}.key").touch()


@contextmanager
def replacing(out: Path, same_survey: bool = False) -> Iterator[Path]:
    """A scratch folder whose files replace the run's once all are written.

    The old prescription goes first and the new one comes last, so none ever stands beside another run's files.
    With a new survey the report does likewise, so a folder that was left with parts of two holds no finished run.
    """
    scratch = out / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
        stale = [out / name for name in (*SPRAYING, *(() if same_survey else (REPORT, CALIBRATION)))]
        if is_blank(out / COUNT_SHEET):
            stale.append(out / COUNT_SHEET)
        if (scratch / PHOTOS).exists():
            stale += [
                *out.glob(f"{PHOTOS}/.*.key"),
                *(old for old in out.glob(f"{PHOTOS}/*.jpg") if old.stem.isdecimal()),
            ]
        for old in stale:
            old.unlink(missing_ok=True)
        # Until now an earlier uavmap could open its folder.
        if (out / MARKER).exists():
            _mark(out, _read_marker(out)["shots"], FORMAT)
        for new in sorted(scratch.rglob("*.*"), key=_turn):
            target = out / new.relative_to(scratch)
            target.parent.mkdir(exist_ok=True)
            new.replace(target)
        if (out / PRESCRIPTION).is_dir() and not any((out / PRESCRIPTION).iterdir()):
            (out / PRESCRIPTION).rmdir()
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def is_blank(sheet: Path) -> bool:
    """Whether the list of trees to count is absent, or has nothing written in. Growers fill it in where it lies."""
    header, *lines = (sheet.read_bytes().splitlines() if sheet.exists() else None) or [b",hand_count"]
    return header.endswith(b",hand_count") and all(line.endswith(b",") for line in lines)


def _turn(new: Path) -> tuple[bool, ...]:
    return new.parent.name == PRESCRIPTION, new.name == REPORT, new.suffix in LAST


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
