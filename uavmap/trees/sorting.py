"""Which crowns are trees. What is in doubt stays canopy; only what is plainly built is left out altogether."""

from enum import IntEnum

import numpy as np
from scipy.spatial import KDTree

from uavmap.trees.canopy import Canopy
from uavmap.trees.looks import Looks
from uavmap.trees.pattern import MIN_BLOCK_TREES, Planting

GREEN = 0.07
MIN_GRAIN = 0.025
FLAT_M = 0.015
SURE_BLOCK_TREES = 20
"""Fewer than this may stand in a pattern by chance."""


class Kind(IntEnum):
    PLANTED = 0
    LOOSE = 1
    """A tree outside any pattern."""
    UNSPLIT = 2
    BUILT = 3


def sort_crowns(canopy: Canopy, looks: Looks, planting: Planting) -> np.ndarray:
    """The Kind of each crown. The first crowns are those of `planting`."""
    green, grainy, flat = looks.greenness > GREEN, looks.grain > MIN_GRAIN, looks.roughness_m < FLAT_M
    built = flat & (~green | ~grainy)
    slenderness = looks.height_m / looks.length_m
    # Blossom and bare twigs have no colour to go by, so such a tree must have the shape and the texture of one.
    upright = grainy & ~flat & (slenderness > 0.45)
    in_bloom = upright & (looks.roundness > 0.87) & (looks.length_m > 1.5 * canopy.min_crown_m)
    in_leaf = green & grainy & (slenderness > 0.25)
    distinct = (looks.roundness > 0.74 + 0.25 * looks.crowded) & (looks.crowded < 0.6) & (looks.cut < 0.4)
    loose = (in_leaf | in_bloom) & distinct & (slenderness < 4)

    planted, in_a_line = np.zeros((2, len(green)), bool)
    for block in np.unique(planting.block):
        members = np.flatnonzero(planting.block == block)
        treelike = (green | upright) if len(members) >= SURE_BLOCK_TREES else (in_leaf | in_bloom)
        planted[members] = treelike[members].mean() > 0.5 and len(members) >= MIN_BLOCK_TREES
        width_m = np.linalg.svdvals(looks.xy_m[members] - looks.xy_m[members].mean(0))[-1] / np.sqrt(len(members))
        in_a_line[members] = width_m < 0.4 * np.median(planting.tree_m[members])
    kind = np.select([planted, built, loose], [Kind.PLANTED, Kind.BUILT, Kind.LOOSE], Kind.UNSPLIT)
    if planted.any():
        doubtful = _out_of_place(looks, planting, planted, in_a_line) | (planted & built)
        kind[doubtful & (kind != Kind.BUILT)] = Kind.UNSPLIT
    return kind


def _out_of_place(looks: Looks, planting: Planting, planted: np.ndarray, in_a_line: np.ndarray) -> np.ndarray:
    """Bushes between the trees, slivers at the edge of the flight and windbreaks, each judged by the crop near it."""
    crop = np.flatnonzero(planted & ~in_a_line if (planted & ~in_a_line).any() else planted)
    distance_m, near = KDTree(looks.xy_m[crop]).query(looks.xy_m, np.arange(min(12, len(crop))) + 1)
    height, area = (size / np.median(size[crop[near]], axis=1) for size in (looks.height_m, looks.area_m2))
    among_the_crop = distance_m[:, 0] < 1.2 * planting.tree_m[crop[near[:, 0]]]
    bush = ~planted & among_the_crop & ((height < 0.6) | (area < 0.35))
    sliver = (looks.cut > 0.25) & (area < 0.6)
    windbreak = (~planted | in_a_line) & (height > 1.6) & (looks.crowded > 0.15)
    return bush | sliver | windbreak
