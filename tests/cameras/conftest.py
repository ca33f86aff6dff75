from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from pyproj import Transformer

from uavmap.cameras.features import FrameStore
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.flight import read_flight


@pytest.fixture(scope="package")
def store(tmp_path_factory):
    return FrameStore(tmp_path_factory.mktemp("frames"))


@pytest.fixture(scope="package")
def flight(samples):
    """Two strips, with RTK."""
    whole = read_flight(samples / "flight_2024")
    return replace(whole, frames=whole.frames[:16])


@pytest.fixture(scope="package")
def plain(flight):
    return replace(flight, frames=tuple(replace(f, rtk_error_m=None, stated_error_m=None) for f in flight.frames))


@pytest.fixture(scope="package")
def true_poses(flight, samples):
    true = pd.read_csv(samples / "truth" / "cameras.csv")
    to_world = Transformer.from_crs(4326, flight.epsg, always_xy=True)
    return {
        row.frame: (
            np.array([*to_world.transform(row.lon, row.lat), row.z]),
            enu_to_camera(row.yaw, row.pitch, row.roll),
        )
        for row in true.itertuples()
    }


@pytest.fixture(scope="package")
def errors(true_poses):
    def measure(placement, absolute=False):
        """Each camera's distance from the truth, less the mean or on the map, and its turn from it in degrees."""
        true_m, rotations = zip(*(true_poses[camera.frame.name] for camera in placement.cameras), strict=True)
        apart_m = np.array([camera.xyz_m for camera in placement.cameras]) - true_m
        turns = np.array([camera.world_to_camera for camera in placement.cameras]) @ np.array(rotations).mT
        turn_deg = np.degrees(np.arccos(np.clip((np.trace(turns, axis1=1, axis2=2) - 1) / 2, -1, 1)))
        return np.linalg.norm(apart_m[:, :2] if absolute else apart_m - apart_m.mean(0), axis=1), turn_deg

    return measure
