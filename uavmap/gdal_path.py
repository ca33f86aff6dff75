"""pyogrio takes a path up to a `!` for an archive, and drops tabs and line ends. It would write somewhere else."""

import filecmp
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def gdal_path(path: Path) -> Iterator[Path]:
    """Where to read, change or write one of our vector files. Its own name is plain, though its folders' may not be."""
    path = path.absolute()
    if set(str(path)).isdisjoint("!\t\r\n"):
        yield path
        return
    with TemporaryDirectory() as folder:
        for part in path.parent.iterdir():
            if part.stem == path.stem and part.is_file():
                shutil.copyfile(part, Path(folder, part.name))
        yield Path(folder, path.name)
        for part in Path(folder).iterdir():
            target = path.with_name(part.name)
            if not target.exists() or not filecmp.cmp(part, target, shallow=False):
                shutil.copyfile(part, target)
