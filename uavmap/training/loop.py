"""The optimisation itself."""

import math
from collections.abc import Callable

import torch
from torch.nn.utils import clip_grad_norm_

from uavmap.detection.network import MangoNetwork
from uavmap.training.crops import Crops
from uavmap.training.loss import DetectionLoss
from uavmap.training.muon import Muon

BATCH = {"cpu": 8, "cuda": 32}
PEAK_RATE = 6e-3
WEIGHT_DECAY = 0.05
WARM_UP = 0.03


def has_bf16(device: str) -> bool:
    """In hardware: emulated, it is slower than f32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


def learning_rate(progress: float) -> float:
    """A linear warm-up and then a cosine, as in the study, but over the share of the budget that is spent."""
    return PEAK_RATE * min(1, 0.05 + progress / WARM_UP) * (0.01 + 0.99 * (1 + math.cos(math.pi * progress)) / 2)


def fit(network: MangoNetwork, crops: Crops, device: str, progress: Callable[[int], float]) -> int:
    """Train in place until `progress`, given the number of crops seen, reaches 1. Returns that number."""
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    loss = DetectionLoss(network)
    weights = [parameter for parameter in network.parameters() if parameter.requires_grad]
    bf16 = has_bf16(device)
    # Muon is for the inner convolutions: not the first, nor the head's last, whose outputs have scales of their own.
    outer = {weights[0], *(branch[-1].weight for branch in (*network.head.cv2, *network.head.cv3))}
    inner = {weight: None for weight in weights if weight.ndim > 1 and weight not in outer}
    muon = Muon(list(inner), WEIGHT_DECAY, torch.bfloat16 if bf16 else torch.float32)
    adam = torch.optim.Adam([weight for weight in weights if weight not in inner], betas=(0.9, 0.99), fused=True)
    seen = 0
    while (spent := progress(seen)) < 1:
        rate = adam.param_groups[0]["lr"] = learning_rate(spent)
        images, labels = (torch.from_numpy(array).to(device) for array in crops.batch(BATCH[device]))
        with torch.autocast(device, torch.bfloat16, enabled=bf16):
            maps = network(images.permute(0, 3, 1, 2) / 255)
        network.zero_grad()
        loss(maps, labels).backward()
        clip_grad_norm_(weights, 10, foreach=True)
        adam.step()
        muon.step(rate)
        seen += len(images)
    network.eval()
    return seen
