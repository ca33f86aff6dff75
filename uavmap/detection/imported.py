"""Reads another detector's boxes for a flight's frames: a folder of YOLO .txt files, or a COCO JSON."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from unicodedata import normalize

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import MOST_CLASSES, NAME_FILES, OVERHANG, read_class_names, read_text, read_yolo
from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import IMAGE_SUFFIXES

LOW_SCORE = 0.1


@dataclass(frozen=True)
class Imported:
    boxes: dict[str, Boxes]
    """By frame name. A frame that is absent was not looked at, which is not to say that it has no flowers."""
    class_names: tuple[str, ...] | None
    warnings: tuple[str, ...]


def read_detections(path: Path, frames: Sequence[Frame]) -> Imported:
    if not path.exists():
        raise InputError(f"{path} does not exist. Give a folder of YOLO .txt files, or a COCO .json.")
    boxes, class_names, unused = _read_folder(path, frames) if path.is_dir() else _read_coco(path, frames)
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


def _read_folder(folder: Path, frames: Sequence[Frame]) -> tuple[dict[str, Boxes], tuple[str, ...] | None, list[str]]:
    files = {
        file.relative_to(folder).as_posix(): file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() == ".txt" and not file.name.startswith(".") and file.is_file()
    }
    name_files = [file for name in NAME_FILES for file in sorted(folder.rglob(name))]
    names = [name for name, file in files.items() if file not in name_files]
    matched = _match(names, frames, folder)
    boxes = {frame.name: read_yolo(files[name], _size_px(frame)) for name, frame in matched.items()}
    listed = {read_class_names(file) for file in name_files} - {()}
    if len(listed) > 1:
        raise InputError(f"{folder} holds lists of classes that differ. Keep one classes.txt.")
    class_names = listed.pop() if listed else None
    for name, frame in matched.items():
        if class_names and boxes[frame.name].class_id.max(initial=0) >= len(class_names):
            raise InputError(f"{files[name]} uses a class that {name_files[0]} does not name. Add it to that list.")
    return boxes, class_names, [name for name in names if name not in matched]


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, str_strip_whitespace=True)


class _Image(_Record):
    id: int | str
    file_name: str
    width: int | None = Field(None, gt=0)
    height: int | None = Field(None, gt=0)


class _Annotation(_Record):
    image_id: int | str
    file_name: str | None = None
    category_id: int = Field(ge=0, le=MOST_CLASSES)
    bbox: tuple[float, float, float, float]
    score: float = Field(1.0, ge=0, le=1)


class _Category(_Record):
    id: int
    name: str


class _Coco(_Record):
    images: list[_Image] = []
    annotations: list[_Annotation]
    categories: list[_Category] = []


def _parse_coco(path: Path) -> _Coco:
    """A whole data set, or a bare list of results whose image IDs are names, as ultralytics saves them."""
    text = read_text(path).lstrip()
    try:
        coco = _Coco.model_validate_json(f'{{"annotations": {text}}}' if text.startswith("[") else text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(
            f"{path} is not COCO JSON ({'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}). "
            "Give a COCO .json, or the folder that holds the YOLO .txt files."
        ) from error
    if not coco.images:
        named = {str(box.image_id): box.file_name or str(box.image_id) for box in coco.annotations}
        coco.images = [_Image.model_validate({"id": key, "file_name": name}) for key, name in named.items()]
    ids = {str(image.id) for image in coco.images}
    if len(ids) < len(coco.images) or len({image.file_name for image in coco.images}) < len(coco.images):
        raise InputError(f"{path} repeats an `id` or a `file_name` under `images`. List each frame once, by its path.")
    categories = {category.id for category in coco.categories}
    for box in coco.annotations:
        if str(box.image_id) not in ids or (categories and box.category_id not in categories):
            raise InputError(
                f"{path} has a box for image {box.image_id} and category {box.category_id}, but does not list both. "
                "Complete its `images` and `categories`."
            )
    return coco


def _read_coco(path: Path, frames: Sequence[Frame]) -> tuple[dict[str, Boxes], tuple[str, ...] | None, list[str]]:
    """Classes are numbered from 0 in the order of the categories' IDs. Without categories, the IDs are the classes."""
    coco = _parse_coco(path)
    categories = sorted(coco.categories, key=lambda category: category.id)
    class_of = {category.id: index for index, category in enumerate(categories)}
    rows = defaultdict(list)
    for box in coco.annotations:
        rows[str(box.image_id)].append([*box.bbox, box.score, class_of.get(box.category_id, box.category_id)])
    if coco.annotations and max(max(box.bbox) for box in coco.annotations) <= 1 + OVERHANG:
        raise InputError(
            f"{path} gives its boxes in fractions. A COCO `bbox` is left, top, width and height in pixels."
        )

    images = {image.file_name: image for image in coco.images}
    matched = _match(images, frames, path)
    boxes = {
        frame.name: _coco_boxes(np.reshape(rows[str(images[name].id)], (-1, 6)), images[name], frame, path)
        for name, frame in matched.items()
    }
    class_names = tuple(category.name for category in categories) or None
    return boxes, class_names, [name for name in images if name not in matched]


def _coco_boxes(rows: np.ndarray, image: _Image, frame: Frame, path: Path) -> Boxes:
    """The detector may have run on a resized copy of the frame, but not on a cropped or turned one."""
    width, height = _size_px(frame)
    listed_px = np.array([image.width or width, image.height or height])
    if abs(listed_px[0] / listed_px[1] * height / width - 1) > 0.01:
        raise InputError(
            f"{path} says that {image.file_name} is {listed_px[0]}×{listed_px[1]}, but the frame is stored as "
            f"{width}×{height}. Detect on the frames as they are stored, neither cropped nor turned."
        )
    fractions = np.hstack([rows[:, :2], rows[:, :2] + rows[:, 2:4]]) / np.tile(listed_px, 2)
    if (rows[:, 2:4] < 0).any() or (np.abs(fractions - 0.5) > 0.5 + OVERHANG).any():
        raise InputError(
            f"{path} has a box that does not fit in {image.file_name}. A COCO `bbox` is left, top, width and height, "
            "in pixels of the frame or of the size given under `images`."
        )
    return Boxes(fractions.clip(0, 1) * [width, height, width, height], rows[:, 4], rows[:, 5].astype(int))


def _size_px(frame: Frame) -> tuple[int, int]:
    return frame.lens.width_px, frame.lens.height_px


def _parts(name: str) -> tuple[str, ...]:
    """Folders and stem, whatever the case, the system and the suffixes (DJI_0001.JPG.txt)."""
    path = PurePosixPath(normalize("NFC", name).replace("\\", "/").casefold().removesuffix(".txt"))
    stem = path.stem if path.suffix in IMAGE_SUFFIXES else path.name
    return (*(part for part in path.parent.parts if part not in ("images", "labels")), stem)


def _match(names: Iterable[str], frames: Sequence[Frame], source: Path) -> dict[str, Frame]:
    """A name belongs to the frame whose path ends as it does. Either may have more folders in front than the other."""
    by_stem = defaultdict(list)
    for frame in frames:
        by_stem[_parts(frame.name)[-1]].append((_parts(frame.name), frame))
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
                f"{name} in {source} could be for {best[0].name} or {best[1].name}. "
                "Give the detections the same sub-folders as the frames."
            )
        if best:
            claims[best[0]].append(name)
    for frame, rivals in claims.items():
        if len(rivals) > 1:
            raise InputError(f"{rivals[0]} and {rivals[1]} in {source} could both be for {frame.name}. Remove one.")
    if not claims:
        raise InputError(
            f"Nothing in {source} is named as a frame is. The detections for {frames[0].name} belong in "
            f"{PurePosixPath(frames[0].name).with_suffix('.txt')}, or under that frame's name in a COCO .json."
        )
    return {rivals[0]: frame for frame, rivals in claims.items()}
