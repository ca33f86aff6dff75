"""Detects in every image of a folder, and writes YOLO text files that `--detections` can read."""

import csv
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from uavmap.detection.detector import Detector, network_of
from uavmap.detection.drawing import DRAWN_SUFFIX, draw_boxes, drawing_scale, save_drawing
from uavmap.detection.picture import read_picture
from uavmap.detection.tiling import detect
from uavmap.detection.trial import quickened
from uavmap.detection.upright import read_header, read_upright, upright_boxes
from uavmap.detection.yolo_text import NAMES_FILE, read_text, write_yolo
from uavmap.errors import InputError
from uavmap.frames.pixels import find_images, read_rgb
from uavmap.parallel import Mapper, serial
from uavmap.tables import as_text

SCORED_FIELDS = 6
COUNTS_FILE = "images.counts.csv"


@dataclass(frozen=True)
class Outcome:
    counts: Counter[str]
    turned: bool = False
    fault: str | None = None


@dataclass(frozen=True)
class Summary:
    images: int
    counts: Counter[str]
    per_second: float
    numbers: str
    warnings: tuple[str, ...]


def name_outputs(images: Path) -> dict[str, Path]:
    """Each image of a folder, or a single image, by the name of its text file."""
    paths = find_images(images) if images.is_dir() else [images] if images.is_file() else []
    paths = [path for path in paths if path == images or not path.name.endswith(DRAWN_SUFFIX)]
    if not paths:
        raise InputError(f"There are no JPEG, PNG or TIFF images at {images}. Give images, a video or a camera.")
    named: dict[str, Path] = {}
    taken = set()  # in lower case, as Windows and macOS compare names
    for path in paths:
        name = (path.relative_to(images) if images.is_dir() else Path(path.name)).with_suffix(".txt").as_posix()
        if name.casefold() in taken:
            raise InputError(f"The boxes of {path} would go to {name}, a name that is taken. Rename the image.")
        taken.add(name.casefold())
        named[name] = path.absolute()
    return named


def detect_images(
    detector: Detector,
    images: dict[str, Path],
    out: Path,
    scale: float | None = None,
    mapper: Mapper = serial,
    draw: bool = False,
) -> Summary:
    """An unreadable image gets no file, since an empty one would say that it has no objects."""
    _clear([out / name for name in images])
    (out / COUNTS_FILE).unlink(missing_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    (out / NAMES_FILE).write_text("".join(f"{name}\n" for name in detector.class_names), encoding="utf-8")
    jobs = [(path, out.absolute() / name) for name, path in images.items()]
    start_s = time.perf_counter()
    scale = scale or detector.image_scale
    detector = quickened(detector, [partial(read_picture, path, scale) for path in images.values()], mapper)
    outcomes = list(mapper(partial(_detect, detector, scale, draw), jobs, "detecting"))
    seconds = time.perf_counter() - start_s
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    if len(faults) == len(outcomes):
        raise InputError(faults[0])
    names = [name.removesuffix(".txt") + path.suffix for name, path in images.items()]
    _write_counts(out / COUNTS_FILE, detector.class_names, dict(zip(names, outcomes, strict=True)))
    warnings = [f"Skipped: {fault}" for fault in faults]
    if turned := sum(outcome.turned for outcome in outcomes):
        warnings.append(f"{turned} images have an EXIF rotation. Their boxes are for the pixels as stored, unrotated.")
    done = len(jobs) - len(faults)
    counts = sum((outcome.counts for outcome in outcomes), Counter[str]())
    return Summary(done, counts, done / seconds, detector.numbers, tuple(warnings))


def _clear(files: list[Path]) -> None:
    """Removes earlier detections first, so that an interrupted call leaves no other model's boxes among its own."""
    for file in filter(Path.exists, files):
        if any(len(line.split()) not in (0, SCORED_FIELDS) for line in read_text(file).splitlines()):
            raise InputError(f"{file} holds labels or notes, which would be lost. Give another folder to -o.")
    for file in files:
        file.unlink(missing_ok=True)
        file.with_suffix(DRAWN_SUFFIX).unlink(missing_ok=True)


def _detect(detector: Detector, scale: float, draw: bool, job: tuple[Path, Path]) -> Outcome:
    path, text_file = job
    try:
        header = read_header(path)
        rgb = read_rgb(path, scale, header.stored_px)
    except InputError as error:
        return Outcome(Counter(), fault=str(error))
    boxes = detect(network_of(detector), rgb).resized(rgb.shape[1::-1], header.stored_px)
    write_yolo(text_file, boxes, header.stored_px)
    if draw:
        shown = read_upright(path, header, drawing_scale(header.stored_px))
        marks = upright_boxes(boxes, header).resized(header.upright_px, shown.shape[1::-1])
        save_drawing(draw_boxes(shown, marks, detector.class_names), text_file.with_suffix(DRAWN_SUFFIX))
    return Outcome(Counter(detector.class_names[index] for index in boxes.class_id), header.turned)


def _write_counts(path: Path, class_names: Sequence[str], outcomes: dict[str, Outcome]) -> None:
    """An unreadable image has empty cells."""
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        table = csv.writer(file)
        table.writerow(["image", *map(as_text, class_names)])
        for image, outcome in outcomes.items():
            table.writerow([as_text(image), *("" if outcome.fault else outcome.counts[name] for name in class_names)])
