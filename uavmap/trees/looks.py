"""What each crown looks like, in the few figures that tell a tree from a roof, a car or a piece of a wood."""

from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from uavmap.grid import Window
from uavmap.layers import Layer
from uavmap.parallel import Mapper
from uavmap.trees.canopy import Canopy, blur, brightness, greenness
from uavmap.trees.crowns import MARGIN, Crowns, Seeds, grow_crowns
from uavmap.trees.tracing import Cover
from uavmap.trees.whole import WholeCanopy, within

DETAIL_M = 0.3
"""The scale of twigs and their shadows."""
NEIGHBOURS = 75
"""In cells: the furthest beyond a crown's reach that other seeds are flooded from."""


@dataclass(frozen=True, eq=False)
class Looks(Crowns):
    area_m2: np.ndarray
    length_m: np.ndarray
    roundness: np.ndarray
    """The share within a circle of equal area: 0.91 for a square, 0.76 for a rectangle twice as long as wide."""
    greenness: np.ndarray
    """Of the greener part."""
    grain: np.ndarray
    """Contrast of fine detail. Foliage and blossom have 0.05 or more; paint and water about 0.01."""
    roughness_m: np.ndarray
    """Departure from a local plane, in the smoother part. For low plants, as if they were enlarged to 1 m."""
    doming: np.ndarray
    """How far the top stands above the lowest quarter, as a share of its height. Near 0 for a box."""


def find_crowns(whole: WholeCanopy, seeds: Seeds, measured_m: Layer, mapper: Mapper) -> tuple[Looks, np.ndarray]:
    """In the order of their seeds, and the height of each in `measured_m`. A crown belongs to the block of its seed."""
    margin_m = (
        seeds.reach_m + np.minimum(1.5 * seeds.reach_m, NEIGHBOURS * whole.grid.cell_m) + MARGIN * whole.grid.cell_m
    )
    jobs = []
    for own, cells in whole.gather(seeds.xy_m, margin_m) or [(seeds.number, np.s_[0:1, 0:1])]:
        near = np.union1d(own, np.flatnonzero(within(whole.grid.part(cells), seeds.xy_m)))
        jobs.append((cells, seeds[near], np.isin(near, own)))
    parts, heights_m = zip(*mapper(partial(_crowns, whole, measured_m), jobs, "crowns"), strict=True)
    looks = Looks.joined(parts)
    order = np.argsort(looks.seed)
    return looks[order], np.concatenate(heights_m)[order]


def _crowns(whole: WholeCanopy, measured_m: Layer, job: tuple[Window, Seeds, np.ndarray]) -> tuple[Looks, np.ndarray]:
    cells, seeds, wanted = job
    canopy = whole.part(cells)
    crowns, cover = grow_crowns(canopy, seeds, wanted)
    highest_m = cover.quantiles(np.fmax(measured_m[cells][cover.cells], 0), 1)[0]
    return measure_looks(canopy, crowns, cover), np.minimum(crowns.height_m, highest_m)


def measure_looks(canopy: Canopy, crowns: Crowns, cover: Cover) -> Looks:
    area_m2, sigma_cells = shapely.area(crowns.outline), max(canopy.cells(DETAIL_M), 1)
    circles = shapely.buffer(shapely.centroid(crowns.outline), np.sqrt(area_m2 / np.pi))
    rgb, height_m = canopy.rgb.astype(np.float32), canopy.height_m[cover.cells]
    light = brightness(rgb)
    # Against a median, the sharp edges of a car or a beam are no grain.
    grain = np.abs(light[cover.cells] / cv2.medianBlur(light, 5)[cover.cells] - 1)
    roughness_m = np.abs(height_m - blur(canopy.height_m, sigma_cells)[cover.cells])
    low_m, high_m = cover.quantiles(height_m, 0.25, 0.9)
    return Looks(
        **vars(crowns),
        area_m2=area_m2,
        length_m=2 * shapely.minimum_bounding_radius(crowns.outline),
        roundness=shapely.area(shapely.intersection(crowns.outline, circles)) / area_m2,
        greenness=cover.quantiles(greenness(blur(rgb, sigma_cells)[cover.cells]), 0.6)[0],
        grain=cover.quantiles(grain, 0.5)[0],
        roughness_m=cover.quantiles(roughness_m, 0.3)[0] / min(canopy.min_height_m, 1),
        doming=(high_m - low_m) / crowns.height_m,
    )


def patches_of(outlines: np.ndarray, cell_m: float) -> np.ndarray:
    """(n,) int: the same for crowns that are joined to each other."""
    pairs = shapely.STRtree(outlines).query(outlines, "dwithin", 2 * cell_m)
    return connected_components(coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (len(outlines),) * 2))[1]
