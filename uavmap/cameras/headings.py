"""First rotations and flying heights, from how the frames overlap and where GNSS puts them."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order, connected_components, minimum_spanning_tree
from scipy.spatial.transform import Rotation

from uavmap.cameras.matching import Link, levelling
from uavmap.cameras.priors import Priors
from uavmap.cameras.rays import rows_of_each

WORST_TURN_DEG = 25
WORLD_TO_NADIR = np.diag([1.0, -1, -1])


def first_poses(priors: Priors, links: Sequence[Link]) -> tuple[np.ndarray, np.ndarray, list[Link]]:
    """Each frame's world-to-camera rotation and its height over what it shows, and the links that agree with them."""
    count = len(priors.xyz_m)
    first, second = np.array([link.frames for link in links]).T
    turn = _unit(np.array([link.turn for link in links]))
    shift = np.array([link.shift for link in links])
    weight = np.array([len(link.features) for link in links], float)
    graph = coo_array((1 / weight, (first, second)), shape=(count, count))
    group = connected_components(graph, directed=False)[1]

    # Headings are unit complex numbers, and heading[first] = heading[second] × turn.
    heading = _chain_headings(graph, group, {link.frames: step for link, step in zip(links, turn, strict=True)})
    for _ in range(20):
        agrees = np.abs(np.angle(heading[second] * turn / heading[first], deg=True)) < WORST_TURN_DEG
        votes = heading.copy()
        np.add.at(votes, first, agrees * weight * heading[second] * turn)
        np.add.at(votes, second, agrees * weight * heading[first] / turn)
        heading = _unit(heading + _unit(votes))

    # Flown baselines turn each group as a whole. Capped weights keep one wild position from deciding.
    baseline_m = (priors.xyz_m[first, :2] - priors.xyz_m[second, :2]) @ (1, 1j)
    group_turn = np.zeros(group.max() + 1, complex)
    np.add.at(group_turn, group[first], agrees * np.abs(shift) * _unit(baseline_m * np.conj(heading[second] * shift)))
    heading *= _unit(group_turn)[group]

    height_m = np.abs(baseline_m) / np.maximum(np.abs(shift), 1e-3)
    moved = np.abs(shift) >= np.median(np.abs(shift)) / 2
    ends, heights_m = np.concatenate([first[moved], second[moved]]), np.tile(height_m[moved], 2)
    typical_m = np.median(heights_m)
    height_m = np.array([np.median([*heights_m[own], typical_m]) for own in rows_of_each(ends, count)])

    unturn = Rotation.from_rotvec(-np.angle(heading)[:, None] * (0, 0, 1)).as_matrix()
    rotations = np.array([levelling(down).T for down in priors.down]) @ WORLD_TO_NADIR @ unturn
    return rotations, height_m, [link for link, keep in zip(links, agrees, strict=True) if keep]


def sortie_height_errors_m(priors: Priors, links: Sequence[Link], height_m: np.ndarray) -> np.ndarray:
    """How far each sortie's tagged heights are above the longest one's, from the ground's scale in frames they share.

    A new take-off point or battery shifts them by more than the adjustment could recover from.
    """
    first, second = np.array([link.frames for link in links]).T
    higher_m = height_m[second] * (np.abs([link.turn for link in links]) - 1)
    error_m = priors.xyz_m[first, 2] - priors.xyz_m[second, 2] - higher_m
    sorties = np.eye(priors.sortie.max() + 1)
    free = np.bincount(priors.sortie, ~priors.rtk) > 0
    free[np.bincount(priors.sortie).argmax()] &= priors.rtk.any()
    return np.linalg.lstsq((sorties[priors.sortie[first]] - sorties[priors.sortie[second]]) * free, error_m)[0]


def _chain_headings(graph: coo_array, group: np.ndarray, turns: dict[tuple[int, int], complex]) -> np.ndarray:
    """Along the strongest links."""
    tree = minimum_spanning_tree(graph)
    heading = np.ones(len(group), complex)
    for root in np.unique(group, return_index=True)[1]:
        order, parents = breadth_first_order(tree, root, directed=False)
        for frame in order[1:]:
            parent = parents[frame]
            heading[frame] = heading[parent] * (turns[frame, parent] if frame < parent else 1 / turns[parent, frame])
    return heading


def _unit(values: np.ndarray) -> np.ndarray:
    return np.exp(1j * np.angle(values))
