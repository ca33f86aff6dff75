import numpy as np
import pytest

from uavmap.grid import Grid
from uavmap.parallel import serial
from uavmap.surface.elevation import merge_patches
from uavmap.surface.tiles import Piece


@pytest.mark.parametrize(
    ("elevations_m", "expected_m"),
    [
        ([0, 0.1, 0.2], 0.1),
        ([0, 0, 3, 3.1], 3),  # slanting pairs see the ground under a crown
        ([0, 0, 0, 0, 9], 0),  # one pair's mismatch
    ],
)
def test_the_confirmed_top_wins(elevations_m, expected_m, tmp_path):
    grid = Grid.covering((1000, 2000, 1020, 2015), 0.1)
    patches = [Piece.save(tmp_path / str(z), grid, np.full(grid.shape, z, np.float32)) for z in elevations_m]
    tiling, elevation_m, known = merge_patches(patches, tmp_path / "merged", serial)
    assert (tiling.grid.shape, known) == (grid.shape, grid.rows * grid.cols)
    np.testing.assert_allclose(elevation_m, expected_m, atol=1e-6)
