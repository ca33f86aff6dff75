"""The fruit in one photo: on the tree or fallen, and the central tree's or a neighbour's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector, network_of
from uavmap.detection.drawing import draw_boxes, drawing_scale, save_drawing
from uavmap.detection.picture import Picture
from uavmap.detection.tiling import detect
from uavmap.detection.upright import Header, read_header, read_upright
from uavmap.errors import InputError
from uavmap.evaluation.looking import one_tile_scale
from uavmap.ground_photos.canopy import belongs, central_band, central_canopy

WORD_START = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))"
"""`FruitOnTree` hangs, but neither does a `lemon tree`, nor has the `foreground` fallen."""
FALLEN_WORDS = re.compile(WORD_START + "(?i:(on)?ground|fallen|drop|floor|windfall)")
HANGING_WORDS = re.compile(WORD_START + "(?i:(on|in)[-_ ]?(the[-_ ]?)?tree|hanging)")
HANGING, FALLEN, OTHER = 0, 1, -1
LEGEND = ("on the tree", "fallen", "outside its canopy", "canopy")


@dataclass(frozen=True, eq=False)
class Method:
    """Small, as it goes to the workers with each photo."""

    kinds: np.ndarray
    """For each of the detector's classes: HANGING, FALLEN or OTHER."""
    threshold: float
    width_share: float
    detector: Detector | None = None
    scale: float | None = None
    canopy_detector: Detector | None = None
    is_canopy: np.ndarray | None = None


@dataclass(frozen=True)
class Photo:
    path: Path
    stored: Boxes | None = None
    """Upright, in the place of a detector."""
    drawing: Path | None = None


@dataclass(frozen=True)
class Tally:
    detected: tuple[int, int]
    """Hanging and fallen, in the whole photo."""
    filtered: tuple[int, int]
    canopy_missed: bool


def sort_classes(names: Sequence[str], hanging: Sequence[str], fallen: Sequence[str], source: str) -> np.ndarray:
    """Names that are not given are told from the words in them."""
    known = [name.casefold() for name in names]
    if unknown := [name for name in (*hanging, *fallen) if name.casefold() not in known]:
        raise InputError(f"{source} has no class {unknown[0]}. Its classes are {', '.join(names)}.")
    is_hanging, is_fallen = (np.isin(known, [name.casefold() for name in given]) for given in (hanging, fallen))
    if (is_hanging & is_fallen).any():
        raise InputError("A class cannot be under both --on-tree and --fallen.")
    if not fallen:
        is_fallen = np.array([bool(FALLEN_WORDS.search(name)) for name in names])
        is_fallen &= ~is_hanging
    if not hanging:
        is_hanging = np.array([bool(HANGING_WORDS.search(name)) for name in names]) | ((~is_fallen).sum() == 1)
        is_hanging &= ~is_fallen
    if not is_hanging.any():
        raise InputError(
            f"{source} has the classes {', '.join(names[:12])}{' and more' if names[12:] else ''}. "
            "Say which are fruit on the tree with --on-tree NAME, once for each."
        )
    return np.select([is_hanging, is_fallen], [HANGING, FALLEN], OTHER)


def count_photo(method: Method, photo: Photo) -> Tally | InputError:
    """A damaged photo is returned as its fault, and costs only its own tree."""
    try:
        header = read_header(photo.path)
        found = photo.stored
        if found is None:
            assert method.detector
            found = _find(method.detector, photo.path, header, method.scale or method.detector.image_scale)
        canopy_px = _canopy(method, photo.path, header)
        shown = read_upright(photo.path, header, drawing_scale(header.stored_px)) if photo.drawing else None
    except InputError as fault:
        return fault
    fruit = replace(found, class_id=method.kinds[found.class_id])
    fruit = fruit[(fruit.class_id != OTHER) & (fruit.score >= method.threshold)]
    missed = canopy_px is None and method.canopy_detector is not None
    canopy_px = central_band(header.upright_px, method.width_share) if canopy_px is None else canopy_px
    inside = belongs(fruit, canopy_px, fruit.class_id == FALLEN)
    if photo.drawing and shown is not None:
        outline = Boxes(canopy_px[None], np.ones(1), np.array([LEGEND.index("canopy")]))
        marks = Boxes.join(
            [replace(fruit, class_id=np.where(inside, fruit.class_id, LEGEND.index("outside its canopy"))), outline]
        )
        save_drawing(draw_boxes(shown, marks.resized(header.upright_px, shown.shape[1::-1]), LEGEND), photo.drawing)
    detected, filtered = (tuple(np.bincount(own.class_id, minlength=2).tolist()) for own in (fruit, fruit[inside]))
    return Tally(detected, filtered, missed)


def picture_of(path: Path, scale: float) -> Picture:
    return Picture(read_upright(path, read_header(path), scale))


def _find(detector: Detector, path: Path, header: Header, scale: float) -> Boxes:
    rgb = read_upright(path, header, scale)
    return detect(network_of(detector), rgb).resized(rgb.shape[1::-1], header.upright_px)


def _canopy(method: Method, path: Path, header: Header) -> np.ndarray | None:
    if not method.canopy_detector or method.is_canopy is None:
        return None
    # A canopy fills the photo, so tiles would cut it up.
    scale = one_tile_scale(network_of(method.canopy_detector), header.upright_px)
    if method.canopy_detector.object_px:
        scale = min(scale, method.canopy_detector.image_scale)
    found = _find(method.canopy_detector, path, header, scale)
    return central_canopy(found[method.is_canopy[found.class_id]], header.upright_px)
