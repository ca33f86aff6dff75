"""Blobs, each described by rings of gradient histograms after DAISY (Tola, Lepetit and Fua, 2010).

Descriptors are upright. Foliage gives a blob no steady orientation of its own, whereas two frames of a survey differ
by a single turn, which `turned` applies to all of them at once.
"""

import cv2
import numpy as np

# Each level is smaller by √2: how many of its blobs to keep, and how many of those are among the strongest.
LEVELS = ((1200, 250), (550, 170), (250, 130))
STRONGEST = sum(strongest for _, strongest in LEVELS)
BLOB_SIGMA_PX = 1.2
INNER_RING_PX, OUTER_RING_PX = 3, 7
DIRECTIONS = 8
DESCRIPTOR_BYTES = 2 * DIRECTIONS**2
STORED_LENGTH = 700
COMPASS = np.exp(2j * np.pi * np.arange(DIRECTIONS) / DIRECTIONS).view(float).reshape(-1, 2).astype(np.float32)
# The gradient towards a direction, where positive, is half of |g| + g. Pooling is linear and opposite directions
# share |g|, so six planes give all eight: four of |g|, and the gradient itself.
PLANES_TO_DIRECTIONS = np.vstack([np.tile(np.diag([1, 0.5**0.5] * 2), 2), COMPASS.T]).astype(np.float32) / 2
STEPS_APART = np.subtract.outer(np.arange(DIRECTIONS), np.arange(DIRECTIONS)) % DIRECTIONS


def find_keypoints(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(n, 2) pixels and (n, 128) uint8 descriptors, the strongest first."""
    full, found = grey.astype(np.float32), []
    for level, (count, strongest) in enumerate(LEVELS):
        scale = 2 ** (-level / 2)
        image = cv2.resize(cv2.GaussianBlur(full, (0, 0), level / 2), None, fx=scale, fy=scale) if level else full
        xy = _blobs(image, count)
        found.append(((xy + 0.5) / scale, _describe(image, xy), np.arange(len(xy)) / strongest))
    xy, histograms, rank = map(np.concatenate, zip(*found, strict=True))
    histograms *= STORED_LENGTH**2 / (histograms.sum(1, keepdims=True) + 1e-6)
    order = np.argsort(rank, kind="stable")
    return xy[order], np.minimum(np.sqrt(histograms) + 0.5, 255).astype(np.uint8)[order]


def unit_length(descriptors: np.ndarray) -> np.ndarray:
    values = descriptors.astype(np.float32)
    values *= (np.vecdot(values, values)[:, None] + 1e-6) ** -0.5
    return values


def turned(descriptors: np.ndarray, turn: complex) -> np.ndarray:
    """What they would be had the image been turned anticlockwise by the angle of `turn`, at unit length."""
    shift = np.fft.irfft(np.exp(1j * np.angle(turn) * np.arange(DIRECTIONS // 2 + 1))).astype(np.float32)[STEPS_APART]
    both = (shift[:, None, :, None] * shift[:, None]).reshape(DIRECTIONS**2, -1)
    return unit_length((descriptors.reshape(-1, DIRECTIONS**2).astype(np.float32) @ both.T).reshape(descriptors.shape))


def _blobs(image: np.ndarray, count: int) -> np.ndarray:
    """Peaks of the Hessian's determinant, with pixel centres at whole numbers."""
    smooth = cv2.GaussianBlur(image, (0, 0), BLOB_SIGMA_PX)
    xx, yy, xy = (cv2.Sobel(smooth, -1, *order) for order in ((2, 0), (0, 2), (1, 1)))
    response = xx * yy - xy * xy
    peaks = (response == cv2.dilate(response, np.ones((3, 3), np.uint8))) & (response > 1)
    inner = peaks[OUTER_RING_PX:-OUTER_RING_PX, OUTER_RING_PX:-OUTER_RING_PX]
    y, x = np.add(np.divmod(np.flatnonzero(inner), inner.shape[1]), OUTER_RING_PX)
    strongest = np.argsort(-response[y, x])[:count]
    y, x = y[strongest], x[strongest]
    before = np.column_stack([response[y, x - 1], response[y - 1, x]])
    after = np.column_stack([response[y, x + 1], response[y + 1, x]])
    return np.column_stack([x, y]) + (before - after) / (2 * (before + after - 2 * response[y, x, None]) - 1e-6)


def _describe(image: np.ndarray, xy: np.ndarray) -> np.ndarray:
    """(n, 128) by ring, place on the ring, and direction of the gradient."""
    if not len(xy):
        return np.empty((0, DESCRIPTOR_BYTES), np.float32)
    smooth = cv2.GaussianBlur(image, (0, 0), 0.8)
    right, down = cv2.Sobel(smooth, -1, 1, 0, ksize=1), cv2.Sobel(smooth, -1, 0, 1, ksize=1)
    planes = [cv2.pyrDown(np.abs(along)) for along in (right, right + down, down, right - down)]
    planes += [cv2.pyrDown(right), cv2.pyrDown(down)]
    x, y = (np.add.outer(xy[:, axis], np.outer((INNER_RING_PX, OUTER_RING_PX), COMPASS[:, axis])) for axis in (0, 1))
    x, y = (np.ascontiguousarray(places.swapaxes(0, 1) / 2, np.float32).reshape(2, 1, -1) for places in (x, y))
    sampled = np.empty((2, len(planes), 1, x.shape[-1]), np.float32)
    for index, pooled in enumerate(planes):
        for ring, pool in enumerate((pooled, cv2.GaussianBlur(pooled, (0, 0), 1))):
            sampled[ring, index] = cv2.remap(pool, x[ring], y[ring], cv2.INTER_LINEAR)
    histograms = np.maximum(sampled[:, :, 0].mT @ PLANES_TO_DIRECTIONS, 0)
    return np.hstack(list(histograms.reshape(2, len(xy), DIRECTIONS**2)))
