"""One tree's points: a job that is small enough to send to a worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from uavmap.counting.canopy import Canopy
from uavmap.counting.fusion import fuse
from uavmap.counting.matching import FIRST_SCATTER
from uavmap.counting.points import FALLEN, NOWHERE, ON_NEIGHBOUR, ON_TREE, Points
from uavmap.counting.sightings import Rays, Sighting
from uavmap.parallel import Mapper

OVERHANG_M = 0.6
"""How far outside its crown's outline a flower may stand."""
GROUND_COVER_M = 0.4
"""What is lower is a fallen fruit, a flowering weed, a stone or a fleck of sun."""
LENIENT = 0.55
"""Times a detector's threshold. On a new orchard, the right one may be this low."""
WINDY_SCATTER = 0.19
"""In target sizes."""
TREES_PER_BATCH = 2


@dataclass(frozen=True, eq=False)
class TreeJob:
    sightings: list[Sighting]
    canopy: Canopy
    crowns: np.ndarray
    """The tree's own crown first, then its neighbours'."""
    cell: shapely.Polygon | None
    """Its ground, if fallen targets count."""
    height_m: float
    target_m: float

    def fuse(self, scatter_m: float) -> tuple[Points, float]:
        return fuse(Rays(self.sightings, self.canopy), self.target_m, scatter_m, self._place_of)

    def _place_of(self, xyz_m: np.ndarray) -> np.ndarray:
        height_m = xyz_m[:, 2] - self.canopy.grid.lookup(self.canopy.terrain_m, xyz_m)
        raised = height_m > min(GROUND_COVER_M, self.height_m / 4)
        points = shapely.points(xyz_m[:, :2])
        distance_m = shapely.distance(self.crowns[0], points)
        beside, to_others_m = raised & (distance_m > 0), np.full(len(points), np.inf)
        to_others_m[beside] = np.min(shapely.distance(self.crowns[1:, None], points[beside]), 0, initial=np.inf)
        on_crown = raised & (np.minimum(distance_m, to_others_m) < OVERHANG_M)
        places = [on_crown & (distance_m < to_others_m), on_crown, ~raised & shapely.contains(self.cell, points)]
        return np.select(places, [ON_TREE, ON_NEIGHBOUR, FALLEN], NOWHERE)


def fuse_trees(jobs: Sequence[TreeJob], target_m: float, mapper: Mapper) -> tuple[list[Points], bool]:
    """Also whether the rays scatter as they do in wind."""

    def fused(trees: Sequence[int], scatter_m: float) -> dict[int, tuple[Points, float]]:
        batches = [[jobs[i] for i in trees[at : at + TREES_PER_BATCH]] for at in range(0, len(trees), TREES_PER_BATCH)]
        results = mapper(partial(_fuse_batch, scatter_m), batches, "trees")
        return dict(zip(trees, (result for batch in results for result in batch), strict=True))

    results = fused(range(len(jobs)), FIRST_SCATTER * target_m)
    # A tree with few flowers, or one whose rays miss each other altogether, cannot tell that it was windy.
    usual_m = float(np.quantile([scatter_m for _, scatter_m in results.values()], 0.6))
    if calm := [tree for tree, (_, scatter_m) in results.items() if scatter_m < 0.75 * usual_m]:
        results |= fused(calm, usual_m)
    return [points for points, _ in results.values()], usual_m > WINDY_SCATTER * target_m


def _fuse_batch(scatter_m: float, jobs: Sequence[TreeJob]) -> list[tuple[Points, float]]:
    return [job.fuse(scatter_m) for job in jobs]
