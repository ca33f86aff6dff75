"""Whether the disk can hold a run, and what to say when it could not."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from uavmap.disk import is_full
from uavmap.errors import InputError, StoppedError
from uavmap.frames.frame import Flight
from uavmap.surface.imported import Rasters

PREVIEW_PX = 1_200_000
LEAST_PIXEL_BYTES = 0.5
LEAST_HA_BYTES = 2_000_000
"""Runs take more than these, so that none is refused that would fit."""
FULL_BYTES = 2**17
WRITERS = ("rasterio", "pyogrio", "sqlite3")
"""These give no error number, and often no OSError."""


def check_room(out: Path, cache: Path, imagery: Flight | Rasters) -> None:
    if isinstance(imagery, Flight):
        needed = LEAST_PIXEL_BYTES * sum(
            min(frame.lens.width_px * frame.lens.height_px, PREVIEW_PX) for frame in imagery.frames
        )
    else:
        west_m, south_m, east_m, north_m = imagery.bounds
        needed = LEAST_HA_BYTES * (east_m - west_m) * (north_m - south_m) / 1e4
    if (free := shutil.disk_usage(out).free) < needed:
        needed -= sum(path.stat().st_size for path in cache.rglob("*"))
    if free < needed:
        raise StoppedError(
            f"The disk of {out} is too full: it has {free / 1e6:,.0f} MB free, and this run needs over "
            f"{needed / 1e6:,.0f} MB. Make room and give the same command again, or give another folder with -o."
        )


@contextmanager
def explaining(out: Path) -> Iterator[None]:
    """Whatever a library makes of a failed write becomes one message."""
    try:
        yield
    except StoppedError:
        raise
    except Exception as error:
        if not (advice := _advice(out, error)):
            raise
        raise StoppedError(
            f"{out} is not finished. {advice}, then give the same command again: it goes on from where it stopped."
        ) from error


def _advice(out: Path, error: Exception) -> str | None:
    if isinstance(error, MemoryError):
        return "The memory ran out. Close other programs or lower --workers"
    if not out.is_dir():
        return "The folder has gone. Plug its drive in"
    free = shutil.disk_usage(out).free
    if is_full(error) or (free < FULL_BYTES and not isinstance(error, InputError)):
        return "The disk is full. Make room on it"
    if isinstance(error, PermissionError):
        return f"{error.filename2 or error.filename or 'A file'} is protected, or open in another program. Free it"
    if isinstance(error, OSError) or type(error).__module__.startswith(WRITERS):
        cause = " ".join(str(error).split())[:200].rstrip(".")
        room = f"The disk may be full: it has {free / 1e6:,.0f} MB free. Check it"
        return f"A file could not be read or written ({cause}). {room}"
    return None
