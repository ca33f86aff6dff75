"""Rasters too large for memory: a folder of square tiles, which jobs write one by one and read by window."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from uavmap.disk import write_whole

Tile = tuple[int, int]
"""Its row and column among the tiles."""


@dataclass(frozen=True, eq=False)
class Layer(NDArrayOperatorsMixin):
    """Reads like an array that cannot be changed, and pickles as its path.

    `layer[top:bottom, left:right]` and `layer[rows, cols]` read only the tiles that they touch. Any other use, such as
    `np.asarray(layer)`, arithmetic or plotting, reads it whole.
    """

    folder: Path
    """Or the file itself, if there is only one tile."""
    shape: tuple[int, ...]
    """Rows, columns, and any channels."""
    kind: str
    """The name of the dtype."""
    side: int
    """Of a tile, in cells. Its file holds the bare values, row by row."""
    held: np.ndarray
    """(tile rows, tile cols) bool: the tiles that have a file. The rest is NaN, or zero in whole numbers."""

    @property
    def dtype(self) -> np.dtype:
        return np.dtype(self.kind)

    def write(self, cells: tuple[slice, slice], values: np.ndarray) -> None:
        """The cells must be those of one tile."""
        self.write_tile((cells[0].start // self.side, cells[1].start // self.side), values)

    def write_tile(self, tile: Tile, values: np.ndarray) -> None:
        """The tile is there entirely or not at all, however many jobs write it."""
        write_whole(self._path(*tile), np.ascontiguousarray(values, self.dtype).data)

    def __getitem__(self, index: Any) -> np.ndarray:
        rows, cols, *channels = index if isinstance(index, tuple) and len(index) > 1 else (index, slice(None))
        if isinstance(rows, slice) and isinstance(cols, slice):
            spans = range(self.shape[0])[rows], range(self.shape[1])[cols]
            if spans[0].step > 0 and spans[1].step > 0:
                return self._window(*spans)[(..., *channels)]
        elif all(np.asarray(side).dtype.kind in "iu" for side in (rows, cols)):
            return self._points(*np.broadcast_arrays(rows, cols))[(..., *channels)]
        return np.asarray(self)[index]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self[:, :], dtype)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        return getattr(ufunc, method)(*(np.asarray(x) if isinstance(x, Layer) else x for x in inputs), **options)

    def _window(self, rows: range, cols: range) -> np.ndarray:
        values = self._blank((len(rows), len(cols)))
        for (row, down, own_rows), (col, across, own_cols) in product(self._split(rows), self._split(cols)):
            if self.held[row, col]:
                values[down, across] = self._read(row, col, own_rows.start, own_rows.stop)[:: rows.step, own_cols]
        return values

    def _split(self, span: range) -> list[tuple[int, slice, slice]]:
        """For each tile along one side: its number, its part of the span, and where that lies in the tile."""
        parts, first = [], 0
        while first < len(span):
            tile, start = divmod(span[first], self.side)
            count = min(len(span) - first, math.ceil((self.side - start) / span.step))
            own = slice(start, start + (count - 1) * span.step + 1, span.step)
            parts.append((tile, slice(first, first + count), own))
            first += count
        return parts

    def _points(self, rows: np.ndarray, cols: np.ndarray) -> np.ndarray:
        (tile_rows, own_rows), (tile_cols, own_cols) = (np.divmod(side.ravel(), self.side) for side in (rows, cols))
        tiles = np.ravel_multi_index((tile_rows, tile_cols), self.held.shape)
        order = np.argsort(tiles, kind="stable")
        values = self._blank((rows.size,))
        for points in np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1) if rows.size else ():
            row, col, wanted = tile_rows[points[0]], tile_cols[points[0]], own_rows[points]
            if self.held[row, col]:
                top = wanted.min()
                values[points] = self._read(row, col, top, wanted.max() + 1)[wanted - top, own_cols[points]]
        return values.reshape(rows.shape + self.shape[2:])

    def _read(self, row: int, col: int, top: int, bottom: int) -> np.ndarray:
        values = np.empty((bottom - top, min(self.side, self.shape[1] - col * self.side), *self.shape[2:]), self.dtype)
        with self._path(row, col).open("rb") as file:
            file.seek(top * values[0].nbytes)
            if file.readinto(values.data) < values.nbytes:
                raise OSError(f"{file.name} is cut short")
        return values

    def _blank(self, shape: tuple[int, ...]) -> np.ndarray:
        shape += self.shape[2:]
        return np.full(shape, np.nan, self.dtype) if self.dtype.kind == "f" else np.zeros(shape, self.dtype)

    def _path(self, row: int, col: int) -> Path:
        # Jobs leave thousands of small layers, and a folder takes far longer to delete than a file.
        return self.folder / f"{row}_{col}" if self.held.size > 1 else self.folder


Cells = np.ndarray | Layer
"""The values on a grid, in memory or in files."""


def holds(values: Cells, cells: tuple[slice, slice]) -> bool:
    """False only if all these cells are known to be blank."""
    if not isinstance(values, Layer):
        return True
    rows, cols = (slice(span.start // values.side, math.ceil(span.stop / values.side)) for span in cells)
    return bool(values.held[rows, cols].any())
