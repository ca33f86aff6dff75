"""Built and installed as users do, but with this environment's dependencies and no index."""

import email
import os
import shutil
import subprocess
import sys
import zipfile

import pandas as pd
import pytest

import uavmap
from tests.trust.sandbox import CHECKOUT, contents, copy_eight_frames

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
FACTS = f"uavmap-{uavmap.__version__}.dist-info"


def call(*command, **how):
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


def unpacked(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    call(sys.executable, "-m", "hatchling", "build", "-d", folder, cwd=CHECKOUT)
    return folder


@pytest.fixture(scope="module")
def wheel(dist):
    return dist / f"uavmap-{uavmap.__version__}-py3-none-any.whl"


def test_the_wheel_holds_every_file_of_the_package_and_the_recipes(wheel):
    sources = {f"uavmap/{name}" for name in contents(CHECKOUT / "uavmap") if "__pycache__" not in name}
    recipes = {f"uavmap/pipelines/{name}" for name in contents(CHECKOUT / "pipelines")}
    assert {name for name in unpacked(wheel) if not name.startswith(FACTS)} == sources | recipes
    assert {"uavmap/py.typed", "uavmap/teaching/page/index.html"} < sources


def test_the_wheel_carries_its_licences(wheel):
    files = unpacked(wheel)
    metadata = email.message_from_bytes(files[f"{FACTS}/METADATA"])
    assert metadata["License-Expression"] == "AGPL-3.0-only AND BSD-2-Clause"
    texts = b"".join(files[f"{FACTS}/licenses/{name}"] for name in metadata.get_all("License-File"))
    for words in b"GNU AFFERO", b"Volodymyr Agafonkin", b"Ross Wightman":
        assert words in texts


def test_the_sdist_builds_the_same_wheel(dist, wheel, tmp_path):
    call(*PIP, "wheel", *OFFLINE, "-w", tmp_path, next(dist.glob("*.tar.gz")))
    assert unpacked(tmp_path / wheel.name) == unpacked(wheel)


@pytest.mark.skipif(not shutil.which("git"), reason="git is not on the PATH")
def test_a_git_url_installs_the_same_files(wheel, tmp_path):
    """From a new repository, so that changes count before they are committed."""
    repository = tmp_path / "uavmap.git"
    git = ["git", "--git-dir", repository, "--work-tree", CHECKOUT, "-c", "user.name=a", "-c", "user.email=a@a.invalid"]
    call("git", "init", "--bare", repository)
    call(*git, "-c", "core.compression=0", "add", ".", ":!data_samples", ":!tests", cwd=CHECKOUT)
    call(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "All")
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", tmp_path / "site", f"git+{repository.as_uri()}")
    installed = {f"uavmap/{name}": data for name, data in contents(tmp_path / "site/uavmap").items()}
    assert installed == {name: data for name, data in unpacked(wheel).items() if not name.startswith(FACTS)}


def test_the_installed_command_runs_the_main_job_away_from_the_checkout(wheel, samples, tmp_path):
    site = tmp_path / "site pâckages"
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, wheel)
    command = next(site.glob("bin/uavmap*"))
    # PYTHONVERBOSE names the file of each module, and PYTHONPATH comes before any other installed copy.
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONVERBOSE": "1", "PYTHONIOENCODING": "utf-8"}
    arguments = [command, "run", copy_eight_frames(samples, tmp_path / "flight"), "--rate", "900"]
    done = subprocess.run(arguments, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    assert str(site / "uavmap/pipeline/run.py") in done.stderr
    assert str(CHECKOUT / "uavmap") + os.sep not in done.stderr

    out = tmp_path / "out/flight"
    assert pd.read_csv(out / "trees.csv")["count"].sum() > 200
    assert "Leaflet" in (out / "map.html").read_text(encoding="utf-8")
    assert "<svg" in (out / "prescription/spray_sheet.html").read_text(encoding="utf-8")
