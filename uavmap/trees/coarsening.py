"""Grids whose cells are squares of the surface's."""

import cv2
import numpy as np

from uavmap.grid import Window


def finer(cells: Window, factor: int) -> Window:
    rows, cols = (slice(span.start * factor, span.stop * factor) for span in cells)
    return rows, cols


def shrunk(values: np.ndarray, factor: int) -> np.ndarray:
    """The mean of each square of `factor` cells a side."""
    rows, cols = values.shape[:2]
    padded = cv2.copyMakeBorder(values, 0, -rows % factor, 0, -cols % factor, cv2.BORDER_REPLICATE)
    return cv2.resize(padded, (padded.shape[1] // factor, padded.shape[0] // factor), interpolation=cv2.INTER_AREA)
