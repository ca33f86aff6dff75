"""Which empty places of a planting are missing trees."""

from itertools import product

import numpy as np
import shapely
from scipy.spatial import KDTree

from uavmap.trees.canopy import Canopy
from uavmap.trees.pattern import as_step
from uavmap.trees.rows import Rows

TRACK_GAPS = 4
"""This many gaps in a line across the rows, with no tree among them, are a track."""


def gap_discs(canopy: Canopy, xy_m: np.ndarray) -> np.ndarray:
    return shapely.buffer(shapely.points(xy_m), canopy.min_crown_m / 2, quad_segs=3)


def missing_trees(canopy: Canopy, rows: Rows, outlines: np.ndarray) -> np.ndarray:
    """(n,) bool: the empty sites where ground was seen, clear of every crown and of the tracks across the block."""
    empty = np.flatnonzero(rows.tree < 0)
    missing = np.zeros(len(rows.tree), bool)
    if len(empty):
        sites = rows.sites[empty]
        seen = canopy.around(canopy.ground, sites.xy_m, 0.2 * sites.tree_m).mean(1) >= 0.6
        seen[shapely.STRtree(outlines).query(gap_discs(canopy, sites.xy_m), "intersects")[0]] = False
        missing[empty] = seen & ~_on_a_track(rows, empty)
    return missing


def _on_a_track(rows: Rows, empty: np.ndarray) -> np.ndarray:
    sites = rows.sites[empty]
    near = KDTree(rows.sites.xy_m).query(sites.xy_m, min(100, len(rows.tree)))[1]
    offsets = as_step(rows.sites.xy_m[near] - sites.xy_m[:, None]) / sites.along_m[:, None]
    rows_away = np.abs(rows.row[near] - rows.row[empty, None])
    on_track = np.zeros(len(empty), bool)
    for angle, shift in product(np.radians(np.arange(30, 151, 5)), (-0.45, -0.15, 0.15, 0.45)):
        in_line = (np.abs((offsets * np.exp(-1j * angle)).imag - shift) < 0.5) & (rows_away < TRACK_GAPS)
        standing = (in_line & (rows.tree[near] >= 0)).any(1)
        on_track |= ~standing & (in_line.sum(1) >= TRACK_GAPS)
    return on_track
