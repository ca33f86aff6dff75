"""The run's folder: whose it is, and how its files are replaced."""

import re
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from uavmap.disk import flush_names
from uavmap.errors import InputError
from uavmap.frames.frame import Flight
from uavmap.frames.walk import RUN_MARKER
from uavmap.outputs.photos.drawing import PHOTOS
from uavmap.pipeline import journal
from uavmap.pipeline.marker import Marker, Seals, read_marker, shots_of, write_marker
from uavmap.pipeline.room import check_room, explaining
from uavmap.sprayers.stick import OUTDATED
from uavmap.surface.imported import Rasters

STATE = "run.npz"
REPORT = "report.json"
CACHE = ".cache"
PRESCRIPTION = "prescription"
LOCK = ".lock"
NOTE = "UNFINISHED.txt"
REQUEST = ".request.npz"
"""What an unfinished `prescribe` or recount was asked for. An unfinished `run` has only the note."""
HARMLESS = (LOCK, NOTE, f".part.{RUN_MARKER}", ".DS_Store", "._", "Thumbs.db", "desktop.ini", ".gitkeep", "lost+found")
SHEET = f"{PRESCRIPTION}/spray_sheet.html"
ROW_LIST = f"{PRESCRIPTION}/row_list.csv"
CALIBRATION = "calibration.png"
COUNT_SHEET = "trees_to_count.csv"
SHAPEFILE_PARTS = ("shp", "shx", "dbf", "prj", "cpg", "qix", "sbn", "sbx")
SPRAYING = (*(f"{PRESCRIPTION}/prescription.{suffix}" for suffix in SHAPEFILE_PARTS), SHEET, ROW_LIST)
GIS_LOGS = ("orchard.gpkg-wal", "orchard.gpkg-shm")
"""SQLite would apply them to the new file."""
LAST = (".shp", ".key")
"""Each vouches for the files beside it."""
OLD_PHOTO = re.compile(r"[1-9]\d{0,4}\.jpg|\..*\.key")
NOTE_TEXT = """uavmap is working in this folder, or was stopped. Do not spray by any file here.

To finish, give the same command again. It goes on from where it stopped.
To go back to the earlier results, if there are any, delete this file and run `uavmap prescribe` on the folder.
"""


@contextmanager
def claim(out: Path, imagery: Flight | Rasters) -> Iterator[None]:
    """Hold a new or empty folder, or one with an earlier run of this flight, while a run renews it."""
    shots = shots_of(imagery)
    _check_apart(out, imagery)
    with _writable(out):
        _marker_for(out, shots)
        out.mkdir(parents=True, exist_ok=True)
    with _holding(out):
        # Another run may have come and gone since the first look.
        marker = _marker_for(out, shots)
        with renewing(out):
            write_marker(out, marker)
            check_room(out, out / CACHE, imagery)
            yield


@contextmanager
def reopen(out: Path) -> Iterator[None]:
    """Hold a finished run."""
    if not (out / RUN_MARKER).exists():
        raise InputError(
            f"{out} holds no finished run. Give the folder that `uavmap run FLIGHT` wrote, which holds map.html: "
            "out/<flight's name>, unless you chose another with -o."
        )
    _check_name(out)
    read_marker(out)
    with _holding(out):
        if not ((out / STATE).exists() and (out / REPORT).exists()):
            raise InputError(f"{out} holds no finished run. Give the same `uavmap run` command again to finish it.")
        if (out / NOTE).exists() and not (out / REQUEST).exists():
            raise InputError(
                f"The last run in {out} did not finish, so its results lack that run's options. Give the same "
                f"`uavmap run` command again, or delete {NOTE} there to go on with the earlier results."
            )
        yield


@contextmanager
def renewing(out: Path, save_request: Callable[[Path], None] | None = None) -> Iterator[None]:
    """In a folder that is held, until `replacing` ends. The old prescription is out of use from the start.

    Whoever finds the folder after a kill cannot know what the new one was to change. Only a refusal puts it back.
    """
    was_finished = not (out / NOTE).exists()
    withdrawn = [name for name in SPRAYING if (out / name).exists()]
    for name in withdrawn:
        (out / name).replace(out / f"{name}{OUTDATED}")
    flush_names(out / PRESCRIPTION)
    if save_request:
        save_request(out / REQUEST)
    else:
        (out / REQUEST).unlink(missing_ok=True)
    (out / NOTE).write_text(NOTE_TEXT, encoding="utf-8")
    flush_names(out)
    try:
        yield
    except InputError as error:
        if not was_finished:
            raise
        _settle(out)
        for name in reversed(withdrawn):
            (out / f"{name}{OUTDATED}").replace(out / name)
        if withdrawn:
            raise InputError(
                f"{error} {out} keeps its earlier prescription, without this command's changes."
            ) from error
        raise


def check_is_of(out: Path, imagery: Flight | Rasters) -> None:
    _marker_for(out, shots_of(imagery))


def is_intact(out: Path, names: Collection[str]) -> bool:
    """Whether these files are there, and none is shorter than it was written."""
    files = read_marker(out).files or {}
    try:
        return all((out / name).stat().st_size >= files.get(name, (1,))[0] for name in names)
    except FileNotFoundError:
        return False


def is_unedited(out: Path, name: str) -> bool:
    return (out / name).exists() and journal.seal_of(out / name, name) == (read_marker(out).files or {}).get(name)


def renew_photos(out: Path, scratch: Path, key: str, write: Callable[[Path], None]) -> None:
    """Into `scratch`, unless those in `out` are of the same counts, and all there."""
    photos = _photos(read_marker(out).files or {})
    if f"{PHOTOS}/.{key}.key" in photos and is_intact(out, photos):
        return
    (scratch / PHOTOS).mkdir()
    write(scratch / PHOTOS)
    (scratch / PHOTOS / f".{key}.key").touch()


@contextmanager
def replacing(out: Path, same_survey: bool = False) -> Iterator[Path]:
    """A scratch folder whose files replace the run's once all are written. Files that it lacks stay.

    The old report and prescription go first and the new ones come last, so neither stands beside another run's files.
    """
    scratch = out.absolute() / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        with explaining(out):
            yield scratch
            new = sorted(_names_in(scratch), key=_turn)
            stale = [*SPRAYING, *(name + OUTDATED for name in SPRAYING), REPORT, *GIS_LOGS]
            stale += [] if same_survey else [CALIBRATION]
            stale += [COUNT_SHEET] if is_blank(out / COUNT_SHEET) else []
            ours = _adopt(out)
            stale += list(_photos(ours).keys() - set(new)) if (scratch / PHOTOS).exists() else []
            journal.commit(out, scratch, new, stale)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    _complete(out)


def is_blank(sheet: Path) -> bool:
    """Whether the list of trees to count is absent, or has nothing written in. Growers fill it in where it lies."""
    header, *lines = (sheet.read_bytes().splitlines() if sheet.exists() else None) or [b",hand_count"]
    return header.endswith(b",hand_count") and all(line.endswith(b",") for line in lines)


def _check_apart(out: Path, imagery: Flight | Rasters) -> None:
    _check_name(out)
    real = out.resolve()
    if isinstance(imagery, Rasters):
        if real in {imagery.orthomosaic.parent.resolve(), imagery.surface.parent.resolve()}:
            raise InputError(f"{out} holds the rasters that this run reads. Give another folder with -o.")
    elif real.is_relative_to(imagery.folder):
        raise InputError(f"{out} is inside the flight's folder, which is never written to. Give another with -o.")
    elif any(imagery.folder.is_relative_to(real / name) for name in (PHOTOS, PRESCRIPTION, CACHE)):
        raise InputError(f"The flight lies where a run in {out} writes its own files. Give another folder with -o.")


def _check_name(out: Path) -> None:
    try:
        str(out.resolve()).encode()
    except UnicodeEncodeError as error:
        raise InputError(
            f"The path {out.resolve()} is not valid UTF-8, and GIS files cannot be written there. Rename it, or give "
            "another folder."
        ) from error
    except RuntimeError as error:
        raise InputError(f"{out} is a link that leads back to itself. Give another folder.") from error


def _marker_for(out: Path, shots: list[str]) -> Marker:
    if out.is_file():
        raise InputError(f"{out} is a file. Give a new or empty folder with -o.")
    names = {path.name for path in out.iterdir()} if out.exists() else set()
    others = {name for name in names - {RUN_MARKER} if not name.startswith(HARMLESS)}
    if RUN_MARKER not in names:
        if others:
            raise InputError(f"{out} holds files that are not uavmap's. Give a new or empty folder with -o.")
        return Marker(shots=shots, files={})
    marker = read_marker(out)
    if others - {CACHE} and set(shots).isdisjoint(marker.shots):
        raise InputError(f"{out} holds the results of another flight. Give another folder with -o.")
    return marker.model_copy(update={"shots": shots})


def _adopt(out: Path) -> Seals:
    """The files that are uavmap's. An earlier uavmap kept no list of them, and owned every file of such a name."""
    marker = read_marker(out)
    if marker.files is None:
        names = [path.name for path in out.iterdir() if path.is_file()]
        names += [f"{PHOTOS}/{path.name}" for path in out.glob(f"{PHOTOS}/*") if OLD_PHOTO.fullmatch(path.name)]
        paths = {name: out / name for name in names} | {name: out / (name + OUTDATED) for name in SPRAYING}
        marker.files = {name: journal.seal_of(path, name) for name, path in paths.items() if path.exists()}
        write_marker(out, marker)
    return marker.files


def _photos(files: Seals) -> Seals:
    return {name: seal for name, seal in files.items() if name.startswith(f"{PHOTOS}/")}


def _names_in(scratch: Path) -> list[str]:
    depth = len(scratch.parts)
    return ["/".join(path.parts[depth:]) for path in scratch.rglob("*.*")]


def _turn(name: str) -> tuple[bool, ...]:
    return name.startswith(f"{PRESCRIPTION}/"), name == REPORT, name.endswith(LAST)


def _complete(out: Path) -> None:
    if journal.complete(out):
        with suppress(OSError):
            (out / PRESCRIPTION).rmdir()
        _settle(out)
    journal.close(out)


def _settle(out: Path) -> None:
    for name in (NOTE, REQUEST):
        (out / name).unlink(missing_ok=True)
    flush_names(out)


@contextmanager
def _writable(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{out} cannot be written to: {error.strerror or error}. Check that its drive is plugged in, has room and "
            "is not write-protected, or give another folder."
        ) from error


@contextmanager
def _holding(out: Path) -> Iterator[None]:
    for name in (LOCK, NOTE, PHOTOS, PRESCRIPTION, journal.EDITS):
        if (out / name).is_symlink():
            raise InputError(f"{out / name} is a link, and uavmap changes nothing outside its folder. Remove the link.")
    lock = FileLock(out / LOCK)
    with _writable(out):
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise InputError(f"Another uavmap is working in {out}. Wait for it, or give another folder.") from error
    try:
        with explaining(out):
            _complete(out)
            yield
    finally:
        lock.release()
