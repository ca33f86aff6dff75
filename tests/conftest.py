import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of public test flights and camera samples, which is not part of the project."""
    if not os.environ.get("UAVMAP_TEST_DATA"):
        pytest.skip("UAVMAP_TEST_DATA is not set")
    return Path(os.environ["UAVMAP_TEST_DATA"])
