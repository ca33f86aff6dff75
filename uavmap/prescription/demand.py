"""The ground that calls for a rate: trees' cells, and what trees need beyond them."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.prescription.shapes import joined, reach_along, together
from uavmap.trees.orchard import Orchard

# A crown's outline may have hundreds of sides, so an octagon stands in for it.
ANGLES = np.arange(8) * np.pi / 4
NORMALS = np.stack([np.cos(ANGLES), np.sin(ANGLES)], axis=1)


@dataclass(frozen=True, eq=False)
class Demand:
    trees: np.ndarray
    """(n,) bool"""
    cells: BaseGeometry
    overhang_m: np.ndarray
    """(k, 8): how far each crown that leaves the cells reaches along NORMALS."""

    @classmethod
    def of(cls, orchard: Orchard, trees: np.ndarray) -> "Demand":
        cells = joined(orchard.cells[trees])
        shapely.prepare(cells)
        crowns = orchard.crowns[trees & ~orchard.missing]
        return cls(trees, cells, reach_along(crowns[~shapely.covers(cells, crowns)], NORMALS))

    def ground(self, extras: np.ndarray, slack_m: float) -> BaseGeometry:
        """Holds the cells and `extras`, and all of each crown to within `slack_m`."""
        reach_m = self.overhang_m - slack_m * np.cos(np.pi / 8)
        sides = np.stack([NORMALS, np.roll(NORMALS, -1, axis=0)], axis=1)
        corners = np.linalg.solve(sides, np.stack([reach_m, np.roll(reach_m, -1, axis=1)], axis=2)[..., None])[..., 0]
        extras = np.r_[extras, shapely.convex_hull(shapely.linestrings(corners))]
        return together(self.cells, extras[~shapely.covers(self.cells, extras)])
