"""The optimisers of a schedule."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.optim import SGD, Adam, Optimizer

from uavmap.detection.networks.base import DetectionNetwork
from uavmap.training.muon import Muon
from uavmap.training.schedules import Schedule

BACKBONE_SHARE = 0.25
"""Of the learning rate."""


def make_optimisers(network: DetectionNetwork, schedule: Schedule, bf16: bool) -> list[Optimizer]:
    """Between them, they hold each trainable weight once. Biases and norms do not decay.

    Each of their groups has a `share` of the schedule's learning rate.
    """
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    slow = {weight for layer in network.pretrained_layers() for weight in layer.parameters()}

    def groups(members: Sequence[Tensor], **options: float) -> list[dict[str, Any]]:
        return [
            {"params": chosen, "share": share, **options}
            for is_slow, share in ((False, 1), (True, BACKBONE_SHARE))
            if (chosen := [weight for weight in members if (weight in slow) == is_slow])
        ]

    if schedule.optimiser == "muon":
        # Muon is for the inner layers: not the first, nor the head's last, whose outputs have scales of their own.
        outer = {next(network.parameters()), *(last.weight for last in network.class_layers() + network.box_layers())}
        inner = {weight: None for weight in weights if weight.ndim > 1 and weight not in outer}
        others = [weight for weight in weights if weight not in inner]
        return [
            Muon(groups(list(inner)), schedule.weight_decay, torch.bfloat16 if bf16 else torch.float32),
            Adam(groups(others), betas=(schedule.momentum, 0.99), fused=True),
        ]
    every = groups([weight for weight in weights if weight.ndim > 1], weight_decay=schedule.weight_decay)
    every += groups([weight for weight in weights if weight.ndim <= 1])
    if schedule.optimiser == "adam":
        return [Adam(every, betas=(schedule.momentum, 0.999))]
    return [SGD(every, momentum=schedule.momentum, nesterov=True)]
