"""The terrain, and its soil, litter and grass."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtri

from uavmap.simulation.look import GRASSES, SOILS, blend
from uavmap.simulation.raster import compiled, inlined

TILE = 512


@dataclass(frozen=True, eq=False)
class Ground:
    gradient: np.ndarray
    """The rise per metre east and north."""
    albedos: np.ndarray
    """Of two soils, two grasses, and litter."""
    grass: float
    roughness: float
    shift_m: np.ndarray

    @classmethod
    def random(cls, rng: np.random.Generator, grass: float, slope: float = 0.0) -> Ground:
        uphill = rng.uniform(0, 2 * np.pi)
        soil, green = blend(SOILS, rng), blend(GRASSES[:3], rng)
        albedos = [soil, (soil + blend(SOILS, rng)) / 2.4, green, (green + blend(GRASSES, rng)) / 2, blend(SOILS, rng)]
        gradient = slope * np.array([np.sin(uphill), np.cos(uphill)])
        return cls(gradient, np.array(albedos), grass, rng.uniform(0.7, 1.4), rng.uniform(-300, 300, 2))

    def z_m(self, xy_m: np.ndarray) -> np.ndarray:
        """A plane with gentle swells."""
        return xy_m @ self.gradient + 0.06 * np.sin(xy_m[..., 0] / 3.1) * np.sin(xy_m[..., 1] / 4.3)

    def meet(self, origins_m: np.ndarray, directions: np.ndarray) -> np.ndarray:
        """Where (n, 3) falling rays reach the ground."""
        points_m = origins_m
        descent = directions[:, :2] @ self.gradient - directions[:, 2]
        for _ in range(4):
            points_m = points_m + directions * ((points_m[:, 2] - self.z_m(points_m[:, :2])) / descent)[:, None]
        return points_m

    def albedo(self, xyz_m: np.ndarray, pixel_m: float) -> np.ndarray:
        """(rows, columns, 3) points to their colours. `pixel_m` sets the finest grain, which would otherwise alias."""
        bare = float(np.clip(ndtri(self.grass), -6, 6))
        return _paint(xyz_m, _noise(), self.albedos, bare, self.roughness, self.shift_m, max(pixel_m, 0.006))


@cache
def _noise() -> np.ndarray:
    """Two tiles of unit variance, with detail at every scale: a smooth one and a grainy one."""
    frequency = np.hypot(np.fft.fftfreq(TILE)[:, None], np.fft.rfftfreq(TILE))
    white = np.fft.rfft2(np.random.default_rng(0).normal(size=(2, TILE, TILE)))
    spectra = np.array([(frequency + 0.006) ** -1.45, (frequency + 0.02) ** -0.85]) * np.exp(-((frequency / 0.45) ** 4))
    tiles = np.fft.irfft2(white * spectra * (frequency > 0))
    return (tiles / tiles.std((1, 2), keepdims=True)).astype(np.float32)


@inlined
def _lookup(noise: np.ndarray, tile: int, x: float, y: float) -> float:
    left, top = np.floor(x), np.floor(y)
    right, down = x - left, y - top
    j, i = np.uint64(int(left) & (TILE - 1)), np.uint64(int(top) & (TILE - 1))
    j1, i1 = np.uint64(int(left + 1) & (TILE - 1)), np.uint64(int(top + 1) & (TILE - 1))
    upper = noise[tile, i, j] + right * (noise[tile, i, j1] - noise[tile, i, j])
    lower = noise[tile, i1, j] + right * (noise[tile, i1, j1] - noise[tile, i1, j])
    return upper + down * (lower - upper)


@inlined
def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@compiled
def _paint(
    xyz_m: np.ndarray,
    noise: np.ndarray,
    albedos: np.ndarray,
    grass: float,
    roughness: float,
    shift_m: np.ndarray,
    grain_m: float,
) -> np.ndarray:
    """Layers of unrelated scale and direction, the fine ones warped by the coarse, so that no place recurs."""
    image = np.empty(xyz_m.shape, np.float32)
    per_grain = 1 / (1.4 * grain_m)
    for row in range(xyz_m.shape[0]):
        for column in range(xyz_m.shape[1]):
            x, y = xyz_m[row, column, 0] + shift_m[0], xyz_m[row, column, 1] + shift_m[1]
            field = _lookup(noise, 0, 3.1 * x + 1.3 * y, 3.1 * y - 1.3 * x)
            patch = _lookup(noise, 0, 11.3 * x - 14.9 * y + 5 * field, 11.3 * y + 14.9 * x)
            clod = _lookup(noise, 1, 29.7 * x + 10.1 * y, 29.7 * y - 10.1 * x + 6 * field)
            grain = _lookup(noise, 1, x * per_grain + 4 * patch, y * per_grain + 9 * field)
            green = _share(0.5 + 1.6 * (grass + 0.7 * field + 0.55 * patch + 0.35 * clod + 0.28 * grain))
            damp, dry = _share(0.5 + 0.3 * patch - 0.2 * field), _share(0.5 - 0.3 * patch + 0.25 * clod)
            litter = _share(2 * (0.6 * grain - 0.8 * clod) - 3.2)
            soil_tone = (1 - green) * max(1 + roughness * (0.13 * clod + 0.12 * grain), 0.2)
            grass_tone = green * max(1 + roughness * (0.26 * grain - 0.2 * clod), 0.15)
            for band in range(3):
                colour = soil_tone * (albedos[0, band] + damp * (albedos[1, band] - albedos[0, band]))
                colour += grass_tone * (albedos[2, band] + dry * (albedos[3, band] - albedos[2, band]))
                image[row, column, band] = colour + litter * (albedos[4, band] - colour)
    return image
