"""Canopy height made fit for finding crowns, and the small tools that work on it."""

from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

import cv2
import numpy as np

from uavmap.grid import Grid
from uavmap.layers import Cells, Layer

FOOT = 0.5
"""Of the lowest tree's height: anything lower is ground cover."""
SKIRT = 0.3
"""Of a tree's own height: anything lower is what grows round it."""
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SPIRAL = np.array([np.sqrt(k / 24) * np.array([np.cos(k * GOLDEN_ANGLE), np.sin(k * GOLDEN_ANGLE)]) for k in range(25)])
"""Points spread evenly over the unit disc."""
GREEN = 0.07
"""The greenness that parts foliage (0.1 to 0.5) from soil, concrete and blossom (about 0)."""
DISCS_AT_ONCE = 20_000

Values = TypeVar("Values", np.ndarray, Layer)


@dataclass(frozen=True, eq=False)
class Canopy(Generic[Values]):
    """Coarser than the surface, without holes or spikes. In memory, unless it is a `WholeCanopy`."""

    grid: Grid
    height_m: Values
    """(rows, cols) float32; 0 where nothing is known."""
    known: Values
    """(rows, cols) bool: measured, or in a small hole."""
    ground: Values
    rgb: Values
    min_height_m: float
    min_crown_m: float

    def cells(self, length_m: float) -> float:
        return length_m / self.grid.cell_m

    def places(self, rows: np.ndarray, cols: np.ndarray) -> np.ndarray:
        """Rounded, so that every block gives a cell the same place, and ties of distance fall the same way."""
        return self.grid.cell_to_world(rows, cols).round(5)

    def at(self, values: Cells, xy_m: np.ndarray) -> np.ndarray:
        """0 beyond the raster, and where it has no files."""
        return np.fmax(self.grid.lookup(values, xy_m, outside=0), 0)

    def around(self, values: Cells, xy_m: np.ndarray, radius_m: np.ndarray | float) -> np.ndarray:
        """(n, 25) samples of a raster over a disc round each point, from its centre outwards."""
        radii_m = np.broadcast_to(radius_m, len(xy_m))
        parts = (slice(first, first + DISCS_AT_ONCE) for first in range(0, len(xy_m) + 1, DISCS_AT_ONCE))
        return np.concatenate([self.at(values, xy_m[own, None] + radii_m[own, None, None] * SPIRAL) for own in parts])


def brightness(rgb: np.ndarray) -> np.ndarray:
    """The offset keeps the noise of deep shadows from counting as colour or contrast."""
    return rgb[..., 0] + rgb[..., 1] + rgb[..., 2] + 30


def greenness(rgb: np.ndarray) -> np.ndarray:
    return (2 * rgb[..., 1] - rgb[..., 0] - rgb[..., 2]) / brightness(rgb)


def quantile(values: np.ndarray, share: float) -> float:
    """The nearest of the values. For one crown's few cells, this is many times faster than NumPy's own."""
    rank = round(share * (len(values) - 1))
    return float(np.partition(values, rank)[rank])


def cells_of(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rows and columns, as `np.nonzero` gives them in several times the time."""
    return np.divmod(np.flatnonzero(mask), mask.shape[1])


@cache
def disc(radius_cells: float) -> np.ndarray:
    reach = int(radius_cells)
    return (np.hypot(*np.ogrid[-reach : reach + 1, -reach : reach + 1]) <= radius_cells).astype(np.uint8)


def blur(values: np.ndarray, sigma_cells: float) -> np.ndarray:
    return cv2.GaussianBlur(values.astype(np.float32, copy=False), (0, 0), sigma_cells)
