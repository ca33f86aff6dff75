"""YOLO: a .txt of boxes or polygons for each image, with or without a data.yaml."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import NAME_FILES, read_class_names, read_text, read_yolo
from uavmap.errors import InputError
from uavmap.training.formats.drawn import Drawn, Reading
from uavmap.training.formats.files import SPLIT_WORDS, Files, list_files, pictures

CLASS_LISTS = (*NAME_FILES, "classes.names", "_darknet.labels", "labels.txt", "label.txt")
LABEL_FOLDER = re.compile("label|annotation|yolo", re.IGNORECASE)


def read_yolo_folder(files: Files) -> Reading:
    # Beside an `images` folder, other pictures are masks and plots.
    images = [image for image in files.images if "images" in image.relative_to(files.root).parts] or files.images
    labels = {image: file for image in images if (file := _label_file(image))}
    taken = set(labels.values())
    for file in files.ending(".txt"):
        is_filed = LABEL_FOLDER.search(file.parent.relative_to(files.root).as_posix())
        if is_filed and file not in taken and (image := files.image_of(file)):
            labels.setdefault(image, file)
    drawn = [_read(image, labels.get(image), files.split_of(image)) for image in sorted({*images, *labels})]
    return _named(_class_names(files) if labels else None, drawn, files.root, [])


def read_yolo_yaml(path: Path) -> Reading:
    try:
        fields = _fields(path)
        names = _names(fields)
        roots = [path.parent / PureWindowsPath(fields.get("path", "")).as_posix(), path.parent]
        # CVAT names the splits as its user did: `Train`, `Validation`.
        splits = {SPLIT_WORDS[key.lower()]: value for key, value in fields.items() if key.lower() in SPLIT_WORDS}
        entries = [
            (split, str(entry))
            for split, value in splits.items()
            for entry in ([value] if isinstance(value, str) else value)
            if entry not in ("", "null", "~")
        ]
        if not entries:
            raise KeyError("train")
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is not a YOLO data.yaml. It needs `train: FOLDER`, and `names` as a list or numbered from 0."
        ) from error
    if "kpt_shape" in fields:
        raise InputError(f"{path} describes key points. Export the set for object detection.")
    drawn, warnings = [], []
    for split, entry in entries:
        # Exports name a val and a test folder whether or not they hold one.
        if split != "train" and not _locate(entry, roots):
            warnings.append(f"{path} names {entry}, which does not exist.")
        else:
            drawn += [_read(image, _label_file(image), split) for image in _listed(entry, roots, path)]
    return _named(names, drawn, path, warnings)


def _fields(path: Path) -> Any:
    """As text only: `download` is never run, and a class called `no` or `1.10` keeps its name."""
    return yaml.load(read_text(path), yaml.BaseLoader)


def _names(fields: Any) -> tuple[str, ...]:
    names = fields.get("names") or ()
    if isinstance(names, str):
        raise TypeError
    return tuple(str(names[str(index)] if isinstance(names, dict) else names[index]) for index in range(len(names)))


def _class_names(files: Files) -> tuple[str, ...] | None:
    lists = [file for file in files.all if file.name in CLASS_LISTS and not files.image_of(file)]
    if lists:
        # labelImg leaves a list in each folder, in the order in which the classes were first used there.
        name = min((file.name for file in lists), key=CLASS_LISTS.index)
        listed = {file: read_class_names(file) for file in lists if file.name == name}
        longest = max(listed, key=lambda file: len(listed[file]))
        if other := next((file for file, names in listed.items() if names != listed[longest][: len(names)]), None):
            raise InputError(f"{longest} and {other} number the classes differently. Renumber to one list.")
        return listed[longest]
    for file in files.ending(".yaml", ".yml"):
        with suppress(yaml.YAMLError, AttributeError, KeyError, TypeError):
            if names := _names(_fields(file)):
                return names
    return None


def _named(names: tuple[str, ...] | None, drawn: list[Drawn], data: Path, warnings: list[str]) -> Reading:
    for entry in drawn:
        if names and (highest := entry.boxes.class_id.max(initial=0)) >= len(names):
            raise InputError(
                f"The labels of {entry.image} use class {highest}, but {data} names only classes 0 to "
                f"{len(names) - 1}. Correct the labels or the names."
            )
    return Reading("YOLO", names or None, drawn, warnings)


def _listed(entry: str, roots: Sequence[Path], described: Path) -> list[Path]:
    """The images of a folder, or of a .txt that lists them."""
    if not (place := _locate(entry, roots)):
        raise InputError(f"{described} names {entry}, which does not exist. Correct the path.")
    if place.is_dir():
        return pictures(list_files(place))
    if place.suffix.lower() != ".txt" or described.suffix.lower() == ".txt":
        return [place]
    lines = filter(None, map(str.strip, read_text(place).splitlines()))
    return [image for line in lines for image in _listed(line, [place.parent, *roots], place)]


def _locate(entry: str, roots: Sequence[Path]) -> Path | None:
    relative = PureWindowsPath(entry).as_posix()
    # Roboflow writes ../train/images for a folder that lies beside the data.yaml. CVAT puts `data/` in front, and a
    # set that was moved still has its old place there. The last two parts must agree, or any `images` would do.
    parts = relative.split("/")
    tails = ["/".join(parts[start:]) for start in range(1, len(parts) - 1)]
    places = (root / name for name in (relative.removeprefix("../"), relative, *tails) for root in roots)
    return next(filter(Path.exists, places), None)


def _label_file(image: Path) -> Path | None:
    parts = image.with_suffix(".txt").parts
    mirrored = [Path(*parts[:at], "labels", *parts[at + 1 :]) for at, part in enumerate(parts) if part == "images"]
    return next((place for place in (*mirrored[::-1], Path(*parts)) if place.is_file()), None)


def _read(image: Path, labels: Path | None, split: str | None) -> Drawn:
    boxes = read_yolo(labels, (1, 1), outlines=True) if labels else Boxes.empty()
    return Drawn(image, labels, boxes, split, in_fractions=True)
