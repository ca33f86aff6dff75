"""The frames' tags from one run to the next. Parsing them again would take most of a repeated run's time."""

import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from uavmap.frames.frame import Frame, Skipped
from uavmap.frames.metadata import read_frame
from uavmap.pipeline.folder import CACHE
from uavmap.pipeline.storage import load, save
from uavmap.stamps import code_stamp, file_stamp

HEADER_BYTES = 2**17
"""Tools that correct tags can keep a file's size and date."""


class KnownFrames:
    def __init__(self, out: Path) -> None:
        """Only reads, so the folder need not be held, or even exist."""
        self._path = out / CACHE / "frames.npz"
        self._earlier: dict[str, Frame] = {}
        self._read: dict[str, Frame] = {}
        with suppress(OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile):
            self._earlier = load(self._path)[code_stamp()]

    def read(self, path: Path, name: str) -> Frame | Skipped:
        key = None
        # A TIFF may have its tags anywhere.
        if path.suffix.lower() in (".jpg", ".jpeg"):
            with suppress(OSError):
                key = f"{name}:{path}:{file_stamp(path)}:{_header_checksum(path)}" if path.is_file() else None
        frame = self._earlier.get(key or "") or read_frame(path, name)
        if key and isinstance(frame, Frame):
            self._read[key] = frame
        return frame

    def keep(self) -> None:
        """Once the folder is held."""
        if self._read.keys() != self._earlier.keys():
            self._path.parent.mkdir(exist_ok=True)
            save(self._path, {code_stamp(): self._read})


def _header_checksum(path: Path) -> int:
    with path.open("rb") as file:
        return zlib.crc32(file.read(HEADER_BYTES))
