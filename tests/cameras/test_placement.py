import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from uavmap.cameras.placement import place_cameras
from uavmap.errors import InputError
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.flight import read_flight


def test_rtk_cameras_are_within_centimetres(flight, store, errors):
    placement = place_cameras(flight, store)
    apart_m, turn_deg = errors(placement)
    assert len(placement.cameras) == 16
    assert apart_m.max() < 0.08
    assert turn_deg.max() < 0.6
    assert placement.position_error_m < 0.4


@pytest.mark.parametrize("attitude", ["absent", "random yaw"])
def test_the_images_overrule_bad_tags(flight, store, errors, attitude):
    random = np.random.default_rng(1)
    frames = [
        replace(
            frame,
            rtk_error_m=None,
            stated_error_m=None,
            lat=frame.lat + random.normal(0, 3e-6) + 6e-5 * (number == 5),
            enu_to_camera=None if attitude == "absent" else enu_to_camera(random.uniform(0, 360), -90, 0),
        )
        for number, frame in enumerate(flight.frames)
    ]
    placement = place_cameras(replace(flight, frames=tuple(frames)), store)
    apart_m, turn_deg = errors(placement)
    assert len(placement.cameras) == 16
    assert apart_m.max() < 0.5
    assert turn_deg.max() < 2.5
    assert placement.position_error_m >= 2.5


def test_frames_that_match_nothing_or_are_cut_short_are_not_used(flight, store, tmp_path):
    frames = list(flight.frames)
    noise = np.random.default_rng(0).integers(0, 255, (100, 150, 3), np.uint8)
    Image.fromarray(noise).resize(tuple(frames[3].lens.size_px)).save(tmp_path / "other.jpg")
    (tmp_path / "cut.jpg").write_bytes(frames[9].path.read_bytes()[:100_000])
    frames[3], frames[9] = (
        replace(frames[3], path=tmp_path / "other.jpg"),
        replace(frames[9], path=tmp_path / "cut.jpg"),
    )
    placement = place_cameras(replace(flight, frames=tuple(frames)), store)
    assert placement.unplaced == (frames[3].name,)
    assert [skipped.name for skipped in placement.undecodable] == [frames[9].name]
    assert len(placement.cameras) == 14


def test_blank_frames_are_an_error(flight, store, tmp_path):
    frames = []
    for frame in flight.frames[:4]:
        Image.new("RGB", tuple(frame.lens.size_px), "green").save(tmp_path / frame.name)
        frames.append(replace(frame, path=tmp_path / frame.name))
    with pytest.raises(InputError, match="cannot be tied together"):
        place_cameras(replace(flight, frames=tuple(frames)), store)


def test_a_hover_is_an_error(flight, store, tmp_path):
    first = flight.frames[0]
    frames = [replace(first, name=name, path=shutil.copy(first.path, tmp_path / name)) for name in ("a", "b", "c", "d")]
    with pytest.raises(InputError, match="cannot be tied together"):
        place_cameras(replace(flight, frames=tuple(frames)), store)


def test_real_frames_whose_yaw_tags_are_reversed(shared, store):
    placement = place_cameras(read_flight(shared / "flights" / "brighton_beach"), store)
    reversed_ = [
        camera.frame.name[-8:-4]
        for camera in placement.cameras
        if camera.world_to_camera[0] @ camera.frame.enu_to_camera[0] < -0.9
    ]
    assert len(placement.cameras) == 18
    assert reversed_ == [f"00{number}" for number in range(24, 30)]
    assert np.median(placement.depth_range_m[:, 1]) == pytest.approx(40, abs=4)


@pytest.mark.parametrize("pause_s", [400, 0])
def test_a_second_battery_from_higher_ground(pause_s, flight, plain, store, errors):
    def later(frame):
        return replace(
            frame,
            time_s=frame.time_s + pause_s,
            lat=frame.lat + 1.5e-5 * bool(pause_s),
            above_takeoff_m=frame.above_takeoff_m - 9,
        )

    frames = plain.frames
    placement = place_cameras(replace(flight, frames=(*frames[:9], *map(later, frames[9:]))), store)
    apart_m, turn_deg = errors(placement)
    assert len(placement.cameras) == 16
    assert apart_m.max() < 0.4
    assert turn_deg.max() < 2


def altered(flight, change):
    return replace(flight, frames=tuple(replace(frame, **change(i, frame)) for i, frame in enumerate(flight.frames)))


def repainted(flight, folder, paint, start=0):
    def painted(number, frame):
        if number < start:
            return {}
        with Image.open(frame.path) as image:
            Image.fromarray(paint(np.array(image))).save(folder / frame.name)
        return {"path": folder / frame.name}

    return altered(flight, painted)


@pytest.mark.parametrize(
    "change",
    [
        lambda i, frame: {"lat": frame.lat + 4e-4 * (i == 3), "lon": frame.lon - 2e-4 * (i in (10, 11))},
        lambda i, frame: {"above_takeoff_m": None, "altitude_m": 80 + 0.04 * i**2, "enu_to_camera": None},
        lambda i, frame: {"enu_to_camera": enu_to_camera(0, -62, 0)},
    ],
    ids=["wild positions", "drifting altitude without attitude", "wrong pitch"],
)
def test_worse_tags(plain, store, errors, change):
    placement = place_cameras(altered(plain, change), store)
    apart_m, turn_deg = errors(placement)
    assert len(placement.cameras) == 16
    assert apart_m.max() < 0.3
    assert turn_deg.max() < 1.5
    assert np.median(placement.depth_range_m[:, 2]) == pytest.approx(15.5, abs=0.6)


def test_a_claim_of_rtk_is_tested(flight, store):
    noise = np.random.default_rng(2).normal(0, 6e-6, 16)
    placement = place_cameras(altered(flight, lambda i, frame: {"lat": frame.lat + noise[i]}), store)
    assert placement.position_error_m > 2.4
    assert placement.position_source == "GNSS"
    assert "count as plain GNSS" in placement.warnings[0]


def test_a_base_that_moved_between_batteries(flight, store):
    later = altered(
        flight, lambda i, frame: {"time_s": frame.time_s + 400, "lat": frame.lat + 1.5e-5} if i >= 8 else {}
    )
    placement = place_cameras(later, store)
    assert placement.position_error_m == pytest.approx(1.66, abs=0.1)
    assert "Was the base moved?" in placement.warnings[0]


def test_the_estimate_follows_the_stated_accuracy(flight, store):
    placement = place_cameras(altered(flight, lambda *_: {"stated_error_m": (0.4, 0.4)}), store)
    assert 0.98 < placement.position_error_m < 1.3


def test_positions_that_lost_their_sign(plain, store):
    with pytest.raises(InputError, match="mirror image"):
        place_cameras(altered(plain, lambda _, frame: {"lon": 2 * plain.frames[0].lon - frame.lon}), store)


def test_strips_that_do_not_match_are_groups_and_never_show_a_tree_twice(plain, store, errors, tmp_path):
    halves = repainted(plain, tmp_path, lambda image: 255 - image, start=8)
    placement = place_cameras(halves, store)
    assert [camera.group for camera in placement.cameras] == [0] * 8 + [1] * 8
    assert errors(placement)[0].max() < 0.3
    # After a change of battery, only the trees that both show say how the two lie.
    later = altered(
        halves, lambda i, frame: {"time_s": frame.time_s + 400, "lat": frame.lat + 1.8e-5} if i >= 8 else {}
    )
    placement = place_cameras(later, store)
    assert [(camera.group, camera.datum) for camera in placement.cameras] == [(0, 0)] * 8 + [(1, 0)] * 8
    assert errors(placement)[0].max() < 0.3
