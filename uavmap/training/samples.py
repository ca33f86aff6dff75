"""Labelled images at the network's scale. Their pixels wait on disk, so that a set need not fit in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import shapely
from rasterio.features import rasterize

from uavmap.detection.boxes import Boxes
from uavmap.training.labelled import Labelled
from uavmap.training.lineage import whole_image

CONTEXT_PX = 64
"""Kept round the reviewed part of an image."""
SPOT_PX = 8


@dataclass(frozen=True)
class Sample:
    file: Path
    size_px: tuple[int, int]
    boxes: Boxes
    reviewed_file: Path | None = None
    """None where the whole image is labelled."""
    fingerprint: str = ""

    @property
    def image(self) -> str:
        return whole_image(self.fingerprint)

    def rgb(self) -> np.ndarray:
        return np.memmap(self.file, np.uint8, "r", shape=(*self.size_px[::-1], 3))

    def reviewed(self) -> np.ndarray:
        """(height, width), 1 where every object is labelled."""
        assert self.reviewed_file
        return np.memmap(self.reviewed_file, np.uint8, "r", shape=self.size_px[::-1])

    @cached_property
    def reviewed_spots_px(self) -> np.ndarray:
        """(n, 2) points of a grid over the reviewed part, and the objects' centres."""
        grid_px = np.argwhere(self.reviewed()[::SPOT_PX, ::SPOT_PX])[:, ::-1] * SPOT_PX
        return np.vstack([grid_px, self.boxes.centre_px], dtype=np.float32)

    @cached_property
    def area_px(self) -> int:
        """Of the part that is learnt from."""
        return len(self.reviewed_spots_px) * SPOT_PX**2 if self.reviewed_file else self.size_px[0] * self.size_px[1]

    def scored(self, found: Boxes) -> Boxes:
        """Those whose centres lie where the labels can tell right from wrong."""
        if not self.reviewed_file:
            return found
        cols, rows = found.centre_px.clip(0, np.subtract(self.size_px, 1)).astype(int).T
        return found[self.reviewed()[rows, cols] > 0]


def load_samples(
    images: Sequence[Labelled], folder: Path, seconds: float, scale: float, seed: int, clock: Callable[[], float]
) -> list[Sample]:
    """In random order, so that any first part is a fair sample, but beginning with an image that has objects."""
    deadline_s = clock() + seconds
    images = [image for image in images if image.reviewed_px is None or image.reviewed_px.area]
    shuffled = [images[index] for index in np.random.default_rng(seed).permutation(len(images))]
    if first := next((index for index, image in enumerate(shuffled) if len(image.reviewed_boxes)), None):
        shuffled.insert(0, shuffled.pop(first))
    folder.mkdir()
    samples = []
    for index, image in enumerate(shuffled):
        samples.append(_store(image, scale, folder / str(index)))
        if clock() > deadline_s:
            break
    return samples


def _store(image: Labelled, scale: float, file: Path) -> Sample:
    rgb, boxes = replace(image, boxes=image.reviewed_boxes).read(scale)
    reviewed_file = None
    if image.reviewed_px is not None:
        whole_px = np.array(rgb.shape[1::-1])
        factor = whole_px / image.size_px
        bounds_px = np.reshape(image.reviewed_px.bounds, (2, 2)) * factor + [[-CONTEXT_PX], [CONTEXT_PX]]
        low, high = bounds_px.astype(int).clip([[0], [1]], [whole_px - 1, whole_px])
        rgb = rgb[low[1] : high[1], low[0] : high[0]]
        boxes = replace(boxes, xyxy_px=boxes.xyxy_px - np.tile(low, 2))
        outline = shapely.transform(image.reviewed_px, lambda xy_px: xy_px * factor - low)
        reviewed_file = file.with_suffix(".reviewed")
        reviewed_file.write_bytes(rasterize([outline], rgb.shape[:2], dtype=np.uint8).tobytes())
    file.write_bytes(rgb.tobytes())
    return Sample(file, (rgb.shape[1], rgb.shape[0]), boxes, reviewed_file, image.fingerprint())
