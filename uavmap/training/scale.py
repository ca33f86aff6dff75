"""The size at which a network is to see its objects."""

from collections.abc import Sequence

import numpy as np

from uavmap.detection.card import LARGEST_ZOOM
from uavmap.errors import InputError
from uavmap.training.labelled import Labelled
from uavmap.training.samples import reviewed_boxes

OBJECT_RANGE_PX = (24, 28)
"""Images are resampled to bring their median object into this range. Larger is more accurate, and slower."""
LEAST_OBJECT_PX = 16
LONGEST_PX = 112
"""The longest box that the starter's network can draw."""


def choose_scale(images: Sequence[Labelled], object_px: float | None) -> tuple[float, float]:
    """The median object's size in the network's pixels, unless given, and what the images are resized by for that."""
    labels = [boxes for boxes in map(reviewed_boxes, images) if len(boxes)]
    if not labels:
        raise InputError("The training images have no labelled objects. Label some.")
    # Each image has one say, or those taken from furthest away, which hold the most objects, would decide.
    median_px = float(np.median([np.median(boxes.size_px) for boxes in labels]))
    if object_px is None:
        corners_px = np.concatenate([boxes.xyxy_px for boxes in labels])
        long_px = np.quantile((corners_px[:, 2:] - corners_px[:, :2]).max(1), 0.95)
        wanted_px = min(np.clip(median_px, *OBJECT_RANGE_PX), median_px * min(LARGEST_ZOOM, LONGEST_PX / long_px))
        object_px = float(max(wanted_px, LEAST_OBJECT_PX))
    if object_px > LARGEST_ZOOM * median_px:
        raise InputError(
            f"The median object is {median_px:.1f} px, too small to be enlarged to {object_px:.0f}. Take closer photos."
        )
    return object_px, object_px / median_px
