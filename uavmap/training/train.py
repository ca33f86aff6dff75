"""From a labelled set to a model file."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import numpy as np
import torch

from uavmap import __version__
from uavmap.detection.card import LARGEST_ZOOM, ModelCard
from uavmap.detection.devices import choose_device
from uavmap.detection.network import build_network, save_model
from uavmap.errors import InputError
from uavmap.training.calibration import Accuracy, Verdict, judge
from uavmap.training.crops import Crops
from uavmap.training.dataset import Dataset, Labelled, read_dataset
from uavmap.training.loop import Trainer
from uavmap.training.resuming import Checkpoints
from uavmap.training.samples import load_samples, reviewed_boxes
from uavmap.training.settings import Settings
from uavmap.training.starting import design_for, inherit, open_parent

OBJECT_RANGE_PX = (16, 32)
"""Images are resampled to bring their median object into this range."""
LOADING_SHARE, HELD_OUT_LOADING_SHARE = 0.25, 0.04
"""Of `minutes`. Images that cannot be read in that time could not be trained on in the rest."""
FEWEST_EPOCH_CROPS = 64
FEW_OBJECTS = 50
POOR_F1 = 0.5
UNJUDGED_THRESHOLD = 0.25

Clock = Callable[[], float]
Report = Callable[[float], None]


@dataclass(frozen=True)
class Trained:
    card: ModelCard
    warnings: tuple[str, ...]


def train(
    data: Path,
    model: Path,
    settings: Settings,
    report: Report = lambda progress: None,
    clock: Clock = time.monotonic,
    start_s: float | None = None,
) -> Trained:
    """`train_on`, for a set on disk. Reading it counts towards the time."""
    start_s = clock() if start_s is None else start_s
    name = (data if data.is_dir() else data.absolute().parent).resolve().name
    return train_on(read_dataset(data), model, settings, report, clock, start_s, name)


def train_on(
    dataset: Dataset,
    model: Path,
    settings: Settings,
    report: Report = lambda progress: None,
    clock: Clock = time.monotonic,
    start_s: float | None = None,
    data_name: str = "labels",
) -> Trained:
    """`report` is told the share that is done. `settings.minutes` is counted on `clock`, from `start_s` or from now.

    Without held-out objects nothing is judged, and the threshold is that of the starting weights.
    """
    start_s = clock() if start_s is None else start_s
    if model.suffix != ".safetensors" or model.is_dir():
        raise InputError(f"{model} cannot be the model file. Give a file name that ends in .safetensors.")
    checkpoints = Checkpoints(model, settings, _digest(dataset))
    settings = checkpoints.settings
    schedule, budget_s, device = settings.chosen_schedule(), settings.budget_s, choose_device(settings.device)
    parent = open_parent(settings.weights) if settings.weights else None
    parent_card = parent.card if parent else None
    design = design_for(settings, parent)
    object_px, scale = _scale(dataset.training, settings.object_px or (parent_card.object_px if parent_card else None))
    torch.manual_seed(settings.seed)
    network = build_network(design, len(dataset.class_names))
    if schedule.crop_px % (stride_px := network.coarsest_px):
        raise InputError(f"{design.name} needs crops in multiples of {stride_px} px. Give one as --crop.")
    warnings = inherit(network, dataset.class_names, parent) if parent else []
    tile_px = schedule.crop_px if design.family.one_size else None
    # A folder that cannot be written to should not show only after the training.
    model.parent.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=model.parent).close()

    with TemporaryDirectory(prefix="uavmap-") as scratch:
        load = partial(load_samples, scale=scale, seed=settings.seed, clock=clock)
        training = load(dataset.training, Path(scratch, "training"), LOADING_SHARE * budget_s)
        held_out = load(dataset.held_out, Path(scratch, "held-out"), HELD_OUT_LOADING_SHARE * budget_s)
        training_crops, held_out_crops = (
            sum(sample.area_px for sample in samples) / schedule.crop_px**2 for samples in (training, held_out)
        )
        epoch_crops = max(training_crops, FEWEST_EPOCH_CROPS)
        trainer = Trainer(
            network, Crops(training, settings.seed, schedule.crop_px, schedule.augmentations), schedule, device
        )
        if settings.resume:
            checkpoints.restore(trainer)
        tally, fit_start_s = trainer.tally, clock()
        earlier_crops, earlier_done = tally.crops, tally.done
        deadline_s = fit_start_s + (1 - tally.done) * budget_s if settings.resume else start_s + budget_s
        judged = partial(judge, network, held_out, object_px, tile_px, device)

        while tally.done < 1:
            report(tally.done)
            trainer.step()
            spent_s, epoch = clock() - fit_start_s, int(tally.crops / epoch_crops)
            if schedule.epochs:
                tally.done = tally.crops / (schedule.epochs * epoch_crops)
            else:
                # Judging a crop takes about half as long as training on one.
                judging_s = min(spent_s / (tally.crops - earlier_crops) * held_out_crops / 2, budget_s / 5)
                allowed_s = max(deadline_s - 0.01 * budget_s - judging_s - fit_start_s, 1e-9)
                tally.done = earlier_done + (1 - earlier_done) * spent_s / allowed_s
            if schedule.patience and epoch > tally.judged_epoch and (verdict := judged()):
                trainer.note_score(verdict.accuracy.f1, epoch)
                if epoch - tally.best_epoch >= schedule.patience:
                    break
            if tally.done < 1:
                checkpoints.save_if_due(trainer, spent_s)
        report(1)
        if trainer.best:
            network.load_state_dict(trainer.best)
        verdict = judged(lambda: clock() > deadline_s)

    provenance: dict[str, str | int | float] = {
        "uavmap": __version__,
        "data": data_name,
        "started_from": settings.weights.name if settings.weights else "random weights",
        "seed": settings.seed,
        "device": device,
        "schedule": f"{settings.schedule}: {schedule}",
        "minutes": round((checkpoints.earlier_s + clock() - start_s) / 60, 1),
        "epochs": round(tally.crops / epoch_crops, 1),
        "crops": tally.crops,
        "training_images": len(training),
        "training_objects": sum(len(sample.boxes) for sample in training),
    }
    card = ModelCard(
        architecture=design.name,
        options=design.options,
        class_names=dataset.class_names,
        object_px=object_px,
        image_scale=scale,
        threshold=verdict.threshold if verdict else parent_card.threshold if parent_card else UNJUDGED_THRESHOLD,
        tile_px=tile_px,
        provenance=provenance | (_held_out_facts(verdict) if verdict else {}),
    )
    save_model(network, card, model)
    checkpoints.path.unlink(missing_ok=True)
    return Trained(card, (*warnings, *_warnings(dataset, len(training), verdict.accuracy if verdict else None)))


def _scale(images: Sequence[Labelled], object_px: float | None) -> tuple[float, float]:
    """The size that the network is to see the median object at, and what the images must be resized by for that."""
    # Each image has one say, or those taken from furthest away, which hold the most objects, would decide.
    medians_px = [np.median(boxes.size_px) for boxes in map(reviewed_boxes, images) if len(boxes)]
    if not medians_px:
        raise InputError("The training images have no labelled objects. Label some.")
    median_px = float(np.median(medians_px))
    object_px = object_px or float(np.clip(median_px, *OBJECT_RANGE_PX))
    if object_px / median_px > LARGEST_ZOOM:
        raise InputError(
            f"The median object is {median_px:.1f} px, too small to be enlarged to {object_px:.0f}. Take closer photos."
        )
    return object_px, object_px / median_px


def _digest(dataset: Dataset) -> str:
    digest = hashlib.sha256(repr(dataset.class_names).encode())
    for image in dataset.training + dataset.held_out:
        boxes = reviewed_boxes(image)
        digest.update(ascii(image.path.name).encode() + boxes.xyxy_px.tobytes() + boxes.class_id.tobytes())
    return digest.hexdigest()


def _held_out_facts(verdict: Verdict) -> dict[str, str | int | float]:
    return {
        "held_out_images": verdict.images,
        "held_out_objects": verdict.accuracy.true,
        "held_out_found": verdict.accuracy.found,
        "held_out_f1": round(verdict.accuracy.f1, 3),
    }


def _warnings(dataset: Dataset, loaded: int, accuracy: Accuracy | None) -> Iterator[str]:
    if unlabelled := [image.path for image in dataset.training + dataset.held_out if not image.has_label_file]:
        yield f"{len(unlabelled)} images, such as {unlabelled[0]}, have no label file and count as empty."
    if loaded < len(dataset.training):
        yield f"There was time to read only {loaded} of {len(dataset.training)} training images."
    if accuracy and accuracy.true < FEW_OBJECTS:
        yield f"The threshold rests on only {accuracy.true} held-out objects, so counts may be biased. Label more."
    if accuracy and accuracy.f1 < POOR_F1:
        yield "The model is poor on the held-out images. Train for longer or label more before using it."
