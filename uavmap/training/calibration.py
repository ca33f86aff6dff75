"""Chooses the score threshold on held-out images, and says how well the model does there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from uavmap.detection.boxes import Boxes

LOWEST_THRESHOLD = 0.02


@dataclass(frozen=True)
class Accuracy:
    true: int
    found: int
    matched: int

    @property
    def f1(self) -> float:
        return 2 * self.matched / max(1, self.true + self.found)


def unbiased_threshold(found: Sequence[Boxes], true: Sequence[Boxes]) -> float:
    """The score at which false boxes make up for missed objects, so that the total comes out right."""
    scores = np.sort(Boxes.join(found).score)[::-1]
    count = sum(map(len, true))
    if len(scores) <= count:
        return LOWEST_THRESHOLD
    return float(min(scores[count - 1 : count + 1].mean(), 0.99))


def measure(found: Sequence[Boxes], true: Sequence[Boxes], threshold: float, object_px: float) -> Accuracy:
    """Surest first, a box takes the nearest free object of its class whose centre is within half `object_px`."""
    kept = [boxes[boxes.score >= threshold] for boxes in found]
    matched = 0
    for boxes, truth in zip(kept, true, strict=True):
        free = np.ones(len(truth), bool)
        centres_px, true_px = boxes.centre_px, truth.centre_px
        nearby = KDTree(true_px).query_ball_point(centres_px, object_px / 2)
        for index in np.argsort(-boxes.score):
            options = [
                other for other in nearby[index] if free[other] and truth.class_id[other] == boxes.class_id[index]
            ]
            if options:
                free[options[np.linalg.norm(true_px[options] - centres_px[index], axis=1).argmin()]] = False
        matched += int((~free).sum())
    return Accuracy(sum(map(len, true)), sum(map(len, kept)), matched)
