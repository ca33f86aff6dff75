"""A frame at the size that a model wants, from the cheapest file that shows enough."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from uavmap.frames.pixels import image_size_px, read_rgb


@dataclass(frozen=True, eq=False)
class Picture:
    rgb: np.ndarray
    regions_px: np.ndarray | None = None
    """(k, 4) xyxy in these pixels. They hold whole the objects that matter. None is the whole picture."""


def read_picture(
    path: Path,
    scale: float,
    regions_px: np.ndarray | None = None,
    size_px: tuple[int, int] | None = None,
    preview: Path | None = None,
    most_enlargement: float = 1,
) -> Picture:
    """`regions_px` and `size_px` are of the stored frame. Its `preview` stands in, if little enough enlarged."""
    size_px = size_px or image_size_px(path)
    width, height = (max(1, round(side * scale)) for side in size_px)
    small_px = image_size_px(preview) if preview else size_px
    # A preview of over half the size would save little, and only add its own JPEG's losses.
    if not preview or not width / most_enlargement <= small_px[0] <= (size_px[0] + 1) / 2:
        rgb = read_rgb(path, scale, size_px)
    elif width > small_px[0]:
        rgb = cv2.resize(read_rgb(preview, 1, small_px), (width, height), interpolation=cv2.INTER_CUBIC)
    else:
        rgb = read_rgb(preview, width / small_px[0], small_px)
    # Rounding makes each axis's scale a little different.
    factor = np.tile(np.divide(rgb.shape[1::-1], size_px), 2)
    return Picture(rgb, None if regions_px is None else np.reshape(regions_px, (-1, 4)) * factor)
