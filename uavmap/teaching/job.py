"""A round of training in a process of its own, so that the page stays quick and a crash or a cancel costs no label."""

import json
import math
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from uavmap.errors import InputError
from uavmap.teaching.labels import FOLDER

LOG = "training.log"


@dataclass(frozen=True)
class Options:
    minutes: float = 3.0
    """Of the training itself."""
    copies: bool = True
    cpu_clock: bool = False
    """Counts the minutes in CPU time, so that a busy machine trains as much as a quiet one."""

    def __post_init__(self) -> None:
        if not 0 < self.minutes < math.inf:
            raise InputError(f"--minutes is {self.minutes:g}; give a number above 0.")


@dataclass(frozen=True)
class JobState:
    running: bool = False
    stage: str = ""
    done: float = 0.0
    seconds_left: float | None = None
    can_cancel: bool = False
    failure: str | None = None


class Job:
    def __init__(self, out: Path, options: Options, on_end: Callable[[], None]) -> None:
        """`on_end` is called before the job stops `running`, however it ends."""
        self.state = JobState(running=True, stage="Starting", can_cancel=True)
        self._log, self._cancelled = out / FOLDER / LOG, False
        command = [sys.executable, "-P", "-m", "uavmap.teaching.worker", str(out), json.dumps(asdict(options))]
        self._log.unlink(missing_ok=True)  # in a stranger's folder it could be a link to any file
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
        self._follower = threading.Thread(target=self._follow, args=(on_end,), daemon=True)
        self._follower.start()

    def cancel(self) -> None:
        """The worker stops when its input closes, as it also does when this process is killed."""
        self._cancelled = True
        assert self._process.stdin
        self._process.stdin.close()

    def wait(self) -> None:
        self._follower.join()

    def _follow(self, on_end: Callable[[], None]) -> None:
        assert self._process.stdout
        with self._process:
            for line in self._process.stdout:
                self.state = replace(self.state, **json.loads(line))
            self._process.wait()
        failure = self.state.failure
        if self._process.returncode and not failure and not self._cancelled:
            failure = (
                f"The training stopped unexpectedly, perhaps for lack of memory. Your labels are safe. See {self._log}."
            )
        try:
            on_end()
        except Exception as error:  # this thread has nobody else to tell
            failure = failure or str(error)
        self.state = JobState(failure=failure)
