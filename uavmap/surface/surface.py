"""The shape of the orchard from above."""

from dataclasses import dataclass

import cv2
import numpy as np

from uavmap.grid import Grid

FEWEST_CELLS = 2000


def finest_cell_m(min_height_m: float) -> float:
    """Finer cells than this show only leaves on plants of that height."""
    return float(np.clip(round(min_height_m / 5, 2), 0.03, 0.1))


@dataclass(frozen=True, eq=False)
class Surface:
    grid: Grid
    elevation_m: np.ndarray
    """(rows, cols) float32: the top of canopy, roofs and ground. NaN where it was not measured."""
    terrain_m: np.ndarray
    """(rows, cols) float32, without gaps: the ground, interpolated under the canopy."""
    ground: np.ndarray
    """(rows, cols) bool: bare or grassed ground was seen here. Evidence, so False means only "not known"."""
    rgb: np.ndarray
    """(rows, cols, 3) uint8: the orthomosaic on this grid."""
    warnings: tuple[str, ...] = ()
    blind: np.ndarray | None = None
    """(rows, cols) bool: within the flight, but a treetop there is in fewer than two frames. None if nowhere."""
    seam: np.ndarray | None = None
    """Likewise: shown by cameras that may disagree by metres."""

    @property
    def canopy_height_m(self) -> np.ndarray:
        return np.maximum(self.elevation_m - self.terrain_m, 0)


@dataclass(frozen=True, eq=False)
class Orthomosaic:
    grid: Grid
    rgba: np.ndarray
    """(rows, cols, 4) uint8; alpha is 0 outside the flight."""

    def shrunk_to(self, grid: Grid) -> np.ndarray:
        """RGBA on a coarser grid with the same bounds."""
        return cv2.resize(self.rgba, grid.shape[::-1], interpolation=cv2.INTER_AREA)
