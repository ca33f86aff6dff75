"""Vendors' angles become a rotation matrix here, and nothing later knows the brand."""

import math

import numpy as np

from uavmap.frames.tags import Tags

# The yaw, pitch and roll tags, and the pitch at which the camera looks straight down.
VENDORS = (
    (("dji:GimbalYawDegree", "dji:GimbalPitchDegree", "dji:GimbalRollDegree"), -90),
    (("parrot:CameraYawDegree", "parrot:CameraPitchDegree", "parrot:CameraRollDegree"), -90),
    (("skydio:CameraNEDYaw", "skydio:CameraNEDPitch", "skydio:CameraNEDRoll"), -90),
    (("camera:Yaw", "camera:Pitch", "camera:Roll"), 0),
)
ENU_TO_NED = np.array([[0.0, 1, 0], [1, 0, 0], [0, 0, -1]])
BODY_TO_CAMERA = np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]])


def enu_to_camera(yaw_deg: float, pitch_deg: float, roll_deg: float, nadir_pitch_deg: float = -90) -> np.ndarray:
    """Z-Y-X angles from the body to north-east-down. All three are composed: some nadir frames carry a roll of 180°."""
    body_to_ned = _turn(0, 1, yaw_deg) @ _turn(2, 0, pitch_deg) @ _turn(1, 2, roll_deg)
    mount = _turn(2, 0, -90 - nadir_pitch_deg)
    return BODY_TO_CAMERA @ (body_to_ned @ mount).T @ ENU_TO_NED


def _turn(start: int, end: int, angle_deg: float) -> np.ndarray:
    """From one axis towards another. SciPy's rotations take longer than reading a frame's tags."""
    matrix, angle_rad = np.eye(3), math.radians(angle_deg)
    matrix[start, start] = matrix[end, end] = math.cos(angle_rad)
    matrix[end, start], matrix[start, end] = math.sin(angle_rad), -math.sin(angle_rad)
    return matrix


def tagged_attitude(tags: Tags) -> np.ndarray | None:
    for names, nadir_pitch_deg in VENDORS:
        yaw_deg, pitch_deg, roll_deg = (tags.number(name) for name in names)
        # Some gimbals write zero for every angle while they look straight down.
        if pitch_deg is not None and (yaw_deg or pitch_deg or roll_deg):
            return enu_to_camera(yaw_deg or 0, pitch_deg, roll_deg or 0, nadir_pitch_deg)
    return None
