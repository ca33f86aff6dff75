"""Which way each frame points, from how the frames overlap and where GNSS puts them."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy.sparse import coo_array, csc_array
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import splu

from uavmap.cameras.matching import Link

DOUBTFUL_TURN_DEG, WORST_TURN_DEG = 8, 25
REACH_LINKS = 6
"""Over how many links the flown baselines are averaged. Turns alone drift by tens of degrees across a farm, whereas
over 3 links a few false ones lead frames astray."""
AGREEING = 0.7


def find_headings(count: int, links: Sequence[Link], xy_m: np.ndarray | None) -> tuple[np.ndarray, list[Link], bool]:
    """Unit complex numbers with heading[first] ≈ heading[second] × turn, and the links that agree with them.

    Also whether the positions, if there are any, are the mirror image of what the frames show.
    """
    first, second = np.array([link.frames for link in links]).T
    turn, shift = _unit(np.array([link.turn for link in links])), np.array([link.shift for link in links])
    strength = np.array([len(link.features) for link in links], float)
    # The second column is for the mirror image.
    votes = np.zeros((count, 2), complex)
    if xy_m is None:
        held = np.isin(np.arange(count), np.unique(linked_groups(count, links), return_index=True)[1]) * 1.0
        votes += held[:, None]
    else:
        baselines_m = (xy_m[first] - xy_m[second]) @ np.array([[1, 1j], [1j, 1]])
        # Capped weights keep one wild position from deciding.
        vote = np.abs(shift)[:, None] * _unit(baselines_m * np.conj(shift)[:, None])
        np.add.at(votes, np.append(second, first), np.vstack([vote, vote * turn[:, None]]))
        held = np.bincount(np.append(first, second), np.tile(strength, 2), count) / (2 * REACH_LINKS) ** 2 + 1e-6

    every, weight = np.arange(count), strength
    cells = np.concatenate([first, second, first, second, every]), np.concatenate([first, second, second, first, every])
    for _ in range(4):
        values = np.concatenate([weight, weight, -weight * turn, -weight / turn, held])
        heading, mirror = _unit(splu(csc_array((values, cells)), diag_pivot_thresh=0).solve(votes)).T
        misfit_deg = np.abs(np.angle(heading[second] * turn / heading[first], deg=True))
        weight = strength / (1 + (misfit_deg / DOUBTFUL_TURN_DEG) ** 2) ** 2
    agreement, as_mirrored = np.vdot(heading, votes[:, 0]).real, np.vdot(mirror, votes[:, 1]).real
    mirrored = bool(agreement < AGREEING * 2 * np.abs(shift).sum() < as_mirrored)
    return heading, list(compress(links, misfit_deg <= max(WORST_TURN_DEG, misfit_deg.min()))), mirrored


def link_graph(count: int, links: Sequence[Link]) -> coo_array:
    ends = np.array([link.frames for link in links], int).reshape(-1, 2)
    return coo_array((np.ones(len(ends)), tuple(ends.T)), shape=(count, count))


def linked_groups(count: int, links: Sequence[Link]) -> np.ndarray:
    return connected_components(link_graph(count, links), directed=False)[1]


def _unit(values: np.ndarray) -> np.ndarray:
    return np.exp(1j * np.angle(values))
