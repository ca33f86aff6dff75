"""Another detector's stored boxes, put on a set's images and numbered as its classes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.coco_json import read_coco, to_boxes
from uavmap.detection.imported import read_boxes
from uavmap.detection.upright import Header, swap_size, upright_boxes
from uavmap.errors import InputError
from uavmap.evaluation.classes import match_classes, renumber
from uavmap.evaluation.matching import Overlaps
from uavmap.evaluation.selection import Selection
from uavmap.training.formats.supplied import Supplied

Reading = tuple[list[Boxes | None], tuple[str, ...] | None, list[str]]
"""Each image's boxes if it is mentioned, the class names if given, and what was assumed."""


def read_stored(path: Path, supplied: Supplied, chosen: Selection) -> tuple[list[Boxes], list[str]]:
    """With warnings.

    Tools differ on whether they apply EXIF rotation and on whether bare class numbers start at 0, and their files do
    not say. The reading that fits the labels best is taken, and named.
    """
    options = []
    for mentioned, names, notes in _readings(path, chosen):
        found = [Boxes.empty() if boxes is None else boxes for boxes in mentioned]
        if absent := [name for name, boxes in zip(chosen.names, mentioned, strict=True) if boxes is None]:
            notes.append(f"{path} has nothing for {len(absent)} images, such as {absent[0]}: they count as no boxes.")
        highest = int(Boxes.join(found).class_id.max(initial=0))
        for class_of, more in _numberings(path, names, highest, supplied):
            options.append(([renumber(boxes, class_of) for boxes in found], notes + more))

    def matches(option: tuple[list[Boxes], list[str]]) -> int:
        return sum(len(Overlaps.of(*pair).iou) for pair in zip(option[0], chosen.images, strict=True))

    return max(options, key=matches) if len(options) > 1 else options[0]


def _readings(path: Path, chosen: Selection) -> list[Reading]:
    if path.is_file() and (by_id := _by_image_id(path, chosen)):
        return [by_id]
    headers = [Header(swap_size(image.size_px, image.orientation), image.orientation) for image in chosen.images]
    readings: list[Reading] = []
    faults = []
    for as_stored in (False, True)[: 1 + any(header.turned for header in headers)]:
        sizes_px = [header.stored_px if as_stored else header.upright_px for header in headers]
        try:
            boxes, names, _ = read_boxes(path, dict(zip(chosen.names, sizes_px, strict=True)))
        except InputError as fault:
            faults.append(fault)
            continue
        mentioned = [
            upright_boxes(boxes[name], header) if as_stored and name in boxes else boxes.get(name)
            for name, header in zip(chosen.names, headers, strict=True)
        ]
        readings.append((mentioned, names, [f"{path} was read as ignoring the images' EXIF rotation."] * as_stored))
    if not readings:
        raise faults[0]
    return readings


def _by_image_id(path: Path, chosen: Selection) -> Reading | None:
    """COCO's list of results, whose image IDs are those of the set's own .json."""
    ids = [image.coco_id for image in chosen.images]
    if None in ids or len(set(ids)) < len(ids):
        return None
    coco = read_coco(path)
    annotations = coco.by_image()
    is_named = any(record.file_name != str(record.id) for record in coco.images)
    stems = {image.path.stem for image in chosen.images}
    if is_named or len(annotations.keys() & ids) < max(len(annotations.keys() & stems), bool(annotations)):
        return None
    class_of = {box.category_id: box.category_id for box in coco.annotations}
    return [to_boxes(annotations[str(key)], class_of) for key in ids], None, []


def _numberings(
    path: Path, names: tuple[str, ...] | None, highest: int, supplied: Supplied
) -> Iterator[tuple[np.ndarray, list[str]]]:
    if names:
        yield match_classes(names, supplied, str(path))
        return
    numbers, classes = np.arange(highest + 1), len(supplied.class_names)
    if path.is_file() and supplied.coco_classes:
        named = map(supplied.coco_classes.get, numbers.tolist())
        yield np.array([supplied.class_names.index(name) if name else -1 for name in named]), []
    for first in (0, 1):
        beyond = [f"{path} uses class {highest}, which the set does not have."] * (highest - first >= classes)
        notes = [f"The classes in {path} were read as counting from 1."] * first
        yield np.where(numbers - first < classes, numbers - first, -1), notes + beyond
