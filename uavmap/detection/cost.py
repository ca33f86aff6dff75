"""The size of a model, counted as the studies count it: after folding, and for one image of 640 px."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.flop_counter import FlopCounterMode

from uavmap.detection.checkpoint import USUAL_SIZE_PX, load_checkpoint
from uavmap.detection.network import fused, load_network


@dataclass(frozen=True)
class Cost:
    parameters: int
    gflops: float
    """Two for each multiply-add of the convolutions and matrix products."""


def model_cost(model: Path) -> Cost | None:
    """Of a .safetensors or an ultralytics .pt. None for an exported model, whose weights are mixed with constants."""
    kind = model.suffix.lower()
    if kind == ".safetensors":
        return network_cost(fused(load_network(model)))
    return network_cost(load_checkpoint(model)) if kind == ".pt" else None


def network_cost(network: nn.Module) -> Cost:
    # The counter does not see into the CPU's fused attention.
    with sdpa_kernel(SDPBackend.MATH), FlopCounterMode(display=False) as counter:
        network(torch.zeros(1, 3, USUAL_SIZE_PX, USUAL_SIZE_PX))
    return Cost(sum(weight.numel() for weight in network.parameters()), counter.get_total_flops() / 1e9)
