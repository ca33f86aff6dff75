"""One tree's count: a job that is small enough to send to a worker."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from uavmap.counting.canopy import Canopy
from uavmap.counting.fusion import Points, fuse
from uavmap.counting.interval import interval
from uavmap.counting.sightings import Rays, Sighting

OVERHANG_M = 0.6
"""How far outside its crown's outline a flower may stand."""
GROUND_COVER_M = 0.4
"""What is lower is a flowering weed, a stone or a fleck of sun."""
CONTESTED_M = 0.4
LENIENT, STRICT = 0.55, 1.5
"""Times a detector's threshold. On a new orchard, the right one may be anywhere between."""


@dataclass(frozen=True, eq=False)
class TreeCount:
    points: Points
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class TreeJob:
    sightings: list[Sighting]
    canopy: Canopy
    crowns: np.ndarray
    """The tree's own crown first, then its neighbours'."""
    height_m: float
    target_m: float
    is_target: np.ndarray
    threshold: float
    """The detector's, or 0 where every box is to be believed."""

    def count(self) -> TreeCount:
        """The interval also spans the counts at other thresholds: views agree on a faint flower and a look-alike."""
        counts = [self._count_at(self.threshold)]
        if self.threshold:
            counts += [self._count_at(share * self.threshold) for share in (LENIENT, STRICT)]
        return TreeCount(counts[0].points, min(count.low for count in counts), max(count.high for count in counts))

    def _count_at(self, threshold: float) -> TreeCount:
        sightings = [replace(seen, boxes=seen.boxes[seen.boxes.score >= threshold]) for seen in self.sightings]
        points = fuse(Rays(sightings, self.canopy), self.target_m, self._on_tree)
        wanted = points[self.is_target[points.class_id]]
        contested = np.any(self._distances_m(wanted.xyz_m[wanted.kept])[1:] < CONTESTED_M, 0)
        return TreeCount(points, *interval(wanted, float(contested.sum())))

    def _distances_m(self, xyz_m: np.ndarray) -> np.ndarray:
        return shapely.distance(self.crowns[:, None], shapely.points(xyz_m[:, :2]))

    def _on_tree(self, xyz_m: np.ndarray) -> np.ndarray:
        distances_m = self._distances_m(xyz_m)
        height_m = xyz_m[:, 2] - self.canopy.grid.lookup(self.canopy.terrain_m, xyz_m)
        nearest = (distances_m.argmin(0) == 0) & (distances_m[0] < OVERHANG_M)
        return nearest & (height_m > min(GROUND_COVER_M, self.height_m / 4))
