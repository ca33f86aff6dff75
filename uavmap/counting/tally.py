"""The stage that turns boxes into counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.counting.canopy import Canopy
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.counting.fusion import Points, fuse
from uavmap.counting.interval import interval
from uavmap.counting.sightings import Rays, Sighting
from uavmap.counting.views import Views, rows_by
from uavmap.detection.boxes import Boxes
from uavmap.parallel import Mapper, serial
from uavmap.recipes.recipe import Target
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

SURROUNDINGS_M = 4.0
"""Neighbours this near hide a crown's flowers, and own some of the boxes round it."""
OVERHANG_M = 0.6
"""How far outside its crown's outline a flower may stand."""
GROUND_COVER_M = 0.4
"""What is lower is a flowering weed, a stone or a fleck of sun."""
CONTESTED_M = 0.4
MANY_BOXES_PER_VIEW = 6
LEAST_CONFIRMED_SHARE = 0.55
"""Boxes scattered at random reach about 0.4, and a fair detector 0.9."""
TREES_PER_JOB = 2
DISAGREEMENT = (
    "The boxes on {trees} of the trees do not meet in space, which leaves those unseen. The cause is strong wind, a "
    "detector that does not suit the crop, or boxes made on other or rotated images."
)


@dataclass(frozen=True, eq=False)
class TreeJob:
    sightings: list[Sighting]
    canopy: Canopy
    crowns: np.ndarray
    """The tree's own crown first, then its neighbours'."""
    target_m: float
    lowest_m: float

    def distances_m(self, xyz_m: np.ndarray) -> np.ndarray:
        return shapely.distance(self.crowns[:, None], shapely.points(xyz_m[:, :2]))

    def on_tree(self, xyz_m: np.ndarray) -> np.ndarray:
        distances_m = self.distances_m(xyz_m)
        height_m = xyz_m[:, 2] - self.canopy.grid.lookup(self.canopy.terrain_m, xyz_m)
        return (distances_m.argmin(0) == 0) & (distances_m[0] < OVERHANG_M) & (height_m > self.lowest_m)


def count_trees(
    orchard: Orchard,
    surface: Surface,
    cameras: Sequence[Camera],
    views: Views,
    boxes: Mapping[str, Boxes],
    class_names: tuple[str, ...],
    is_target: np.ndarray,
    target: Target,
    mapper: Mapper = serial,
) -> Counts:
    rows_of = rows_by(views.tree)
    index = shapely.STRtree(orchard.crowns)
    jobs = []
    for tree, rows in rows_of.items():
        crown = orchard.crowns[tree]
        neighbours = [i for i in index.query(crown, "dwithin", 2 * OVERHANG_M) if i != tree and not orchard.missing[i]]
        bounds = crown.buffer(SURROUNDINGS_M, quad_segs=1).bounds
        sightings = []
        for camera, region_px in zip(views.camera[rows], views.region_px[rows], strict=True):
            found = boxes[cameras[camera].frame.name]
            inside = np.all((found.centre_px >= region_px[:2]) & (found.centre_px <= region_px[2:]), 1)
            sightings.append(Sighting(cameras[camera], found[inside], region_px))
        canopy = Canopy.around(surface, bounds, target.size_m)
        lowest_m = min(GROUND_COVER_M, orchard.height_m[tree] / 4)
        jobs.append(TreeJob(sightings, canopy, orchard.crowns[[tree, *neighbours]], target.size_m, lowest_m))
    batches = [jobs[start : start + TREES_PER_JOB] for start in range(0, len(jobs), TREES_PER_JOB)]
    fused = [points for batch in mapper(_fuse_trees, batches, "trees") for points in batch]

    by_class = np.full((len(orchard), len(class_names)), np.nan)
    low, high = np.full((2, len(orchard)), np.nan)
    flowers = [(np.empty((0, 3)), np.empty(0, int), np.empty(0, int), np.empty(0), np.empty(0, int))]
    confused = _views_disagree([points for points, _ in fused], np.array([len(rows) for rows in rows_of.values()]))
    for tree, (points, contested) in compress(zip(rows_of, fused, strict=True), ~confused):
        wanted = is_target[points.class_id]
        low[tree], high[tree] = interval(points[wanted], float(contested[points.kept & wanted].sum()))
        points = points[points.kept]
        by_class[tree] = np.bincount(points.class_id, minlength=len(class_names))
        flowers.append((points.xyz_m, np.full(len(points.views), tree), points.class_id, points.score, points.views))
    xyz_m, owner, class_id, score, seen_in = map(np.concatenate, zip(*flowers, strict=True))
    height_m = xyz_m[:, 2] - surface.grid.lookup(surface.terrain_m, xyz_m)

    count = np.where(np.isnan(low), np.nan, by_class[:, is_target].sum(1))
    return Counts(
        status=np.where(orchard.missing, "missing", np.where(np.isnan(count), "unseen", "counted")),
        count=count,
        low=low,
        high=high,
        visible=count,
        density_per_m2=count / shapely.area(orchard.crowns),
        views=np.bincount(views.tree, minlength=len(orchard)),
        by_class=by_class,
        class_names=class_names,
        is_target=is_target,
        inflorescences=Inflorescences(xyz_m, height_m, owner, class_id, score, seen_in),
        warnings=(DISAGREEMENT.format(trees=confused.sum()),) if confused.any() else (),
    )


def _fuse_trees(jobs: Sequence[TreeJob]) -> list[tuple[Points, np.ndarray]]:
    return [_fuse_tree(job) for job in jobs]


def _fuse_tree(job: TreeJob) -> tuple[Points, np.ndarray]:
    """The tree's own points, and whether each might as well be a neighbour's."""
    points = fuse(Rays(job.sightings, job.canopy), job.target_m, job.on_tree)
    return points, np.any(job.distances_m(points.xyz_m)[1:] < CONTESTED_M, 0)


def _views_disagree(trees: Sequence[Points], views: np.ndarray) -> np.ndarray:
    """Many boxes that do not meet in space say nothing of the count. Where that is the rule, it holds for all."""
    boxes = np.array([points.views.sum() for points in trees])
    confirmed = np.array([points.views[(points.views > 1) & (points.chance > 0.9)].sum() for points in trees])
    busy = boxes >= MANY_BOXES_PER_VIEW * views
    confused = busy & (confirmed < LEAST_CONFIRMED_SHARE * boxes)
    return confused | (confused.sum() > max(busy.sum() / 2, len(trees) / 4))
