import numpy as np
import pytest

from uavmap.counting.canopy import Canopy
from uavmap.grid import Grid
from uavmap.surface.surface import Surface


def test_ground_that_nobody_measured_changes_no_ray_on_the_tree():
    grid = Grid.covering((-6, -6, 6, 6), 0.1)
    elevation_m = np.where(np.linalg.norm(grid.centres_m(), axis=-1) < 2, 3, 0).astype(np.float32)
    terrain_m = np.zeros_like(elevation_m)

    def stretch_m():
        canopy = Canopy.around(Surface(grid, elevation_m, terrain_m, None, None), grid.bounds, 0.25)
        return canopy.stretch_m(np.array([[0.0, 0, 20]]), np.array([[0.0, 0, -1]]), 1.8)[0]

    whole_m = stretch_m()
    elevation_m[:, :15] = terrain_m[:, :10] = np.nan
    assert whole_m[0] < 17 < whole_m[1]
    assert stretch_m() == pytest.approx(whole_m)
