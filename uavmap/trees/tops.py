"""Places where the canopy bulges, at every scale from the smallest crown to the largest."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from uavmap.trees.canopy import Canopy, blur

LARGEST_SIGMA_M = 4.5
"""Suits trees that stand up to about 25 m apart."""
SHARPENING = 0.6
"""The share of its surroundings that is taken from the height. At 0 a tree is lost on a taller one's flank; at 1 the
rim of every crown is a ring of tops."""
MIN_BULGE = 0.02
"""Of the canopy's height there. Less is noise on a flat top."""


@dataclass(frozen=True, eq=False)
class Tops:
    """The maxima of the height when it is smoothed by `sigma_m`, and how far each stands above its surroundings."""

    sigma_m: float
    xy_m: np.ndarray
    bulge_m: np.ndarray


def find_tops(canopy: Canopy) -> list[Tops]:
    """From fine to coarse, in steps of half an octave."""
    scales = []
    sigma_m, stride = max(0.35 * canopy.min_crown_m, canopy.grid.cell_m), 1
    smooth_m = blur(canopy.height_m, canopy.cells(sigma_m))
    while sigma_m <= max(LARGEST_SIGMA_M, canopy.min_crown_m):
        if canopy.cells(sigma_m) / stride > 4:
            smooth_m, stride = smooth_m[::2, ::2], stride * 2
        smoother_m = blur(smooth_m, canopy.cells(sigma_m) / stride)
        bulge_m = smooth_m - smoother_m
        relief_m = smooth_m - SHARPENING * smoother_m
        highest = relief_m == cv2.dilate(relief_m, np.ones((5, 5), np.uint8))
        rows, cols = np.nonzero(highest & (bulge_m > MIN_BULGE * np.maximum(smooth_m, canopy.min_height_m)))
        xy_m = canopy.grid.cell_to_world(rows * stride, cols * stride)
        tall = canopy.around(canopy.height_m, xy_m, 0.7 * sigma_m).max(1) >= canopy.min_height_m
        scales.append(Tops(sigma_m, xy_m[tall], bulge_m[rows, cols][tall]))
        smooth_m, sigma_m = smoother_m, sigma_m * np.sqrt(2)
    return scales


def thin_out(xy_m: np.ndarray, radius_m: np.ndarray, merit: np.ndarray) -> np.ndarray:
    """Indices of the points that remain when each, best first, removes the others within its radius."""
    index = KDTree(xy_m)
    free = np.ones(len(xy_m), bool)
    kept = []
    for point in np.argsort(-merit, kind="stable").tolist():
        if free[point]:
            kept.append(point)
            free[index.query_ball_point(xy_m[point], radius_m[point])] = False
    return np.array(kept, np.intp)
