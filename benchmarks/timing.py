"""What a command costs, start-up included."""

import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil

SAMPLE_S = 0.1


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_gb: float
    """Resident, of all its processes together."""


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
