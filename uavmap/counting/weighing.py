"""How likely each point is to be a flower, by what the flight itself shows of its detector.

As in a recapture survey, the flowers that several frames found tell how many like them got one box, or none. The
boxes that are left over tell how common false ones are, and how their scores differ.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import betainc, expit

from uavmap.counting.points import USUAL_LEVELS, Points

ROUNDS = 4
SURE = 0.9
PRIOR_FLOWERS = 20
"""How many flowers' worth of weight the usual levels have."""
PRIOR_STRAYS = 10
"""How many false boxes' worth of weight the flight's density of them has on a tree."""
LEAST_RECAPTURE = 0.2
SINGLES_DOUBT = 0.25
"""The relative deviation of the recapture estimate of the flowers with one box."""
MOST_BOXES_HEARD = 300
"""More boxes do not make the model of their scores truer, so they get no more say against that estimate."""
USUAL_RECALL = 0.8
USUAL_SHAPE = (0.4, 4.0)
"""Of false boxes' ranks among true ones: few of them outscore the median."""
ASTRAY = 0.01
"""The share of a counted flower's boxes that are too far off to be matched to it."""
CALM_UNPLACED, MOST_UNPLACED = 0.03, 0.5
"""Shares of the flowers: what leftover boxes suggest even in calm air, and the most that they may add in wind."""
SELDOM = 0.45
"""Of the frames that have a flower in sight."""


@dataclass(frozen=True, eq=False)
class Weights:
    """Parallel to the points."""

    chance: np.ndarray
    """That the point is a flower."""
    flowers: np.ndarray
    """How many it stands for: two boxes that cross by chance may be two flowers, and a lone box hints at more.

    It is 0 for a point that scores under the threshold.
    """
    beyond: np.ndarray
    """How many more there may be that every frame hides, or that the detector passes over in all."""
    look_alikes: np.ndarray
    """How many it may stand for that fool the detector in every frame."""
    looks_true: np.ndarray
    """Whether it scores higher than most true boxes."""

    def __getitem__(self, index: np.ndarray) -> "Weights":
        return Weights(**{name: values[index] for name, values in vars(self).items()})


def weigh(points: Points, tree: np.ndarray, searched_m2: np.ndarray, threshold: float, windy: bool) -> Weights:
    """`tree` indexes `searched_m2`, each tree's area times the frames that show it."""
    lone, levels = points.views == 1, USUAL_LEVELS
    strays, false_over_true = lone.astype(float), np.ones_like(points.scores)
    true_share, chance = np.zeros(len(points)), np.zeros(len(points))
    for _ in range(ROUNDS):
        per_m2 = _density_per_m2(np.bincount(tree, strays, len(searched_m2)), searched_m2)[tree]
        log_odds = points.log_fit + np.log(points.found @ levels) - points.views * np.log(per_m2)
        # The rival account of a point is that each of its boxes is a lone one, whether true or false.
        as_lone = true_share[:, None] + (1 - true_share[:, None]) * false_over_true
        against = np.nansum(np.log(as_lone), 1) - points.views * np.log1p(-true_share)
        chance = np.where(lone, 0, expit(log_odds - against))
        levels = _learn_levels(points[points.views > 2], chance[points.views > 2], levels)
        like = _flowers_like(points, chance, levels, points.two + points.more)
        singles = float(np.sum(like * points.one))
        ranks = _ranks(points.scores, points.scores[chance > SURE])
        astray = ASTRAY * float(chance @ points.views)
        lone_odds, shape = _fit_lone_boxes(log_odds[lone], ranks[:, lone, 0], singles, astray)
        false_over_true = np.where(np.isnan(points.scores), np.nan, _false_over_true(ranks, shape))
        chance[lone] = expit(lone_odds - np.log(false_over_true[lone, 0]))
        boxes, true = (np.bincount(tree[lone], weights, len(searched_m2)) for weights in (None, chance[lone]))
        true_share = (true / (boxes + 1))[tree]
        singly = true_share[:, None] / (true_share[:, None] + (1 - true_share[:, None]) * false_over_true)
        apart = np.where(lone, 0, (1 - chance) * np.nansum(singly, 1))
        strays = (1 - chance) * points.views - apart

    recall = (chance @ points.hits + USUAL_RECALL * PRIOR_FLOWERS) / (chance @ points.trials + PRIOR_FLOWERS)
    unfound = (lone * chance + apart) * (1 - recall) / recall / points.sights
    flowers = (chance + apart + unfound) * (points.score >= threshold)
    faint, look_alikes = _lasting_errors(points, chance * ~lone, threshold)
    # Recapture cannot tell how hard the hardest flowers are. As many as were seldom found may never have been.
    seldom = chance * ~lone * (points.views <= SELDOM * points.sights)
    hard = np.maximum(np.sum(like * (1 - points.one - points.two - points.more), 1), seldom)
    # In wind, a flower's boxes may fail to meet. Half of such boxes score above the true ones' median, and few strays.
    looks_true = ranks[0, :, 0] > 0.5
    unplaced = 2 * looks_true * strays * (chance.sum() + 1) / (chance @ points.views + 1)
    if windy:
        excess = np.clip(unplaced.sum() - CALM_UNPLACED * flowers.sum(), 0, MOST_UNPLACED * flowers.sum())
        flowers = flowers + unplaced * (points.score >= threshold) * excess / (unplaced.sum() + 1e-9)
    return Weights(chance, flowers, faint + hard + unplaced, look_alikes, looks_true)


def _lasting_errors(points: Points, chance: np.ndarray, threshold: float) -> tuple[np.ndarray, np.ndarray]:
    """Views cannot outvote an error that they share, but scores betray it.

    Where flowers that score low in all their views crowd above the cut-off, as many may lie under it, and the
    lowest may be look-alikes.
    """
    cut_off = threshold or np.nanmin(points.scores, initial=1)
    counted = chance * (points.score >= cut_off)
    if not np.any(counted > SURE):
        return chance - counted, np.zeros(len(points))
    # If the detector is sure of nothing on this flight, everything is in doubt.
    band = (max(np.median(points.score[counted > SURE]), (1 + threshold) / 2) - cut_off) / 2
    low, lowest = (counted * (points.score < cut_off + width - 1e-9) for width in (band, band / 2))
    # One tree has too few such flowers to go by alone.
    beyond, look_alikes = ((own + counted * own.sum() / counted.sum()) / 2 for own in (low, lowest))
    return beyond + chance - counted, look_alikes


def _density_per_m2(boxes: np.ndarray, searched_m2: np.ndarray) -> np.ndarray:
    usual = (boxes.sum() + 1) / searched_m2.sum()
    return (boxes + PRIOR_STRAYS) / (searched_m2 + PRIOR_STRAYS / usual)


def _learn_levels(points: Points, chance: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """From points with three boxes or more. Pairs, many of them chance, would vouch for each other."""
    for _ in range(10):
        flowers = _flowers_like(points, chance, levels, points.more).sum(0)
        levels = (flowers + PRIOR_FLOWERS * USUAL_LEVELS) / (flowers.sum() + PRIOR_FLOWERS)
    return levels


def _flowers_like(points: Points, chance: np.ndarray, levels: np.ndarray, caught: np.ndarray) -> np.ndarray:
    """(n, levels): the flowers that each point stands for, if it took a chance of `caught` to be one of these."""
    at_level = points.found * levels + 1e-300
    return (chance / at_level.sum(1))[:, None] * at_level / np.maximum(caught, LEAST_RECAPTURE)


def _ranks(scores: np.ndarray, true_scores: np.ndarray) -> np.ndarray:
    """(2, ...): the span of each score among true boxes', from 0 to 1. Equal scores span it all, and so say nothing."""
    true_scores = np.sort(true_scores[np.isfinite(true_scores)])
    below, up_to = np.searchsorted(true_scores, scores, "left"), np.searchsorted(true_scores, scores, "right")
    return np.stack([below, up_to + 1]) / (len(true_scores) + 1)


def _false_over_true(ranks: np.ndarray, shape: np.ndarray) -> np.ndarray:
    """False boxes' ranks follow a beta distribution, but for the share that went astray from counted flowers.

    `shape` has that distribution's two parameters, and then the odds of having gone astray.
    """
    low, high = betainc(*shape[:2], ranks)
    return (shape[2] + (high - low) / (ranks[1] - ranks[0])) / (shape[2] + 1)


def _fit_lone_boxes(
    log_odds: np.ndarray, ranks: np.ndarray, singles: float, astray: float
) -> tuple[np.ndarray, np.ndarray]:
    """Their log odds, rescaled, and the shape of false boxes' ranks, that best suit their scores.

    `singles` and `astray` are how many of them are expected to be flowers, and to belong to counted ones. Geometry
    overstates what it knows of a lone box, for the surface misses single leaves.
    """
    step = len(log_odds) // (4 * MOST_BOXES_HEARD) + 1
    heard = min(1, MOST_BOXES_HEARD * step / max(len(log_odds), 1))
    # Unless lone boxes score lower than confirmed ones, scores say nothing of which are false.
    usual_shape = np.log(USUAL_SHAPE) * np.clip(10 * (0.5 - ranks.sum() / max(ranks.size, 1)), 0, 1)
    usual = np.array([0, 1, *usual_shape, np.log(np.clip(astray / (len(log_odds) + 1), 0.03, 1))])
    doubt = np.array([np.inf, 0.3, 0.4, 0.4, 0.5])

    def cost(trial: np.ndarray) -> float:
        shift, trust, log_shape = trial[0], trial[1], trial[2:]
        true = expit(shift + trust * log_odds)
        mixed = true[::step] + (1 - true[::step]) * _false_over_true(ranks[:, ::step], np.exp(log_shape))
        off = np.append(np.log((true.sum() + 0.01) / (singles + 0.01)) / SINGLES_DOUBT, (trial - usual) / doubt)
        return float(off @ off / 2 - heard * np.log(mixed).sum())

    best = minimize(cost, usual, bounds=[(-12, 6), (0.3, 1), (-2.5, 0), (0, 2.5), (-4, 2)], tol=1e-4).x
    return best[0] + best[1] * log_odds, np.exp(best[2:])
