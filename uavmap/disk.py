"""Writing so that a kill, a full disk or a power cut leaves each file whole or as it was."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A hidden path to write to, with the same suffix. It becomes `path` once it is all on the disk."""
    unfinished = path.with_name(f".part.{path.name}")
    unfinished.unlink(missing_ok=True)  # it could be a link to any file
    try:
        yield unfinished
        flush(unfinished)
        unfinished.replace(path)
        flush_names(path.parent)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def write_whole(path: Path, content: bytes | memoryview) -> None:
    """For a file that any job would write alike, perhaps two at once. It is not flushed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{uuid4().hex}.part")
    unfinished.write_bytes(content)
    try:
        unfinished.replace(path)
    except PermissionError:
        # Windows replaces no file that is being read, but then it is there already.
        if not path.exists():
            raise
        unfinished.unlink()


def flush(path: Path) -> None:
    """Wait for a closed file to reach the disk. A network drive may only now report that it is full."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def flush_names(folder: Path) -> None:
    """Make a folder's renamings last. Windows cannot open a folder, and writes them at once."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def is_full(error: Exception) -> bool:
    return getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
