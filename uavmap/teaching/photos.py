"""A part of a frame, at a chosen scale."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from uavmap.frames.pixels import read_rgb, resize
from uavmap.teaching.sites import Site


@dataclass(frozen=True, eq=False)
class Photo:
    rgb: np.ndarray
    window_px: np.ndarray
    """xyxy in the frame."""

    @classmethod
    def cut(cls, site: Site, window_px: np.ndarray) -> Photo:
        left, top, right, bottom = window_px
        return cls(_frame(site.camera.frame.path)[top:bottom, left:right].copy(), window_px)

    def resized(self, scale: float) -> Photo:
        width, height = np.maximum(np.rint(scale * (self.window_px[2:] - self.window_px[:2])), 1).astype(int).tolist()
        return Photo(resize(self.rgb, (width, height)), self.window_px)

    def from_frame(self, xy_px: np.ndarray) -> np.ndarray:
        """(..., 2) pixels of the frame, as pixels of this photo."""
        return (xy_px - self.window_px[:2]) * self.rgb.shape[1::-1] / (self.window_px[2:] - self.window_px[:2])


@lru_cache(maxsize=2)
def _frame(path: Path) -> np.ndarray:
    return read_rgb(path)
