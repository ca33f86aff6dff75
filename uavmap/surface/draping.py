"""The orthomosaic's plan, on coarse cells: a smooth surface to drape the frames on, and which frame shows each cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from scipy import ndimage

from uavmap.cameras.camera import Camera
from uavmap.grid import Grid, Window
from uavmap.layers import Layer, Tile
from uavmap.parallel import Mapper
from uavmap.surface.filling import fill_gaps
from uavmap.surface.previews import reach_of
from uavmap.surface.tiles import REGION_MARGIN, Tiling, coarse_quantiles

SMALLEST_STRETCH = 0.01
"""Of the largest nearby. Smaller ones are stray matches."""
CLOSEST_FRAMES = 0.25
"""Over their distance to the scene. A frame that is closer to the last is used only where no other will do."""

Candidates = dict[int, tuple[Camera, float, float]]
"""By the view's index: its camera, how far it sees, and a handicap on its lean."""


@dataclass(frozen=True, eq=False)
class Draping:
    grid: Grid
    elevation_m: Layer
    chosen: Layer
    """The view's index plus one, or 0."""
    flown: Layer
    """From 0 to 255, so that it stays round when it is enlarged."""


def plan_draping(
    tiling: Tiling, elevation_m: Layer, views: Sequence[tuple[Camera, float]], scratch: Path, mapper: Mapper
) -> tuple[Draping, dict[int, Window]]:
    """Also gives the cells round each chosen view's share. Each camera comes with how far it sees."""
    tops_m = tiling.coarse().layer(scratch / "tops", "float32")
    list(mapper(partial(_coarsen, tiling, elevation_m, tops_m), tiling.tiles, "coarse cells"))
    regions = tiling.with_neighbours().regions()
    kinds = {"draped": "float32", "chosen": "int32", "flown": "uint8"}
    draping = Draping(regions.grid, *(regions.layer(scratch / name, kind) for name, kind in kinds.items()))
    near_views, handicaps = regions.touching([reach_of(*view) for view in views]), _handicaps(views)
    jobs = [(tile, {index: (*views[index], handicaps[index]) for index in near}) for tile, near in near_views]
    corners: dict[int, list[np.ndarray]] = {}
    for shares in mapper(partial(_plan_region, regions, tops_m, draping), jobs, "choice of frames"):
        for index, share in shares.items():
            corners.setdefault(index, []).extend(share)
    windows = {}
    for index in sorted(corners):
        (top, left), (bottom, right) = np.min(corners[index], 0).tolist(), np.max(corners[index], 0).tolist()
        windows[index] = slice(top, bottom), slice(left, right)
    return draping, windows


def _handicaps(views: Sequence[tuple[Camera, float]]) -> list[float]:
    """Fewer frames make fewer seams, and take less decoding."""
    handicaps, last_m = [], np.full(3, np.inf)
    for camera, far_m in views:
        if np.linalg.norm(camera.xyz_m - last_m) < CLOSEST_FRAMES * far_m:
            handicaps.append(CLOSEST_FRAMES)
        else:
            handicaps.append(0)
            last_m = camera.xyz_m
    return handicaps


def _coarsen(tiling: Tiling, elevation_m: Layer, tops_m: Layer, tile: Tile) -> None:
    tops_m.write_tile(tile, coarse_quantiles(elevation_m[tiling.block(tile).own], 0.7))


def _plan_region(
    regions: Tiling, tops_m: Layer, draping: Draping, job: tuple[Tile, Candidates]
) -> dict[int, np.ndarray]:
    """For each chosen view, the row and column of two corners."""
    tile, views = job
    block = regions.block(tile, REGION_MARGIN)
    top_m = tops_m[block.cells]
    known = np.isfinite(top_m)
    smooth_m, flown = (_smoothed(top_m) if known.any() else top_m)[block.core], _flown(known)[block.core]
    chosen = _choose_frames(regions.grid.part(block.own), smooth_m, flown > 0, views)
    for layer, values in ((draping.elevation_m, smooth_m), (draping.chosen, chosen), (draping.flown, flown)):
        layer.write_tile(tile, values)
    start = np.array([span.start for span in block.own])
    return {
        index: start + np.array([[box[0].start, box[1].start], [box[0].stop, box[1].stop]])
        for index, box in enumerate(ndimage.find_objects(chosen))
        if box
    }


def _flown(known: np.ndarray) -> np.ndarray:
    """Water and deep shade have no elevation, but belong in the picture."""
    stretch = ndimage.label(cv2.blur(known.astype(np.float32), (13, 13)) > 0.25)[0]
    areas = np.bincount(stretch.ravel(), known.ravel())
    flown = ndimage.binary_fill_holes((stretch > 0) & (areas > SMALLEST_STRETCH * areas.max())[stretch])
    return cv2.blur(255 * flown.astype(np.uint8), (3, 3))


def _smoothed(top_m: np.ndarray) -> np.ndarray:
    """Leaves would smear over a ragged surface, and it is most ragged where least was measured."""
    filled_m = fill_gaps(top_m)
    doubt = np.minimum(4 * cv2.GaussianBlur(np.isnan(top_m).astype(np.float32), (0, 0), 3.3), 1)
    return (1 - doubt) * cv2.GaussianBlur(filled_m, (0, 0), 0.6) + doubt * cv2.GaussianBlur(filled_m, (0, 0), 5)


def _choose_frames(grid: Grid, elevation_m: np.ndarray, wanted: np.ndarray, views: Candidates) -> np.ndarray:
    """The frame that stood most nearly above each cell."""
    chosen, least_lean = np.zeros(grid.shape, np.int32), np.where(wanted, np.inf, -1)
    # In a scattered order, most cells soon have a better frame and need not be projected.
    for index in sorted(views, key=lambda index: index * 0.618034 % 1):
        camera, far_m, handicap = views[index]
        window, xyz_m = camera.cells_in_reach(grid, elevation_m, far_m)
        lean = np.hypot(xyz_m[..., 0] - camera.xyz_m[0], xyz_m[..., 1] - camera.xyz_m[1]) / far_m + handicap
        nearer = lean < least_lean[window]
        xy_px = camera.world_to_pixel(xyz_m[nearer])
        at_edge = ~camera.lens.shows(xy_px, 0.04 * camera.lens.height_px)
        lean[nearer] += np.where(camera.lens.shows(xy_px), at_edge, np.inf)
        better = lean < least_lean[window]
        chosen[window][better], least_lean[window][better] = index + 1, lean[better]
    return chosen
