"""Grow whorls of leaves, panicles and whole trees."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from uavmap.simulation.blades import BALL, LEAF, ROD, Blades, unit
from uavmap.simulation.look import Bloom, Foliage, linear

UP = np.array([0.0, 0, 1])
GOLDEN_ANGLE = 2.39996
BARK, DEAD_LEAF = linear((84, 70, 56)), linear((176, 146, 70))
WAIST = 0.42
"""The share of its height at which a crown is widest."""
LOWEST = -0.45
"""The sine of the latitude where a crown's skirt ends."""
POMPOM_FLORETS = 90


@dataclass(frozen=True, eq=False)
class Tree:
    blades: Blades
    panicles_m: np.ndarray
    """(n, 3) centres, in the order that `blades.panicle` numbers them."""
    height_m: float
    """Of the top leaf."""


def grow_tree(
    foot_m: np.ndarray,
    radius_m: float,
    height_m: float,
    panicles: int,
    foliage: Foliage,
    bloom: Bloom,
    rng: np.random.Generator,
    has_room: Callable[[np.ndarray], np.ndarray],
) -> Tree:
    """`has_room` says at which (n, 3) points a shoot may grow."""
    semi_axes_m = np.array([radius_m, radius_m, (1 - WAIST) * height_m])
    surface_m2 = 2 * np.pi * (1 - LOWEST) * radius_m * (radius_m + semi_axes_m[2]) / 2
    whorl_m2 = foliage.per_whorl * foliage.length_m**2 * foliage.width_ratio * 2 / 3
    count = max(int(foliage.cover * surface_m2 / whorl_m2), 2 * panicles, 12)
    outward = _directions(count, rng)
    reach = 1 + foliage.lumpiness * _lumps(outward, 2.5 + radius_m, rng)
    sunk_m = rng.exponential(0.16, count) * (rng.random(count) < 0.7)
    surface_m = outward * reach[:, None]
    surface_m *= semi_axes_m / [reach.mean() + 0.04, reach.mean() + 0.04, surface_m[:, 2].max()]
    middle_m = foot_m + WAIST * height_m * UP
    tips_m = middle_m + surface_m - outward * np.minimum(sunk_m, radius_m / 2)[:, None]
    heading = unit(outward + 0.7 * UP + rng.normal(0, 0.25, (count, 3)))
    # Hollows and the skirt see less of the sky.
    openness = np.exp(-1.5 * sunk_m) * np.clip(0.85 + 0.3 * outward[:, 2] + (reach - 1), 0.4, 1.1)
    flush = _lumps(outward, 4, rng) + rng.normal(0, 0.4, count)
    flushing = flush > np.quantile(flush, 1 - min(foliage.flush_share * rng.exponential(), 0.7))

    room = has_room(tips_m)
    vigour = bloom.clustering * _lumps(outward, 4, rng) + rng.gumbel(size=count) + outward[:, 2]
    vigour -= 14 * sunk_m + 3 * flushing + 8 * (outward[:, 2] < 0.05)
    flowering = np.argsort(-vigour)[:panicles]
    flowering = flowering[room[flowering]]

    tone = rng.normal(1, 0.045, 3) * rng.uniform(0.85, 1.15)
    leaves = grow_whorls(tips_m[room], heading[room], openness[room, None] * tone, flushing[room], foliage, rng)
    grow_flowers = grow_pompoms if bloom.pompom else grow_panicles
    flowers, panicles_m = grow_flowers(tips_m[flowering], heading[flowering], bloom, rng)
    inside = _interior(foot_m, middle_m, surface_m[room], foliage, rng)
    top_m = leaves.axes_m[:, 0, 2].max(initial=middle_m[2])
    return Tree(Blades.join([flowers, leaves, inside]), panicles_m, float(top_m - foot_m[2]))


def grow_whorls(
    tips_m: np.ndarray,
    heading: np.ndarray,
    tone: np.ndarray,
    flushing: np.ndarray,
    foliage: Foliage,
    rng: np.random.Generator,
) -> Blades:
    """A rosette of leaves at each shoot's tip. `tone` (n, 3) scales their colour."""
    shape = (len(tips_m), foliage.per_whorl)
    young = flushing[:, None, None]
    lift = rng.normal(0.15 - foliage.droop_rad, 0.28, (*shape, 1)) - 0.25 * young
    along = _spiral(heading, foliage.per_whorl, rng) * np.cos(lift) + heading[:, None] * np.sin(lift)
    stray = rng.uniform(-1, 1, (*shape, 3))
    along = unit(along + foliage.disorder * stray)
    across = unit(np.cross(along, heading[:, None] + rng.uniform(-0.55, 0.55, (*shape, 3))))
    half_m = foliage.length_m / 2 * rng.uniform(0.7, 1.2, (*shape, 1)) * rng.uniform(0.8, 1.2, (shape[0], 1, 1))
    half_m *= np.where(young, 0.8, 1)
    behind = rng.random((*shape, 1))
    centre_m = tips_m[:, None] - 0.09 * behind * heading[:, None] + along * (half_m + 0.015)
    centre_m += 0.12 * foliage.disorder * stray[..., ::-1]
    albedo = np.where(young, foliage.flush_albedo, foliage.albedo) * rng.lognormal(0, 0.16, (shape[0], 1, 1))
    albedo = albedo * (1 + rng.normal(0, 0.1, (shape[0], 1, 1)) * [1, 0.3, -0.3])
    albedo = np.where(rng.random((*shape, 1)) < foliage.dead_share, DEAD_LEAF, albedo)
    albedo *= tone[:, None] * (1.25 - 0.5 * behind)
    return Blades.of(LEAF, centre_m, along * half_m, across * half_m * foliage.width_ratio, albedo)


def grow_panicles(
    tips_m: np.ndarray, heading: np.ndarray, bloom: Bloom, rng: np.random.Generator
) -> tuple[Blades, np.ndarray]:
    """A cone of branches on a bent stalk at each tip, set with florets. Also returns the panicles' centres."""
    count, branches = len(tips_m), bloom.branches
    axis = unit(heading + rng.normal(0, bloom.lean, (count, 3)) * [1, 1, 0.4])
    length_m = bloom.length_m * np.clip(rng.lognormal(0, 0.16, (count, 1, 1)), 0.65, 1.3)
    bend = rng.normal(0, 0.12, (count, 1, 3)) - 0.2 * bloom.lean * UP
    steps = np.linspace(0, 1, branches + 1)[:, None]
    nodes_m = tips_m[:, None] + length_m * (axis[:, None] * steps + bend * steps**2)

    # Branch i leaves the stalk at node i + 1. Each is a row of: a piece of stalk, the branch, its florets.
    roots_m = nodes_m[:, 1:]
    reach = bloom.spread * (1.08 - steps[1:]) ** bloom.taper * rng.uniform(0.65, 1.2, (count, branches, 1))
    sweep = rng.uniform(0.1, 0.8, (count, 1, 1)) * axis[:, None]
    branch_m = unit(_spiral(axis, branches, rng) + sweep) * reach * length_m
    shape = (count, branches, 2 + bloom.florets)
    centre_m = roots_m[:, :, None] + branch_m[:, :, None] * (0.12 + 0.88 * rng.random((*shape, 1)) ** 0.75)
    centre_m += rng.uniform(-1.5 * bloom.fluff_m, 1.5 * bloom.fluff_m, (*shape, 3))
    centre_m[:, :, 0], centre_m[:, :, 1] = (nodes_m[:, :-1] + roots_m) / 2, roots_m + branch_m / 2
    half_width_m = bloom.floret_m * rng.uniform(0.6, 1.35, (*shape, 1)) * UP
    half_width_m[:, :, 0], half_width_m[:, :, 1] = 0.0035 * UP, 0.002 * UP
    half_length_m = np.zeros((*shape, 3))
    half_length_m[:, :, 0], half_length_m[:, :, 1] = 0.8 * np.diff(nodes_m, axis=1), branch_m / 2

    stage = 0.7 * rng.random((count, 1, 1, 1)) ** 2 + 0.5 * rng.random((*shape, 1)) ** 2
    albedo = np.abs(bloom.albedo + stage * (bloom.other_albedo - bloom.albedo)) * rng.uniform(0.7, 1.2, (*shape, 1))
    albedo[:, :, :2] = bloom.stalk_albedo
    albedo *= rng.uniform(0.85, 1.2, (count, 1, 1, 1)) * (0.8 + 0.3 * steps[1:, None])
    kind = np.array([ROD, ROD] + [BALL] * bloom.florets)
    blades = Blades.of(kind, centre_m, half_length_m, half_width_m, albedo, np.arange(count)[:, None, None])
    return blades, centre_m.mean((1, 2))


def grow_pompoms(
    tips_m: np.ndarray, heading: np.ndarray, bloom: Bloom, rng: np.random.Generator
) -> tuple[Blades, np.ndarray]:
    """A ball of florets above each tip. Also returns the balls' centres."""
    count = len(tips_m)
    radius_m = 0.3 * bloom.length_m * np.clip(rng.lognormal(0, 0.16, (count, 1, 1)), 0.65, 1.3)
    middle_m = tips_m + 0.45 * bloom.length_m * heading
    outward = unit(rng.normal(size=(count, POMPOM_FLORETS, 3)))
    albedo = bloom.albedo + rng.random((count, 1, 1)) * (bloom.other_albedo - bloom.albedo)
    albedo = albedo * rng.uniform(0.7, 1.2, (count, POMPOM_FLORETS, 1)) * (0.85 + 0.25 * outward[..., 2:])
    centre_m = middle_m[:, None] + 0.8 * radius_m * outward
    heads = np.arange(count)[:, None]
    return Blades.of(BALL, centre_m, np.zeros(3), 0.2 * radius_m * UP, albedo, heads), middle_m


def _interior(
    foot_m: np.ndarray, middle_m: np.ndarray, surface_m: np.ndarray, foliage: Foliage, rng: np.random.Generator
) -> Blades:
    """Trunk, limbs, and a few large dark leaves that stand for the many inner ones."""
    ends_m = np.vstack([foot_m, middle_m + 0.85 * surface_m[::40]])
    fork_m = (foot_m + middle_m) / 2
    girth_m = 0.03 * (middle_m - foot_m) * np.r_[2.0, np.full(len(ends_m) - 1, 0.5)][:, None]
    wood = Blades.of(ROD, (fork_m + ends_m) / 2, 0.55 * (ends_m - fork_m), girth_m, BARK * 0.6)
    count = len(surface_m)
    along = unit(np.cross(surface_m, rng.normal(size=(count, 3))))
    across = unit(np.cross(along, unit(surface_m) + rng.normal(0, 0.3, (count, 3))))
    half_m = min(foliage.length_m, 0.12 * (middle_m - foot_m)[2])
    centre_m = middle_m + surface_m * rng.uniform(0.55, 0.78, (count, 1))
    albedo = foliage.albedo * rng.uniform(0.15, 0.45, (count, 1))
    return Blades.join([Blades.of(LEAF, centre_m, along * half_m, across * half_m * 0.45, albedo), wood])


def _directions(count: int, rng: np.random.Generator) -> np.ndarray:
    """Evenly spread over a crown from the top down, with some scatter."""
    order = np.arange(count)
    z = 1 - (1 - LOWEST) * (order + 0.5) / count
    ring, azimuth = np.sqrt(1 - z * z), order * GOLDEN_ANGLE
    even = np.column_stack([ring * np.cos(azimuth), ring * np.sin(azimuth), z])
    return unit(even + rng.normal(0, 1.2 / np.sqrt(count), (count, 3)))


def _lumps(directions: np.ndarray, frequency: float, rng: np.random.Generator) -> np.ndarray:
    """A smooth random field on the sphere, mostly within -1 and 1."""
    waves = rng.normal(0, frequency, (3, 10)) * np.linspace(0.4, 1.3, 10)
    return np.sin(directions @ waves + rng.uniform(0, 2 * np.pi, 10)).sum(1) / 4.5


def _spiral(axis: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """(n, count, 3) directions round each of (n, 3) axes, as leaves and branches are set on a shoot."""
    first = unit(np.cross(axis, rng.normal(size=axis.shape)))
    angle = (np.arange(count) * GOLDEN_ANGLE + rng.uniform(-0.4, 0.4, (len(axis), count)))[..., None]
    return first[:, None] * np.cos(angle) + np.cross(axis, first)[:, None] * np.sin(angle)


def gather(trees: list[Tree]) -> Blades:
    """All the trees' blades, with panicles numbered on from one tree to the next."""
    starts = np.cumsum([0] + [len(tree.panicles_m) for tree in trees])
    return Blades.join(
        [
            replace(tree.blades, panicle=np.where(tree.blades.panicle < 0, -1, tree.blades.panicle + int(start)))
            for tree, start in zip(trees, starts, strict=False)
        ]
    )
