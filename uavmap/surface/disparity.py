"""How far each pixel of one image is shifted along its row in another."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uavmap.cameras.features import even_contrast
from uavmap.surface.filling import fill_gaps

STEP_PENALTY, JUMP_PENALTY = 4, 20
CORRELATION_PX = 7
FINE_CORRELATION, COARSE_CORRELATION = 0.5, 0.3
COARSE = 4
BELOW_PX, ABOVE_PX = 4, 8
"""How far the fine search reaches past what the coarse one found."""


@dataclass(frozen=True, eq=False)
class Draped:
    rgb: np.ndarray
    covered: np.ndarray
    """uint8: 255 or 0."""

    def shrunk(self, times: int) -> Draped:
        rgb = cv2.resize(self.rgb, None, fx=1 / times, fy=1 / times, interpolation=cv2.INTER_AREA)
        return Draped(rgb, self.covered[times // 2 :: times, times // 2 :: times])


def find_shifts(left: Draped, right: Draped, least_px: float, most_px: float) -> np.ndarray:
    """For each left pixel, how much further left it is in the right image; NaN where no match is sure.

    A coarse pass narrows the search. It also stands in where leaves do not match but boughs do, in wind or from far
    apart.
    """
    coarse_px = _match_coarsely(left, right, least_px, most_px)
    if np.isfinite(coarse_px).any():
        low_px, high_px = np.percentile(coarse_px[np.isfinite(coarse_px)], (0.2, 99.8))
        least_px, most_px = max(least_px, low_px - BELOW_PX), min(most_px, high_px + ABOVE_PX)
    greys = [even_contrast(cv2.cvtColor(image.rgb, cv2.COLOR_RGB2GRAY)) for image in (left, right)]
    shift_px = _match(greys, [left.covered, right.covered], least_px, most_px, 5, FINE_CORRELATION)
    return np.where(np.isnan(shift_px), _stand_in(coarse_px, shift_px), shift_px)


def _match_coarsely(left: Draped, right: Draped, least_px: float, most_px: float) -> np.ndarray:
    small = [image.shrunk(COARSE) for image in (left, right)]
    colours, covered = [cv2.GaussianBlur(image.rgb, (0, 0), 0.7) for image in small], [i.covered for i in small]
    return COARSE * _match(colours, covered, least_px / COARSE, most_px / COARSE, 3, COARSE_CORRELATION)


def _stand_in(coarse_px: np.ndarray, fine_px: np.ndarray) -> np.ndarray:
    """The coarse shifts, joined up, where neither image has a fine match. Elsewhere they would only fatten crowns."""
    sampled_px = fine_px[COARSE // 2 :: COARSE]
    row, col = np.nonzero(np.isfinite(sampled_px))
    taken = np.zeros((2, *sampled_px.shape), np.float32)
    taken[0, row, col] = taken[1, row, np.rint(col - sampled_px[row, col]).astype(int)] = 1
    free_left, free_right = (cv2.blur(cv2.resize(side, coarse_px.shape[::-1]), (3, 3)) < 0.4 for side in taken)
    rows, cols = np.indices(coarse_px.shape)
    there = np.rint(cols - np.nan_to_num(coarse_px) / COARSE).astype(int).clip(0, cols.max())
    usable = np.isfinite(coarse_px) & free_left & free_right[rows, there]
    if not usable.any():
        return np.full_like(fine_px, np.nan)
    joined_px = cv2.medianBlur(fill_gaps(np.where(usable, coarse_px, np.nan)), 5)
    dense = free_left & (cv2.blur(usable.astype(np.float32), (9, 9)) > 0.3)
    return cv2.resize(np.where(dense, joined_px, np.nan), fine_px.shape[::-1])


def _match(
    images: list[np.ndarray],
    covered: list[np.ndarray],
    least_px: float,
    most_px: float,
    block_px: int,
    least_correlation: float,
) -> np.ndarray:
    least = int(np.floor(least_px))
    span = 16 * max(1, int(np.ceil((most_px - least) / 16)))
    samples = block_px**2 * images[0][0, 0].size
    matcher = cv2.StereoSGBM.create(
        minDisparity=least,
        numDisparities=span,
        blockSize=block_px,
        P1=STEP_PENALTY * samples,
        P2=JUMP_PENALTY * samples,
        disp12MaxDiff=1,
        preFilterCap=63,
        uniquenessRatio=5,
        mode=cv2.STEREO_SGBM_MODE_SGBM_3WAY,
    )
    # The matcher leaves out margins as wide as its search.
    before, after = max(0, least + span), max(0, -least)
    left, right = (cv2.copyMakeBorder(image, 0, 0, before, after, cv2.BORDER_REPLICATE) for image in images)
    rows, cols = covered[0].shape
    row = np.arange(rows, dtype=np.float32)[:, None].repeat(cols, 1)
    sixteenths = matcher.compute(left, right)[:, before : before + cols].copy()
    shift_px = sixteenths * np.float32(1 / 16)
    there = np.arange(cols, dtype=np.float32) - shift_px
    inside = [cv2.erode(mask, np.ones((block_px,) * 2)) for mask in covered]
    seen_twice = np.logical_and(inside[0], cv2.remap(inside[1], there, row, cv2.INTER_NEAREST))
    # The matcher's smoothness would carry the ground right across a crown that it cannot match.
    alike = _correlation(images[0], cv2.remap(images[1], there, row, cv2.INTER_LINEAR)) > least_correlation
    unknown = 16 * (least - 1)
    sixteenths[~(seen_twice & alike)] = unknown
    cv2.filterSpeckles(sixteenths, unknown, 4 * block_px**2, 32)
    return np.where(sixteenths > 16 * least, shift_px, np.float32(np.nan))


def _correlation(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    def mean(image: np.ndarray) -> np.ndarray:
        return cv2.blur(image, (CORRELATION_PX,) * 2)

    a, b = (cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) if image.ndim == 3 else image for image in (first, second))
    a, b = a.astype(np.float32), b.astype(np.float32)
    mean_a, mean_b = mean(a), mean(b)
    spread = (mean(a * a) - mean_a**2 + 0.1) * (mean(b * b) - mean_b**2 + 0.1)
    return (mean(a * b) - mean_a * mean_b) / np.sqrt(spread)
