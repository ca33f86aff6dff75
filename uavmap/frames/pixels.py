"""Decoding, at no more than the size that is needed."""

import re
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from PIL import Image

from uavmap.errors import InputError
from uavmap.frames.walk import visible_files

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".tif", ".tiff"}
JPEG_START = b"\xff\xd8"
REDUCTIONS = {
    8: cv2.IMREAD_REDUCED_COLOR_8,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    1: cv2.IMREAD_COLOR,
}
# libjpeg's complaints. After these, it pads the image with grey or shifts the rest of it sideways.
LOST_DATA = re.compile("premature end|bad Huffman|bad arithmetic|instead of RST", re.IGNORECASE)
LEFT_OVER = re.compile(r"(\d+) extraneous bytes before marker 0xd9")
MOST_STRAY_BYTES = 16


def find_images(folder: Path) -> list[Path]:
    """In name order, without the hidden files and thumbnail folders that cards and computers add."""
    return sorted(path for path in visible_files(folder) if path.suffix.lower() in IMAGE_SUFFIXES and path.is_file())


def image_size_px(path: Path) -> tuple[int, int]:
    """Width and height as stored, from the header."""
    try:
        with Image.open(path) as image:
            return image.size
    except OSError as error:
        raise _damaged(path) from error


def read_rgb(
    path: Path, scale: float = 1.0, size_px: tuple[int, int] | None = None, exacting: bool = False
) -> np.ndarray:
    """(height, width, 3) uint8 as stored, at `round(size * scale)`. Only a TIFF is turned by its orientation tag.

    The image must have the stored `size_px`, which is read from its header if not given. `exacting` also refuses a JPEG
    with data left over, which in a camera's own file means that damage has shifted part of the image.
    """
    width_px, height_px = size_px or image_size_px(path)
    try:
        data = path.read_bytes()
        divisor = next((divisor for divisor in REDUCTIONS if scale * divisor <= 1), 1) if data[:2] == JPEG_START else 1
        rgb = _decode(data, divisor, exacting)
    except (OSError, cv2.error) as error:
        raise _damaged(path) from error
    if rgb is None or max(abs(rgb.shape[1] - width_px / divisor), abs(rgb.shape[0] - height_px / divisor)) >= 1:
        raise _damaged(path)
    return resize(rgb, (max(1, round(width_px * scale)), max(1, round(height_px * scale))))


def resize(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """To (width, height). Area averaging is slow, and matters only beyond a halving."""
    if size == image.shape[1::-1]:
        return image
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if size[0] * 2 < image.shape[1] else cv2.INTER_LINEAR)


def _decode(data: bytes, divisor: int, exacting: bool) -> np.ndarray | None:
    """Only simplejpeg reports damage within a JPEG. OpenCV reads the other formats, and JPEGs that are merely odd."""
    try:
        height_px, width_px, colours, _ = simplejpeg.decode_jpeg_header(data)
        # It takes the least size that is enough, which in a tiny image may be that of another divisor.
        if colours in ("YCbCr", "Gray") and min(height_px, width_px) >= 64:
            return simplejpeg.decode_jpeg(data, min_height=-(-height_px // divisor), min_width=-(-width_px // divisor))
    except (ValueError, KeyError) as complaint:
        if LOST_DATA.search(str(complaint)) or (exacting and _ends_early(data, str(complaint))):
            return None
    bgr = cv2.imdecode(np.frombuffer(data, np.uint8), REDUCTIONS[divisor] | cv2.IMREAD_IGNORE_ORIENTATION)
    return None if bgr is None else cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, bgr)


def _ends_early(data: bytes, complaint: str) -> bool:
    """Some cameras pad the image's data, with zeros or a few stray bytes."""
    left_over = LEFT_OVER.search(complaint)
    zeros = int(left_over[1]) - MOST_STRAY_BYTES if left_over else 0
    return zeros > 0 and bytes(zeros) + b"\xff\xd9" not in data


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged or cut short. Copy it from the card again.")
