"""Builds the network of any architecture, and keeps it in a model file."""

from copy import deepcopy
from importlib import import_module
from pathlib import Path

from safetensors.torch import load_file, save
from torch import Tensor

from uavmap.detection.architectures import Design
from uavmap.detection.card import METADATA_KEY, ModelCard, read_card
from uavmap.detection.networks.base import DetectionNetwork
from uavmap.detection.ultralytics_parts import BaseModel
from uavmap.disk import whole
from uavmap.errors import InputError


def build_network(design: Design, classes: int) -> DetectionNetwork:
    """With random weights."""
    module, name = design.family.network.split(".")
    return getattr(import_module(f"uavmap.detection.networks.{module}"), name)(design, classes)


def fused(network: DetectionNetwork) -> DetectionNetwork:
    """A copy for inference, with batch norms and parallel branches folded into their convolutions."""
    holder = BaseModel()
    holder.model = copy = deepcopy(network).eval().requires_grad_(False)
    holder.fuse(verbose=False)
    return copy


def save_tensors(tensors: dict[str, Tensor], facts: str, path: Path) -> None:
    """An interrupted write leaves any earlier file whole."""
    content = save({name: tensor.cpu().contiguous() for name, tensor in tensors.items()}, {METADATA_KEY: facts})
    with whole(path) as unfinished:
        unfinished.write_bytes(content)


def save_model(network: DetectionNetwork, card: ModelCard, path: Path) -> None:
    """In half precision."""
    tensors = {
        name: tensor.half() if tensor.is_floating_point() and "running_var" not in name else tensor
        for name, tensor in network.state_dict().items()
    }
    save_tensors(tensors, card.model_dump_json(), path)


def load_network(path: Path) -> DetectionNetwork:
    card = read_card(path)
    network = build_network(card.design, len(card.class_names))
    tensors = load_file(path)
    shapes = {name: tensor.shape for name, tensor in network.state_dict().items()}
    if shapes != {name: tensor.shape for name, tensor in tensors.items() if tensor.isfinite().all()}:
        raise InputError(f"The weights in {path} are damaged. Copy the file again, or train the model again.")
    network.load_state_dict(tensors)
    return network.eval()
