import numpy as np
import pytest

from uavmap.cameras.camera import Camera
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.lens import Lens
from uavmap.grid import Grid

GRID = Grid(-20, 40, 0.1, 500, 500)


def flown(assemble, step_m, strips=((0, 0),)):
    """Strips of (x, datum) over flat ground with one tree. At its top, a frame shows 10 m each way."""
    lens, down = Lens(1000, 1000, 1200, 500, 500), enu_to_camera(0, -90, 0)
    cameras = tuple(
        Camera(None, lens, np.array([x_m, y_m, 15.0]), down, datum=datum)
        for x_m, datum in strips
        for y_m in np.arange(0, 30, step_m)
    )
    elevation_m = np.zeros(GRID.shape, np.float32)
    elevation_m[:9, :9] = 3
    views = [(camera, 15.0) for camera in cameras]
    return assemble(GRID, elevation_m, np.zeros((*GRID.shape, 3), np.uint8), views=views)


@pytest.mark.parametrize("step_m", [3, 5.2])
def test_enough_overlap_leaves_no_doubt(assemble, step_m):
    surface = flown(assemble, step_m)
    assert surface.blind is None
    assert surface.seam is None
    assert GRID.lookup(surface.ground, np.array([[0, 10.4], [8, 10.4]])).tolist() == [1, 0]


def test_ground_under_treetops_that_no_pair_shows_is_not_bare(assemble):
    surface, xy_m = flown(assemble, 6.5), np.array([[0, 13], [0, 16.2]])
    assert GRID.lookup(surface.blind, xy_m).tolist() == [1, 0]
    assert GRID.lookup(surface.ground, xy_m).tolist() == [0, 1]


def test_the_seam_is_where_two_datums_show_the_treetops(assemble):
    surface, xy_m = flown(assemble, 3, [(0, 0), (8, 1)]), np.array([[1, 15], [4, 15], [7, 15]])
    assert GRID.lookup(surface.seam, xy_m).tolist() == [0, 1, 0]
    assert GRID.lookup(surface.ground, xy_m).tolist() == [1, 0, 1]
