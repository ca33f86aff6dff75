"""Labelled images at the network's scale. Their pixels wait on disk, so that a set need not fit in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.training.dataset import Labelled


@dataclass(frozen=True)
class Sample:
    file: Path
    size_px: tuple[int, int]
    boxes: Boxes

    def rgb(self) -> np.ndarray:
        return np.memmap(self.file, np.uint8, "r", shape=(*self.size_px[::-1], 3))


def load_samples(
    images: Sequence[Labelled], folder: Path, seconds: float, scale: float, seed: int, clock: Callable[[], float]
) -> list[Sample]:
    """In random order, so that any first part is a fair sample, but beginning with an image that has objects."""
    deadline_s = clock() + seconds
    shuffled = [images[index] for index in np.random.default_rng(seed).permutation(len(images))]
    shuffled.insert(0, shuffled.pop(next(index for index, image in enumerate(shuffled) if len(image.boxes))))
    folder.mkdir()
    samples = []
    for index, image in enumerate(shuffled):
        rgb, boxes = image.read(scale)
        samples.append(Sample(folder / str(index), (rgb.shape[1], rgb.shape[0]), boxes))
        samples[-1].file.write_bytes(rgb.tobytes())
        if clock() > deadline_s:
            break
    return samples
