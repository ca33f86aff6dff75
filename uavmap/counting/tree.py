"""One tree's points: a job that is small enough to send to a worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from uavmap.counting.canopy import Canopy
from uavmap.counting.fusion import fuse
from uavmap.counting.matching import FIRST_SCATTER
from uavmap.counting.points import FALLEN, NOWHERE, ON_NEIGHBOUR, ON_TREE, Points
from uavmap.counting.sightings import Rays, Sighting
from uavmap.parallel import Jobs, Mapper
from uavmap.surface.surface import Surface

OVERHANG_M = 0.6
"""How far outside its crown's outline a flower may stand."""
GROUND_COVER_M = 0.4
"""What is lower is a fallen fruit, a flowering weed, a stone or a fleck of sun."""
LENIENT = 0.55
"""Times a detector's threshold. On a new orchard, the right one may be this low."""
WINDY_SCATTER = 0.19
"""In target sizes."""
SURROUNDINGS_M = 4.0
"""Neighbours this near hide a crown's flowers, and own some of the boxes round it."""


@dataclass(frozen=True, eq=False)
class TreeJob:
    sightings: list[Sighting]
    surface: Surface
    crowns: np.ndarray
    """The tree's own crown first, then its neighbours'."""
    cell: shapely.Polygon | None
    """Its ground, if fallen targets count."""
    height_m: float
    target_m: float

    def fuse(self, scatter_m: float) -> tuple[Points, float]:
        bounds = shapely.total_bounds([self.crowns[0], self.cell]) + SURROUNDINGS_M * np.array([-1, -1, 1, 1])
        canopy = Canopy.around(self.surface, tuple(bounds), self.target_m)
        return fuse(Rays(self.sightings, canopy), self.target_m, scatter_m, partial(self._place_of, canopy))

    def _place_of(self, canopy: Canopy, xyz_m: np.ndarray) -> np.ndarray:
        height_m = xyz_m[:, 2] - canopy.grid.lookup(canopy.terrain_m, xyz_m)
        raised = height_m > min(GROUND_COVER_M, self.height_m / 4)
        points = shapely.points(xyz_m[:, :2])
        distance_m = shapely.distance(self.crowns[0], points)
        beside, to_others_m = raised & (distance_m > 0), np.full(len(points), np.inf)
        to_others_m[beside] = np.min(shapely.distance(self.crowns[1:, None], points[beside]), 0, initial=np.inf)
        on_crown = raised & (np.minimum(distance_m, to_others_m) < OVERHANG_M)
        places = [on_crown & (distance_m < to_others_m), on_crown, ~raised & shapely.contains(self.cell, points)]
        return np.select(places, [ON_TREE, ON_NEIGHBOUR, FALLEN], NOWHERE)


def fuse_trees(
    job_of: Callable[[int], TreeJob], trees: Sequence[int], target_m: float, mapper: Mapper
) -> tuple[dict[int, Points], bool]:
    """Also whether the rays scatter as they do in wind."""

    def fused(some: Sequence[int], scatter_m: float) -> dict[int, tuple[Points, float]]:
        results = mapper(partial(TreeJob.fuse, scatter_m=scatter_m), Jobs(job_of, some), "trees")
        return dict(zip(some, results, strict=True))

    results = fused(trees, FIRST_SCATTER * target_m)
    # A tree with few flowers, or one whose rays miss each other altogether, cannot tell that it was windy.
    usual_m = float(np.quantile([scatter_m for _, scatter_m in results.values()], 0.6))
    if calm := [tree for tree, (_, scatter_m) in results.items() if scatter_m < 0.75 * usual_m]:
        results |= fused(calm, usual_m)
    return {tree: points for tree, (points, _) in results.items()}, usual_m > WINDY_SCATTER * target_m
