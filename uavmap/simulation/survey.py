"""The drone's path, and what its sensors make of it."""

from dataclasses import dataclass

import numpy as np

from uavmap.errors import InputError
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.lens import Lens
from uavmap.frames.metadata import FULL_FRAME_DIAGONAL_MM
from uavmap.simulation.planting import Stream, bearing_axes, planting_places, random_for, world_of
from uavmap.simulation.render import View
from uavmap.simulation.scene import MOST_FRAMES, Scene

INTERVAL_S = 2
TURN_S = 4
RTK_ERROR_M = np.array([0.012, 0.012, 0.025])
CLEARANCE_M = 1.5


@dataclass(frozen=True, eq=False)
class Shot:
    number: int
    time_s: int
    view: View
    angles_deg: np.ndarray
    """The true yaw, pitch and roll, as DJI defines them."""
    velocity_m_s: np.ndarray
    gps_error_m: np.ndarray
    barometer_error_m: float
    angle_errors_deg: np.ndarray

    @property
    def name(self) -> str:
        return f"DJI_{self.number + 1:04d}"


def true_lens(scene: Scene) -> Lens:
    width, height = scene.width_px, round(scene.width_px / scene.aspect)
    off = random_for(scene, Stream.TAGS, 1).uniform(-1, 1, 3)
    focal_px = scene.focal_mm * np.hypot(width, height) / FULL_FRAME_DIAGONAL_MM * (1 + 0.02 * off[0])
    cx_px, cy_px = np.array([width, height]) / 2 + 0.002 * width * off[1:]
    lens = Lens(width, height, float(focal_px), float(cx_px), float(cy_px), scene.k1, scene.k2)
    beyond_corner_px = np.array([[-0.03 * width, -0.03 * height]])
    if not np.allclose(lens.camera_to_pixel(lens.pixel_to_camera(beyond_corner_px)), beyond_corner_px, atol=0.1):
        raise InputError(f"--k1 {scene.k1} and --k2 {scene.k2} fold the frame's corners back; raise one of them.")
    return lens


def fly(scene: Scene) -> list[Shot]:
    """Back and forth over the orchard, with the top of the frame ahead."""
    lens, ground = true_lens(scene), world_of(scene).ground
    step_m = (
        scene.agl_m / lens.focal_px * np.array([lens.height_px * (1 - scene.forward), lens.width_px * (1 - scene.side)])
    )
    axes = bearing_axes(scene.track_deg)
    places_m = planting_places(scene)[2] @ axes.T
    counts = np.round(np.maximum(np.ptp(places_m, axis=0) + 2 * scene.margin_m, 0) / step_m).astype(int) + 1
    if counts.prod() > MOST_FRAMES:
        raise InputError(
            f"The flight would have {counts.prod():,} frames, and {MOST_FRAMES:,} is the most. Fly higher."
        )
    line, stop = np.divmod(np.arange(counts.prod()), counts[0])
    ahead = np.where(line % 2, -1, 1)
    plan_m = np.column_stack([ahead * (stop - (counts[0] - 1) / 2), line - (counts[1] - 1) / 2]) * step_m
    plan_m += (places_m.min(0) + places_m.max(0)) / 2
    # A tilted camera hangs back, to look at the same ground.
    plan_m[:, 0] -= ahead * scene.agl_m * np.tan(np.radians(90 + scene.pitch_deg))

    rng, count = random_for(scene, Stream.PATH), len(line)
    xy_m = plan_m @ axes
    z_m = scene.agl_m + scene.follow_terrain * ground.z_m(xy_m)
    if (z_m - ground.z_m(xy_m)).min() < 1.2 * scene.tallest_m + CLEARANCE_M:
        raise InputError(f"At --agl-m {scene.agl_m} the drone would hit the trees. Fly higher, or --follow-terrain.")
    xyz_m = np.column_stack([xy_m, z_m]) + rng.normal(0, [0.15, 0.15, 0.08], (count, 3))
    angles_deg = np.column_stack([scene.track_deg + 180 * (line % 2), np.full(count, scene.pitch_deg), np.zeros(count)])
    angles_deg = angles_deg + rng.normal(0, [0.7, 0.3, 0.3], (count, 3))
    heading = ahead[:, None] * np.append(axes[0], 0)
    phases = rng.uniform(0, 2 * np.pi, (count, 2))
    time_s = INTERVAL_S * np.arange(count) + TURN_S * line

    rng = random_for(scene, Stream.TAGS)
    gps_error_m = rng.normal(0, RTK_ERROR_M, (count, 3))
    if not scene.rtk:
        bias_drift_noise = rng.normal(size=3) + 0.35 * _drift(time_s, rng) + rng.normal(0, 0.12, (count, 3))
        gps_error_m = scene.gps_m * bias_drift_noise * [1, 1, 1.6]
    barometer_error_m = 0.15 * _drift(time_s, rng)[:, 0] + rng.normal(0, 0.05, count)
    angle_errors_deg = rng.normal([scene.yaw_bias_deg, 0, 0], [0.5, 0.2, 0.2], (count, 3))
    shots = [
        Shot(
            i,
            int(time_s[i]),
            View(
                lens,
                xyz_m[i],
                enu_to_camera(*angles_deg[i]),
                scene.shutter_m * heading[i],
                (scene.wind_m, phases[i, 0], phases[i, 1]),
            ),
            angles_deg[i],
            heading[i] * step_m[0] / INTERVAL_S,
            gps_error_m[i],
            float(barometer_error_m[i]),
            angle_errors_deg[i],
        )
        for i in range(count)
    ]
    _require_ground_in_view(scene, shots[0].view)
    return shots


def _drift(time_s: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """(n, 3) of unit variance, wandering over one to ten minutes."""
    periods_s, phases = rng.uniform(60, 600, (3, 4)), rng.uniform(0, 2 * np.pi, (3, 4))
    return np.sin(2 * np.pi * time_s[:, None, None] / periods_s + phases).sum(-1) / np.sqrt(2)


def _require_ground_in_view(scene: Scene, view: View) -> None:
    corner = view.lens.pixel_to_camera(np.zeros((1, 2)))[0] @ view.world_to_camera
    if -corner[2] / np.hypot(*corner[:2]) < scene.slope + 0.15:
        raise InputError(f"At --pitch-deg {scene.pitch_deg} the frames reach the horizon. Look further down.")
