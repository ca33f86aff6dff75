"""What a command costs, start-up included."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Event, Thread

import psutil

SAMPLE_S = 0.1


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_gb: float
    """Resident, of all its processes together."""


@contextmanager
def timed(stage: str) -> Iterator[None]:
    """Prints a table's row: the CPU seconds and peak MB of this process."""
    start_s, peak, done = time.process_time(), [0], Event()

    def watch() -> None:
        while not done.wait(0.05):
            peak[0] = max(peak[0], psutil.Process().memory_info().rss)

    Thread(target=watch, daemon=True).start()
    yield
    done.set()
    print(f"| {stage} | {time.process_time() - start_s:.0f} | {peak[0] / 1e6:.0f} |", flush=True)


def python(*arguments: object) -> Cost:
    started_s, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    status = None
    while status is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        with suppress(psutil.TimeoutExpired):
            status = process.wait(SAMPLE_S)
    if status:
        raise subprocess.CalledProcessError(status, process.args)
    return Cost(time.perf_counter() - started_s, peak / 1e9)


def uavmap(*arguments: object) -> Cost:
    return python("-m", "uavmap", *arguments)
