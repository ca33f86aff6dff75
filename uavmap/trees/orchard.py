"""The trees of a flight, as parallel arrays in the order that a grower walks them."""

from __future__ import annotations

from dataclasses import dataclass, replace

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
    """Between the rows of the largest block; None, like the next two, where the trees stand in no pattern."""
    tree_m: float | None
    row_deg: float | None
    """The rows' direction, clockwise from grid north."""
    warnings: tuple[str, ...] = ()
    block: np.ndarray | None = None
    """(n,) int, from 1 for the largest; 0 outside any pattern. None, like the next two, in older runs."""
    length_m: np.ndarray | None = None
    """(n,): for a length of hedgerow or bed, how long it is. NaN for a tree."""
    flattened: np.ndarray | None = None
    """(n,) bool: the photos show a plant that the surface hardly has. Its height is too low to place flowers by."""
    misshapen: np.ndarray | None = None
    """(n,) bool: the frames left the surface in doubt there, so the outline may be a part of the crown, or two."""

    @property
    def is_length(self) -> np.ndarray:
        return np.zeros(len(self), bool) if self.length_m is None else np.isfinite(self.length_m)

    @property
    def is_measured(self) -> np.ndarray:
        """The trees whose shape is known well enough to place flowers on."""
        doubts = [doubt for doubt in (self.flattened, self.misshapen) if doubt is not None]
        return np.isfinite(self.height_m) & ~np.any(doubts, 0)

    def __len__(self) -> int:
        return len(self.tree_id)

    def __getitem__(self, index: np.ndarray) -> Orchard:
        return replace(
            self, **{name: value[index] for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        )


def tree_ids(row: np.ndarray, position: np.ndarray) -> np.ndarray:
    return np.array([f"R{r:02d}-T{p:03d}" for r, p in zip(row, position, strict=True)], str)
