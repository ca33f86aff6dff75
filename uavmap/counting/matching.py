"""Which boxes of different frames show the same flower.

Wherever two boxes' rays cross near the canopy there may be a flower. Each such place is weighed by the odds that a
flower there, and not chance, explains what all the frames show. The best take their boxes, and each box serves once.
"""

import numpy as np

from uavmap.counting.points import USUAL_LEVELS, chance_of_boxes
from uavmap.counting.sightings import Rays

STRAY_BOXES_PER_M2 = 0.5
FLOWERS_PER_M3 = 3.0
REFERENCE_M = 0.25
"""The size of target that those two densities are for. They only share out the boxes; counts use the flight's own."""
FIRST_SCATTER = 0.13
"""How far a ray passes from its flower, in target sizes, until the tree's own figure is known."""
MOST_SCATTER = 0.4
MOST_PASSES = 4
GATE_SCATTERS = 3.5
LOG_SIZE_SCATTER = 0.25
SAME_SPOT_SCATTERS = 4.5
PLAIN_LOG_ODDS = 6.0
LEAST_LOG_ODDS = -3.0


def match_boxes(rays: Rays, target_m: float, scatter_m: float) -> tuple[np.ndarray, np.ndarray, float]:
    """The boxes of each likely flower, its log odds, and the rays' scatter, which is `scatter_m` or more."""
    for passes_left in reversed(range(MOST_PASSES)):
        # Consecutive views find most flowers, which leaves few boxes for the trial of all pairs of views.
        box, log_odds = np.empty((0, rays.views), int), np.empty(0)
        for views_apart, least in ((1, PLAIN_LOG_ODDS), (rays.views, LEAST_LOG_ODDS)):
            more = _select(rays, ~np.isin(np.arange(len(rays)), box), views_apart, target_m, scatter_m, least)
            box, log_odds = map(np.concatenate, zip((box, log_odds), more, strict=True))
            # Wind or a sloppy detector widens the scatter. Each pass underrates it, having kept only the rays that fit.
            measured_m = min(_measure_scatter_m(rays, box, scatter_m), MOST_SCATTER * target_m)
            if passes_left and measured_m > 1.1 * scatter_m:
                scatter_m = 1.15 * measured_m
                break
        else:
            break
    return *_merge_halves(rays, box, log_odds, SAME_SPOT_SCATTERS * scatter_m), scatter_m


def log_fit(rays: Rays, box: np.ndarray, xyz_m: np.ndarray, scatter_m: float) -> np.ndarray:
    """The density of boxes just there, per m² for each, if there is a flower in each m³ and the frames find it."""
    found = box >= 0
    # Student's t, for place and for size: a half-hidden flower's box is well off in both.
    nearness = -3 * np.log1p((rays.misses_m(xyz_m, box) / scatter_m) ** 2 / 4) - np.log(2 * np.pi * scatter_m**2)
    log_size = np.log(rays.sizes_m(xyz_m, box) + 1e-6)
    likeness = 0.2 - 2.5 * np.log1p(((log_size - np.nanmean(log_size, 1, keepdims=True)) / LOG_SIZE_SCATTER) ** 2 / 4)
    normal = rays.normal_equations(box)[..., :3]
    room_m3 = (2 * np.pi * scatter_m**2) ** 1.5 / np.sqrt(np.linalg.det(normal + 0.005 * np.eye(3)))
    return np.where(found, nearness + likeness, 0).sum(1) + np.log(room_m3)


def _select(
    rays: Rays, free: np.ndarray, views_apart: int, target_m: float, scatter_m: float, least: float
) -> tuple[np.ndarray, np.ndarray]:
    """The boxes and log odds of the flowers over `least`, among those where free boxes cross."""
    gate_m, free = GATE_SCATTERS * scatter_m, free.copy()
    seeds = rays.crossings(gate_m, free, views_apart)
    seeds_m = rays.triangulate(seeds)
    chosen, chosen_odds = [np.empty((0, rays.views), int)], [np.empty(0)]
    mixer = np.random.default_rng(0).integers(2**40, size=rays.views)
    while len(seeds):
        box = rays.nearest_boxes(seeds_m, free, gate_m)
        box[np.arange(len(seeds))[:, None], rays.view[seeds]] = seeds
        # Weighing is dear, and the well-supported will take most of the others' boxes.
        support = np.sum(box >= 0, 1)
        tried = support > 0.6 * _highest_of_rivals(box, support, len(rays))
        box = box[tried]
        box = box[np.unique(box @ mixer, return_index=True)[1]]
        log_odds = _log_odds(rays, box, target_m, scatter_m)
        rank = np.argsort(np.argsort(log_odds))
        wins = (rank == _highest_of_rivals(box, rank, len(rays))) & (log_odds > least)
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
    xyz_m, scale = rays.triangulate(box), REFERENCE_M / target_m
    found = np.log(chance_of_boxes(rays.exposure(xyz_m), box >= 0) @ USUAL_LEVELS)
    by_chance = np.sum(box >= 0, 1) * np.log(STRAY_BOXES_PER_M2 * scale**2)
    return np.log(FLOWERS_PER_M3 * scale**3) + log_fit(rays, box, xyz_m, scatter_m) + found - by_chance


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
