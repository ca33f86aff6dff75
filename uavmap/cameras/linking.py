"""Which frames to compare. Neighbours get a quick look; only frames that this leaves loose get a thorough one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from uavmap.cameras.camera import OUTLINE
from uavmap.cameras.features import FrameStore
from uavmap.cameras.footprints import centres_m, hulls, neighbours, overlaps
from uavmap.cameras.headings import link_graph, linked_groups
from uavmap.cameras.layout import Layout, lay_out, untilted
from uavmap.cameras.matching import ALL_TURNS, Attempt, Link, View, match_views
from uavmap.cameras.priors import Priors
from uavmap.frames.frame import Frame
from uavmap.parallel import Mapper

NEAREST_FRAMES = 7
LEAST_OVERLAP = 0.08
TRIES_PER_FRAME = 2
MOST_ROUNDS = 6
STRONG_TILT = 0.35
"""As a tangent."""

Pair = tuple[int, int]


def link_frames(
    frames: Sequence[Frame], priors: Priors, store: FrameStore, mapper: Mapper
) -> tuple[Priors, Layout | None]:
    """The priors, less any tilt that the tags missed, and a layout if any frames match."""
    match = partial(_match, frames, store, mapper)
    links = match(priors, {pair: (_tagged_turn(frames, pair), 1, -1, *ALL_TURNS) for pair in _pairs(priors.following)})
    if corrected := untilted(priors, links):
        priors = corrected
        links = match(priors, {link.frames: (link.turn,) for link in links})
    layout = lay_out(priors, links) if links else None
    outlines = np.array([view.on_level_plane(OUTLINE * view.lens.size_px) for view in _views(frames, priors)])

    if priors.located:
        group = linked_groups(len(frames), links)
        linked = np.bincount(group)[group] > 1

        def turns(pair: Pair) -> tuple[complex, ...]:
            if layout and linked[list(pair)].all():
                return (layout.heading[pair[0]] / layout.heading[pair[1]],)
            return _tagged_turn(frames, pair), 1, -1

        near = _near_pairs(outlines, priors, layout) - set(_pairs(priors.following))
        links += match(priors, {pair: turns(pair) for pair in sorted(near)})

    tried: set[Pair] = set()
    for _ in range(MOST_ROUNDS if links else 0):
        layout = lay_out(priors, links)
        loose = _loose_pairs(_footprints(outlines, layout), links, tried)
        tried.update(loose)
        found = match(priors, {(i, j): (layout.heading[i] / layout.heading[j], *ALL_TURNS) for i, j in loose}, True)
        links += found
        if not found and (priors.located or not loose):
            return priors, layout
    return priors, lay_out(priors, links) if links else None


def _match(
    frames: Sequence[Frame],
    store: FrameStore,
    mapper: Mapper,
    priors: Priors,
    turns: Mapping[Pair, tuple[complex, ...]],
    thorough: bool = False,
) -> list[Link]:
    views, attempts = _views(frames, priors), defaultdict(list)
    for (first, second), likeliest in turns.items():
        attempts[views[first]].append(Attempt(views[second], likeliest, thorough))
    return [link for links in mapper(partial(match_views, store), list(attempts.items()), "matches") for link in links]


def _views(frames: Sequence[Frame], priors: Priors) -> list[View]:
    return [View(i, frame, priors.lenses[priors.lens_index[i]], priors.down[i]) for i, frame in enumerate(frames)]


def _tagged_turn(frames: Sequence[Frame], pair: Pair) -> complex:
    """Only a first guess."""
    first, second = (frames[index].enu_to_camera for index in pair)
    return 1 if first is None or second is None else complex(*first[0, :2]) * complex(*second[0, :2]).conjugate() or 1


def _pairs(ends: np.ndarray) -> list[Pair]:
    return [(first, second) for first, second in ends.tolist()]


def _near_pairs(outlines: np.ndarray, priors: Priors, layout: Layout | None) -> set[Pair]:
    """By the ground that they show. Tilted frames that face each other share little but the soil, so also by facing."""
    if not layout:
        return set(_pairs(neighbours(priors.xyz_m[:, :2], NEAREST_FRAMES)))
    xy_m = centres_m(_footprints(outlines, layout))
    pairs = [neighbours(xy_m, NEAREST_FRAMES)]
    lean = (xy_m - layout.xyz_m[:, :2]) @ (1, 1j) / layout.height_m
    facing = np.round(np.angle(lean * np.exp(-1j * np.angle(np.sum(lean**4)) / 4)) / (np.pi / 2)) % 4
    for alike in (np.flatnonzero((facing == side) & (np.abs(lean) > STRONG_TILT)) for side in range(4)):
        if len(alike) > 1:
            pairs.append(alike[neighbours(xy_m[alike], 3)])
    return set(_pairs(np.concatenate(pairs)))


def _footprints(outlines: np.ndarray, layout: Layout) -> np.ndarray:
    """From the frames' outlines on their level planes."""
    plane = outlines / np.maximum(np.abs(outlines) / 2, 1)
    ground_m = (layout.xyz_m[:, :2] @ (1, 1j))[:, None] + (layout.height_m * layout.heading)[:, None] * plane
    return hulls(np.dstack([ground_m.real, ground_m.imag]))


def _loose_pairs(footprints: np.ndarray, links: Sequence[Link], tried: set[Pair]) -> list[Pair]:
    """Frames that should overlap, yet are not linked to each other or through a few more; each frame's likeliest."""
    graph = link_graph(len(footprints), links).tocsr()
    graph += graph.T
    near = neighbours(centres_m(footprints))
    ends = np.array([pair for pair in _pairs(near) if pair not in tried], int).reshape(-1, 2)
    if not len(ends):
        return []
    two_steps = graph + graph @ graph
    lonely = (graph.sum(1) < 3)[ends].any(1) & (graph[*ends.T] == 0)
    ends = ends[lonely | ((two_steps + two_steps @ graph)[*ends.T] == 0)]
    overlap = overlaps(footprints, ends)
    tries, chosen = np.zeros(len(footprints)), []
    for first, second in ends[np.argsort(-overlap)[: np.sum(overlap > LEAST_OVERLAP)]].tolist():
        if max(tries[first], tries[second]) < TRIES_PER_FRAME:
            tries[[first, second]] += 1
            chosen.append((first, second))
    return sorted(chosen)
