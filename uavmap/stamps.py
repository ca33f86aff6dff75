"""Tells whether a file, or uavmap itself, has changed."""

import hashlib
from functools import cache
from pathlib import Path


def file_stamp(path: Path) -> str:
    """Fit for a file's name. It survives a move, and the file is not read."""
    status = path.stat()
    return f"{status.st_size}-{status.st_mtime_ns}"


@cache
def code_stamp() -> str:
    """Unlike the version, this tells two commits apart."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:20]
