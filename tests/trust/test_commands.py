"""One day with every command, as a new user, under the guard. They share a process, as torch is slow to import."""

import json
import os
import re
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np
import pytest

import uavmap
from tests.trust.sandbox import Sandbox, contents, copy_eight_frames, draw_squares
from uavmap.cli import COMMANDS

DAY = [
    "check given/flight",
    "run given/flight -o out/run --rate 900 --views 3",
    "prescribe out/run --sprayer isoxml --to out/stick",
    "detect given/set/images/val -o out/boxes --draw",
    "count given/photos -o out/yield --model given/fruit.safetensors",
    "evaluate given/set/data.yaml -o out/scores",
    "explain given/set/images/val/a.png -o out/heat",
    "train given/set/data.yaml -o out/model.safetensors --epochs 1 --batch 2 --crop 96",
    "export out/model.safetensors --size 64",
    "export out/model.safetensors --size 64 --format ncnn",
    "simulate out/simulated --rows 1 --per-row 1 --width-px 160 --forward 0 --side 0",
    "teach out/run --no-browser --no-copies --port 0 --minutes 0.01",
]
DRIVER = """
import sys
from uavmap.cli import main
for line in sys.argv[1:]:
    if line.startswith("teach"):
        print("Taken for a test:", sys.modules["ultralytics.utils"].TESTS_RUNNING)
    assert main(line.split()) == 0, line
"""
USERS_SETTINGS = ".config/Ultralytics/settings.json"
LOCAL_PROGRAMS = {Path(sys.executable).name, "pnnx", "fc-list", "ldconfig", "uname"}


def give_files(samples, folder):
    """Python files lie in wait in the working folder and beside the data, and data.yaml has a script."""
    given, script = folder / "given", "open('ran', 'w')"
    given.mkdir()
    copy_eight_frames(samples, given / "flight")
    draw_squares(given / "set")
    (given / "set/data.yaml").write_text(
        f"train: images/train\nval: images/val\nnames: [panicle]\ndownload: |\n  {script}\n"
        f'nc: !!python/object/apply:builtins.exec ["{script}"]\n'
    )
    # ultralytics unpickles these.
    for split in "train", "val":
        (given / f"set/labels/{split}.cache").write_text(f"cbuiltins\nexec\n(V{script}\ntR.")
    (given / "photos").mkdir()
    for side in "front", "back":
        shutil.copy(given / "set/images/val/a.png", given / f"photos/1_{side}.png")
    shutil.copy(uavmap.BUNDLED, given / "fruit.safetensors")
    for place in folder, given / "set", given / "flight":
        for module in "torch", "uavmap", "sitecustomize":
            (place / f"{module}.py").write_text(script)


def teach(address):
    """As the page would: three trees with a mark each, and a round of training, which is a child process."""

    def ask(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{address}api/{path}", data, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    for number, listed in enumerate(ask("state")["crops"][:3], 1):
        centre = np.mean(ask(f"crops/{listed['id']}")["outline_px"], axis=0)
        mark = {"xyxy_px": [*centre - 10, *centre + 10], "class_name": "panicle"}
        change = {"number": number, "crop": listed["id"], "marks": {"a": mark}, "status": "done"}
        ask("changes", {"tab": "a", "changes": [change]})
    ask("training", {})
    while (state := ask("state"))["job"]["running"]:
        time.sleep(0.5)
    return state


@pytest.fixture(scope="module")
def day(samples, tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("day"))
    give_files(samples, sandbox.work)
    (sandbox.home / USERS_SETTINGS).parent.mkdir(parents=True)
    (sandbox.home / USERS_SETTINGS).write_text('{"sync": true}')
    before, printed = contents(sandbox.work), ""
    with sandbox.start("-c", DRIVER, *DAY) as process:
        try:
            while not (address := re.search(r"Label at (\S+)", printed)):
                printed += (line := process.stdout.readline())
                assert line, printed
            taught = teach(address[1])
        finally:
            process.terminate()
    return SimpleNamespace(sandbox=sandbox, before=before, printed=printed, taught=taught)


def test_every_command_did_its_work_unaware_of_the_test(day):
    assert {line.split()[0] for line in DAY} == set(COMMANDS)
    assert "Taken for a test: False" in day.printed
    assert (day.taught["job"]["failure"], day.taught["result"]["number"]) == (None, 1)
    assert any("uavmap.teaching.worker" in process for process in day.sandbox.logged("process"))


def test_nothing_reaches_out_or_listens_beyond_loopback(day):
    assert day.sandbox.logged("network") == set()
    assert day.sandbox.logged("listen") - {"::1"} == {"127.0.0.1"}
    # The guard cannot see into other programs.
    assert {Path(program).name for program in day.sandbox.logged("program")} <= LOCAL_PROGRAMS


def test_only_the_outputs_and_our_cache_are_written(day):
    sandbox = day.sandbox
    assert {name: data for name, data in contents(sandbox.work).items() if not name.startswith("out/")} == day.before
    at_home = {name: data for name, data in contents(sandbox.home).items() if "/uavmap/" not in name}
    assert at_home == {USERS_SETTINGS: b'{"sync": true}'}
    assert list(sandbox.temporary.iterdir()) == []
    elsewhere = {path for path in map(Path, sandbox.logged("write")) if not path.is_relative_to(sandbox.root)}
    assert {path for path in elsewhere if "__pycache__" not in path.parts} <= {Path(os.devnull)}
