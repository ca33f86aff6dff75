"""COCO: a .json for the set, for each split, or for each image."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uavmap.detection.coco_json import read_coco, to_boxes
from uavmap.errors import InputError
from uavmap.training.formats.drawn import Drawn, Reading, without_image
from uavmap.training.formats.files import Files, split_in


def read_coco_set(files: Files, paths: Sequence[Path]) -> Reading:
    """Classes are matched across files by name. Where files repeat an image, the one with the most boxes counts."""
    read = {path: read_coco(path) for path in paths}
    # A detector's results often lie beside the labels.
    read = {path: coco for path, coco in read.items() if all(box.score == 1 for box in coco.annotations)} or read
    class_of: dict[str, int] = {}
    coco_classes: dict[int, str] = {}
    drawn: dict[tuple[Path, str | None], Drawn] = {}
    lost = []
    for path, coco in sorted(read.items(), key=lambda item: -len(item[1].annotations)):
        if coco.annotations and not coco.categories:
            raise InputError(f"{path} names no classes. Add its `categories`.")
        classes, annotations = coco.classes(), coco.by_image()
        own: dict[int, int] = {}
        # A file for one image is named after the image.
        named = None if files.find(path.stem, path) else split_in(path.stem)
        for record in coco.images:
            if not (image := files.find(record.file_name, path, named)):
                lost.append(f"{record.file_name} in {path}")
                continue
            split = named or files.split_of(path) or files.split_of(image)
            if (image, split) in drawn:
                continue
            # Only a file whose boxes are used adds classes.
            if (boxes := annotations[str(record.id)]) and not own:
                own = {key: class_of.setdefault(name, len(class_of)) for key, name in classes.items()}
                coco_classes = classes | coco_classes
            drawn[image, split] = Drawn(
                image,
                path,
                to_boxes(boxes, own),
                split,
                (record.width, record.height) if record.width and record.height else None,
                is_crowd=np.array([bool(box.iscrowd) for box in boxes], bool),
                area_px2=np.array([box.area or np.nan for box in boxes]),
                coco_id=str(record.id),
            )
    in_a_split = {image for image, split in drawn if split}
    entries = [entry for (image, split), entry in drawn.items() if split or image not in in_a_split]
    return Reading("COCO", tuple(class_of), entries, without_image(lost), coco_classes)
