"""The stage that turns boxes into counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.counting.canopy import Canopy
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.counting.fusion import Fusion, Points, Sighting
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
TREES_PER_JOB = 4


@dataclass(frozen=True, eq=False)
class TreeJob:
    sightings: list[Sighting]
    canopy: Canopy
    crowns: np.ndarray
    """The tree's own crown first, then its neighbours' and any other canopy."""
    target_m: float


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
        jobs.append(TreeJob(sightings, canopy, orchard.crowns[[tree, *neighbours]], target.size_m))
    batches = [jobs[start : start + TREES_PER_JOB] for start in range(0, len(jobs), TREES_PER_JOB)]
    fused = [points for batch in mapper(_fuse_trees, batches, "trees") for points in batch]

    by_class = np.full((len(orchard), len(class_names)), np.nan)
    low, high = np.full((2, len(orchard)), np.nan)
    flowers = [(np.empty((0, 3)), np.empty(0, int), np.empty(0, int), np.empty(0), np.empty(0, int))]
    for tree, points in zip(rows_of, fused, strict=True):
        real = points.chance > 0.5
        by_class[tree] = np.bincount(points.class_id[real], minlength=len(class_names))
        low[tree], high[tree] = _interval(points, is_target[points.class_id])
        owner = np.full(real.sum(), tree)
        flowers.append((points.xyz_m[real], owner, points.class_id[real], points.score[real], points.views[real]))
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
    )


def _fuse_trees(jobs: Sequence[TreeJob]) -> list[Points]:
    return [_fuse_tree(job) for job in jobs]


def _fuse_tree(job: TreeJob) -> Points:
    points = Fusion(job.sightings, job.canopy, job.target_m).points()
    distance_m = shapely.distance(job.crowns[:, None], shapely.points(points.xyz_m[:, :2]))
    own = (distance_m.argmin(0) == 0) & (distance_m[0] < OVERHANG_M)
    return Points(**{name: values[own] for name, values in vars(points).items()})


def _interval(points: Points, is_target: np.ndarray) -> tuple[float, float]:
    real = is_target & (points.chance > 0.5)
    count = real.sum()
    return count - 2, count + 2
