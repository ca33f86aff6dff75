"""Where crowns overgrow each other, a low tree has no top of its own, but the creases still run all round it."""

import cv2
import numpy as np

from uavmap.trees.canopy import Canopy, blur, cells_of
from uavmap.trees.tops import Tops

STRIDE = 2
CREASE_CELLS = 2.0
FULL_CREASE = 0.02
"""Of the canopy's height. Gaps and the block's edge count for no more than this."""
SIGMAS_CELLS = (3.2, 4.5, 6.4)
"""In cells `STRIDE` times as wide as the canopy's: for trees about 5 to 15 m apart."""
CLOSED = 0.7
"""The share of a top's surroundings that must be canopy."""


def crease_tops(canopy: Canopy) -> list[Tops]:
    """The places in a closed canopy that are furthest from its creases, at each scale."""
    grid, height_m = canopy.grid.thinned(blur(canopy.height_m, 1), STRIDE)
    around_m = blur(height_m, CREASE_CELLS)
    crease = np.clip((around_m - height_m) / (FULL_CREASE * np.maximum(around_m, canopy.min_height_m)), 0, 1)
    tall = height_m >= canopy.min_height_m
    crease = np.maximum(crease, np.float32(0.5) * ~tall)
    scales = []
    for sigma_cells in SIGMAS_CELLS:
        smooth, sigma_m = blur(crease, sigma_cells), sigma_cells * grid.cell_m
        rows, cols = cells_of(tall & (smooth == cv2.erode(smooth, np.ones((2 * round(sigma_cells) + 1,) * 2))))
        xy_m = canopy.places(rows * STRIDE, cols * STRIDE)
        xy_m = xy_m[(canopy.around(canopy.height_m, xy_m, 3 * sigma_m) >= canopy.min_height_m).mean(1) > CLOSED]
        scales.append(Tops(sigma_m, xy_m, np.ones(len(xy_m))))
    return scales
