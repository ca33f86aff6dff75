"""The process behind a `Job`. It writes changes of the job's state as lines of JSON."""

import json
import os
import shutil
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from uavmap.errors import InputError
from uavmap.teaching.job import Options

CANCELLED = 130


def main(out: Path, options: Options) -> None:
    # The pipes are taken from the libraries: what those print goes to the log, and none waits on the input.
    lifeline, channel = os.dup(0), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    scratch = tempfile.tempdir = tempfile.mkdtemp(prefix="uavmap-")
    committed = threading.Lock()

    def tell(**changes: object) -> None:
        if changes.get("can_cancel") is False:
            committed.acquire()
        with suppress(OSError):  # the page's process may be gone
            print(json.dumps(changes), file=channel)

    def stop_when_told() -> None:
        os.read(lifeline, 1)
        # Once the run's files are being replaced, the round is finished whatever happens to the page.
        with committed:
            shutil.rmtree(scratch, ignore_errors=True)
            os._exit(CANCELLED)

    threading.Thread(target=stop_when_told, daemon=True).start()
    try:
        from uavmap.teaching.lesson import teach

        teach(out, options, tell)
    except (InputError, OSError) as error:
        tell(failure=str(error))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Options(**json.loads(sys.argv[2])))
