"""The stages from geometry to counts, with a way to each tree's photo."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np

from uavmap.cameras.features import FrameStore
from uavmap.counting.counts import Counts
from uavmap.counting.overhead import count_overhead
from uavmap.counting.tally import count_trees
from uavmap.counting.usable import usable_views
from uavmap.counting.views import DEFAULT_VIEWS, Views, choose_views
from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector
from uavmap.outputs.photos.frames import choose_photo_frames, write_frame_photos
from uavmap.outputs.photos.overhead import write_overhead_photos
from uavmap.parallel import Mapper, serial
from uavmap.pipeline.cache import digest
from uavmap.pipeline.detections import FiledBoxes, detect_views, plan_searches
from uavmap.pipeline.geometry import Geometry, photo_of
from uavmap.pipeline.sources import Source
from uavmap.pipeline.workshop import Workshop
from uavmap.recipes.recipe import Target
from uavmap.surface.imported import Rasters


@dataclass(frozen=True, eq=False)
class Tally:
    key: str
    counts: Counts
    photo_camera: np.ndarray
    """As in `Survey`."""
    write_photos: Callable[[Path], None]


@dataclass(frozen=True, eq=False)
class Counter:
    """Counts any views of one flight as its run does."""

    geometry: Geometry
    target: Target
    store: FrameStore | None = None

    def detect(self, detector: Detector, views: Views, mapper: Mapper = serial) -> dict[str, Boxes]:
        return detect_views(detector, self.geometry.cameras, views, self.target.size_m, mapper, self.store)

    def count(
        self,
        views: Views,
        boxes: Mapping[str, Boxes],
        class_names: tuple[str, ...],
        is_target: np.ndarray,
        threshold: float,
        mapper: Mapper = serial,
    ) -> Counts:
        scene = (self.geometry.orchard, self.geometry.surface, self.geometry.cameras)
        return count_trees(*scene, views, boxes, class_names, is_target, self.target, threshold, mapper)

    def views(
        self, source: Source, per_tree: int | Literal["all"] | None, shop: Workshop
    ) -> tuple[Views, Views, tuple[str, ...]]:
        """All that are usable, those that are counted in, and what to tell the user."""
        geometry = self.geometry
        per_tree = per_tree or ("all" if source.boxes else DEFAULT_VIEWS)

        def find() -> tuple[Views, Views, tuple[str, ...]]:
            scene = (geometry.orchard, geometry.surface, geometry.cameras)
            usable, warnings = usable_views(*scene, self.target, shop.store, source.boxes, shop.mapper)
            return usable, choose_views(usable, geometry.cameras, None if per_tree == "all" else per_tree), warnings

        return shop.stage(
            "views", digest(geometry.key, self.target, source.boxes and list(source.boxes), per_tree), find
        )

    def boxes(self, source: Source, views: Views, shop: Workshop) -> Mapping[str, Boxes]:
        if source.detector is None:
            return source.boxes or {}
        searches = plan_searches(source.detector, self.geometry.cameras, views, self.target.size_m, shop.store)
        return FiledBoxes(source.detector, searches, shop.only_folder("boxes", self.key(source, views)), shop)

    def key(self, source: Source, views: Views) -> str:
        return digest(self.geometry.key, self.target, source.fingerprint, views.tree.tobytes(), views.camera.tobytes())


def tally_frames(counter: Counter, source: Source, per_tree: int | Literal["all"] | None, shop: Workshop) -> Tally:
    _, views, warnings = counter.views(source, per_tree, shop)
    if source.is_blind:
        views = views[np.empty(0, int)]
    boxes, key, geometry = counter.boxes(source, views, shop), counter.key(source, views), counter.geometry
    count = partial(counter.count, views, boxes, source.class_names, source.is_target, source.threshold, shop.mapper)
    with shop.progress.stage("counts"):
        counts = shop.cache.get("counts", key, count)
        if isinstance(boxes, FiledBoxes):
            shop.progress.book("detections", boxes.seconds)
    camera = choose_photo_frames(views, counts)
    scene = (geometry.orchard, geometry.surface, geometry.cameras)
    write = partial(write_frame_photos, *scene, counts, camera, boxes, counter.target.size_m, shop.mapper)
    return Tally(key, replace(counts, warnings=warnings + counts.warnings), camera, write)


def tally_orthomosaic(rasters: Rasters, geometry: Geometry, target: Target, source: Source, shop: Workshop) -> Tally:
    key, read = digest(geometry.key, target, source.fingerprint), partial(photo_of, rasters, geometry.motion)
    scene = (geometry.orchard, geometry.surface, read, rasters.m_per_px)
    classes = (source.class_names, source.is_target)
    counts = shop.stage("counts", key, partial(count_overhead, *scene, source.detector, *classes, target, shop.mapper))
    write = partial(write_overhead_photos, geometry.orchard, counts, read, rasters.m_per_px, target.size_m, shop.mapper)
    return Tally(key, counts, np.where(counts.status == "counted", 0, -1), write)
