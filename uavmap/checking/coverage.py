"""Where a crown would be in too few frames to be counted, by the run's own limits."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from shapely.geometry.base import BaseGeometry

from uavmap.checking.pattern import Pattern
from uavmap.checking.sketch import Sketch
from uavmap.counting.views import FEWEST_VIEWS, LEAST_SEEN_SHARE, SPREAD_HEIGHTS, shows
from uavmap.grid import Grid, bounds_of

CELLS_PER_FOOTPRINT = 24
MOST_CELLS = 1_000_000
SMALLEST_CROWN_M = 2.0


@dataclass(frozen=True, eq=False)
class Hole:
    xy_m: np.ndarray
    area_m2: float


@dataclass(frozen=True, eq=False)
class Coverage:
    block_m2: float
    """Inside the boundary, or else between the outermost frames."""
    outside_m2: float
    """Of the block, beyond the flight's reach; `outside` is where most of that lies."""
    outside: Hole | None
    holes: list[Hole]
    """Within the flight, the largest first."""
    views: float
    """The median number of frames that show a place."""

    @property
    def holes_m2(self) -> float:
        return sum(hole.area_m2 for hole in self.holes)


def find_coverage(sketch: Sketch, pattern: Pattern, boundary: BaseGeometry | None) -> Coverage:
    footprint_m = float(np.median(sketch.top_m)) * pattern.width
    centres_m = sketch.xy_m + sketch.axis_m[:, :2]
    # Closing bridges a few missed lines, but not the corner of an L-shaped block or the way to the next.
    reach_m = max(footprint_m, 1.6 * (pattern.spacing_m or 0), pattern.step_m)
    discs = shapely.buffer(shapely.points(centres_m), reach_m, quad_segs=4)
    closed = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(shapely.union_all(discs))))
    flown = shapely.union_all(closed).buffer(footprint_m / 12 - reach_m)
    # Every flight thins out at its rim. Only a boundary tells whether that matters.
    inner = flown.buffer(-footprint_m / 12 - pattern.step_m / 2)
    block = boundary or (inner if inner.area > flown.area / 4 else flown)
    bounds = bounds_of(np.vstack([centres_m, np.reshape(block.bounds, (2, 2))]), footprint_m)
    area_m2 = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1])
    grid = Grid.covering(bounds, max(footprint_m / CELLS_PER_FOOTPRINT, np.sqrt(area_m2 / MOST_CELLS)))

    views = np.array([_count_views(sketch, grid, (1 - height) * sketch.canopy_m) for height in SPREAD_HEIGHTS])
    crown_cells = max(1, round(max(sketch.canopy_m, SMALLEST_CROWN_M) / grid.cell_m))
    unseen = ndimage.uniform_filter(np.mean(views >= FEWEST_VIEWS, 0), crown_cells) < LEAST_SEEN_SHARE
    xy_m = np.moveaxis(grid.centres_m(), -1, 0)
    wanted, within = shapely.contains_xy(block, *xy_m), shapely.contains_xy(flown, *xy_m)
    outside = _patches(grid, unseen & wanted & ~within)
    return Coverage(
        block_m2=max(wanted.sum(), 1) * grid.cell_m**2,
        outside_m2=sum(patch.area_m2 for patch in outside),
        outside=outside[0] if outside else None,
        holes=_patches(grid, unseen & wanted & within),
        views=float(np.median(views[0][wanted & within])) if np.any(wanted & within) else 0.0,
    )


def _count_views(sketch: Sketch, grid: Grid, under_top_m: float) -> np.ndarray:
    views = np.zeros(grid.shape, int)
    for camera, top_m, axis_m in zip(sketch.cameras, sketch.top_m, sketch.axis_m, strict=True):
        level_m = np.broadcast_to(camera.xyz_m[2] - top_m - under_top_m, grid.shape)
        far_m = np.linalg.norm(axis_m) * (1 + under_top_m / top_m) * (1 + 2 * np.hypot(*axis_m[:2]) / top_m)
        window, xyz_m = camera.cells_in_reach(grid, level_m, far_m)
        views[window] += shows(camera, xyz_m)
    return views


def _patches(grid: Grid, marked: np.ndarray) -> list[Hole]:
    """Those that would hold a crown, each with the place that lies deepest in it."""
    labels, _ = ndimage.label(marked)
    areas_m2 = np.bincount(labels.ravel())[1:] * grid.cell_m**2
    kept = [label for label in np.argsort(-areas_m2) if areas_m2[label] >= SMALLEST_CROWN_M**2]
    if not kept:
        return []
    deepest = ndimage.maximum_position(ndimage.distance_transform_cdt(marked), labels, np.add(kept, 1))
    return [Hole(grid.cell_to_world(*np.array(at)), float(areas_m2[i])) for at, i in zip(deepest, kept, strict=True)]
