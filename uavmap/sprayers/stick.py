"""Changing a stick that may fill up or be pulled at any moment. A display then finds a whole export, or none."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from uavmap.disk import flush_names
from uavmap.sprayers.isoxml import TASK_FILE, TaskFile
from uavmap.sprayers.ledger import LEDGER, Entry, digest, ledger_bytes

UNFINISHED = "uavmap-unfinished.tmp"
OUTDATED = ".outdated"


@dataclass
class Stick:
    folder: Path
    entries: list[Entry]

    def withdraw(self, entry: Entry, keep_copy: bool = False) -> None:
        """Take an export out of the display's sight. Its files must be ours: untouched, or only just written."""
        for file in entry.files_on(self.folder):
            if keep_copy:
                names = (file.with_name(f"{file.name}{OUTDATED}{number or ''}") for number in count())
                file.rename(next(name for name in names if not name.exists()))
            else:
                file.unlink()
        self.entries.remove(entry)
        # The grid went first, which leaves room for this on a full stick.
        path = self.folder / entry.path
        if path.name == TASK_FILE and (tasks := TaskFile.if_ours(path)):
            if tasks.names:
                put(path, tasks.to_bytes())
            else:
                path.unlink()

    def is_untouched(self, entry: Entry) -> bool:
        """Whether all that is left of an export is as uavmap wrote it."""
        path = self.folder / entry.path
        if path.name == TASK_FILE and path.exists() and not TaskFile.if_ours(path):
            return False
        return {digest(file.read_bytes()) for file in entry.files_on(self.folder)} <= set(entry.files.values())

    def add(self, entry: Entry, contents: dict[str, bytes]) -> None:
        """The list is written first, so that whatever an interruption leaves is known to be ours."""
        self.entries.append(entry)
        put(self.folder / LEDGER, ledger_bytes(self.entries))
        # Displays look for the .shp, .tif or task file, so those come when all that they need is there.
        for name in sorted(contents, key=lambda name: (name == entry.path, name.endswith(".shp"))):
            put(self.folder / name, contents[name])


def put(path: Path, contents: bytes) -> None:
    """The file is whole or as it was. It is on the stick itself afterwards, and is read from there, not from memory."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(UNFINISHED)
    try:
        with unfinished.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "linux":
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        unfinished.replace(path)
        flush_names(path.parent)
    finally:
        with suppress(OSError):
            unfinished.unlink()
