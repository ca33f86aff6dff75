"""The views that can show the target at all. A tree without any is unseen, and never flowerless."""

import math
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from scipy import ndimage

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.counting.sharpness import is_sharp
from uavmap.counting.views import LEAST_SEEN_SHARE, Views, find_views, outline_points_m, rows_by
from uavmap.parallel import Mapper, serial
from uavmap.recipes.recipe import Target
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

MOST_CUT_SHARE = 0.1
MOST_OUTLINE_CELLS = 4e6
LOW_TREE = 0.8
"""Of the usual height."""


def usable_views(
    orchard: Orchard,
    surface: Surface,
    cameras: Sequence[Camera],
    target: Target,
    store: FrameStore,
    looked_at: Container[str] | None = None,
    mapper: Mapper = serial,
) -> tuple[Views, tuple[str, ...]]:
    """Also what to tell the user. `looked_at` names the frames that imported boxes cover."""
    views = find_views(orchard, surface, cameras, target.size_m, target.fallen)
    if looked_at is not None:
        views = views[np.array([camera.frame.name in looked_at for camera in cameras])[views.camera]]
    views = views[~_cut_by_the_edge(orchard, surface)[views.tree]]
    views = views[~np.isin(views.tree, _maybe_topless(orchard, surface, cameras, target))]
    warnings = []

    fine = views.m_per_px <= target.coarsest_m_per_px
    too_coarse = ~np.isin(views.tree, views.tree[fine])
    if too_coarse.any():
        trees = len(np.unique(views.tree[too_coarse]))
        warnings.append(
            f"The frames are too coarse to show {target.noun} on {trees} of the trees: "
            f"{100 * np.median(views.m_per_px[too_coarse]):.2f} cm a pixel, where the recipe needs "
            f"{100 * target.coarsest_m_per_px:.2g} cm or finer. Fly lower. {target.close_ups or ''}".rstrip()
        )
    views = views[fine]

    rows_of = rows_by(views.camera)
    jobs = [
        (cameras[camera].frame, float(np.median(views.m_per_px[rows])) / target.coarsest_m_per_px)
        for camera, rows in rows_of.items()
    ]
    sharp = mapper(partial(is_sharp, store), jobs, "sharpness")
    blurred = [camera for camera, passes in zip(rows_of, sharp, strict=True) if not passes]
    if blurred:
        warnings.append(
            f"{len(blurred)} of {len(jobs)} frames, such as {cameras[blurred[0]].frame.name}, are too blurred to show "
            f"{target.noun}, and were not counted in. Check the focus, and fly slower or with a faster shutter."
        )
    return views[~np.isin(views.camera, blurred)], tuple(warnings)


def _cut_by_the_edge(orchard: Orchard, surface: Surface) -> np.ndarray:
    """Crowns that the surface's edge runs through while they are still high. Their counts would be of a part."""
    grid = surface.grid
    step = math.ceil(math.sqrt(grid.rows * grid.cols / MOST_OUTLINE_CELLS))
    coarse, elevation_m = grid.thinned(surface.elevation_m, step)
    outside = ~ndimage.binary_fill_holes(np.isfinite(elevation_m))
    outside = ndimage.binary_dilation(outside, np.ones((3, 3))) if step > 1 else outside
    rim_m = outline_points_m(orchard.crowns, 32)
    outwards = rim_m - shapely.get_coordinates(shapely.centroid(orchard.crowns))[:, None]
    step_m = 4 * grid.cell_m * outwards / np.linalg.norm(outwards, axis=-1, keepdims=True)
    # An outline may reach well beyond the last cells that were measured.
    near_m, further_m = (surface.canopy_height_at(rim_m - steps * step_m) for steps in (1, 2))
    high = np.where(np.isnan(near_m), further_m, near_m) > 0.8 * orchard.height_m[:, None]
    beyond = coarse.lookup(outside, rim_m + step_m, True) & np.isnan(grid.lookup(surface.elevation_m, rim_m + step_m))
    return np.mean(high & beyond, 1) > MOST_CUT_SHARE


def _maybe_topless(orchard: Orchard, surface: Surface, cameras: Sequence[Camera], target: Target) -> np.ndarray:
    """Low trees that would look no taller if they were of the usual height, and so would be counted in part.

    Stereo compares frames that follow each other. Under half of forward overlap, they leave bands of treetops out.
    """
    measured = np.flatnonzero(orchard.is_measured)
    usual_m = np.quantile(orchard.height_m[measured], 0.6) if len(measured) else 0.0
    low = measured[orchard.height_m[measured] < LOW_TREE * usual_m]
    if not len(low):
        return low
    grown = replace(orchard[low], height_m=np.full(len(low), usual_m))
    views = find_views(grown, surface, cameras, target.size_m)
    paired = np.zeros(len(low))
    for tree, rows in rows_by(views.tree).items():
        # Two cameras may take turns.
        following = np.diff(views.camera[rows]) <= 2
        paired[tree] = np.any((views.shows[rows[:-1]] & views.shows[rows[1:]])[following], 0).mean()
    return low[paired < LEAST_SEEN_SHARE]
