"""What the user sees while the stages run, and how long each took."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import rich.progress
from rich.console import Console

from uavmap.parallel import Result


class Progress:
    def __init__(self, quiet: bool = False) -> None:
        self.seconds: dict[str, float] = {}
        self._console = Console(stderr=True, quiet=quiet, highlight=False)
        self._bars = rich.progress.Progress(console=self._console, transient=True)
        self._has_bars = self._console.is_terminal and not quiet
        self._started_s = 0.0

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self._started_s = time.perf_counter()
        try:
            with self._bar(name, None):
                yield
        finally:
            # Results that nobody read to their end would leave their bars standing.
            for task in self._bars.task_ids:
                self._remove(task)
        self.book(name, time.perf_counter() - self._started_s)

    def book(self, name: str, seconds: float) -> None:
        """Within a stage, this takes the time away from it: it went on another, which ran alongside."""
        self._started_s += seconds
        self.seconds[name] = round(seconds, 2)
        self._console.print(f"{name:<14}{seconds:7.1f} s")

    def track(self, results: Iterator[Result], total: int, label: str) -> Iterator[Result]:
        with self._bar(label, total) as advance:
            for result in results:
                advance()
                yield result

    @contextmanager
    def _bar(self, label: str, total: int | None) -> Iterator[Callable[[], None]]:
        if not self._has_bars:
            yield lambda: None
            return
        self._bars.start()
        task = self._bars.add_task(label, total=total)
        try:
            yield lambda: self._bars.advance(task) if task in self._bars.task_ids else None
        finally:
            self._remove(task)

    def _remove(self, task: rich.progress.TaskID) -> None:
        if task in self._bars.task_ids:
            self._bars.remove_task(task)
            if not self._bars.task_ids:
                self._bars.stop()
