"""A new user's account: an empty home, and an environment with none of our switches and no sign of pytest or CI."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

CHECKOUT = Path(__file__).resolve().parents[2]
GUARD = Path(__file__).resolve().with_name("guard")


class Sandbox:
    def __init__(self, root):
        self.root = root
        self.home, self.temporary, self.work = (root / name for name in ("home", "temporary", "work"))
        for folder in self.home, self.temporary, self.work:
            folder.mkdir()
        self.environment = {
            "PATH": os.defpath,
            "PYTHONPATH": os.pathsep.join(map(str, [GUARD, CHECKOUT])),
            "GUARD_LOG": str(root / "guard.log"),
            "OMP_NUM_THREADS": "1",
            **dict.fromkeys(["HOME", "USERPROFILE"], str(self.home)),
            **dict.fromkeys(["TMPDIR", "TEMP"], str(self.temporary)),
            **{name: os.environ[name] for name in ["SYSTEMROOT", "LD_LIBRARY_PATH"] if name in os.environ},
        }

    def start(self, *arguments):
        """Python, which like the installed command does not import from the working folder."""
        command = [sys.executable, "-P", *map(str, arguments)]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, cwd=self.work, env=self.environment, encoding="utf-8", **pipes)

    def python(self, *arguments):
        with self.start(*arguments) as process:
            printed = process.stdout.read()
        assert process.returncode == 0, printed
        return printed

    def logged(self, kind):
        lines = Path(self.environment["GUARD_LOG"]).read_text(encoding="utf-8").splitlines()
        return {what for logged, what in map(json.loads, lines) if logged == kind}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def copy_eight_frames(samples, folder):
    """Two lines over the middle of the sample: the least that makes a run with several counted trees."""
    folder.mkdir()
    for number in (10, 11, 12, 13, 20, 21, 22, 23):
        name = f"DJI_{number:04}.JPG"
        (folder / name).write_bytes((samples / "flight_2024" / name).read_bytes())
    return folder


def draw_squares(folder):
    """The least that is a labelled set."""
    for split, name, left in ("train", "b", 20), ("train", "c", 30), ("val", "a", 40):
        for kind in "images", "labels":
            (folder / kind / split).mkdir(parents=True, exist_ok=True)
        rgb = np.full((100, 100, 3), 40, np.uint8)
        rgb[40:60, left : left + 20] = 230
        Image.fromarray(rgb).save(folder / f"images/{split}/{name}.png")
        (folder / f"labels/{split}/{name}.txt").write_text(f"0 {(left + 10) / 100} 0.5 0.2 0.2")
