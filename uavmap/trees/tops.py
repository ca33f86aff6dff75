"""Places where the canopy bulges, at every scale from the smallest crown to the largest."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from uavmap.trees.canopy import Canopy, blur, cells_of

LARGEST_SIGMA_M = 4.5
"""Suits trees that stand up to about 25 m apart."""
LARGEST_SIGMA_CELLS = 45
"""Bounds a block's margin where the cells are made fine for low plants."""
SHARPENING = 0.6
"""The share of its surroundings that is taken from the height. At 0 a tree is lost on a taller one's flank; at 1 the
rim of every crown is a ring of tops."""
MIN_BULGE = 0.02
"""Of the canopy's height there. Less is noise on a flat top."""
QUERIES_AT_ONCE = 512


@dataclass(frozen=True, eq=False)
class Tops:
    """The maxima of the height when it is smoothed by `sigma_m`, and how far each stands above its surroundings."""

    sigma_m: float
    xy_m: np.ndarray
    bulge_m: np.ndarray

    def __getitem__(self, index: np.ndarray) -> "Tops":
        return Tops(self.sigma_m, self.xy_m[index], self.bulge_m[index])


def sigmas_m(canopy: Canopy) -> list[float]:
    """From fine to coarse, in steps of half an octave."""
    finest_m = max(0.35 * canopy.min_crown_m, canopy.grid.cell_m)
    largest_m = max(min(LARGEST_SIGMA_M, LARGEST_SIGMA_CELLS * canopy.grid.cell_m), canopy.min_crown_m, finest_m)
    return [finest_m * 2 ** (step / 2) for step in range(int(2 * np.log2(largest_m / finest_m)) + 1)]


def find_tops(canopy: Canopy) -> list[Tops]:
    scales, stride = [], 1
    smooth_m = blur(canopy.height_m, canopy.cells(sigmas_m(canopy)[0]))
    for sigma_m in sigmas_m(canopy):
        if canopy.cells(sigma_m) / stride > 4:
            smooth_m, stride = smooth_m[::2, ::2], stride * 2
        smoother_m = blur(smooth_m, canopy.cells(sigma_m) / stride)
        bulge_m = smooth_m - smoother_m
        relief_m = smooth_m - SHARPENING * smoother_m
        highest = relief_m == cv2.dilate(relief_m, np.ones((5, 5), np.uint8))
        rows, cols = cells_of(highest & (bulge_m > MIN_BULGE * np.maximum(smooth_m, canopy.min_height_m)))
        xy_m = canopy.places(rows * stride, cols * stride)
        tall = canopy.around(canopy.height_m, xy_m, 0.7 * sigma_m).max(1) >= canopy.min_height_m
        scales.append(Tops(sigma_m, xy_m[tall], bulge_m[rows, cols][tall]))
        smooth_m = smoother_m
    return scales


def thin_out(xy_m: np.ndarray, radius_m: np.ndarray, merit: np.ndarray) -> np.ndarray:
    """Indices of the points that remain when each, best first, removes the others within its radius."""
    index, order = KDTree(xy_m), np.argsort(-merit, kind="stable")
    free = np.ones(len(xy_m), bool)
    kept = []
    for first in range(0, len(order), QUERIES_AT_ONCE):
        points = order[first : first + QUERIES_AT_ONCE]
        points = points[free[points]]
        reached = index.query_ball_point(xy_m[points], radius_m[points], return_sorted=False)
        for point, others in zip(points.tolist(), reached, strict=True):
            if free[point]:
                kept.append(point)
                free[others] = False
    return np.array(kept, np.intp)
