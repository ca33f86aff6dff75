from pathlib import Path

import numpy as np
import pytest

from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens


@pytest.fixture
def card():
    """Makes frames by name, 11 m apart northwards from 115.46° E, 8.29° S."""

    def frames(*names, located=True):
        lens = Lens(4000, 3000, 2800, 2000, 1500)
        places = [(115.46, -8.29 + 1e-4 * i) if located else (np.nan, np.nan) for i in range(len(names))]
        return [
            Frame(name, Path("/card") / name, *place, 100, None, None, None, lens, False, "", None)
            for name, place in zip(names, places, strict=True)
        ]

    return frames
