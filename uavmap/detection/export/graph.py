"""What every export holds: the network with its boxes decoded, and the facts that a program needs to use it."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from uavmap import __version__
from uavmap.detection.architectures import RT_DETR
from uavmap.detection.card import METADATA_KEY, ModelCard
from uavmap.detection.checkpoint import USUAL_SIZE_PX
from uavmap.detection.network import fused
from uavmap.detection.networks.base import DetectionNetwork, join_levels


class Decoded(nn.Module):
    """Gives ultralytics' table, and after it any raw maps. Input, decoding and output are f32 even if `half`."""

    def __init__(self, network: DetectionNetwork, half: bool, any_size: bool) -> None:
        super().__init__()
        self.network, self.dtype = fused(network), torch.float16 if half else torch.float32
        self.has_queries = network.design.family is RT_DETR
        self.decoder = deepcopy(self.network.head)
        self.decoder.dynamic = any_size
        self.network.to(self.dtype)

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        images = images.to(self.dtype)
        if self.has_queries:
            return (self.decoder([level.float() for level in self.network.features(images)])[0],)
        maps = [level.float() for level in self.network(images)]
        return self.decoder._inference(join_levels(maps)), *maps


class Table(nn.Module):
    def __init__(self, decoded: Decoded) -> None:
        super().__init__()
        self.decoded = decoded

    def forward(self, images: Tensor) -> Tensor:
        return self.decoded(images)[0]


@dataclass(frozen=True)
class Job:
    network: DetectionNetwork
    card: ModelCard
    """Its `tile_px` is the export's input size, and None where that is free."""
    half: bool

    @property
    def side_px(self) -> int:
        return self.card.tile_px or USUAL_SIZE_PX

    def decoded(self, half: bool = False) -> Decoded:
        return Decoded(self.network, half, self.card.tile_px is None).eval()

    def example(self) -> Tensor:
        """Blotches of colour, the same each time."""
        side_px = self.card.tile_px or 2 * self.network.coarsest_px
        blotches = torch.rand(1, 3, side_px // 8, side_px // 8, generator=torch.Generator().manual_seed(0))
        return nn.functional.interpolate(blotches, scale_factor=8, mode="bilinear")

    def metadata(self) -> dict[str, Any]:
        """Under the keys that ultralytics reads, with ours after them."""
        card = self.card
        return {
            "description": f"{card.design}, exported by uavmap {__version__}. Input: RGB in 0..1, NCHW.",
            "task": "detect",
            "head": "RTDETRDecoder" if card.design.family is RT_DETR else "Detect",
            "names": dict(enumerate(card.class_names)),
            "imgsz": [self.side_px] * 2,
            "stride": self.network.coarsest_px,
            "batch": 1,
            "channels": 3,
            "args": {"dynamic": card.tile_px is None},
            "threshold": card.threshold,
            "object_px": card.object_px,
            "image_scale": card.image_scale,
            METADATA_KEY: card.model_dump_json(),
        }
