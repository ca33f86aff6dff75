import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.lens import Lens

LENS = Lens(2000, 1000, 1000, 1000, 500)
ABOVE = np.array([500_000.0, 7_000_000, 10])


def test_north_east_is_up_and_right():
    camera = Camera(None, LENS, ABOVE, enu_to_camera(0, -90, 0))
    np.testing.assert_allclose(camera.world_to_pixel(ABOVE + np.array([2, 1, -10])), [1200, 400])


def test_a_rolling_shutter_reads_the_top_row_first():
    camera = Camera(None, LENS, ABOVE, enu_to_camera(0, -90, 0), travel_m=np.array([0, 0.2, 0]))
    origins_m, directions = camera.pixel_to_ray(np.array([[1000.0, 0]]))
    np.testing.assert_allclose(origins_m[0] - ABOVE, [0, -0.1, 0], atol=1e-8)
    np.testing.assert_allclose(camera.world_to_pixel(origins_m + 11 * directions), [[1000, 0]], atol=0.3)
