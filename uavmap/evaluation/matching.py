"""Which found box is which labelled object, by COCO's rules. Only boxes that touch are compared."""

from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.detection.boxes import Boxes
from uavmap.training.labelled import Labelled

LEAST_IOU = 0.5


@dataclass(frozen=True, eq=False)
class Overlaps:
    """Of one image, or of many laid end to end. `true` holds the objects and the crowds."""

    found: Boxes
    true: Boxes
    is_crowd: np.ndarray
    area_px2: np.ndarray
    pairs: np.ndarray
    """(n, 2) indices into `found` and `true`, of boxes of one class that overlap by `LEAST_IOU` or more."""
    iou: np.ndarray

    @classmethod
    def of(cls, found: Boxes, image: Labelled) -> "Overlaps":
        true = Boxes.join([image.boxes, image.crowds])
        is_crowd = np.arange(len(true)) >= len(image.boxes)
        area_px2 = true.size_px**2
        if image.area_px2 is not None:
            area_px2[~is_crowd] = image.area_px2
        mine, theirs = shapely.STRtree(shapely.box(*true.xyxy_px.T)).query(shapely.box(*found.xyxy_px.T))
        first, second = found.xyxy_px[mine], true.xyxy_px[theirs]
        shared = (np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2])).prod(1)
        own, other = ((ends[:, 2:] - ends[:, :2]).prod(1) for ends in (first, second))
        # A box belongs to a crowd by the share of it that lies inside.
        iou = shared / np.maximum(np.where(is_crowd[theirs], own, own + other - shared), 1e-12)
        kept = (iou >= LEAST_IOU) & (found.class_id[mine] == true.class_id[theirs])
        return cls(found, true, is_crowd, area_px2, np.column_stack([mine, theirs])[kept], iou[kept])

    @classmethod
    def join(cls, parts: list["Overlaps"]) -> "Overlaps":
        starts = np.cumsum([[0, 0], *([len(part.found), len(part.true)] for part in parts[:-1])], axis=0)
        return cls(
            Boxes.join([part.found for part in parts]),
            Boxes.join([part.true for part in parts]),
            np.concatenate([part.is_crowd for part in parts]),
            np.concatenate([part.area_px2 for part in parts]),
            np.concatenate([part.pairs + start for part, start in zip(parts, starts, strict=True)]),
            np.concatenate([part.iou for part in parts]),
        )

    def match(self, least_iou: float = LEAST_IOU, ignored: np.ndarray | None = None) -> np.ndarray:
        """For each found box its object, or -1.

        Surest first, a box takes the free object that it overlaps most. It takes an ignored one only for want of
        another, and a crowd is never used up.
        """
        ignored = self.is_crowd if ignored is None else ignored
        mine, theirs = self.pairs[self.iou >= least_iou].T
        order = np.lexsort([-theirs, -self.iou[self.iou >= least_iou], ignored[theirs], mine, -self.found.score[mine]])
        partner, free, is_crowd = [-1] * len(self.found), [True] * len(self.true), self.is_crowd.tolist()
        for box, other in zip(mine[order].tolist(), theirs[order].tolist(), strict=True):
            if partner[box] < 0 and free[other]:
                partner[box], free[other] = other, is_crowd[other]
        return np.array(partner, int)
