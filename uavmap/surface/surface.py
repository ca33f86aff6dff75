"""The shape of the orchard from above."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from uavmap.grid import Block, Bounds, Grid, Window
from uavmap.layers import Cells, holds

FEWEST_CELLS = 2000
LAYERS = ("elevation_m", "terrain_m", "ground", "rgb", "blind", "seam")


def finest_cell_m(min_height_m: float) -> float:
    """Finer cells than this show only leaves on plants of that height."""
    return float(np.clip(round(min_height_m / 5, 2), 0.03, 0.1))


@dataclass(frozen=True, eq=False)
class Surface:
    """A flight's layers are in files. Stages read them by window or at points, as a farm does not fit in memory."""

    grid: Grid
    elevation_m: Cells
    """(rows, cols) float32: the top of canopy, roofs and ground. NaN where it was not measured."""
    terrain_m: Cells
    """(rows, cols) float32: the ground, interpolated under the canopy. NaN over a tile away from any elevation."""
    ground: Cells
    """(rows, cols) bool: bare or grassed ground was seen here. Evidence, so False means only "not known"."""
    rgb: Cells
    """(rows, cols, 3) uint8: the orthomosaic on this grid."""
    warnings: tuple[str, ...] = ()
    blind: Cells | None = None
    """(rows, cols) bool: within the flight, but a treetop there is in fewer than two frames. None if nowhere."""
    seam: Cells | None = None
    """Likewise: shown by cameras that may disagree by metres."""

    @property
    def canopy_height_m(self) -> np.ndarray:
        """The whole of it, in memory."""
        return np.maximum(self.elevation_m[:, :] - self.terrain_m[:, :], 0)

    def canopy_height_at(self, xy_m: np.ndarray) -> np.ndarray:
        return np.maximum(self.grid.lookup(self.elevation_m, xy_m) - self.grid.lookup(self.terrain_m, xy_m), 0)

    def window(self, bounds: Bounds) -> Surface:
        """In memory. It may be empty."""
        return self.part(self.grid.window(bounds)[1])

    def part(self, cells: Window) -> Surface:
        """In memory."""
        layers = {name: layer[cells] for name in LAYERS if (layer := getattr(self, name)) is not None}
        return replace(self, grid=self.grid.part(cells), **layers)

    def blocks(self, side: int, margin: int = 0) -> list[Block]:
        """Those of the grid, less any whose own cells are known to hold no elevation."""
        return [block for block in self.grid.blocks(side, margin) if holds(self.elevation_m, block.own)]


@dataclass(frozen=True, eq=False)
class Orthomosaic:
    grid: Grid
    rgba: Cells
    """(rows, cols, 4) uint8; alpha is 0 outside the flight."""
