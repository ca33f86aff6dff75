"""Draws boxes and counts on an image."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from uavmap.detection.boxes import Boxes

DRAWN_SUFFIX = ".drawn.jpg"
LARGEST_DRAWN_PX = 2400
COLOURS = ((255, 43, 214), (0, 213, 255), (255, 255, 255), (255, 230, 0), (255, 60, 40), (90, 110, 255), (255, 150, 0))
"""RGB. No greens, as the background is leaves."""


def draw_boxes(rgb: np.ndarray, boxes: Boxes, class_names: Sequence[str], caption: str = "") -> np.ndarray:
    """A copy, with a legend that gives each class's colour and count. Labels on boxes would hide dense objects."""
    drawn = np.array(rgb, order="C")
    unit = max(drawn.shape[:2]) / 1000
    for (left, top, right, bottom), class_id in zip(boxes.xyxy_px.round().astype(int), boxes.class_id, strict=True):
        cv2.rectangle(drawn, (left, top), (right, bottom), COLOURS[class_id % len(COLOURS)], max(1, round(1.2 * unit)))
    counts = np.bincount(boxes.class_id)
    lines = [(f"{counts[at]} {class_names[at]}", COLOURS[at % len(COLOURS)]) for at in np.flatnonzero(counts).tolist()]
    size, step = max(0.65 * unit, 0.4), round(max(28 * unit, 18))
    for row, (text, colour) in enumerate([(caption, (220, 220, 220))] * bool(caption) + lines):
        width = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 1)[0][0]
        drawn[row * step : (row + 1) * step, : width + step // 2] //= 4
        cv2.putText(drawn, text, (step // 4, round((row + 0.75) * step)), cv2.FONT_HERSHEY_SIMPLEX, size, colour, 1)
    return drawn


def drawing_scale(size_px: tuple[int, int]) -> float:
    return min(1, LARGEST_DRAWN_PX / max(size_px))


def save_drawing(rgb: np.ndarray, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(rgb).save(path, quality=88, subsampling=0)
