import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from uavmap.cli import main
from uavmap.parallel import serial
from uavmap.surface.assembly import Measured, assemble_surface
from uavmap.surface.tiles import Tiling


@pytest.fixture(scope="session")
def shared():
    """The folder of public test flights and camera samples, which is not part of the project."""
    if not os.environ.get("UAVMAP_TEST_DATA"):
        pytest.skip("UAVMAP_TEST_DATA is not set")
    return Path(os.environ["UAVMAP_TEST_DATA"])


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parents[1] / "data_samples"


@pytest.fixture(scope="session")
def sample_out(samples, tmp_path_factory):
    """One finished run of the sample flight on two workers. Tests that change it take a copy."""
    out = tmp_path_factory.mktemp("runs") / "sample"
    options = ["--detections", str(samples / "detections"), "--rate", "800", "--workers", "2", "-o", str(out)]
    assert main(["run", str(samples / "flight_2024"), *options]) == 0
    return out


@pytest.fixture
def assemble(tmp_path_factory):
    """Finds the terrain under elevations and colours, and gives their surface in memory."""

    def assemble(grid, elevation_m, rgb, takeoff_m=None, min_height_m=1.0, views=()):
        folder, tiling = tmp_path_factory.mktemp("surface"), Tiling.over(grid, [grid.bounds])
        measured = Measured(tiling, elevation_m, rgb, takeoff_m, min_height_m)
        return assemble_surface(measured, views, folder, folder / "scratch", serial).window(grid.bounds)

    return assemble


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
