"""Between an image's pixels as stored and as viewers show them, by its EXIF orientation."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

import numpy as np
from PIL import ExifTags, Image

from uavmap.detection.boxes import Boxes
from uavmap.errors import InputError
from uavmap.frames.pixels import read_rgb

# By EXIF orientation: whether to swap the axes, and then the step down the rows and along the columns.
TURNS = {2: (0, 1, -1), 3: (0, -1, -1), 4: (0, -1, 1), 5: (1, 1, 1), 6: (1, 1, -1), 7: (1, -1, -1), 8: (1, -1, 1)}
AS_STORED = (0, 1, 1)


@dataclass(frozen=True)
class Header:
    stored_px: tuple[int, int]
    orientation: int

    @property
    def turned(self) -> bool:
        return self.orientation in TURNS

    @property
    def upright_px(self) -> tuple[int, int]:
        return swap_size(self.stored_px, self.orientation)


def read_header(path: Path, content: IO[bytes] | None = None) -> Header:
    """`content` stands in for the file, where the image is embedded in it."""
    try:
        with Image.open(content or path) as image:
            if image.format == "TIFF":
                return Header(image.size, 1)  # Pillow and OpenCV have both turned it already
            # A PNG's own getexif decodes all its pixels, to look for tags behind them.
            return Header(image.size, Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1))
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is not a readable image. Remove it, or copy it again.") from error


def swap_size(size_px: tuple[int, int], orientation: int) -> tuple[int, int]:
    """The upright (width, height) from the stored one, or the reverse."""
    return size_px[::-1] if TURNS.get(orientation, AS_STORED)[0] else size_px


def upright_pixels(stored: np.ndarray, orientation: int) -> np.ndarray:
    swapped, down, along = TURNS.get(orientation, AS_STORED)
    return stored.swapaxes(0, swapped)[::down, ::along]


def read_upright(path: Path, header: Header, scale: float) -> np.ndarray:
    return upright_pixels(read_rgb(path, scale, header.stored_px), header.orientation)


def upright_boxes(stored: Boxes, header: Header) -> Boxes:
    swapped, down, along = TURNS.get(header.orientation, AS_STORED)
    ends_px = stored.xyxy_px.reshape(-1, 2, 2)[:, :, :: -1 if swapped else 1]
    ends_px = np.where([along < 0, down < 0], header.upright_px - ends_px, ends_px)
    return replace(stored, xyxy_px=np.sort(ends_px, axis=1).reshape(-1, 4))
