"""Automatic exposure and white balance change between frames, and would show as patches in the orthomosaic."""

from functools import partial

import cv2
import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.cameras.rays import sum_by
from uavmap.frames.pixels import read_rgb
from uavmap.grid import Grid, bounds_of
from uavmap.parallel import Mapper

SAMPLES_ACROSS_FRAME = 25
PEDESTAL = 50.0
"""Added before a gain applies, as a strong cast leaves a channel near zero."""


def colour_gains(
    placement: Placement, store: FrameStore, grid: Grid, elevation_m: np.ndarray, mapper: Mapper
) -> np.ndarray:
    """(cameras, 3): what makes the frames agree on the colours of a lattice of ground points."""
    outlines_m = [
        camera.footprint_m(depth_m)
        for camera, depth_m in zip(placement.cameras, placement.depth_range_m[:, 1], strict=True)
    ]
    lattice = Grid.covering(grid.bounds, float(np.median(np.ptp(outlines_m, axis=1)[:, :2])) / SAMPLES_ACROSS_FRAME)
    numbers = np.arange(lattice.rows * lattice.cols).reshape(lattice.shape)
    jobs, places = [], []
    for camera, outline_m in zip(placement.cameras, outlines_m, strict=True):
        part, window = lattice.window(bounds_of(outline_m))
        xy_px = camera.world_to_pixel(np.dstack([part.centres_m(), grid.lookup(elevation_m, part.centres_m())]))
        shown = camera.lens.shows(xy_px, 1)
        jobs.append((camera, xy_px[shown]))
        places.append(numbers[window][shown])
    levels = np.log(np.concatenate(list(mapper(partial(_sample, store), jobs, "colours"))) + PEDESTAL)
    frame, place = np.repeat(np.arange(len(jobs)), list(map(len, places))), np.concatenate(places)

    def mean_by(index: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
        return sum_by(index, values, count) / np.maximum(np.bincount(index, minlength=count), 1)[:, None]

    # Gains shrink in each round, brightness most, or glare and vignetting would add up across the flight.
    log_gain = np.zeros((len(jobs), 3))
    for _ in range(30):
        agreed = mean_by(place, levels + log_gain[frame], numbers.size)
        log_gain = 0.99 * mean_by(frame, agreed[place] - levels, len(jobs))
        log_gain -= 0.15 * log_gain.mean(1, keepdims=True)
    return np.exp(log_gain)


def apply_gains(rgb: np.ndarray, gains: np.ndarray) -> np.ndarray:
    return cv2.transform(rgb, np.column_stack([np.diag(gains), PEDESTAL * (gains - 1)]))


def _sample(store: FrameStore, job: tuple[Camera, np.ndarray]) -> np.ndarray:
    camera, xy_px = job
    thumbnail = cv2.blur(read_rgb(store.preview_path(camera.frame), 1 / 8), (5, 5))
    cols, rows = (xy_px / camera.lens.size_px * thumbnail.shape[1::-1]).astype(int).T
    return thumbnail[rows, cols]
