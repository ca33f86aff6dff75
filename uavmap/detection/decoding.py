"""From a network's output for one tile to candidate boxes, before any are suppressed."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import expit, logit, softmax

from uavmap.detection.boxes import Boxes

Decode = Callable[[Sequence[np.ndarray], tuple[int, int]], Boxes]
"""From a network's outputs for one tile, and the tile's width and height."""
QUERIES = 300
"""The most boxes that RT-DETR, and ultralytics' other heads without suppression, give for a tile."""


def decode_own(outputs: Sequence[np.ndarray], size_px: tuple[int, int], classes: int, threshold: float) -> Boxes:
    """From what any `DetectionNetwork` gives, or its export."""
    if len(outputs) == 1:
        return decode_ultralytics(outputs, size_px, classes, threshold)
    return decode_maps(outputs, size_px, threshold)


def decode_maps(maps: Sequence[np.ndarray], size_px: tuple[int, int], threshold: float) -> Boxes:
    """For each stride a (4 * bins, rows, cols) and a (classes, rows, cols) map of logits. One bin is a plain distance.

    Decoding outside the network is spent only on the few cells that fire, and keeps coordinates out of int8 and bf16.
    """
    parts = []
    for sides, classes in zip(maps[::2], maps[1::2], strict=True):
        stride, bins = size_px[0] / sides.shape[2], len(sides) // 4
        rows, cols = np.nonzero(classes.max(0) >= logit(threshold))
        reach = sides[:, rows, cols].T
        if bins > 1:
            reach = softmax(reach.reshape(-1, 4, bins), axis=2) @ np.arange(bins)
        centre = np.column_stack([cols, rows]) + 0.5
        xyxy_px = stride * np.hstack([centre - reach[:, :2], centre + reach[:, 2:]])
        logits = classes[:, rows, cols]
        parts.append(Boxes(xyxy_px, expit(logits.max(0)), logits.argmax(0)))
    return Boxes.join(parts)


def corners(cxcywh: np.ndarray) -> np.ndarray:
    return np.hstack([cxcywh[:, :2] - cxcywh[:, 2:] / 2, cxcywh[:, :2] + cxcywh[:, 2:] / 2])


def decode_ultralytics(
    outputs: Sequence[np.ndarray], size_px: tuple[int, int], classes: int, threshold: float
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
