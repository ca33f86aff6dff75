"""Hedgerows and beds, cut into lengths of row that are then treated like trees."""

import math
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, pairwise

import cv2
import numpy as np
import shapely
from scipy import ndimage

from uavmap.grid import Block
from uavmap.layers import Layer
from uavmap.parallel import Mapper
from uavmap.trees.canopy import GREEN, Canopy, disc, quantile
from uavmap.trees.crowns import MARGIN, Crowns
from uavmap.trees.looks import Looks, measure_looks
from uavmap.trees.outlines import simplified
from uavmap.trees.pattern import Planting, as_xy
from uavmap.trees.rows import LONGEST_GAP, Rows
from uavmap.trees.sorting import is_built, is_foliage
from uavmap.trees.strips import Strip
from uavmap.trees.tracing import Cover, near_blocks
from uavmap.trees.whole import WholeCanopy, write_block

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
    canopy: WholeCanopy, blocks: list[list[Strip]], length_m: float, certain: bool, earlier: list[Stand], mapper: Mapper
) -> list[Stand]:
    """The `earlier` stands and the new ones. Where two blocks claim a place, the first keeps it."""
    stands = list(earlier)
    jobs = [strip for strips in blocks for strip in strips]
    cut = iter(list(mapper(partial(_cut_row, canopy, length_m), jobs, "lengths")))
    taken = [shapely.STRtree(stand.outlines) for stand in stands]
    for strips in blocks:
        stand = _side_by_side(list(islice(cut, len(strips))))
        places, reach_m = shapely.points(stand.rows.sites.xy_m), 0.5 * canopy.min_crown_m
        clashes = np.concatenate([[], *(index.query(places, "dwithin", reach_m)[0] for index in taken)])
        rows = stand.rows[~np.isin(np.arange(len(stand.rows.row)), clashes)]
        kept = rows.tree[rows.tree >= 0]
        stand = Stand(_renumbered(rows), stand.outlines[kept], stand.height_m[kept])
        if len(kept) and _is_crop(canopy, stand, certain):
            stands.append(stand)
            taken.append(shapely.STRtree(stand.outlines))
    return stands


def _cut_row(canopy: Canopy, length_m: float, strip: Strip) -> Stand:
    """Divided evenly, into lengths as near to `length_m` as fit."""
    cell_m, index, covered = canopy.grid.cell_m, np.arange(len(strip.line_m)), strip.covered
    cuts = np.linspace(0, index[-1], max(1, round(len(index) * cell_m / length_m)) + 1)
    tree, height_m = np.full(len(cuts) - 1, -1), []
    sides: list[list[float]] = []
    for place, (start, end) in enumerate(pairwise(cuts.tolist())):
        inner = slice(math.ceil(start), int(end) + 1)
        grown = index[inner][covered[inner]]
        if len(grown) * cell_m >= 0.5 * min(canopy.min_crown_m, length_m):
            tree[place] = len(sides)
            sides.append(sorted({max(start, grown[0] - 1), *grown.tolist(), min(end, grown[-1] + 1)}))
            height_m.append(quantile(strip.top_m[grown], 0.9))
    middles_m = as_xy(np.interp((cuts[1:] + cuts[:-1]) / 2, index, strip.line_m))
    along_m, ones = np.diff(np.interp(cuts, index, strip.line_m)), np.ones(len(tree), int)
    rows = Rows(Planting(middles_m, along_m, along_m * np.nan, 0 * ones), tree, ones, ones.cumsum(), strip.row_m * ones)
    gap = ndimage.label(tree < 0)[0]
    kept = (tree >= 0) | (np.bincount(gap)[gap] <= max(LONGEST_GAP, LONGEST_GAP_M / length_m))
    return Stand(rows[kept], _outlines(_smooth_edges(canopy, strip), sides, cell_m), np.array(height_m))


def _side_by_side(stands: list[Stand]) -> Stand:
    """One block, from stands of one row each."""
    rows = Rows.joined([replace(stand.rows, row=number * stand.rows.row) for number, stand in enumerate(stands, 1)])
    outlines = np.concatenate([stand.outlines for stand in stands])
    return Stand(_renumbered(rows), outlines, np.concatenate([stand.height_m for stand in stands]))


def _renumbered(rows: Rows) -> Rows:
    return replace(rows, tree=np.where(rows.tree < 0, -1, np.cumsum(rows.tree >= 0) - 1))


def _smooth_edges(canopy: Canopy, strip: Strip) -> np.ndarray:
    """(2, n) complex: the row's two sides, carried over its gaps and over the bays between its shoots."""
    reach, index = max(round(canopy.cells(0.5 * canopy.min_crown_m)), 1), np.arange(len(strip.line_m))
    outward = np.array([[-1], [1]])
    out_m = outward * [np.interp(index, index[strip.covered], edge_m[strip.covered]) for edge_m in strip.edges_m]
    out_m = ndimage.uniform_filter1d(ndimage.grey_closing(out_m, (1, 2 * reach + 1)), 2 * reach + 1)
    return strip.line_m + 1j * strip.heading * outward * np.maximum(out_m, 0.25 * canopy.grid.cell_m)


def _outlines(edges_m: np.ndarray, sides: list[list[float]], cell_m: float) -> np.ndarray:
    """Each runs up the right edge through some places along the row, and back down the left one."""
    count = edges_m.shape[1]
    places = [place for side in sides for place in (*side, *(count + place for place in reversed(side)))]
    corners_m = as_xy(np.interp(places, np.arange(2 * count), edges_m.ravel()))
    owner = np.repeat(np.arange(len(sides)), [2 * len(side) for side in sides])
    outlines = shapely.polygons(shapely.linearrings(corners_m, indices=owner))
    twisted = ~shapely.is_valid(outlines)
    outlines[twisted] = shapely.convex_hull(outlines[twisted])
    return simplified(outlines, 0.25 * cell_m)


def _sample_looks(whole: WholeCanopy, stand: Stand) -> Looks:
    sample = np.arange(0, len(stand.outlines), len(stand.outlines) // SAMPLED_LENGTHS + 1)
    outlines, nothing = stand.outlines[sample], np.zeros(len(sample))
    xy_m = shapely.get_coordinates(shapely.centroid(outlines))
    crowns, parts = Crowns(sample, outlines, xy_m, stand.height_m[sample], nothing, nothing), []
    for own, cells in whole.gather(xy_m, 2 * shapely.minimum_bounding_radius(outlines) + MARGIN * whole.grid.cell_m):
        canopy = whole.part(cells)
        own = own[np.unique(Cover.of(canopy.grid, outlines[own]).outline)]
        parts.append(measure_looks(canopy, crowns[own], Cover.of(canopy.grid, outlines[own])))
    return Looks.joined(parts)


def _is_crop(whole: WholeCanopy, stand: Stand, certain: bool) -> bool:
    """Polytunnels, panels and wagons stand in rows too."""
    looks = _sample_looks(whole, stand)
    # Blossom and bare twigs have no colour to go by, so such a row must stand up like a hedge, or be as low as a bed.
    upright = (looks.height_m > looks.area_m2 / np.median(stand.rows.sites.tree_m)) | (looks.height_m < TALLEST_BED_M)
    plants = ~is_built(looks) if certain else is_foliage(looks) & ((looks.greenness > GREEN) | upright)
    return plants.sum() > len(looks) / 2


def without(whole: WholeCanopy, stands: list[Stand], mapper: Mapper) -> WholeCanopy:
    """The canopy that remains beside these plants and their fringes."""
    if not stands:
        return whole
    outlines = np.concatenate([stand.outlines for stand in stands])
    rest_m, blocks = whole.blank_heights(), whole.blocks(whole.min_crown_m + whole.grid.cell_m)
    jobs = [(block, outlines[own]) for block, own in zip(blocks, near_blocks(outlines, blocks), strict=True)]
    list(mapper(partial(_clear, whole, rest_m), jobs, "beside the rows"))
    return replace(whole, height_m=rest_m)


def _clear(whole: WholeCanopy, rest_m: Layer, job: tuple[Block, np.ndarray]) -> None:
    block, outlines = job
    taken = np.zeros(block.grid.shape, np.uint8)
    # A row may be too thin to hold the centres of the cells that it runs through.
    taken[Cover.of(block.grid, shapely.buffer(outlines, 0.6 * block.grid.cell_m, quad_segs=1)).cells] = 1
    fringed = cv2.dilate(taken, disc(whole.cells(0.4 * whole.min_crown_m)))
    write_block(rest_m, block, np.where(fringed[block.core], 0, whole.height_m[block.own]))
