"""Where groups of different batteries meet. Their GNSS may differ by metres, and no image match relates them."""

import numpy as np
import shapely
from scipy.spatial import KDTree

from uavmap.cameras.groups import by_size
from uavmap.cameras.priors import Priors
from uavmap.frames.metadata import RTK_LIKE_M
from uavmap.grid import Grid, bounds_of

APART_SIGMAS = 5
"""Of one battery's GNSS error: how far two may lie apart."""
CELL_M = 0.5
FEWEST_CELLS, MOST_CELLS = 100, 4000
LEAST_CORRELATION = 0.8
"""On rendered flights, true fits reach 0.89 or more, and slips by a row 0.68 or less."""
SAME_FIT_M = 1.5
RIVAL_MISFIT = 1.5
"""A planting also fits a tree further on, but less well: this many times the best misfit."""
MOST_COVERED = 0.75
EDGE_POINTS, GROUND_POINTS = 300, 150
AROUND_M = 30
STEEPEST_SLOPE = 0.3


def join_groups(
    group: np.ndarray, priors: Priors, points_m: np.ndarray, point_frame: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each frame's datum, and the (n, 3) move that puts it there. Frames of one datum agree to decimetres.

    A group is laid on the larger ones by the relief that both show. Failing that, it keeps a datum of its own, and is
    only raised so that the ground runs on.
    """
    datum, moved_m = np.zeros(len(group), int), np.zeros((len(group), 3))
    fixed, reach_m = priors.bias_m < RTK_LIKE_M, APART_SIGMAS * priors.bias_m.max()
    for label in range(1, group.max() + 1):
        own, earlier = group == label, (group >= 0) & (group < label)
        if (kin := earlier & np.isin(priors.sortie, priors.sortie[own])).any():
            datum[own], moved_m[own] = datum[kin][0], moved_m[kin][0]
            continue
        ours_m = points_m[own[point_frame]]
        theirs = _around(ours_m, points_m, earlier[point_frame], reach_m + AROUND_M)
        theirs_m, their_datum = points_m[theirs] + moved_m[point_frame[theirs]], datum[point_frame[theirs]]
        datum[own] = label
        if len(ours_m) and len(theirs_m):
            moved_m[own, 2] = _height_step_m(ours_m, theirs_m)
        if fixed[own].any() and (kin := earlier & fixed).any():
            datum[own], moved_m[own, :2] = datum[kin][0], moved_m[kin][0, :2]
            continue
        for other in np.unique(their_datum):
            move_m = overlay_m(ours_m, theirs_m[their_datum == other], reach_m)
            if move_m is not None:
                datum[own], moved_m[own] = other, move_m
                break
    return datum, moved_m


def overlay_m(ours_m: np.ndarray, theirs_m: np.ndarray, reach_m: float) -> np.ndarray | None:
    """The move that lays our points' relief on theirs; None unless one move fits clearly best."""
    ours_m = ours_m[KDTree(theirs_m[:, :2]).query(ours_m[:, :2], distance_upper_bound=reach_m)[0] < reach_m]
    if len(ours_m) < FEWEST_CELLS:
        return None
    grid = Grid.covering(bounds_of(ours_m, reach_m), CELL_M)
    our_tops_m, their_tops_m = _tops_m(grid, ours_m), _tops_m(grid, theirs_m)
    cells = tuple(np.argwhere(np.isfinite(our_tops_m))[:: 1 + np.isfinite(our_tops_m).sum() // MOST_CELLS].T)
    xy_m, z_m = grid.cell_to_world(*cells), our_tops_m[cells]
    steps_m = np.arange(-round(reach_m / CELL_M), round(reach_m / CELL_M) + 1) * CELL_M
    moves_m = np.stack(np.meshgrid(steps_m, steps_m), -1).reshape(-1, 2)
    misfit = np.array([_misfit(xy_m, z_m, grid.lookup(their_tops_m, xy_m + move_m)) for move_m in moves_m])
    apart_m = np.linalg.norm(moves_m - moves_m[misfit.argmin()], axis=1)
    rival = misfit[apart_m > SAME_FIT_M].min(initial=1)
    if misfit.min() > 1 - LEAST_CORRELATION or rival < RIVAL_MISFIT * misfit.min():
        return None
    # The best fit must be a peak, and not the edge of what could be compared.
    around = apart_m < 1.5 * CELL_M
    if np.sum(misfit[around] < 1) < 9:
        return None
    move_m = np.average(moves_m[around], 0, misfit[around].max() - misfit[around] + 1e-9)
    return np.append(move_m, np.nanmedian(grid.lookup(their_tops_m, xy_m + move_m) - z_m))


def _around(ours_m: np.ndarray, points_m: np.ndarray, eligible: np.ndarray, margin_m: float) -> np.ndarray:
    """The indices of the eligible points that are near ours; of all of them if too few are."""
    low_m, high_m = ours_m.min(0, initial=np.inf) - margin_m, ours_m.max(0, initial=-np.inf) + margin_m
    near = eligible & ((points_m[:, :2] > low_m[:2]) & (points_m[:, :2] < high_m[:2])).all(1)
    return np.flatnonzero(near if near.sum() >= MOST_CELLS else eligible)


def _tops_m(grid: Grid, points_m: np.ndarray) -> np.ndarray:
    """The highest point of each cell, or NaN."""
    tops_m = np.full(grid.rows * grid.cols, np.nan)
    cell = grid.lookup(np.arange(len(tops_m)).reshape(grid.shape), points_m, -1)
    np.fmax.at(tops_m, cell[cell >= 0], points_m[cell >= 0, 2])
    return tops_m.reshape(grid.shape)


def _misfit(xy_m: np.ndarray, ours_m: np.ndarray, theirs_m: np.ndarray) -> float:
    """One less the heights' correlation. A hillside fits anywhere, so its slope is taken out."""
    both = np.isfinite(theirs_m)
    if both.sum() < FEWEST_CELLS:
        return 1.0
    plane = np.column_stack([xy_m[both] - xy_m[0], np.ones(both.sum())])
    z_m = np.column_stack([ours_m[both], theirs_m[both]])
    z_m -= plane @ np.linalg.lstsq(plane, z_m)[0]
    products = z_m.T @ z_m
    return float(1 - products[0, 1] / np.sqrt(products[0, 0] * products[1, 1] + 1e-9))


def _height_step_m(ours_m: np.ndarray, theirs_m: np.ndarray) -> float:
    """Between the ground on both sides, unless a slope explains it: the altitudes have no common datum."""
    gap_m = KDTree(theirs_m[:, :2]).query(ours_m[:, :2])[0]
    edge = np.argsort(gap_m)[:EDGE_POINTS]

    def ground_m(points_m: np.ndarray) -> np.ndarray:
        near = KDTree(points_m[:, :2]).query(ours_m[edge, :2], np.arange(min(GROUND_POINTS, len(points_m))) + 1)[1]
        return np.percentile(points_m[near, 2], 10, axis=1)

    step_m = np.median(ground_m(theirs_m) - ground_m(ours_m))
    return step_m * (abs(step_m) > 0.5 + STEEPEST_SLOPE * np.median(gap_m[edge]))


def without_doubles(group: np.ndarray, datum: np.ndarray, footprints: np.ndarray) -> np.ndarray:
    """Ground that two datums show cannot be counted, so the later loses the frames that add little to the earlier."""
    group, index = group.copy(), shapely.STRtree(footprints)
    for frame in np.argsort(datum)[np.sum(datum == 0) :]:
        near = index.query(footprints[frame], "intersects")
        taken = shapely.union_all(footprints[near[(group[near] >= 0) & (datum[near] < datum[frame])]])
        if footprints[frame].intersection(taken).area > MOST_COVERED * footprints[frame].area:
            group[frame] = -1
    return np.where(by_size(group) >= 0, group, -1)
