"""Which of a detector's classes is which of the set's."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.errors import InputError
from uavmap.training.formats.supplied import Supplied

UNNAMED = re.compile(r"(class)?\d+")


def match_classes(names: Sequence[str], supplied: Supplied, source: str) -> tuple[np.ndarray, list[str]]:
    """For each of the detector's classes the set's, or -1; and warnings. By name wherever both sides have names."""
    own, theirs = list(map(_plain, names)), list(map(_plain, supplied.class_names))
    class_of = np.array([theirs.index(name) if name in theirs else -1 for name in own])
    if (class_of >= 0).any():
        if unknown := [name for index, name in enumerate(supplied.class_names) if index not in class_of]:
            return class_of, [f"{source} has no class {', '.join(unknown)}, so such objects count as missed."]
        return class_of, []
    if len(own) == len(theirs) == 1:
        both_named = not UNNAMED.fullmatch(own[0]) and supplied.has_names
        return np.zeros(1, int), [f'"{names[0]}" of {source} was scored as "{supplied.class_names[0]}".'] * both_named
    if all(map(UNNAMED.fullmatch, own)) or not supplied.has_names:
        numbers = np.arange(len(own))
        return np.where(numbers < len(theirs), numbers, -1), [f"The classes of {source} were matched by their numbers."]
    raise InputError(
        f"{source} has the classes {', '.join(names[:12])}, and the set has {', '.join(supplied.class_names[:12])}. "
        "Give the set's classes the same names."
    )


def renumber(boxes: Boxes, class_of: np.ndarray) -> Boxes:
    """Without the classes that the set does not label."""
    class_id = class_of[boxes.class_id]
    return replace(boxes, class_id=class_id)[class_id >= 0]


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())
