"""Points along the middle of long strips of canopy, from which rows are traced."""

from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np
from scipy.spatial import KDTree

from uavmap.grid import Block
from uavmap.parallel import Mapper
from uavmap.trees.canopy import FOOT, Canopy, blur, cells_of, disc
from uavmap.trees.columns import Columns
from uavmap.trees.pattern import MIN_BLOCK_TREES, Planting, as_xy, follow_bends, form_blocks
from uavmap.trees.tops import thin_out
from uavmap.trees.whole import WholeCanopy, in_grid_order, owns

WIDEST_M = 7.0
HEADINGS = np.exp(1j * np.pi * np.arange(24) / 24)
PROBES = np.array([0.8, 1.6, 2.4, 3.2, 4.0])
"""In half-widths: how far ahead and behind a strip is felt for."""
CONTINUITY = 0.5
PATH_DEPTH = 0.4
"""Of the height on both sides. Stereo seldom reaches the bottom of a narrow path."""
SQUARE = 32
"""Cells a side. Ties along an even ridge are settled square by square, so that no choice tells on far-off ones."""


@dataclass(frozen=True, eq=False)
class _Ridges(Columns):
    xy_m: np.ndarray
    half_m: np.ndarray
    top_m: np.ndarray
    heading: np.ndarray


def find_ridges(whole: WholeCanopy, mapper: Mapper) -> Planting:
    """Each point's step is as long as its strip is wide."""
    blocks = whole.blocks(max(2.5 * WIDEST_M, 20 * whole.min_crown_m), _grain_step(whole))
    found = _Ridges.joined(list(mapper(partial(_ridges, whole), blocks, "ridges")))
    xy_m, half_m, top_m, headings = found[in_grid_order(found.xy_m)].columns
    if len(xy_m) < MIN_BLOCK_TREES:
        return form_blocks(xy_m, headings, headings)

    index = KDTree(xy_m)
    near = index.query(xy_m, MIN_BLOCK_TREES - 1)[1]
    # Rows of one block are alike in this size, and no more than a few times as far apart.
    size_m = np.median((2 * half_m + 0.5 * top_m)[near], axis=1)
    pooled = np.exp(0.5j * np.angle((headings[near] ** 2).sum(1)))
    aligned = np.abs(np.sin(np.angle(headings / pooled))) < 0.35
    ridges = form_blocks(xy_m[aligned], (size_m * pooled)[aligned], np.full(aligned.sum(), np.nan, complex))
    width_m = 2 * half_m[index.query(ridges.xy_m)[1]]
    return follow_bends(replace(ridges, along_m=ridges.along_m / ridges.tree_m * width_m))


def _ridges(whole: WholeCanopy, block: Block) -> _Ridges:
    canopy = whole.part(block.cells)
    depth_m, cell_m = _depth_m(canopy), canopy.grid.cell_m
    crest = depth_m >= cv2.dilate(depth_m, np.ones((3, 3), np.uint8)) - 0.3 * cell_m
    cells = cells_of(crest & (depth_m >= 0.25 * canopy.min_crown_m) & (depth_m <= WIDEST_M / 2))
    xy_m, half_m = canopy.places(*cells), depth_m[cells]
    top_m = canopy.height_m[cells]
    down, across = ((index + span.start) // SQUARE % 2 for index, span in zip(cells, block.cells, strict=True))
    apart_m = np.maximum(np.maximum(1.2 * half_m, 0.3 * top_m), canopy.min_crown_m)
    kept = thin_out(xy_m, apart_m, half_m.round(3) - 1e-4 * (2 * down + across))
    kept = kept[owns(block, xy_m[kept])]
    xy_m, half_m, top_m = xy_m[kept], half_m[kept], top_m[kept]

    reach_m = np.maximum(half_m, 0.7 * canopy.min_crown_m)[:, None] * np.r_[PROBES, -PROBES]
    runs = np.empty((len(xy_m), len(HEADINGS)))
    for index, heading in enumerate(HEADINGS):
        ahead_m = canopy.grid.lookup(depth_m, xy_m[:, None] + as_xy(heading * reach_m), 0)
        runs[:, index] = np.minimum(ahead_m / half_m[:, None], 1).mean(1)
    best = runs.max(1, keepdims=True)
    headings = np.exp(0.5j * np.angle(np.maximum(runs - 0.8 * best, 0) @ HEADINGS**2))
    ridge = (best[:, 0] > CONTINUITY) & (np.median(runs, axis=1) < 0.75 * best[:, 0])
    # The flight's edge cuts any canopy to a strip.
    beside_m = xy_m + as_xy(np.array([[1j], [-1j]]) * headings * (half_m + 0.5 * canopy.min_crown_m))
    ridge &= canopy.grid.lookup(canopy.known, beside_m, False).all(0)
    return _Ridges(xy_m, half_m, top_m, headings)[ridge]


def _depth_m(canopy: Canopy) -> np.ndarray:
    """How far each cell is from the canopy's edge, or from a path through it."""
    smooth_m = _along_the_grain(canopy, blur(canopy.height_m, canopy.cells(0.2 * canopy.min_crown_m)))
    side = 2 * round(canopy.cells(1.5 * canopy.min_crown_m)) + 1
    bridged_m = cv2.morphologyEx(smooth_m, cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    outside = (smooth_m < FOOT * canopy.min_height_m) | (smooth_m < (1 - PATH_DEPTH) * bridged_m)
    # Stereo sees the ground through thin foliage, here and there.
    _, hole, stats, _ = cv2.connectedComponentsWithStats(outside.astype(np.uint8))
    outside &= (stats[:, cv2.CC_STAT_AREA] > canopy.cells(2 * canopy.min_crown_m) ** 2).take(
        hole.astype(np.int32, copy=False)
    )
    inside = cv2.morphologyEx((~outside).astype(np.uint8), cv2.MORPH_CLOSE, disc(1))
    return cv2.distanceTransform(inside, cv2.DIST_L2, cv2.DIST_MASK_5) * np.float32(canopy.grid.cell_m)


def _grain_step(canopy: Canopy) -> int:
    """Half the smallest crown, as a divisor of a block's side."""
    return min(max(round(canopy.cells(canopy.min_crown_m) / 2), 1), 4)


def _along_the_grain(canopy: Canopy, height_m: np.ndarray) -> np.ndarray:
    """Smoothed the way that the rows run, which joins their plants and leaves their paths open."""
    step, (rows, cols) = _grain_step(canopy), height_m.shape
    small_m = blur(height_m, step / 2)[::step, ::step]
    east, south = (cv2.Sobel(small_m, cv2.CV_32F, *order) for order in ((1, 0), (0, 1)))
    cos, sin = (
        cv2.resize(blur(part, 10), None, fx=step, fy=step)[:rows, :cols]
        for part in (south**2 - east**2, -2 * east * south)
    )
    angle = 0.5 * np.arctan2(sin, cos)
    right, down = np.cos(angle), np.sin(angle)
    row, col = np.arange(rows, dtype=np.float32)[:, None], np.arange(cols, dtype=np.float32)
    smooth_m = np.zeros_like(height_m)
    for reach in (np.linspace(-1.5, 1.5, 9) * canopy.cells(canopy.min_crown_m)).tolist():
        smooth_m += cv2.remap(height_m, col + reach * right, row + reach * down, cv2.INTER_LINEAR)
    return smooth_m / 9
