"""The orthomosaic: each place from the frame that stood most nearly above it."""

from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from scipy import ndimage

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.grid import Grid, bounds_of
from uavmap.parallel import Mapper
from uavmap.surface.exposure import apply_gains, colour_gains
from uavmap.surface.filling import fill_gaps
from uavmap.surface.previews import drape, preview_m_per_px
from uavmap.surface.surface import Orthomosaic

MOST_PIXELS = 150e6
MOST_PIXELS_PER_CELL = 5
SMALLEST_REGION = 0.01
CHOICE_CELLS = 4
"""Frames are chosen for squares this many cells wide, and blended over about as much."""


@dataclass(frozen=True, eq=False)
class Piece:
    camera: Camera
    grid: Grid
    elevation_m: np.ndarray
    opacity: np.ndarray
    step_px: int
    scale: float
    gains: np.ndarray


def pixels_per_cell(grid: Grid, m_per_px: float) -> int:
    """Along one side, for an orthomosaic that is no finer than its source and fits in memory."""
    finest_px = min(grid.cell_m / m_per_px + 0.5, np.sqrt(MOST_PIXELS / (grid.rows * grid.cols)))
    return int(np.clip(finest_px, 1, MOST_PIXELS_PER_CELL))


def build_orthomosaic(
    placement: Placement, store: FrameStore, grid: Grid, elevation_m: np.ndarray, mapper: Mapper
) -> Orthomosaic:
    cameras, depths_m = placement.cameras, placement.depth_range_m[:, 1]
    m_per_px = np.array([preview_m_per_px(store, *view) for view in zip(cameras, depths_m, strict=True)])
    step_px = pixels_per_cell(grid, float(np.median(m_per_px)))

    # Water and deep shade have no elevation, but belong in the picture.
    regions = ndimage.label(cv2.blur(np.isfinite(elevation_m).astype(np.float32), (61, 61)) > 0.25)[0]
    areas = np.bincount(regions.ravel(), np.isfinite(elevation_m).ravel())
    flown = ndimage.binary_fill_holes((regions > 0) & (areas > SMALLEST_REGION * areas.max())[regions])
    smooth_m = _smoothed(elevation_m)
    chosen = np.where(flown, _choose_frames(placement, grid, smooth_m), 0)

    gains = colour_gains(placement, store, grid, smooth_m, mapper)
    pieces, windows = [], []
    for index, box in enumerate(ndimage.find_objects(chosen)):
        if box:
            corners_m = grid.cell_to_world(*(np.array([side.start, side.stop - 1]) for side in box))
            part, window = grid.window(bounds_of(corners_m, (2 * CHOICE_CELLS + 0.5) * grid.cell_m))
            blend = (2 * CHOICE_CELLS + 1,) * 2
            own = cv2.dilate((chosen[window] == index + 1).astype(np.uint8), np.ones((CHOICE_CELLS + 1,) * 2))
            opacity = cv2.blur(own * 255, blend) * flown[window]
            scale = min(1.0, 1.3 * m_per_px[index] * step_px / grid.cell_m)
            pieces.append(Piece(cameras[index], part, smooth_m[window], opacity, step_px, scale, gains[index]))
            windows.append(tuple(slice(side.start * step_px, side.stop * step_px) for side in window))

    rgba = np.zeros((grid.rows * step_px, grid.cols * step_px, 4), np.uint8)
    for pixels, piece in zip(windows, mapper(partial(_render, store), pieces, "orthomosaic"), strict=True):
        under = rgba[pixels]
        over = piece[..., 3].astype(np.float32)
        blended = cv2.blendLinear(piece, under, over, (255 - over) * (under[..., 3] > 0))
        blended[..., 3] = 255 * ((piece[..., 3] | under[..., 3]) > 0)
        under[:] = blended
    return Orthomosaic(Grid(grid.west_m, grid.north_m, grid.cell_m / step_px, *rgba.shape[:2]), rgba)


def _smoothed(elevation_m: np.ndarray) -> np.ndarray:
    """Leaves would smear over a ragged surface, and it is most ragged where least was measured."""
    closed_m = cv2.morphologyEx(fill_gaps(elevation_m), cv2.MORPH_CLOSE, np.ones((7, 7)))
    doubt = np.minimum(4 * cv2.stackBlur(np.isnan(elevation_m).astype(np.float32), (81, 81)), 1)
    return (1 - doubt) * cv2.GaussianBlur(closed_m, (0, 0), 3) + doubt * cv2.stackBlur(closed_m, (121, 121))


def _choose_frames(placement: Placement, grid: Grid, elevation_m: np.ndarray) -> np.ndarray:
    """For each cell, the camera's index plus one, or 0."""
    coarse, sampled_m = grid.thinned(elevation_m, CHOICE_CELLS)
    chosen, least_lean = np.zeros(coarse.shape, np.int32), np.full(coarse.shape, np.inf)
    for index, (camera, far_m) in enumerate(zip(placement.cameras, placement.depth_range_m[:, 2], strict=True)):
        window, xyz_m = camera.cells_in_reach(coarse, sampled_m, far_m)
        xy_px = camera.world_to_pixel(xyz_m)
        lean = np.linalg.norm((xyz_m - camera.xyz_m)[..., :2], axis=-1) / far_m
        lean += ~camera.lens.shows(xy_px, 0.04 * camera.lens.height_px)
        better = camera.lens.shows(xy_px) & (lean < least_lean[window])
        chosen[window][better], least_lean[window][better] = index + 1, lean[better]
    return grid.repeated(chosen, CHOICE_CELLS)


def _render(store: FrameStore, piece: Piece) -> np.ndarray:
    mesh_m = np.dstack([piece.grid.centres_m(), piece.elevation_m])
    rgb, covered = drape(store, piece.camera, mesh_m, piece.step_px, piece.scale)
    return np.dstack([apply_gains(rgb, piece.gains), cv2.resize(piece.opacity, rgb.shape[1::-1]) * covered])
