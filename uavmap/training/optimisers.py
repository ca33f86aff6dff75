"""The optimisers of a schedule."""

import torch
from torch.optim import SGD, Adam, Optimizer

from uavmap.detection.networks.base import DetectionNetwork
from uavmap.training.muon import Muon
from uavmap.training.schedules import Schedule


def make_optimisers(network: DetectionNetwork, schedule: Schedule, bf16: bool) -> list[Optimizer]:
    """Between them, they hold each trainable weight once. Biases and norms do not decay."""
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    if schedule.optimiser == "muon":
        # Muon is for the inner layers: not the first, nor the head's last, whose outputs have scales of their own.
        outer = {weights[0], *(layer.weight for layer in network.class_layers() + network.box_layers())}
        inner = {weight: None for weight in weights if weight.ndim > 1 and weight not in outer}
        return [
            Muon(list(inner), schedule.weight_decay, torch.bfloat16 if bf16 else torch.float32),
            Adam([weight for weight in weights if weight not in inner], betas=(schedule.momentum, 0.99), fused=True),
        ]
    groups = [
        {"params": [weight for weight in weights if weight.ndim > 1], "weight_decay": schedule.weight_decay},
        {"params": [weight for weight in weights if weight.ndim <= 1]},
    ]
    if schedule.optimiser == "adam":
        return [Adam(groups, betas=(schedule.momentum, 0.999))]
    return [SGD(groups, momentum=schedule.momentum, nesterov=True)]
