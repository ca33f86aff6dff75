"""COCO's average precision. The tests hold it to pycocotools, which is too slow for thousands of boxes an image."""

from dataclasses import dataclass

import numpy as np

from uavmap.evaluation.matching import Overlaps

IOUS = np.linspace(0.5, 0.95, 10)
RECALLS = np.linspace(0, 1, 101)
AREAS_PX2 = {"all": (0, np.inf), "small": (0, 32**2), "medium": (32**2, 96**2), "large": (96**2, np.inf)}


@dataclass(frozen=True, eq=False)
class Curves:
    precision: np.ndarray
    """By class, area, IoU and recall. NaN where a class has no object of that area."""

    def figures(self, class_id: int | None = None) -> dict[str, float | None]:
        """Of one class, or the mean over the classes that have objects."""
        chosen = self.precision if class_id is None else self.precision[[class_id]]
        parts = {"ap": chosen[:, 0], "ap50": chosen[:, 0, 0], "ap75": chosen[:, 0, 5]}
        parts |= {f"ap_{size}": chosen[:, index] for index, size in enumerate(AREAS_PX2) if index}
        return {name: None if np.isnan(part).all() else float(np.nanmean(part)) for name, part in parts.items()}


def precision_curves(overlaps: Overlaps, classes: int) -> Curves:
    found, true = overlaps.found, overlaps.true
    precision = np.full((classes, len(AREAS_PX2), len(IOUS), len(RECALLS)), np.nan)
    order = np.argsort(-found.score, kind="stable")
    found_px2 = found.xywh_px[:, 2:].prod(1)
    for area, (least, most) in enumerate(AREAS_PX2.values()):
        ignored = overlaps.is_crowd | (overlaps.area_px2 < least) | (overlaps.area_px2 > most)
        objects = np.bincount(true.class_id[~ignored], minlength=classes)
        for step, least_iou in enumerate(IOUS if objects.any() else ()):
            partner = overlaps.match(least_iou, ignored)
            counts = np.where(partner >= 0, ~ignored[partner], (found_px2 >= least) & (found_px2 <= most))
            ranked = order[counts[order]]
            for class_id in np.flatnonzero(objects):
                hits = np.cumsum(partner[ranked[found.class_id[ranked] == class_id]] >= 0)
                best_beyond = np.maximum.accumulate((hits / np.arange(1, len(hits) + 1))[::-1])[::-1]
                reached = np.searchsorted(hits / objects[class_id], RECALLS)
                precision[class_id, area, step] = np.append(best_beyond, 0)[reached]
    return Curves(precision)
