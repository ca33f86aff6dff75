"""Detects in every image of a folder, and writes YOLO text files that `--detections` can read."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import ExifTags, Image

from uavmap.detection.detector import Detector, detect_frame
from uavmap.detection.yolo_text import NAMES_FILE, read_text, write_yolo
from uavmap.errors import InputError
from uavmap.frames.pixels import find_images
from uavmap.parallel import Mapper, serial

SCORED_FIELDS = 6


@dataclass(frozen=True)
class Outcome:
    counts: Counter[str]
    turned: bool = False
    fault: str | None = None


@dataclass(frozen=True)
class Summary:
    images: int
    counts: Counter[str]
    warnings: tuple[str, ...]


def name_outputs(images: Path) -> dict[str, Path]:
    """Each image of a folder, or a single image, by the name of its text file."""
    paths = find_images(images) if images.is_dir() else [images] if images.is_file() else []
    if not paths:
        raise InputError(f"There are no JPEG, PNG or TIFF images at {images}. Give an image or a folder of them.")
    named: dict[str, Path] = {}
    for path in paths:
        name = (path.relative_to(images) if images.is_dir() else Path(path.name)).with_suffix(".txt").as_posix()
        if name in named:
            raise InputError(f"The boxes of {path} would go to {name}, a name that is taken. Rename the image.")
        named[name] = path.absolute()
    return named


def detect_images(
    detector: Detector, images: dict[str, Path], out: Path, scale: float | None = None, mapper: Mapper = serial
) -> Summary:
    """An unreadable image gets no file, since an empty one would say that it has no objects."""
    _clear([out / name for name in images])
    out.mkdir(parents=True, exist_ok=True)
    (out / NAMES_FILE).write_text("".join(f"{name}\n" for name in detector.class_names), encoding="utf-8")
    jobs = [(path, out.absolute() / name) for name, path in images.items()]
    outcomes = list(mapper(partial(_detect, detector, scale or detector.image_scale), jobs, "detecting"))
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    if len(faults) == len(outcomes):
        raise InputError(faults[0])
    warnings = [f"Skipped: {fault}" for fault in faults]
    if turned := sum(outcome.turned for outcome in outcomes):
        warnings.append(f"{turned} images have an EXIF rotation. Their boxes are for the pixels as stored, unrotated.")
    return Summary(len(jobs) - len(faults), sum((outcome.counts for outcome in outcomes), Counter()), tuple(warnings))


def _clear(files: list[Path]) -> None:
    """Removes earlier detections first, so that an interrupted call leaves no other model's boxes among its own."""
    for file in filter(Path.exists, files):
        if any(len(line.split()) not in (0, SCORED_FIELDS) for line in read_text(file).splitlines()):
            raise InputError(f"{file} holds labels or notes, which would be lost. Give another folder to -o.")
    for file in files:
        file.unlink(missing_ok=True)


def _detect(detector: Detector, scale: float, job: tuple[Path, Path]) -> Outcome:
    path, text_file = job
    try:
        boxes = detect_frame(detector, path, scale)
    except InputError as error:
        return Outcome(Counter(), fault=str(error))
    with Image.open(path) as image:
        write_yolo(text_file, boxes, image.size)
        turned = image.getexif().get(ExifTags.Base.Orientation, 1) > 1
    return Outcome(Counter(detector.class_names[index] for index in boxes.class_id), turned)
