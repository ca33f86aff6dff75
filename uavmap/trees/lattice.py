"""Where trees stand in a canopy whose tops are too lopsided or overgrown to show the pattern one by one.

The whole surface still repeats, which gives sharp peaks in its spectrum. Their waves add up at the trunks.
"""

from functools import partial
from itertools import product

import cv2
import numpy as np
from numpy import fft
from scipy.spatial import KDTree

from uavmap.grid import Block
from uavmap.layers import Layer, holds
from uavmap.parallel import Mapper
from uavmap.trees.canopy import blur, cells_of
from uavmap.trees.tops import Tops
from uavmap.trees.whole import TILES, WholeCanopy, in_grid_order, owns

STRIDE = 4
WINDOW = 96
"""In cells `STRIDE` times as wide as the canopy's: about 75 m for trees."""
WAVES = (5, 32)
"""Across a window."""
SIGNIFICANT = 9.0
"""Times the median power at a wavelength. Chance exceeds this at one frequency in 500."""
AGREEMENT = 0.3
CLOSEST = 0.6
"""Of the trees' height. A closer lattice is an overtone of the true one."""
BULGES = ((2.5, 0.07), (1, 0.15))
"""How wide, in those cells, and what share of the height is a full bulge."""

_FREQUENCY = fft.fftfreq(WINDOW, 1 / WINDOW)[:, None] + 1j * fft.fftfreq(WINDOW, 1 / WINDOW)
_RING = np.rint(np.abs(_FREQUENCY)).astype(int)
_RINGS = np.array([np.resize(np.flatnonzero(np.abs(_RING - ring) <= 1), 601) for ring in range(WAVES[0], WAVES[1] + 1)])
"""The frequencies of about one wavelength, repeated to one length."""
_TAPER = np.outer(*[np.sin(np.pi * (np.arange(WINDOW) + 0.5) / WINDOW)] * 2).astype(np.float32)


def lattice_tops(whole: WholeCanopy, height_m: Layer, mapper: Mapper) -> list[Tops]:
    """For wide and for close spacings. The wide come first, as the close may be their overtones.

    `height_m` is the smoothed canopy at every `STRIDE`th cell.
    """
    grid = whole.grid.coarser(STRIDE)
    # Side and margin are whole numbers of half windows, so that every block sees the same windows.
    blocks = grid.blocks(STRIDE * TILES * height_m.side, 3 * WINDOW // 2)
    blocks = [block for block in blocks if holds(height_m, block.own)]
    crests = list(mapper(partial(_crests, height_m, whole.min_height_m), list(product(BULGES, blocks)), "lattice"))
    return [_on_trees(whole, np.concatenate(crests[n : n + len(blocks)])) for n in range(0, len(crests), len(blocks))]


def _on_trees(whole: WholeCanopy, crests: np.ndarray) -> Tops:
    xy_m = crests[in_grid_order(crests[:, :2].round(5)), 2:]
    spacing_m = float(np.median(KDTree(xy_m).query(xy_m, [2])[0])) if len(xy_m) > 1 else 1.0
    heights_m = whole.around(whole.height_m, xy_m, 0.25 * spacing_m)
    xy_m = xy_m[(heights_m.min(1) >= whole.min_height_m) & (CLOSEST * heights_m.mean(1) < spacing_m)]
    return Tops(spacing_m / 5, xy_m, np.ones(len(xy_m)))


def _crests(heights_m: Layer, min_height_m: float, job: tuple[tuple[float, float], Block]) -> np.ndarray:
    """(n, 4): the centre of each one's cell, and its exact place."""
    (sigma_cells, share), block = job
    grid, height_m = block.grid, np.fmax(heights_m[block.cells], 0)
    around_m = blur(height_m, sigma_cells)
    # Limited, so that gaps and the block's edge count for no more than the creases between crowns.
    bulge = np.tanh((height_m - around_m) / (share * np.maximum(around_m, min_height_m)))
    bulge *= height_m >= min_height_m
    half = WINDOW // 2
    padded = np.pad(bulge, [(half, half + -side % half) for side in grid.shape])
    waves = np.zeros_like(padded)
    for top, left in product(*(range(0, side - half, half) for side in padded.shape)):
        window = np.s_[top : top + WINDOW, left : left + WINDOW]
        if padded[window].any():
            waves[window] += _TAPER * _repeating_part(_TAPER * padded[window])
    waves = waves[half : half + grid.rows, half : half + grid.cols]
    agreement = blur(waves * bulge, 7) / np.sqrt(blur(waves**2, 7) * blur(bulge**2, 7) + 1e-12)
    crests = (waves == cv2.dilate(waves, np.ones((3, 3)))) & (waves > 0.5 * cv2.dilate(waves, np.ones((13, 13))))
    rows, cols = cells_of(crests & (agreement > AGREEMENT) & (blur(bulge, 1) > -0.2))
    # The canopy's cells were sampled at the corners of these.
    xy_m = grid.cell_to_world(
        rows + _to_crest(waves, rows, cols) - 0.375, cols + _to_crest(waves.T, cols, rows) - 0.375
    )
    centres_m = grid.cell_to_world(rows, cols)
    return np.c_[centres_m, xy_m][owns(block, centres_m)]


def _repeating_part(bulge: np.ndarray) -> np.ndarray:
    """Nothing, unless it repeats in two directions."""
    spectrum = fft.fft2(bulge)
    power, usual = np.abs(spectrum) ** 2, np.full(_RING.max() + 1, np.inf)
    usual[WAVES[0] : WAVES[1] + 1] = np.partition(power.ravel()[_RINGS], 300)[:, 300]
    peaks = (power > SIGNIFICANT * usual[_RING]) & (power == _widened(power, 2))
    # A straight edge gives a streak of power, and no peak along it.
    nearby = np.round(np.outer([0.7, 1.35], _FREQUENCY[peaks]))
    peaks[peaks] = power[peaks] > 3 * power[nearby.real.astype(int), nearby.imag.astype(int)].mean(0)
    # Overtones would put several crests on one crown, so only the two strongest long waves are kept.
    waves = _FREQUENCY[peaks][np.argsort(-power[peaks] / np.abs(_FREQUENCY[peaks]) ** 2)]
    across = waves[np.abs(np.sin(np.angle(waves / waves[:1]))) > 0.6]
    if not len(across):
        return np.zeros_like(bulge)
    kept, chosen = np.zeros(power.shape, np.uint8), np.rint([waves[0], -waves[0], across[0], -across[0]])
    kept[chosen.real.astype(int), chosen.imag.astype(int)] = 1
    return fft.ifft2(spectrum * _widened(kept, 1)).real


def _widened(spectrum: np.ndarray, reach: int) -> np.ndarray:
    """The greatest value within reach of each frequency."""
    wrapped = cv2.copyMakeBorder(spectrum, reach, reach, reach, reach, cv2.BORDER_WRAP)
    return cv2.dilate(wrapped, np.ones((2 * reach + 1,) * 2, np.uint8))[reach:-reach, reach:-reach]


def _to_crest(waves: np.ndarray, rows: np.ndarray, cols: np.ndarray) -> np.ndarray:
    """The part of a row by which each crest lies off its cell."""
    before, here, after = (waves[np.clip(rows + step, 0, len(waves) - 1), cols] for step in (-1, 0, 1))
    return (after - before) / (2 * (2 * here - before - after) + 1e-9)
