"""Boxes from several frames become one point for each flower, with what speaks for and against it."""

from collections.abc import Callable

import numpy as np
from scipy.spatial import KDTree

from uavmap.counting.matching import log_fit, match_boxes
from uavmap.counting.points import FALLEN, LEVELS, NOWHERE, SCORES_KEPT, USUAL_LEVELS, Points, chance_of_boxes
from uavmap.counting.sightings import LEAST_EXPOSURE, Rays

LIKELY_LOG_ODDS = 2.0
NEAREST_FLOWERS = 4
TYPICAL_FLOWERS = 15
FURTHEST_TARGETS = 12
"""How many target sizes away other flowers still make a place likelier."""
LONE_SAMPLES = 8

Place = Callable[[np.ndarray], np.ndarray]
"""The place of each of (n, 3) points."""


def fuse(rays: Rays, target_m: float, scatter_m: float, place_of: Place) -> tuple[Points, float]:
    """The tree's own points, and the rays' scatter, which is `scatter_m` or more."""
    box, log_odds, scatter_m = match_boxes(rays, target_m, scatter_m)
    xyz_m = rays.triangulate(box)
    place, likely = place_of(xyz_m), (log_odds > LIKELY_LOG_ODDS) | (np.sum(box >= 0, 1) > 2)
    flowers = KDTree(xyz_m[likely])

    def per_m3(at_m: np.ndarray, itself: np.ndarray) -> np.ndarray:
        """Flowers keep to a shell, and to the branches in bloom, while rays cross by chance anywhere."""
        distances_m = flowers.query(at_m, [NEAREST_FLOWERS, NEAREST_FLOWERS + 1])[0]
        radius_m = np.where(itself, distances_m[..., 1], distances_m[..., 0])
        volume_m3 = 4 / 3 * np.pi * np.clip(radius_m, target_m, FURTHEST_TARGETS * target_m) ** 3
        return (NEAREST_FLOWERS - 1) / volume_m3

    lone = np.setdiff1d(np.arange(len(rays)), box)
    own = place <= FALLEN
    box, xyz_m, place, likely = box[own], xyz_m[own], place[own], likely[own]
    exposure = rays.exposure(xyz_m)
    fit = log_fit(rays, box, xyz_m, scatter_m) + np.log(per_m3(xyz_m, likely) * _openness(exposure))
    found = chance_of_boxes(exposure, box >= 0)
    parts = zip((box, xyz_m, place, exposure, fit, found), _lone_boxes(rays, lone, per_m3, place_of), strict=True)
    box, xyz_m, all_places, exposure, fit, found = map(np.concatenate, parts)
    # On a tree with few flowers, two boxes that happen to cross are likelier chance than one more.
    fit += np.log(np.minimum(1, (np.bincount(place[likely], minlength=2) + 0.2) / TYPICAL_FLOWERS))[all_places]
    return _describe(rays, box, xyz_m, all_places, exposure, fit, found), scatter_m


def _openness(exposure: np.ndarray) -> np.ndarray:
    """The density of the nearest flowers reaches deep into the crown, where far fewer grow."""
    return np.average(exposure, -1, (exposure >= LEAST_EXPOSURE) + 1e-6)


def _lone_boxes(
    rays: Rays, lone: np.ndarray, per_m3: Callable[[np.ndarray, np.ndarray], np.ndarray], place_of: Place
) -> tuple[np.ndarray, ...]:
    """A box that no other frame confirms may be a flower anywhere along its ray that the others would miss."""
    along_m = np.linspace(rays.stretch_m[lone, 0], rays.stretch_m[lone, 1], 2 * LONE_SAMPLES + 1, axis=1)[:, 1::2]
    path_m = rays.origins_m[lone, None] + rays.directions[lone, None] * along_m[..., None]
    places = place_of(path_m.reshape(-1, 3)).reshape(along_m.shape)
    near = np.any(places <= FALLEN, 1)
    lone, path_m, places = lone[near], path_m[near], places[near]
    box = np.where(rays.view[lone, None] == np.arange(rays.views), lone[:, None], -1)
    exposure = rays.exposure(path_m.reshape(-1, 3)).reshape(*places.shape, rays.views)
    flowers = per_m3(path_m, np.array(False)) * _openness(exposure) * (places != NOWHERE)
    found = flowers[..., None] * chance_of_boxes(exposure, box[:, None] >= 0)
    likeliest = np.arange(len(lone)), (found @ USUAL_LEVELS).argmax(1)
    length_m = np.maximum(np.diff(rays.stretch_m[lone])[:, 0], 0.1)
    fit, found = np.log(flowers.mean(1) * length_m), found.sum(1) / flowers.sum(1, keepdims=True)
    own = places[likeliest] <= FALLEN
    return tuple(values[own] for values in (box, path_m[likeliest], places[likeliest], exposure[likeliest], fit, found))


def _describe(
    rays: Rays,
    box: np.ndarray,
    xyz_m: np.ndarray,
    place: np.ndarray,
    exposure: np.ndarray,
    fit: np.ndarray,
    found: np.ndarray,
) -> Points:
    has = box >= 0
    views = has.sum(1)
    scores, classes = np.append(rays.boxes.score, 0)[box], np.append(rays.boxes.class_id, 0)[box]
    votes = np.where(has, np.sum(scores[:, None] * (classes[:, :, None] == classes[:, None]), -1), -1)
    first = np.take_along_axis(np.where(has, scores, np.nan), np.argsort(~has, 1, kind="stable")[:, :SCORES_KEPT], 1)
    recall = exposure[..., None] * LEVELS
    none = np.prod(1 - recall, 1)
    odds = recall / (1 - recall)
    one, two = none * odds.sum(1), none * (odds.sum(1) ** 2 - np.sum(odds**2, 1)) / 2
    # A frame's own box must not be what makes the flower known, or recall would come out too high.
    trial = (exposure == 1) & (views[:, None] - has >= 2)
    return Points(
        xyz_m=xyz_m,
        place=place,
        views=views,
        score=scores.sum(1) / views,
        scores=np.pad(first, ((0, 0), (0, SCORES_KEPT - first.shape[1])), constant_values=np.nan),
        class_id=classes[np.arange(len(box)), votes.argmax(1)],
        size_m=np.nanmean(rays.sizes_m(xyz_m, box), 1),
        log_fit=fit,
        found=found,
        one=one,
        two=two,
        more=1 - none - one - two,
        sights=np.maximum(exposure, has).sum(1),
        trials=trial.sum(1),
        hits=np.sum(trial & has, 1),
    )
