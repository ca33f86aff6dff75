"""CBD-YOLO, from the chrysanthemum study: YOLOv9t with one weighted fusion, and context on the shallow branch."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from uavmap.detection.architectures import Design
from uavmap.detection.networks.attention import ATTENTION, SqueezeExcitation
from uavmap.detection.networks.stock import StockNetwork
from uavmap.detection.ultralytics_parts import Conv, initialize_weights

HIGH_FUSION, SHALLOW_FUSION = 11, 14
"""YOLOv9t's layers that join P5 to the backbone's P4, and P4 to the backbone's P3."""
SHALLOW_CHANNELS = 64
EPSILON = 1e-4


class WeightedFusion(nn.Module):
    """NWF (equations 1 to 3): joins two maps, each times a learnt share."""

    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(2))

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        shares = self.weight.relu() / (self.weight.relu().sum() + EPSILON)
        return torch.cat([x * shares[index] for index, x in enumerate(maps)], 1)


class ContextEnhancement(nn.Module):
    """LCE (equations 4 to 7): adds local features, which their own means gate channel by channel."""

    def __init__(self, channels: int, kernel: int) -> None:
        super().__init__()
        self.local = Conv(channels, channels, kernel, g=channels)
        self.context = SqueezeExcitation(channels, nn.SiLU)
        self.mix = Conv(channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.mix(self.context(self.local(x)))


class EnhancedFusion(nn.Module):
    def __init__(self, enhance: nn.Module) -> None:
        super().__init__()
        self.enhance = enhance

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        deep, shallow = maps
        return torch.cat([deep, self.enhance(shallow)], 1)


class CbdNetwork(StockNetwork):
    def __init__(self, design: Design, classes: int) -> None:
        super().__init__(design, classes, "yolov9t")
        attention, kernel = design.options["attention"], int(design.options["kernel"])
        enhance = (
            ContextEnhancement(SHALLOW_CHANNELS, kernel)
            if attention == "lce"
            else ATTENTION[attention](SHALLOW_CHANNELS)
        )
        self._replace(SHALLOW_FUSION, EnhancedFusion(enhance))
        if design.has("nwf"):
            self._replace(HIGH_FUSION, WeightedFusion())
        initialize_weights(self)

    def _replace(self, index: int, fusion: nn.Module) -> None:
        fusion.f = self.model[index].f
        self.model[index] = fusion
