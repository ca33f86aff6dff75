"""Random training crops: mosaics of four images, each turned, rescaled and recoloured in its own way."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.training.samples import Sample

CROP_PX = 256
WIDEST_ZOOM = 1.4
LEAST_VISIBLE = 0.35
"""The share of a cut object's box that must remain for it to keep its label."""
AIMED = 0.3
"""The share of pieces that are centred near an object, so that sparse labels are still seen often."""


def crops_in(samples: Sequence[Sample]) -> float:
    return sum(math.prod(sample.size_px) for sample in samples) / CROP_PX**2


class Crops:
    def __init__(self, samples: Sequence[Sample], seed: int) -> None:
        self.samples = samples
        self.random = np.random.default_rng(seed)
        self.cumulative_px = np.cumsum([np.prod(sample.size_px) for sample in samples])
        self.cumulative_boxes = np.cumsum([len(sample.boxes) for sample in samples])
        self.grain = self.random.normal(size=(2 * CROP_PX, 2 * CROP_PX, 3)).astype(np.float32)

    def batch(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """(count, CROP_PX, CROP_PX, 3) uint8, and (n, 6) labels: crop, class, and cx, cy, w, h in fractions."""
        images = np.empty((count, CROP_PX, CROP_PX, 3), np.uint8)
        labels = []
        for index, image in enumerate(images):
            x, y = self.random.integers(CROP_PX // 4, 3 * CROP_PX // 4, 2)
            for left, right in (0, x), (x, CROP_PX):
                for top, bottom in (0, y), (y, CROP_PX):
                    piece, boxes = self._piece(np.array([right - left, bottom - top]))
                    image[top:bottom, left:right] = self._degrade(self._recolour(piece))
                    extent_px = boxes.xyxy_px[:, 2:] - boxes.xyxy_px[:, :2]
                    cxcywh = np.hstack([boxes.centre_px + np.array([left, top]), extent_px]) / CROP_PX
                    labels.append(np.column_stack([np.full(len(boxes), index), boxes.class_id, cxcywh]))
        return images, np.concatenate(labels, dtype=np.float32)

    def _piece(self, size_px: np.ndarray) -> tuple[np.ndarray, Boxes]:
        random = self.random
        # Quarter turns and flips only: any other angle would loosen the boxes.
        zoom = WIDEST_ZOOM ** random.uniform(-1, 1) * random.uniform(0.92, 1.08, 2)
        linear = np.diag(zoom * random.choice([-1, 1], 2))[:: random.choice([-1, 1])]
        aimed = random.random() < AIMED
        cumulative = self.cumulative_boxes if aimed else self.cumulative_px
        sample = self.samples[np.searchsorted(cumulative, random.integers(cumulative[-1]), side="right")]
        whole_px = np.array(sample.size_px)
        reach_px = np.minimum(np.abs(np.linalg.inv(linear)) @ size_px, whole_px) / 2
        if aimed:
            centre_px = random.choice(sample.boxes.centre_px) + reach_px * random.uniform(-0.8, 0.8, 2)
        else:
            centre_px = whole_px * random.random(2)
        shift_px = size_px / 2 - linear @ centre_px.clip(reach_px, whole_px - reach_px)

        # OpenCV counts from the centre of the first pixel, and boxes from its corner.
        matrix = np.column_stack([linear, shift_px + linear.sum(1) / 2 - 0.5])
        piece = cv2.warpAffine(sample.rgb(), matrix, size_px.tolist(), borderValue=(114, 114, 114))
        ends_px = np.sort(sample.boxes.xyxy_px.reshape(-1, 2, 2) @ linear.T + shift_px, axis=1)
        cut_px = ends_px.clip(0, size_px)
        shown = np.diff(cut_px, axis=1).prod((1, 2)) > LEAST_VISIBLE * np.diff(ends_px, axis=1).prod((1, 2))
        return piece, Boxes(cut_px.reshape(-1, 4), sample.boxes.score, sample.boxes.class_id)[shown]

    def _recolour(self, rgb: np.ndarray) -> np.ndarray:
        """Exposure, white balance, saturation and haze. Hue stays, as it may be what tells two classes apart."""
        random = self.random
        saturation = np.exp(random.normal(0, 0.2))
        gain = np.exp(random.normal(0, 0.18) + random.normal(0, 0.04, (3, 1)))
        mixing = gain * (saturation * np.eye(3) + (1 - saturation) / 3)
        haze = random.uniform(-0.03, 0.1)
        curve = haze + (1 - haze) * np.linspace(0, 1, 256) ** np.exp(random.normal(0, 0.15))
        return cv2.LUT(cv2.transform(rgb, mixing), (255 * curve).clip(0, 255).astype(np.uint8))

    def _degrade(self, rgb: np.ndarray) -> np.ndarray:
        """Blur or a camera's sharpening, and sensor noise."""
        random = self.random
        if random.random() < 0.5:
            blurred = cv2.GaussianBlur(rgb, (5, 5), sigmaX=random.uniform(0.4, 1.1), sigmaY=random.uniform(0.4, 1.1))
            rgb = blurred if random.random() < 0.5 else cv2.addWeighted(rgb, 2, blurred, -1, 0)
        if random.random() < 0.3:
            top, left = random.integers(CROP_PX, size=2)
            grain = self.grain[top : top + rgb.shape[0], left : left + rgb.shape[1]]
            rgb = cv2.addWeighted(rgb, 1, grain, random.uniform(1, 6), 0, dtype=cv2.CV_8U)
        return rgb
