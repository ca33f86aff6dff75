"""How far below the camera the canopy is, measured in a few pairs of frames. No tag says it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.features import FrameStore, extract_features
from uavmap.cameras.layout import untilted
from uavmap.cameras.matching import ALL_TURNS, Attempt, Link, View, match_views
from uavmap.cameras.priors import Priors
from uavmap.counting.suggestion import one_of_each
from uavmap.frames.frame import Frame

PROBES = 12
LEAST_SHIFT, GOOD_SHIFT = 0.1, 0.2
"""Of the scene between two frames, in focal lengths. Under the first, GNSS noise swamps the baseline."""
TOP_QUANTILE, GROUND_QUANTILE = 0.99, 0.05
NEIGHBOURS = 3


@dataclass(frozen=True, eq=False)
class Probe:
    link: Link
    top_m: float
    """How far below the camera the top of the canopy is."""
    ground_m: float
    """The same for the lowest that was seen, which under a closed canopy is not the ground."""
    heading: complex
    """The direction of the frame's x axis, as east + i north."""

    @property
    def frame(self) -> int:
        return self.link.frames[0]


def choose_probes(priors: Priors) -> np.ndarray:
    """(k, 2): frames taken one after the other in straight flight, from all through the flight."""
    pairs = priors.following
    steps_m = np.diff(priors.xyz_m[pairs, :2] @ (1, 1j))[:, 0]
    lengths_m = np.abs(steps_m)
    usual = np.abs(np.log((lengths_m + 1e-6) / (np.median(lengths_m) + 1e-6))) < 0.5
    straight = np.real(steps_m * np.conj(priors.course[pairs[:, 0], :2] @ (1, 1j))) > 0.7 * lengths_m
    eligible = np.flatnonzero(usual & straight if np.sum(usual & straight) >= 2 else lengths_m >= 0)
    return pairs[one_of_each(np.array_split(eligible, min(PROBES, len(eligible))))]


def take_probes(
    frames: Sequence[Frame], priors: Priors, store: FrameStore, pairs: np.ndarray
) -> tuple[Priors, list[Probe]]:
    """Also the priors, with any tilt that the tags missed."""
    probes = [found for pair in pairs if (found := _probe(frames, priors, store, pair))]
    if probes and (tilted := untilted(priors, [found.link for found in probes])):
        return tilted, [found for pair in pairs if (found := _probe(frames, tilted, store, pair))]
    return priors, probes


def _probe(frames: Sequence[Frame], priors: Priors, store: FrameStore, pair: np.ndarray) -> Probe | None:
    """None if the two frames do not match, or were taken from one spot."""
    first, second = pair.tolist()
    matched = _match(frames, priors, store, first, second)
    if matched and abs(matched[0].shift) < LEAST_SHIFT:
        further = min(first + (second - first) * round(GOOD_SHIFT / max(abs(matched[0].shift), 0.02)), len(frames) - 1)
        matched = _match(frames, priors, store, first, further) or matched
    if not matched:
        return None
    link, here, there = matched
    baseline_m = complex(*(priors.xyz_m[first, :2] - priors.xyz_m[link.frames[1], :2]))
    if min(abs(baseline_m), 10 * abs(link.shift)) < 0.2:
        return None
    parallax = np.real((there - link.turn * here) * np.conj(link.shift)) / abs(link.shift)
    # A false match stands alone, whereas a crown lifts its neighbours too.
    places = np.column_stack([here.real, here.imag])
    parallax = np.median(parallax[KDTree(places).query(places, NEIGHBOURS)[1]], 1)
    top, ground = np.maximum(np.quantile(parallax, [TOP_QUANTILE, GROUND_QUANTILE]), abs(link.shift) / 3)
    heading = baseline_m / link.shift * link.turn
    return Probe(link, abs(baseline_m) / top, abs(baseline_m) / ground, heading / abs(heading))


def _match(
    frames: Sequence[Frame], priors: Priors, store: FrameStore, first: int, second: int
) -> tuple[Link, np.ndarray, np.ndarray] | None:
    """The link, and its features on the two frames' level planes."""
    views = [View(index, frames[index], frames[index].lens, priors.down[index]) for index in (first, second)]
    if not all(extract_features(store, view.frame) for view in views):
        return None
    for link in match_views(store, (views[0], [Attempt(views[1], (1, -1, *ALL_TURNS), thorough=True)])):
        here, there = (
            view.on_level_plane(store.features(view.frame)[0][features])
            for view, features in zip(views, link.features.T, strict=True)
        )
        return link, here, there
    return None
