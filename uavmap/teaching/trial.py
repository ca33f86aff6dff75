"""Counts the held-out trees as a run would, with the run's present detector and with a new one."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np
import shapely

from uavmap.counting.views import DEFAULT_VIEWS, Views, choose_views
from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector
from uavmap.teaching.roles import is_counted
from uavmap.teaching.scoring import FINER_STEPS, THRESHOLDS, Scores, finer_thresholds, score_tree, unbiased
from uavmap.teaching.syllabus import Syllabus

NEIGHBOURS_M = 3.0


class Trial:
    def __init__(self, syllabus: Syllabus) -> None:
        self.run, self.taught = syllabus.run, syllabus.taught
        self.sites = [syllabus.sites[key] for key in syllabus.roles.held_out]
        self.crops = [syllabus.crops[key] for key in syllabus.roles.held_out]
        # A neighbour's flowers that stand inside an outline are marked too.
        crowns = self.run.counter.geometry.orchard.crowns
        index = shapely.STRtree(crowns)
        self.trees = [
            [
                tree
                for tree in sorted(index.query(crowns[site.tree], "dwithin", NEIGHBOURS_M).tolist())
                if tree in self.run.views.tree
                and replace(site, tree=tree).crown_px().buffer(-site.target_px / 2).intersects(crop.outline)
            ]
            for site, crop in zip(self.sites, self.crops, strict=True)
        ]

    def score_present(self) -> Scores:
        """(trees,). A tree that helped to set a taught model's threshold is counted at the one that the others set."""
        run, source, scores = self.run, self.run.source, []
        views = run.views[np.empty(0, int)] if source.is_blind else self._of_trees(run.views)
        lowest = min([source.threshold, *self.taught.threshold_without.values()])
        boxes = self._detect(source.detector, views, lowest) if source.detector else source.boxes or {}
        for site, crop, trees in zip(self.sites, self.crops, self.trees, strict=True):
            threshold = self.taught.threshold_without.get(site.tree, source.threshold)
            own = views[np.isin(views.tree, trees)]
            counts = run.counter.count(own, boxes, source.class_names, source.is_target, threshold)
            scores.append(score_tree(site, crop, counts, boxes, threshold))
        return Scores.of(scores)

    def score_new(self, detector: Detector, report: Callable[[float], None]) -> tuple[np.ndarray, Scores]:
        """Rising thresholds, and (trees, thresholds) scores."""
        run, per_tree = self.run, self.run.settings.views or DEFAULT_VIEWS
        usable = self._of_trees(run.usable_views)
        views = choose_views(usable, run.counter.geometry.cameras, None if per_tree == "all" else per_tree)
        boxes = self._detect(detector, views, THRESHOLDS[0])
        is_target = np.array([is_counted(name, run.survey.recipe.target) for name in detector.class_names])
        tried: dict[float, list[tuple[int, int, int]]] = {}

        def add(thresholds: np.ndarray) -> Scores:
            for threshold in thresholds.tolist():
                report((len(tried) + 1) / (len(THRESHOLDS) + 2 * FINER_STEPS))
                counts = run.counter.count(views, boxes, detector.class_names, is_target, threshold)
                trees = zip(self.sites, self.crops, strict=True)
                tried[threshold] = [score_tree(site, crop, counts, boxes, threshold) for site, crop in trees]
            return Scores.of(np.swapaxes([tried[threshold] for threshold in sorted(tried)], 0, 1))

        scores = add(finer_thresholds(unbiased(add(THRESHOLDS))))
        return np.array(sorted(tried)), scores

    def _of_trees(self, views: Views) -> Views:
        return views[np.isin(views.tree, [tree for trees in self.trees for tree in trees])]

    def _detect(self, detector: Detector, views: Views, threshold: float) -> Mapping[str, Boxes]:
        """In those views, and in the labelled ones, which the run may no longer count in."""
        usable, cameras = self._of_trees(self.run.usable_views), self.run.counter.geometry.cameras
        wanted = set(zip(views.tree, views.camera, strict=True))
        for site, trees in zip(self.sites, self.trees, strict=True):
            wanted |= {(tree, cameras.index(site.camera)) for tree in trees}
        rows = np.array([pair in wanted for pair in zip(usable.tree, usable.camera, strict=True)], bool)
        return self.run.counter.detect(replace(detector, threshold=float(threshold)), usable[rows])
