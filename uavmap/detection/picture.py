"""A frame at the size that a model wants, from the cheapest file that shows enough."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uavmap.detection.upright import read_header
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
) -> Picture:
    """`regions_px` and `size_px` are of the stored frame. Its `preview` stands in, if that is large enough."""
    size_px = size_px or read_header(path).stored_px
    width_px = max(1, round(size_px[0] * scale))
    small_px = image_size_px(preview) if preview else size_px
    # An enlarged preview loses boxes. One of over half the size would save little.
    if preview and width_px <= small_px[0] <= (size_px[0] + 1) / 2:
        rgb = read_rgb(preview, width_px / small_px[0], small_px)
    else:
        rgb = read_rgb(path, scale, size_px)
    # Rounding makes each axis's scale a little different.
    factor = np.tile(np.divide(rgb.shape[1::-1], size_px), 2)
    return Picture(rgb, None if regions_px is None else np.reshape(regions_px, (-1, 4)) * factor)
