"""Each run draws the same examples. `pytest tests/properties --hypothesis-profile thorough` draws many more."""

import runpy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir

from uavmap.offline import cache_folder

set_hypothesis_home_dir(cache_folder() / "hypothesis")
settings.register_profile(
    "seeded",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=1500)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def plot():
    return runpy.run_path(str(Path(__file__).parents[1] / "prescription" / "conftest.py"))["Plot"]
