"""The lens model: OpenCV's pinhole with Brown distortion. docs/coordinates.md defines the axes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np


@dataclass(frozen=True)
class Lens:
    """In pixels of the stored frame, whose top-left corner is (0, 0)."""

    width_px: int
    height_px: int
    focal_px: float
    cx_px: float
    cy_px: float
    k1: float = 0.0
    k2: float = 0.0
    k3: float = 0.0
    p1: float = 0.0
    p2: float = 0.0
    aspect: float = 1.0
    """The vertical focal length over the horizontal one."""

    @property
    def size_px(self) -> np.ndarray:
        return np.array([self.width_px, self.height_px])

    def camera_to_pixel(self, xyz: np.ndarray) -> np.ndarray:
        """(..., 3) to (..., 2). NaN behind the camera and far outside the frame, where the polynomial folds back."""
        depth = np.where(xyz[..., 2] > 0, xyz[..., 2], np.nan)
        x, y = xyz[..., 0] / depth, xyz[..., 1] / depth
        r2 = x * x + y * y
        r2 = np.where(r2 <= self._widest_r2, r2, np.nan)
        radial = 1 + r2 * (self.k1 + r2 * (self.k2 + r2 * self.k3))
        bent_x = x * radial + 2 * self.p1 * x * y + self.p2 * (r2 + 2 * x * x)
        bent_y = y * radial + 2 * self.p2 * x * y + self.p1 * (r2 + 2 * y * y)
        return np.stack([self.focal_px * bent_x + self.cx_px, self.focal_px * self.aspect * bent_y + self.cy_px], -1)

    def pixel_to_camera(self, xy_px: np.ndarray) -> np.ndarray:
        """(n, 2) to (n, 3) directions with z = 1."""
        if not len(xy_px):
            return np.empty((0, 3))
        bent = (np.asarray(xy_px, float) - (self.cx_px, self.cy_px)) / (self.focal_px, self.focal_px * self.aspect)
        distortion = np.array([self.k1, self.k2, self.p1, self.p2, self.k3])
        until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-7)
        straight = cv2.undistortPoints(bent[:, None], np.eye(3), distortion, criteria=until)[:, 0]
        return np.column_stack([straight, np.ones(len(straight))])

    def shows(self, xy_px: np.ndarray, margin_px: float | np.ndarray = 0.0) -> np.ndarray:
        """Whether each pixel is at least `margin_px` inside the frame."""
        return np.minimum(xy_px, self.size_px - xy_px).min(-1) >= margin_px

    @cached_property
    def _widest_r2(self) -> float:
        turns = np.roots([7 * self.k3, 5 * self.k2, 3 * self.k1, 1])
        return float(min((turn.real for turn in turns if abs(turn.imag) < 1e-9 and turn.real > 0), default=25.0))
