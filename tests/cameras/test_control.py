from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pyproj import Transformer

from uavmap.cameras.camera import Camera
from uavmap.cameras.placement import place_cameras
from uavmap.errors import InputError
from uavmap.frames.frame import Control, ControlPoint, Mark

SPREAD_M = [(-4, -9), (5, -8), (0, 0), (-3, 9), (6, 7), (1, -5)]


@pytest.fixture(scope="module")
def points(flight, true_poses):
    """Makes control on sloping ground, at offsets from the flight's middle. `given` alters a point's coordinates."""
    cameras = [Camera(frame, frame.lens, *true_poses[frame.name]) for frame in flight.frames]
    middle_m = np.mean([camera.xyz_m[:2] for camera in cameras], 0)
    to_degrees = Transformer.from_crs(flight.epsg, 4326, always_xy=True)

    def make(offsets_m, given=lambda number, xyz_m: xyz_m):
        made = []
        for number, (x_m, y_m) in enumerate(offsets_m):
            xyz_m = np.array([x_m, y_m, 0.02 * x_m])
            seen = [(camera, camera.world_to_pixel(xyz_m + np.append(middle_m, 0))) for camera in cameras]
            marks = tuple(Mark(camera.frame.name, tuple(xy_px)) for camera, xy_px in seen if camera.lens.shows(xy_px))
            x_m, y_m, z_m = given(number, xyz_m) + np.append(middle_m, 300)
            made.append(ControlPoint(f"P{number}", *to_degrees.transform(x_m, y_m), z_m, marks[:5]))
        return made

    return make


@pytest.fixture(scope="module")
def place(plain, store):
    biased = tuple(replace(frame, lon=frame.lon + 1.5e-5) for frame in plain.frames)

    def with_control(points, frames=biased):
        return place_cameras(replace(plain, frames=frames, control=Control(Path("gcp.txt"), tuple(points))), store)

    return with_control


@pytest.fixture(scope="module")
def blind(plain):
    unknown = dict.fromkeys(("altitude_m", "above_takeoff_m", "enu_to_camera"))
    return tuple(replace(frame, lon=np.nan, lat=np.nan, **unknown) for frame in plain.frames)


def test_blunders_are_named_and_left_out(points, place, errors):
    control = points(SPREAD_M, lambda number, xyz_m: xyz_m + {0: (0.9, 0, 0), 3: (0, 0, 2)}.get(number, 0))
    first, *others = control[2].marks
    control[2] = replace(control[2], marks=(replace(first, xy_px=(first.xy_px[0] + 60, first.xy_px[1])), *others))
    control[5] = replace(control[5], marks=control[5].marks[:1])
    placement = place(control)
    assert [point["used"] for point in placement.control] == [False, True, True, True, True, True]
    assert placement.control[0]["error_m"] == pytest.approx(0.9, abs=0.1)
    mistyped, mismarked, too_high = placement.warnings
    assert "P0 lies" in mistyped
    assert f"P2 is marked wrongly in {first.frame}" in mismarked
    assert "P3 has a height" in too_high
    assert errors(placement, absolute=True)[0].max() < 0.15
    assert placement.position_error_m < 0.3


@pytest.mark.parametrize(
    ("offsets_m", "estimate_m"),
    [(SPREAD_M[2:3], (2.8, 3.0)), (SPREAD_M[::4], (0, 0.5)), ([(0, -8), (0, 0), (0, 8)], (0, 0.5))],
)
def test_few_points_help(points, place, errors, offsets_m, estimate_m):
    placement = place(points(offsets_m))
    assert errors(placement, absolute=True)[0].max() < 0.25
    assert estimate_m[0] < placement.position_error_m < estimate_m[1]
    assert len(placement.warnings) == (len(offsets_m) == 1)


def test_rough_points_do_not_bend_an_rtk_map(points, place, flight, errors):
    noise_m = np.random.default_rng(0).normal(0, 1.5, (6, 3))
    placement = place(points(SPREAD_M, lambda number, xyz_m: xyz_m + noise_m[number]), flight.frames)
    assert errors(placement, absolute=True)[0].max() < 0.08
    assert "agree only to about" in placement.warnings[-1]
    assert placement.position_source == "RTK"


def test_points_overrule_an_rtk_base_on_an_unknown_spot(points, place, flight, errors):
    placement = place(points(SPREAD_M), tuple(replace(frame, lat=frame.lat + 2e-5) for frame in flight.frames))
    assert errors(placement, absolute=True)[0].max() < 0.12
    assert "lie 2.2 m from where the drone's GNSS puts them" in placement.warnings[0]


def test_a_flight_without_gnss(points, place, blind, errors):
    placement = place(points(SPREAD_M, lambda number, xyz_m: np.add(xyz_m, (0, 100 * (number == 1), 0))), blind)
    assert (len(placement.cameras), placement.position_source) == (16, "ground control")
    assert [point["name"] for point in placement.control if not point["used"]] == ["P1"]
    assert errors(placement, absolute=True)[0].max() < 0.2


def test_swapped_axes_without_gnss(points, place, blind):
    with pytest.raises(InputError, match="axes swapped"):
        place(points(SPREAD_M, lambda _, xyz_m: xyz_m[[1, 0, 2]]), blind)


def test_points_on_another_datum(points, place):
    with pytest.raises(InputError, match=r"lies 1[45]\d m from"):
        place(points(SPREAD_M, lambda _, xyz_m: np.add(xyz_m, (0, 150, 0))))


def test_marks_made_on_smaller_copies(points, place):
    def halved(point):
        return replace(point, marks=tuple(Mark(m.frame, (m.xy_px[0] / 2, m.xy_px[1] / 2)) for m in point.marks))

    with pytest.raises(InputError, match="fit the frames"):
        place(map(halved, points(SPREAD_M)))
