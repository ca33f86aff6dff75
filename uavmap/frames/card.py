"""Which files of a memory card may be frames, by their names alone."""

import re
from pathlib import Path

from uavmap.errors import InputError
from uavmap.frames.frame import Skipped
from uavmap.frames.pixels import IMAGE_SUFFIXES
from uavmap.frames.walk import PLACEHOLDER, visible_files
from uavmap.limits import MOST_FRAMES

OTHER_FORMATS = {".dng", ".arw", ".cr2", ".cr3", ".nef", ".iiq", ".heic", ".heif", ".avif", ".webp", ".jp2", ".bmp"}
PARTIAL = {PLACEHOLDER, ".part", ".partial", ".crdownload", ".download", ".filepart"}
DJI_NAME = re.compile(r"DJI_(?:\d{14}_)?\d{4}_([A-Z]+)[_.]")
"""Cameras with several lenses add a letter for each."""
NOT_COLOUR = "it is a thermal or single-band image"
OTHER_STREAMS = dict.fromkeys(("T", "THRM", "MS", "F"), NOT_COLOUR) | dict.fromkeys(
    ("S", "SCRN"), "it is a picture of the controller's screen"
)


def list_card(folder: Path) -> tuple[dict[str, Path], list[Skipped]]:
    """The files to open, by their names below `folder`, and the pictures that need no opening."""
    images: dict[str, Path] = {}
    skipped, others, depth = [], [], len(folder.parts)

    def name_of(path: Path) -> str:
        return "/".join(path.parts[depth:])

    def closed(path: Path) -> None:
        skipped.append(Skipped(f"{name_of(path)}/", "it is a folder that cannot be opened"))

    for path in visible_files(folder, closed):
        suffix = path.suffix.lower()
        if suffix in IMAGE_SUFFIXES and (reason := OTHER_STREAMS.get(dji_stream(path))):
            skipped.append(Skipped(name_of(path), reason))
        elif suffix in IMAGE_SUFFIXES:
            images[name_of(path)] = path
        elif suffix in OTHER_FORMATS:
            others.append(path)
        elif suffix in PARTIAL and Path(path.stem).suffix.lower() in IMAGE_SUFFIXES:
            skipped.append(Skipped(name_of(path), "it has not been downloaded in full"))
        elif not suffix and not path.exists():
            closed(path)
        if len(images) > MOST_FRAMES:
            raise InputError(
                f"{folder} holds over {MOST_FRAMES:,} images, which is the limit for one flight. Give the folder of "
                "one flight, or split the farm into blocks."
            )
    reason = "it is raw or in another format that is not read, and has no JPEG beside it"
    skipped += [Skipped(name_of(path), reason) for path in _alone(others, list(images.values()))]
    return dict(sorted(images.items(), key=lambda image: image[0].split("/"))), skipped


def dji_stream(path: Path) -> str:
    """Such as W for the wide lens and Z for the zoom. Empty for other cameras."""
    return match[1] if (match := DJI_NAME.match(path.name.upper())) else ""


def _alone(others: list[Path], images: list[Path]) -> list[Path]:
    """Those without an image of the same shot. Raw files may have been sorted into a folder of their own."""
    shots = {(path.parent, path.stem) for path in images} if others else set()
    folders, stems = {folder for folder, _ in shots}, {stem for _, stem in shots}
    return [
        path
        for path in others
        if (path.parent, path.stem) not in shots and (path.parent in folders or path.stem not in stems)
    ]
