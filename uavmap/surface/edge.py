"""Where the frames did not show the treetops as stereo needs, and what that leaves in doubt."""

from dataclasses import replace

import cv2
import numpy as np
from scipy import ndimage

from uavmap.cameras.placement import Placement
from uavmap.surface.surface import Surface

LOWEST_CANOPY_M = 1.0
SAMPLE_CELLS = 5
BRIDGED_SAMPLES = 9
"""Thin overlap leaves bands between pairs that are no edge."""
BLIND_SAMPLES = 3
"""Crowns are closed over narrower bands."""
SEAM_MARGIN_M = 1.0


def with_doubts(surface: Surface, placement: Placement) -> Surface:
    """Slanting views see the ground under crowns that are themselves out of the frame, so it is no evidence there."""
    grid, height_m = surface.grid, surface.elevation_m - surface.terrain_m
    low, canopy_m = height_m < LOWEST_CANOPY_M, height_m[height_m >= LOWEST_CANOPY_M]
    if not len(canopy_m):
        return surface
    coarse, level_m = grid.thinned(surface.terrain_m + np.percentile(canopy_m, 75), SAMPLE_CELLS)
    views = {datum: np.zeros(coarse.shape, int) for datum in {camera.datum for camera in placement.cameras}}
    for camera, far_m in zip(placement.cameras, placement.depth_range_m[:, 2], strict=True):
        window, xyz_m = camera.cells_in_reach(coarse, level_m, far_m)
        views[camera.datum][window] += camera.lens.shows(camera.world_to_pixel(xyz_m))
    twice = [times >= 2 for times in views.values()]
    datums = np.zeros(coarse.shape, int)
    for own in twice if len(twice) > 1 else ():
        datums += ndimage.distance_transform_edt(~_enclosed(own)) * coarse.cell_m <= SEAM_MARGIN_M
    inside = _enclosed(np.any(twice, 0))
    blind = ndimage.binary_opening(inside & ~np.any(twice, 0), np.ones((BLIND_SAMPLES,) * 2))
    inside, blind, seam = (grid.repeated(cells, SAMPLE_CELLS) for cells in (inside, blind, datums > 1))
    return replace(
        surface,
        elevation_m=np.where(low & ~inside, np.nan, surface.elevation_m),
        ground=surface.ground & inside & ~blind & ~seam,
        blind=blind if blind.any() else None,
        seam=seam if seam.any() else None,
    )


def _enclosed(twice: np.ndarray) -> np.ndarray:
    padded = np.pad(twice, BRIDGED_SAMPLES).astype(np.uint8)
    seen = ndimage.binary_fill_holes(cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((BRIDGED_SAMPLES,) * 2)))
    return seen[(slice(BRIDGED_SAMPLES, -BRIDGED_SAMPLES),) * 2]
