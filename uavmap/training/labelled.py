"""One image with its labels, whatever format they came in."""

import base64
import hashlib
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from uavmap.detection.boxes import Boxes
from uavmap.detection.upright import upright_pixels
from uavmap.detection.yolo_text import read_text
from uavmap.errors import InputError
from uavmap.frames.pixels import read_rgb, resize

FINGERPRINT_BYTES = 16_384


@dataclass(frozen=True, eq=False)
class Labelled:
    """Upright, as labelling tools show an image and as ultralytics reads it."""

    path: Path
    """The image, or the LabelMe .json that it is embedded in."""
    orientation: int
    size_px: tuple[int, int]
    boxes: Boxes
    reviewed_px: BaseGeometry | None = None
    """Where every object is labelled. The rest is left out of the loss and of all scores. None is the whole image."""
    crowds: Boxes = field(default_factory=Boxes.empty)
    """Regions whose objects are not labelled one by one. They lie outside `reviewed_px`."""
    area_px2: np.ndarray | None = None
    """Each object's own area, where COCO states it. It decides what counts as small, medium and large."""
    coco_id: str | None = None

    def read(self, scale: float) -> tuple[np.ndarray, Boxes]:
        if content := embedded_image(self.path):
            with Image.open(content) as image:
                width, height = (max(1, round(side * scale)) for side in image.size)
                stored = resize(np.array(image.convert("RGB")), (width, height))
        else:
            stored = read_rgb(self.path, scale)
        rgb = upright_pixels(stored, self.orientation)
        return rgb, self.boxes.resized(self.size_px, rgb.shape[1::-1])

    def is_reviewed(self, xy_px: np.ndarray) -> np.ndarray:
        """For (n, 2) points, in the image's own pixels."""
        if self.reviewed_px is None:
            return np.ones(len(xy_px), bool)
        return shapely.intersects_xy(self.reviewed_px, xy_px)

    @property
    def reviewed_boxes(self) -> Boxes:
        return self.boxes[self.is_reviewed(self.boxes.centre_px)]

    def within(self, region_px: BaseGeometry) -> "Labelled":
        """The same image, reviewed only inside the region, with the objects whose centres lie there."""
        kept = shapely.intersects_xy(region_px, self.boxes.centre_px)
        return replace(
            self,
            boxes=self.boxes[kept],
            reviewed_px=region_px if self.reviewed_px is None else region_px & self.reviewed_px,
            crowds=self.crowds[shapely.intersects_xy(region_px, self.crowds.centre_px)],
            area_px2=None if self.area_px2 is None else self.area_px2[kept],
        )

    def fingerprint(self) -> str:
        """Survives copying and renaming. A second part, after a slash, tells parts of one image apart."""
        size = self.path.stat().st_size
        with self.path.open("rb") as file:
            file.seek(max(size - FINGERPRINT_BYTES, 0) // 2)
            content = _digest(b"%d" % size + file.read(FINGERPRINT_BYTES))
        if self.reviewed_px is None:
            return content
        return f"{content}/{_digest(np.round(self.reviewed_px.bounds).astype('<i8').tobytes())}"


def count_objects(images: Sequence[Labelled]) -> int:
    return sum(len(image.reviewed_boxes) for image in images)


def median_object_px(images: Sequence[Labelled]) -> float:
    """Each image has one say, or those taken from furthest away, which hold the most objects, would decide."""
    labels = (image.reviewed_boxes for image in images)
    return float(np.median([np.median(boxes.size_px) for boxes in labels if len(boxes)]))


def embedded_image(path: Path) -> io.BytesIO | None:
    """None for an ordinary image file."""
    if path.suffix.lower() != ".json":
        return None
    try:
        return io.BytesIO(base64.b64decode(json.loads(read_text(path))["imageData"]))
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"The image inside {path} is damaged. Put the image file beside it.") from error


def _digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=6).hexdigest()
