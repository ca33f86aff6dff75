from functools import cache

import pytest
import torch

from uavmap.detection.architectures import choose_design
from uavmap.detection.card import ModelCard
from uavmap.detection.network import build_network, save_model


@pytest.fixture(scope="session")
def lively_model(tmp_path_factory):
    """Makes a model file whose random weights give scores and boxes that follow the image, as fresh ones do not."""

    @cache
    def make(name):
        torch.manual_seed(0)
        design = choose_design(name)
        network = build_network(design, 2).requires_grad_(False)
        for module in network.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = None
                module.weight.uniform_(0.3, 0.7)
                module.bias.uniform_(0, 1)
        network(torch.nn.functional.interpolate(torch.rand(4, 3, 16, 16), scale_factor=8, mode="bilinear"))
        for layer in network.box_layers():
            if layer.weight.ndim == 4:
                layer.bias.copy_(-torch.arange(len(layer.bias) // 4).repeat(4) / 2)
        for layer in network.class_layers():
            layer.weight.sub_(layer.weight.mean(1, keepdim=True)).mul_(4)
            getattr(layer, "bias", torch.empty(0)).fill_(-1)
        card = ModelCard(
            architecture=name,
            options=design.options,
            class_names=("bud", 'flor "abierta" ñ'),
            object_px=16,
            image_scale=0.5,
            threshold=0.5,
            tile_px=128 if design.family.one_size else None,
        )
        path = tmp_path_factory.mktemp("models") / f"{name}.safetensors"
        save_model(network, card, path)
        return path

    return make
