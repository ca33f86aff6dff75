"""Random training crops: mosaics of four images, each turned, rescaled and recoloured in its own way."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import cv2
import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.tiling import PADDING
from uavmap.training.effects import EFFECTS, occlude
from uavmap.training.samples import Sample

WIDEST_ZOOM = 1.4
LEAST_VISIBLE = 0.35
"""The share of a cut object's box that must remain for it to keep its label."""
AIMED = 0.3
"""The share of pieces that are centred near an object, so that sparse labels are still seen often."""
ROTATED = 0.5
"""The share of pieces that are turned by any angle. The others get quarter turns, which keep their boxes exact."""
MIXED = 0.1
"""The share of crops that MixUp blends with another."""


class Batch(NamedTuple):
    images: np.ndarray
    """(n, side, side, 3) uint8."""
    labels: np.ndarray
    """(m, 6): crop, class, and cx, cy, w, h in fractions."""
    reviewed: np.ndarray
    """(n, side, side), false where an object may lack its label."""


class Crops:
    def __init__(self, samples: Sequence[Sample], seed: int, side_px: int, augmentations: Collection[str]) -> None:
        self.samples, self.side_px, self.augmentations = samples, side_px, augmentations
        self.random = np.random.default_rng(seed)
        self.cumulative_px = np.cumsum([sample.area_px for sample in samples])
        self.cumulative_boxes = np.cumsum([len(sample.boxes) for sample in samples])

    def batch(self, count: int) -> Batch:
        images, labels, masks = [], [], []
        for index in range(count):
            rgb, boxes, reviewed = self._crop()
            if "mixup" in self.augmentations and self.random.random() < MIXED:
                other_rgb, other_boxes, other_reviewed = self._crop()
                share = self.random.beta(32, 32)
                rgb = cv2.addWeighted(rgb, share, other_rgb, 1 - share, 0)
                boxes, reviewed = Boxes.join([boxes, other_boxes]), reviewed & other_reviewed
            cxcywh = np.hstack([boxes.centre_px, boxes.xywh_px[:, 2:]]) / self.side_px
            labels.append(np.column_stack([np.full(len(boxes), index), boxes.class_id, cxcywh]))
            images.append(rgb)
            masks.append(reviewed)
        return Batch(np.stack(images), np.concatenate(labels, dtype=np.float32), np.stack(masks))

    def _crop(self) -> tuple[np.ndarray, Boxes, np.ndarray]:
        side = self.side_px
        rgb, reviewed, parts = np.empty((side, side, 3), np.uint8), np.empty((side, side), bool), []
        cuts = self.random.integers(side // 4, 3 * side // 4, (2, int("mosaic" in self.augmentations)))
        for (left, right), (top, bottom) in product(*(pairwise([0, *cut, side]) for cut in cuts)):
            piece, boxes, reviewed[top:bottom, left:right] = self._piece(np.array([right - left, bottom - top]))
            rgb[top:bottom, left:right] = self._alter(piece, boxes)
            parts.append(Boxes(boxes.xyxy_px + np.tile([left, top], 2), boxes.score, boxes.class_id))
        return rgb, Boxes.join(parts), reviewed

    def _piece(self, size_px: np.ndarray) -> tuple[np.ndarray, Boxes, np.ndarray | bool]:
        random = self.random
        zoom = WIDEST_ZOOM ** random.uniform(-1, 1) * random.uniform(0.92, 1.08, 2)
        linear = np.diag(zoom * random.choice([-1, 1], 2))[:: random.choice([-1, 1])]
        if "rotation" in self.augmentations and random.random() < ROTATED:
            linear = cv2.getRotationMatrix2D((0, 0), random.uniform(-45, 45), 1)[:, :2] @ linear
        aimed = random.random() < AIMED
        cumulative = self.cumulative_boxes if aimed else self.cumulative_px
        sample = self.samples[np.searchsorted(cumulative, random.integers(cumulative[-1]), side="right")]
        whole_px = np.array(sample.size_px)
        reach_px = np.minimum(np.abs(np.linalg.inv(linear)) @ size_px, whole_px) / 2
        if aimed:
            centre_px = random.choice(sample.boxes.centre_px) + reach_px * random.uniform(-0.8, 0.8, 2)
        else:
            centre_px = random.choice(sample.reviewed_spots_px) if sample.reviewed_file else whole_px * random.random(2)
        shift_px = size_px / 2 - linear @ centre_px.clip(reach_px, whole_px - reach_px)

        # OpenCV counts from the centre of the first pixel, and boxes from its corner.
        matrix = np.column_stack([linear, shift_px + linear.sum(1) / 2 - 0.5])
        piece = cv2.warpAffine(sample.rgb(), matrix, size_px.tolist(), borderValue=(PADDING,) * 3)
        reviewed: np.ndarray | bool = True
        if sample.reviewed_file:
            reviewed = cv2.warpAffine(sample.reviewed(), matrix, size_px.tolist(), flags=cv2.INTER_NEAREST) > 0
        # The box of the ellipse inside a box: one round its turned corners would be too loose.
        half_px = np.sqrt((sample.boxes.xyxy_px[:, 2:] - sample.boxes.centre_px) ** 2 @ linear.T**2)
        middle_px = sample.boxes.centre_px @ linear.T + shift_px
        ends_px = np.stack([middle_px - half_px, middle_px + half_px], 1)
        cut_px = ends_px.clip(0, size_px)
        shown = np.diff(cut_px, axis=1).prod((1, 2)) > LEAST_VISIBLE * np.diff(ends_px, axis=1).prod((1, 2))
        return piece, Boxes(cut_px.reshape(-1, 4), sample.boxes.score, sample.boxes.class_id)[shown], reviewed

    def _alter(self, rgb: np.ndarray, boxes: Boxes) -> np.ndarray:
        if "occlusion" in self.augmentations:
            rgb = occlude(rgb, boxes.xyxy_px, self.random)
        for name, (effect, share) in EFFECTS.items():
            if name in self.augmentations and self.random.random() < share:
                rgb = effect(rgb, self.random)
        return rgb
