"""Reads another detector's boxes for a flight's frames: a folder of YOLO .txt files, or a COCO JSON."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from unicodedata import normalize

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.coco_json import CocoImage, read_coco, to_boxes
from uavmap.detection.yolo_text import MOST_CLASSES, NAME_FILES, OVERHANG, read_class_names, read_yolo
from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import IMAGE_SUFFIXES

LOW_SCORE = 0.1
Sizes = Mapping[str, tuple[int, int]]
"""Width and height, by the image's path inside its folder."""


@dataclass(frozen=True)
class Imported:
    boxes: dict[str, Boxes]
    """By frame name. A frame that is absent was not looked at, which is not to say that it has no flowers."""
    class_names: tuple[str, ...] | None
    warnings: tuple[str, ...]


def read_detections(path: Path, frames: Sequence[Frame]) -> Imported:
    sizes_px = {frame.name: (frame.lens.width_px, frame.lens.height_px) for frame in frames}
    boxes, class_names, unused = read_boxes(path, sizes_px)
    warnings = []
    if absent := [frame.name for frame in frames if frame.name not in boxes]:
        warnings.append(
            f"{path} has nothing for {len(absent)} of {len(frames)} frames, such as {absent[0]}, so they are treated "
            "as not looked at. If the detector found nothing there, give each an empty .txt, or list it under `images`."
        )
    if unused:
        warnings.append(f"{len(unused)} names in {path}, such as {unused[0]}, match no usable frame and are left out.")
    every = Boxes.join(list(boxes.values()))
    if not len(every):
        warnings.append(f"{path} holds no boxes at all.")
    if low := int((every.score < LOW_SCORE).sum()):
        warnings.append(
            f"{low} of the {len(every)} boxes in {path} score under {LOW_SCORE}, and they are used like the rest. "
            "If they were saved for evaluation, export them again at the detector's working threshold."
        )
    return Imported(boxes, class_names, tuple(warnings))


def read_boxes(path: Path, sizes_px: Sizes) -> tuple[dict[str, Boxes], tuple[str, ...] | None, list[str]]:
    """The boxes of each image that is mentioned, the class names if given, and the names that match no image."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Give a folder of YOLO .txt files, or a COCO .json.")
    return _read_folder(path, sizes_px) if path.is_dir() else _read_coco(path, sizes_px)


def _read_folder(folder: Path, sizes_px: Sizes) -> tuple[dict[str, Boxes], tuple[str, ...] | None, list[str]]:
    files = {
        file.relative_to(folder).as_posix(): file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() == ".txt" and not file.name.startswith(".") and file.is_file()
    }
    name_files = [file for name in NAME_FILES for file in sorted(folder.rglob(name))]
    names = [name for name, file in files.items() if file not in name_files]
    matched = _match(names, list(sizes_px), folder)
    boxes = {frame: read_yolo(files[name], sizes_px[frame]) for name, frame in matched.items()}
    listed = {read_class_names(file) for file in name_files} - {()}
    if len(listed) > 1:
        raise InputError(f"{folder} holds lists of classes that differ. Keep one classes.txt.")
    class_names = listed.pop() if listed else None
    for name, frame in matched.items():
        if class_names and boxes[frame].class_id.max(initial=0) >= len(class_names):
            raise InputError(f"{files[name]} uses a class that {name_files[0]} does not name. Add it to that list.")
    return boxes, class_names, [name for name in names if name not in matched]


def _read_coco(path: Path, sizes_px: Sizes) -> tuple[dict[str, Boxes], tuple[str, ...] | None, list[str]]:
    """Classes are numbered from 0 in the order of the categories' IDs. Without categories, the IDs are the classes."""
    coco = read_coco(path)
    classes, annotations = coco.classes(), coco.by_image()
    class_of = {key: index for index, key in enumerate(classes)} or {
        box.category_id: box.category_id for box in coco.annotations
    }
    if max(class_of.values(), default=0) > MOST_CLASSES:
        raise InputError(f"{path} uses category {max(class_of)}, and does not name it. Add its `categories`.")
    images = {image.file_name: image for image in coco.images}
    matched = _match(images, list(sizes_px), path)
    boxes = {
        frame: _fit(to_boxes(annotations[str(images[name].id)], class_of), images[name], sizes_px[frame], path)
        for name, frame in matched.items()
    }
    return boxes, tuple(classes.values()) or None, [name for name in images if name not in matched]


def _fit(boxes: Boxes, image: CocoImage, size_px: tuple[int, int], path: Path) -> Boxes:
    """The detector may have run on a resized copy of the frame, but not on a cropped or turned one."""
    width, height = size_px
    listed_px = np.array([image.width or width, image.height or height])
    if abs(listed_px[0] / listed_px[1] * height / width - 1) > 0.01:
        raise InputError(
            f"{path} says that {image.file_name} is {listed_px[0]:.0f}×{listed_px[1]:.0f}, but the frame is stored as "
            f"{width}×{height}. Detect on the frames as they are stored, neither cropped nor turned."
        )
    fractions = boxes.xyxy_px / np.tile(listed_px, 2)
    if (boxes.xywh_px[:, 2:] < 0).any() or (np.abs(fractions - 0.5) > 0.5 + OVERHANG).any():
        raise InputError(
            f"{path} has a box that does not fit in {image.file_name}. A COCO `bbox` is left, top, width and height, "
            "in pixels of the frame or of the size given under `images`."
        )
    return replace(boxes, xyxy_px=fractions.clip(0, 1) * [width, height, width, height])


def _parts(name: str) -> tuple[str, ...]:
    """Folders and stem, whatever the case, the system and the suffixes (DJI_0001.JPG.txt)."""
    path = PurePosixPath(normalize("NFC", name).replace("\\", "/").casefold().removesuffix(".txt"))
    stem = path.stem if path.suffix in IMAGE_SUFFIXES else path.name
    return (*(part for part in path.parent.parts if part not in ("images", "labels")), stem)


def _match(names: Iterable[str], frames: Sequence[str], source: Path) -> dict[str, str]:
    """A name belongs to the frame whose path ends as it does. Either may have more folders in front than the other."""
    by_stem = defaultdict(list)
    for frame in frames:
        by_stem[_parts(frame)[-1]].append((_parts(frame), frame))
    claims = defaultdict(list)
    for name in names:
        parts = _parts(name)
        fitting = [
            # The frame's own path beats a longer or shorter one; then, the more folders agree the better.
            ((own == parts, min(len(own), len(parts))), frame)
            for own, frame in by_stem[parts[-1]]
            if own[-len(parts) :] == parts[-len(own) :]
        ]
        best = [frame for fit, frame in fitting if fit == max(fit for fit, _ in fitting)]
        if len(best) > 1:
            raise InputError(
                f"{name} in {source} could be for {best[0]} or {best[1]}. "
                "Give the detections the same sub-folders as the frames."
            )
        if best:
            claims[best[0]].append(name)
    for frame, rivals in claims.items():
        if len(rivals) > 1:
            raise InputError(f"{rivals[0]} and {rivals[1]} in {source} could both be for {frame}. Remove one.")
    if not claims:
        raise InputError(
            f"Nothing in {source} is named as a frame is. The detections for {frames[0]} belong in "
            f"{PurePosixPath(frames[0]).with_suffix('.txt')}, or under that frame's name in a COCO .json."
        )
    return {rivals[0]: frame for frame, rivals in claims.items()}
