"""Which crowns are trees. What is in doubt stays canopy; only what is plainly built is left out altogether."""

from enum import IntEnum

import numpy as np
from scipy.spatial import KDTree

from uavmap.trees.canopy import GREEN, Canopy
from uavmap.trees.columns import groups
from uavmap.trees.looks import Looks
from uavmap.trees.pattern import MIN_BLOCK_TREES, Planting

MIN_GRAIN = 0.025
FLAT_M = 0.015
"""Stereo gives roofs a few millimetres of roughness, and crowns 2 to 20 cm."""
SURE_BLOCK_TREES = 20
"""Fewer than this may stand in a pattern by chance."""


class Kind(IntEnum):
    PLANTED = 0
    LOOSE = 1
    """A tree outside any pattern."""
    UNSPLIT = 2
    BUILT = 3
    WEED = 4
    """Too low for a tree, and in no pattern."""


def is_built(looks: Looks) -> np.ndarray:
    return (looks.roughness_m < FLAT_M) & ((looks.greenness <= GREEN) | (looks.grain <= MIN_GRAIN))


def is_foliage(looks: Looks) -> np.ndarray:
    """In leaf, in bloom or bare."""
    return ~is_built(looks) & (looks.grain > np.where(looks.greenness > GREEN, 1, 1.4) * MIN_GRAIN)


def sort_crowns(canopy: Canopy, looks: Looks, patch: np.ndarray, planting: Planting) -> np.ndarray:
    """The Kind of each crown. The first crowns are those of `planting`, and `patch` tells which are joined."""
    green, grainy, flat = looks.greenness > GREEN, looks.grain > MIN_GRAIN, looks.roughness_m < FLAT_M
    domed = looks.doming > 0.13
    built = is_built(looks)
    slenderness = looks.height_m / looks.length_m
    # Blossom and bare twigs have no colour to go by, so such a tree must have the shape and the texture of one.
    upright = (looks.grain > 1.4 * MIN_GRAIN) & ~flat & (slenderness > 0.45) & domed
    in_bloom = upright & (looks.roundness > 0.87) & (looks.length_m > 2 * canopy.min_crown_m)
    in_leaf = green & grainy & domed & (slenderness > 0.25)
    distinct = (looks.roundness > 0.74 + 0.25 * looks.crowded) & (looks.crowded < 0.6) & (looks.cut < 0.4)
    # An island in a badly measured wood is round only because its surroundings are unknown.
    in_the_clear = canopy.around(canopy.known, looks.xy_m, looks.length_m).mean(1) > 0.75
    loose = (in_leaf | in_bloom) & distinct & in_the_clear & (slenderness < 4)

    planted = np.zeros(len(green), bool)
    for members in groups(planting.block):
        treelike = (green & (grainy | domed) | upright) if len(members) >= SURE_BLOCK_TREES else (in_leaf | in_bloom)
        planted[members] = treelike[members].mean() > 0.5 and len(members) >= MIN_BLOCK_TREES
    kind = np.select([planted, built, loose], [Kind.PLANTED, Kind.BUILT, Kind.LOOSE], Kind.UNSPLIT)
    kind[(kind == Kind.LOOSE) & _in_a_wood(looks, patch, kind)] = Kind.UNSPLIT
    if planted.any():
        # A shed or a rock may stand just where the pattern expects a tree.
        smoother = looks.roughness_m < 0.4 * np.median(looks.roughness_m[planted])
        larger = (looks.area_m2 > 1.8 * np.median(looks.area_m2[planted])) & (looks.crowded < 0.3)
        # A roof may be green, and ribbed enough to have a grain.
        plainer = looks.grain < 0.6 * np.median(looks.grain[planted])
        roof = smoother & larger & plainer & (looks.roughness_m < 1.5 * FLAT_M)
        unlike = (~green & ~in_bloom & (~grainy | smoother | larger)) | roof
        doubtful = _out_of_place(looks, planting, planted) | (planted & (built | unlike))
        kind[doubtful & (kind != Kind.BUILT)] = Kind.UNSPLIT
    return kind


def _in_a_wood(looks: Looks, patch: np.ndarray, kind: np.ndarray) -> np.ndarray:
    """Where much of a patch of canopy has no crowns to it, the few round pieces in it are round by chance."""
    unsplit_m2 = np.bincount(patch, looks.area_m2 * (kind == Kind.UNSPLIT))
    woods = (unsplit_m2 > 0.4 * np.bincount(patch, looks.area_m2)) & (np.bincount(patch) >= 5)
    return woods[patch] & (looks.crowded > 0.15)


def _out_of_place(looks: Looks, planting: Planting, planted: np.ndarray) -> np.ndarray:
    """Bushes between the trees and slivers at the edge of the flight, each judged by the crop near it."""
    crop = np.flatnonzero(planted)
    distance_m, near = KDTree(looks.xy_m[crop]).query(looks.xy_m, np.arange(min(12, len(crop))) + 1)
    height, area = (size / np.median(size[crop[near]], axis=1) for size in (looks.height_m, looks.area_m2))
    spacings_away = distance_m[:, 0] / planting.tree_m[crop[near[:, 0]]]
    bush = ~planted & (spacings_away < 1.5) & ((height < 0.6) | (area < 0.35))
    standing_free = bush & (spacings_away > 0.65) & (looks.crowded < 0.3)
    if standing_free.sum() <= 1 + 0.02 * len(crop):
        bush &= ~standing_free  # In a clean orchard these are replants set out of line.
    sliver = (looks.cut > 0.15) & (area < 0.6)
    return bush | sliver
