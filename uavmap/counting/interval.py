"""Which of a tree's points count, and the 95% interval of its visible count."""

import numpy as np
import shapely
from scipy.special import ndtr

from uavmap.counting.points import Points
from uavmap.counting.weighing import SINGLES_DOUBT, Weights

LEAST_FLOWERS = 0.1
MERGED_SHARE = 0.015
"""The deviation, as a share of the count, for flowers that merge with a neighbour or are split in two."""
DETECTOR_SHARES = np.array([0.05, 0.09])
"""More of it, downwards and upwards, for a detector: it splits a flower or joins a cluster in every view alike."""
INTERLACING = 0.15
"""The deviation, as a share of a crown's radius, of where its branches end and a touching neighbour's begin."""
SHARED_DOUBT = 0.5
"""A boundary errs for many flowers at once."""


def kept(weights: Weights) -> np.ndarray:
    """The likeliest points, as many as there are flowers to be expected."""
    merit = np.where(weights.flowers > LEAST_FLOWERS, weights.chance + weights.flowers, 0)
    return (np.argsort(np.argsort(-merit)) < round(weights.flowers.sum())) & (merit > 0)


def contested(xyz_m: np.ndarray, crown: shapely.Polygon, neighbours: np.ndarray) -> np.ndarray:
    """(neighbours, n): the chance that a point belongs to each neighbour, whose branches interlace with its tree's."""
    spread_m = INTERLACING * np.sqrt(crown.area / np.pi)
    return ndtr(-shapely.distance(neighbours[:, None], shapely.points(xyz_m[:, :2])) / spread_m)


def interval(points: Points, weights: Weights, count: int, rivals: np.ndarray, detected: bool) -> tuple[float, float]:
    """`rivals` is what `contested` gives. `detected` is false for imported boxes, which are all believed."""
    chance, flowers = weights.chance * (weights.flowers > 0), weights.flowers
    inferred = flowers - chance * (points.views > 1)
    variance = chance @ (1 - chance) + np.sum(flowers - chance) + (SINGLES_DOUBT * inferred.sum()) ** 2
    # As many of the neighbours' points may be this tree's as the reverse.
    variance += 2 * np.sum(rivals * (1 - rivals) @ chance) + np.sum((SHARED_DOUBT * 2 * rivals @ chance) ** 2)
    variance += (MERGED_SHARE * count) ** 2 + weights.look_alikes.sum()
    below, above = variance + detected * (DETECTOR_SHARES * count) ** 2
    low = min(count, flowers.sum() - np.hypot(1.96 * np.sqrt(below), weights.look_alikes.sum()))
    high = max(count, flowers.sum() + np.hypot(1.96 * np.sqrt(above + 0.25), weights.beyond.sum()))
    return max(0.0, float(np.round(low))), float(np.round(high))
