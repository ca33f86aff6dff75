"""The canopy of a whole farm. It lies in files, and jobs take it a block at a time.

A job reads its block with a margin as wide as its filters reach, and gives only what lies in the block itself. So the
result does not depend on where the blocks' edges fall.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from uuid import uuid4

import numpy as np

from uavmap.grid import Block, Grid, Window, bounds_of
from uavmap.layers import Layer, holds
from uavmap.trees.canopy import Canopy
from uavmap.trees.columns import groups

BLOCK = 768
"""Cells a side: about 150 m for trees. A multiple of 48, and so of every stride."""
WIDEST_MARGIN = 240
"""In cells. Only the fine cells of low plants would ask for more, and nothing of theirs is so large."""
TILES = 2
"""Along a block's side."""


@dataclass(frozen=True, eq=False)
class WholeCanopy(Canopy[Layer]):
    @classmethod
    def blank(
        cls, grid: Grid, is_flown: Callable[[Window], bool], folder: Path, min_height_m: float, min_crown_m: float
    ) -> WholeCanopy:
        """Only blocks that were flown get files."""
        flown = np.reshape([is_flown(block.own) for block in grid.blocks(BLOCK)], grid.coarser(BLOCK).shape)
        side, held = BLOCK // TILES, flown.repeat(TILES, 0).repeat(TILES, 1)

        def layer(kind: str, *channels: int) -> Layer:
            return Layer(folder / uuid4().hex, (*grid.shape, *channels), kind, side, held)

        return cls(grid, layer("float32"), layer("bool"), layer("bool"), layer("uint8", 3), min_height_m, min_crown_m)

    def blank_heights(self, stride: int = 1) -> Layer:
        """Another layer beside these, with one value for each square of `stride` cells a side."""
        heights, shape = self.height_m, self.grid.coarser(stride).shape
        return replace(heights, folder=heights.folder.with_name(uuid4().hex), shape=shape, side=heights.side // stride)

    def blocks(self, margin_m: float = 0.0, stride: int = 1) -> list[Block]:
        """Those that were flown. Their margins begin at a multiple of `stride` cells."""
        blocks = self.grid.blocks(BLOCK, math.ceil(min(self.cells(margin_m), WIDEST_MARGIN) / stride) * stride)
        return [block for block in blocks if holds(self.height_m, block.own)]

    def gather(self, xy_m: np.ndarray, reach_m: np.ndarray) -> list[tuple[np.ndarray, Window]]:
        """For each block that has any of the points: which they are, and the cells within their reach."""
        rows, cols = (
            np.rint(index).astype(int).clip(0, size - 1)
            for index, size in zip(self.grid.world_to_cell(xy_m), self.grid.shape, strict=True)
        )
        reach_m = reach_m[:, None, None] + self.grid.cell_m
        corners_m = self.grid.cell_to_world(rows, cols)[:, None] + reach_m * [[-1], [1]]
        return [
            (own, self.grid.window(bounds_of(corners_m[own].reshape(-1, 2)))[1])
            for own in groups(rows // BLOCK * self.grid.cols + cols // BLOCK)
        ]

    def part(self, cells: Window) -> Canopy:
        layers = (np.fmax(self.height_m[cells], 0), self.known[cells], self.ground[cells], self.rgb[cells])
        return Canopy(self.grid.part(cells), *layers, self.min_height_m, self.min_crown_m)

    def area_m2(self) -> float:
        """That is as tall as a tree."""
        tall = sum(np.count_nonzero(self.height_m[block.own] >= self.min_height_m) for block in self.blocks())
        return float(tall) * self.grid.cell_m**2


def write_block(layer: Layer, block: Block, values: np.ndarray, stride: int = 1) -> None:
    """`values` are for the block's own cells, or for every `stride`th of them."""
    top, left = (span.start // stride for span in block.own)
    for down, across in product(*(range(0, size, layer.side) for size in values.shape[:2])):
        cells = slice(top + down, top + down + layer.side), slice(left + across, left + across + layer.side)
        layer.write(cells, values[down : down + layer.side, across : across + layer.side])


def within(grid: Grid, xy_m: np.ndarray) -> np.ndarray:
    west_m, south_m, east_m, north_m = grid.bounds
    x_m, y_m = xy_m.T
    return (x_m > west_m) & (x_m < east_m) & (y_m > south_m) & (y_m < north_m)


def owns(block: Block, xy_m: np.ndarray) -> np.ndarray:
    """Which of these centres of cells are in the block, and not in its margin."""
    return within(block.grid.part(block.core), xy_m)


def in_grid_order(xy_m: np.ndarray) -> np.ndarray:
    """The order in which one large block would have given these points."""
    return np.lexsort((xy_m[:, 0], -xy_m[:, 1]))
