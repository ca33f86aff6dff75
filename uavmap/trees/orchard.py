"""The trees of a flight, as parallel arrays in the order that a grower walks them."""

from dataclasses import dataclass

import numpy as np
from shapely.geometry.base import BaseGeometry


@dataclass(frozen=True, eq=False)
class Orchard:
    tree_id: np.ndarray
    """(n,) str, unique."""
    row: np.ndarray
    """(n,) int, from 1."""
    position: np.ndarray
    """(n,) int, from 1 along the row; gaps take a number too."""
    xy_m: np.ndarray
    """(n, 2): the crown's centre, or where a missing tree would stand."""
    crowns: np.ndarray
    """(n,) Polygons that do not overlap. A missing tree has a small disc, so that maps can show it."""
    cells: np.ndarray
    """(n,) Polygons that do not overlap: the row-by-spacing ground that each tree's rate applies to."""
    height_m: np.ndarray
    """(n,); NaN for a missing tree."""
    missing: np.ndarray
    """(n,) bool: a gap in the planting where bare ground was seen."""
    unsplit: BaseGeometry
    """Canopy that is in no crown. It may be crop, so it is not bare land. May be empty."""
    row_m: float | None
    """Between rows; None, like the next two, where the trees stand in no pattern."""
    tree_m: float | None
    row_deg: float | None
    """The rows' direction, clockwise from grid north."""
    warnings: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.tree_id)
