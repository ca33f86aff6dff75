"""Which empty places of a planting are missing trees."""

from functools import partial

import numpy as np
import shapely
from scipy.spatial import KDTree

from uavmap.grid import Window
from uavmap.parallel import Mapper
from uavmap.trees.canopy import GREEN, SPIRAL, Canopy, greenness
from uavmap.trees.pattern import Planting, as_step
from uavmap.trees.rows import Rows
from uavmap.trees.tops import thin_out
from uavmap.trees.whole import WholeCanopy

TRACK_GAPS = 4
"""This many gaps in a line across the rows, with no tree among them, are a track."""
GAPS_AT_ONCE = 500


def gap_discs(canopy: Canopy, sites: Planting) -> np.ndarray:
    radius_m = np.minimum(canopy.min_crown_m / 2, 0.35 * sites.tree_m)
    return shapely.buffer(shapely.points(sites.xy_m), radius_m, quad_segs=3)


def judge_gaps(canopy: WholeCanopy, rows: Rows, outlines: np.ndarray, mapper: Mapper) -> tuple[np.ndarray, np.ndarray]:
    """Which sites are missing trees, and the surroundings of those where only the photos show a plant.

    A tree is missing where ground was seen, clear of every crown and of the tracks across the block.
    """
    empty = np.flatnonzero(rows.tree < 0)
    missing = np.zeros(len(rows.tree), bool)
    if not len(empty):
        return missing, np.empty(0, object)
    sites = rows.sites[empty]
    seen = canopy.around(canopy.ground, sites.xy_m, 0.2 * np.fmin(sites.tree_m, rows.row_m[empty])).mean(1) >= 0.6
    seen[shapely.STRtree(outlines).query(gap_discs(canopy, sites), "intersects")[0]] = False
    gathered = canopy.gather(sites.xy_m, 0.5 * sites.tree_m + canopy.min_crown_m)
    batches = [(part, cells) for own, cells in gathered for part in np.array_split(own, len(own) // GAPS_AT_ONCE + 1)]
    shown = mapper(partial(_shows_a_plant, canopy), [(sites[own], cells) for own, cells in batches], "gaps")
    plant = np.zeros(len(sites), bool)
    plant[np.concatenate([own for own, _ in batches])] = np.concatenate(list(shown))
    bare = np.flatnonzero(seen & ~plant)
    bare = bare[~_on_a_track(rows, empty[bare])]
    # Where blocks meet, the rows of both may run through one gap.
    apart_m = 0.75 * np.fmin(sites.tree_m, rows.row_m[empty])[bare]
    missing[empty[bare[thin_out(sites.xy_m[bare], apart_m, -sites.block[bare])]]] = True
    return missing, shapely.buffer(shapely.points(sites.xy_m[plant]), 0.35 * sites.tree_m[plant], quad_segs=3)


def _shows_a_plant(whole: WholeCanopy, job: tuple[Planting, Window]) -> np.ndarray:
    """A green spot darker than nearly all round it: a replant or a thin crown, which stereo takes for ground."""
    sites, canopy = job[0], whole.part(job[1])

    def colours(xy_m: np.ndarray, radius_m: np.ndarray | float) -> np.ndarray:
        return np.stack([canopy.around(canopy.rgb[..., band], xy_m, radius_m) for band in range(3)], -1).astype(float)

    places_m = sites.xy_m[:, None] + 0.15 * sites.tree_m[:, None, None] * SPIRAL
    spots = colours(places_m.reshape(-1, 2), 0.5 * canopy.min_crown_m).mean(1).reshape(len(sites), -1, 3)
    plant = np.zeros(len(sites), bool)
    for share in (0.3, 0.5):
        # A gap between tall trees is all in shade, and darker than their crowns, so only the ground is compared.
        rim = colours(sites.xy_m, share * sites.tree_m).sum(-1)
        rim *= canopy.around(canopy.height_m, sites.xy_m, share * sites.tree_m) < canopy.min_height_m
        dark = spots.sum(-1) < 0.8 * np.quantile(rim[:, len(SPIRAL) // 2 :], 0.2, axis=1)[:, None]
        plant |= (dark & (greenness(spots) > GREEN)).any(1)
    return plant


def _on_a_track(rows: Rows, empty: np.ndarray) -> np.ndarray:
    sites = rows.sites[empty]
    near = KDTree(rows.sites.xy_m).query(sites.xy_m, min(100, len(rows.tree)))[1]
    offsets = as_step(rows.sites.xy_m[near] - sites.xy_m[:, None]) / sites.along_m[:, None]
    rows_away = np.abs(rows.row[near] - rows.row[empty, None])
    standing = rows.tree[near] >= 0
    on_track = np.zeros(len(empty), bool)
    for angle in np.radians(np.arange(30, 151, 5)):
        off = np.where(rows_away < TRACK_GAPS, (offsets * np.exp(-1j * angle)).imag, np.inf)
        aside = np.abs(off - np.reshape([-0.45, -0.15, 0.15, 0.45], (-1, 1, 1)))
        lined_up = ~(standing & (aside < 0.4)).any(2) & ((~standing & (aside < 0.55)).sum(2) >= TRACK_GAPS)
        on_track |= lined_up.any(0)
    return on_track
