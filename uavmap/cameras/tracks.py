"""Matches between pairs become tracks: one point of the scene, seen in several frames."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from uavmap.cameras.matching import Link

TRACKS_PER_LINK = 20
CELLS_PER_SIDE = 6


@dataclass(frozen=True, eq=False)
class Tracks:
    """One row for each sighting, sorted by point. Points are numbered from 0 without gaps."""

    point: np.ndarray
    frame: np.ndarray
    xy_px: np.ndarray

    @property
    def lengths(self) -> np.ndarray:
        return np.bincount(self.point)

    def keep(self, sightings: np.ndarray) -> tuple[Tracks, np.ndarray]:
        """Those sightings, less any that is left alone, and the old numbers of the points that remain."""
        sightings = sightings & (np.bincount(self.point, sightings)[self.point] >= 2)
        old, point = np.unique(self.point[sightings], return_inverse=True)
        return Tracks(point, self.frame[sightings], self.xy_px[sightings]), old

    def followed_by(self, other: Tracks) -> Tracks:
        point = np.concatenate([self.point, other.point + len(self.lengths)])
        return Tracks(point, np.concatenate([self.frame, other.frame]), np.vstack([self.xy_px, other.xy_px]))


def build_tracks(links: Sequence[Link], xy_px: Sequence[np.ndarray], size_px: np.ndarray) -> tuple[Tracks, Tracks]:
    """All tracks, and the few long, well-spread ones that are enough for the adjustment."""
    start = np.cumsum([0, *map(len, xy_px)])
    edges = [link.features + start[list(link.frames)] for link in links]
    graph = coo_array((np.ones(sum(map(len, edges)), bool), tuple(np.concatenate(edges).T)), shape=(start[-1],) * 2)
    point = connected_components(graph, directed=False)[1].astype(np.int64)
    frame, pixels = np.repeat(np.arange(len(xy_px)), np.diff(start)), np.concatenate(xy_px)

    # A track that passes through one frame twice holds a false match.
    sighting, repeats = np.unique(point * len(xy_px) + frame, return_counts=True)
    length = np.bincount(point)
    length[sighting[repeats > 1] // len(xy_px)] = 0
    merit = length + np.random.default_rng(0).random(len(length))

    chosen = np.zeros(len(length), bool)
    for edge in edges:
        shared = point[edge[:, 0]]
        chosen[shared[np.argsort(-merit[shared])[:TRACKS_PER_LINK]]] = True
    cell = np.floor(pixels / size_px[frame] * CELLS_PER_SIDE) @ (1, CELLS_PER_SIDE) + frame * CELLS_PER_SIDE**2
    by_merit = np.argsort(-merit[point])
    chosen[point[by_merit[np.unique(cell[by_merit], return_index=True)[1]]]] = True

    order = np.argsort(point, kind="stable")
    features = Tracks(point[order], frame[order], pixels[order])
    sound = length[features.point] >= 2
    return features.keep(sound)[0], features.keep(sound & chosen[features.point])[0]
