"""Detections in one image, as parallel arrays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Boxes:
    xyxy_px: np.ndarray
    """(n, 4), in pixels of the stored frame."""
    score: np.ndarray
    class_id: np.ndarray

    @classmethod
    def empty(cls) -> Boxes:
        return cls(np.empty((0, 4)), np.empty(0), np.empty(0, int))

    @classmethod
    def join(cls, parts: Sequence[Boxes]) -> Boxes:
        parts = [cls.empty(), *parts]
        return cls(
            np.concatenate([part.xyxy_px for part in parts]),
            np.concatenate([part.score for part in parts]),
            np.concatenate([part.class_id for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, index: np.ndarray | slice) -> Boxes:
        return Boxes(self.xyxy_px[index], self.score[index], self.class_id[index])

    def resized(self, old_px: Sequence[float], new_px: Sequence[float]) -> Boxes:
        """When their image goes from one (width, height) to another."""
        return Boxes(self.xyxy_px * np.tile(np.divide(new_px, old_px), 2), self.score, self.class_id)

    @property
    def centre_px(self) -> np.ndarray:
        return (self.xyxy_px[:, :2] + self.xyxy_px[:, 2:]) / 2

    @property
    def xywh_px(self) -> np.ndarray:
        return np.hstack([self.xyxy_px[:, :2], self.xyxy_px[:, 2:] - self.xyxy_px[:, :2]])

    @property
    def size_px(self) -> np.ndarray:
        """The root of each box's area."""
        return np.sqrt(np.prod(self.xyxy_px[:, 2:] - self.xyxy_px[:, :2], axis=1))


def overlap(first: Boxes, second: Boxes) -> tuple[np.ndarray, np.ndarray]:
    """The shared area and the IoU of each pair, row by row."""
    low = np.maximum(first.xyxy_px[:, :2], second.xyxy_px[:, :2])
    shared = (np.minimum(first.xyxy_px[:, 2:], second.xyxy_px[:, 2:]) - low).clip(0).prod(1)
    return shared, shared / np.maximum(first.size_px**2 + second.size_px**2 - shared, 1e-12)
