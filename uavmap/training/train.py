"""From a labelled set to a model file."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import torch

from uavmap import __version__
from uavmap.detection.architectures import STARTER
from uavmap.detection.card import BUNDLED, ModelCard, read_card
from uavmap.detection.devices import choose_device
from uavmap.detection.network import build_network, save_model
from uavmap.errors import InputError
from uavmap.training.calibration import Judge, Verdict
from uavmap.training.course import FOLDS, Clock, Course, Report
from uavmap.training.dataset import Dataset, read_dataset
from uavmap.training.folds import deal
from uavmap.training.labelled import Labelled, count_objects
from uavmap.training.lineage import TREES_KEY, count_seen
from uavmap.training.resuming import Checkpoints
from uavmap.training.samples import load_samples
from uavmap.training.scale import choose_scale
from uavmap.training.schedules import SCHEDULES, fine_tuning
from uavmap.training.settings import Settings
from uavmap.training.starting import design_for, inherit, open_parent, with_defaults

LOADING_SHARE, HELD_OUT_LOADING_SHARE = 0.25, 0.04
"""Of `minutes`. Images that cannot be read in that time could not be trained on in the rest."""
ENOUGH_HELD_OUT = 150
"""Objects. A threshold from fewer makes totals err by over 5%, so the training images are cross-validated too."""
FEW_OBJECTS = 50
POOR_F1 = 0.5
UNJUDGED_THRESHOLD = 0.25


@dataclass(frozen=True)
class Trained:
    card: ModelCard
    warnings: tuple[str, ...]


def train(
    data: Path | str,
    model: Path | str,
    settings: Settings | None = None,
    report: Report = lambda progress: None,
    clock: Clock = time.monotonic,
    start_s: float | None = None,
) -> Trained:
    """`train_on`, for a set on disk. Reading it counts towards the time."""
    data, start_s = Path(data), clock() if start_s is None else start_s
    name = (data if data.is_dir() else data.absolute().parent).resolve().name
    return train_on(read_dataset(data), Path(model), settings or Settings(), report, clock, start_s, name)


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
    _check_name(model)
    checkpoints = Checkpoints(model, settings, _digest(dataset))
    settings, warnings = with_defaults(checkpoints.settings)
    budget_s, device = settings.budget_s, choose_device(settings.device)
    parent = open_parent(settings.weights) if settings.weights else None
    parent_card = parent.card if parent else None
    design = design_for(settings, parent)
    fine_tunes = design.name == STARTER and settings.schedule == "quick"
    quick = fine_tuning(count_objects(dataset.training)) if fine_tunes else SCHEDULES["quick"]
    schedule = settings.chosen_schedule(quick)
    folds, held_out_images = _divide(dataset, may_fold=fine_tunes)
    training_images = [image for fold in folds for image in fold]
    # The starter adapts to any size. A model that is trained further keeps its own.
    inherited_px = parent_card.object_px if parent_card and settings.weights != BUNDLED else None
    object_px, scale = choose_scale(training_images, settings.object_px or inherited_px)
    torch.manual_seed(settings.seed)
    network = build_network(design, len(dataset.class_names))
    if schedule.crop_px % (stride_px := network.coarsest_px):
        raise InputError(f"{design.name} needs crops in multiples of {stride_px} px. Give one as --crop.")
    warnings += inherit(network, dataset.class_names, parent) if parent else []
    tile_px = schedule.crop_px if design.family.one_size else None
    # A folder that cannot be written to should not show only after the training.
    model.parent.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=model.parent).close()

    with TemporaryDirectory(prefix="uavmap-", ignore_cleanup_errors=True) as scratch:
        load = partial(load_samples, scale=scale, seed=settings.seed, clock=clock)
        loading_s = LOADING_SHARE * budget_s / len(folds)
        loaded = [load(fold, Path(scratch, str(index)), loading_s) for index, fold in enumerate(folds)]
        held_out = load(held_out_images, Path(scratch, "held-out"), HELD_OUT_LOADING_SHARE * budget_s)
        judge = Judge(object_px, tile_px, device, fine_tunes)
        course = Course(loaded, held_out, schedule, judge, settings.seed, clock, report)
        outcome = course.run(network, checkpoints, start_s, budget_s)

    training, verdict = [sample for fold in loaded for sample in fold], outcome.verdict
    provenance: dict[str, str | int | float] = {
        "uavmap": __version__,
        "data": data_name,
        "started_from": settings.weights.name if settings.weights else "random weights",
        "seed": settings.seed,
        "device": device,
        "schedule": f"{settings.schedule}: {schedule}",
        "minutes": round((checkpoints.earlier_s + clock() - start_s) / 60, 1),
        "epochs": round(outcome.epochs, 1),
        "crops": outcome.crops,
        "training_images": len({sample.image for sample in training}),
        "training_objects": sum(len(sample.boxes) for sample in training),
        "folds": len(folds),
        "held_out_images": len({sample.image for sample in held_out}),
    }
    if parent_card and TREES_KEY in parent_card.provenance:
        provenance[TREES_KEY] = parent_card.provenance[TREES_KEY]
    learnt_before = parent_card.trained_on if parent_card else ()
    judged = held_out_images + (training_images if len(folds) > 1 else [])
    if (seen := count_seen(parent_card, judged)) and seen.trained_on:
        warnings.append("The starting weights learnt from images that this model was judged on, which flatters its F1.")
    card = ModelCard(
        architecture=design.name,
        options=design.options,
        class_names=dataset.class_names,
        object_px=object_px,
        image_scale=scale,
        threshold=verdict.threshold if verdict else parent_card.threshold if parent_card else UNJUDGED_THRESHOLD,
        same_iou=outcome.same_iou,
        tile_px=tile_px,
        provenance=provenance | (_held_out_facts(verdict) if verdict else {}),
        trained_on=tuple(dict.fromkeys([*learnt_before, *(sample.fingerprint for sample in training)])),
        tuned_on=tuple(sample.fingerprint for sample in held_out),
    )
    save_model(network, card, model)
    checkpoints.path.unlink(missing_ok=True)
    return Trained(card, (*warnings, *dataset.warnings, *_warnings(len(training), len(training_images), verdict)))


def _check_name(model: Path) -> None:
    if model.suffix != ".safetensors" or model.is_dir():
        raise InputError(f"{model} cannot be the model file. Give a file name that ends in .safetensors.")
    is_taught = False
    with suppress(InputError):
        is_taught = read_card(model).object_m is not None
    if is_taught or model.resolve() == BUNDLED:
        raise InputError(f"{model} is the starter or a taught model, and is never replaced. Give another name to -o.")


def _divide(dataset: Dataset, may_fold: bool) -> tuple[list[list[Labelled]], list[Labelled]]:
    """The folds to train on, of which there is mostly one, and the images that are only judged."""
    few = 0 < count_objects(dataset.held_out) < ENOUGH_HELD_OUT
    if may_fold and few and (folds := deal(dataset.undivided or dataset.training, FOLDS)):
        return folds, [] if dataset.undivided else dataset.held_out
    return [dataset.training], dataset.held_out


def _digest(dataset: Dataset) -> str:
    digest = hashlib.sha256(repr(dataset.class_names).encode())
    for image in dataset.training + dataset.held_out:
        boxes = image.reviewed_boxes
        digest.update(ascii(image.path.name).encode() + boxes.xyxy_px.tobytes() + boxes.class_id.tobytes())
    return digest.hexdigest()


def _held_out_facts(verdict: Verdict) -> dict[str, str | int | float]:
    return {
        "held_out_objects": verdict.accuracy.true,
        "held_out_found": verdict.accuracy.found,
        "held_out_f1": round(verdict.accuracy.f1, 3),
    }


def _warnings(loaded: int, offered: int, verdict: Verdict | None) -> Iterator[str]:
    if loaded < offered:
        yield f"There was time to read only {loaded} of {offered} training images."
    accuracy = verdict.accuracy if verdict else None
    if accuracy and accuracy.true < FEW_OBJECTS:
        yield f"The threshold rests on only {accuracy.true} held-out objects, so counts may be biased. Label more."
    if accuracy and accuracy.f1 < POOR_F1:
        yield "The model is poor on the held-out images. Train for longer or label more before using it."
