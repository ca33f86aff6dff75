"""Writes the model that the starter's training begins with: ImageNet's ResNet-18 under a random neck and head.

    python benchmarks/starter_imagenet.py RESNET OUT.safetensors

RESNET is the model.safetensors of timm/resnet18.a1_in1k on Hugging Face.
"""

import argparse
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from uavmap.detection.architectures import choose_design
from uavmap.detection.card import ModelCard
from uavmap.detection.network import build_network, save_model
from uavmap.detection.networks.centres import PIXEL_MEAN, PIXEL_SPREAD

BLOCKS = {"to_p3.0": "layer1.0", "to_p3.1": "layer2.0", "to_p3.2": "layer2.1", "to_p4": "layer3.0"}
PARTS = {"first": ("conv1", "bn1"), "second": ("conv2", "bn2"), "skip": ("downsample.0", "downsample.1")}
IMAGENET_MEAN, IMAGENET_SPREAD = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]


def folded(resnet: dict[str, Tensor], conv: str, norm: str) -> dict[str, Tensor]:
    """A convolution and its batch norm as the tensors of a `ScaledConv`."""
    weight = resnet[f"{conv}.weight"]
    gain = resnet[f"{norm}.weight"] / (resnet[f"{norm}.running_var"] + 1e-5).sqrt()
    bias = resnet[f"{norm}.bias"] - gain * resnet[f"{norm}.running_mean"]
    if conv == "conv1":
        bias += gain * (weight * (PIXEL_MEAN - IMAGENET_MEAN) / IMAGENET_SPREAD).sum((1, 2, 3))
        weight = weight * PIXEL_SPREAD / IMAGENET_SPREAD
    length = weight.flatten(1).norm(dim=1).clamp(min=1e-6)
    return {"weight": weight / length.view(-1, 1, 1, 1), "gain": gain * length, "bias": bias}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("resnet", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    resnet = load_file(args.resnet)
    torch.manual_seed(0)
    network = build_network(choose_design("centres"), 1)
    network.stem.load_state_dict(folded(resnet, "conv1", "bn1"))
    for ours, theirs in BLOCKS.items():
        for part, (conv, norm) in PARTS.items():
            if f"{theirs}.{conv}.weight" in resnet:
                tensors = folded(resnet, f"{theirs}.{conv}", f"{theirs}.{norm}")
                network.get_submodule(f"{ours}.{part}").load_state_dict(tensors)
    card = ModelCard(architecture="centres", class_names=("object",), object_px=22, image_scale=1, threshold=0.4)
    save_model(network, card, args.out)


if __name__ == "__main__":
    main()
