"""Labels as a file states them, before they are checked against their image."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.training.formats.files import Files


@dataclass(frozen=True, eq=False)
class Drawn:
    image: Path
    labels: Path | None
    boxes: Boxes
    """In the pixels that they were drawn on, or with `in_fractions` in fractions of the upright image."""
    split: str | None
    stated_px: tuple[float, float] | None = None
    in_fractions: bool = False
    is_crowd: np.ndarray | None = None
    area_px2: np.ndarray | None = None
    coco_id: str | None = None


@dataclass(frozen=True)
class Reading:
    """All that one format says of a set."""

    format: str
    class_names: tuple[str, ...] | None
    drawn: list[Drawn]
    warnings: list[str] = field(default_factory=list)
    coco_classes: dict[int, str] = field(default_factory=dict)

    @property
    def objects(self) -> int:
        return sum(len(entry.boxes) for entry in self.drawn)


@dataclass(frozen=True)
class Shape:
    name: str
    points_px: Sequence[Sequence[float]]
    is_crowd: bool = False


@dataclass(frozen=True)
class Sheet:
    """A file that labels one image and names its classes in words."""

    labels: Path
    image: Path | None
    stated_px: tuple[float, float] | None
    shapes: list[Shape]


def gather(format: str, files: Files, sheets: Sequence[Sheet], warnings: Iterable[str] = ()) -> Reading:
    """Classes are numbered in alphabetical order."""
    shapes = [shape for sheet in sheets for shape in sheet.shapes]
    names = sorted({shape.name for shape in shapes if shape.name})
    class_of = {name: index for index, name in enumerate(names)}
    drawn: dict[Path, Drawn] = {}
    # Where two files claim one image, the one that is named after it and lies beside it comes last, and wins.
    for sheet in sorted(sheets, key=_closeness):
        if sheet.image:
            bounds_px = [[*np.min(shape.points_px, 0), *np.max(shape.points_px, 0)] for shape in sheet.shapes]
            class_id = np.array([class_of.get(shape.name, 0) for shape in sheet.shapes], int)
            boxes = Boxes(np.reshape(bounds_px, (-1, 4)), np.ones(len(class_id)), class_id)
            is_crowd = np.array([shape.is_crowd for shape in sheet.shapes], bool)
            split = files.split_of(sheet.labels) or files.split_of(sheet.image)
            drawn[sheet.image] = Drawn(sheet.image, sheet.labels, boxes, split, sheet.stated_px, False, is_crowd)
    used = {entry.labels for entry in drawn.values()}
    lost = [str(sheet.labels) for sheet in sheets if sheet.labels not in used]
    return Reading(format, tuple(names), list(drawn.values()), [*warnings, *without_image(lost)])


def without_image(names: Sequence[str]) -> list[str]:
    return [f"The images of {len(names)} sets of labels, such as {names[0]}, are missing."] if names else []


def _closeness(sheet: Sheet) -> tuple[bool, int]:
    if not sheet.image:
        return False, 0
    return sheet.image.stem == sheet.labels.stem, len(set(sheet.image.parents) & set(sheet.labels.parents))
