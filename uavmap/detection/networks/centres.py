"""The starter's network: the first part of a ResNet-18, and one map at stride 8 that peaks at objects' centres."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uavmap.detection.architectures import Design
from uavmap.detection.networks.base import DetectionNetwork

STRIDE, BINS, WIDTH = 8, 8, 64
PIXEL_MEAN, PIXEL_SPREAD = 0.45, 0.225
UNLIKELY = -4
ODDS_POWER = 3
"""The focal loss flattens odds to about their cube root. This restores them, for what scales a threshold."""


class ScaledConv(nn.Conv2d):
    """A convolution with a gain for each filter: a batch norm whose statistics are frozen, at no cost in time.

    Filters start at unit length, so that one learning rate suits them all.
    """

    def __init__(self, channels_in: int, channels_out: int, kernel: int, stride: int = 1) -> None:
        super().__init__(channels_in, channels_out, kernel, stride, kernel // 2)
        self.gain = nn.Parameter(torch.ones(channels_out))
        nn.init.normal_(self.weight, std=(channels_in * kernel**2) ** -0.5)

    def forward(self, x: Tensor) -> Tensor:
        return self._conv_forward(x, self.weight * self.gain.view(-1, 1, 1, 1), self.bias)


class Residual(nn.Module):
    """ResNet's basic block. One that doubles the channels halves the map."""

    def __init__(self, channels_in: int, channels_out: int) -> None:
        super().__init__()
        stride = channels_out // channels_in
        self.first = ScaledConv(channels_in, channels_out, 3, stride)
        self.second = ScaledConv(channels_out, channels_out, 3)
        self.skip = ScaledConv(channels_in, channels_out, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return (self.second(self.first(x).relu_()) + self.skip(x)).relu_()


class CentreNetwork(DetectionNetwork):
    """ResNet-18 up to stride 16, without the second block of its first and third stages, which saves a quarter."""

    def __init__(self, design: Design, classes: int) -> None:
        super().__init__(design)
        # ImageNet's edge and colour filters suit any photo, and their gradient is the dearest.
        self.stem = ScaledConv(3, 64, 7, 2).requires_grad_(False)
        self.to_p3 = nn.Sequential(Residual(64, 64), Residual(64, 128), Residual(128, 128))
        self.to_p4 = Residual(128, 256)
        self.from_p3, self.from_p4 = ScaledConv(128, WIDTH, 1), ScaledConv(256, WIDTH, 1)
        self.mix = nn.Sequential(
            nn.ReLU(), ScaledConv(WIDTH, WIDTH, 3), nn.ReLU(), ScaledConv(WIDTH, WIDTH, 3), nn.ReLU()
        )
        self.add_head(classes, [WIDTH], [STRIDE], BINS)
        # Boxes and scores share `mix`, in place of a branch of three layers each.
        self.head.cv2[0] = nn.Sequential(nn.Conv2d(WIDTH, 4 * BINS, 1))
        self.head.cv3[0] = nn.Sequential(nn.Conv2d(WIDTH, classes, 1))
        nn.init.constant_(self.class_layers()[0].bias, UNLIKELY)

    def features(self, images: Tensor) -> list[Tensor]:
        p3 = self.to_p3(functional.max_pool2d(self.stem((images - PIXEL_MEAN) / PIXEL_SPREAD).relu_(), 3, 2, 1))
        context = functional.interpolate(self.from_p4(self.to_p4(p3)), scale_factor=2.0)
        return [self.mix(self.from_p3(p3) + context)]

    def predict(self, features: list[Tensor]) -> tuple[Tensor, ...]:
        sides, classes = super().predict(features)
        return sides, classes if self.training else ODDS_POWER * classes

    @property
    def coarsest_px(self) -> int:
        return 2 * STRIDE

    def pretrained_layers(self) -> list[nn.Module]:
        return [self.to_p3, self.to_p4]
