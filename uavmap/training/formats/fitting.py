"""Puts drawn boxes on their image as it is shown, whatever size and rotation the label file believed it to have."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from uavmap.detection.boxes import Boxes
from uavmap.detection.upright import Header, read_header, upright_boxes
from uavmap.errors import InputError
from uavmap.training.formats.drawn import Drawn
from uavmap.training.labelled import Labelled, embedded_image

STRAYS = 0.05
"""The share of boxes that may lie outside the pixels that they were drawn on."""
UNLIKELY = 0.001
Size = tuple[float, float]


def fit_to_images(drawn: Sequence[Drawn]) -> tuple[list[Labelled], list[str]]:
    """In the same order, and with warnings. Images with the same mismatch are judged together."""
    alike: dict[tuple[Header, Size | None, bool], list[Drawn]] = defaultdict(list)
    for entry in drawn:
        header = read_header(entry.image, embedded_image(entry.image))
        stated_px = entry.stated_px if entry.stated_px and min(entry.stated_px) > 0 else None
        alike[header, stated_px, entry.in_fractions].append(entry)
    fitted, resized, misstated, outside = {}, [], [], []
    for (header, stated_px, in_fractions), entries in alike.items():
        drawn_px, as_stored = ((1.0, 1.0), False) if in_fractions else _drawn_on(entries, header, stated_px)
        factor = np.divide(header.stored_px if as_stored else header.upright_px, drawn_px)
        if not in_fractions and (factor != 1).any():
            resized += entries
        elif stated_px not in (None, header.stored_px, header.upright_px):
            misstated += entries
        for entry in entries:
            ends_px = np.sort(entry.boxes.xyxy_px.reshape(-1, 2, 2), axis=1) * factor
            boxes = replace(entry.boxes, xyxy_px=ends_px.reshape(-1, 4))
            fitted[entry], lost = _label(entry, upright_boxes(boxes, header) if as_stored else boxes, header, factor)
            outside += [entry] * lost
    notes = {
        "images, such as {}, were resized after labelling. Their boxes were resized too.": resized,
        "images, such as {}, are not of the size that their labels state. The boxes were taken as they are.": misstated,
        "boxes, such as in {}, are left out: they are repeats, have no area, or lie outside the image.": outside,
    }
    warnings = [f"{len(entries)} {note.format(entries[0].image)}" for note, entries in notes.items() if entries]
    return [fitted[entry] for entry in drawn], warnings


def _drawn_on(entries: Sequence[Drawn], header: Header, stated_px: Size | None) -> tuple[Size, bool]:
    """The size of the pixels that the boxes were drawn on, and whether those were the stored, unturned ones."""
    centres_px = Boxes.join([entry.boxes for entry in entries]).centre_px
    upright_px, stored_px = header.upright_px, header.stored_px

    def holds(size_px: Size) -> bool:
        return (centres_px > size_px).any(1).sum() <= STRAYS * len(centres_px)

    stated_px = stated_px or upright_px
    if stated_px in (upright_px, stored_px):
        other_px = stored_px if stated_px == upright_px else upright_px
        size_px = other_px if holds(other_px) and not holds(stated_px) else stated_px
        return size_px, size_px != upright_px
    if stated_px == upright_px[::-1]:
        if holds(upright_px):
            return upright_px, False
        raise InputError(
            f"{entries[0].labels} was drawn on a {stated_px[0]:.0f}×{stated_px[1]:.0f} image, but {entries[0].image} "
            f"is {upright_px[0]}×{upright_px[1]}. It was turned, or lost its EXIF rotation: use the original."
        )
    # Boxes that all keep to the corner which the real image covers were not drawn on a larger one.
    covered = np.minimum(np.divide(upright_px, stated_px), 1).prod()
    if holds(upright_px) and (not holds(stated_px) or covered ** len(centres_px) < UNLIKELY):
        return upright_px, False
    return stated_px, upright_px != stored_px and (stated_px[0] > stated_px[1]) == (stored_px[0] > stored_px[1])


def _label(entry: Drawn, boxes: Boxes, header: Header, factor: np.ndarray) -> tuple[Labelled, int]:
    """Also the number of boxes that were left out."""
    size_px = header.upright_px
    boxes = Boxes(boxes.xyxy_px.clip(0, np.tile(size_px, 2)), np.ones(len(boxes)), boxes.class_id)
    kept = np.zeros(len(boxes), bool)
    kept[np.unique(np.column_stack([boxes.xyxy_px, boxes.class_id]), axis=0, return_index=True)[1]] = True
    kept &= boxes.size_px > 0
    is_crowd = np.zeros(len(boxes), bool) if entry.is_crowd is None else entry.is_crowd
    objects, crowds = boxes[kept & ~is_crowd], boxes[kept & is_crowd]
    reviewed_px = area_px2 = None
    if len(crowds):
        crowded_px, labelled_px = (shapely.union_all(shapely.box(*part.xyxy_px.T)) for part in (crowds, objects))
        reviewed_px = shapely.box(0, 0, *size_px) - (crowded_px - labelled_px)
    if entry.area_px2 is not None:
        area_px2 = np.where(entry.area_px2 > 0, entry.area_px2 * factor.prod(), boxes.size_px**2)[kept & ~is_crowd]
    image = Labelled(entry.image, header.orientation, size_px, objects, reviewed_px, crowds, area_px2, entry.coco_id)
    return image, int((~kept).sum())
