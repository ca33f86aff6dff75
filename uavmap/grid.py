"""North-up rasters in world coordinates."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
from affine import Affine

from uavmap.layers import Cells

Bounds = tuple[float, float, float, float]
"""West, south, east, north, in metres."""
Window = tuple[slice, slice]
"""Rows and columns."""


def bounds_of(xy_m: np.ndarray, margin_m: float = 0.0) -> Bounds:
    """Of (n, 2 or 3) points."""
    x_m, y_m = xy_m[:, 0], xy_m[:, 1]
    return (
        float(x_m.min() - margin_m),
        float(y_m.min() - margin_m),
        float(x_m.max() + margin_m),
        float(y_m.max() + margin_m),
    )


@dataclass(frozen=True)
class Grid:
    """Square cells. Row 0 is the northmost, and a cell's centre has a whole row and column."""

    west_m: float
    north_m: float
    cell_m: float
    rows: int
    cols: int

    @classmethod
    def covering(cls, bounds: Bounds, cell_m: float) -> Grid:
        """Edges fall on multiples of `cell_m`, so that grids with equal cells line up."""
        west, south = (math.floor(edge / cell_m) for edge in bounds[:2])
        east, north = (math.floor(edge / cell_m) + 1 for edge in bounds[2:])
        return cls(west * cell_m, north * cell_m, cell_m, north - south, east - west)

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.cols

    @property
    def bounds(self) -> Bounds:
        return self.west_m, self.north_m - self.rows * self.cell_m, self.west_m + self.cols * self.cell_m, self.north_m

    @property
    def transform(self) -> Affine:
        return Affine(self.cell_m, 0, self.west_m, 0, -self.cell_m, self.north_m)

    def world_to_cell(self, xy_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Fractional rows and columns of (..., 2 or 3) points."""
        return (self.north_m - xy_m[..., 1]) / self.cell_m - 0.5, (xy_m[..., 0] - self.west_m) / self.cell_m - 0.5

    def cell_to_world(self, rows: np.ndarray, cols: np.ndarray) -> np.ndarray:
        return np.stack([self.west_m + (cols + 0.5) * self.cell_m, self.north_m - (rows + 0.5) * self.cell_m], -1)

    def centres_m(self) -> np.ndarray:
        """(rows, cols, 2)"""
        return self.cell_to_world(*np.indices(self.shape))

    def lookup(self, values: Cells, xy_m: np.ndarray, outside: float = np.nan) -> np.ndarray:
        """The value of the cell under each point."""
        rows, cols = (np.rint(np.nan_to_num(index, nan=-1)).astype(np.intp) for index in self.world_to_cell(xy_m))
        inside = (rows >= 0) & (rows < self.rows) & (cols >= 0) & (cols < self.cols)
        return np.where(inside, values[rows * inside, cols * inside], outside)

    def thinned(self, values: Cells, step: int) -> tuple[Grid, np.ndarray]:
        """One value for each square of `step` cells a side, and their grid."""
        return self.coarser(step), values[::step, ::step]

    def window(self, bounds: Bounds) -> tuple[Grid, Window]:
        """The cells whose centres are within `bounds`, as a grid and as an index. It may be empty."""
        rows, cols = self.world_to_cell(np.array([[bounds[0], bounds[3]], [bounds[2], bounds[1]]]))
        top, bottom = np.clip(np.ceil(rows), 0, self.rows).astype(int).tolist()
        left, right = np.clip(np.ceil(cols), 0, self.cols).astype(int).tolist()
        cells = slice(top, bottom), slice(left, right)
        return self.part(cells), cells

    def finer(self, times: int) -> Grid:
        return Grid(self.west_m, self.north_m, self.cell_m / times, self.rows * times, self.cols * times)

    def coarser(self, times: int) -> Grid:
        return Grid(self.west_m, self.north_m, self.cell_m * times, -(-self.rows // times), -(-self.cols // times))

    def part(self, cells: Window) -> Grid:
        rows, cols = cells
        west_m, north_m = self.west_m + cols.start * self.cell_m, self.north_m - rows.start * self.cell_m
        return Grid(west_m, north_m, self.cell_m, rows.stop - rows.start, cols.stop - cols.start)

    def blocks(self, side: int, margin: int = 0) -> list[Block]:
        """Squares of `side` cells, row by row from the north-west. Margins end at the grid's edge."""
        spans = ([slice(start, min(start + side, size)) for start in range(0, size, side)] for size in self.shape)
        return [self.block((rows, cols), margin) for rows, cols in product(*spans)]

    def block(self, own: Window, margin: int = 0) -> Block:
        rows, cols = (
            slice(max(span.start - margin, 0), min(span.stop + margin, size))
            for span, size in zip(own, self.shape, strict=True)
        )
        return Block(self.part((rows, cols)), (rows, cols), own)


@dataclass(frozen=True)
class Block:
    """One job's share of a grid, with a margin: `result[block.own] = f(values[block.cells])[block.core]`."""

    grid: Grid
    """With the margin."""
    cells: Window
    """With the margin, in the whole grid."""
    own: Window
    """Without the margin, in the whole grid."""

    @property
    def core(self) -> Window:
        """Without the margin, in the block's grid."""
        top, left = self.cells[0].start, self.cells[1].start
        rows, cols = self.own
        return slice(rows.start - top, rows.stop - top), slice(cols.start - left, cols.stop - left)
