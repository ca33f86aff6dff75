"""What counting gives: one point for each inflorescence, and figures for each tree."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Inflorescences:
    xyz_m: np.ndarray
    """(m, 3)"""
    height_m: np.ndarray
    """(m,): above the terrain."""
    tree: np.ndarray
    """(m,) indices into the orchard. Only counted trees have points."""
    class_id: np.ndarray
    score: np.ndarray
    views: np.ndarray
    """(m,): how many frames' boxes agree on the point."""


@dataclass(frozen=True, eq=False)
class Counts:
    """Parallel to the orchard's arrays. Figures are whole floats, and NaN for unseen and missing trees."""

    status: np.ndarray
    """(n,) of "counted", "unseen" or "missing"."""
    count: np.ndarray
    """(n,): of the recipe's target classes."""
    low: np.ndarray
    high: np.ndarray
    visible: np.ndarray
    """(n,): the tree's points of the target classes."""
    density_per_m2: np.ndarray
    views: np.ndarray
    """(n,) int: the frames that were used for the tree."""
    by_class: np.ndarray
    """(n, classes): visible counts of every class."""
    class_names: tuple[str, ...]
    is_target: np.ndarray
    """(classes,) bool"""
    inflorescences: Inflorescences
    warnings: tuple[str, ...] = ()

    @property
    def trees_by_status(self) -> dict[str, int]:
        return {status: int(np.sum(self.status == status)) for status in ("counted", "unseen", "missing")}
