"""The stage that turns boxes into counts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.cameras.rays import rows_of_each
from uavmap.counting.accord import Accord, in_discord, recall_of
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.counting.interval import contested, interval, kept
from uavmap.counting.points import FALLEN, ON_TREE, Points
from uavmap.counting.sightings import Sighting
from uavmap.counting.tree import LENIENT, OVERHANG_M, TreeJob, fuse_trees
from uavmap.counting.views import Views, rows_by
from uavmap.counting.weighing import Weights, weigh
from uavmap.detection.boxes import Boxes
from uavmap.parallel import Mapper, serial
from uavmap.recipes.recipe import Target
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

TREES_WEIGHED_TOGETHER = 600
"""Enough to learn the detector's ways from, and few enough to hold in memory."""
POOR_RECALL = 0.7
"""As estimated, which is too high for a detector that misses the same flowers again and again."""
DISAGREEMENT = (
    "The boxes on {trees} of the trees do not meet in space, which leaves those unseen. The cause is strong wind, "
    "thin overlap, a detector that does not suit the crop, or boxes made on other or rotated images."
)
WINDY = "The {noun} shift between frames, as they do in wind, so counts are less certain. Calm air gives better ones."
LOW_RECALL = (
    "The detector finds only about {recall:.0%} of the {noun} that a frame shows, going by how the frames agree, so "
    "counts are probably too low. Run `uavmap teach` on this flight, and check the result with --counts."
)


@dataclass(frozen=True, eq=False)
class _Tally:
    """Of one tree's crown, or of its ground."""

    tree: int
    place: int
    kept: tuple[np.ndarray, ...]
    """The counted points' places, classes, scores, views and sizes."""
    low: float
    high: float
    accord: Accord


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
    """A flower counts if its boxes' mean score reaches `threshold`. Fainter ones widen the intervals."""
    rows_of = rows_by(views.tree)
    neighbours = _neighbours(orchard, np.array(list(rows_of), int))

    def job_of(tree: int) -> TreeJob:
        sightings = [
            _sighting(cameras[camera], boxes[cameras[camera].frame.name], region_px, LENIENT * threshold)
            for camera, region_px in zip(views.camera[rows_of[tree]], views.region_px[rows_of[tree]], strict=True)
        ]
        crowns, cell = orchard.crowns[[tree, *neighbours[tree]]], orchard.cells[tree] if target.fallen else None
        return TreeJob(sightings, surface, crowns, cell, orchard.height_m[tree], target.size_m)

    views_of, shown = (np.bincount(views.tree, share, len(orchard)) for share in (None, views.shows.mean(1)))
    tallies: list[_Tally] = []
    any_windy, is_length, confused = False, orchard.is_length, set()
    # In the order of the flight, as later frames' boxes may not have been found yet.
    order = sorted(rows_of, key=lambda tree: views.camera[rows_of[tree]].max())
    for part in np.array_split(order, -(-len(order) // TREES_WEIGHED_TOGETHER)) if order else ():
        points_of, windy = fuse_trees(job_of, part.tolist(), target.size_m, mapper)
        trees = np.sort(part)
        fused = [points_of[tree] for tree in trees]
        any_windy |= windy
        for place, areas in [(ON_TREE, orchard.crowns), (FALLEN, orchard.cells)][: 1 + target.fallen]:
            weighed = _weigh_together(fused, place, shapely.area(areas[trees]) * shown[trees], threshold, windy)
            for tree, (points, weights) in zip(trees, weighed, strict=True):
                # A row is cut by a line, so a length has no branches in the next one.
                cut = is_length[tree] & (orchard.row[neighbours[tree]] == orchard.row[tree])
                rivals = contested(points.xyz_m, orchard.crowns[tree], orchard.crowns[neighbours[tree][~cut]])
                tallies.append(_tally(tree, place, points, weights, rivals, is_target, threshold))
            # Part by part, as one windy battery is never the rule on a whole farm.
            if place == ON_TREE:
                confused |= in_discord({tally.tree: tally.accord for tally in tallies[-len(trees) :]}, views_of)

    tallies.sort(key=lambda tally: tally.tree)
    on_tree, on_ground = (
        [tally for tally in tallies if tally.place == place and tally.tree not in confused]
        for place in (ON_TREE, FALLEN)
    )
    low, high = np.full((2, len(orchard)), np.nan)
    for tally in on_tree:
        low[tally.tree], high[tally.tree] = tally.low, tally.high

    def per_class(points: Inflorescences) -> np.ndarray:
        table = np.where(np.isnan(low)[:, None], np.nan, np.zeros(len(class_names)))
        np.add.at(table, (points.tree, points.class_id), 1)
        return table

    flowers, fallen = _gather(on_tree, surface), _gather(on_ground, surface)
    by_class = per_class(flowers)
    count = by_class @ is_target
    recall = recall_of([tally.accord for tally in on_tree])
    warnings = [DISAGREEMENT.format(trees=len(confused))] if confused else []
    if any_windy and on_tree:
        warnings.append(WINDY.format(noun=target.noun))
    if recall is not None and recall < POOR_RECALL:
        warnings.append(LOW_RECALL.format(recall=recall, noun=target.noun))
    return Counts(
        status=np.where(orchard.missing, "missing", np.where(np.isnan(count), "unseen", "counted")),
        count=count,
        low=low,
        high=high,
        visible=count,
        density_per_m2=count / shapely.area(orchard.crowns),
        views=views_of,
        by_class=by_class,
        class_names=class_names,
        is_target=is_target,
        inflorescences=flowers,
        warnings=tuple(warnings),
        recall=recall,
        fallen=per_class(fallen) @ is_target if target.fallen else None,
        fallen_points=fallen if target.fallen else None,
    )


def _neighbours(orchard: Orchard, trees: np.ndarray) -> dict[int, np.ndarray]:
    crowns = np.where(orchard.missing, shapely.Polygon(), orchard.crowns)
    own, other = shapely.STRtree(crowns).query(crowns[trees], "dwithin", 2 * OVERHANG_M)
    own, other = own[trees[own] != other], other[trees[own] != other]
    return {tree: other[rows] for tree, rows in zip(trees.tolist(), rows_of_each(own, len(trees)), strict=False)}


def _sighting(camera: Camera, found: Boxes, region_px: np.ndarray, least_score: float) -> Sighting:
    inside = np.all((found.centre_px >= region_px[:2]) & (found.centre_px <= region_px[2:]), 1)
    return Sighting(camera, found[inside & (found.score >= least_score)], region_px)


def _weigh_together(
    fused: Sequence[Points], place: int, searched_m2: np.ndarray, threshold: float, windy: bool
) -> Iterator[tuple[Points, Weights]]:
    own = [points[points.place == place] for points in fused]
    tree = np.repeat(np.arange(len(own)), list(map(len, own)))
    weights = weigh(Points.join(own), tree, searched_m2, threshold, windy)
    return zip(own, (weights[np.sort(rows)] for rows in rows_of_each(tree, len(own))), strict=True)


def _tally(
    tree: int, place: int, points: Points, weights: Weights, rivals: np.ndarray, is_target: np.ndarray, threshold: float
) -> _Tally:
    wanted, counts = is_target[points.class_id], np.zeros(len(points), bool)
    for group in (wanted, ~wanted):
        counts[group] = kept(weights[group])
    low, high = interval(points[wanted], weights[wanted], np.sum(counts & wanted), rivals[:, wanted], threshold > 0)
    columns = (points.xyz_m, points.class_id, points.score, points.views, points.size_m)
    chosen = tuple(values[counts] for values in columns)
    return _Tally(tree, place, chosen, low, high, Accord.of(points, weights, threshold))


def _gather(tallies: Sequence[_Tally], surface: Surface) -> Inflorescences:
    none = (np.empty((0, 3)), np.empty(0, int), np.empty(0), np.empty(0, int), np.empty(0))
    xyz_m, class_id, score, views, size_m = map(np.concatenate, zip(none, *(t.kept for t in tallies), strict=True))
    tree = np.repeat(np.array([tally.tree for tally in tallies], int), [len(tally.kept[0]) for tally in tallies])
    height_m = xyz_m[:, 2] - surface.grid.lookup(surface.terrain_m, xyz_m)
    return Inflorescences(xyz_m, height_m, tree, class_id, score, views, size_m)
