"""FAM, the citrus bud study's frequency-aware module (equations 10 to 17).

The Fourier transform is written as matrix products, since NCNN and TensorRT have no FFT.
"""

from functools import lru_cache

import numpy as np
import torch
from torch import Tensor, nn

from uavmap.detection.networks.attention import channel_means

LOW_RADIUS = 1 / 8
"""The mask's d, as a share of the map's shorter side. The study leaves it open."""
HEADROOM = 16
"""The spectrum is divided by this while it is squared, which would otherwise overflow 16-bit floats."""


@lru_cache
def _waves(length: int) -> np.ndarray:
    """The unitary DFT's matrix, (frequency, position), with frequency 0 in the middle."""
    return np.fft.fftshift(np.fft.fft(np.eye(length), norm="ortho"), axes=0)


def _constant(array: np.ndarray, like: Tensor) -> Tensor:
    return torch.tensor(np.ascontiguousarray(array), dtype=like.dtype, device=like.device)


def _times(real: Tensor, imaginary: Tensor | None, matrix: np.ndarray) -> tuple[Tensor, Tensor]:
    """The complex product, with its last two axes swapped, so that a second call works on the other axis."""
    cosines, sines = _constant(matrix.real, real), _constant(matrix.imag, real)
    first, second = real @ cosines, real @ sines
    if imaginary is not None:
        first, second = first - imaginary @ sines, second + imaginary @ cosines
    return first.transpose(2, 3), second.transpose(2, 3)


def spectrum(x: Tensor) -> tuple[Tensor, Tensor]:
    """Equation 10, centred: the real and the imaginary part."""
    rows, cols = map(int, x.shape[2:])
    return _times(*_times(x.contiguous(), None, _waves(cols).T), _waves(rows).T)


class AmplitudeAttention(nn.Module):
    """Equations 16 and 17. One weight a channel leaves the phase alone, so the inverse transform is a product."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.local = nn.ModuleList(
            nn.Conv2d(channels, channels, kernel, padding=kernel // 2, groups=channels) for kernel in (3, 5, 7)
        )
        self.connected = nn.Conv2d(channels, channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        real, imaginary = spectrum(x / HEADROOM)
        # The root has no gradient at 0.
        amplitude = HEADROOM * (real * real + imaginary * imaginary + 1e-10).sqrt()
        first, second, third = (conv(amplitude) for conv in self.local)
        return x + x * self.connected(channel_means(first + second + third)).sigmoid().exp()


class AmplitudeFilter(nn.Module):
    """Equation 13 (`high-pass`) or 15 (`mask`): a fixed gain for each frequency."""

    def __init__(self, strategy: str) -> None:
        super().__init__()
        self.strategy = strategy

    def forward(self, x: Tensor) -> Tensor:
        rows, cols = map(int, x.shape[2:])
        distance = np.hypot(np.arange(rows)[:, None] - rows // 2, np.arange(cols) - cols // 2)
        if self.strategy == "high-pass":
            gain = distance / distance.max()
        else:
            gain = np.where(distance < LOW_RADIUS * min(rows, cols), 0.5, 1)
        real, imaginary = (part * _constant(gain[None, None], part) for part in spectrum(x))
        return x + _times(*_times(real, imaginary, _waves(cols).conj()), _waves(rows).conj())[0]
