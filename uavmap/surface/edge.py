"""At a flight's edge, slanting views see the ground under crowns that are themselves out of the frame."""

import cv2
import numpy as np
from scipy import ndimage

from uavmap.cameras.placement import Placement
from uavmap.grid import Grid

LOWEST_CANOPY_M = 1.0
SAMPLE_CELLS = 5
BRIDGED_SAMPLES = 9
"""Thin overlap leaves bands between pairs that are no edge."""


def ground_under_unseen_air(
    placement: Placement, grid: Grid, elevation_m: np.ndarray, terrain_m: np.ndarray
) -> np.ndarray:
    """The low cells over which a tree of the usual height would have gone unmeasured."""
    height_m = elevation_m - terrain_m
    low, canopy_m = height_m < LOWEST_CANOPY_M, height_m[height_m >= LOWEST_CANOPY_M]
    if not len(canopy_m):
        return np.zeros_like(low)
    coarse, level_m = grid.thinned(terrain_m + np.percentile(canopy_m, 75), SAMPLE_CELLS)
    views = np.zeros(coarse.shape, int)
    for camera, far_m in zip(placement.cameras, placement.depth_range_m[:, 2], strict=True):
        window, xyz_m = camera.cells_in_reach(coarse, level_m, far_m)
        views[window] += camera.lens.shows(camera.world_to_pixel(xyz_m))
    twice = np.pad(views >= 2, BRIDGED_SAMPLES).astype(np.uint8)
    seen = ndimage.binary_fill_holes(cv2.morphologyEx(twice, cv2.MORPH_CLOSE, np.ones((BRIDGED_SAMPLES,) * 2)))
    return low & ~grid.repeated(seen[(slice(BRIDGED_SAMPLES, -BRIDGED_SAMPLES),) * 2], SAMPLE_CELLS)
