"""Hedgerows and beds, cut into lengths of row that are then treated like trees."""

from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np
import shapely
from rasterio.features import rasterize
from scipy import ndimage

from uavmap.trees.canopy import GREEN, Canopy, disc, quantile
from uavmap.trees.crowns import Crown
from uavmap.trees.looks import measure_looks
from uavmap.trees.pattern import Planting, as_xy
from uavmap.trees.rows import LONGEST_GAP, Rows
from uavmap.trees.sorting import is_built, is_foliage
from uavmap.trees.strips import Strip

SAMPLED_LENGTHS = 24
LONGEST_GAP_M = 25.0
TALLEST_BED_M = 0.8


@dataclass(frozen=True, eq=False)
class Stand:
    """Plants in their rows. `rows.tree` indexes the other two."""

    rows: Rows
    outlines: np.ndarray
    height_m: np.ndarray


def cut_rows(
    canopy: Canopy, blocks: list[list[Strip]], length_m: float, certain: bool, earlier: list[Stand]
) -> list[Stand]:
    """The `earlier` stands and the new ones. Where two blocks claim a place, the first keeps it."""
    stands = list(earlier)
    for strips in blocks:
        stand = _cut_block(canopy, strips, length_m)
        taken = shapely.STRtree(np.concatenate([np.empty(0, object), *(other.outlines for other in stands)]))
        clashes = taken.query(shapely.points(stand.rows.sites.xy_m), "dwithin", 0.5 * canopy.min_crown_m)[0]
        rows = stand.rows[~np.isin(np.arange(len(stand.rows.row)), clashes)]
        kept = rows.tree[rows.tree >= 0]
        rows = replace(rows, tree=np.where(rows.tree < 0, -1, np.cumsum(rows.tree >= 0) - 1))
        stand = Stand(rows, stand.outlines[kept], stand.height_m[kept])
        if len(kept) and _is_crop(canopy, stand, certain):
            stands.append(stand)
    return stands


def _cut_block(canopy: Canopy, strips: list[Strip], length_m: float) -> Stand:
    """Each row is divided evenly, into lengths as near to `length_m` as fit."""
    cell_m, height_m = canopy.grid.cell_m, []
    outlines: list[shapely.Polygon] = []
    middles_m, steps_m, trees, row, position = [], [], [], [], []
    for number, strip in enumerate(strips, 1):
        count = len(strip.line_m)
        cuts = np.linspace(0, count - 1, max(1, round(count * cell_m / length_m)) + 1)
        edges_m = _smooth_edges(canopy, strip)
        cuts_m = np.interp(cuts, np.arange(count), strip.line_m)
        tree = np.full(len(cuts) - 1, -1)
        for place, (start, end) in enumerate(pairwise(cuts)):
            inner = np.arange(int(np.ceil(start)), int(end) + 1)
            grown = inner[strip.covered[inner]]
            if len(grown) * cell_m >= 0.5 * min(canopy.min_crown_m, length_m):
                first, last = max(start, grown[0] - 1), min(end, grown[-1] + 1)
                tree[place] = len(outlines)
                outlines.append(_outline(edges_m, np.unique(np.r_[first, grown, last]), cell_m))
                height_m.append(quantile(strip.top_m[grown], 0.9))
        gap = ndimage.label(tree < 0)[0]
        kept = (tree >= 0) | (np.bincount(gap)[gap] <= max(LONGEST_GAP, LONGEST_GAP_M / length_m))
        middles_m.append(np.interp((cuts[1:] + cuts[:-1]) / 2, np.arange(count), strip.line_m)[kept])
        steps_m.append(np.diff(cuts_m)[kept])
        trees.append(tree[kept])
        row.append(np.full(kept.sum(), number))
        position.append(np.flatnonzero(kept) + 1)
    along_m = np.concatenate(steps_m)
    sites = Planting(as_xy(np.concatenate(middles_m)), along_m, along_m * np.nan, np.zeros(len(along_m), int))
    row_m = np.full(len(sites), strips[0].row_m)
    rows = Rows(sites, np.concatenate(trees), np.concatenate(row), np.concatenate(position), row_m)
    return Stand(rows, np.array(outlines, object), np.array(height_m))


def _smooth_edges(canopy: Canopy, strip: Strip) -> np.ndarray:
    """(2, n) complex: the row's two sides, carried over its gaps and over the bays between its shoots."""
    reach, index = max(round(canopy.cells(0.5 * canopy.min_crown_m)), 1), np.arange(len(strip.line_m))
    outward = np.array([[-1], [1]])
    out_m = outward * [np.interp(index, index[strip.covered], edge_m[strip.covered]) for edge_m in strip.edges_m]
    out_m = ndimage.uniform_filter1d(ndimage.grey_closing(out_m, (1, 2 * reach + 1)), 2 * reach + 1)
    return strip.line_m + 1j * strip.heading * outward * np.maximum(out_m, 0.25 * canopy.grid.cell_m)


def _outline(edges_m: np.ndarray, places: np.ndarray, cell_m: float) -> shapely.Polygon:
    right_m, left_m = (np.interp(places, np.arange(len(edge_m)), edge_m) for edge_m in edges_m)
    outline = shapely.Polygon(as_xy(np.r_[right_m, left_m[::-1]]))
    return (outline if outline.is_valid else outline.convex_hull).simplify(0.25 * cell_m)


def _is_crop(canopy: Canopy, stand: Stand, certain: bool) -> bool:
    """Polytunnels, panels and wagons stand in rows too."""
    crowns = []
    for tree in range(0, len(stand.outlines), len(stand.outlines) // SAMPLED_LENGTHS + 1):
        outline = stand.outlines[tree]
        grid, window = canopy.grid.window(outline.buffer(3 * canopy.grid.cell_m).bounds)
        if (mask := shapely.contains_xy(outline, *np.moveaxis(grid.centres_m(), -1, 0))).any():
            centre_m = shapely.get_coordinates(outline.centroid)[0]
            crowns.append(Crown(tree, window, mask, outline, centre_m, stand.height_m[tree], 0, 0))
    looks = measure_looks(canopy, crowns)
    # Blossom and bare twigs have no colour to go by, so such a row must stand up like a hedge, or be as low as a bed.
    upright = (looks.height_m > looks.area_m2 / np.median(stand.rows.sites.tree_m)) | (looks.height_m < TALLEST_BED_M)
    plants = ~is_built(looks) if certain else is_foliage(looks) & ((looks.greenness > GREEN) | upright)
    return plants.sum() > len(crowns) / 2


def without(canopy: Canopy, stands: list[Stand]) -> Canopy:
    """The canopy that remains beside these plants and their fringes."""
    if not stands:
        return canopy
    outlines = np.concatenate([stand.outlines for stand in stands])
    taken = rasterize(outlines, canopy.grid.shape, transform=canopy.grid.transform, dtype=np.uint8, all_touched=True)
    taken = cv2.dilate(taken, disc(canopy.cells(0.4 * canopy.min_crown_m)))
    return replace(canopy, height_m=np.where(taken, 0, canopy.height_m))
