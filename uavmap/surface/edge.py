"""Where the frames did not show the treetops as stereo needs, and what that leaves in doubt."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import ndimage

from uavmap.cameras.camera import Camera
from uavmap.grid import Grid

LOWEST_CANOPY_M = 1.0
BRIDGED_SAMPLES = 9
"""Thin overlap leaves bands between pairs that are no edge."""
BLIND_SAMPLES = 3
"""Crowns are closed over narrower bands."""
SEAM_MARGIN_M = 1.0


def find_doubts(
    grid: Grid, elevation_m: np.ndarray, terrain_m: np.ndarray, views: Sequence[tuple[Camera, float]]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """On coarse cells: outside the flight, and blind and seam as in `Surface`. Each camera comes with its reach.

    Slanting views see the ground under crowns that are themselves out of the frame, so it is no evidence there.
    """
    height_m = elevation_m - terrain_m
    canopy_m, nowhere = height_m[height_m >= LOWEST_CANOPY_M], np.zeros(grid.shape, bool)
    if not len(canopy_m) or not views:
        return nowhere, nowhere, nowhere
    level_m = terrain_m + np.percentile(canopy_m, 75)
    times = {datum: np.zeros(grid.shape, np.uint8) for datum in {camera.datum for camera, _ in views}}
    for camera, far_m in views:
        window, xyz_m = camera.cells_in_reach(grid, level_m, far_m)
        seen = times[camera.datum][window]
        seen[seen < 2] += camera.lens.shows(camera.world_to_pixel(xyz_m[seen < 2]))
    twice = [seen >= 2 for seen in times.values() if (seen >= 2).any()] or [nowhere]
    datums = np.zeros(grid.shape, int)
    for own in twice if len(twice) > 1 else ():
        datums += ndimage.distance_transform_edt(~_enclosed(own)) * grid.cell_m <= SEAM_MARGIN_M
    inside = _enclosed(np.any(twice, 0))
    return ~inside, ndimage.binary_opening(inside & ~np.any(twice, 0), np.ones((BLIND_SAMPLES,) * 2)), datums > 1


def _enclosed(twice: np.ndarray) -> np.ndarray:
    padded = np.pad(twice, BRIDGED_SAMPLES).astype(np.uint8)
    seen = ndimage.binary_fill_holes(cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((BRIDGED_SAMPLES,) * 2)))
    return seen[(slice(BRIDGED_SAMPLES, -BRIDGED_SAMPLES),) * 2]
