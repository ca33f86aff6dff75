"""The optimisation itself, with all of its state in a form that can be saved."""

import math
from dataclasses import asdict, dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils import clip_grad_norm_

from uavmap.detection.networks.base import DetectionNetwork
from uavmap.errors import InputError
from uavmap.training.crops import Crops
from uavmap.training.loss import detection_loss
from uavmap.training.optimisers import make_optimisers
from uavmap.training.schedules import Schedule

CUDA_BATCH = 32


def has_bf16(device: str) -> bool:
    """In hardware: emulated, it is slower than f32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


@dataclass
class Tally:
    crops: int = 0
    done: float = 0.0
    """The share of the training."""
    judged_epoch: int = 0
    best_epoch: int = 0
    best_score: float = 0.0


class Trainer:
    """Trains `network` in place."""

    def __init__(self, network: DetectionNetwork, crops: Crops, schedule: Schedule, device: str) -> None:
        self.network = network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self.crops, self.schedule, self.device = crops, schedule, device
        self.bf16 = has_bf16(device)
        self.loss = detection_loss(network)
        self.optimisers = make_optimisers(network, schedule, self.bf16)
        self.tally = Tally()
        self.best: dict[str, Tensor] = {}

    def step(self) -> None:
        """At the learning rate for `tally.done`."""
        batch = self.schedule.batch or (CUDA_BATCH if self.device == "cuda" else self.schedule.cpu_batch)
        self.network.zero_grad()
        for _ in range(math.ceil(self.schedule.step_crops / batch)):
            images, labels, reviewed = (torch.from_numpy(array).to(self.device) for array in self.crops.batch(batch))
            with torch.autocast(self.device, torch.bfloat16, enabled=self.bf16):
                loss = self.loss(images.permute(0, 3, 1, 2) / 255, labels, reviewed)
            # The studies' rates are for a sum over the crops, as in ultralytics.
            (loss * min(batch, self.schedule.step_crops)).backward()
            self.tally.crops += batch
        if not clip_grad_norm_(self.network.parameters(), 10, foreach=True).isfinite():
            raise InputError(f"Training diverged after {self.tally.crops} crops. Give a lower --learning-rate.")
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["share"] * self.schedule.rate_at(self.tally.done)
            optimiser.step()

    def note_score(self, score: float, epoch: int) -> None:
        """Keeps the weights if they are the best so far."""
        self.tally.judged_epoch = epoch
        if score > self.tally.best_score:
            self.tally.best_score, self.tally.best_epoch = score, epoch
            self.best = {name: tensor.clone() for name, tensor in self.network.state_dict().items()}

    def state(self) -> tuple[dict[str, Tensor], dict[str, Any]]:
        """Tensors by name, and the rest as plain data."""
        groups = {"network": self.network.state_dict(), "best": self.best, "loss": self.loss.state_dict()}
        groups["random"] = {"torch": torch.get_rng_state()}
        for index, optimiser in enumerate(self.optimisers):
            for weight, tensors in optimiser.state_dict()["state"].items():
                groups[f"optimiser {index} {weight}"] = tensors
        named = {f"{group}/{name}": tensor for group, tensors in groups.items() for name, tensor in tensors.items()}
        return named, {"tally": asdict(self.tally), "random": self.crops.random.bit_generator.state}

    def restore(self, named: dict[str, Tensor], facts: dict[str, Any]) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        for name, tensor in named.items():
            group, _, name = name.partition("/")
            groups.setdefault(group, {})[name] = tensor
        self.network.load_state_dict(groups["network"])
        self.loss.load_state_dict(groups.get("loss", {}))
        self.best = groups.get("best", {})
        torch.set_rng_state(groups["random"]["torch"])
        for index, optimiser in enumerate(self.optimisers):
            weights = [weight for group in optimiser.param_groups for weight in group["params"]]
            state = {
                at: {name: _laid_out_as(weight, tensor) for name, tensor in tensors.items()}
                for at, weight in enumerate(weights)
                if (tensors := groups.get(f"optimiser {index} {at}"))
            }
            optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
        self.tally = Tally(**facts["tally"])
        self.crops.random.bit_generator.state = facts["random"]


def _laid_out_as(weight: Tensor, tensor: Tensor) -> Tensor:
    """Fused Adam walks a weight and its moments in the order of their memory, which is channels-last."""
    return torch.empty_like(weight).copy_(tensor) if tensor.shape == weight.shape else tensor
