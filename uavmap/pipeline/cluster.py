"""A running Dask cluster, whose workers share the flight's and the run's storage."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import scipy.linalg  # noqa: F401  (so that a worker limits its BLAS too)
from distributed import Client, Future, KilledWorker
from distributed.comm import CommClosedError

from uavmap.errors import InputError
from uavmap.offline import gdal_offline
from uavmap.pipeline.workers import one_core_a_thread
from uavmap.stamps import code_stamp

CONNECT_S = 10
WAIT_FOR_WORKERS_S = 60
ASK_AGAIN_S = 5
RESUME = "Run the same command again, and it resumes."
_FOR_GOOD = ExitStack()
"""Never closed: a worker keeps these settings between jobs."""


class Cluster:
    """Dask gives the jobs of a worker that dies to the others."""

    def __init__(self, client: Client, address: str, shared: Sequence[Path]) -> None:
        self.client, self.address, self.shared = client, address, tuple(shared)
        self._threads, self._asked_s = 0, -float("inf")

    def count(self) -> int:
        """Workers come and go. Without any, this waits for one."""
        if time.monotonic() - self._asked_s > ASK_AGAIN_S:
            with self._explained():
                try:
                    self.client.wait_for_workers(1, timeout=WAIT_FOR_WORKERS_S)
                except TimeoutError as error:
                    raise InputError(
                        f"--scheduler {self.address} has no workers. Start a `dask worker`. {RESUME}"
                    ) from error
                self._threads, self._asked_s = sum(self.client.nthreads().values()), time.monotonic()
        return max(self._threads, 1)

    def submit(self, work: Callable[[], Any]) -> Future:
        with self._explained():
            return self.client.submit(_Call(work, code_stamp(), self.shared), pure=False)

    def result(self, ticket: Future) -> Any:
        while True:
            with self._explained(), suppress(TimeoutError):
                return ticket.result(ASK_AGAIN_S)
            if ticket.status == "error":
                return ticket.result()
            self.count()

    def abandon(self, tickets: Sequence[Future]) -> None:
        for ticket in tickets:
            ticket.release()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker as error:
            raise InputError(
                f"Several workers of --scheduler {self.address} died on one job. Give each more memory. {RESUME}"
            ) from error
        except (CancelledError, CommClosedError) as error:
            raise InputError(f"--scheduler {self.address} was lost. {RESUME}") from error


@contextmanager
def connect(address: str, shared: Sequence[Path]) -> Iterator[Cluster]:
    try:
        client = Client(address, timeout=CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"--scheduler {address}: {error}. Start `dask scheduler` and a `dask worker`, or leave the option out."
        ) from error
    with client:
        yield Cluster(client, address, shared)


class _Call:
    """Opaque to Dask, which would otherwise search each job's tuples and dataclasses for tasks."""

    def __init__(self, work: Callable[[], Any], code: str, shared: tuple[Path, ...]) -> None:
        self.work, self.code, self.shared = work, code, shared

    def __call__(self) -> Any:
        _prepare_worker(self.code, self.shared)
        with gdal_offline():
            return self.work()


@cache
def _prepare_worker(code: str, shared: tuple[Path, ...]) -> None:
    """Checked with the jobs, as a worker may join at any time."""
    if code != code_stamp():
        raise InputError("A worker of the cluster has another uavmap. Install the same one there, and start it again.")
    for path in shared:
        if not path.exists():
            raise InputError(f"A worker of the cluster cannot see {path}. Mount the storage there, at the same path.")
    _FOR_GOOD.enter_context(one_core_a_thread())
