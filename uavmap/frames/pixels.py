"""Decoding, at no more than the size that is needed."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from uavmap.errors import InputError

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".tif", ".tiff"}
REDUCTIONS = {8: cv2.IMREAD_REDUCED_COLOR_8, 4: cv2.IMREAD_REDUCED_COLOR_4, 2: cv2.IMREAD_REDUCED_COLOR_2}


def find_images(folder: Path) -> list[Path]:
    """In name order, without the hidden files and thumbnail folders that cards and computers add."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in IMAGE_SUFFIXES
        and path.is_file()
        and not any(part.startswith((".", "@eaDir", "__MACOSX")) for part in path.relative_to(folder).parts)
    )


def image_size_px(path: Path) -> tuple[int, int]:
    """Width and height as stored, from the header."""
    try:
        with Image.open(path) as image:
            return image.size
    except OSError as error:
        raise _damaged(path) from error


def read_rgb(path: Path, scale: float = 1.0, size_px: tuple[int, int] | None = None) -> np.ndarray:
    """(height, width, 3) uint8 as stored, without EXIF rotation, at `round(size * scale)`.

    Giving the stored `size_px` saves reading the header.
    """
    width_px, height_px = (max(1, round(side * scale)) for side in size_px or image_size_px(path))
    mode = next((flag for divisor, flag in REDUCTIONS.items() if scale * divisor <= 1), cv2.IMREAD_COLOR)
    # Unlike imread, imdecode refuses a truncated JPEG and does not pad it with grey.
    bgr = cv2.imdecode(np.fromfile(path, np.uint8), mode | cv2.IMREAD_IGNORE_ORIENTATION)
    if bgr is None:
        raise _damaged(path)
    return cv2.cvtColor(resize(bgr, (width_px, height_px)), cv2.COLOR_BGR2RGB)


def resize(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """To (width, height). Area averaging is slow, and matters only beyond a halving."""
    if size == image.shape[1::-1]:
        return image
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if size[0] * 2 < image.shape[1] else cv2.INTER_LINEAR)


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged or cut short. Copy it from the card again.")
