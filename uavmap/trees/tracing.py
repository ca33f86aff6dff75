"""Between cells and polygons. Jobs call these side by side, which GDAL's own tools and prepared shapes do not bear."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from contourpy import FillType, LineType, contour_generator

from uavmap.grid import Block, Grid
from uavmap.trees.columns import Columns, runs

FIELDS_AT_ONCE = 64
STAIRS = 0.55
"""In cells: just enough tolerance to straighten a slanting edge."""


@dataclass(frozen=True, eq=False)
class Cover(Columns):
    """The cells whose centres are in some outlines, outline by outline."""

    outline: np.ndarray
    rows: np.ndarray
    cols: np.ndarray

    @classmethod
    def of(cls, grid: Grid, outlines: np.ndarray) -> "Cover":
        """They have no holes. Each row of cells is filled from one crossing of an edge to the next."""
        xy_m, owner = shapely.get_coordinates(outlines, return_index=True)
        rows, cols = grid.world_to_cell(xy_m)
        start = np.flatnonzero(owner[1:] == owner[:-1])
        first, last = np.sort(np.ceil([rows[start], rows[start + 1]]).clip(0, grid.rows).astype(int), axis=0)
        edge, nth = runs(last - first)
        start, row = start[edge], first[edge] + nth
        slope = (cols[start + 1] - cols[start]) / (rows[start + 1] - rows[start])
        col = np.ceil(cols[start] + slope * (row - rows[start])).clip(0, grid.cols).astype(int)
        line, col = np.divmod(np.sort((owner[start] * grid.rows + row) * (grid.cols + 1) + col), grid.cols + 1)
        span, nth = runs(col[1::2] - col[::2])
        outline, row = np.divmod(line[::2], max(grid.rows, 1))
        return cls(outline[span], row[span], col[::2][span] + nth)

    @property
    def cells(self) -> tuple[np.ndarray, np.ndarray]:
        return self.rows, self.cols

    def quantiles(self, values: np.ndarray, *shares: float) -> np.ndarray:
        """(shares, outlines), of a value for each cell. Every outline must have a cell."""
        sizes = np.bincount(self.outline)
        apart = 2 * float(np.abs(values).max(initial=0)) + 1
        ranks = np.cumsum(sizes) - sizes + np.rint(np.outer(shares, sizes - 1)).astype(int)
        return np.sort(self.outline * apart + values)[ranks] - np.arange(len(sizes)) * apart


def near_blocks(outlines: np.ndarray, blocks: list[Block]) -> list[np.ndarray]:
    """For each block, the indices of the outlines that may reach it or its margin."""
    index = shapely.STRtree(outlines)
    return [np.sort(index.query(shapely.box(*block.grid.bounds))) for block in blocks]


def largest_contours(fields: list[np.ndarray], corners: np.ndarray, level: float) -> np.ndarray:
    """A polygon, or None, for each small raster, in columns and rows. `corners` has those of each one's first cell."""
    outlines = np.full(len(fields), None)
    by_width = np.argsort([field.shape[1] for field in fields], kind="stable")
    # A call costs more than a crown's few cells do, so many are stacked on one sheet.
    for first in range(0, len(fields), FIELDS_AT_ONCE):
        batch = by_width[first : first + FIELDS_AT_ONCE]
        tops = np.cumsum([1, *(len(fields[index]) + 1 for index in batch)])
        sheet = np.zeros((tops[-1], fields[batch[-1]].shape[1] + 2))
        for index, top, below in zip(batch, tops, tops[1:], strict=False):
            sheet[top : below - 1, 1 : fields[index].shape[1] + 1] = fields[index]
        lines: Any = contour_generator(z=sheet, line_type=LineType.ChunkCombinedOffset).lines(level)
        (points,), (starts,) = lines
        if points is not None:
            field, ring = np.searchsorted(tops - 1, points[starts[:-1], 1]) - 1, runs(np.diff(starts.astype(int)))[0]
            shift = corners[batch] - np.c_[np.ones(len(batch)), tops[:-1]]
            found = shapely.polygons(shapely.linearrings(points + shift[field[ring]], indices=ring))
            rising = np.argsort(shapely.area(found))
            outlines[batch[field[rising]]] = found[rising]
    return outlines


def trace(block: Block, mask: np.ndarray, level: float = 0.5) -> np.ndarray:
    """The block's part of the patches of a mask on its grid, in the whole grid's columns and rows.

    The parts meet exactly, along the centres of each block's first row and column. They need a margin of one cell.
    A higher `level` draws the edges further in.
    """
    rows, cols = (
        slice(core.start + (own.start > 0), core.stop + 2) for core, own in zip(block.core, block.own, strict=True)
    )
    levels = np.pad(mask, 1)[rows, cols]
    if not levels.any():
        return np.empty(0, object)
    filled: Any = contour_generator(z=levels, fill_type=FillType.ChunkCombinedOffsetOffset).filled(level, 2)
    (points,), (rings,), (patches,) = filled
    corner = [span.start + cells.start - 1 for span, cells in zip((cols, rows), block.cells[::-1], strict=True)]
    return shapely.from_ragged_array(shapely.GeometryType.POLYGON, points + corner, (rings, patches))


def join_traced(grid: Grid, parts: list[np.ndarray]) -> np.ndarray:
    """Whole patches in the world, from what `trace` gave for each block."""
    patches = np.concatenate([np.empty(0, object), *parts])
    if len(parts) > 1:
        patches = shapely.get_parts(shapely.disjoint_subset_union_all(patches))
    # Where a ring starts decides which of its corners are kept.
    patches = shapely.normalize(patches)
    # Preserving topology takes time that is quadratic in the holes.
    patches = shapely.get_parts(shapely.simplify(patches, STAIRS, preserve_topology=False))
    return shapely.transform(patches[~shapely.is_empty(patches)], lambda xy: grid.cell_to_world(xy[:, 1], xy[:, 0]))
