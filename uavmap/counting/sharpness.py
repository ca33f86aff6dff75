"""Whether a frame really holds detail at the resolution that the recipe asks for."""

import cv2
import numpy as np

from uavmap.cameras.features import FrameStore
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import image_size_px, read_rgb, resize

MOST_SMOOTHNESS = 3.2
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def is_sharp(store: FrameStore, job: tuple[Frame, float]) -> bool:
    """The job's scale brings the frame to the recipe's coarsest resolution."""
    frame, scale = job
    preview = store.preview_path(frame)
    of_preview = scale * frame.lens.width_px / image_size_px(preview)[0]
    rgb = read_rgb(preview, of_preview) if of_preview <= 1 else read_rgb(frame.path, min(scale, 1.0))
    return shows_detail(rgb)


def shows_detail(rgb: np.ndarray, scale: float = 1.0) -> bool:
    """Once shrunk by `scale`."""
    size = tuple(round(side * min(scale, 1)) for side in rgb.shape[1::-1])
    return smoothness(resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), size)) < MOST_SMOOTHNESS


def smoothness(grey: np.ndarray) -> float:
    """The worst over several sizes: under heavy blur the finest holds only noise, which looks sharp."""
    sizes = [cv2.resize(grey, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA) for step in (1, 2, 4, 8)]
    return max(_growth(image) for image in sizes if image is sizes[0] or min(image.shape) >= 32)


def _growth(grey: np.ndarray) -> float:
    """The squared change over two pixels against that over one, in the worst direction.

    It is 2 across sharp edges and less in fine texture, whatever the contrast, and nears 4 under blur.
    """
    rows, cols = grey.shape

    def change(down: int, right: int) -> float:
        moved = grey[2 + down : rows - 2 + down, 2 + right : cols - 2 + right]
        return cv2.norm(grey[2:-2, 2:-2], moved, cv2.NORM_L2SQR)

    return max((change(2 * down, 2 * right) + 4) / (change(down, right) + 1) for down, right in DIRECTIONS)
