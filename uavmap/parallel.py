"""How a stage spreads its work without knowing who does it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

from uavmap.errors import InputError

MOST_WORKERS = 256
Job = TypeVar("Job")
Result = TypeVar("Result")


class Mapper(Protocol):
    def __call__(self, function: Callable[[Job], Result], jobs: Sequence[Job], label: str) -> Iterator[Result]:
        """Yield `function(job)` in the jobs' order. `label` is for the progress bar.

        Jobs run on threads or on other machines, and there perhaps twice. So they must be safe side by side, pickle,
        hold no pixels, and call no mapper themselves.
        """


class Jobs(Sequence[Job]):
    """Each is made only when a worker is nearly ready for it."""

    def __init__(self, make: Callable[[Any], Job], items: Sequence[Any]) -> None:
        self._make, self._items = make, items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Job]:
        return map(self._make, self._items)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self._items[index])


def serial(function: Callable[[Job], Result], jobs: Sequence[Job], label: str) -> Iterator[Result]:
    """Do the jobs in this process."""
    return map(function, jobs)


def check_workers(workers: int | None) -> None:
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise InputError(f"--workers is {workers}; give a number from 1 to {MOST_WORKERS}.")
