"""What the user sees while the stages run."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import track

from uavmap.parallel import Result


class Progress:
    def __init__(self, quiet: bool = False) -> None:
        self.seconds: dict[str, float] = {}
        self._console = Console(stderr=True, quiet=quiet, highlight=False)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        with self._console.status(name):
            yield
        self.seconds[name] = round(time.perf_counter() - start, 2)
        self._console.print(f"{name:<14}{self.seconds[name]:7.1f} s")

    def track(self, results: Iterator[Result], total: int, label: str) -> Iterator[Result]:
        console = self._console
        yield from track(results, label, total, console=console, transient=True, disable=not console.is_terminal)
