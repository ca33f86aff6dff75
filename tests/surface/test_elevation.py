import numpy as np
import pytest

from uavmap.grid import Grid
from uavmap.surface.elevation import merge_patches
from uavmap.surface.stereo import Patch


@pytest.mark.parametrize(
    ("elevations_m", "expected_m"),
    [
        ([0, 0.1, 0.2], 0.1),
        ([0, 0, 3, 3.1], 3),  # slanting pairs see the ground under a crown
        ([0, 0, 0, 0, 9], 0),  # one pair's mismatch
    ],
)
def test_the_confirmed_top_wins(elevations_m, expected_m):
    grid = Grid.covering((1000, 2000, 1020, 2015), 0.1)
    merged, elevation_m = merge_patches([Patch(grid, np.full(grid.shape, z, np.float32)) for z in elevations_m])
    assert merged.shape == grid.shape
    np.testing.assert_allclose(elevation_m, expected_m, atol=1e-6)
