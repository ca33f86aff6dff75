"""The kinds of attention that the studies compare. Each returns its input times a gate between 0 and 1."""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn

from uavmap.detection.ultralytics_parts import Conv


def perceptron(channels: int, hidden: int, activation: nn.Module) -> nn.Sequential:
    """Two layers over the channels of each position."""
    return nn.Sequential(nn.Conv2d(channels, hidden, 1), activation, nn.Conv2d(hidden, channels, 1))


def channel_means(x: Tensor) -> Tensor:
    """Global average pooling, to (n, channels, 1, 1)."""
    return x.mean((2, 3), keepdim=True)


class GlobalAttention(nn.Module):
    """GAM (the mango study's equations 3 and 4): a gate from each position's channels, then one from around it."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = channels // 4
        self.channel = perceptron(channels, hidden, nn.ReLU())
        # Without groups, these two layers would hold two fifths of the mango network's weights.
        self.spatial = nn.Sequential(
            Conv(channels, hidden, 7, g=4, act=nn.ReLU()), Conv(hidden, channels, 7, g=4, act=False)
        )

    def forward(self, x: Tensor) -> Tensor:
        x = x * self.channel(x).sigmoid()
        return x * self.spatial(x).sigmoid()


class SqueezeExcitation(nn.Module):
    """SE: a gate for each channel, from the means of all."""

    def __init__(self, channels: int, activation: type[nn.Module] = nn.ReLU) -> None:
        super().__init__()
        self.excite = perceptron(channels, max(4, channels // 16), activation())

    def forward(self, x: Tensor) -> Tensor:
        return x * self.excite(channel_means(x)).sigmoid()


class EfficientChannelAttention(nn.Module):
    """ECA: a gate for each channel, from the means of its neighbours."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        kernel = int((math.log2(channels) + 1) / 2) | 1
        self.conv = nn.Conv2d(1, 1, (kernel, 1), padding=(kernel // 2, 0), bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.conv(channel_means(x).transpose(1, 2)).transpose(1, 2).sigmoid()


class CoordinateAttention(nn.Module):
    """CA: gates for each channel's rows and columns, from their means."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(8, channels // 32)
        self.shared = Conv(channels, hidden, act=nn.Hardswish())
        self.rows, self.cols = nn.Conv2d(hidden, channels, 1), nn.Conv2d(hidden, channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        means = torch.cat([x.mean(3, keepdim=True), x.mean(2, keepdim=True).transpose(2, 3)], 2)
        hidden = self.shared(means)
        rows, cols = hidden[:, :, : x.shape[2]], hidden[:, :, x.shape[2] :].transpose(2, 3)
        return x * self.rows(rows).sigmoid() * self.cols(cols).sigmoid()


class BlockAttention(nn.Module):
    """CBAM: a gate for each channel and then one for each position, both from means and maxima."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.channel = perceptron(channels, max(4, channels // 16), nn.ReLU())
        self.spatial = nn.Conv2d(2, 1, 7, padding=3, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        x = x * (self.channel(channel_means(x)) + self.channel(x.amax((2, 3), keepdim=True))).sigmoid()
        return x * self.spatial(torch.cat([x.mean(1, keepdim=True), x.amax(1, keepdim=True)], 1)).sigmoid()


ATTENTION: dict[str, Callable[[int], nn.Module]] = {
    "gam": GlobalAttention,
    "se": SqueezeExcitation,
    "eca": EfficientChannelAttention,
    "ca": CoordinateAttention,
    "cbam": BlockAttention,
    "none": nn.Identity,
}
"""Each is made from its number of channels."""
