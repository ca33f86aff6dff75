"""The features that two frames share.

They are compared on each frame's level plane: one focal length below the camera, as complex numbers with x right and
y up. The strongest features find how the frames overlap, and the rest are then compared only where they could meet.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.features import FrameStore, feature_pixel_px
from uavmap.cameras.keypoints import STRONGEST, turned, unit_length
from uavmap.cameras.priors import NADIR
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens

DISTANCE_RATIO = 0.85
FEWEST_FOR_OVERLAP = 6
FEWEST_MATCHES = 14
MOST_MATCHES = 250
ALL_TURNS = tuple(np.exp(2j * np.pi * np.arange(16) / 16).tolist())
SAME_TURN_DEG = 10
FIT = 0.03
ACROSS = 0.1
"""How far, in focal lengths, tilt and distortion may move a feature from where flat ground would put it."""
PARALLAX = 0.7
"""How far the height of trees may move it along the baseline, as a share of the ground's own shift."""
EPIPOLAR_PX = 2.0
NEIGHBOURS, SAME_MOTION = 9, 0.005
BAND_FEATURES = 160
RICH_OVERLAP = 30
"""If this many of the strongest features agree, twice as many features give matches enough."""
GLANCE, RICH_GLANCE = 250, 15
"""If so many agree among the very strongest, the overlap is rich, and the search for it ends there."""


@dataclass(frozen=True, eq=False)
class View:
    index: int
    frame: Frame
    lens: Lens
    down: np.ndarray

    def on_level_plane(self, xy_px: np.ndarray) -> np.ndarray:
        rays = self.lens.pixel_to_camera(xy_px) @ levelling(self.down).T
        return (rays[:, 0] - 1j * rays[:, 1]) / np.maximum(rays[:, 2], 0.1)


@dataclass(frozen=True, eq=False)
class Attempt:
    """How hard to look for a view's overlap with an earlier one."""

    view: View
    turns: tuple[complex, ...]
    """The likeliest first."""
    thorough: bool = False
    """Whether to compare all features, at the likeliest turn, if the strongest find nothing."""


@dataclass(frozen=True, eq=False)
class Link:
    """Two frames that show the same ground. On their level planes, second ≈ turn × first + shift."""

    frames: tuple[int, int]
    features: np.ndarray
    """(m, 2): each match's feature in the two frames."""
    turn: complex
    shift: complex


@dataclass(frozen=True, eq=False)
class _Features:
    xy_px: np.ndarray
    plane: np.ndarray
    descriptors: np.ndarray
    pixel_px: float

    @classmethod
    def of(cls, view: View, store: FrameStore) -> _Features:
        xy_px, descriptors = store.features(view.frame)
        return cls(xy_px, view.on_level_plane(xy_px), descriptors, feature_pixel_px(view.lens.size_px))


def levelling(down: np.ndarray) -> np.ndarray:
    """The least rotation from a camera to one that looks straight down."""
    cross = np.outer(NADIR, down) - np.outer(down, NADIR)
    return np.eye(3) + cross + cross @ cross / (1 + down[2])


def match_views(store: FrameStore, job: tuple[View, list[Attempt]]) -> list[Link]:
    view, attempts = job
    first, links = _Features.of(view, store), []
    tolerance = EPIPOLAR_PX * first.pixel_px / view.lens.focal_px
    for attempt in attempts:
        second = _Features.of(attempt.view, store)
        overlap = _find_overlap(first, second, attempt)
        if overlap and len(matches := _verified(first, second, _match_in_bands(first, second, *overlap), tolerance)):
            turn, shift, _ = _similarity(first, second, matches)
            links.append(Link((view.index, attempt.view.index), matches[:MOST_MATCHES].astype(np.uint16), turn, shift))
    return links


def _find_overlap(first: _Features, second: _Features, attempt: Attempt) -> tuple[complex, complex, bool] | None:
    """The turn, the shift, and whether the overlap is rich in matches."""
    if not attempt.thorough:
        turn, shift, agreeing = _overlap_at(first, second, attempt.turns[0], GLANCE)
        if agreeing >= RICH_GLANCE:
            return turn, shift, True
    best, most = None, FEWEST_FOR_OVERLAP - 1
    for tried, count in _tries(attempt):
        turn, shift, agreeing = _overlap_at(first, second, tried, count)
        if agreeing > most:
            best, most = (turn, shift, agreeing >= RICH_OVERLAP), agreeing
        if most >= 1.5 * FEWEST_FOR_OVERLAP:
            break
    return best


def _tries(attempt: Attempt) -> Iterator[tuple[complex, int | None]]:
    """Each distinct turn, with how many features to compare."""
    tried: list[complex] = []
    for turn in attempt.turns:
        if all(_apart_deg(turn, other) > SAME_TURN_DEG for other in tried):
            tried.append(turn)
            yield turn, STRONGEST
    if attempt.thorough:
        yield attempt.turns[0], None


def _overlap_at(first: _Features, second: _Features, tried: complex, count: int | None) -> tuple[complex, complex, int]:
    ours, theirs = turned(first.descriptors[:count], tried), unit_length(second.descriptors[:count])
    matches = _nearest(ours, theirs, [(slice(0, len(ours)), slice(0, len(theirs)))])
    turn, shift, agreeing = _similarity(first, second, _one_each(first, second, *matches))
    return (
        turn,
        shift,
        _places(first, agreeing) * (0.4 < abs(turn) < 2.5 and _apart_deg(turn, tried) < 3 * SAME_TURN_DEG),
    )


def _apart_deg(turn: complex, other: complex) -> float:
    return abs(math.degrees(cmath.phase(turn / other)))


def _match_in_bands(first: _Features, second: _Features, turn: complex, shift: complex, rich: bool) -> np.ndarray:
    """With x along the baseline, a feature's partner lies at nearly the same y."""
    to_baseline, along = cmath.rect(1, -cmath.phase(shift)), ACROSS + PARALLAX * abs(shift)
    count = 2 * STRONGEST if rich else None
    expected, found = (turn * first.plane[:count] + shift) * to_baseline, second.plane[:count] * to_baseline
    ours, theirs = _by_y_within(expected, found, along), _by_y_within(found, expected, along)
    our_y, their_y = expected.imag[ours], found.imag[theirs]
    starts = np.arange(0, len(ours), BAND_FEATURES)
    stops = np.minimum(starts + BAND_FEATURES, len(ours))
    lows, highs = their_y.searchsorted(our_y[starts] - ACROSS), their_y.searchsorted(our_y[stops - 1] + ACROSS)
    bands = zip(map(slice, starts, stops), map(slice, lows, highs), strict=True)
    pairs, similarity = _nearest(turned(first.descriptors[ours], turn), unit_length(second.descriptors[theirs]), bands)
    pairs[:, 0], pairs[:, 1] = ours[pairs[:, 0]], theirs[pairs[:, 1]]
    off = expected[pairs[:, 0]] - found[pairs[:, 1]]
    near = (np.abs(off.real) < along) & (np.abs(off.imag) < ACROSS)
    return _one_each(first, second, pairs[near], similarity[near])


def _by_y_within(places: np.ndarray, others: np.ndarray, along: float) -> np.ndarray:
    """The indices of those that are level with some of `others` in x."""
    within = np.flatnonzero(
        (places.real > others.real.min() - along / 2) & (places.real < others.real.max() + along / 2)
    )
    return within[np.argsort(places.imag[within])]


def _nearest(
    first: np.ndarray, second: np.ndarray, bands: Iterable[tuple[slice, slice]]
) -> tuple[np.ndarray, np.ndarray]:
    """The (m, 2) pairs of descriptors that have no close rival in their band, and how alike they are."""
    partner, (best, rival) = np.zeros(len(first), int), np.zeros((2, len(first)), np.float32)
    for ours, theirs in bands:
        similarity = first[ours] @ second[theirs].T
        if min(similarity.shape) >= FEWEST_FOR_OVERLAP:
            nearest = np.arange(len(similarity)), similarity.argmax(1)
            partner[ours], best[ours] = theirs.start + nearest[1], similarity[nearest]
            similarity[nearest] = 0
            rival[ours] = similarity[nearest[0], similarity.argmax(1)]
    # For unit vectors, the squared distance is 2 - 2 × similarity.
    distinct = np.flatnonzero(1 - best < DISTANCE_RATIO**2 * (1 - rival))
    return np.column_stack([distinct, partner[distinct]]), best[distinct]


def _one_each(first: _Features, second: _Features, matches: np.ndarray, similarity: np.ndarray) -> np.ndarray:
    """Each feature keeps its best partner; the most alike come first."""
    matches = matches[np.argsort(-similarity)]
    matches = matches[np.sort(np.unique(matches[:, 1], return_index=True)[1])]
    # What stays in place is on the camera: a stamped date, a speck, the drone's leg.
    return matches[np.abs(first.xy_px[matches[:, 0]] - second.xy_px[matches[:, 1]]).max(1) > first.pixel_px]


def _similarity(first: _Features, second: _Features, matches: np.ndarray) -> tuple[complex, complex, np.ndarray]:
    """Turn, shift and the matches that agree. Two matches fix it, so it finds the few true ones among many."""
    if len(matches) < FEWEST_FOR_OVERLAP:
        return 1, 0, matches[:0]
    ours, theirs = _points(first, second, matches)
    matrix, agrees = cv2.estimateAffinePartial2D(ours, theirs, ransacReprojThreshold=FIT, maxIters=500)
    if matrix is None:
        return 1, 0, matches[:0]
    return complex(*matrix[:, 0]), complex(*matrix[:, 2]), matches[agrees.ravel() > 0]


def _verified(first: _Features, second: _Features, matches: np.ndarray, tolerance: float) -> np.ndarray:
    """Those that fit one epipolar geometry, the strongest features first, or none."""
    if len(matches) < FEWEST_MATCHES:
        return matches[:0]
    _, agrees = cv2.findEssentialMat(*_points(first, second, matches), np.eye(3), cv2.USAC_FAST, 0.999, tolerance, 200)
    if agrees is None or np.count_nonzero(agrees) < FEWEST_MATCHES:
        return matches[:0]
    kept = _borne_out(first, second, matches[agrees.ravel() > 0])
    return kept[np.argsort(kept.sum(1))] if _places(first, kept) >= FEWEST_MATCHES else matches[:0]


def _borne_out(first: _Features, second: _Features, matches: np.ndarray) -> np.ndarray:
    """Those that move as some of their neighbours do.

    A false match along an epipolar line is a point far off the ground, which has great leverage on a thin block.
    """
    ours, theirs = first.plane[matches[:, 0]], second.plane[matches[:, 1]]
    moved = theirs - ours * np.vdot(ours - ours.mean(), theirs) / np.sum(np.abs(ours - ours.mean()) ** 2)
    places = ours[:, None].view(float)
    apart, near = KDTree(places).query(places, NEIGHBOURS + 1)
    alike = (np.abs(moved[near] - moved[:, None]) < SAME_MOTION + 0.1 * apart) & (apart > SAME_MOTION)
    return matches[alike.sum(1) >= 2]


def _points(first: _Features, second: _Features, matches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return first.plane[matches[:, :1]].view(float), second.plane[matches[:, 1:]].view(float)


def _places(first: _Features, matches: np.ndarray) -> int:
    """A blob is found at several levels, and those are not separate evidence."""
    return len(set((first.plane[matches[:, 0]] * (2 / FIT)).round().tolist()))
