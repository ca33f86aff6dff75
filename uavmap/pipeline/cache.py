"""Each stage's result is kept under a key of its inputs, so that a run resumes and a new model reuses the geometry."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

import uavmap
from uavmap.parallel import Result
from uavmap.pipeline.storage import load, save


def digest(*inputs: object) -> str:
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:20]


class Cache:
    def __init__(self, root: Path) -> None:
        """What other code computed is dropped: a mended fault must not live on in a cache."""
        sources = sorted(Path(uavmap.__file__).parent.rglob("*.py"))
        self.folder = root / digest(*(source.read_bytes() for source in sources))
        self.folder.mkdir(parents=True, exist_ok=True)
        for other in root.iterdir():
            if other != self.folder:
                shutil.rmtree(other, ignore_errors=True)

    def get(self, stage: str, key: str, compute: Callable[[], Result]) -> Result:
        """Only a stage's latest result is kept."""
        path = self.folder / f"{stage}-{key}.npz"
        if path.exists():
            return load(path)
        result = compute()
        for earlier in self.folder.glob(f"{stage}-*.npz"):
            earlier.unlink()
        save(path, result)
        return result
