"""From a labelled set to a model file."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import numpy as np
import torch

from uavmap import __version__
from uavmap.detection.card import DEFAULT_ARCHITECTURE, WIDTHS, ModelCard, read_card
from uavmap.detection.decoding import decode_maps
from uavmap.detection.devices import choose_device
from uavmap.detection.network import MangoNetwork, load_network, save_model
from uavmap.detection.tiling import Network, detect, margin_px
from uavmap.detection.torch_runtime import TorchRunner
from uavmap.errors import InputError
from uavmap.training.calibration import LOWEST_THRESHOLD, Accuracy, measure, unbiased_threshold
from uavmap.training.crops import Crops, crops_in
from uavmap.training.dataset import Dataset, read_dataset
from uavmap.training.loop import fit
from uavmap.training.samples import load_samples

OBJECT_RANGE_PX = (16, 32)
"""Images are resampled to bring their median object into this range."""
LARGEST_ZOOM = 4
LOADING_SHARE, HELD_OUT_LOADING_SHARE = 0.25, 0.04
"""Of `minutes`. Images that cannot be read in that time could not be trained on in the rest."""
FEWEST_EPOCH_CROPS = 64
FEW_OBJECTS = 50
POOR_F1 = 0.5


@dataclass(frozen=True)
class Settings:
    """Training lasts `epochs` if given, and otherwise `minutes`, which covers reading and calibrating too."""

    minutes: float = 10.0
    epochs: int | None = None
    architecture: str | None = None
    weights: Path | None = None
    seed: int = 0
    device: str = "auto"


@dataclass(frozen=True)
class Trained:
    card: ModelCard
    warnings: tuple[str, ...]


def train(
    data: Path,
    model: Path,
    settings: Settings,
    report: Callable[[float], None] = lambda progress: None,
    clock: Callable[[], float] = time.monotonic,
) -> Trained:
    """`report` is told the share that is done. `clock` gives the seconds that `settings.minutes` is counted in."""
    start_s = clock()
    architecture = _check(model, settings)
    device = choose_device(settings.device)
    budget_s = math.inf if settings.epochs else 60 * settings.minutes
    dataset = read_dataset(data)
    # Each image has one say, or those taken from furthest away, which hold the most objects, would decide.
    median_px = float(np.median([np.median(image.boxes.size_px) for image in dataset.training if len(image.boxes)]))
    object_px = (
        read_card(settings.weights).object_px if settings.weights else float(np.clip(median_px, *OBJECT_RANGE_PX))
    )
    scale = object_px / median_px
    if scale > LARGEST_ZOOM:
        raise InputError(f"The median object in {data} is {median_px:.1f} px, too small to learn. Take closer photos.")

    torch.manual_seed(settings.seed)
    network = MangoNetwork(architecture, len(dataset.class_names))
    if settings.weights:
        _inherit(network, load_network(settings.weights))
    with TemporaryDirectory(prefix="uavmap-") as scratch:
        load = partial(load_samples, scale=scale, seed=settings.seed, clock=clock)
        training = load(dataset.training, Path(scratch, "training"), LOADING_SHARE * budget_s)
        held_out = load(dataset.held_out, Path(scratch, "held-out"), HELD_OUT_LOADING_SHARE * budget_s)
        epoch_crops = max(crops_in(training), FEWEST_EPOCH_CROPS)
        fit_start_s = clock()

        def progress(seen: int) -> float:
            if settings.epochs:
                done = seen / (settings.epochs * epoch_crops)
            else:
                # Judging a crop takes about half as long as training on one.
                spent_s = clock() - fit_start_s
                judging_s = min(spent_s / max(seen, 1) * crops_in(held_out) / 2, budget_s / 5)
                done = seen and spent_s / max(start_s + 0.99 * budget_s - judging_s - fit_start_s, 1e-9)
            report(min(done, 1))
            return done

        seen = fit(network, Crops(training, settings.seed), device, progress)
        runner = Network(
            TorchRunner(network, device, partial(decode_maps, threshold=LOWEST_THRESHOLD)), margin_px(object_px)
        )
        found = []
        for sample in held_out:
            found.append(detect(runner, sample.rgb()))
            if clock() > start_s + budget_s:
                break

    true = [sample.boxes for sample in held_out[: len(found)]]
    threshold = unbiased_threshold(found, true)
    accuracy = measure(found, true, threshold, object_px)
    provenance: dict[str, str | int | float] = {
        "uavmap": __version__,
        "data": (data if data.is_dir() else data.absolute().parent).resolve().name,
        "started_from": settings.weights.name if settings.weights else "random weights",
        "seed": settings.seed,
        "device": device,
        "minutes": round((clock() - start_s) / 60, 1),
        "epochs": round(seen / epoch_crops, 1),
        "training_images": len(training),
        "training_objects": sum(len(sample.boxes) for sample in training),
        "held_out_images": len(true),
        "held_out_objects": accuracy.true,
        "held_out_found": accuracy.found,
        "held_out_f1": round(accuracy.f1, 3),
    }
    card = ModelCard(
        architecture=architecture,
        class_names=dataset.class_names,
        object_px=object_px,
        image_scale=scale,
        threshold=threshold,
        provenance=provenance,
    )
    save_model(network, card, model)
    return Trained(card, tuple(_warnings(dataset, len(training), accuracy)))


def _check(model: Path, settings: Settings) -> str:
    """Refuses now what would otherwise fail after the training. Returns the architecture."""
    if model.suffix != ".safetensors" or model.is_dir():
        raise InputError(f"{model} cannot be the model file. Give a file name that ends in .safetensors.")
    if not 0 < settings.minutes < math.inf or (settings.epochs is not None and settings.epochs < 1):
        raise InputError("--minutes and --epochs must be above 0.")
    if not 0 <= settings.seed < 2**32:
        raise InputError(f"--seed is {settings.seed}; give a number from 0 to {2**32 - 1}.")
    inherited = read_card(settings.weights).architecture if settings.weights else None
    # The bare name is the study's network at whichever width suits.
    asked = None if settings.architecture == "mango" else settings.architecture
    architecture = asked or inherited or DEFAULT_ARCHITECTURE
    if architecture not in WIDTHS:
        raise InputError(f"--arch is {architecture}; give one of mango, {', '.join(WIDTHS)}.")
    if inherited not in (None, architecture):
        raise InputError(f"{settings.weights} holds a {inherited}, not a {architecture}. Leave out --arch.")
    model.parent.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=model.parent).close()
    return architecture


def _inherit(network: MangoNetwork, parent: MangoNetwork) -> None:
    """Every tensor but those whose shape follows the number of classes, where that has changed."""
    own = network.state_dict()
    network.load_state_dict(
        own | {name: new for name, new in parent.state_dict().items() if new.shape == own[name].shape}
    )


def _warnings(dataset: Dataset, loaded: int, accuracy: Accuracy) -> Iterator[str]:
    if unlabelled := [image.path for image in dataset.training + dataset.held_out if not image.has_label_file]:
        yield f"{len(unlabelled)} images, such as {unlabelled[0]}, have no label file and count as empty."
    if loaded < len(dataset.training):
        yield f"There was time to read only {loaded} of {len(dataset.training)} training images."
    if accuracy.true < FEW_OBJECTS:
        yield f"The threshold rests on only {accuracy.true} held-out objects, so counts may be biased. Label more."
    if accuracy.f1 < POOR_F1:
        yield "The model is poor on the held-out images. Train for longer or label more before using it."
