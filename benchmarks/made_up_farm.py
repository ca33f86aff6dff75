"""The surface of a farm of any size, drawn tile by tile: curved rows, gaps, young trees and stereo's noise."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np

from uavmap.grid import Block, Grid
from uavmap.layers import Layer
from uavmap.parallel import Mapper
from uavmap.surface.surface import Orthomosaic, Surface

CELL_M, TILE, HEADLAND_M = 0.1, 256, 8.0
TURN = complex(np.exp(-0.4j))
SOIL, LEAF = (140, 115, 85), (60, 95, 45)


@dataclass(frozen=True)
class Farm:
    """One square block, or two that lie `apart_m` from each other to the east and to the south."""

    west_m: float
    north_m: float
    hectares: float
    hedgerows: bool = False
    apart_m: float = 0.0

    @property
    def side_m(self) -> float:
        return 100 * (self.hectares / len(self.starts_m)) ** 0.5

    @property
    def starts_m(self) -> tuple[float, ...]:
        return (0.0, 100 * (self.hectares / 2) ** 0.5 + self.apart_m) if self.apart_m else (0.0,)

    @property
    def spacing_m(self) -> tuple[float, float]:
        """Between rows, and along them."""
        return (4.0, 1.25) if self.hedgerows else (6.5, 5.0)

    @property
    def grid(self) -> Grid:
        cells = round((self.starts_m[-1] + self.side_m) / CELL_M)
        return Grid(self.west_m, self.north_m, CELL_M, cells, cells)

    def inside(self, place_m: np.ndarray, by_m: float) -> np.ndarray:
        """Places are complex, from the north-west corner."""
        middles_m = [(start_m + self.side_m / 2) * (1 - 1j) for start_m in self.starts_m]
        off_m = [np.maximum(np.abs((place_m - at).real), np.abs((place_m - at).imag)) for at in middles_m]
        return np.min(off_m, axis=0) < self.side_m / 2 - by_m

    def plants(self, row: np.ndarray, position: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where these stand, and their size, which is about 1, or 0 for none."""
        luck = np.modf(np.abs(np.sin(np.multiply.outer([1, 1.7, 2.3, 3.1], 12.9 * row + 78.2 * position))) * 43758.5)[0]
        along_m = position * self.spacing_m[1]
        place_m = (along_m + 1j * (row * self.spacing_m[0] + _bend_m(along_m))) / TURN
        place_m += 0.08 * self.spacing_m[1] * (luck[0] - 0.5 + 1j * (luck[1] - 0.5))
        size = np.select([luck[2] < 0.02, luck[2] < 0.05], [0, 0.55], 0.88 + 0.24 * luck[3])
        return place_m, size * self.inside(place_m, HEADLAND_M)

    def trees_m(self) -> np.ndarray:
        """(n, 2): the truth."""
        rows, positions = (int(1.5 * self.grid.rows * CELL_M / step_m) + 10 for step_m in self.spacing_m)
        place_m, size = self.plants(*np.mgrid[-rows:rows, -positions:positions])
        return np.c_[place_m[size > 0].real + self.west_m, place_m[size > 0].imag + self.north_m]

    def draw(self, folder: Path, mapper: Mapper) -> tuple[Surface, Orthomosaic]:
        grid, tiles = self.grid, self.grid.blocks(TILE)
        middles_m = np.array([tile.own[1].start - 1j * tile.own[0].start for tile in tiles]) + TILE / 2 * (1 - 1j)
        held = self.inside(middles_m * CELL_M, -TILE * CELL_M / 2)
        kinds = (("float32",), ("float32",), ("bool",), ("uint8", 3), ("uint8", 4))
        layers = [
            Layer(folder / str(number), (*grid.shape, *bands), kind, TILE, held.reshape(-(-grid.rows // TILE), -1))
            for number, (kind, *bands) in enumerate(kinds)
        ]
        list(mapper(partial(self._draw_tile, layers), [tiles[index] for index in np.flatnonzero(held)], "drawing"))
        return Surface(grid, *layers[:4]), Orthomosaic(grid, layers[4])

    def _draw_tile(self, layers: list[Layer], tile: Block) -> None:
        south_m, east_m = (((np.arange(span.start, span.stop) + 0.5) * CELL_M).astype(np.float32) for span in tile.own)
        place_m = east_m - 1j * south_m[:, None]
        turned_m = place_m * TURN
        row = np.rint((turned_m.imag - _bend_m(turned_m.real)) / self.spacing_m[0]).astype(int)
        position = np.floor(turned_m.real / self.spacing_m[1]).astype(int)
        rows, positions = np.mgrid[row.min() : row.max() + 1, position.min() : position.max() + 2]
        trunk_m, size = self.plants(rows, positions)
        radius_m, top_m = (1.0, 3.0) if self.hedgerows else (2.45, 4.0)
        trunk_m, size = trunk_m.astype(np.complex64), size.astype(np.float32)
        nearest = (row - row.min()) * rows.shape[1] + position - position.min()
        height_m = np.zeros(place_m.shape, np.float32)
        for plant in (nearest, nearest + 1):
            dome = size.take(plant) ** 2 - (np.abs(place_m - trunk_m.take(plant)) / radius_m) ** 2
            height_m = np.maximum(height_m, (dome > 0) * top_m * (0.4 * size.take(plant) + 0.6 * np.sqrt(np.abs(dome))))

        top, left = np.random.default_rng([span.start for span in tile.own]).integers(0, TILE, 2)
        bumps, holes, grain = _noise()[:, top : top + len(south_m), left : left + len(east_m)]
        leafy, flown = height_m > 0, self.inside(place_m, 0)
        rough, terrain_m = np.where(leafy, *np.float32([0.25, 0.08])), 50 + 0.01 * place_m.real
        elevation_m = np.where(flown & (holes > -1.5), terrain_m + height_m + 0.6 * rough * bumps, np.nan)
        rgb = (np.float32([SOIL, LEAF])[leafy * 1] * (flown * (1 + rough * grain))[..., None]).clip(0, 255)
        values = (elevation_m, terrain_m, ~leafy & np.isfinite(elevation_m), rgb, np.dstack([rgb, 255 * flown]))
        for layer, cells in zip(layers, values, strict=True):
            layer.write(tile.own, cells)


def _bend_m(along_m: np.ndarray) -> np.ndarray:
    return 25 * np.sin(along_m / 130)


@cache
def _noise() -> np.ndarray:
    white = np.random.default_rng(0).standard_normal((3, 2 * TILE, 2 * TILE), np.float32)
    fields = [cv2.GaussianBlur(field, (0, 0), sigma) for field, sigma in zip(white, (1.5, 2.5, 1), strict=True)]
    return np.stack([field / field.std() for field in fields])
