import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from pyproj import Transformer

from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import place_cameras
from uavmap.errors import InputError
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.flight import read_flight


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return FrameStore(tmp_path_factory.mktemp("frames"))


@pytest.fixture(scope="module")
def flight(samples):
    whole = read_flight(samples / "flight_2024")
    return replace(whole, frames=whole.frames[:16])


def errors(placement, flight, samples):
    """Each camera's distance from the truth, less the mean, and its turn from it in degrees."""
    true = pd.read_csv(samples / "truth" / "cameras.csv").set_index("frame")
    true = true.loc[[camera.frame.name for camera in placement.cameras]]
    true_m = np.column_stack(
        [*Transformer.from_crs(4326, flight.epsg, always_xy=True).transform(true.lon, true.lat), true.z]
    )
    apart_m = np.array([camera.xyz_m for camera in placement.cameras]) - true_m
    turns = [
        camera.world_to_camera @ enu_to_camera(*angles).T
        for camera, angles in zip(placement.cameras, true[["yaw", "pitch", "roll"]].to_numpy(), strict=True)
    ]
    turn_deg = np.degrees(np.arccos(np.clip((np.trace(turns, axis1=1, axis2=2) - 1) / 2, -1, 1)))
    return np.linalg.norm(apart_m - apart_m.mean(0), axis=1), turn_deg


def test_rtk_cameras_are_within_centimetres(flight, store, samples):
    placement = place_cameras(flight, store)
    apart_m, turn_deg = errors(placement, flight, samples)
    assert len(placement.cameras) == 16
    assert apart_m.max() < 0.08
    assert turn_deg.max() < 0.6
    assert placement.position_error_m < 0.4


@pytest.mark.parametrize("attitude", ["absent", "random yaw"])
def test_the_images_overrule_bad_tags(flight, store, samples, attitude):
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
    apart_m, turn_deg = errors(placement, flight, samples)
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


def test_a_second_battery_from_higher_ground(flight, store, samples):
    def later(frame):
        return replace(
            frame, time_s=frame.time_s + 400, lat=frame.lat + 1.5e-5, above_takeoff_m=frame.above_takeoff_m - 9
        )

    frames = [replace(frame, rtk_error_m=None, stated_error_m=None) for frame in flight.frames]
    placement = place_cameras(replace(flight, frames=(*frames[:9], *map(later, frames[9:]))), store)
    apart_m, turn_deg = errors(placement, flight, samples)
    assert len(placement.cameras) == 16
    assert apart_m.max() < 0.4
    assert turn_deg.max() < 2
