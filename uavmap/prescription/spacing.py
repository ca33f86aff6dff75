"""Each tree's row direction and spacing, which rows that curve and blocks that differ make its own."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from uavmap.prescription.shapes import reach_along
from uavmap.trees.headings import along_rows
from uavmap.trees.orchard import Orchard

SAME_SPACING = 0.1
"""A row within this share of the orchard's spacing takes the orchard's, so that equal rows get equal litres."""


@dataclass(frozen=True, eq=False)
class Spacing:
    across: np.ndarray
    """(n, 2) unit vectors, square to the row."""
    row_m: np.ndarray
    ground_m2: np.ndarray
    """(n,): a hectare over the trees in a hectare."""

    @classmethod
    def of(cls, orchard: Orchard) -> "Spacing":
        along, ground_m2 = along_rows(orchard), shapely.area(orchard.cells)
        row_m = ground_m2 / extent_m(orchard.cells, along)
        if orchard.row_m and orchard.tree_m:
            row_m = _usual_in_row(row_m, orchard, orchard.row_m)
            ground_m2 = _usual_in_row(ground_m2, orchard, orchard.row_m * orchard.tree_m)
        # A tree from the grower's register may have no cell.
        row_m, ground_m2 = (np.where(values > 0, values, pd.Series(values).median()) for values in (row_m, ground_m2))
        return cls(along[:, ::-1] * [1, -1], row_m, ground_m2)


def extent_m(shapes: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """The width of each shape along its own unit vector."""
    return reach_along(shapes, np.stack([directions, -directions], axis=1)).sum(1)


def _usual_in_row(values: np.ndarray, orchard: Orchard, nominal: float) -> np.ndarray:
    """A tree outside the pattern keeps its own value."""
    usual = pd.Series(values).groupby(orchard.row).transform("median").to_numpy()
    usual = np.where(np.abs(usual / nominal - 1) <= SAME_SPACING, nominal, usual)
    return usual if orchard.block is None else np.where(orchard.block > 0, usual, values)
