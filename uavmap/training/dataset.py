"""Reads a YOLO data set, and never writes to it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path, PureWindowsPath

import numpy as np
import yaml
from PIL import ExifTags, Image
from shapely.geometry.base import BaseGeometry

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import NAME_FILES, read_class_names, read_text, read_yolo
from uavmap.errors import InputError
from uavmap.frames.pixels import find_images, read_rgb

HELD_OUT_FOLDERS = {"val", "valid", "validation"}
HELD_OUT_SHARE = 0.15
RUNS = 20
# By EXIF orientation: whether to swap the axes, and then the step down the rows and along the columns.
UPRIGHT = {2: (0, 1, -1), 3: (0, -1, -1), 4: (0, -1, 1), 5: (1, 1, 1), 6: (1, 1, -1), 7: (1, -1, -1), 8: (1, -1, 1)}
AS_STORED = (0, 1, 1)


@dataclass(frozen=True, eq=False)
class Labelled:
    """Upright, as labelling tools show an image and as ultralytics reads it."""

    path: Path
    orientation: int
    size_px: tuple[int, int]
    boxes: Boxes
    has_label_file: bool
    reviewed_px: BaseGeometry | None = None
    """Where every object is labelled. The rest is left out of the loss and of all scores. None is the whole image."""

    def read(self, scale: float) -> tuple[np.ndarray, Boxes]:
        swapped, down, along = UPRIGHT.get(self.orientation, AS_STORED)
        rgb = read_rgb(self.path, scale).swapaxes(0, swapped)[::down, ::along]
        factor = np.divide(rgb.shape[1::-1], self.size_px)
        return rgb, replace(self.boxes, xyxy_px=self.boxes.xyxy_px * np.tile(factor, 2))


@dataclass(frozen=True)
class Dataset:
    class_names: tuple[str, ...]
    training: list[Labelled]
    held_out: list[Labelled]


def read_dataset(data: Path) -> Dataset:
    """From a data.yaml, or a folder with or without one. A test split is left alone."""
    if not data.exists():
        raise InputError(f"{data} does not exist. Give a folder of images and YOLO labels, or its data.yaml.")
    data = data.absolute()
    described = next((path for path in (data, data / "data.yaml", data / "dataset.yaml") if path.is_file()), None)
    names, training_paths, held_out_paths = _read_yaml(described) if described else _read_folder(data)
    training = [_read_image(path) for path in training_paths]
    # Many sets name their training images again as `val`.
    trained_on = {_source(path.resolve()) for path in training_paths}
    held_out = [_read_image(path) for path in held_out_paths if _source(path.resolve()) not in trained_on]
    if not _objects(training):
        raise InputError(
            f"{data} has {len(training)} training images and no boxes. Each image needs a YOLO .txt of the same name, "
            "beside it or in a `labels` folder that mirrors the `images` folder."
        )
    if not _objects(held_out):
        training, held_out = _split(training + held_out, data)

    classes = 1 + max(int(image.boxes.class_id.max(initial=0)) for image in training + held_out)
    if names and classes > len(names):
        image = next(image for image in training + held_out if classes - 1 in image.boxes.class_id)
        raise InputError(
            f"The labels of {image.path} use class {classes - 1}, but {data} names only classes 0 to {len(names) - 1}. "
            "Correct the labels or the names."
        )
    return Dataset(names or tuple(f"class_{index}" for index in range(classes)), training, held_out)


def _read_folder(folder: Path) -> tuple[tuple[str, ...] | None, list[Path], list[Path]]:
    training: list[Path] = []
    held_out: list[Path] = []
    paths = find_images(folder)
    # Beside an `images` folder, other pictures are masks and plots.
    for path in [path for path in paths if "images" in path.relative_to(folder).parts] or paths:
        folders = {part.lower() for part in path.relative_to(folder).parent.parts}
        if "test" not in folders:
            (held_out if folders & HELD_OUT_FOLDERS else training).append(path)
    listed = (place / name for place in (folder, folder / "labels") for name in NAME_FILES)
    return next((read_class_names(path) for path in listed if path.is_file()), None), training, held_out


def _read_yaml(path: Path) -> tuple[tuple[str, ...] | None, list[Path], list[Path]]:
    """As text only: `download` is never run, and a class called `no` or `1.10` keeps its name."""
    try:
        fields = yaml.load(read_text(path), yaml.BaseLoader)
        names = fields.get("names") or ()
        if isinstance(names, str):
            raise TypeError
        if isinstance(names, dict):
            names = [names[str(index)] for index in range(len(names))]
        roots = [path.parent / fields.get("path", ""), path.parent]
        splits = fields["train"], fields.get("val") or []
        entries = [[split] if isinstance(split, str) else list(map(str, split)) for split in splits]
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is not a YOLO data.yaml. It needs `train: FOLDER`, and `names` as a list or numbered from 0."
        ) from error
    training, held_out = ([image for entry in split for image in _listed(entry, roots, path)] for split in entries)
    return tuple(map(str, names)), training, held_out


def _listed(entry: str, roots: Sequence[Path], described: Path) -> list[Path]:
    """The images of a folder, or of a .txt that lists them."""
    place = _locate(entry, roots, described)
    if place.is_dir():
        return find_images(place)
    lines = filter(None, map(str.strip, read_text(place).splitlines()))
    return [_locate(line, [place.parent, *roots], place) for line in lines]


def _locate(entry: str, roots: Sequence[Path], described: Path) -> Path:
    relative = PureWindowsPath(entry).as_posix()
    # Roboflow writes ../train/images for a folder that lies beside the data.yaml.
    for place in (root / name for name in (relative.removeprefix("../"), relative) for root in roots):
        if place.exists():
            return place
    raise InputError(f"{described} names {entry}, which does not exist. Correct the path.")


def _read_image(path: Path) -> Labelled:
    try:
        with Image.open(path) as image:
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            size_px = (image.height, image.width) if UPRIGHT.get(orientation, AS_STORED)[0] else image.size
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is not a readable image. Remove it from the set, or copy it again.") from error
    parts = path.with_suffix(".txt").parts
    mirrored = [Path(*parts[:at], "labels", *parts[at + 1 :]) for at, part in enumerate(parts) if part == "images"]
    labels = next((place for place in (*mirrored[::-1], Path(*parts)) if place.is_file()), None)
    boxes = read_yolo(labels, size_px) if labels else Boxes.empty()
    return Labelled(path, orientation, size_px, boxes[boxes.size_px > 0], labels is not None)


def _source(path: Path) -> Path:
    """Roboflow's augmented copies of a photo differ only after `.rf.`."""
    return path.with_name(path.name.partition(".rf.")[0])


def _objects(images: Sequence[Labelled]) -> int:
    return sum(len(image.boxes) for image in images)


def _split(images: Sequence[Labelled], data: Path) -> tuple[list[Labelled], list[Labelled]]:
    """Holds out whole runs of names: the tiles of one photo, like overlapping frames, sort next to each other."""
    sources = sorted({_source(image.path) for image in images if len(image.boxes)})
    if len(sources) < 2:
        raise InputError(f"{data} has boxes in one image only. Label another: one is held out to set the threshold.")
    runs = min(RUNS, len(sources))
    held = max(1, round(HELD_OUT_SHARE * runs))
    held_runs = {int((index + 0.5) * runs / held) for index in range(held)}
    starts = [sources[index * len(sources) // runs] for index in range(1, runs)]
    is_held = [bisect_right(starts, _source(image.path)) in held_runs for image in images]
    return list(compress(images, np.logical_not(is_held))), list(compress(images, is_held))
