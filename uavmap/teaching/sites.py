"""Where a crop's pixels lie in the run's present geometry."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.cameras.camera import Camera
from uavmap.counting.canopy import Canopy
from uavmap.counting.tree import OVERHANG_M, SURROUNDINGS_M
from uavmap.counting.views import outline_points_m
from uavmap.pipeline.rerun import OpenRun
from uavmap.surface.surface import Surface
from uavmap.teaching.labels import Labels, Spot
from uavmap.trees.orchard import Orchard

CROWN_HEIGHT = 0.8
"""Of a tree's height: about where a ray meets its crown."""
FURTHEST_FROM_CROWN_M = 1.0
NEAR_TREES = 200
WINDOW_MARGIN = 1.5
"""In target sizes, round an outline."""


@dataclass(frozen=True, eq=False)
class Site:
    """A tree, and a camera that shows it."""

    run: OpenRun
    tree: int
    camera: Camera

    @property
    def orchard(self) -> Orchard:
        return self.run.counter.geometry.orchard

    @property
    def surface(self) -> Surface:
        return self.run.counter.geometry.surface

    @property
    def name(self) -> str:
        return str(self.orchard.tree_id[self.tree])

    @property
    def target_m(self) -> float:
        return self.run.survey.recipe.target.size_m

    @property
    def foot_m(self) -> np.ndarray:
        surface, xy_m = self.surface, self.orchard.xy_m[self.tree]
        return np.append(xy_m, surface.grid.lookup(surface.terrain_m, xy_m))

    @cached_property
    def m_per_px(self) -> float:
        """At the tree's top, as a run measures it."""
        top_m = self.foot_m + np.array([0, 0, self.orchard.height_m[self.tree]])
        return float(self.camera.metres_per_pixel(top_m))

    @property
    def target_px(self) -> float:
        return self.target_m / self.m_per_px

    @property
    def frame_px(self) -> shapely.Polygon:
        return shapely.box(0, 0, *self.camera.lens.size_px)

    @cached_property
    def canopy(self) -> Canopy:
        bounds = self.orchard.crowns[self.tree].buffer(SURROUNDINGS_M, quad_segs=1).bounds
        return Canopy.around(self.surface, bounds, self.target_m)

    def window_px(self, area_px: BaseGeometry) -> np.ndarray:
        """xyxy in whole pixels round an area, with some of its surroundings."""
        bounds = np.add(area_px.bounds, WINDOW_MARGIN * self.target_px * np.array([-1, -1, 1, 1]))
        return bounds.round().clip(0, np.tile(self.camera.lens.size_px, 2)).astype(int)

    def surface_under_m(self, xy_px: np.ndarray) -> np.ndarray:
        """(n, 3): where each pixel's ray enters the leaves or the ground. NaN away from the tree."""
        origins_m, directions = self.camera.pixel_to_ray(xy_px)
        return origins_m + directions * self.canopy.stretch_m(origins_m, directions, 0.0)[:, 1:]

    def crown_px(self, part: BaseGeometry | None = None) -> BaseGeometry:
        """Round the measured crown, or a part of it, and the flowers that stand out from it."""
        orchard, surface = self.orchard, self.surface
        part = orchard.crowns[self.tree] if part is None else part
        grid, window = surface.grid.window(part.bounds)
        cells_m = np.dstack([grid.centres_m(), surface.elevation_m[window]]).reshape(-1, 3)
        rim_m = shapely.get_coordinates(part)
        rim_m = np.column_stack([rim_m, np.full(len(rim_m), self.foot_m[2] + orchard.height_m[self.tree] / 2)])
        points_m = np.vstack([cells_m[shapely.contains_xy(part, cells_m[:, :2])], rim_m])
        return self._hull_px(points_m).buffer(self.target_px, quad_segs=4).intersection(self.frame_px)

    def reach_px(self, slack_m: float = 0.0) -> BaseGeometry:
        """Every pixel that may show any of the tree: a column wider and taller than it."""
        orchard = self.orchard
        column = orchard.crowns[self.tree].convex_hull.buffer(OVERHANG_M + slack_m)
        rim_m = outline_points_m(np.array([column, orchard.crowns[self.tree].convex_hull]), 32).reshape(-1, 2)
        levels_m = self.foot_m[2] + np.linspace(0, orchard.height_m[self.tree] + self.target_m, 6)
        return self._hull_px(np.column_stack([np.tile(rim_m, (len(levels_m), 1)), levels_m.repeat(len(rim_m))]))

    def _hull_px(self, xyz_m: np.ndarray) -> BaseGeometry:
        xy_px = self.camera.world_to_pixel(xyz_m)
        return shapely.multipoints(xy_px[np.isfinite(xy_px[:, 0])]).convex_hull


def locate(run: OpenRun, spot: Spot) -> Site | None:
    """None where the run has not placed the frame, or has no tree there."""
    file_name = PurePosixPath(spot.frame).name
    cameras = [
        camera
        for camera in run.counter.geometry.cameras
        if camera.frame.time_s == spot.time_s and camera.frame.path.name == file_name
    ]
    if len(cameras) > 1:
        cameras = [camera for camera in cameras if camera.frame.name == spot.frame]
    orchard, surface = run.counter.geometry.orchard, run.counter.geometry.surface
    living = np.flatnonzero(np.isfinite(orchard.height_m))
    if not cameras or not len(living):
        return None
    (origin_m,), (direction,) = cameras[0].pixel_to_ray(np.array([spot.xy_px]))
    # The trees under the camera tell roughly where the ray arrives, and those round that place tell exactly.
    around_m = origin_m[:2]
    for _ in range(2):
        near = _nearest(orchard, living, around_m)
        level_m = surface.grid.lookup(surface.terrain_m, orchard.xy_m[near]) + CROWN_HEIGHT * orchard.height_m[near]
        met_m = origin_m[:2] + direction[:2] * ((level_m - origin_m[2]) / direction[2])[:, None]
        distance_m = np.nan_to_num(shapely.distance(orchard.crowns[near], shapely.points(met_m)), nan=np.inf)
        around_m = met_m[distance_m.argmin()]
    return Site(run, int(near[distance_m.argmin()]), cameras[0]) if distance_m.min() < FURTHEST_FROM_CROWN_M else None


def _nearest(orchard: Orchard, trees: np.ndarray, xy_m: np.ndarray) -> np.ndarray:
    apart_m = np.hypot(*(orchard.xy_m[trees] - xy_m).T)
    return np.sort(trees[apart_m.argpartition(min(NEAR_TREES, len(trees) - 1))[:NEAR_TREES]])


def locate_crops(run: OpenRun, labels: Labels) -> dict[str, Site]:
    """Those that the run has, in frames of the size that was labelled."""
    return {
        key: site
        for key, crop in labels.crops.items()
        if (site := locate(run, crop.spot)) and tuple(site.camera.lens.size_px) == crop.frame_size_px
    }
