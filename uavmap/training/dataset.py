"""A labelled set, split so that no photo is on two sides. The set itself is never written to."""

import zlib
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import shapely

from uavmap.errors import InputError
from uavmap.training.formats.origins import source_photos
from uavmap.training.formats.supplied import SPLITS, Supplied, read_supplied
from uavmap.training.labelled import Labelled, count_objects

HELD_OUT_SHARE = 0.15
RUNS = 20
STRIP_SHARE = 0.2
"""Of the objects, where part of an image is held out."""
LARGEST_HELD_OUT_SHARE = 0.35
FEWEST_TO_CUT = 20
Splits = dict[str, list[Labelled]]


@dataclass(frozen=True)
class Dataset:
    class_names: tuple[str, ...]
    training: list[Labelled]
    held_out: list[Labelled]
    test: list[Labelled] = field(default_factory=list)
    """For `evaluate` alone."""
    warnings: tuple[str, ...] = ()
    undivided: list[Labelled] = field(default_factory=list)
    """The images of `training` and `held_out`, where the set came without a split, so that all may be learnt from."""


def read_dataset(data: Path) -> Dataset:
    """From a folder in any of the known formats, a YOLO data.yaml or one COCO .json."""
    return divide(read_supplied(data))


def divide(supplied: Supplied) -> Dataset:
    splits, warnings = separate(supplied)
    training, held_out = splits["train"], splits["val"]
    if not count_objects(training):
        raise InputError(f"{supplied.root} has {len(training)} training images and no boxes in them. Label some.")
    undivided = []
    if not count_objects(held_out):
        training, held_out = _hold_out(images := training + held_out, supplied.root)
        used = {image.path for image in training + held_out}
        undivided = [image for image in images if image.path in used]
        if held_out[0].path in {image.path for image in training}:
            warnings.append(
                "With so few photos, the model is judged on strips of those it learns from. That flatters it."
            )
    return Dataset(supplied.class_names, training, held_out, splits["test"], (*supplied.warnings, *warnings), undivided)


def separate(supplied: Supplied) -> tuple[Splits, list[str]]:
    """Gives each photo that has tiles or copies in several splits to one of them, and keeps the splits' sizes."""
    splits = _without_repeats(supplied.splits)
    images = [image for split in SPLITS for image in splits[split]]
    photo_of = dict(zip(images, source_photos(images), strict=True))
    shares: dict[str, Counter[str]] = defaultdict(Counter)
    for split in SPLITS:
        for image in splits[split]:
            shares[photo_of[image]][split] += 1
    home: dict[str, str] = {}
    filled: Counter[str] = Counter()
    # Photos with no choice go first, and the rest in an order that is fixed but follows no row of the orchard.
    for photo in sorted(shares, key=lambda photo: (len(shares[photo]) > 1, zlib.crc32(Path(photo).name.encode()))):
        home[photo] = min(shares[photo], key=lambda split: filled[split] / len(splits[split]))
        filled[home[photo]] += shares[photo].total()
    leaking = [image for image in images if len(shares[photo_of[image]]) > 1]
    if not leaking:
        return splits, []
    warning = (
        f"The set's own splits share {len({photo_of[image] for image in leaking})} photos, through tiles or copies "
        f"such as {leaking[0].path.name}. Each photo was moved to one side."
    )
    return {split: [image for image in images if home[photo_of[image]] == split] for split in SPLITS}, [warning]


def _without_repeats(splits: Splits) -> Splits:
    """Many sets name their training images again as `val`, and those again as `test`. The first mention counts."""
    names = Counter(image.path.name for images in splits.values() for image in images)
    first: dict[tuple[str, str], tuple[str, Labelled]] = {}
    for split in SPLITS:
        for image in splits[split]:
            content = image.fingerprint() if names[image.path.name] > 1 else ""
            first.setdefault((image.path.name, content), (split, image))
    return {split: [image for home, image in first.values() if home == split] for split in SPLITS}


def _hold_out(images: list[Labelled], root: Path) -> tuple[list[Labelled], list[Labelled]]:
    """Whole photos, in runs of names, because overlapping frames sort next to each other."""
    photos = source_photos(images)
    labelled = [(photo, image) for photo, image in zip(photos, images, strict=True) if len(image.boxes)]
    counts = Counter(dict.fromkeys(sorted({photo for photo, _ in labelled}), 0))
    for photo, image in labelled:
        counts[photo] += len(image.boxes)
    sources, empty = list(counts), [image for image in images if not len(image.boxes)]
    if len(sources) == 1:
        # Any others are altered copies, which would show the held-out strip.
        return _cut([labelled[0][1]], empty, root)
    if len(sources) == 2:
        smaller, fewest = counts.most_common()[-1]
        too_many = fewest > LARGEST_HELD_OUT_SHARE * counts.total()
        if len(labelled) == 2 and too_many and counts.total() >= FEWEST_TO_CUT:
            return _cut([image for _, image in labelled], empty, root)
        is_held = [photo == smaller for photo in photos]
    else:
        runs = min(RUNS, len(sources))
        held = max(1, round(HELD_OUT_SHARE * runs))
        held_runs = {int((index + 0.5) * runs / held) for index in range(held)}
        starts = [sources[index * len(sources) // runs] for index in range(1, runs)]
        is_held = [bisect_right(starts, photo) in held_runs for photo in photos]
    sides = list(zip(images, is_held, strict=True))
    return [image for image, held in sides if not held], [image for image, held in sides if held]


def _cut(images: Sequence[Labelled], empty: list[Labelled], root: Path) -> tuple[list[Labelled], list[Labelled]]:
    """Holds out the far end of each image, along the axis that its objects spread over most."""
    training, held_out = [], []
    for image in images:
        axis = int(np.ptp(image.boxes.centre_px, axis=0).argmax())
        places_px = np.unique(image.boxes.centre_px[:, axis])
        if len(places_px) < 2:
            raise InputError(f"{root} has too few boxes. Label more: some are held out to set the threshold.")
        first_held = len(places_px) - max(1, round(STRIP_SHARE * len(places_px)))
        near_end, far_start = np.array(image.size_px, float), np.zeros(2)
        near_end[axis] = far_start[axis] = places_px[first_held - 1 : first_held + 1].mean()
        training.append(image.within(shapely.box(0, 0, *near_end)))
        held_out.append(image.within(shapely.box(*far_start, *image.size_px)))
    return training + empty, held_out
