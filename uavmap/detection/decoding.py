"""From a network's output for one tile to candidate boxes, before any are suppressed."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit, softmax

from uavmap.detection.boxes import Boxes

STRIDES = (8, 16, 32)
BINS = 8
"""Of each side's distance, in cells. YOLOv8 has 16, for objects that fill the image; ours are kept small."""


def decode_maps(maps: Sequence[np.ndarray], threshold: float) -> Boxes:
    """For each stride a (4 * BINS, rows, cols) and a (classes, rows, cols) map of logits.

    Decoding outside the network is spent only on the few cells that fire, and keeps coordinates out of int8 and bf16.
    """
    parts = []
    for stride, sides, classes in zip(STRIDES, maps[::2], maps[1::2], strict=True):
        rows, cols = np.nonzero(classes.max(0) >= logit(threshold))
        reach = softmax(sides[:, rows, cols].T.reshape(-1, 4, BINS), axis=2) @ np.arange(BINS)
        centre = np.column_stack([cols, rows]) + 0.5
        xyxy_px = stride * np.hstack([centre - reach[:, :2], centre + reach[:, 2:]])
        logits = classes[:, rows, cols]
        parts.append(Boxes(xyxy_px, expit(logits.max(0)), logits.argmax(0)))
    return Boxes.join(parts)


def corners(cxcywh: np.ndarray) -> np.ndarray:
    return np.hstack([cxcywh[:, :2] - cxcywh[:, 2:] / 2, cxcywh[:, :2] + cxcywh[:, 2:] / 2])


def decode_ultralytics(
    outputs: Sequence[np.ndarray], classes: int, size_px: tuple[int, int], threshold: float
) -> Boxes:
    """From the table that an exported ultralytics detector gives for a tile of (width, height)."""
    table = outputs[0]
    if has_box_limit(table.shape, classes):
        # RT-DETR gives centre and size in fractions of the tile; the others give corners in pixels.
        in_fractions = np.abs(table[:, :4]).max() <= 1
        xyxy_px = corners(table[:, :4]) * np.tile(size_px, 2) if in_fractions else table[:, :4]
        if table.shape[1] == 6 and (table[:, 5] % 1 == 0).all():
            return Boxes(xyxy_px, table[:, 4], table[:, 5].astype(int))[table[:, 4] >= threshold]
        scores = table[:, 4:]
        return Boxes(xyxy_px, scores.max(1), scores.argmax(1))[scores.max(1) >= threshold]
    rows = table[:, table[4:].max(0) >= threshold].T
    return Boxes(corners(rows[:, :4]), rows[:, 4:].max(1), rows[:, 4:].argmax(1))


def has_box_limit(shape: Sequence[int], classes: int) -> bool:
    """Heads that need no suppression give a row for each of their best boxes; the others a column for every cell."""
    return shape[0] != 4 + classes
