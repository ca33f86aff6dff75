"""Who does a stage's jobs: threads of this process, or the workers of a Dask cluster."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

import cv2
from threadpoolctl import threadpool_limits

from uavmap.parallel import Job, Mapper, Result, check_workers, serial
from uavmap.pipeline.progress import Progress

MOST_DEFAULT_WORKERS = 16
JOBS_IN_FLIGHT_PER_WORKER = 4
SWITCH_INTERVAL_S = 0.0005
"""By Python's default, a thread that returns from OpenCV may wait 5 ms for its turn: longer than most calls take."""


class Workers(Protocol):
    def count(self) -> int: ...

    def submit(self, work: Callable[[], Any]) -> Any:
        """Gives a ticket for the other two."""

    def result(self, ticket: Any) -> Any: ...

    def abandon(self, tickets: Sequence[Any]) -> None: ...


@contextmanager
def open_mapper(
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    shared: Sequence[Path] = (),
) -> Iterator[Mapper]:
    """A worker uses one core, and a single worker is the calling thread. A cluster's workers must see `shared`."""
    check_workers(workers)
    count = workers or min(cv2.getNumberOfCPUs(), MOST_DEFAULT_WORKERS)
    shown = progress or Progress()
    with one_core_a_thread(), ExitStack() as stack:
        pool: Workers | None = None
        if scheduler:
            from uavmap.pipeline.cluster import connect  # slow to import

            pool = stack.enter_context(connect(scheduler, shared))
        elif count > 1:
            pool = _Threads(count)
            stack.callback(pool.executor.shutdown, cancel_futures=True)

        def mapper(function: Callable[[Job], Result], jobs: Sequence[Job], label: str) -> Iterator[Result]:
            results = _in_order(pool, function, jobs) if pool else serial(function, jobs, label)
            return shown.track(results, len(jobs), label)

        yield mapper


@contextmanager
def one_core_a_thread() -> Iterator[None]:
    """The libraries' own threads would fight the workers for the cores, and make sums depend on their number.

    Only a BLAS that is loaded can be limited.
    """
    with threadpool_limits(1, "blas"), ExitStack() as undo:
        undo.callback(cv2.setNumThreads, cv2.getNumThreads())
        undo.callback(sys.setswitchinterval, sys.getswitchinterval())
        cv2.setNumThreads(1)
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        yield


class _Threads:
    """Jobs spend their time in libraries that let other threads run, so processes would only add their start-up."""

    def __init__(self, count: int) -> None:
        self.executor, self._count = ThreadPoolExecutor(count, "uavmap"), count

    def count(self) -> int:
        return self._count

    def submit(self, work: Callable[[], Any]) -> Any:
        return self.executor.submit(work)

    def result(self, ticket: Any) -> Any:
        return ticket.result()

    def abandon(self, tickets: Sequence[Any]) -> None:
        wait([ticket for ticket in tickets if not ticket.cancel()])


def _in_order(pool: Workers, function: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The first jobs start at once. Only a few are in flight, so results never pile up in memory."""
    tickets = (pool.submit(partial(function, job)) for job in jobs)
    waiting: deque[Any] = deque()

    def top_up() -> None:
        waiting.extend(islice(tickets, max(0, JOBS_IN_FLIGHT_PER_WORKER * pool.count() - len(waiting))))

    def results() -> Iterator[Result]:
        try:
            while waiting:
                result = pool.result(waiting[0])
                waiting.popleft()
                top_up()
                yield result
        finally:
            pool.abandon(waiting)

    top_up()
    return results()
