"""The network that a training starts with: its design, and the weights that it takes from another model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from torch import Tensor

from uavmap.detection.architectures import STARTER, Design, choose_design, leave_out
from uavmap.detection.card import BUNDLED, ModelCard, read_card
from uavmap.detection.checkpoint import read_ultralytics
from uavmap.detection.network import load_network
from uavmap.detection.networks.base import DetectionNetwork
from uavmap.errors import InputError
from uavmap.training.settings import Settings

LEAST_SHARE = 0.2
"""Of a network's weights. With fewer from the parent, it would in effect start from random ones."""


@dataclass(frozen=True)
class Parent:
    path: Path
    architecture: str
    class_names: tuple[str, ...]
    tensors: dict[str, Tensor]
    """By their names in the ultralytics model, for the layers that come from one."""
    card: ModelCard | None = None


def with_defaults(settings: Settings) -> tuple[Settings, list[str]]:
    """Training starts from the starter unless other weights or another architecture are named. Also gives warnings."""
    if settings.weights is None and settings.architecture in (None, STARTER):
        return replace(settings, weights=BUNDLED), []
    plain_mango = settings.architecture in ("mango", "mango-n") and not (settings.options or settings.without)
    if settings.weights == BUNDLED and plain_mango:
        warning = f"The starter is a {STARTER}, and so is this model. For a {settings.architecture}, drop --weights."
        return replace(settings, architecture=None), [warning]
    return settings, []


def open_parent(path: Path) -> Parent:
    if not path.is_file() or path.suffix.lower() not in (".safetensors", ".pt"):
        raise InputError(f"--weights {path} is not a file that ends in .safetensors or .pt. uavmap downloads none.")
    if path.suffix.lower() == ".pt":
        model, _ = read_ultralytics(path)
        names = tuple(str(model.names[index]) for index in range(len(model.names)))
        # uavmap has no use for the second head of YOLOv10 and YOLO26.
        tensors = {name: tensor for name, tensor in model.state_dict().items() if ".one2one_" not in name}
        return Parent(path, PureWindowsPath(model.yaml.get("yaml_file") or path.name).stem, names, tensors)
    card, network = read_card(path), load_network(path)
    tensors = {_stock_name(name, network.stock_layers): tensor for name, tensor in network.state_dict().items()}
    return Parent(path, card.architecture, card.class_names, tensors, card)


def design_for(settings: Settings, parent: Parent | None) -> Design:
    """What the settings leave open is as in the parent."""
    name = settings.architecture or (parent.architecture if parent else STARTER)
    if name == "mango":
        # The bare name is the study's network at whichever width suits.
        suited = parent.architecture.replace("yolov8", "mango-") if parent else ""
        name = suited if suited in ("mango-p", "mango-t", "mango-s") else "mango-n"
    inherited = parent.card.options if parent and parent.card and parent.architecture == name else {}
    return choose_design(name, inherited | leave_out(name, settings.without, settings.options))


def inherit(network: DetectionNetwork, class_names: Sequence[str], parent: Parent) -> list[str]:
    """Copies every tensor that fits. Returns warnings that name the layers on either side that did not."""
    own = network.state_dict(keep_vars=True)
    by_class = {weight for layer in network.class_layers() for weight in layer.parameters()}
    # A class takes the row of its namesake. Where all names are new, any trained row is a better start than noise.
    rows = [
        parent.class_names.index(name) if name in parent.class_names else index % len(parent.class_names)
        for index, name in enumerate(class_names)
    ]
    spare, missed = dict(parent.tensors), []
    for name, tensor in own.items():
        offered = spare.get(key := _stock_name(name, network.stock_layers))
        if offered is not None and tensor in by_class and len(offered) == len(parent.class_names):
            offered = offered[rows]
        if offered is None or offered.shape != tensor.shape:
            missed.append(name)
        else:
            tensor.data.copy_(offered)
        spare.pop(key, None)
    share = 1 - sum(own[name].numel() for name in missed) / sum(tensor.numel() for tensor in own.values())
    if share < LEAST_SHARE:
        raise InputError(
            f"{parent.path} holds a {parent.architecture}, which fits only {share:.0%} of a {network.design}. "
            "Leave out --arch or --weights."
        )
    warnings = []
    if missed:
        warnings.append(
            f"{parent.path.name} gave {share:.0%} of the weights. {len(missed)} tensors that it lacks, or has in "
            f"another shape, start at random, in {_layers(missed)}."
        )
    if spare:
        warnings.append(f"{len(spare)} tensors of {parent.path.name} have no place here, from {_layers(list(spare))}.")
    return warnings


def _stock_name(name: str, stock_layers: Mapping[str, int]) -> str:
    for layer, index in stock_layers.items():
        if name.startswith(f"{layer}."):
            return f"model.{index}{name.removeprefix(layer)}"
    return name


def _layers(names: Sequence[str]) -> str:
    return ", ".join(dict.fromkeys(".".join(name.split(".")[:2]) for name in names))
