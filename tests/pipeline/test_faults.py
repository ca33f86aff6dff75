"""Runs on a few frames of the sample that meet a dirty card, odd paths, kills and full disks."""

import errno
import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache

import geopandas
import pandas as pd
import pytest
import shapely
from PIL import Image

from uavmap.cli import main
from uavmap.counting.checked import DetectorCheck
from uavmap.errors import InputError
from uavmap.pipeline import folder
from uavmap.pipeline.rerun import open_run, recount
from uavmap.pipeline.state import load_state

NUMBERS = (11, 12, 13, 20, 21, 22)
SHAPEFILE = "prescription/prescription.shp"
SAME = ("trees.csv", SHAPEFILE, "prescription/prescription.dbf", "prescription/row_list.csv", "density.tif")


def uavmap(*arguments):
    return main(list(map(str, arguments)))


@pytest.fixture(scope="module")
def site(samples, tmp_path_factory):
    """With `flight`, `boxes`, a run at 800 L/ha in `first`, and one at 1,200 round `hives.geojson` in `second`."""
    site = tmp_path_factory.mktemp("site")
    for source, target, suffix in (("flight_2024", "flight", "JPG"), ("detections", "boxes", "txt")):
        (site / target).mkdir()
        for name in (f"DJI_00{number}.{suffix}" for number in NUMBERS):
            shutil.copyfile(samples / source / name, site / target / name)
    assert uavmap(*run(site, site / "first"), "--rate", 800) == 0
    tree = pd.read_csv(site / "first/trees.csv").nlargest(1, "count").iloc[0]
    geopandas.GeoSeries([shapely.Point(tree.lon, tree.lat).buffer(1e-5)], crs=4326).to_file(site / "hives.geojson")
    assert uavmap(*run(site, shutil.copytree(site / "first", site / "second")), *changes(site)) == 0
    assert results(site / "first")["trees.csv"] != results(site / "second")["trees.csv"]
    return site


@pytest.fixture
def out(site, tmp_path):
    return shutil.copytree(site / "first", tmp_path / "out")


def run(site, out):
    return ["run", site / "flight", "--detections", site / "boxes", "--workers", 1, "-o", out]


def changes(site):
    return ["--rate", 1200, "--no-spray", site / "hives.geojson"]


def results(out):
    return {name: (out / name).read_bytes() for name in SAME if (out / name).exists()}


@cache
def listeners():
    """Python's audit hook cannot be removed, so there is only one."""
    added = []

    def hear(event, args):
        writes = event == "open" and not isinstance(args[0], int) and args[2] & (os.O_WRONLY | os.O_RDWR)
        if added and (writes or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir")):
            added[0](str(args[0]))

    sys.addaudithook(hear)
    return added


@contextmanager
def before_each_write(out, act):
    busy = threading.Lock()

    def listen(path):
        if path.startswith(str(out)) and busy.acquire(blocking=False):
            try:
                act(path)
            finally:
                busy.release()

    listeners().append(listen)
    try:
        yield
    finally:
        listeners().clear()


def left_by_kills(out, command):
    """Each state that `out` goes through, without its cache: what a kill would leave."""
    copies, states = [], []

    def copy(path):
        names = sorted(path.relative_to(out) for path in out.rglob("*") if not path.is_relative_to(out / ".cache"))
        state = [name for name in names if name.parts[0] != ".unfinished"]
        if state not in states[-1:]:
            states.append(state)
            ignored = shutil.ignore_patterns(".cache", ".lock")
            copies.append(shutil.copytree(out, out.with_name(f"kill{len(copies)}"), ignore=ignored))

    with before_each_write(out, copy):
        command()
    return copies


def test_a_dirty_read_only_card_at_an_odd_path_gives_the_clean_result(site, samples, tmp_path, capsys):
    odd = "マンゴー é [red] {x} #1 %20 & it's!"
    raw = os.fsdecode(b"caf\xe9") if sys.platform == "linux" else "café"
    card, out = tmp_path / f"{odd} {raw}", tmp_path / odd / "out"
    frames = shutil.copytree(site / "flight", card / f"DCIM [b] {raw}")
    whole = (samples / "flight_2024/DJI_0010.JPG").read_bytes()
    other = (samples / "flight_2024/DJI_0014.JPG").read_bytes()
    bad = {
        "[red]cut.JPG": (whole[:150_000], "cut short"),
        "zeros.JPG": (other[:150_000].ljust(len(other), b"\0"), "damaged"),
        "пусто.JPG": (b"", "empty"),
        "twin.JPG": ((frames / "DJI_0012.JPG").read_bytes(), "copy"),
        "far.JPG": ((samples / "flight_2024/DJI_0001.JPG").read_bytes().replace(b'="-19.5', b'="-19.6'), "500 m"),
    }
    for name, (data, _) in bad.items():
        (card / name).write_bytes(data)
    Image.new("RGB", (800, 600)).save(card / "plain.jpg")
    reasons = {name: words for name, (_, words) in bad.items()} | {"plain.jpg": "GNSS"}
    for path in (card, *card.rglob("*")):
        path.chmod(0o555)
    before = {path: path.stat().st_mtime_ns for path in (card, *card.rglob("*"))}

    assert uavmap("run", card, *run(site, out)[2:], "--rate", 800) == 0

    assert results(out) == results(site / "first")
    assert before == {path: path.stat().st_mtime_ns for path in (card, *card.rglob("*"))}
    skipped = json.loads((out / "report.json").read_bytes())["frames"]["skipped"]
    assert {each["name"]: reasons[each["name"]] in each["reason"] for each in skipped} == dict.fromkeys(reasons, True)
    for text in (capsys.readouterr().out, (out / "map.html").read_text(encoding="utf-8")):
        assert all(name in text for name in reasons)
    assert uavmap("prescribe", out, *changes(site), "--sprayer", "isoxml", "--to", tmp_path / odd / "stick") == 0
    assert results(out)["trees.csv"] == results(site / "second")["trees.csv"]


@pytest.mark.parametrize("command", ["run", "prescribe"])
def test_a_kill_at_any_moment_leaves_no_stale_prescription(site, out, command):
    def again(out):
        assert uavmap(*(run(site, out) if command == "run" else ["prescribe", out]), *changes(site)) == 0

    untouched, *kills = left_by_kills(out, lambda: again(out))
    assert results(untouched) == results(site / "first")
    assert len(kills) > 20
    resumed = set()
    for left in kills:
        assert not (left / SHAPEFILE).exists() or results(left) == results(site / "second")
        begun = (left / folder.NOTE).exists()
        try:
            with folder.reopen(left):
                state = load_state(left)
        except InputError as error:
            assert command == "run" and "did not finish" in str(error)
        else:
            assert not begun or (state.spray.rate_l_ha, state.no_spray is not None) == (1200, True)
        # What is left differs only in whether the files were committed.
        if (kind := (begun, (left / SHAPEFILE).exists())) not in resumed:
            resumed.add(kind)
            if not (left / SHAPEFILE).exists():
                shutil.copytree(out / ".cache", left / ".cache")
                again(left)
        if (left / SHAPEFILE).exists():
            assert results(left) == results(site / "second")
            assert not [*left.glob("*/*.outdated"), *left.glob(folder.NOTE), *left.glob("your edits")]


@contextmanager
def failing_at(out, name, error):
    def fail(path):
        if name in path:
            raise error

    with before_each_write(out, fail):
        yield


def test_an_interrupted_prescribe_keeps_its_no_spray_area(site, out, capsys):
    with failing_at(out, "map.html", KeyboardInterrupt()):
        assert uavmap("prescribe", out, *changes(site)) == 130
    assert "same command again" in capsys.readouterr().err
    assert not (out / SHAPEFILE).exists()
    assert uavmap("prescribe", out) == 0
    assert results(out) == results(site / "second")


def test_a_failing_stick_loses_no_no_spray_area(site, out, tmp_path, capsys):
    export = ["--sprayer", "isoxml", "--to", tmp_path / "stick"]
    with failing_at(tmp_path / "stick", "", OSError(errno.ENOSPC, "No space left")):
        assert uavmap("prescribe", out, "--rate", 1000, *export) == 2
        assert "keeps its earlier prescription" in capsys.readouterr().err
        assert results(out) == results(site / "first")
        assert uavmap("prescribe", out, *changes(site), *export) == 2
    assert results(out)["trees.csv"] == results(site / "second")["trees.csv"]
    assert (out / SHAPEFILE).exists()


def test_a_stopped_recount_is_finished_by_teach(out, capsys):
    assert uavmap("prescribe", out, "--trust-detector") == 0
    with failing_at(out, "map.html", OSError(errno.ENOSPC, "")), pytest.raises(OSError, match="disk is full"):
        recount(out, None, DetectorCheck("your labels", 8, 55.0))
    assert not (out / SHAPEFILE).exists()
    assert uavmap("prescribe", out) == 2
    assert "uavmap teach" in capsys.readouterr().err
    assert open_run(out).survey.check.error_percent == 55
    assert not load_state(out).checked
    assert (out / SHAPEFILE).exists()


@pytest.mark.parametrize("most_bytes", [5_000, 100_000, 600_000])
def test_a_full_disk_is_named_and_the_run_resumes(site, out, most_bytes, capsys):
    """The system cuts every file off, whichever library writes it."""
    resource = pytest.importorskip("resource")
    (out / "orthomosaic.tif").unlink()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, limits[1]))
    try:
        status = uavmap(*run(site, out), *changes(site))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 2
    assert "give the same command again" in capsys.readouterr().err
    assert not (out / SHAPEFILE).exists()
    assert uavmap(*run(site, out), *changes(site)) == 0
    assert results(out) == results(site / "second")


def test_a_killed_process_frees_its_folder_and_resumes(site, tmp_path, capsys):
    command = [*run(site, tmp_path / "out"), "--rate", 800]
    arguments = [sys.executable, "-m", "uavmap", *map(str, command)]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("Placing the frames"))
        second = uavmap("prescribe", tmp_path / "out")
        process.kill()
    assert second == 2
    assert "Another uavmap" in capsys.readouterr().err
    assert uavmap(*command) == 0
    assert results(tmp_path / "out") == results(site / "first")


def test_a_power_cut_that_empties_the_cache_costs_only_time(site, out):
    for path in (out / folder.CACHE).rglob("*.*"):
        if path.is_file():
            os.truncate(path, path.stat().st_size // 2 if "1" in path.name[:3] else 0)
    assert uavmap(*run(site, out), *changes(site)) == 0
    assert results(out) == results(site / "second")


def test_help_imports_no_library_and_any_terminal_prints_any_name():
    script = "import sys, uavmap.cli as cli\ntry: cli.main(['--help'])\nfinally: print(*sys.modules, file=sys.stderr)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr.split()
    assert not {"numpy", "pydantic", "rich", "PIL"} & set(modules)
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-m", "uavmap", "check", "マ\x1b"], capture_output=True, env=ascii_only)
    assert done.returncode == 2
    assert done.stderr.startswith(rb"uavmap: \u30de\x1b is not a folder")


@pytest.mark.parametrize("option", ["--rate=nan", "--tank=inf", "--max-rate=-1", "--workers=1000000", "--no-spray"])
def test_an_impossible_option_is_one_line_and_changes_nothing(site, out, capsys, option):
    assert uavmap(*run(site, out), *([option] if "=" in option else [option, ""])) == 2
    assert sum(line.startswith("uavmap: ") for line in capsys.readouterr().err.splitlines()) == 1
    assert results(out) == results(site / "first")
