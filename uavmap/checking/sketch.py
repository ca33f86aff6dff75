"""Rough cameras for all frames, from their tags and what the probes measured."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from uavmap.cameras.camera import Camera
from uavmap.cameras.layout import WORLD_TO_NADIR
from uavmap.cameras.matching import levelling
from uavmap.cameras.priors import Priors
from uavmap.checking.probes import Probe
from uavmap.frames.frame import Frame

NEAR_QUANTILE = 0.35
"""A probe over a headland, or whose crowns did not match, finds the top too far down, and never too near."""
FEWEST_FOR_A_SLOPE = 7


@dataclass(frozen=True, eq=False)
class Sketch:
    cameras: list[Camera]
    top_m: np.ndarray
    """How far below each camera the top of the canopy is."""
    canopy_m: float
    """How deep the canopy is, as far as the frames see into it."""

    @property
    def xy_m(self) -> np.ndarray:
        return np.array([camera.xyz_m[:2] for camera in self.cameras])

    @property
    def axis_m(self) -> np.ndarray:
        """(n, 3): from each camera along its optical axis to the top of the canopy."""
        axes = np.array([camera.world_to_camera[2] for camera in self.cameras])
        return axes * (self.top_m / -axes[:, 2])[:, None]

    @property
    def m_per_px(self) -> np.ndarray:
        return np.linalg.norm(self.axis_m, axis=1) / [camera.lens.focal_px for camera in self.cameras]


def sketch_flight(frames: Sequence[Frame], priors: Priors, probes: Sequence[Probe]) -> Sketch:
    at = np.array([probe.frame for probe in probes])
    top_m, ground_m = np.array([(probe.top_m, probe.ground_m) for probe in probes]).T
    heading = _headings(frames, priors, at, np.array([probe.heading for probe in probes]))
    unturn = Rotation.from_rotvec(-np.angle(heading)[:, None] * (0, 0, 1)).as_matrix()
    cameras = [
        Camera(frame, frame.lens, xyz_m, levelling(down).T @ WORLD_TO_NADIR @ turn)
        for frame, xyz_m, down, turn in zip(frames, priors.xyz_m, priors.down, unturn, strict=True)
    ]
    return Sketch(cameras, _distances_m(priors.xyz_m, at, top_m), float(np.quantile(ground_m - top_m, 0.7)))


def _headings(frames: Sequence[Frame], priors: Priors, at: np.ndarray, measured: np.ndarray) -> np.ndarray:
    """A camera turns as its tags say, or with the drone's course, or not at all. The probes tell which."""
    tagged = [1 if frame.enu_to_camera is None else complex(*frame.enu_to_camera[0, :2]) for frame in frames]
    guesses = np.exp(1j * np.angle(np.array([tagged, priors.course[:, :2] @ (1, 1j), np.ones(len(frames))])))
    agreement = np.mean(measured / guesses[:, at], 1)
    best = np.argmax(np.abs(agreement) - [0, 0.02, 0.04])
    return guesses[best] * np.exp(1j * np.angle(agreement[best]))


def _distances_m(xyz_m: np.ndarray, at: np.ndarray, measured_m: np.ndarray) -> np.ndarray:
    """Over level or sloping land, with or without terrain following: whichever best foretells a probe left out."""
    plane = np.column_stack([np.ones(len(xyz_m)), xyz_m[:, :2] - xyz_m[at, :2].mean(0)])
    designs = [plane[:, :1], plane][: 1 + (len(at) >= FEWEST_FOR_A_SLOPE)]

    def fitted_m(design: np.ndarray, base_m: np.ndarray, used: np.ndarray) -> np.ndarray:
        rows, wanted_m, weight = design[at[used]], (measured_m - base_m[at])[used], np.ones(used.sum())
        for _ in range(12):
            # The ridge holds level what a single strip cannot tell.
            ridge = np.diag([0.0, 10, 10][: design.shape[1]])
            solution = np.linalg.solve(rows.T * weight @ rows + ridge, rows.T * weight @ wanted_m)
            off_m = wanted_m - rows @ solution
            weight = np.abs(NEAR_QUANTILE - (off_m < 0)) / np.maximum(np.abs(off_m), 0.2)
        return base_m + design @ solution

    def error_m(model: tuple[np.ndarray, np.ndarray]) -> float:
        left_out = ~np.eye(len(at), dtype=bool)
        off_m = measured_m - [fitted_m(*model, used)[frame] for used, frame in zip(left_out, at, strict=True)]
        return float(np.mean(off_m * (NEAR_QUANTILE - (off_m < 0)))) * (1 + 0.1 * model[0].shape[1])

    models = [(design, base_m) for design in designs for base_m in (xyz_m[:, 2], np.zeros(len(xyz_m)))]
    best = min(models, key=error_m) if len(at) > 1 else models[0]
    return np.maximum(fitted_m(*best, np.ones(len(at), bool)), measured_m.min() / 2)
