"""How well a tree's views agree: on too little for a count, or on enough to tell the detector's recall."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from uavmap.counting.points import Points
from uavmap.counting.weighing import Weights

MANY_BOXES_PER_VIEW = 6
LEAST_TRUE_SHARE = 0.5
"""Of a tree's boxes. Those of other frames fall well short of it, and a fair detector's reach 0.8 or more."""
MOST_UNPLACED_SHARE = 0.15
FEWEST_TRUE_BOXES = 100
FEWEST_TRIALS = 100


@dataclass(frozen=True)
class Accord:
    """Numbers of boxes, but for the last two, which are those of `Points`."""

    true: float
    stray: float
    stray_like_true: float
    trials: float
    hits: float

    @classmethod
    def of(cls, points: Points, weights: Weights, threshold: float) -> Accord:
        strong = points.score >= threshold
        true, stray = strong * weights.chance, strong * (1 - weights.chance)
        like_true = stray @ (weights.looks_true & (points.views == 1))
        return cls(true @ points.views, stray @ points.views, like_true, true @ points.trials, true @ points.hits)


def recall_of(accords: Sequence[Accord]) -> float | None:
    trials = sum(accord.trials for accord in accords)
    return float(sum(accord.hits for accord in accords) / trials) if trials >= FEWEST_TRIALS else None


def in_discord(accords: Mapping[int, Accord], views: np.ndarray) -> set[int]:
    """The trees whose boxes say nothing of the count. Where that is the rule, it holds for all."""
    trees = np.array(list(accords), int)
    true, stray, like_true = np.reshape([(a.true, a.stray, a.stray_like_true) for a in accords.values()], (-1, 3)).T
    busy = true + stray >= MANY_BOXES_PER_VIEW * views[trees]
    confused = busy & (true < LEAST_TRUE_SHARE * (true + stray))
    if confused.sum() > max(busy.sum() / 2, len(trees) / 4):
        return set(accords)
    # Good boxes that meet nowhere are flowers on a part of the crown that the surface lacks. Half of them look true.
    usual = stray * (np.median(like_true / (stray + 1)) if accords else 0)
    unplaced = (like_true - usual > 2 + 1.5 * np.sqrt(usual)) & (2 * (like_true - usual) > MOST_UNPLACED_SHARE * true)
    # Where nothing flowers, no score is known to be a true box's.
    unplaced &= true.sum() >= FEWEST_TRUE_BOXES
    return set(trees[confused | unplaced].tolist())
