import shutil

import pytest

from uavmap.cli import main


@pytest.fixture
def out(sample_out, tmp_path):
    return shutil.copytree(sample_out, tmp_path / "out")


@pytest.fixture
def run_again(samples, out):
    """On the cached geometry."""

    def run(*options, detections=samples / "detections"):
        boxes = ["--detections", detections] if detections else []
        return main([*map(str, ["run", samples / "flight_2024", "-o", out, "--workers", 1, *boxes, *options])])

    return run
