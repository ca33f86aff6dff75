"""The planting pattern, read from the steps that repeat between neighbouring tops.

Nothing here is global, so rows may curve and each block may have its own spacing. A step is a complex number,
east + north * 1j, in metres.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order, connected_components, minimum_spanning_tree
from scipy.spatial import KDTree

from uavmap.parallel import Mapper
from uavmap.trees.columns import Columns, groups
from uavmap.trees.tops import Tops, thin_out

STEPS = 8
"""The nearest tops that a step may lead to."""
VOTERS = 24
"""The nearest tops that are asked whether they have that step too."""
TOLERANCE = 0.25
"""Of the distance between neighbours. Tops that stand at random then agree on a step about one time in six."""
MIN_SUPPORT = 0.42
LATTICE_SUPPORT = 0.7
PROMINENCE = 0.2
"""Of the bulge of the stronger tops nearby."""
MIN_BLOCK_TREES = 6
SPACING_SIGMAS = (3.0, 9.0)
"""The spacings that tops of one scale can show."""
CHUNK = 256
"""Tops that vote at once."""
QUERIES_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class Planting(Columns):
    """Trees that stand in a pattern, each with the pattern as it is there."""

    xy_m: np.ndarray
    along_m: np.ndarray
    """(n,) complex: the step to the next tree of the row. It points the same way throughout a block."""
    beside_m: np.ndarray
    """(n,) complex: the step to a tree of the next row; NaN where rows are not in step with each other."""
    block: np.ndarray
    """(n,) int, the largest block first."""

    @property
    def tree_m(self) -> np.ndarray:
        return np.abs(self.along_m)


def as_step(xy_m: np.ndarray) -> np.ndarray:
    return xy_m[..., 0] + 1j * xy_m[..., 1]


def as_xy(step_m: np.ndarray) -> np.ndarray:
    return np.stack([step_m.real, step_m.imag], -1)


def find_pattern(scales: list[Tops], lattices: list[Tops], mapper: Mapper) -> Planting:
    """The tops that surely stand in a pattern, each from the scale at which its surroundings are most regular.

    A lattice is regular by construction, so it stands in only where the true tops leave doubt.
    """
    found = list(mapper(_regular_tops, scales + lattices, "pattern"))
    found[len(scales) :] = [(*lattice[:3], np.minimum(lattice[3], LATTICE_SUPPORT)) for lattice in found[len(scales) :]]
    xy_m, along_m, beside_m, support = map(np.concatenate, zip(*found, strict=True))
    best = thin_out(xy_m, 0.7 * np.abs(along_m), support)
    best = best[_in_keeping(xy_m[best], np.abs(along_m[best]))]
    return follow_bends(form_blocks(xy_m[best], along_m[best], beside_m[best]))


def follow_bends(planting: Planting) -> Planting:
    """Turn each tree's steps to the way its own row runs. Votes lag behind at the edges of a curved block."""
    if len(planting) < 2:
        return planting
    index = KDTree(planting.xy_m)
    ahead = np.array([[1], [-1]]) * planting.along_m
    distance_m, neighbour = index.query(planting.xy_m + as_xy(ahead))
    next_to = (distance_m < 0.5 * planting.tree_m) * as_step(planting.xy_m[neighbour] - planting.xy_m)
    runs_m = next_to[0] - next_to[1] + 0.3 * planting.along_m
    near = index.query(planting.xy_m, min(4, len(planting)))[1]
    pooled_m = (runs_m[near] * (planting.block[near] == planting.block[:, None])).sum(1)
    turn = np.exp(1j * np.angle(pooled_m / planting.along_m))
    return replace(planting, along_m=planting.along_m * turn, beside_m=planting.beside_m * turn)


def steadied(planting: Planting, crowded: np.ndarray) -> Planting:
    """A crown that neighbours hem in shows less of its centre than they do: halfway between opposite ones."""
    along_m, beside_m = planting.along_m, np.nan_to_num(planting.beside_m, nan=0)
    steps_m = np.stack([along_m, beside_m, beside_m + along_m, beside_m - along_m])
    distance_m, neighbour = KDTree(planting.xy_m).query(planting.xy_m + as_xy(np.stack([steps_m, -steps_m])))
    paired = (distance_m < 0.35 * planting.tree_m).all(0) & (beside_m != 0)
    off_m = planting.xy_m[neighbour].mean(0) - planting.xy_m
    pull = np.clip(2 * crowded - 1, 0, 1) / (paired.sum(0) + 2)
    return replace(planting, xy_m=planting.xy_m + pull[:, None] * (paired[..., None] * off_m).sum(0))


def _in_keeping(xy_m: np.ndarray, tree_m: np.ndarray) -> np.ndarray:
    """Where a few branches happen to repeat, the spacing that covers more of the ground round them prevails."""
    if len(xy_m) < MIN_BLOCK_TREES:
        return np.zeros(len(xy_m), bool)
    near_m = tree_m[_nearest(xy_m, VOTERS)]
    near_m.sort(axis=1)
    covered_m = near_m.cumsum(1)
    usual_m = near_m[np.arange(len(near_m)), (covered_m < covered_m[:, -1:] / 2).sum(1)]
    return np.abs(np.log(tree_m / usual_m)) < 0.2


def _nearest(xy_m: np.ndarray, count: int) -> np.ndarray:
    """(n, up to count): each point and its nearest. The finest scale has a top for every few m², so this is lean."""
    index, parts = KDTree(xy_m), np.array_split(xy_m, len(xy_m) // QUERIES_AT_ONCE + 1)
    return np.concatenate([index.query(part_m, min(count, len(xy_m)))[1].astype(np.int32) for part_m in parts])


def _regular_tops(tops: Tops) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Position, shortest repeating step, shortest one in another direction, and the support that they have."""
    tops = _prominent(tops)
    count = len(tops.xy_m)
    along_m, beside_m = np.full((2, count), np.nan, complex)
    merit = np.zeros(count)
    if count >= MIN_BLOCK_TREES:
        voters, places_m = _nearest(tops.xy_m, VOTERS), as_step(tops.xy_m)
        steps_m = np.stack([(places_m[to] - places_m).astype(np.complex64) for to in voters.T[1 : STEPS + 1]], 1)
        nearest_m = np.median(np.abs(steps_m[:, 0])[voters], axis=1)
        low_m, high_m = np.multiply(SPACING_SIGMAS, tops.sigma_m)
        suited = np.flatnonzero((nearest_m > 0.85 * low_m) & (nearest_m < high_m))
        for chunk in np.array_split(suited, len(suited) // CHUNK + 1):
            mean_m, support = _vote(steps_m[chunk], steps_m[voters[chunk]], TOLERANCE * nearest_m[chunk])
            along_m[chunk], beside_m[chunk], merit[chunk] = _choose_steps(mean_m, support, nearest_m[chunk])
    regular = merit > 0
    return tops.xy_m[regular], along_m[regular], beside_m[regular], merit[regular]


def _prominent(tops: Tops) -> Tops:
    """Without the weeds and side branches, which would hide the pattern. Young trees are found again later."""
    if len(tops.xy_m) < MIN_BLOCK_TREES:
        return tops
    return tops[tops.bulge_m > PROMINENCE * np.quantile(tops.bulge_m[_nearest(tops.xy_m, STEPS + 1)], 0.75, axis=1)]


def _vote(own_m: np.ndarray, theirs_m: np.ndarray, tolerance_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each of a top's own steps as its voters have it, and the share of them that do, forwards and backwards."""
    count, voters, steps = theirs_m.shape
    theirs_m = as_xy(theirs_m.reshape(count, voters * steps))
    across_m = np.ascontiguousarray(theirs_m.transpose(0, 2, 1))
    # A step agrees with another, or with its reverse, when their product exceeds this and half its own square.
    least_m2 = ((across_m**2).sum(1) - tolerance_m[:, None] ** 2)[:, None] / 2
    mean_m = own_m
    for _ in range(2):
        products_m2 = as_xy(mean_m) @ across_m
        agree = np.abs(products_m2) - least_m2 > np.abs(mean_m)[..., None] ** 2 / 2
        votes = np.count_nonzero(agree, axis=-1)
        mean_m = as_step(np.copysign(agree, products_m2) @ theirs_m) / np.maximum(votes, 1).astype(np.float32)
    return mean_m, np.where(np.abs(mean_m - own_m) < tolerance_m[:, None], votes / (2 * voters), 0)


def _choose_steps(
    steps_m: np.ndarray, support: np.ndarray, nearest_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    each = np.arange(len(steps_m))
    best = support.max(1, keepdims=True)
    repeats = (best >= MIN_SUPPORT) & (support >= 0.65 * best)
    length_m = np.where(repeats, np.abs(steps_m), np.inf)
    along = length_m.argmin(1)
    sideways = repeats & (np.abs(np.sin(np.angle(steps_m) - np.angle(steps_m[each, along, None]))) > 0.6)
    beside = np.where(sideways, length_m, np.inf).argmin(1)
    in_step = sideways.any(1)
    regular = (repeats.sum(1) >= 2) & (length_m[each, along] < 1.4 * nearest_m)
    merit = regular * (support[each, along] + 0.5 * in_step * support[each, beside])
    return steps_m[each, along], np.where(in_step, steps_m[each, beside], np.nan), merit


def form_blocks(xy_m: np.ndarray, along_m: np.ndarray, beside_m: np.ndarray) -> Planting:
    """Join neighbours that have a step in common, and give all trees of a block the same row direction."""
    count = len(xy_m)
    block = np.full(count, -1)
    if count < MIN_BLOCK_TREES:
        return Planting(xy_m, along_m, beside_m, block)[block >= 0]
    choices_m = np.stack([along_m, beside_m, beside_m - along_m, beside_m + along_m], 1)
    choices_m[np.isnan(choices_m)] = 0
    choices_m = np.concatenate([choices_m, -choices_m], 1)
    distance_m, near = KDTree(xy_m).query(xy_m, min(VOTERS, count))
    tree_m = np.abs(along_m)[:, None]
    alike = np.stack([np.abs(choices_m[to] - along_m[:, None]).min(1) for to in near.T], 1) < TOLERANCE * tree_m
    first, nth = np.nonzero(alike & (distance_m < 4.5 * tree_m) & (np.abs(np.log(tree_m[near, 0] / tree_m)) < 0.25))
    # Directions are handed on over the shortest links, across which a row bends least.
    links = minimum_spanning_tree(coo_array((distance_m[first, nth], (first, near[first, nth])), (count, count)))
    members_of = sorted(groups(connected_components(links, directed=False)[1]), key=len, reverse=True)
    rows_m, main_m = along_m.copy(), None
    for number, members in enumerate(members for members in members_of if len(members) >= MIN_BLOCK_TREES):
        off_centre_m = np.linalg.norm(xy_m[members] - xy_m[members].mean(0), axis=1)
        root = np.lexsort((off_centre_m, np.isnan(beside_m[members])))[0]
        order, parent = breadth_first_order(links[members][:, members], root, directed=False)
        rows_m[members[order]] = _row_steps(xy_m[members], choices_m[members], order, parent, main_m)
        block[members] = number
        main_m = rows_m[members].mean() if main_m is None else main_m
    # Where the row took the place of the sideways step, the other one now leads to the next row.
    beside_m = np.where(np.abs(np.sin(np.angle(rows_m / along_m))) > 0.5, along_m, beside_m)
    return Planting(xy_m, rows_m, beside_m, block)[block >= 0]


def _row_steps(
    xy_m: np.ndarray, choices_m: np.ndarray, order: np.ndarray, parent: np.ndarray, main_m: complex | None
) -> np.ndarray:
    """Carry each of the first tree's directions through its block, and keep the one with the closest spacing.

    Square and triangular patterns have no such direction. Their rows run along a side of the block: the way of the
    largest block, or else most nearly north.
    """
    root = order[0]
    first_m = choices_m[root, :4][choices_m[root, :4] != 0]
    first_m = first_m[np.abs(first_m) < 1.25 * np.abs(first_m[0])]
    steps_m, place = np.tile(first_m, (len(order), 1)), np.argsort(order)
    # In breadth-first order the parents' places rise, so each generation is one stretch of it.
    parents, done = np.r_[-1, place[parent[order[1:]]]], 1
    while done < len(order):
        generation = slice(done, done := int(np.searchsorted(parents, done)))
        inherited_m, offered_m = steps_m[parents[generation]], choices_m[order[generation]]
        own_m = np.take_along_axis(offered_m, np.abs(offered_m[:, None] - inherited_m[..., None]).argmin(2), 1)
        steps_m[generation] = np.where(np.abs(own_m / inherited_m - 1) < TOLERANCE, own_m, inherited_m)
    spacing_m, mean_m = np.median(np.abs(steps_m), axis=0), steps_m.mean(0)
    agreement = np.cos(np.angle(mean_m / (main_m or 1j + 0.01)))
    turned_m = as_step(xy_m[order])[:, None] / (mean_m / np.abs(mean_m))
    box_m2 = np.where(spacing_m < 1.05 * spacing_m.min(), np.ptp(turned_m.real, 0) * np.ptp(turned_m.imag, 0), np.inf)
    best = np.where(box_m2 <= 1.15 * box_m2.min(), np.abs(agreement), -1).argmax()
    return steps_m[:, best] * np.copysign(1, agreement[best])
