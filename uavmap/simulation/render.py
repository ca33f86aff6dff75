"""Photograph a scene, and box the panicles that show."""

from collections.abc import Callable
from dataclasses import dataclass, field

import cv2
import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.frames.lens import Lens
from uavmap.simulation.blades import Blades
from uavmap.simulation.ground import Ground
from uavmap.simulation.look import Light
from uavmap.simulation.raster import draw, measure_panicles, project_perspective
from uavmap.simulation.shading import SAMPLES, cast_shadows, shade

LEAST_VISIBLE = 0.35
"""A panicle gets a box when this share of it is in the frame and not hidden."""
LEAST_SIDE_PX = 3
BAND_PX = 400_000
"""Frames are drawn in bands of about this many pixels, which bounds memory."""
RAY_STEP_PX = 8


@dataclass(frozen=True, eq=False)
class View:
    lens: Lens
    xyz_m: np.ndarray
    world_to_camera: np.ndarray
    travel_m: np.ndarray = field(default_factory=lambda: np.zeros(3))
    sway: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The wind's amplitude in metres, and its two phases at this instant."""

    def ground_at(self, xy_px: np.ndarray, ground: Ground) -> np.ndarray:
        origins_m = self.xyz_m + (xy_px[:, 1:] / self.lens.height_px - 0.5) * self.travel_m
        return ground.meet(origins_m, self.lens.pixel_to_camera(xy_px) @ self.world_to_camera)


@dataclass(frozen=True, eq=False)
class Picture:
    light: np.ndarray
    """(rows, columns, 3), linear RGB."""
    boxes: Boxes
    panicles: np.ndarray
    """The number of the panicle in each box."""
    foliage_px: np.ndarray
    """(n, 2) points of a coarse grid that show leaves."""


def render(
    view: View,
    blades: Blades,
    ground: Ground,
    light: Light,
    pixel_m: float,
    backdrop: Callable[[slice], np.ndarray] | None = None,
) -> Picture:
    """`pixel_m` is the nominal size of a pixel. `backdrop` gives rows of albedo to show instead of the ground's."""
    width, height = view.lens.width_px, view.lens.height_px
    screen = _project(view, blades)
    shadows = cast_shadows(blades, light.to_sun, max(2 * pixel_m, 0.02))
    coarse_ground_m = _coarse_ground(view, ground)
    count = blades.panicle.max(initial=-1) + 1
    unhidden, seen = np.zeros((2, count), np.int64)
    xyxy = np.tile([np.inf, np.inf, 0, 0], (count, 1))

    image = np.empty((height, width, 3), np.float32)
    foliage_px = []
    band_rows = max(BAND_PX // width // RAY_STEP_PX, 1) * RAY_STEP_PX
    for top in range(0, height, band_rows):
        rows = min(band_rows, height - top)
        depth_m = np.empty((rows * SAMPLES, width * SAMPLES), np.float32)
        nearest = np.empty(depth_m.shape, np.int32)
        draw(screen, blades.kind, blades.panicle, top * SAMPLES, depth_m, nearest, unhidden)
        measure_panicles(nearest, blades.panicle, top * SAMPLES, seen, xyxy)
        probes = nearest[:: RAY_STEP_PX * SAMPLES, :: RAY_STEP_PX * SAMPLES]
        cells = np.argwhere(probes >= 0)[blades.panicle[probes[probes >= 0]] < 0]
        foliage_px.append(cells[:, ::-1] * RAY_STEP_PX + (0, top))
        coarse_m = coarse_ground_m[top // RAY_STEP_PX : (top + band_rows) // RAY_STEP_PX + 2]
        ground_m = cv2.resize(coarse_m, None, fx=RAY_STEP_PX, fy=RAY_STEP_PX)[RAY_STEP_PX:, RAY_STEP_PX:][:rows, :width]
        ground_m = np.ascontiguousarray(ground_m)
        band = image[top : top + rows]
        band[:] = backdrop(slice(top, top + rows)) if backdrop else ground.albedo(ground_m, pixel_m)
        lamp = (light.to_sun, light.sun, light.sky, light.gloss)
        plants = (screen, blades.axes_m, blades.albedo, blades.kind)
        shade(band, ground_m, top * SAMPLES, nearest, *plants, view.xyz_m, lamp, shadows)

    xyxy /= SAMPLES
    visible = seen / np.maximum(unhidden, 1) * _share_in_frame(screen, blades.panicle, view.lens)
    shown = np.flatnonzero((visible >= LEAST_VISIBLE) & ((xyxy[:, 2:] - xyxy[:, :2]).min(1) >= LEAST_SIDE_PX))
    boxes = Boxes(xyxy[shown], np.ones(len(shown)), np.zeros(len(shown), int))
    return Picture(image, boxes, shown, np.vstack(foliage_px))


def _project(view: View, blades: Blades) -> np.ndarray:
    lens = view.lens
    widest = 1.2 * (lens.pixel_to_camera(np.array([[0, 0], lens.size_px]))[:, :2] ** 2).sum(1).max()
    focal, cx, cy, rows = SAMPLES * np.array([lens.focal_px, lens.cx_px, lens.cy_px, lens.height_px])
    optics = np.array([focal, cx, cy, lens.k1, lens.k2, rows, widest])
    travel = view.world_to_camera @ view.travel_m
    rotation = np.ascontiguousarray(view.world_to_camera)
    return project_perspective(blades.axes_m, blades.kind, view.xyz_m, rotation, travel, optics, np.array(view.sway))


def _coarse_ground(view: View, ground: Ground) -> np.ndarray:
    """Where rays meet the ground, on a grid with one cell to spare all round. It is smooth enough to interpolate."""
    xs, ys = ((np.arange(-(-size // RAY_STEP_PX) + 2) - 0.5) * RAY_STEP_PX for size in view.lens.size_px)
    grid_px = np.stack(np.meshgrid(xs, ys), -1)
    return view.ground_at(grid_px.reshape(-1, 2), ground).reshape(len(ys), len(xs), 3).astype(np.float32)


def _share_in_frame(screen: np.ndarray, panicle: np.ndarray, lens: Lens) -> np.ndarray:
    parts = np.flatnonzero(panicle >= 0)
    x, y, depth = screen[parts, 0] / SAMPLES, screen[parts, 1] / SAMPLES, screen[parts, 2]
    inside = (depth > 0) & (x >= 0) & (x < lens.width_px) & (y >= 0) & (y < lens.height_px)
    return np.bincount(panicle[parts], inside) / np.maximum(np.bincount(panicle[parts]), 1)
