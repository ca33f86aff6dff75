"""What fusion makes of one tree's boxes: places that may be flowers, with the evidence for each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LEVELS = np.array([0.15, 0.4, 0.65, 0.85, 0.97])
"""Flowers differ in how easily they are found. These are their chances of a box in a frame that has them in sight."""
USUAL_LEVELS = np.array([0.05, 0.1, 0.25, 0.35, 0.25])
"""The share of the flowers at each level, until the flight's own is known."""
SCORES_KEPT = 3
ON_TREE, FALLEN, ON_NEIGHBOUR, NOWHERE = range(4)
"""Where a point is. The first two are the tree's own."""


@dataclass(frozen=True, eq=False)
class Points:
    """A box that no other frame confirms is a point too, at the likeliest place along its ray."""

    xyz_m: np.ndarray
    place: np.ndarray
    """ON_TREE or FALLEN."""
    views: np.ndarray
    score: np.ndarray
    """The mean of its boxes'."""
    scores: np.ndarray
    """(n, SCORES_KEPT): of its first boxes, then NaN."""
    class_id: np.ndarray
    size_m: np.ndarray
    log_fit: np.ndarray
    """The density of flowers that would put boxes just where its are, per m² for each box."""
    found: np.ndarray
    """(n, levels): a flower's chance of boxes in just those frames."""
    one: np.ndarray
    """(n, levels): its chance of one box; in the next two, of two and of more."""
    two: np.ndarray
    more: np.ndarray
    sights: np.ndarray
    """How many frames have it in sight; those behind foliage count in part."""
    trials: np.ndarray
    """The frames that have it in plain sight while two others confirm it; `hits` of them have its box."""
    hits: np.ndarray

    def __getitem__(self, index: np.ndarray) -> Points:
        return Points(**{name: values[index] for name, values in vars(self).items()})

    def __len__(self) -> int:
        return len(self.views)

    @classmethod
    def join(cls, parts: Sequence[Points]) -> Points:
        return cls(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in vars(parts[0])})


def chance_of_boxes(exposure: np.ndarray, found: np.ndarray) -> np.ndarray:
    """(..., levels): that a flower of (..., views) exposure gets boxes in just the views that `found` marks."""
    recall = exposure[..., None] * LEVELS
    return np.prod(np.where(found[..., None], recall, 1 - recall), -2)
