"""The mango study's network: YOLOv8 with C2f-Faster blocks and global attention."""

import math
from types import MappingProxyType

import torch
from torch import Tensor, nn

from uavmap.detection.architectures import Design
from uavmap.detection.networks.attention import ATTENTION
from uavmap.detection.networks.base import DetectionNetwork
from uavmap.detection.ultralytics_parts import SPPF, C2f, Conv

WIDTHS = {"mango-p": 0.125, "mango-t": 0.1875, "mango-n": 0.25, "mango-s": 0.5}
"""Shares of YOLOv8's full channel counts."""


class PartialConv(nn.Module):
    """A 3×3 convolution of the first quarter of the channels; the rest pass unchanged (the study's equation 1)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.shares = [channels // 4, channels - channels // 4]
        self.conv = nn.Conv2d(self.shares[0], self.shares[0], 3, padding=1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        convolved, kept = x.split(self.shares, 1)
        return torch.cat([self.conv(convolved), kept], 1)


class FasterBlock(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.spatial = PartialConv(channels)
        self.expand = Conv(channels, 2 * channels)
        self.project = nn.Conv2d(2 * channels, channels, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.project(self.expand(self.spatial(x)))


class C2fFaster(C2f):
    """C2f with one FasterBlock in place of its bottlenecks."""

    def __init__(self, channels_in: int, channels_out: int) -> None:
        super().__init__(channels_in, channels_out)
        self.m = nn.ModuleList([FasterBlock(self.c)])


class MangoNetwork(DetectionNetwork):
    stock_layers = MappingProxyType(
        {f"to_p3.{index}": index for index in range(5)}
        | {"to_p4.0": 5, "to_p4.1": 6, "to_p5.0": 7, "to_p5.1": 8, "to_p5.3": 9, "down_p4": 12, "down_p3": 15}
        | {"reduce_p3": 16, "up_p4": 18, "reduce_p4": 19, "up_p5": 21, "head": 22}
    )

    def __init__(self, design: Design, classes: int) -> None:
        super().__init__(design)
        c1, c2, c3, c4, c5 = (8 * math.ceil(WIDTHS[design.name] * full / 8) for full in (64, 128, 256, 512, 1024))

        def block(channels_in: int, channels_out: int, depth: int = 1) -> C2f:
            if design.has("faster"):
                return C2fFaster(channels_in, channels_out)
            return C2f(channels_in, channels_out, depth, shortcut=channels_in == channels_out)

        self.to_p3 = nn.Sequential(
            Conv(3, c1, 3, 2), Conv(c1, c2, 3, 2), block(c2, c2), Conv(c2, c3, 3, 2), block(c3, c3, 2)
        )
        self.to_p4 = nn.Sequential(Conv(c3, c4, 3, 2), block(c4, c4, 2))
        attention = ATTENTION[design.options["attention"]]
        self.to_p5 = nn.Sequential(Conv(c4, c5, 3, 2), block(c5, c5), attention(c5), SPPF(c5, c5))
        self.enlarge = nn.Upsample(scale_factor=2)
        self.down_p4, self.down_p3 = block(c5 + c4, c4), block(c4 + c3, c3)
        self.reduce_p3, self.up_p4 = Conv(c3, c3, 3, 2), block(c3 + c4, c4)
        self.reduce_p4, self.up_p5 = Conv(c4, c4, 3, 2), block(c4 + c5, c5)
        self.add_head(classes, (c3, c4, c5), (8, 16, 32), int(design.options["bins"]))

    def features(self, images: Tensor) -> list[Tensor]:
        p3 = self.to_p3(images)
        p4 = self.to_p4(p3)
        p5 = self.to_p5(p4)
        p4 = self.down_p4(torch.cat([self.enlarge(p5), p4], 1))
        p3 = self.down_p3(torch.cat([self.enlarge(p4), p3], 1))
        p4 = self.up_p4(torch.cat([self.reduce_p3(p3), p4], 1))
        return [p3, p4, self.up_p5(torch.cat([self.reduce_p4(p4), p5], 1))]
