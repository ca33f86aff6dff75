"""From tags and world points to pixels, against formulas that share no code with the product's."""

from types import SimpleNamespace

import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from uavmap.cameras.camera import Camera
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.frame import tagged_xy_m, utm_epsg
from uavmap.frames.lens import Lens

ZONE_EDGES = st.builds(
    lambda zone, off: (6 * zone + off + 180) % 360 - 180, st.integers(-30, 30), st.floats(-0.002, 0.002)
)
LONS = st.floats(-180, 180) | ZONE_EDGES
LATS = st.floats(-70, 70) | st.floats(-0.002, 0.002)
ANGLES = st.tuples(st.floats(-360, 360), st.floats(-125, -55), st.floats(-10, 10) | st.just(180.0))
SHARES = np.mgrid[0:1:5j, 0:1:5j].reshape(2, -1).T


@st.composite
def lenses(draw):
    """From a long lens to one with the barrel of an uncorrected wide one."""
    width, height = draw(st.sampled_from([(640, 480), (5472, 3648), (3000, 4000), (8192, 5460), (3840, 2160)]))
    focal = draw(st.floats(0.6, 3)) * np.hypot(width, height)
    cx, cy = (side * draw(st.floats(0.48, 0.52)) for side in (width, height))
    k1, bend = draw(st.integers(-280, 100)) / 1000, draw(st.floats(1.4, 2))
    p1, p2 = (draw(st.floats(-0.002, 0.002)) for _ in "12")
    return Lens(width, height, focal, cx, cy, k1, bend * k1**2, 1.4 * k1**3, p1, p2, draw(st.floats(0.99, 1.01)))


def utm_by_series(lon, lat, epsg):
    """Krüger's series to third order, which is good to a millimetre."""
    flattening = 1 / 298.257223563
    n = flattening / (2 - flattening)
    phi, lam, e = np.radians(lat), np.radians(lon - (6 * (epsg % 100) - 183)), 2 * np.sqrt(n) / (1 + n)
    t = np.sinh(np.arctanh(np.sin(phi)) - e * np.arctanh(e * np.sin(phi)))
    z = np.arctan2(t, np.cos(lam)) + 1j * np.arctanh(np.sin(lam) / np.hypot(1, t))
    alphas = (n / 2 - 2 * n**2 / 3 + 5 * n**3 / 16, 13 * n**2 / 48 - 3 * n**3 / 5, 61 * n**3 / 240)
    z += sum(alpha * np.sin(2 * j * z) for j, alpha in enumerate(alphas, 1))
    z *= 0.9996 * 6_378_137 / (1 + n) * (1 + n**2 / 4 + n**4 / 64)
    return 500_000 + z.imag, z.real + (10_000_000 if epsg > 32700 else 0)


def gimbal_axes(yaw_deg, pitch_deg, roll_deg):
    """The image's right, its down and the line of sight, in east, north and up."""
    yaw, pitch, roll = np.radians([yaw_deg, pitch_deg, roll_deg])
    sight = np.array([np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), np.sin(pitch)])
    right = np.array([np.cos(yaw), -np.sin(yaw), 0])
    down = np.cross(sight, right)
    return np.array([np.cos(roll) * right + np.sin(roll) * down, np.cos(roll) * down - np.sin(roll) * right, sight])


def pixels_by_opencv(lens, xyz):
    matrix = np.array([[lens.focal_px, 0, lens.cx_px], [0, lens.focal_px * lens.aspect, lens.cy_px], [0, 0, 1]])
    distortion = np.array([lens.k1, lens.k2, lens.p1, lens.p2, lens.k3])
    return cv2.projectPoints(np.ascontiguousarray(xyz), np.zeros(3), np.zeros(3), matrix, distortion)[0][:, 0]


@given(LONS, LATS, st.floats(-0.01, 0.01), st.floats(-0.01, 0.01))
def test_a_flight_is_one_plane_across_zone_edges_the_equator_and_the_antimeridian(lon, lat, east, north):
    epsg = utm_epsg(lon, lat)
    assert abs((lon - (6 * (epsg % 100) - 183) + 180) % 360 - 180) <= 3 + 1e-9
    assert epsg // 100 == (327 if lat < 0 else 326)
    places = [SimpleNamespace(lon=lon, lat=lat), SimpleNamespace(lon=(lon + east + 180) % 360 - 180, lat=lat + north)]
    wanted_m = [utm_by_series(place.lon, place.lat, epsg) for place in places]
    np.testing.assert_allclose(tagged_xy_m(places, epsg), wanted_m, rtol=0, atol=0.002)


@given(ANGLES)
def test_attitude_tags_point_the_camera_as_a_gimbal_does(angles):
    np.testing.assert_allclose(enu_to_camera(*angles), gimbal_axes(*angles), atol=1e-12)


@given(lenses(), ANGLES, LONS, LATS, st.floats(5, 150))
def test_world_points_and_pixels_agree_with_opencv_to_the_corners(lens, angles, lon, lat, distance_m):
    xyz_m = np.array([*utm_by_series(lon, lat, utm_epsg(lon, lat)), 1200])
    camera, xy_px = Camera(None, lens, xyz_m, enu_to_camera(*angles)), SHARES * lens.size_px
    origins_m, directions = camera.pixel_to_ray(xy_px)
    points_m = origins_m + distance_m * directions
    np.testing.assert_allclose(pixels_by_opencv(lens, (points_m - xyz_m) @ gimbal_axes(*angles).T), xy_px, atol=0.02)
    np.testing.assert_allclose(camera.world_to_pixel(points_m), xy_px, atol=0.02)
    assert not lens.shows(camera.world_to_pixel(origins_m - distance_m * directions)).any()


@given(lenses(), st.floats(0, 2 * np.pi))
def test_what_lies_beyond_the_frames_edge_never_folds_back_into_it(lens, bearing):
    off_axis = np.radians(np.arange(0, 90, 0.1))[:, None]
    rays = np.hstack([np.sin(off_axis) * [np.cos(bearing), np.sin(bearing)], np.cos(off_axis)])
    shown = lens.shows(lens.camera_to_pixel(rays))
    assert shown[0] and not shown[shown.argmin() :].any()


@given(lenses(), ANGLES, st.floats(-0.3, 0.3), st.floats(-0.3, 0.3))
def test_a_rolling_shutter_takes_each_row_from_where_the_drone_then_was(lens, angles, east_m, north_m):
    xyz_m, travel_m, xy_px = np.array([5e5, 9e6, 30]), np.array([east_m, north_m, 0]), SHARES * lens.size_px
    camera = Camera(None, lens, xyz_m, enu_to_camera(*angles), travel_m)
    origins_m, directions = camera.pixel_to_ray(xy_px)
    points_m = origins_m + 30 * directions
    seen = (points_m - xyz_m - (SHARES[:, 1:] - 0.5) * travel_m) @ gimbal_axes(*angles).T
    np.testing.assert_allclose(pixels_by_opencv(lens, seen), xy_px, atol=0.02)
    # The product finds the row in one step, which may leave a centimetre on the ground.
    assert np.abs(camera.world_to_pixel(points_m) - xy_px).max() * 30 / lens.focal_px < 0.015
