"""Where two blocks meet, a tree of one may stand just where the other's pattern would go on."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from uavmap.trees.pattern import STEPS, TOLERANCE, Planting, as_xy


def settle_borders(planting: Planting) -> Planting:
    """Each tree takes the pattern of the neighbour whose steps lead from it to the most trees of that one's block."""
    if len(np.unique(planting.block)) < 2:
        return planting
    index = KDTree(planting.xy_m)
    # The nearest is the tree itself, so it keeps its own pattern in a tie.
    near = index.query(planting.xy_m, min(STEPS + 1, len(planting)))[1]
    border = np.flatnonzero(np.ptp(planting.block[near], axis=1))
    offers = planting[near[border]]
    steps_m = np.stack([offers.along_m, 2 * offers.along_m, np.nan_to_num(offers.beside_m, nan=0)])
    steps_m = np.concatenate([steps_m, -steps_m])
    distance_m, reached = index.query(planting.xy_m[border, None] + as_xy(steps_m))
    hits = (distance_m < TOLERANCE * offers.tree_m) & (planting.block[reached] == offers.block) & (steps_m != 0)
    best = near[border, hits.sum(0).argmax(1)]
    source = np.arange(len(planting))
    source[border] = np.where(planting.block[best] == planting.block[border], border, best)
    return replace(planting[source], xy_m=planting.xy_m)
