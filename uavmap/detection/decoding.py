"""From a network's output for one tile to candidate boxes, before any are suppressed."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from uavmap.detection.boxes import Boxes

Decode = Callable[[Sequence[np.ndarray], tuple[int, int]], Boxes]
"""From a network's outputs for one tile, and the tile's width and height."""
QUERIES = 300
"""The most boxes that RT-DETR, and ultralytics' other heads without suppression, give for a tile."""


def decode_own(outputs: Sequence[np.ndarray], size_px: tuple[int, int], classes: int, threshold: float) -> Boxes:
    """From raw maps or from a table: whatever a `DetectionNetwork` or a converted model gives."""
    if len(outputs) == 1:
        return decode_ultralytics(outputs, size_px, classes, threshold)
    return decode_maps(outputs, size_px, threshold)


def decode_maps(maps: Sequence[np.ndarray], size_px: tuple[int, int], threshold: float) -> Boxes:
    """For each stride a (4 * bins, rows, cols) and a (classes, rows, cols) map of logits. One bin is a plain distance.

    Decoding outside the network is spent only on the few cells that fire, and keeps coordinates out of int8 and bf16.
    """
    cells = []
    for sides, classes in zip(maps[::2], maps[1::2], strict=True):
        rows, cols = np.nonzero(classes.max(0) >= logit(threshold))
        stride = np.full(len(rows), size_px[0] / sides.shape[2])
        cells.append(np.column_stack([stride, cols, rows, classes[:, rows, cols].T, sides[:, rows, cols].T]))
    return decode_cells(np.vstack(cells), len(maps[1]), threshold)


def decode_cells(cells: np.ndarray, classes: int, threshold: float) -> Boxes:
    """A row for each cell of the maps: its stride, column and row, its class logits, and those of its box's sides."""
    cells = cells[cells[:, 3 : 3 + classes].max(1) >= logit(threshold)].astype(float)
    stride, centre, logits, reach = (
        cells[:, :1],
        cells[:, 1:3] + 0.5,
        cells[:, 3 : 3 + classes],
        cells[:, 3 + classes :],
    )
    if (bins := reach.shape[1] // 4) > 1:
        reach = reach.reshape(-1, 4, bins)
        odds = np.exp(reach - reach.max(2, keepdims=True))
        reach = odds @ np.arange(bins) / odds.sum(2)
    xyxy_px = stride * np.hstack([centre - reach[:, :2], centre + reach[:, 2:]])
    return Boxes(xyxy_px, 1 / (1 + np.exp(-logits.max(1))), logits.argmax(1))


def logit(score: float) -> float:
    return math.log(score / (1 - score))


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
