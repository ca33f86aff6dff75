"""Frames that belong to no survey, or to another one, by where and when they were taken."""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from uavmap.frames.frame import Frame, tagged_xy_m, utm_epsg

EARTH_RADIUS_M = 6_371_000
LOWEST_FLIGHT_M = 1.5
ONE_SPOT_M = 1.0
STRAY_M = 500
WIDEST_LINES = 10
"""In steps from frame to frame."""
NIGHT_S = 10 * 3600
PATCH_S = 48 * 3600
"""Until then, more frames fill a flight's holes or finish it, and show the same bloom."""
FEWEST_NEW = 3
"""Frames over ground that no other day has. Fewer are of a turn or of the way home."""


def places_m(frames: Sequence[Frame]) -> np.ndarray:
    """(n, 3) on a sphere, so that distances hold between any two places on Earth. NaN without a position."""
    lon, lat = np.radians([(frame.lon, frame.lat) for frame in frames]).T
    return EARTH_RADIUS_M * np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])


def on_the_ground(frames: Sequence[Frame]) -> np.ndarray:
    height_m = np.abs(np.array([frame.above_takeoff_m for frame in frames], float))
    low, xyz_m = height_m < LOWEST_FLIGHT_M, places_m(frames)
    # From a take-off on a hill, a survey may be flown near zero, or pass through it on a slope.
    travels = not np.linalg.norm(np.ptp(xyz_m[low], axis=0)) < 20 * ONE_SPOT_M if low.any() else False
    if low.mean() > 0.5 and travels:
        return np.zeros(len(frames), bool)
    airborne, ground = np.flatnonzero(height_m >= LOWEST_FLIGHT_M), np.zeros(len(frames), bool)
    for frame in np.flatnonzero(low) if len(airborne) else ():
        after = np.searchsorted(airborne, frame)
        neighbours = airborne[max(after - 1, 0) : after + 1]
        climbing = np.linalg.norm(xyz_m[neighbours] - xyz_m[frame], axis=1) < ONE_SPOT_M
        ground[frame] = np.all(climbing | (height_m[neighbours] > 3 * LOWEST_FLIGHT_M))
    return ground


def elsewhere(frames: Sequence[Frame]) -> np.ndarray:
    """Away from the site with the most positions. A receiver without a fix may repeat an old one for many frames."""
    xyz_m = places_m(frames)
    coarse_m, cell = np.unique(np.round(xyz_m / 50) * 50, axis=0, return_inverse=True)
    near = KDTree(coarse_m).query_pairs(STRAY_M, output_type="ndarray")
    links = coo_array((np.ones(len(near)), tuple(near.T)), shape=(len(coarse_m),) * 2)
    site = connected_components(links, directed=False)[1][cell]
    spots = np.bincount(site[np.unique(np.round(xyz_m / ONE_SPOT_M), axis=0, return_index=True)[1]])
    return site != site[spots[site] == spots.max()][-1]


def of_another_day(frames: Sequence[Frame]) -> np.ndarray:
    """Where a card holds two days' flights over the same trees, the later counts: the bloom has changed between them.

    Ground that only one day has is kept. A few frames never displace a whole flight.
    """
    time_s = np.array([frame.time_s for frame in frames], float)
    xy_m = tagged_xy_m(frames, utm_epsg(frames[0].lon, frames[0].lat))
    timed = np.flatnonzero(np.isfinite(time_s))
    days = np.split(timed, np.flatnonzero(np.diff(time_s[timed]) > NIGHT_S) + 1)
    few = max(map(len, days)) / 2
    kept, *rest = sorted(days, key=lambda day: (len(day) < few, -day.max(initial=0)))
    other = np.zeros(len(frames), bool)
    for day in rest:
        within, near = _against(xy_m[day], xy_m[kept])
        flown, same_bloom = within & near, np.abs(time_s[kept] - time_s[day[0]]).min() < PATCH_S
        completes = same_bloom and (len(day) < few or np.sum(~flown) >= FEWEST_NEW)
        if flown.mean() > 0.5 and not completes:
            # A line just outside shows the same trees, so alone it would only mix two blooms.
            other[day] = flown | (np.sum(~near) < FEWEST_NEW)
        kept = np.append(kept, day[~other[day]])
    return other


def _against(xy_m: np.ndarray, flown_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whether each place is within a flight's outer lines, and whether it is near any of its frames."""
    index = KDTree(flown_m)
    step_m = np.clip(np.median(index.query(flown_m, 2)[0][:, 1]), 2 * ONE_SPOT_M, STRAY_M)
    outline = shapely.multipoints(flown_m).convex_hull.buffer(step_m / 2)
    return shapely.contains_xy(outline, *xy_m.T), index.query(xy_m)[0] < WIDEST_LINES / 2 * step_m
