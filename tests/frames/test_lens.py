import numpy as np

from uavmap.frames.lens import Lens

BARREL = Lens(1600, 1300, 1973, 781, 639, k1=-0.42, k2=0.37, k3=-0.26, p1=0.004, p2=0.004, aspect=0.99)


def test_a_point_worked_by_hand():
    lens = Lens(2000, 1000, 1000, 1000, 500, k1=-0.1)
    np.testing.assert_allclose(lens.camera_to_pixel(np.array([5.0, 0, 10])), [1000 + 500 * 0.975, 500])


def test_strong_distortion_inverts_up_to_the_corners():
    xy_px = np.array([[0.0, 0], [1600, 1300], [800, 650], [0, 1300]])
    np.testing.assert_allclose(BARREL.camera_to_pixel(BARREL.pixel_to_camera(xy_px)), xy_px, atol=0.01)


def test_points_behind_or_far_outside_never_fold_into_the_frame():
    outside = np.column_stack([np.linspace(0.7, 5, 200), np.zeros(200), np.ones(200)])
    assert not BARREL.shows(BARREL.camera_to_pixel(np.vstack([outside, [0, 0, -1]]))).any()
