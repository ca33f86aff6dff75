"""Each stage's result is kept under a key of its inputs, so that a run resumes and a new model reuses the geometry."""

import hashlib
import re
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from uavmap.disk import flush
from uavmap.parallel import Result
from uavmap.pipeline.storage import load, save
from uavmap.stamps import code_stamp, file_stamp

FLUSHES_AT_ONCE = 16
"""They only wait, and the disk serves many as quickly as one."""


def digest(*inputs: object) -> str:
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:20]


class Cache:
    def __init__(self, root: Path) -> None:
        """What other code computed is dropped: a mended fault must not live on in a cache."""
        self.folder = root / code_stamp()
        self.folder.mkdir(parents=True, exist_ok=True)
        for other in root.iterdir():
            # The root may be a link to a folder that holds other things too.
            if other != self.folder and re.fullmatch("[0-9a-f]{20}", other.name):
                shutil.rmtree(other, ignore_errors=True)

    def files(self, stage: str, key: str) -> Path:
        """A folder for the stage's layers, which is kept and dropped with its result."""
        return self.folder / f"{stage}-{key}"

    def get(self, stage: str, key: str, compute: Callable[[], Result], needs: Path | None = None) -> Result:
        """Only a stage's latest result is kept. It is computed again if it is damaged, or if its files have changed.

        Those are in `files`, or in `needs`: a folder that the stage looks after itself.
        """
        folder = needs or self.files(stage, key)
        # Damage shows as almost any error, from the zip file, NumPy, JSON or a constructor.
        with suppress(Exception):
            return load(self._entry(stage, key, _files_in(folder)))
        for earlier in self.folder.glob(f"{stage}-*"):
            if earlier.is_dir():
                shutil.rmtree(earlier, ignore_errors=True)
            else:
                earlier.unlink()
        result = compute()
        # After a power cut, a file that never reached the disk may have its size and date but no contents.
        with ThreadPoolExecutor(FLUSHES_AT_ONCE) as threads:
            list(threads.map(flush, files := _files_in(folder)))
        save(self._entry(stage, key, files), result)
        return result

    def _entry(self, stage: str, key: str, files: list[Path]) -> Path:
        stamps = [(path.parent.name, path.name, file_stamp(path)) for path in files]
        return self.folder / f"{stage}-{key}-{digest(stamps)}.npz"


def _files_in(folder: Path) -> list[Path]:
    return sorted((path for path in folder.rglob("*") if path.is_file()), key=str)
