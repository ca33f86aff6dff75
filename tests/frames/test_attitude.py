import numpy as np
import pytest

from uavmap.frames.attitude import enu_to_camera, tagged_attitude
from uavmap.frames.tags import Tags

EAST, NORTH, UP = np.eye(3)


@pytest.mark.parametrize(
    ("angles", "right", "top", "forward"),
    [
        ((0, -90, 0), EAST, NORTH, -UP),
        ((90, -90, 0), -NORTH, EAST, -UP),
        ((0, 0, 0), EAST, UP, NORTH),
        ((180, -90, 180), EAST, NORTH, -UP),
        ((90, 0, 0, 0), -NORTH, EAST, -UP),
        ((0, 90, 0, 0), EAST, UP, NORTH),
    ],
)
def test_directions_worked_by_hand(angles, right, top, forward):
    np.testing.assert_allclose(enu_to_camera(*angles), [right, -top, forward], atol=1e-12)


def test_all_zero_angles_are_no_attitude():
    zeros = {f"dji:Gimbal{axis}Degree": "+0.00" for axis in ("Yaw", "Pitch", "Roll")}
    assert tagged_attitude(Tags(4000, 3000, "RGB", zeros)) is None
