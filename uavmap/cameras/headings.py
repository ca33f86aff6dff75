"""Which way each frame points, from how the frames overlap and where GNSS puts them."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order, connected_components, minimum_spanning_tree

from uavmap.cameras.matching import Link

WORST_TURN_DEG = 25


def relative_headings(count: int, links: Sequence[Link]) -> tuple[np.ndarray, list[Link]]:
    """Unit complex numbers with heading[first] = heading[second] × turn, and the links that agree with them."""
    first, second = np.array([link.frames for link in links]).T
    turn = _unit(np.array([link.turn for link in links]))
    weight = np.array([len(link.features) for link in links], float)
    graph = coo_array((1 / weight, (first, second)), shape=(count, count))
    heading = _chain_headings(graph, {link.frames: step for link, step in zip(links, turn, strict=True)})
    for _ in range(20):
        agrees = np.abs(np.angle(heading[second] * turn / heading[first], deg=True)) < WORST_TURN_DEG
        votes = heading.copy()
        np.add.at(votes, first, agrees * weight * heading[second] * turn)
        np.add.at(votes, second, agrees * weight * heading[first] / turn)
        heading = _unit(heading + _unit(votes))
    return heading, [link for link, keep in zip(links, agrees, strict=True) if keep]


def group_turns(heading: np.ndarray, links: Sequence[Link], xy_m: np.ndarray) -> tuple[np.ndarray, float]:
    """For each frame, the turn that lays its group along the flown baselines; and from 0 to 1, how well they agree."""
    first, second = np.array([link.frames for link in links]).T
    shift = np.array([link.shift for link in links])
    group = linked_groups(len(heading), links)
    baseline_m = (xy_m[first] - xy_m[second]) @ (1, 1j)
    # Capped weights keep one wild position from deciding.
    votes = np.zeros(group.max() + 1, complex)
    np.add.at(votes, group[first], np.abs(shift) * _unit(baseline_m * np.conj(heading[second] * shift)))
    return _unit(votes)[group], float(np.abs(votes).sum() / np.abs(shift).sum())


def link_graph(count: int, links: Sequence[Link]) -> coo_array:
    ends = np.array([link.frames for link in links], int).reshape(-1, 2)
    return coo_array((np.ones(len(ends)), tuple(ends.T)), shape=(count, count))


def linked_groups(count: int, links: Sequence[Link]) -> np.ndarray:
    return connected_components(link_graph(count, links), directed=False)[1]


def _chain_headings(graph: coo_array, turns: dict[tuple[int, int], complex]) -> np.ndarray:
    """Along the strongest links."""
    tree = minimum_spanning_tree(graph)
    heading = np.ones(graph.shape[0], complex)
    for root in np.unique(connected_components(tree, directed=False)[1], return_index=True)[1]:
        order, parents = breadth_first_order(tree, root, directed=False)
        for frame in order[1:]:
            parent = parents[frame]
            heading[frame] = heading[parent] * (turns[frame, parent] if frame < parent else 1 / turns[parent, frame])
    return heading


def _unit(values: np.ndarray) -> np.ndarray:
    return np.exp(1j * np.angle(values))
