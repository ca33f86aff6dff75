"""Tells whether a file has changed, without reading it."""

from pathlib import Path


def file_stamp(path: Path) -> str:
    """Fit for a file's name. It survives a move."""
    status = path.stat()
    return f"{status.st_size}-{status.st_mtime_ns}"
