"""From visible to true counts, by hand counts of a few trees.

A handful of trees bears one parameter, so the model is a factor. It keeps a tree without flowers at zero.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from scipy.special import stdtrit

from uavmap.counting.agreement import count_error_percent, plot_agreement
from uavmap.counting.checked import FEWEST_TREES
from uavmap.counting.counts import Calibration, Counts
from uavmap.counting.hand_counts import HandCounts, some_of
from uavmap.trees.orchard import Orchard

FEWEST_FLOWERING_TREES = 3
SENSIBLE_FACTORS = (0.5, 12.0)
"""Below, most of what was counted is not there. Above, the frames show too little of the crop to speak for it."""
MOST_ERROR_PERCENT = 40.0
TREE_TO_TREE = 0.1
"""The deviation of the hidden share between trees, against that of counting. Only the ratio of the two is assumed."""
ODD_DEVIATIONS = 4.0


def calibrate(counts: Counts, orchard: Orchard, hand: HandCounts) -> Counts:
    """The counts with a `calibration`. One that makes no sense changes no count, and says why in the warnings."""
    trees, true, warnings = hand.on(orchard, counts.status)
    visible, names = counts.visible[trees], orchard.tree_id[trees]
    if len(trees) < FEWEST_TREES:
        warnings.append(
            f"{hand.name} gives {len(trees)} usable trees, and it takes {FEWEST_TREES} to check the detector."
        )
    if fault := _fault(visible, true):
        warnings.append(f"The hand counts in {hand.name} were not applied, so counts are of what is visible. {fault}")
        calibration = Calibration(names, true, visible, visible, None)
        return replace(counts, calibration=calibration, warnings=(*counts.warnings, *warnings))

    factor, predicted = _factor(visible, true), _left_out(visible, true)
    if (odd := np.abs(_deviations(true, predicted)) > ODD_DEVIATIONS * _usual_deviation(true, predicted)).any():
        described = [f"{names[i]} ({true[i]:g} by hand, {predicted[i]:.0f} expected)" for i in np.flatnonzero(odd)]
        warnings.append(f"Check these counts in {hand.name}, which are far from the rest: {some_of(described)}.")

    # Trees that both counts call empty would pass for evidence of a small scatter.
    telling = (visible > 0) | (true > 0)
    freedoms = telling.sum() - 1
    scatter = stdtrit(freedoms, 0.975) * np.sqrt(np.sum(_deviations(true, factor * visible) ** 2) / freedoms)
    of_factor = scatter / np.sqrt(np.sum(visible**2 / _variance(factor * visible)))
    count = factor * counts.visible
    shared = scatter**2 * _variance(count) + (of_factor * counts.visible) ** 2
    low, high = (
        count + sign * np.sqrt(shared + (factor * _unusual(sign * (bound - counts.visible), counts, trees)) ** 2)
        for sign, bound in ((-1, counts.low), (1, counts.high))
    )
    return replace(
        counts,
        count=np.round(count),
        low=np.maximum(np.floor(low), 0),
        high=np.ceil(high),
        density_per_m2=np.round(count) / shapely.area(orchard.crowns),
        calibration=Calibration(
            names, true, visible, predicted, factor, max(factor - of_factor, 0), factor + of_factor
        ),
        warnings=(*counts.warnings, *warnings),
    )


def plot_calibration(calibration: Calibration, path: Path) -> None:
    label = "Calibrated on the other trees" if calibration.applied else "Visible (not calibrated)"
    before = calibration.visible if calibration.applied else None
    names = calibration.tree_id.tolist()
    plot_agreement(calibration.predicted, calibration.true, path, counted_label=label, names=names, before=before)


def _fault(visible: np.ndarray, true: np.ndarray) -> str | None:
    if np.sum((visible > 0) & (true > 0)) < FEWEST_FLOWERING_TREES:
        return f"It takes {FEWEST_FLOWERING_TREES} trees on which both the run and the hand count found something."
    if not SENSIBLE_FACTORS[0] <= (factor := _factor(visible, true)) <= SENSIBLE_FACTORS[1]:
        return (
            f"They are {factor:.2g} times the visible counts. Check that they are of whole trees and of the same "
            "target; if so, the detector does not suit this crop."
        )
    if (error_percent := count_error_percent(_left_out(visible, true), true) or 0) > MOST_ERROR_PERCENT:
        return (
            f"They do not follow the visible counts: calibrated trees would still be {error_percent:.0f}% out. Check "
            "for slips of the pen, and that the tree IDs are this run's; if so, the detector does not suit this crop."
        )
    return None


def _factor(visible: np.ndarray, true: np.ndarray) -> float:
    """The ratio of the sums, in which no tree counts as further from the median ratio than an odd one would be."""
    expected = visible * np.median(true[visible > 0] / visible[visible > 0])
    furthest = ODD_DEVIATIONS * _usual_deviation(true, expected) * np.sqrt(_variance(expected))
    return float(np.clip(true, expected - furthest, expected + furthest).sum() / visible.sum())


def _left_out(visible: np.ndarray, true: np.ndarray) -> np.ndarray:
    return visible * [_factor(np.delete(visible, tree), np.delete(true, tree)) for tree in range(len(true))]


def _variance(count: np.ndarray) -> np.ndarray:
    """Up to a scale, which the hand counts give."""
    return 1 + count + (TREE_TO_TREE * count) ** 2


def _deviations(true: np.ndarray, expected: np.ndarray) -> np.ndarray:
    return (true - expected) / np.sqrt(_variance(expected))


def _usual_deviation(true: np.ndarray, expected: np.ndarray) -> float:
    """From the median, and never so small that chance agreement among a few trees makes the next one odd."""
    return max(1.48 * float(np.median(np.abs(_deviations(true, expected)[expected > 0]))), 0.7)


def _unusual(doubt: np.ndarray, counts: Counts, trees: np.ndarray) -> np.ndarray:
    """The part of each visible count's doubt that the hand-counted trees' scatter does not already hold."""
    usual = np.mean(doubt[trees] ** 2 / _variance(counts.visible[trees])) * _variance(counts.visible)
    return np.sqrt(np.maximum(doubt**2 - usual, 0))
