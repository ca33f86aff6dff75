"""Runs a network in torch: on a CUDA card, and on the CPU to judge one that is being trained."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import torch

from uavmap.detection.boxes import Boxes
from uavmap.detection.decoding import Decode

BATCH = {"cpu": 1, "cuda": 16}


class TorchRunner:
    def __init__(self, module: torch.nn.Module, device: str, decode: Decode) -> None:
        self.device, self.decode = device, decode
        self.module = deepcopy(module).eval().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def __call__(self, tiles: Sequence[np.ndarray]) -> list[Boxes]:
        alike = defaultdict(list)
        for index, tile in enumerate(tiles):
            alike[tile.shape].append(index)
        found: dict[int, Boxes] = {}
        for (height, width, _), indices in alike.items():
            for start in range(0, len(indices), BATCH[self.device]):
                batch = indices[start : start + BATCH[self.device]]
                outputs = self._forward(np.stack([tiles[index] for index in batch]))
                found |= {index: self.decode(own, (width, height)) for index, *own in zip(batch, *outputs, strict=True)}
        return [found[index] for index in range(len(tiles))]

    def _forward(self, images: np.ndarray) -> list[np.ndarray]:
        with torch.inference_mode(), torch.autocast("cuda", torch.float16, enabled=self.device == "cuda"):
            outputs = self.module(torch.from_numpy(images).to(self.device).permute(0, 3, 1, 2) / 255)
        return [output.float().cpu().numpy() for output in outputs]
