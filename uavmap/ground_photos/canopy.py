"""The central tree's canopy in a photo, so that its neighbours' fruit is not counted."""

import re
from collections.abc import Sequence

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.errors import InputError

CANOPY_WORDS = re.compile(r"(.*[-_ ])?(tree|canopy|crown)s?", re.IGNORECASE)
LEAST_AREA_SHARE = 0.25
"""Of the largest canopy. A smaller one in the middle is a tree of the next row."""


def canopy_classes(names: Sequence[str], source: str) -> np.ndarray:
    is_canopy = np.array([bool(CANOPY_WORDS.fullmatch(name)) and "fruit" not in name.lower() for name in names])
    if len(names) > 1 and not is_canopy.any():
        raise InputError(
            f"{source} has no class called tree, canopy or crown. Give a model that has, or has one class."
        )
    return is_canopy | (len(names) == 1)


def central_canopy(canopies: Boxes, size_px: tuple[int, int]) -> np.ndarray | None:
    """The xyxy of the box nearest to the photo's centre, among those that reach across its middle."""
    middle_px = np.divide(size_px, 2)
    canopies = canopies[canopies.size_px**2 >= LEAST_AREA_SHARE * canopies.size_px.max(initial=0) ** 2]
    canopies = canopies[(canopies.xyxy_px[:, 0] < middle_px[0]) & (middle_px[0] < canopies.xyxy_px[:, 2])]
    if not len(canopies):
        return None
    return canopies.xyxy_px[np.linalg.norm(canopies.centre_px - middle_px, axis=1).argmin()]


def central_band(size_px: tuple[int, int], width_share: float) -> np.ndarray:
    """The rule without a canopy model: the photo's middle, at its full height."""
    return np.array([(1 - width_share) / 2, 0, (1 + width_share) / 2, 1]) * np.tile(size_px, 2)


def belongs(fruit: Boxes, canopy_px: np.ndarray, is_fallen: np.ndarray) -> np.ndarray:
    """Hanging fruit must have its centre in the canopy's box; fallen fruit may also lie below it."""
    (left, top, right, bottom), (x, y) = canopy_px, fruit.centre_px.T
    return (left <= x) & (x <= right) & (top <= y) & ((y <= bottom) | is_fallen)
