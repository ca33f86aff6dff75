"""What the tags say about each camera, and how far to believe it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import median_filter

from uavmap.cameras.rays import rows_of_each
from uavmap.frames.flight import STEEPEST_TILT_DEG
from uavmap.frames.frame import Frame, tagged_xy_m
from uavmap.frames.lens import Lens
from uavmap.frames.metadata import RTK_LIKE_M

GNSS_BIAS_M = 1.0
"""Assumed, each way: no image can reveal the error that all frames of a flight without RTK share."""
GNSS_NOISE_M = 0.7
LEAST_BIAS_M, LEAST_NOISE_M = 0.03, 0.05
"""More than RTK receivers state: the antenna's lever arm and the shutter's timing add to it."""
BAROMETER_M, GNSS_HEIGHT_M, NO_HEIGHT_M, NO_POSITION_M = 0.5, 1.5, 5.0, 100.0
NEW_DATUM_M = 10.0
"""A second battery may take off from higher ground."""
NEW_SORTIE_S, NEW_SORTIE_M = 60, 4.0
GIMBAL_DEG, UNTAGGED_TILT_DEG = 2.0, 10.0
NADIR = np.array([0.0, 0.0, 1.0])

# What may change in a camera, with its sigma when guessed and when calibrated. Pixels are in focal lengths.
LENS_SIGMAS = {
    "focal_px": (0.03, 0.003),
    "cx_px": (0.01, 0.005),
    "cy_px": (0.01, 0.005),
    "k1": (0.1, 0.02),
    "k2": (0.1, 0.02),
    "k3": (0.05, 0.02),
    "p1": (0.001, 0.002),
    "p2": (0.001, 0.002),
    "aspect": (0.0005, 0.003),
}
TRAVEL, MOUNT = len(LENS_SIGMAS), slice(len(LENS_SIGMAS) + 1, None)
"""After those come a rolling shutter's travel, and the pitch and roll by which all its tilt tags are wrong."""
TRAVEL_SIGMA_M = 0.15
TAGGED_MOUNT_DEG, UNTAGGED_MOUNT_DEG = (1.0, 0.7), (20.0, 3.0)
LENS_UNKNOWNS = 12


@dataclass(frozen=True, eq=False)
class Priors:
    """Parallel to the frames. Yaw is left out: it is wrong too often, and the images give it."""

    xyz_m: np.ndarray
    sigma_m: np.ndarray
    down: np.ndarray
    """(n, 3): the direction of gravity in the camera."""
    down_sigma: np.ndarray
    course: np.ndarray
    """(n, 3): the direction of flight, of length 1 at the usual speed."""
    following: np.ndarray
    """(k, 2): frames that one camera took one after the other."""
    sortie: np.ndarray
    """Frames of one battery and one kind of fix share a GNSS error and its drift."""
    progress: np.ndarray
    """From -0.5 to 0.5 through the sortie."""
    sortie_sigma_m: np.ndarray
    """(sorties, 6): of the offset, then of the drift."""
    lens_index: np.ndarray
    lenses: tuple[Lens, ...]
    lens_sigma: np.ndarray
    """(lenses, LENS_UNKNOWNS)."""
    located: bool
    """Whether there are positions at all."""
    takeoff_known: bool
    """Whether z = 0 is the take-off point."""
    match_sigma_px: float = 0.7
    """In pixels of the feature image."""

    @property
    def bias_m(self) -> np.ndarray:
        """Each frame's share in its sortie's error, as a sigma each way."""
        return self.sortie_sigma_m[self.sortie, 0]

    def with_bias(self, bias_m: np.ndarray | float) -> Priors:
        """With at least this much, for each sortie."""
        least_m = np.reshape(bias_m, (-1, 1)) * (1, 1, 0, 0.5, 0.5, 0)
        return replace(self, sortie_sigma_m=np.maximum(self.sortie_sigma_m, least_m))


def read_priors(frames: Sequence[Frame], epsg: int) -> Priors:
    located = frames[0].located
    stated_m = np.array([frame.stated_error_m or (np.inf, np.inf) for frame in frames])
    z_m, z_sigma_m, takeoff_known = _heights_m(frames, stated_m[:, 1])
    xyz_m = np.column_stack([tagged_xy_m(frames, epsg) if located else np.zeros((len(frames), 2)), z_m])
    bias_m = np.where(np.isinf(stated_m[:, 0]), GNSS_BIAS_M, np.maximum(stated_m[:, 0], LEAST_BIAS_M))
    noise_m = np.clip(bias_m, LEAST_NOISE_M, GNSS_NOISE_M) if located else np.full(len(frames), NO_POSITION_M)

    down = np.array([-NADIR if frame.enu_to_camera is None else -frame.enu_to_camera[:, 2] for frame in frames])
    tagged = down[:, 2] > np.cos(np.radians(STEEPEST_TILT_DEG))
    optics = [(frame.model, frame.lens, frame.calibrated) for frame in frames]
    kinds = list(dict.fromkeys(optics))
    lens_index = np.array([kinds.index(kind) for kind in optics])

    by_camera = np.argsort([frame.model for frame in frames], kind="stable")
    following = np.column_stack([by_camera[:-1], by_camera[1:]])
    sortie = _sorties(frames, by_camera, z_m, bias_m)
    members = rows_of_each(sortie, sortie.max() + 1)
    progress, course = np.zeros(len(frames)), np.zeros((len(frames), 3))
    for own in members:
        progress[np.sort(own)] = np.linspace(-0.5, 0.5, len(own))
    course[by_camera] = _courses(xyz_m[by_camera])
    return Priors(
        xyz_m=xyz_m,
        sigma_m=np.column_stack([noise_m, noise_m, z_sigma_m]),
        down=np.where(tagged[:, None], down, NADIR),
        down_sigma=np.radians(np.where(tagged, GIMBAL_DEG, UNTAGGED_TILT_DEG)),
        course=course * _relative_speeds(frames)[:, None],
        following=following[[frames[first].model == frames[second].model for first, second in following]],
        sortie=sortie,
        progress=progress,
        sortie_sigma_m=_sortie_sigmas_m(members, bias_m if located else noise_m, z_sigma_m),
        lens_index=lens_index,
        lenses=tuple(lens for _, lens, _ in kinds),
        lens_sigma=np.array([_lens_sigmas(kind[2], tagged[lens_index == i]) for i, kind in enumerate(kinds)]),
        located=located,
        takeoff_known=takeoff_known and located,
    )


def _heights_m(frames: Sequence[Frame], stated_m: np.ndarray) -> tuple[np.ndarray, np.ndarray, bool]:
    """Heights, their sigmas, and whether they count from take-off. Only RTK is steadier than the barometer."""
    absolute_m = np.array([frame.altitude_m for frame in frames], float)
    relative_m = np.array([frame.above_takeoff_m for frame in frames], float)
    precise, both = (stated_m < BAROMETER_M) & np.isfinite(absolute_m), np.isfinite(absolute_m + relative_m)
    if both.any():
        absolute_m -= np.median((absolute_m - relative_m)[both & precise if (both & precise).any() else both])
    by_barometer = np.isfinite(relative_m) & ~precise
    z_m = np.where(by_barometer, relative_m, absolute_m)
    sigma_m = np.where(by_barometer, BAROMETER_M, np.clip(stated_m, LEAST_NOISE_M, GNSS_HEIGHT_M))
    known = np.isfinite(z_m)
    typical_m = np.median(z_m[known]) if known.any() else 0.0
    return np.where(known, z_m, typical_m), np.where(known, sigma_m, NO_HEIGHT_M), bool(np.isfinite(relative_m).any())


def _sorties(frames: Sequence[Frame], by_camera: np.ndarray, z_m: np.ndarray, bias_m: np.ndarray) -> np.ndarray:
    """A pause begins one. So does a step in height, as the clock may be missing: a true climb loses little by it."""
    time_s = np.array([frame.time_s or 0 for frame in frames])[by_camera]
    models = np.array([frame.model for frame in frames])[by_camera]
    climb_m = np.diff(median_filter(z_m[by_camera], 5, mode="mirror"))
    stepped = np.abs(climb_m - median_filter(climb_m, 3, mode="mirror")) > NEW_SORTIE_M
    battery = np.empty(len(frames), int)
    battery[by_camera] = np.append(
        0, np.cumsum((models[1:] != models[:-1]) | (np.diff(time_s) > NEW_SORTIE_S) | stepped)
    )
    fix = np.digitize(bias_m, (RTK_LIKE_M, GNSS_BIAS_M))
    return np.unique([battery, fix, [frame.geotagged for frame in frames]], axis=1, return_inverse=True)[1].ravel()


def _sortie_sigmas_m(members: Sequence[np.ndarray], bias_m: np.ndarray, z_sigma_m: np.ndarray) -> np.ndarray:
    level_m, up_m = (np.array([np.median(values[own]) for own in members]) for values in (bias_m, z_sigma_m))
    datum_m = np.full(len(members), NEW_DATUM_M)
    datum_m[np.argmax([len(own) for own in members] / up_m)] = LEAST_NOISE_M  # this one defines z
    return np.column_stack([level_m, level_m, datum_m, level_m / 2, level_m / 2, 2 * up_m])


def _lens_sigmas(calibrated: bool, tilt_tagged: np.ndarray) -> np.ndarray:
    sigmas = [pair[calibrated] for pair in LENS_SIGMAS.values()]
    mount_deg = TAGGED_MOUNT_DEG if tilt_tagged.mean() > 0.5 else UNTAGGED_MOUNT_DEG
    return np.array([*sigmas, TRAVEL_SIGMA_M, *np.radians(mount_deg)])


def _relative_speeds(frames: Sequence[Frame]) -> np.ndarray:
    """A drone slows for its turns, and a rolling shutter's travel with it."""
    speed_m_s = np.array([frame.speed_m_s for frame in frames], float)
    usual_m_s = np.median(speed_m_s)
    return np.minimum(speed_m_s / usual_m_s, 2) if usual_m_s > 1 else np.ones(len(frames))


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
