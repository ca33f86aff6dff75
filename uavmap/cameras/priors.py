"""What the tags say about each camera, and how far to believe it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uavmap.frames.flight import STEEPEST_TILT_DEG, tagged_xy_m
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens

GNSS_SIGMA_M = (0.7, 0.7, 0.5)
RTK_SIGMA_M = 0.05
"""More than the receiver reports: the antenna's lever arm and the shutter's timing add to it."""
GIMBAL_SIGMA_DEG = 2.0
UNTAGGED_TILT_SIGMA_DEG = 15.0
NEW_SORTIE_S = 60
NADIR = np.array([0.0, 0.0, 1.0])


@dataclass(frozen=True, eq=False)
class Priors:
    """Parallel to the frames. Yaw is left out: it is wrong too often, and the images give it."""

    xyz_m: np.ndarray
    sigma_m: np.ndarray
    rtk: np.ndarray
    down: np.ndarray
    """(n, 3): the direction of gravity in the camera."""
    down_sigma: np.ndarray
    course: np.ndarray
    """(n, 3): the unit direction of flight."""
    sortie: np.ndarray
    """Frames of one battery share a GNSS error and its drift."""
    progress: np.ndarray
    """From -0.5 to 0.5 through the sortie."""
    lens_index: np.ndarray
    lenses: tuple[Lens, ...]
    calibrated: np.ndarray
    """Parallel to `lenses`."""
    takeoff_known: bool
    """Whether z = 0 is the take-off point."""


def read_priors(frames: Sequence[Frame], epsg: int) -> Priors:
    rtk = np.array([frame.rtk_error_m is not None for frame in frames])
    absolute_m = np.array([frame.altitude_m for frame in frames], float)
    relative_m = np.array([frame.above_takeoff_m for frame in frames], float)
    z_m, takeoff_known = _heights_m(absolute_m, relative_m, rtk)
    sigma_m = np.where(rtk[:, None], RTK_SIGMA_M, GNSS_SIGMA_M)
    sigma_m[np.isnan(z_m), 2] = 5.0
    z_m = np.where(np.isnan(z_m), np.nanmedian(z_m) if np.isfinite(z_m).any() else 0.0, z_m)
    xyz_m = np.column_stack([tagged_xy_m(frames, epsg), z_m])

    down = np.array([-NADIR if frame.enu_to_camera is None else -frame.enu_to_camera[:, 2] for frame in frames])
    tagged = down[:, 2] > np.cos(np.radians(STEEPEST_TILT_DEG))

    cameras = list(dict.fromkeys((frame.model, frame.lens, frame.calibrated) for frame in frames))
    sortie, progress = _sorties(frames)
    return Priors(
        xyz_m=xyz_m,
        sigma_m=sigma_m,
        rtk=rtk,
        down=np.where(tagged[:, None], down, NADIR),
        down_sigma=np.radians(np.where(tagged, GIMBAL_SIGMA_DEG, UNTAGGED_TILT_SIGMA_DEG)),
        course=_courses(xyz_m),
        sortie=sortie,
        progress=progress,
        lens_index=np.array([cameras.index((frame.model, frame.lens, frame.calibrated)) for frame in frames]),
        lenses=tuple(lens for _, lens, _ in cameras),
        calibrated=np.array([calibrated for *_, calibrated in cameras]),
        takeoff_known=takeoff_known,
    )


def _heights_m(absolute_m: np.ndarray, relative_m: np.ndarray, rtk: np.ndarray) -> tuple[np.ndarray, bool]:
    """The barometer is steadier than GNSS altitude, unless that is RTK's."""
    both = np.isfinite(absolute_m + relative_m)
    if not both.any():
        return (relative_m, True) if np.isfinite(relative_m).any() else (absolute_m, False)
    takeoff_m = np.median((absolute_m - relative_m)[both & rtk if (both & rtk).any() else both])
    return np.where((rtk & both) | np.isnan(relative_m), absolute_m - takeoff_m, relative_m), True


def _sorties(frames: Sequence[Frame]) -> tuple[np.ndarray, np.ndarray]:
    time_s = np.array([frame.time_s or 0 for frame in frames])
    models = np.array([frame.model for frame in frames])
    sortie, progress = np.zeros(len(frames), int), np.zeros(len(frames))
    count = 0
    for model in np.unique(models):
        taken = np.flatnonzero(models == model)
        for members in np.split(taken, np.flatnonzero(np.diff(time_s[taken]) > NEW_SORTIE_S) + 1):
            sortie[members], progress[members] = count, np.linspace(-0.5, 0.5, len(members))
            count += 1
    return sortie, progress


def _courses(xyz_m: np.ndarray) -> np.ndarray:
    """At the end of a strip, of the steps before and after a frame, the one that is not the turn."""
    steps = np.diff(xyz_m * (1, 1, 0), axis=0)
    steps /= np.maximum(np.linalg.norm(steps, axis=1, keepdims=True), 1e-6)
    steps = np.pad(steps, ((2, 2), (0, 0)))
    straightness = np.sum(steps[1:] * steps[:-1], axis=1)
    before, after = steps[1:-2], steps[2:-1]
    at_corner = (straightness[1:-1] < 0.8)[:, None]
    return np.where(
        at_corner, np.where((straightness[:-2] > straightness[2:])[:, None], before, after), (before + after) / 2
    )
