"""Automatic exposure and white balance change between frames, and would show as patches in the orthomosaic."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.sparse import csr_array

from uavmap.cameras.camera import Camera

SAMPLES_ACROSS_FRAME = 20
PEDESTAL = 50.0
"""Added before a gain applies, as a strong cast leaves a channel near zero."""


@dataclass(frozen=True, eq=False)
class Sample:
    """What one frame shows at some points of a lattice on the ground."""

    places: np.ndarray
    rgb: np.ndarray


def sample_colours(preview: np.ndarray, camera: Camera, xyz_m: np.ndarray, places: np.ndarray) -> Sample:
    xy_px = camera.world_to_pixel(xyz_m)
    shown = camera.lens.shows(xy_px, 1)
    size = np.maximum(np.rint(256 * camera.lens.size_px / camera.lens.size_px.max()).astype(int), 1)
    thumbnail = cv2.blur(cv2.resize(preview, size.tolist(), interpolation=cv2.INTER_NEAREST), (9, 9))
    cols, rows = (xy_px[shown] / camera.lens.size_px * size).astype(int).T
    return Sample(places[shown].astype(np.int32), thumbnail[rows, cols])


def colour_gains(samples: Sequence[Sample]) -> np.ndarray:
    """(frames, 3): what makes the frames agree on the colours of the places."""
    starts = np.cumsum([0, *(len(sample.places) for sample in samples)])
    places, place = np.unique(np.concatenate([sample.places for sample in samples]), return_inverse=True)

    def by_frame_and_place(values: np.ndarray) -> csr_array:
        return csr_array((values, place, starts), (len(samples), len(places)))

    channels = np.concatenate([sample.rgb for sample in samples]).T
    sums = [(levels.sum(1), levels.sum(0)) for levels in map(by_frame_and_place, np.log(channels + PEDESTAL))]
    frame_sum, place_sum = (np.column_stack(side) for side in zip(*sums, strict=True))
    shown = by_frame_and_place(np.ones(len(place)))
    per_frame, per_place = (np.maximum(shown.sum(axis), 1)[:, None] for axis in (1, 0))

    # Gains shrink in each round, brightness most, or glare and vignetting would add up across the flight.
    log_gain = np.zeros((len(samples), 3))
    for _ in range(30):
        agreed = (place_sum + shown.T @ log_gain) / per_place
        log_gain = 0.99 * (shown @ agreed - frame_sum) / per_frame
        log_gain -= 0.15 * log_gain.mean(1, keepdims=True)
    return np.exp(log_gain)


def apply_gains(rgba: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """Alpha stays as it is."""
    table = (np.arange(256)[:, None, None] + PEDESTAL) * np.append(gains, 1) - PEDESTAL
    return cv2.LUT(rgba, np.rint(table).clip(0, 255).astype(np.uint8))
