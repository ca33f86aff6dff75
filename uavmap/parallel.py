"""How a stage spreads its work without knowing who does it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


class Mapper(Protocol):
    def __call__(self, function: Callable[[Job], Result], jobs: Sequence[Job], label: str) -> Iterator[Result]:
        """Yield `function(job)` in the jobs' order. `label` is for the progress bar.

        Jobs run on threads or on other machines, and there perhaps twice. So they must be safe side by side, pickle,
        hold no pixels, and call no mapper themselves.
        """


def serial(function: Callable[[Job], Result], jobs: Sequence[Job], label: str) -> Iterator[Result]:
    """Do the jobs in this process."""
    return map(function, jobs)
