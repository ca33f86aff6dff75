"""Counts each tree's fruit in its two photos, by detect-count and by filter-detect-count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from uavmap.counting.hand_counts import some_of
from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import open_detector
from uavmap.detection.drawing import DRAWN_SUFFIX
from uavmap.detection.imported import read_boxes
from uavmap.detection.trial import quickened
from uavmap.detection.upright import read_header, upright_boxes
from uavmap.detection.yolo_text import NAMES_FILE
from uavmap.errors import InputError
from uavmap.ground_photos.canopy import canopy_classes
from uavmap.ground_photos.fruit import FALLEN, HANGING, Method, Photo, Tally, count_photo, picture_of, sort_classes
from uavmap.ground_photos.hand import hand_counts_of
from uavmap.ground_photos.pairing import Pairing, pair_photos
from uavmap.parallel import Mapper, serial

CITDET_THRESHOLD = 0.3
METHODS = ("detect-count", "filter-detect-count")


@dataclass(frozen=True)
class Settings:
    model: Path | None = None
    detections: Path | None = None
    canopy_model: Path | None = None
    width_share: float = 0.8
    pairs: Path | None = None
    hand_counts: Path | None = None
    on_tree: Sequence[str] = ()
    fallen: Sequence[str] = ()
    threshold: float | None = None
    scale: float | None = None
    device: str = "auto"
    drawings: Path | None = None
    precision: str = "auto"


@dataclass(frozen=True, eq=False)
class Yield:
    pairing: Pairing
    fruit: np.ndarray
    """By method, hanging or fallen, tree and side. NaN where there is no usable photo, or no class for fallen fruit."""
    hand: np.ndarray | None
    facts: dict[str, object]
    warnings: list[str]


def count_fruit(folder: Path, settings: Settings, mapper: Mapper = serial) -> Yield:
    if bool(settings.model) == bool(settings.detections):
        raise InputError("Give a fruit detector with --model, or its boxes with --detections. None is bundled.")
    pairing = pair_photos(folder, settings.pairs)
    names = [tree.name for tree in pairing.trees]
    hand, warnings = hand_counts_of(names, settings.hand_counts) if settings.hand_counts else (None, [])
    places = {
        photo: (at, side) for at, tree in enumerate(pairing.trees) for side, photo in enumerate(tree.photos) if photo
    }
    stored: dict[str, Boxes] = {}
    detector, threshold = None, settings.threshold or CITDET_THRESHOLD
    if settings.detections:
        stored, class_names = _read_stored(settings.detections, folder, list(places))
        if absent := [photo for photo in places if photo not in stored]:
            warnings.append(
                f"{settings.detections} has nothing for {some_of(absent)}, so they are not counted. If the detector "
                "found nothing there, give each an empty .txt, or list it under `images`."
            )
        places = {photo: place for photo, place in places.items() if photo in stored}
    else:
        detector = open_detector(settings.model, settings.device, settings.precision)
        # Our models' thresholds were set to make counts come out right.
        threshold = settings.threshold or (detector.threshold if detector.object_px else CITDET_THRESHOLD)
        detector, class_names = replace(detector, threshold=threshold), detector.class_names
    source = Path(settings.detections or settings.model or "").resolve().name
    kinds = sort_classes(class_names, settings.on_tree, settings.fallen, source)
    if detector:
        scale = settings.scale or detector.image_scale
        detector = quickened(detector, [partial(picture_of, folder / photo, scale) for photo in places], mapper)
    method = Method(kinds, threshold, settings.width_share, detector, settings.scale)
    if settings.canopy_model:
        canopies = open_detector(settings.canopy_model, settings.device, settings.precision)
        method = replace(
            method, canopy_detector=canopies, is_canopy=canopy_classes(canopies.class_names, canopies.name)
        )

    drawings = {name: settings.drawings and settings.drawings.absolute() / (name + DRAWN_SUFFIX) for name in places}
    photos = [Photo(folder.absolute() / name, stored.get(name), drawings[name]) for name in places]
    outcomes = dict(zip(places, mapper(partial(count_photo, method), photos, "counting"), strict=True))
    tallies = {name: outcome for name, outcome in outcomes.items() if isinstance(outcome, Tally)}
    faults = [outcome for outcome in outcomes.values() if isinstance(outcome, InputError)]
    if not tallies:
        raise faults[0]
    fruit = np.full((len(METHODS), 2, len(names), 2), np.nan)
    for name, tally in tallies.items():
        fruit[:, :, *places[name]] = tally.detected, tally.filtered
    warnings += [f"Skipped: {fault}" for fault in faults]
    if missed := [name for name, tally in tallies.items() if tally.canopy_missed]:
        warnings.append(f"The canopy model found no central tree in {some_of(missed)}, so their middle was taken.")
    if FALLEN not in kinds:
        fruit[:, FALLEN] = np.nan
        warnings.append(f"{source} has no class for fallen fruit, so any that it finds counts as on the tree.")
    facts = {
        "detector": source,
        "threshold": threshold,
        "on_tree": [name for name, kind in zip(class_names, kinds, strict=True) if kind == HANGING],
        "fallen": [name for name, kind in zip(class_names, kinds, strict=True) if kind == FALLEN],
        "canopy": settings.canopy_model.name if settings.canopy_model else f"the middle {settings.width_share:.0%}",
        "paired": pairing.method,
    }
    return Yield(pairing, fruit, hand, facts, pairing.warnings + warnings)


def _read_stored(path: Path, folder: Path, photos: Sequence[str]) -> tuple[dict[str, Boxes], tuple[str, ...]]:
    """Upright. `uavmap detect`, known by its obj.names, ignores EXIF rotation; other tools apply it."""
    headers = {photo: read_header(folder / photo) for photo in photos}
    as_stored = (path / NAMES_FILE).is_file()
    sizes_px = {photo: header.stored_px if as_stored else header.upright_px for photo, header in headers.items()}
    boxes, names, _ = read_boxes(path, sizes_px)
    if as_stored:
        boxes = {photo: upright_boxes(own, headers[photo]) for photo, own in boxes.items()}
    highest = int(Boxes.join(list(boxes.values())).class_id.max(initial=0))
    return boxes, names or tuple(map(str, range(highest + 1)))
