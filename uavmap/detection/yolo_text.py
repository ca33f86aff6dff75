"""YOLO's text files: a line `class cx cy w h [score]` for each box, in fractions of the image."""

from pathlib import Path

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.decoding import corners
from uavmap.errors import InputError

OVERHANG = 0.1
"""Detectors that do not clip their boxes let them pass the image's edge a little."""
MOST_CLASSES = 10_000
NAMES_FILE = "obj.names"
"""Darknet's list of classes. It is the one written, since a classes.txt would pass for an image's boxes."""
NAME_FILES = ("classes.txt", NAMES_FILE)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error


def read_yolo(path: Path, size_px: tuple[int, int], outlines: bool = False) -> Boxes:
    """For an image of (width, height). A box without a score gets 1. With `outlines`, a polygon gives its bounds."""
    lines = {number: line.split() for number, line in enumerate(read_text(path).splitlines(), 1) if line.strip()}
    rows = np.ones((len(lines), 6))

    def refuse(number: int, fault: str) -> InputError:
        return InputError(
            f"{path}, line {number}: {fault}. Each line must be `class cx cy w h [score]`, with spaces between, "
            "decimal points, and the box in fractions of the image."
        )

    for row, (number, fields) in zip(rows, lines.items(), strict=True):
        try:
            if outlines and len(fields) >= 7 and len(fields) % 2:
                points = np.array(fields[1:], float).reshape(-1, 2)
                row[:5] = [float(fields[0]), *(points.min(0) + points.max(0)) / 2, *np.ptp(points, axis=0)]
            elif len(fields) in (5, 6):
                row[: len(fields)] = fields
            else:
                raise refuse(number, f"it has {len(fields)} values")
        except ValueError as error:
            raise refuse(number, "a value is not a number") from error
    class_id, cxcywh, score = rows[:, 0], rows[:, 1:5], rows[:, 5]
    faults = {
        "a value is not a number": ~np.isfinite(rows).all(1),
        "the class is not a whole number from 0": (class_id != class_id.round().clip(0, MOST_CLASSES)),
        "the box is in pixels, or outside the image": (np.abs(cxcywh - 0.5) > 0.5 + OVERHANG).any(1),
        "the box has a negative size": (cxcywh[:, 2:] < 0).any(1),
        "the score is not between 0 and 1": (score < 0) | (score > 1),
    }
    for fault, failed in faults.items():
        if failed.any():
            raise refuse(list(lines)[failed.argmax()], fault)
    return Boxes(corners(cxcywh).clip(0, 1) * np.tile(size_px, 2), score, class_id.astype(int))


def write_yolo(path: Path, boxes: Boxes, size_px: tuple[int, int], scores: bool = True) -> None:
    cxcywh = np.hstack([boxes.centre_px, boxes.xywh_px[:, 2:]]) / np.tile(size_px, 2)
    rows = np.column_stack([boxes.class_id, cxcywh, boxes.score])
    columns = ["%d", "%.6f", "%.6f", "%.6f", "%.6f", "%.4f"][: 6 if scores else 5]
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (" ".join(columns) + "\n") * len(rows) % tuple(rows[:, : len(columns)].ravel().tolist())
    path.write_text(lines, encoding="ascii")


def read_class_names(path: Path) -> tuple[str, ...]:
    """One name a line, for the classes from 0."""
    names = tuple(line.strip() for line in read_text(path).rstrip().splitlines())
    if not all(names):
        raise InputError(f"{path} has an empty line among its class names. Give one name a line, for classes from 0.")
    return names
