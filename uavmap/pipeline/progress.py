"""What the user sees while the stages run, and how long each took."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import rich.progress
from rich.console import Console, RenderableType
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from uavmap.parallel import Result

TITLES = {
    "frames": "Reading the frames",
    "cameras": "Placing the frames",
    "surface": "Measuring heights",
    "trees": "Finding trees",
    "register": "Matching your trees",
    "anchors": "Fitting the anchors",
    "views": "Choosing views",
    "detections": "Detecting",
    "counts": "Counting",
    "prescription": "Working out rates",
    "pictures": "Making pictures",
    "files": "Writing the results",
}
TITLE_COLUMNS = 22


class _Bars(rich.progress.Progress):
    """A stage has a spinner, as its steps are not known beforehand. Each step has a bar."""

    _spinner = Spinner("line")

    def get_renderables(self) -> Iterable[RenderableType]:
        table = Table.grid(padding=(0, 1))
        table.add_column(min_width=TITLE_COLUMNS, no_wrap=True)
        bar, left = rich.progress.BarColumn(26), rich.progress.TimeRemainingColumn(compact=True)
        for task in self.tasks:
            if task.total is None:
                table.add_row(Text(task.description), self._spinner)
            else:
                done = Text(f"{task.completed:,.0f} of {task.total:,.0f}")
                table.add_row(Text(f"  {task.description}"), bar(task), done, left(task))
        yield table


class Progress:
    def __init__(self, quiet: bool = False) -> None:
        self.seconds: dict[str, float] = {}
        self._console = Console(stderr=True, quiet=quiet, highlight=False)
        self._bars = _Bars(console=self._console, transient=True, refresh_per_second=5)
        self._has_bars = self._console.is_terminal and not quiet
        self._started_s = 0.0

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self._started_s = time.perf_counter()
        try:
            with self._bar(TITLES.get(name, name), None):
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
        self._console.print(f"{TITLES.get(name, name):<{TITLE_COLUMNS}}{seconds:6.1f} s")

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
