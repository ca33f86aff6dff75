"""What the stages of one run share: its folder's cache, its workers and its display."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from uavmap.cameras.features import FrameStore
from uavmap.parallel import Mapper, Result
from uavmap.pipeline import folder
from uavmap.pipeline.cache import Cache
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.settings import Settings
from uavmap.pipeline.workers import open_mapper


@dataclass(frozen=True)
class Workshop:
    cache: Cache
    mapper: Mapper
    local: Mapper
    """On this machine even where there is a cluster, for jobs that hold pixels."""
    progress: Progress

    @property
    def store(self) -> FrameStore:
        return FrameStore(self.cache.folder / "frames")

    def only_folder(self, name: str, key: str) -> Path:
        """For a stage that works file by file. What it made of other inputs is dropped."""
        own = self.cache.folder / name / key
        for earlier in set(own.parent.glob("*")) - {own}:
            shutil.rmtree(earlier, ignore_errors=True)
        return own

    def stage(self, name: str, key: str, compute: Callable[[], Result]) -> Result:
        with self.progress.stage(name):
            return self.cache.get(name, key, compute)


@contextmanager
def open_workshop(out: Path, settings: Settings, progress: Progress, inputs: Sequence[Path] = ()) -> Iterator[Workshop]:
    """In a folder that the caller holds. `inputs` are files that a cluster's workers must be able to read."""
    cache = Cache(out.resolve() / folder.CACHE)
    cluster = open_mapper(None, settings.scheduler, progress, (cache.folder, *inputs))
    with (
        open_mapper(settings.workers, None, progress) as local,
        cluster if settings.scheduler else nullcontext(local) as mapper,
    ):
        yield Workshop(cache, mapper, local, progress)
