"""The size at which a network is to see its objects."""

from collections.abc import Sequence

import numpy as np

from uavmap.detection.card import LARGEST_ZOOM
from uavmap.errors import InputError
from uavmap.training.labelled import Labelled, count_objects, median_object_px

OBJECT_RANGE_PX = (24, 28)
"""Images are resampled to bring their median object into this range. Larger is more accurate, and slower."""
LEAST_OBJECT_PX = 16
LONGEST_PX = 112
"""The longest box that the starter's network can draw."""


def choose_scale(images: Sequence[Labelled], object_px: float | None) -> tuple[float, float]:
    """The median object's size in the network's pixels, unless given, and what the images are resized by for that."""
    if not count_objects(images):
        raise InputError("The training images have no labelled objects. Label some.")
    median_px = median_object_px(images)
    if object_px is None:
        long_px = np.quantile(np.concatenate([image.reviewed_boxes.xywh_px[:, 2:].max(1) for image in images]), 0.95)
        wanted_px = min(np.clip(median_px, *OBJECT_RANGE_PX), median_px * min(LARGEST_ZOOM, LONGEST_PX / long_px))
        object_px = float(max(wanted_px, LEAST_OBJECT_PX))
    if object_px > LARGEST_ZOOM * median_px:
        raise InputError(
            f"The median object is {median_px:.1f} px, too small to be enlarged to {object_px:.0f}. Take closer photos."
        )
    return object_px, object_px / median_px
