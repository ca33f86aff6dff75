"""Compares the run's fused counts with the user's marks, and finds the threshold at which they agree.

One view hides some of a tree's flowers, so the two totals cannot simply be compared. Each fused point is
projected into the labelled view instead. There it meets a mark; or it is false, as the detector fires on a place that
the user left bare; or that view does not show it, and it says nothing either way.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.ndimage import convolve1d
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from uavmap.counting.agreement import count_error_percent
from uavmap.counting.counts import Counts
from uavmap.detection.boxes import Boxes
from uavmap.teaching.history import Figures
from uavmap.teaching.labels import Crop
from uavmap.teaching.roles import is_counted
from uavmap.teaching.sites import Site

THRESHOLDS = np.array([0.05, 0.075, 0.1, 0.135, 0.17, 0.21, 0.26, 0.32, 0.39, 0.47, 0.55, 0.63, 0.71, 0.8])
FINER_STEPS = 5
"""Into which the steps beside the best are cut: a weak model's count can change by a quarter within one."""
MOST_HIDDEN = 0.1
"""Of a tree's marks. Points beyond that share are false."""
GATE = 0.6
"""In marks' sizes: how far apart two centres may be and still be one flower."""
MISTAKE_WEIGHT = 0.25
"""False and missed flowers may cancel by luck, so they count for a little beside the error that they leave."""


@dataclass(frozen=True, eq=False)
class Scores:
    """Arrays of one shape, with trees along the first axis."""

    marked: np.ndarray
    found: np.ndarray
    """Marks that a fused point meets."""
    false: np.ndarray

    @classmethod
    def of(cls, triples: Sequence | np.ndarray) -> Scores:
        return cls(*np.moveaxis(np.array(triples), -1, 0))

    def __getitem__(self, index: np.ndarray | tuple) -> Scores:
        return Scores(self.marked[index], self.found[index], self.false[index])

    @property
    def counted(self) -> np.ndarray:
        return self.found + self.false

    @property
    def mistakes(self) -> np.ndarray:
        return self.marked - self.found + self.false

    @property
    def badness(self) -> float:
        return float(np.sum(np.abs(self.counted - self.marked) + MISTAKE_WEIGHT * self.mistakes))

    def figures(self) -> Figures:
        marked, counted = self.marked.sum(), self.counted.sum()
        return Figures(
            error_percent=count_error_percent(self.counted, self.marked),
            found_percent=100 * self.found.sum() / marked if marked else None,
            false_percent=100 * self.false.sum() / counted if counted else None,
        )


def score_tree(
    site: Site, crop: Crop, counts: Counts, boxes: Mapping[str, Boxes], threshold: float
) -> tuple[int, int, int]:
    """Marked, found and false, of the classes that are counted."""
    marks, target = crop.boxes(), site.run.survey.recipe.target
    wanted = np.array([is_counted(mark.class_name, target) for mark in crop.marks.values()], bool)
    inside = shapely.contains_xy(crop.outline, marks.centre_px)
    usual_px = float(np.median(marks.size_px)) if len(marks) else site.target_px
    marks_px, gates_px = marks.centre_px[wanted], GATE * np.maximum(marks.size_px[wanted], usual_px)

    kinds = [points for points in (counts.inflorescences, counts.fallen_points) if points]
    xyz_m = np.concatenate([points.xyz_m for points in kinds])
    xy_px = site.camera.world_to_pixel(xyz_m)
    near = np.concatenate([counts.is_target[points.class_id] for points in kinds])
    near &= shapely.contains_xy(crop.outline.buffer(usual_px), xy_px)
    xy_px, views = xy_px[near], np.concatenate([points.views for points in kinds])[near]
    is_found, is_marked = _pair(marks_px, xy_px, gates_px)
    # On the outline, the user may have taken a flower for a neighbour's.
    spare = ~is_marked & shapely.contains_xy(crop.outline.buffer(-usual_px / 4), xy_px)

    fired = boxes.get(site.camera.frame.name, Boxes.empty())
    fired_px = fired.centre_px[fired.score >= threshold]
    unmarked_px = fired_px[~_pair(marks_px, fired_px, gates_px)[1]]
    is_shown = _pair(xy_px[spare], unmarked_px, np.full(spare.sum(), GATE * usual_px))[0]
    inside = inside[wanted]
    # A second point on one flower is not hidden behind the first.
    is_twin = np.any(cdist(xyz_m[near][spare], xyz_m[near][is_marked]) < GATE * usual_px * site.m_per_px, 1)
    hidden = min(np.sum(~is_shown & ~is_twin & (views[spare] >= 2)), np.ceil(MOST_HIDDEN * inside.sum()))
    return int(inside.sum()), int(np.sum(is_found & inside)), int(spare.sum() - hidden)


def _pair(first_px: np.ndarray, second_px: np.ndarray, gates_px: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which of each set have a partner of their own in the other, within the first's gates."""
    distance = cdist(first_px, second_px) / gates_px[:, None]
    rows, cols = linear_sum_assignment(np.where(distance < 1, distance, len(first_px) + 1))
    close = distance[rows, cols] < 1
    return np.isin(np.arange(len(first_px)), rows[close]), np.isin(np.arange(len(second_px)), cols[close])


def unbiased(scores: Scores) -> int:
    """Of (trees, thresholds) scores, the threshold at which false flowers make up for missed ones."""
    cost = np.abs(np.sum(scores.counted - scores.marked, 0)) + MISTAKE_WEIGHT * scores.mistakes.sum(0)
    # Smoothed, as one flower more or less should not decide. Of equals, the middle one is furthest from trouble.
    cost = convolve1d(cost, [0.25, 0.5, 0.25], mode="nearest")
    best = np.flatnonzero(cost <= cost.min() + 1e-9)
    return int(best[len(best) // 2])


def finer_thresholds(best: int) -> np.ndarray:
    """Between one of `THRESHOLDS` and its neighbours."""
    ends = THRESHOLDS[max(best - 1, 0) : best + 2]
    return np.linspace(ends[:-1], ends[1:], FINER_STEPS + 1)[1:-1].ravel().round(4)


def unbiased_without_each(scores: Scores) -> np.ndarray:
    """For each tree, the threshold that the other trees set."""
    trees = np.arange(len(scores.marked))
    return np.array([unbiased(scores[trees != tree]) for tree in trees])
