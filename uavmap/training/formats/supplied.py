"""A labelled set as it came: finds its format, and reads it with the splits that its makers gave it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from uavmap.detection.yolo_text import read_text
from uavmap.errors import InputError
from uavmap.training.formats.coco import read_coco_set
from uavmap.training.formats.drawn import Drawn, Reading
from uavmap.training.formats.files import SPLIT_WORDS, Files
from uavmap.training.formats.fitting import fit_to_images
from uavmap.training.formats.labelme import read_labelme
from uavmap.training.formats.voc import read_voc
from uavmap.training.formats.yolo import read_yolo_folder, read_yolo_yaml
from uavmap.training.labelled import Labelled

SPLITS = ("train", "val", "test")
NEARLY_ALL = 0.9
TELLING_KEYS = re.compile(rb'"(shapes|file_name|annotations|caption|segments_info)"\s*:')
"""The last two mark COCO's files of captions and of panoptic masks, which hold no boxes."""


@dataclass(frozen=True)
class Supplied:
    root: Path
    format: str
    class_names: tuple[str, ...]
    has_names: bool
    splits: dict[str, list[Labelled]]
    """All of `SPLITS`. Images that the set puts in none are under `train`."""
    coco_classes: dict[int, str]
    warnings: tuple[str, ...]

    @property
    def images(self) -> list[Labelled]:
        """Each once, though splits may repeat it."""
        return list({image.path: image for images in self.splits.values() for image in images}.values())


def read_supplied(data: Path) -> Supplied:
    """From a folder, a YOLO data.yaml or one COCO .json."""
    if not data.exists():
        raise InputError(f"{data} does not exist. Give a folder of labelled images, its data.yaml or its COCO .json.")
    data = data.absolute()
    root, reading = _read(data)
    if not reading.objects:
        raise InputError(
            f"{data} has no boxes. Give images with YOLO .txt files (beside them, or in a `labels` folder that "
            "mirrors `images`), a COCO .json, Pascal VOC .xml or LabelMe .json files."
            + "".join(f" {warning}" for warning in reading.warnings)
        )
    drawn = sorted(reading.drawn, key=lambda entry: entry.image)
    # Benchmarks often withhold the labels of their test images.
    has_labels = {entry.split for entry in drawn if len(entry.boxes)}
    drawn = [entry for entry in drawn if entry.split != "test" or "test" in has_labels]
    drawn, notes = _sort_out_unlabelled(drawn)
    images, warnings = fit_to_images(drawn)
    splits = {
        split: [image for image, entry in zip(images, drawn, strict=True) if (entry.split or "train") == split]
        for split in SPLITS
    }
    names, warnings = _class_names(reading), reading.warnings + notes + warnings
    return Supplied(root, reading.format, names, bool(reading.class_names), splits, reading.coco_classes, (*warnings,))


def _sort_out_unlabelled(drawn: Sequence[Drawn]) -> tuple[list[Drawn], list[str]]:
    """YOLO lets an empty image go without a file. Where most of a split do, nobody has looked at them."""
    bare = [entry for entry in drawn if not entry.labels]
    sizes, lacking = (Counter(entry.split for entry in entries) for entries in (drawn, bare))
    unseen = {split for split in lacking if 2 * lacking[split] > sizes[split]}
    fates = {
        "count as empty.": [entry for entry in bare if entry.split not in unseen],
        "are left out. Give an empty .txt to each that shows no objects.": [e for e in bare if e.split in unseen],
    }
    warnings = [
        f"{len(entries)} images, such as {entries[0].image}, have no label file and {fate}"
        for fate, entries in fates.items()
        if entries
    ]
    return [entry for entry in drawn if entry.labels or entry.split not in unseen], warnings


def _read(data: Path) -> tuple[Path, Reading]:
    if data.is_file() and data.suffix.lower() == ".json":
        # The images are beside the file, or beside the folder that holds it.
        files = Files(data.parent)
        files = files if files.images else Files(data.parent.parent)
        return files.root, read_coco_set(files, [data])
    if data.is_file():
        return data.parent, read_yolo_yaml(data)
    for described in filter(Path.is_file, (data / "data.yaml", data / "dataset.yaml")):
        if (reading := read_yolo_yaml(described)).objects:
            return data, reading
    files = Files(data)
    reading = _choose(files)
    return data, replace(reading, drawn=_apply_lists(reading.drawn, files))


def _choose(files: Files) -> Reading:
    """The format that has objects in the most images. Others add the images that it says nothing of."""
    kinds = defaultdict(list)
    for path in files.ending(".json"):
        kinds[_json_kind(path)].append(path)
    readers: list[Callable[[], Reading]] = [
        partial(read_coco_set, files, kinds["coco"]),
        partial(read_yolo_folder, files),
        partial(read_voc, files),
        partial(read_labelme, files, kinds["labelme"]),
    ]
    readings, faults = [], []
    for reader in readers:
        try:
            readings.append(reader())
        except InputError as fault:
            faults.append(fault)
    readings.sort(key=lambda reading: (-len(_counts(reading)), -bool(reading.class_names)))
    if faults and not (
        readings and readings[0].objects and len(_covered(readings[0])) >= NEARLY_ALL * len(files.images)
    ):
        raise faults[0]
    best = readings[0]
    if not best.objects:
        return replace(best, warnings=[warning for reading in readings for warning in reading.warnings])
    best.warnings.extend(f"The {best.format} labels were used, and others passed over: {fault}" for fault in faults)
    for other in readings[1:]:
        if other.objects:
            best = _complete(best, other)
    mentioned = {entry.image.stem for entry in best.drawn}
    if unmentioned := [image for image in files.images if image.stem not in mentioned]:
        best.warnings.append(f"{len(unmentioned)} images, such as {unmentioned[0]}, have no labels and are left out.")
    return best


def _json_kind(path: Path) -> str | None:
    """By its keys, without parsing it, so that a damaged file is reported by its own reader and not passed over."""
    keys = set(TELLING_KEYS.findall(path.read_bytes()))
    if b"shapes" in keys:
        return "labelme"
    return "coco" if keys == {b"file_name", b"annotations"} else None


def _counts(reading: Reading) -> dict[Path, int]:
    return {entry.image: len(entry.boxes) for entry in reading.drawn if len(entry.boxes)}


def _covered(reading: Reading) -> set[Path]:
    return {entry.image for entry in reading.drawn if entry.labels}


def _class_names(reading: Reading) -> tuple[str, ...]:
    highest = max(int(entry.boxes.class_id.max(initial=0)) for entry in reading.drawn)
    return reading.class_names or tuple(f"class_{index}" for index in range(highest + 1))


def _complete(best: Reading, other: Reading) -> Reading:
    covered, counts = _covered(best), _counts(best)
    warnings = list(best.warnings)
    if differ := [
        image for image, count in _counts(other).items() if image in covered and counts.get(image, 0) != count
    ]:
        warnings.append(
            f"The {best.format} labels were used. The {other.format} ones give other counts for {len(differ)} images, "
            f"such as {differ[0]}."
        )
    # Two formats may split the same images in different ways, or only one of them may split them.
    split_of = {entry.image: entry.split for entry in other.drawn}
    drawn = [replace(entry, split=entry.split or split_of.get(entry.image)) for entry in best.drawn]
    extra = [entry for entry in other.drawn if entry.labels and entry.image not in covered]
    if not any(len(entry.boxes) for entry in extra):
        return replace(best, drawn=drawn, warnings=warnings)
    own, theirs = _class_names(best), _class_names(other)
    if best.class_names and other.class_names:
        names = tuple(dict.fromkeys(own + theirs))
        class_of = np.array([names.index(name) for name in theirs])
    elif len(own) == len(theirs) == 1:
        names, class_of = best.class_names or theirs, np.zeros(1, int)
    else:
        raise InputError(
            f"Some images have {best.format} labels and others, such as {extra[0].image}, {other.format} ones, and "
            "YOLO's classes have no names to match them by. Add a classes.txt, with one name on each line."
        )
    added = {entry.image for entry in extra}
    drawn = [entry for entry in drawn if entry.image not in added]
    drawn += [replace(entry, boxes=replace(entry.boxes, class_id=class_of[entry.boxes.class_id])) for entry in extra]
    return Reading(f"{best.format} and {other.format}", names, drawn, warnings + other.warnings, best.coco_classes)


def _apply_lists(drawn: Sequence[Drawn], files: Files) -> list[Drawn]:
    """Lists such as VOC's ImageSets/Main/val.txt split the images that no folder or file name does."""
    lists = [file for file in files.ending(".txt") if file.stem.lower() in SPLIT_WORDS and not files.image_of(file)]
    listed = defaultdict(set)
    for file in [file for file in lists if file.parent.name == "Main"] or lists:
        for line in filter(None, map(str.strip, read_text(file).splitlines())):
            listed[files.find(line, file)].add(SPLIT_WORDS[file.stem.lower()])
    return [
        replace(entry, split=split)
        for entry in drawn
        for split in ([entry.split] if entry.split or entry.image not in listed else sorted(listed[entry.image]))
    ]
