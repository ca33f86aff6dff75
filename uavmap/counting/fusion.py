"""Boxes from several frames become one point for each flower.

Wherever two boxes' rays cross near the canopy there may be a flower. Each such place is weighed by the odds that a
flower there, and not chance, explains what all the frames show. The best take their boxes, and each box serves once.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from uavmap.cameras.rays import sum_by
from uavmap.counting.sightings import Rays

RECALL = 0.65
"""The chance that a flower in plain sight gets a box; set low, because misses recur on the same flowers."""
STRAY_BOXES_PER_M2 = 0.5
"""False boxes, and boxes of flowers that no other frame has."""
FLOWERS_PER_M3 = 3.0
REFERENCE_M = 0.25
"""The size of target that those two densities are for."""
FIRST_SCATTER = 0.12
"""How far a ray passes from its flower, in target sizes, until the tree's own figure is known."""
MOST_SCATTER = 0.4
GATE_SCATTERS = 3.5
LOG_SIZE_SCATTER = 0.25
SAME_SPOT_SCATTERS = 6
SURE_LOG_ODDS = 4
TYPICAL_FLOWERS = 15
LONE_SAMPLES = 8
PRIOR_SIGHTINGS = 20


@dataclass(frozen=True, eq=False)
class Points:
    xyz_m: np.ndarray
    views: np.ndarray
    score: np.ndarray
    class_id: np.ndarray
    size_m: np.ndarray
    chance: np.ndarray
    """That the point is a flower."""
    others: np.ndarray
    """How many flowers like it probably got no box at all."""
    kept: np.ndarray
    """False for a box that nothing confirms."""

    def __getitem__(self, index: np.ndarray) -> Points:
        return Points(**{name: values[index] for name, values in vars(self).items()})


def fuse(rays: Rays, target_m: float, on_tree: Callable[[np.ndarray], np.ndarray]) -> Points:
    """The tree's own points. `on_tree` tells (n, 3) places on it from its neighbours' and the ground's."""
    scatter_m = FIRST_SCATTER * target_m
    box, log_odds = _select(rays, target_m, scatter_m)
    # Wind or a sloppy detector widens the scatter. Each pass underrates it, having kept only the rays that fit.
    for _ in range(3):
        measured_m = min(_measure_scatter_m(rays, box, scatter_m), MOST_SCATTER * target_m)
        if measured_m < 1.1 * scatter_m:
            break
        scatter_m = 1.15 * measured_m
        box, log_odds = _select(rays, target_m, scatter_m)
    box, log_odds = _merge_halves(rays, box, log_odds, SAME_SPOT_SCATTERS * scatter_m)
    xyz_m = rays.triangulate(box)
    own = on_tree(xyz_m)
    # On a tree with few sure flowers, two boxes that happen to cross are likelier chance than another flower.
    log_odds += own * np.log(min(1, (np.sum(log_odds[own] > SURE_LOG_ODDS) + 0.2) / TYPICAL_FLOWERS))
    taken, own = box[log_odds > 0], own & (log_odds > 0)
    xyz_m, box, log_odds = xyz_m[own], box[own], log_odds[own]

    # As in a recapture survey, flowers that were found tell how many like them got one box, or none.
    none, one = _chance_of_few(rays.exposure(xyz_m), box >= 0)
    weight = expit(log_odds) / np.maximum(1 - none - one, 0.4)
    lone_m, lone_box, lone_chance = _lone_boxes(rays, taken, float(weight @ one), on_tree)
    lone_kept = np.argsort(np.argsort(-lone_chance)) < round(lone_chance.sum())

    box = np.vstack([box, lone_box])
    scores, classes = np.append(rays.boxes.score, 0)[box], np.append(rays.boxes.class_id, 0)[box]
    votes = np.where(box >= 0, np.sum(scores[:, None] * (classes[:, :, None] == classes[:, None]), -1), -1)
    return Points(
        xyz_m=np.vstack([xyz_m, lone_m]),
        views=np.sum(box >= 0, 1),
        score=scores.sum(1) / np.sum(box >= 0, 1),
        class_id=classes[np.arange(len(box)), votes.argmax(1)],
        size_m=np.nanmean(rays.sizes_m(np.vstack([xyz_m, lone_m]), box), 1),
        chance=np.append(expit(log_odds), lone_chance),
        others=np.pad(weight * none, (0, len(lone_box))),
        kept=np.append(np.ones(len(xyz_m), bool), lone_kept),
    )


def _select(rays: Rays, target_m: float, scatter_m: float) -> tuple[np.ndarray, np.ndarray]:
    """The flowers' boxes, and their log odds."""
    gate_m = GATE_SCATTERS * scatter_m
    seeds, free = rays.crossings(gate_m), np.ones(len(rays), bool)
    seeds_m = rays.triangulate(seeds)
    chosen, chosen_odds = [np.empty((0, rays.views), int)], [np.empty(0)]
    while len(seeds):
        box = rays.nearest_boxes(seeds_m, free, gate_m)
        box[np.arange(len(seeds))[:, None], rays.view[seeds]] = seeds
        # Weighing is dear, and the well-supported will take most of the others' boxes.
        support = np.sum(box >= 0, 1)
        tried = support > 0.6 * _highest_of_rivals(box, support, len(rays))
        box = box[tried]
        box = box[np.unique(box @ np.random.default_rng(0).integers(2**40, size=rays.views), return_index=True)[1]]
        log_odds = _log_odds(rays, box, target_m, scatter_m)
        rank = np.argsort(np.argsort(log_odds))
        wins = (rank == _highest_of_rivals(box, rank, len(rays))) & (log_odds > 0)
        chosen.append(box[wins])
        chosen_odds.append(log_odds[wins])
        free[box[wins][box[wins] >= 0]] = False
        alive = free[seeds].all(1) if wins.any() else ~tried
        seeds, seeds_m = seeds[alive], seeds_m[alive]
    return np.concatenate(chosen), np.concatenate(chosen_odds)


def _highest_of_rivals(box: np.ndarray, merit: np.ndarray, boxes: int) -> np.ndarray:
    """For each candidate, the highest merit among those that want one of its boxes, itself included."""
    highest = np.zeros(boxes + 1, int)
    np.maximum.at(highest, box.ravel(), np.repeat(merit, box.shape[1]))
    highest[-1] = 0
    return highest[box].max(1)


def _log_odds(rays: Rays, box: np.ndarray, target_m: float, scatter_m: float) -> np.ndarray:
    xyz_m, found, scale = rays.triangulate(box), box >= 0, REFERENCE_M / target_m
    recall = RECALL * rays.exposure(xyz_m)
    # Student's t, for place and for size: a half-hidden flower's box is well off in both.
    nearness = -3 * np.log1p((rays.misses_m(xyz_m, box) / scatter_m) ** 2 / 4)
    log_size = np.log(rays.sizes_m(xyz_m, box) + 1e-6)
    likeness = 0.3 - 2.5 * np.log1p(((log_size - np.nanmean(log_size, 1, keepdims=True)) / LOG_SIZE_SCATTER) ** 2 / 4)
    over_chance = np.log(recall / (2 * np.pi * scatter_m**2 * STRAY_BOXES_PER_M2 * scale**2))
    evidence = np.where(found, over_chance + nearness + likeness, np.log1p(-recall)).sum(1)

    directions = rays.directions[box[found]]
    normal = sum_by(np.nonzero(found)[0], np.eye(3) - directions[:, :, None] * directions[:, None], len(box))
    room_m3 = (2 * np.pi * scatter_m**2) ** 1.5 / np.sqrt(np.linalg.det(normal + 0.005 * np.eye(3)))
    return evidence + np.log(FLOWERS_PER_M3 * scale**3 * room_m3)


def _measure_scatter_m(rays: Rays, box: np.ndarray, assumed_m: float) -> float:
    box = box[np.sum(box >= 0, 1) >= 3]
    freedoms = 2 * np.sum(box >= 0, 1, keepdims=True)
    misses_m = rays.misses_m(rays.triangulate(box), box) * np.sqrt(freedoms / (freedoms - 3))
    median_over_sigma = np.sqrt(np.log(4))
    return float(np.median(np.append(misses_m[box >= 0] / median_over_sigma, [assumed_m] * 10)))


def _merge_halves(rays: Rays, box: np.ndarray, log_odds: np.ndarray, within_m: float) -> tuple[np.ndarray, np.ndarray]:
    """Two points on one spot that no frame shows as two are one flower, which swayed between passes."""
    xyz_m, found, keep = rays.triangulate(box), box >= 0, np.ones(len(box), bool)
    for weak in np.argsort(log_odds):
        hosts = np.flatnonzero(keep & ~np.any(found & found[weak], 1))
        misses_m = rays.misses_m(xyz_m[hosts], box[None, weak]).max(1)
        if len(hosts) and misses_m.min() < within_m:
            host = hosts[misses_m.argmin()]
            box[host], found[host], keep[weak] = np.maximum(box[host], box[weak]), found[host] | found[weak], False
    return box[keep], log_odds[keep]


def _chance_of_few(exposure: np.ndarray, found: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each flower's chance of no box, and of one, at the recall that best explains flowers with two or more."""
    plain_sight = np.linspace(0.2, 0.85, 15)
    recall = plain_sight[:, None, None] * exposure
    none = np.prod(1 - recall, -1)
    one = none * np.sum(recall / (1 - recall), -1)
    fit = np.log(np.where(found, recall, 1 - recall)).sum((1, 2)) - np.log1p(-none - one).sum(1)
    best = np.argmax(fit + PRIOR_SIGHTINGS * (RECALL * np.log(plain_sight) + (1 - RECALL) * np.log1p(-plain_sight)))
    return none[best], one[best]


def _lone_boxes(
    rays: Rays, taken: np.ndarray, expected: float, on_tree: Callable[[np.ndarray], np.ndarray]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The boxes that no other frame confirms share out `expected` flowers, by how hidden their places are."""
    lone = np.setdiff1d(np.arange(len(rays)), taken)
    along_m = np.linspace(rays.stretch_m[lone, 0], rays.stretch_m[lone, 1], LONE_SAMPLES, axis=1)
    path_m = rays.origins_m[lone, None] + rays.directions[lone, None] * along_m[..., None]
    recall = RECALL * rays.exposure(path_m.reshape(-1, 3)).reshape(*along_m.shape, rays.views)
    box = np.where(rays.view[lone, None] == np.arange(rays.views), lone[:, None], -1)
    only_here = np.prod(np.where(box[:, None] >= 0, recall, 1 - recall), -1)
    xyz_m = path_m[np.arange(len(lone)), only_here.argmax(1)]
    own = on_tree(xyz_m)
    weight = (np.sqrt(only_here.mean(1)) * rays.boxes.score[lone] + 1e-12)[own]
    return xyz_m[own], box[own], np.minimum(expected * weight / max(weight.sum(), 1e-12), 0.95)
