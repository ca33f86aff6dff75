"""Matches between pairs become tracks: one point of the scene, seen in several frames."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from uavmap.cameras.features import FrameStore
from uavmap.cameras.headings import link_graph
from uavmap.cameras.matching import Link
from uavmap.cameras.patches import bisect
from uavmap.frames.frame import Frame
from uavmap.parallel import Mapper

TRACKS_PER_LINK = 20
CELLS_PER_SIDE = 6
FRAMES_PER_DISTRICT = 600
MARGIN_LINKS = 4
"""Hardly any track runs further from a frame than this many links. One that does is cut short."""


@dataclass(frozen=True, eq=False)
class Tracks:
    """One row for each sighting, sorted by point. Points are numbered from 0 without gaps."""

    point: np.ndarray
    frame: np.ndarray
    xy_px: np.ndarray

    @property
    def lengths(self) -> np.ndarray:
        return np.bincount(self.point)

    @property
    def first_frames(self) -> np.ndarray:
        return self.frame[np.diff(self.point, prepend=-1) > 0]

    def keep(self, sightings: np.ndarray) -> tuple[Tracks, np.ndarray]:
        """Those sightings, less any that is left alone, and the old numbers of the points that remain."""
        sightings = sightings & (np.bincount(self.point, sightings)[self.point] >= 2)
        point = self.point[sightings]
        begins = np.diff(point, prepend=-1) > 0
        return Tracks(np.cumsum(begins) - 1, self.frame[sightings], self.xy_px[sightings]), point[begins]

    @classmethod
    def joined(cls, parts: Sequence[Tracks]) -> Tracks:
        starts = np.cumsum([0, *(len(part.lengths) for part in parts)])
        point = np.concatenate([part.point + start for part, start in zip(parts, starts, strict=False)])
        return cls(point, np.concatenate([part.frame for part in parts]), np.vstack([part.xy_px for part in parts]))


@dataclass(frozen=True, eq=False)
class District:
    """A piece of the flight, with a margin that holds the rest of its tracks. A track belongs with its first frame."""

    frames: np.ndarray
    """Their numbers in the flight, in order."""
    own: np.ndarray
    """Whether each is in the piece, and not in its margin."""
    files: list[Frame]
    links: list[Link]


def cut_districts(frames: Sequence[Frame], xy_m: np.ndarray, links: Sequence[Link]) -> list[District]:
    graph, districts = link_graph(len(frames), links), []
    for own in bisect(xy_m, FRAMES_PER_DISTRICT):
        near = np.isin(np.arange(len(frames)), own)
        for _ in range(MARGIN_LINKS):
            near |= graph @ near + near @ graph > 0
        members, inside = np.flatnonzero(near), near[graph.row] & near[graph.col]
        files = [frames[index] for index in members.tolist()]
        districts.append(District(members, np.isin(members, own), files, list(compress(links, inside.tolist()))))
    return districts


def choose_tracks(districts: Sequence[District], store: FrameStore, mapper: Mapper) -> Tracks:
    """The few long, well-spread ones that are enough for the adjustment."""
    return Tracks.joined(list(mapper(partial(_chosen_in, store), districts, "tracks")))


def tracks_of(store: FrameStore, district: District) -> tuple[Tracks, list[np.ndarray]]:
    """All of them, by the district's own numbers for its frames; and the points that each link has a part in."""
    if not district.links:
        return Tracks(np.empty(0, int), np.empty(0, int), np.empty((0, 2))), []
    xy_px = [store.features(frame)[0] for frame in district.files]
    start = np.cumsum([0, *map(len, xy_px)])
    ends = np.searchsorted(district.frames, [link.frames for link in district.links])
    sizes = [len(link.features) for link in district.links]
    edges = np.concatenate([link.features for link in district.links]) + np.repeat(start[ends], sizes, axis=0)
    graph = coo_array((np.ones(len(edges), bool), tuple(edges.T)), shape=(start[-1],) * 2)
    label = connected_components(graph, directed=False)[1]
    matched = np.flatnonzero(np.bincount(label)[label] >= 2)
    matched = matched[np.argsort(label[matched], kind="stable")]
    point, frame = label[matched], np.repeat(np.arange(len(xy_px)), np.diff(start))[matched]

    # A track that passes through one frame twice holds a false match.
    sound = np.ones(label.max() + 1, bool)
    sound[point[1:][(np.diff(point) == 0) & (np.diff(frame) == 0)]] = False
    tracks, kept = Tracks(point, frame, np.concatenate(xy_px)[matched]).keep(sound[point])
    number = np.full(len(sound), -1)
    number[kept] = np.arange(len(kept))
    return tracks, [points[points >= 0] for points in np.split(number[label[edges[:, 0]]], np.cumsum(sizes)[:-1])]


def _chosen_in(store: FrameStore, district: District) -> Tracks:
    tracks, of_links = tracks_of(store, district)
    lengths = tracks.lengths
    merit, chosen = lengths + np.random.default_rng(0).random(len(lengths)), np.zeros(len(lengths), bool)
    for shared in of_links:
        chosen[shared[np.argsort(-merit[shared])[:TRACKS_PER_LINK]]] = True
    size_px = np.array([frame.lens.size_px for frame in district.files])
    col, row = (tracks.xy_px / size_px[tracks.frame] * CELLS_PER_SIDE).astype(int).T
    cell, best = (
        (tracks.frame * CELLS_PER_SIDE + row) * CELLS_PER_SIDE + col,
        np.zeros(len(size_px) * CELLS_PER_SIDE**2),
    )
    np.maximum.at(best, cell, merit[tracks.point])
    chosen[tracks.point[merit[tracks.point] == best[cell]]] = True
    tracks = tracks.keep((chosen & district.own[tracks.first_frames])[tracks.point])[0]
    return Tracks(tracks.point, district.frames[tracks.frame], tracks.xy_px)
