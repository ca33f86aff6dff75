"""How a surface is cut up, so that no job holds more than a few hectares and land that was not flown costs nothing."""

from __future__ import annotations

import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from uavmap.grid import Block, Bounds, Grid, Window
from uavmap.layers import Layer, Tile

COARSE_CELLS = 5
"""What needs context from far away is found on cells this many times as wide."""
TILE_CELLS = 240
REGION_TILES = 10
REGION_MARGIN = 160
"""In coarse cells: twice the radius of the widest window that ground is sought in."""


@dataclass(frozen=True, eq=False)
class Tiling:
    grid: Grid
    side: int
    held: np.ndarray
    """As in `Layer`."""

    @classmethod
    def over(cls, grid: Grid, parts: Sequence[Bounds]) -> Tiling:
        """The tiles that touch any of the parts."""
        empty = cls(grid, TILE_CELLS, np.zeros(grid.coarser(TILE_CELLS).shape, bool))
        for bounds in parts:
            empty.held[empty._span(bounds)] = True
        return empty

    @property
    def tiles(self) -> list[Tile]:
        return [(row, col) for row, col in np.argwhere(self.held).tolist()]

    def block(self, tile: Tile, margin: int = 0) -> Block:
        rows, cols = (
            slice(index * self.side, min((index + 1) * self.side, size))
            for index, size in zip(tile, self.grid.shape, strict=True)
        )
        return self.grid.block((rows, cols), margin)

    def touching(self, parts: Sequence[Bounds], margin: int = 0) -> list[tuple[Tile, list[int]]]:
        """Each tile, and the parts that reach it or its margin."""
        found: dict[Tile, list[int]] = {tile: [] for tile in self.tiles}
        for index, bounds in enumerate(parts):
            rows, cols = self._span(bounds, margin)
            for row, col in np.argwhere(self.held[rows, cols]).tolist():
                found[rows.start + row, cols.start + col].append(index)
        return list(found.items())

    def layer(self, folder: Path, kind: str, *channels: int) -> Layer:
        """Still to be written."""
        return Layer(folder, (*self.grid.shape, *channels), kind, self.side, self.held)

    def keeping(self, kept: Sequence[bool] | np.ndarray) -> Tiling:
        """`kept` has a value for each of `tiles`."""
        held = self.held.copy()
        held[self.held] = kept
        return replace(self, held=held)

    def with_neighbours(self) -> Tiling:
        return replace(self, held=cv2.dilate(self.held.astype(np.uint8), np.ones((3, 3))) > 0)

    def finer(self, times: int) -> Tiling:
        return Tiling(self.grid.finer(times), self.side * times, self.held)

    def coarse(self) -> Tiling:
        return Tiling(self.grid.coarser(COARSE_CELLS), self.side // COARSE_CELLS, self.held)

    def regions(self) -> Tiling:
        """The coarse cells in tiles that are wide enough to be worth their `REGION_MARGIN`."""
        coarse = self.coarse()
        held = np.zeros(self.grid.coarser(self.side * REGION_TILES).shape, bool)
        held[tuple(np.argwhere(self.held).T // REGION_TILES)] = True
        return Tiling(coarse.grid, coarse.side * REGION_TILES, held)

    def _span(self, bounds: Bounds, margin: int = 0) -> Window:
        rows, cols = (
            slice(max(span.start - margin, 0) // self.side, math.ceil((span.stop + margin) / self.side))
            for span in self.grid.window(bounds)[1]
        )
        return rows, cols


@dataclass(frozen=True, eq=False)
class Piece:
    """A small raster that one job leaves for others, which join it with those that it overlaps."""

    grid: Grid
    values: Layer

    @classmethod
    def save(cls, path: Path, grid: Grid, values: np.ndarray) -> Piece:
        layer = Layer(path, values.shape, values.dtype.name, max(grid.shape), np.ones((1, 1), bool))
        layer.write_tile((0, 0), values)
        return cls(grid, layer)

    def on(self, grid: Grid) -> tuple[Window, np.ndarray]:
        """The cells that it shares with a grid that lines up with it, and its values there."""
        return grid.window(self.grid.bounds)[1], self.values[self.grid.window(grid.bounds)[1]]


def coarse_quantiles(values: np.ndarray, *shares: float) -> np.ndarray:
    """(coarse rows, coarse cols, shares), of the known cells in each square. NaN where most are unknown."""
    squares = np.sort(_squares(values))
    known = np.isfinite(squares).sum(-1, keepdims=True)
    quantiles = np.take_along_axis(squares, (np.array(shares) * known).astype(int), -1)
    return np.where(known > COARSE_CELLS**2 / 2, quantiles, np.nan)


def _squares(values: np.ndarray) -> np.ndarray:
    padded = np.pad(values, [(0, -side % COARSE_CELLS) for side in values.shape], constant_values=np.nan)
    rows, cols = (side // COARSE_CELLS for side in padded.shape)
    return padded.reshape(rows, COARSE_CELLS, cols, COARSE_CELLS).swapaxes(1, 2).reshape(rows, cols, -1)


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """For what jobs hand on to each other. It goes when the stage is over, with all that a killed run left there."""
    try:
        yield folder / "scratch"
    finally:
        shutil.rmtree(folder / "scratch", ignore_errors=True)
