"""What every network offers to training, to the runtimes and to export."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

import torch
from torch import Tensor, nn

from uavmap.detection.architectures import Design
from uavmap.detection.ultralytics_parts import Detect, initialize_weights


class Head(Detect):
    # YOLOv8's head. ultralytics changes this on the base class whenever it builds a model.
    legacy = True


def join_levels(maps: Sequence[Tensor]) -> dict[str, Any]:
    """Raw maps, in the form that ultralytics' loss and decoding take."""
    sides, classes = (torch.cat([level.flatten(2) for level in maps[first::2]], 2) for first in (0, 1))
    return {"boxes": sides, "scores": classes, "feats": list(maps[1::2])}


class DetectionNetwork(nn.Module):
    """A subclass builds its layers, calls `add_head` and defines `features`."""

    head: Any
    stock_layers: Mapping[str, int] = MappingProxyType({})
    """The place of a layer in the ultralytics model that it comes from, to start from that one's weights."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design

    def add_head(self, classes: int, channels: Sequence[int], strides: Sequence[int], bins: int) -> None:
        """`bins` is the number of cells that a box's side can lie from its centre."""
        self.head = Head(classes, reg_max=bins, ch=tuple(channels))
        self.head.stride = torch.tensor(strides, dtype=torch.float32)
        self.head.bias_init()
        initialize_weights(self)

    def features(self, images: Tensor) -> list[Tensor]:
        """What the head reads, finest first. From (n, 3, height, width) RGB in 0..1."""
        raise NotImplementedError

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        return self.predict(self.features(images))

    def predict(self, features: list[Tensor]) -> tuple[Tensor, ...]:
        """The head's raw maps, as `decoding.decode_maps` reads them: box and class logits for each stride in turn."""
        levels = zip(features, self.head.cv2, self.head.cv3, strict=True)
        return tuple(branch(level) for level, *branches in levels for branch in branches)

    @property
    def coarsest_px(self) -> int:
        """The sides of an input must be multiples of this."""
        return int(max(getattr(self.head, "stride", [32])))

    def pretrained_layers(self) -> list[nn.Module]:
        """The layers that learnt from far more than any training here shows them, and so are to change slowly."""
        return []

    def class_layers(self) -> list[Any]:
        """Those with a row of weights for each class."""
        return [branch[-1] for branch in self.head.cv3]

    def box_layers(self) -> list[Any]:
        """Those that give the boxes."""
        return [branch[-1] for branch in self.head.cv2]
