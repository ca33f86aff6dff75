"""One point in each crown: first where the pattern expects a tree, then wherever else a crown stands."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np
from scipy.spatial import KDTree

from uavmap.grid import Block
from uavmap.parallel import Mapper
from uavmap.trees.borders import settle_borders
from uavmap.trees.canopy import Canopy, blur, cells_of, disc
from uavmap.trees.pattern import MIN_BLOCK_TREES, Planting, as_xy, follow_bends, form_blocks
from uavmap.trees.tops import Tops, thin_out
from uavmap.trees.whole import WholeCanopy, in_grid_order, owns, within

ROUNDS = 8
"""How many steps the pattern is followed beyond the trees that showed it."""
SNAP = 0.3
"""Of the spacing: how far a tree may stand from where its neighbours expect it."""
APART = 0.65
"""Of the spacing: two tops closer than this are one tree."""
LEAST_SHOWN = 0.2
"""Of a block with a closed canopy: the trees that must show the pattern themselves."""


def complete_planting(canopy: Canopy, scales: list[Tops], planting: Planting) -> Planting:
    """Add the trees that the pattern points to: those at its edges, young ones, and those with no top of their own."""
    if not len(planting):
        return planting
    shown, tops_m = len(planting), np.empty(0)
    indexes = [KDTree(tops.xy_m) for tops in scales]
    for _ in range(ROUNDS):
        sites, votes, enclosed = _expected_sites(planting)
        planted = KDTree(planting.xy_m)
        neighbours = planted.query(sites.xy_m, MIN_BLOCK_TREES)[1]
        tops_m = np.r_[tops_m, _top_m(canopy, planting.xy_m[len(tops_m) :], planting.tree_m[len(tops_m) :])]
        usual_m = np.quantile(tops_m[neighbours], 0.7, axis=1)
        xy_m, found = sites.xy_m.copy(), np.zeros(len(sites), bool)
        for tops, index in zip(scales, indexes, strict=True):
            distance_m, nearest = index.query(sites.xy_m)
            near = np.flatnonzero((distance_m < SNAP * sites.tree_m) & (tops.sigma_m < 0.3 * sites.tree_m))
            if not len(near):
                continue
            top_xy_m = tops.xy_m[nearest[near]]
            size = _top_m(canopy, top_xy_m, sites.tree_m[near]) / usual_m[near]
            # A low top may be a weed and a tall one part of a wood, so these need more of the pattern behind them.
            exact = (votes[near] >= 2) & (distance_m[near] < 0.6 * SNAP * sites.tree_m[near])
            fits = exact | ((size > 0.6) & ((size < 1.6) | enclosed[near]))
            # Coarser tops overrule finer ones, which may be only a branch.
            xy_m[near[fits]], found[near[fits]] = top_xy_m[fits], True
        heights_m = canopy.around(canopy.height_m, sites.xy_m, 0.2 * sites.tree_m)
        covered = enclosed & (heights_m.min(1) >= canopy.min_height_m)
        clear = planted.query(xy_m)[0] > APART * sites.tree_m
        new = np.flatnonzero((found | covered) & clear)
        if not len(new):
            break
        planting += replace(sites, xy_m=xy_m)[new[thin_out(xy_m[new], APART * sites.tree_m[new], votes[new])]]
        planting = follow_bends(follow_bends(planting))
    # A thicket has a top near any place, so a pattern that arose there by chance would spread through all of it.
    closed = (canopy.around(canopy.height_m, planting.xy_m, planting.tree_m) >= canopy.min_height_m).mean(1)
    sizes = np.bincount(planting.block)
    spread = np.bincount(planting.block[:shown], minlength=len(sizes)) < LEAST_SHOWN * sizes
    planting = planting[~(spread & (np.bincount(planting.block, closed) > 0.85 * sizes))[planting.block]]
    # Twice, as a tree may first follow neighbours that then leave.
    planting = settle_borders(settle_borders(planting))
    # The parts of a tightly curved block were found apart, and have now met.
    return form_blocks(planting.xy_m, planting.along_m, planting.beside_m)


def _top_m(canopy: Canopy, xy_m: np.ndarray, tree_m: np.ndarray) -> np.ndarray:
    return np.maximum(canopy.around(canopy.height_m, xy_m, 0.12 * tree_m).max(1), canopy.min_height_m)


def _expected_sites(planting: Planting) -> tuple[Planting, np.ndarray, np.ndarray]:
    """Empty places that the steps lead to, how many trees point to each, and whether they do so from all round."""
    along_m, beside_m = planting.along_m, planting.beside_m
    steps_m = np.stack([along_m, 2 * along_m, 3 * along_m, beside_m, beside_m + along_m, beside_m - along_m], 1)
    steps_m = np.concatenate([steps_m, -steps_m], 1)
    source, step = np.nonzero(np.isfinite(steps_m))
    guesses = replace(planting[source], xy_m=planting.xy_m[source] + as_xy(steps_m[source, step]))
    empty = KDTree(planting.xy_m).query(guesses.xy_m)[0] > APART * guesses.tree_m
    guesses, steps_m = guesses[empty], steps_m[source, step][empty]
    sites = guesses[thin_out(guesses.xy_m, 0.5 * guesses.tree_m, -np.abs(steps_m))]
    site = KDTree(sites.xy_m).query(guesses.xy_m)[1]
    votes = np.bincount(site, minlength=len(sites))
    # Where blocks meet, a place goes to the one that points to it most.
    _, claim, claims = np.unique(site * len(planting) + guesses.block, return_inverse=True, return_counts=True)
    order = np.lexsort((np.abs(steps_m), -claims[claim], site))
    sites = guesses[order[np.searchsorted(site[order], np.arange(len(sites)))]]
    sums = np.zeros((len(sites), 4))
    np.add.at(sums, site, np.c_[guesses.xy_m, as_xy(steps_m / np.abs(steps_m))])
    means = sums / votes[:, None]
    return replace(sites, xy_m=means[:, :2]), votes, (votes >= 2) & (np.hypot(*means[:, 2:].T) < 0.6)


def loose_seeds(whole: WholeCanopy, planting: Planting, mapper: Mapper) -> np.ndarray:
    """(n, 2): the tops of crowns outside the pattern.

    With no spacing to go by, a top claims the canopy as far as the nearest open ground, or as far as a tree of its
    height spreads if that is less.
    """
    blocks = whole.blocks(10 * whole.min_crown_m + planting.tree_m.max(initial=0))
    jobs = [(block, planting[within(block.grid, planting.xy_m)]) for block in blocks]
    tops = np.concatenate(list(mapper(partial(_free_tops, whole), jobs, "lone trees")))
    tops = tops[in_grid_order(tops)]
    return tops[thin_out(tops[:, :2], tops[:, 2], tops[:, 3]), :2]


def _free_tops(whole: WholeCanopy, job: tuple[Block, Planting]) -> np.ndarray:
    """(n, 4): the place, claim and relief of each top that no planted tree claims."""
    block, planting = job
    canopy = whole.part(block.cells)
    smooth_m = blur(canopy.height_m, canopy.cells(0.4 * canopy.min_crown_m))
    inside = (canopy.height_m >= 0.7 * canopy.min_height_m).astype(np.uint8)
    # Stereo sees the ground through an open crown, here and there.
    closed = cv2.morphologyEx(inside, cv2.MORPH_CLOSE, disc(canopy.cells(0.4 * canopy.min_crown_m)))
    depth_m = cv2.distanceTransform(closed, cv2.DIST_L2, cv2.DIST_MASK_5) * canopy.grid.cell_m
    depth_m = np.minimum(depth_m, canopy.min_crown_m + 0.4 * smooth_m)
    relief_m = blur(depth_m + 0.5 * smooth_m, canopy.cells(0.4 * canopy.min_crown_m))
    highest = relief_m == cv2.dilate(relief_m, np.ones((5, 5), np.uint8))
    cells = cells_of(highest & (depth_m >= 0.3 * canopy.min_crown_m))
    xy_m = canopy.places(*cells)
    radius_m = np.maximum(1.3 * depth_m[cells], 0.35 * smooth_m[cells]) + 0.5 * canopy.min_crown_m
    free = owns(block, xy_m)
    if len(planting):
        distance_m, nearest = KDTree(planting.xy_m).query(xy_m)
        reach_m = 1.3 * canopy.grid.lookup(depth_m, planting.xy_m, 0) + 0.5 * canopy.min_crown_m
        free &= distance_m > np.minimum(APART * planting.tree_m, 1.5 * reach_m)[nearest]
    return np.c_[xy_m, radius_m, relief_m[cells]][free]
