"""What counting gives: one point for each inflorescence, and figures for each tree."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from uavmap.counting.agreement import count_error_percent, r_squared
from uavmap.counting.checked import DetectorCheck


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
    size_m: np.ndarray | None = None
    """(m,): the root of its boxes' area. None in older run folders."""


@dataclass(frozen=True, eq=False)
class Calibration:
    """What hand counts showed. The arrays have one entry for each hand-counted tree that the run counted too."""

    tree_id: np.ndarray
    true: np.ndarray
    visible: np.ndarray
    predicted: np.ndarray
    """By a factor fitted to the other trees alone; the visible count if the calibration was not applied."""
    factor: float | None
    """True over visible counts. None if the calibration was not applied."""
    factor_low: float | None = None
    factor_high: float | None = None

    @property
    def applied(self) -> bool:
        return self.factor is not None

    @property
    def error_percent(self) -> float | None:
        return count_error_percent(self.predicted, self.true)

    @property
    def r2(self) -> float | None:
        return r_squared(self.predicted, self.true)

    @property
    def check(self) -> DetectorCheck | None:
        """Of the counts as the run gives them. Trees without flowers alone check nothing."""
        error_percent = self.error_percent
        return None if error_percent is None else DetectorCheck("hand counts", len(self.true), error_percent)

    def report(self) -> dict[str, Any]:
        figures = {name: getattr(self, name) for name in ("factor", "factor_low", "factor_high", "error_percent", "r2")}
        trees = zip(self.tree_id, self.true, self.visible, self.predicted, strict=True)
        return {
            "applied": self.applied,
            **{name: value if value is None else round(value, 3) for name, value in figures.items()},
            "trees": [
                {"tree_id": str(name), "hand_count": float(true), "visible": int(visible), "predicted": round(guess)}
                for name, true, visible, guess in trees
            ],
        }


@dataclass(frozen=True, eq=False)
class Counts:
    """Parallel to the orchard's arrays. Figures are whole floats, and NaN for unseen and missing trees."""

    status: np.ndarray
    """(n,) of "counted", "unseen" or "missing"."""
    count: np.ndarray
    """(n,): of the recipe's target classes, on the tree; calibrated, or else the same as `visible`."""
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
    recall: float | None = None
    """The share of the targets in plain sight of a frame that get a box in it, from how the views agree."""
    fallen: np.ndarray | None = None
    """(n,): visible targets on the tree's ground cell. None unless the recipe counts them."""
    fallen_points: Inflorescences | None = None
    calibration: Calibration | None = None

    @property
    def calibrated(self) -> bool:
        return self.calibration is not None and self.calibration.applied

    @property
    def drop_share(self) -> np.ndarray | None:
        """(n,): fallen over all of the tree's targets. Both are as visible: hand counts say nothing of the fallen."""
        if self.fallen is None:
            return None
        total = self.fallen + self.visible
        return self.fallen / np.where(total > 0, total, np.nan)

    @property
    def trees_by_status(self) -> dict[str, int]:
        return {status: int(np.sum(self.status == status)) for status in ("counted", "unseen", "missing")}
