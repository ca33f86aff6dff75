"""The stage that turns boxes into counts."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.counting.canopy import Canopy
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.counting.fusion import Points
from uavmap.counting.sightings import Sighting
from uavmap.counting.tree import OVERHANG_M, TreeCount, TreeJob
from uavmap.counting.views import Views, rows_by
from uavmap.detection.boxes import Boxes
from uavmap.parallel import Mapper, serial
from uavmap.recipes.recipe import Target
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

SURROUNDINGS_M = 4.0
"""Neighbours this near hide a crown's flowers, and own some of the boxes round it."""
MANY_BOXES_PER_VIEW = 6
LEAST_CONFIRMED_SHARE = 0.55
"""Boxes scattered at random reach about 0.4, and a fair detector 0.9."""
TREES_PER_BATCH = 2
DISAGREEMENT = (
    "The boxes on {trees} of the trees do not meet in space, which leaves those unseen. The cause is strong wind, a "
    "detector that does not suit the crop, or boxes made on other or rotated images."
)


def count_trees(
    orchard: Orchard,
    surface: Surface,
    cameras: Sequence[Camera],
    views: Views,
    boxes: Mapping[str, Boxes],
    class_names: tuple[str, ...],
    is_target: np.ndarray,
    target: Target,
    threshold: float = 0.0,
    mapper: Mapper = serial,
) -> Counts:
    """Boxes that score under `threshold` only widen the intervals."""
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
        crowns = orchard.crowns[[tree, *neighbours]]
        jobs.append(TreeJob(sightings, canopy, crowns, orchard.height_m[tree], target.size_m, is_target, threshold))
    batches = [jobs[start : start + TREES_PER_BATCH] for start in range(0, len(jobs), TREES_PER_BATCH)]
    counted = [tree for batch in mapper(_count_batch, batches, "trees") for tree in batch]

    by_class = np.full((len(orchard), len(class_names)), np.nan)
    low, high = np.full((2, len(orchard)), np.nan)
    flowers = [(np.empty((0, 3)), np.empty(0, int), np.empty(0, int), np.empty(0), np.empty(0, int), np.empty(0))]
    confused = _views_disagree([tree.points for tree in counted], np.array([len(rows) for rows in rows_of.values()]))
    for tree, result in compress(zip(rows_of, counted, strict=True), ~confused):
        low[tree], high[tree], points = result.low, result.high, result.points[result.points.kept]
        by_class[tree] = np.bincount(points.class_id, minlength=len(class_names))
        flowers.append(
            (points.xyz_m, np.full(len(points.views), tree), points.class_id, points.score, points.views, points.size_m)
        )
    xyz_m, owner, class_id, score, seen_in, size_m = map(np.concatenate, zip(*flowers, strict=True))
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
        inflorescences=Inflorescences(xyz_m, height_m, owner, class_id, score, seen_in, size_m),
        warnings=(DISAGREEMENT.format(trees=confused.sum()),) if confused.any() else (),
    )


def _count_batch(jobs: Sequence[TreeJob]) -> list[TreeCount]:
    return [job.count() for job in jobs]


def _views_disagree(trees: Sequence[Points], views: np.ndarray) -> np.ndarray:
    """Many boxes that do not meet in space say nothing of the count. Where that is the rule, it holds for all."""
    boxes = np.array([points.views.sum() for points in trees])
    confirmed = np.array([points.views[(points.views > 1) & (points.chance > 0.9)].sum() for points in trees])
    busy = boxes >= MANY_BOXES_PER_VIEW * views
    confused = busy & (confirmed < LEAST_CONFIRMED_SHARE * boxes)
    return confused | (confused.sum() > max(busy.sum() / 2, len(trees) / 4))
