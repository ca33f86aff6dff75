"""Every figure for one detector's boxes on a set of images."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from uavmap.counting.agreement import correlation_squared, count_error_percent, r_squared
from uavmap.detection.boxes import Boxes
from uavmap.evaluation.matching import Overlaps
from uavmap.evaluation.precision import Curves, precision_curves
from uavmap.training.calibration import Accuracy, is_met
from uavmap.training.labelled import Labelled, median_object_px

Figures = dict[str, float | None]


@dataclass(frozen=True, eq=False)
class Found:
    """In one image, upright, and numbered as the set's classes are."""

    candidates: Boxes
    """Down to low scores, for average precision."""
    kept: Boxes
    """At the working threshold, for everything else."""


@dataclass(frozen=True, eq=False)
class Scores:
    overall: Figures
    by_class: dict[str, Figures]
    curves: Curves
    sweep: np.ndarray
    """(4, n): thresholds, and the precision, recall and F1 at each."""
    images: list[Overlaps]
    """At the working threshold."""

    @property
    def counts(self) -> tuple[np.ndarray, np.ndarray]:
        """Found and true, for each image."""
        return np.array([len(own.found) for own in self.images]), np.array([len(own.true) for own in self.images])


def score(
    found: Sequence[Found], images: Sequence[Labelled], class_names: Sequence[str], most_boxes: int | None = None
) -> Scores:
    """`most_boxes` limits each image and class for average precision alone, as COCO's `maxDets` does."""
    pairs = list(zip(found, images, strict=True))
    every = Overlaps.join([Overlaps.of(_ranked(own.candidates, image, most_boxes), image) for own, image in pairs])
    curves = precision_curves(every, len(class_names))
    overlaps = [
        Overlaps.of(own.kept[image.is_reviewed(own.kept.centre_px)], replace(image, crowds=Boxes.empty()))
        for own, image in pairs
    ]
    object_px = median_object_px(images)
    tallies = np.array([_tally(own, len(class_names), object_px) for own in overlaps])
    overall = _figures(tallies.sum(2)) | curves.figures()
    by_class = {name: _figures(tallies[..., index]) | curves.figures(index) for index, name in enumerate(class_names)}
    sweep = _sweep(every)
    best = sweep[:, sweep[3].argmax()].tolist() if sweep.size else [None] * 4
    return Scores(overall | {"best_f1": best[3], "best_f1_threshold": best[0]}, by_class, curves, sweep, overlaps)


def _ranked(boxes: Boxes, image: Labelled, most_boxes: int | None) -> Boxes:
    """Boxes on a crowd stay, as the matching has COCO's own rule for them."""
    judged = image.is_reviewed(boxes.centre_px)
    judged[shapely.STRtree(shapely.points(boxes.centre_px)).query(shapely.box(*image.crowds.xyxy_px.T))[1]] = True
    boxes = boxes[judged]
    boxes = boxes[np.argsort(-boxes.score, kind="stable")]
    if most_boxes is None:
        return boxes
    return Boxes.join([boxes[boxes.class_id == class_id][:most_boxes] for class_id in np.unique(boxes.class_id)])


def _tally(overlaps: Overlaps, classes: int, object_px: float) -> list[np.ndarray]:
    """For each class in one image: objects, boxes, and those that match by IoU and by their centres."""
    found, true = overlaps.found, overlaps.true
    parts = true, found, found[overlaps.match() >= 0], true[is_met(found, true, object_px)]
    return [np.bincount(boxes.class_id, minlength=classes) for boxes in parts]


def _figures(tallies: np.ndarray) -> Figures:
    """From (images, 4)."""
    true, counted = tallies.T[:2]
    objects, boxes, *matched = tallies.sum(0).tolist()
    by_iou, by_centre = (Accuracy(objects, boxes, count) for count in matched)
    has_boxes = by_iou.true or by_iou.found
    return {
        "objects": by_iou.true,
        "found": by_iou.found,
        "precision": by_iou.matched / by_iou.found if by_iou.found else None,
        "recall": by_iou.matched / by_iou.true if by_iou.true else None,
        "f1": by_iou.f1 if has_boxes else None,
        "centre_f1": by_centre.f1 if has_boxes else None,
        "total_error_percent": 100 * (by_iou.found / by_iou.true - 1) if by_iou.true else None,
        "count_error_percent": count_error_percent(counted, true),
        "count_mae": float(np.abs(counted - true).mean()),
        "count_rmse": float(np.sqrt(np.mean((counted - true) ** 2))),
        "count_r2": r_squared(counted, true),
        "count_pearson_r2": correlation_squared(counted, true),
    }


def _sweep(overlaps: Overlaps) -> np.ndarray:
    partner = overlaps.match()
    order = np.argsort(-overlaps.found.score, kind="stable")
    order = order[(partner[order] < 0) | ~overlaps.is_crowd[partner[order]]]
    thresholds, hits = overlaps.found.score[order], np.cumsum(partner[order] >= 0)
    found, objects = np.arange(1, len(order) + 1), (~overlaps.is_crowd).sum()
    # No threshold falls between boxes of one score.
    is_last = np.diff(thresholds, append=-1) != 0
    return np.array([thresholds, hits / found, hits / objects, 2 * hits / (found + objects)])[:, is_last]
