"""Writes a Grad-CAM picture for every image of a folder."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from uavmap.detection.drawing import drawing_scale
from uavmap.detection.folder import name_outputs
from uavmap.detection.grad_cam import GradCam, paint
from uavmap.detection.upright import read_header, upright_pixels
from uavmap.errors import InputError
from uavmap.frames.pixels import read_rgb

ENDING = ".heat.jpg"


@dataclass(frozen=True)
class Written:
    pictures: int
    objects: int
    warnings: tuple[str, ...]


def write_heat_maps(
    explain: GradCam, images: Path, out: Path, scale: float | None = None, track: Callable[[list], Iterable] = iter
) -> Written:
    """`track` may show progress through a list. Without `scale`, images are resized as in the model's training."""
    if out.resolve().is_relative_to(images.resolve()):
        raise InputError(f"In {out} the pictures would pass for more images. Give -o a folder outside {images}.")
    faults, counts = [], []
    for name, path in track(list(name_outputs(images).items())):
        try:
            header = read_header(path)
            explanation = explain(read_rgb(path, scale or explain.card.image_scale, header.stored_px))
            painted = paint(read_rgb(path, drawing_scale(header.stored_px), header.stored_px), explanation)
        except InputError as error:
            faults.append(str(error))
            continue
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(upright_pixels(painted, header.orientation)).save((out / name).with_suffix(ENDING), quality=90)
        counts.append(len(explanation.boxes))
    if not counts:
        raise InputError(faults[0])
    warnings = [f"Skipped: {fault}" for fault in faults]
    if blank := counts.count(0):
        warnings.append(f"The model finds nothing in {blank} images, so there is nothing to explain there.")
    return Written(len(counts), sum(counts), tuple(warnings))
