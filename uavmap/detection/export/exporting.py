"""Exports a model, checks the result against torch, and only then puts it in place."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml

from uavmap.detection.architectures import RT_DETR
from uavmap.detection.card import BUNDLED, METADATA_KEY, ModelCard, read_card
from uavmap.detection.export.graph import Job
from uavmap.detection.export.writers import Run, write_ncnn, write_onnx, write_openvino, write_tensorrt
from uavmap.detection.network import load_network
from uavmap.errors import InputError

MOST_SCORE_ERROR, MOST_BOX_ERROR_PX = 0.05, 2
"""Far above rounding to 16 bits, and far below what a layer that was converted wrongly gives."""


@dataclass(frozen=True)
class Format:
    write: Callable[[Job, Path], Run | None]
    ending: str
    """A file's suffix, or the end of a folder's name by which ultralytics knows the format."""
    any_size: bool

    @property
    def is_folder(self) -> bool:
        return not self.ending.startswith(".")

    def metadata_file(self, out: Path) -> Path:
        if self.is_folder:
            return out / "metadata.yaml"
        return out if self.ending == ".onnx" else out.with_name(f"{out.name}.yaml")


FORMATS = {
    "onnx": Format(write_onnx, ".onnx", any_size=True),
    "openvino": Format(write_openvino, "_openvino_model", any_size=True),
    "ncnn": Format(write_ncnn, "_ncnn_model", any_size=False),
    "tensorrt": Format(write_tensorrt, ".engine", any_size=False),
}


@dataclass(frozen=True)
class Exported:
    path: Path
    card: ModelCard
    error: tuple[float, float] | None
    """The greatest difference from torch on a test image, in a score and in a box's pixels. None if it was not run."""


def export_model(
    model: Path, format_name: str, out: Path | None = None, side_px: int | None = None, half: bool = False
) -> Exported:
    """Without `side_px`, the input is of any size where network and format allow that."""
    form = FORMATS[format_name]
    if model.suffix.lower() == ".pt":
        raise InputError(f"{model} is an ultralytics model, which `yolo export` exports. Give a uavmap .safetensors.")
    card = read_card(model)
    out = out or (Path() if model == BUNDLED else model.parent) / f"{model.stem}{form.ending}"
    _check_place(out, form)
    if format_name == "ncnn" and card.design.family is RT_DETR:
        raise InputError(f"NCNN lacks the layers of {card.architecture}'s decoder. Export it as ONNX.")
    job = Job(load_network(model), card, half)
    if side_px is not None or not form.any_size:
        job = _at_size(job, job.side_px if side_px is None else side_px)

    out.parent.mkdir(parents=True, exist_ok=True)
    # The tracer warns of every size that becomes a constant. The check below is what tells.
    with TemporaryDirectory(dir=out.parent, prefix=".") as scratch, warnings.catch_warnings(action="ignore"):
        staged = Path(scratch, out.name)
        if form.is_folder:
            staged.mkdir()
        run = form.write(job, staged)
        error = _compare(job, run) if run else None
        if not (described := form.metadata_file(staged)).exists():
            described.write_text(yaml.safe_dump(job.metadata(), allow_unicode=True, sort_keys=False), encoding="utf-8")
        folder = out if form.is_folder else out.parent
        folder.mkdir(exist_ok=True)
        for file in list(described.parent.iterdir()):
            file.replace(folder / file.name)
    return Exported(out, job.card, error)


def _check_place(out: Path, form: Format) -> None:
    if form.is_folder and out.is_file():
        raise InputError(f"{out} is a file, but this format is a folder. Give -o a name that ends in {form.ending}.")
    if not form.is_folder and (out.suffix.lower() != form.ending or out.is_dir()):
        raise InputError(f"{out} cannot be the exported file. Give -o a file name that ends in {form.ending}.")
    described = form.metadata_file(out)
    taken = any(out.glob("*")) if form.is_folder else out.exists()
    if taken and not (described.is_file() and METADATA_KEY.encode() in described.read_bytes()):
        raise InputError(f"{out} exists and is not an export of uavmap's. Give another name to -o.")


def _at_size(job: Job, side_px: int) -> Job:
    card, step = job.card, job.network.coarsest_px
    if card.tile_px not in (None, side_px):
        raise InputError(
            f"A {card.architecture} holds only for the size that it was trained on, here {card.tile_px} px. "
            f"Leave out --size, or train with --crop {side_px}."
        )
    if side_px % step or not 64 <= side_px <= 4096:
        raise InputError(f"--size is {side_px}; give a multiple of {step} from 64 to 4096.")
    return Job(job.network, card.model_copy(update={"tile_px": side_px}), job.half)


def _compare(job: Job, run: Run) -> tuple[float, float]:
    images = job.example()
    if job.card.tile_px is None:
        # Another shape than the one that was traced.
        images = images.repeat(1, 1, 2, 3)
    expected, found = job.decoded()(images)[0][0].numpy(), run(images.numpy())[0]
    if found.shape != expected.shape:
        error = np.inf, np.inf
    elif job.card.design.family is RT_DETR:
        # Queries that score alike change places, so each is held against the nearest.
        apart = np.abs(expected[:, None, :4] - found[:, :4]).max(2).min(1)
        error = np.abs(found[:, 4] - expected[:, 4]).max(), job.side_px * np.median(apart)
    else:
        error = np.abs(found - expected)[4:].max(), np.abs(found - expected)[:4].max()
    if not (error[0] <= MOST_SCORE_ERROR and error[1] <= MOST_BOX_ERROR_PX):
        raise InputError(
            f"The export of {job.card.design} differs from the model, by {error[0]:.2f} in a score and "
            f"{error[1]:.1f} px in a box, so nothing was written. Try another format, or leave out --half."
        )
    return float(error[0]), float(error[1])
