"""CBEM, the citrus bud study's contextual boundary enhancement (equations 5 to 9)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uavmap.detection.ultralytics_parts import Conv

ROWS, COLS = 2, 3


class RotatedConv(nn.Module):
    """One kernel that slides over the plane of the channels and one image axis, alike along the other axis.

    That is an ordinary convolution whose weights form bands, so the map is never turned, and every runtime has it.
    """

    bands: Tensor

    def __init__(self, channels: int, axis: int, kernel: tuple[int, int], dilation: int = 1) -> None:
        """`kernel` is its extent across the channels and along `axis`."""
        super().__init__()
        self.axis, self.dilation = axis, dilation
        self.weight = nn.Parameter(torch.randn(kernel) / (kernel[0] * kernel[1]) ** 0.5)
        offsets = dilation * (torch.arange(kernel[0]) - kernel[0] // 2)
        apart = torch.arange(channels) - torch.arange(channels)[:, None]
        self.register_buffer("bands", (apart[..., None] == offsets).float(), persistent=False)
        reach = dilation * (kernel[1] // 2)
        self.padding = (reach, 0) if axis == ROWS else (0, reach)

    def forward(self, x: Tensor) -> Tensor:
        weight = (self.bands @ self.weight).unsqueeze(COLS if self.axis == ROWS else ROWS)
        return functional.conv2d(x, weight, padding=self.padding, dilation=self.dilation)


def running_maximum(x: Tensor, axis: int, from_end: bool) -> Tensor:
    """Equation 9: each value becomes the greatest between it and one end of its row or column."""
    if not torch.jit.is_tracing():
        return x.flip(axis).cummax(axis)[0].flip(axis) if from_end else x.cummax(axis)[0]
    # No export format has cummax. Comparing with a shifted copy doubles the reach each time.
    length = int(x.shape[axis])
    for shift in (2**step for step in range((length - 1).bit_length())):
        greater = torch.maximum(_part(x, axis, 0, length - shift), _part(x, axis, shift, length))
        parts = [greater, _part(x, axis, length - shift, length)] if from_end else [_part(x, axis, 0, shift), greater]
        x = torch.cat(parts, axis)
    return x


def _part(x: Tensor, axis: int, start: int, stop: int) -> Tensor:
    return x[:, :, start:stop] if axis == ROWS else x[:, :, :, start:stop]


class BoundaryEnhancement(nn.Module):
    """Gives three times the channels: half of `channels` for each of the four directions, and then the input."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList([Conv(channels, channels, 3)])
        for axis in COLS, ROWS:
            self.branches.append(
                nn.Sequential(
                    RotatedConv(channels, axis, (3, 1)),
                    RotatedConv(channels, axis, (1, 3)),
                    RotatedConv(channels, axis, (3, 3), dilation=3),
                    nn.BatchNorm2d(channels),
                    nn.SiLU(),
                )
            )
        self.directions = Conv(3 * channels, 2 * channels)

    def forward(self, x: Tensor) -> Tensor:
        left, right, top, bottom = self.directions(torch.cat([branch(x) for branch in self.branches], 1)).chunk(4, 1)
        sweeps = (left, COLS, True), (right, COLS, False), (top, ROWS, True), (bottom, ROWS, False)
        return torch.cat([*(running_maximum(*sweep) for sweep in sweeps), x], 1)
