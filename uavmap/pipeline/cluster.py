"""Dask workers behind the stages' `Mapper`."""

import logging
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import Any

import cv2
import dask.config
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster
from distributed.system import MEMORY_LIMIT

from uavmap.errors import InputError
from uavmap.parallel import Job, Mapper, Result, serial
from uavmap.pipeline.progress import Progress

WORKER_BYTES = 1.5e9
JOBS_IN_FLIGHT_PER_WORKER = 4


@contextmanager
def open_mapper(
    workers: int | None = None, scheduler: str | None = None, progress: Progress | None = None
) -> Iterator[Mapper]:
    """Workers start at the first job, so a run that is all cached starts none. One worker is this process."""
    if workers is not None and workers < 1:
        raise InputError(f"--workers is {workers}; give 1 or more.")
    count = workers or max(1, min(CPU_COUNT, int(MEMORY_LIMIT / WORKER_BYTES)))
    shown = progress or Progress()
    with ExitStack() as stack:
        client: Client | None = None

        def mapper(function: Callable[[Job], Result], jobs: Sequence[Job], label: str) -> Iterator[Result]:
            nonlocal client
            if not jobs or (count == 1 and not scheduler):
                return shown.track(serial(function, jobs, label), len(jobs), label)
            client = client or stack.enter_context(_connect(scheduler) if scheduler else _start(stack, count))
            return shown.track(_in_order(client, function, jobs), len(jobs), label)

        yield mapper


def _start(stack: ExitStack, workers: int) -> Client:
    quiet = {"distributed.worker.profile.enabled": False, "distributed.admin.system-monitor.gil.enabled": False}
    stack.enter_context(dask.config.set(quiet))
    # Dask's defaults listen on every interface.
    cluster = LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
        silence_logs=logging.CRITICAL,
    )
    client = Client(stack.enter_context(cluster), set_as_default=False)
    client.run(_leave_interrupts_to_the_parent)
    return client


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _connect(scheduler: str) -> Client:
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
        client.wait_for_workers(1, timeout=60)
    except (OSError, ValueError) as error:
        raise InputError(
            f"--scheduler {scheduler}: {error}. Start `dask scheduler` and a `dask worker`, or leave the option out."
        ) from error
    return client


def _in_order(client: Client, function: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """Only a few jobs are in flight, so results never pile up in memory."""
    futures = (client.submit(_Call(function, job), pure=False) for job in jobs)
    waiting = deque(islice(futures, JOBS_IN_FLIGHT_PER_WORKER * max(1, sum(client.nthreads().values()))))
    while waiting:
        result = waiting.popleft().result()
        waiting.extend(islice(futures, 1))
        yield result


class _Call:
    """Opaque to Dask, which would otherwise search each job's tuples and dataclasses for tasks."""

    def __init__(self, function: Callable[[Any], Any], job: Any) -> None:
        self.function, self.job = function, job

    def __call__(self) -> Any:
        cv2.setNumThreads(1)  # each core has a worker already
        return self.function(self.job)
