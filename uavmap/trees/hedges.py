"""Which strips of canopy are hedgerows or beds, and not crowns that touch, a windbreak or a row of wagons."""

from itertools import compress

import numpy as np
from scipy import ndimage

from uavmap.parallel import Mapper
from uavmap.trees.pattern import Planting
from uavmap.trees.strips import Strip, trace_strips
from uavmap.trees.whole import WholeCanopy
from uavmap.trees.windbreaks import TOWERING

FEWEST_ROWS = 3
"""Fewer are a boundary hedge or a windbreak, unless the flight shows little else."""
TALLEST_LONE_HEDGE_M = 6.0
CLOSEST_CROWNS_M = 2.1
"""Plants that touch and stand closer than this are not told apart from above."""
HIGHEST_PATH = 0.65
"""Of the rows' height."""
WIDE_M = 2.5
WAISTED = 0.09
"""How much a row's cross-section swells and shrinks. Touching crowns have 0.11 to 0.2, and trimmed hedges 0.05."""


def find_hedgerows(
    canopy: WholeCanopy, points: Planting, certain: bool, mapper: Mapper
) -> tuple[list[list[Strip]], list[Strip]]:
    """The rows of each block that is to be cut into lengths, and the hedges that are no crop.

    `certain` where the recipe says that the crop grows in hedgerows or beds.
    """
    cell_m = canopy.grid.cell_m
    blocks = [part for rows in trace_strips(canopy, points, mapper) for part in _split_unlike(rows)]
    # Ripples on a closed canopy are no rows.
    blocks = [rows for rows in blocks if np.median([row.flank_m / row.height_m for row in rows]) < HIGHEST_PATH]
    if not certain:
        blocks = [part for rows in blocks for part in _continuous_parts(rows, cell_m)]
    wide = [rows for rows in blocks if len(rows) >= FEWEST_ROWS]
    usual_m = float(np.median([row.height_m for rows in wide or blocks for row in rows] or 0))
    canopy_m2 = canopy.area_m2() if len(wide) < len(blocks) else 0.0

    def is_crop(rows: list[Strip]) -> bool:
        if len(rows) >= FEWEST_ROWS or certain:
            return len(rows) >= FEWEST_ROWS or rows[0].height_m < TOWERING * usual_m
        area_m2 = sum(row.width_m * row.covered.sum() * cell_m for row in rows)
        return float(area_m2) > 0.75 * canopy_m2 and rows[0].height_m < TALLEST_LONE_HEDGE_M

    return list(filter(is_crop, blocks)), [row for rows in blocks if not is_crop(rows) for row in rows]


def _split_unlike(rows: list[Strip]) -> list[list[Strip]]:
    """A windbreak or a row of trees may run beside a block, as its next row would."""
    sizes_m = np.reshape([(row.height_m, row.width_m) for row in rows], (-1, 2))
    unlike = (sizes_m / np.median(sizes_m, axis=0) > (TOWERING, 1.8)).any(1)
    return [part for part in (list(compress(rows, ~unlike)), list(compress(rows, unlike))) if part]


def _continuous_parts(rows: list[Strip], cell_m: float) -> list[list[Strip]]:
    """The block without a row of trees at its side, or else the hedges that run along the sides of a block of trees."""
    sides = [(rows[0], rows[1:]), (rows[-1], rows[:-1])] if len(rows) > 1 else []
    if _is_continuous(rows, cell_m):
        trees = [row for row, rest in sides if row.width_m > 1.4 * _width_m(rest) and _swells(row, rest, cell_m) > 2]
        return [[row for row in rows if row not in trees]]
    # A windbreak that leans over the outer row fills its waists, and makes it look like a hedge.
    sides = [(row, rest) for row, rest in sides if row.flank_m < HIGHEST_PATH * row.height_m]
    return [[row] for row, rest in sides if is_unbroken([row], cell_m) and _swells(row, rest, cell_m) < 0.55]


def _swells(row: Strip, rest: list[Strip], cell_m: float) -> float:
    """How many times as much as the rest."""
    return _rhythm([row], cell_m)[0] / (_rhythm(rest, cell_m)[0] + 1e-9)


def is_unbroken(rows: list[Strip], cell_m: float) -> bool:
    """Whether the rows are long, and most of their canopy is in stretches several times as long as wide."""
    width_m = _width_m(rows)
    long = np.quantile([row.covered.sum() * cell_m for row in rows], 0.75) > 5 * width_m
    unbroken_m = np.concatenate([np.bincount(ndimage.label(row.covered)[0])[1:] for row in rows]) * cell_m
    return bool(long and unbroken_m[unbroken_m > 3 * width_m].sum() > 0.5 * unbroken_m.sum())


def _is_continuous(rows: list[Strip], cell_m: float) -> bool:
    if not is_unbroken(rows, cell_m):
        return False
    swell, period_m, swing = _rhythm(rows, cell_m)
    if swing > (0.65 if swell > WAISTED else 1.0):
        return period_m < CLOSEST_CROWNS_M
    return swell < WAISTED or _width_m(rows) < WIDE_M


def _width_m(rows: list[Strip]) -> float:
    return float(np.median([row.width_m for row in rows]))


def _rhythm(rows: list[Strip], cell_m: float) -> tuple[float, float, float]:
    """How much the cross-section varies, the distance at which it repeats, and how surely: 2 for a sine wave."""
    width_m = _width_m(rows)
    lags = int(max(2.2 * width_m, 2 * CLOSEST_CROWNS_M) / cell_m)
    products, pairs = np.zeros((2, lags))
    for row in rows:
        section_m2 = ndimage.gaussian_filter1d(row.section_m2, max(0.06 * width_m / cell_m, 0.7))
        usual_m2 = ndimage.gaussian_filter1d(section_m2, 0.3 * max(width_m, CLOSEST_CROWNS_M) / cell_m)
        # Clipped, so that a few gaps do not drown the waists.
        swell = np.clip((section_m2 - usual_m2) / np.maximum(usual_m2, 0.3 * section_m2.mean()), -0.25, 0.25)
        end = int(0.3 * width_m / cell_m) + 1
        swell = swell[end:-end]
        products += np.correlate(np.r_[swell, np.zeros(lags - 1)], swell)
        pairs += np.maximum(len(swell) - np.arange(lags), 0)
    likeness = products / np.maximum(pairs, 1)
    trough = max(int(np.argmax((np.diff(likeness) > 0) & (likeness[:-1] < 0))), 1)
    peak = trough + int(likeness[trough : 3 * trough + 1].argmax())
    return float(np.sqrt(likeness[0])), peak * cell_m, float(likeness[peak] - likeness[trough]) / (likeness[0] + 1e-9)
