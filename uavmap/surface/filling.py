"""Smooth interpolation across a raster's gaps."""

import cv2
import numpy as np


def fill_gaps(values: np.ndarray) -> np.ndarray:
    """float32 with each NaN replaced from ever coarser means of its surroundings. Some value must be known."""
    known = np.isfinite(values)
    return np.where(known, values, smooth_known(values, known)).astype(np.float32)


def smooth_known(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The known values, lightly smoothed and carried everywhere."""
    return _pull_push(np.where(known, values, 0).astype(np.float32), known.astype(np.float32))


def _pull_push(weighted: np.ndarray, weight: np.ndarray) -> np.ndarray:
    if max(weight.shape) <= 2:
        return np.full_like(weight, weighted.sum() / weight.sum())
    coarse_weighted, coarse_weight = cv2.pyrDown(weighted), cv2.pyrDown(weight)
    # A quarter of the cells are enough to stand for a coarser one.
    gain = np.minimum(4, 1 / np.maximum(coarse_weight, 1e-6))
    coarse_weighted, coarse_weight = coarse_weighted * gain, coarse_weight * gain
    coarse = coarse_weighted + (1 - coarse_weight) * _pull_push(coarse_weighted, coarse_weight)
    return cv2.pyrUp(coarse, dstsize=weight.shape[::-1])
