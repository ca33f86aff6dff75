"""The ground under the canopy, from ground that was seen.

Ground is either a wide flat stretch, or a flat gap that is no higher above its surroundings than a slope explains.
The valleys between closed crowns are low but not flat, so they never pass for it.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy import ndimage

from uavmap.surface.filling import fill_gaps, smooth_known
from uavmap.surface.thicket import find_thicket, roughness_m

WINDOW_RADII_M = (1, 2, 3, 5, 8, 12, 18, 27, 40)
STEP_M = 0.25
SLOPE = 0.12
"""Over the flight's mean slope."""
FLAT_SLOPE = 0.45
WALKABLE_SLOPE = 0.7
HIGHEST_KNOLL_M = 2.5
"""What rises further, and holds no wide flat stretch, is more likely a thicket."""
OPEN_GROUND_M2 = 60
"""No crown is flat over so much."""
LEDGE_M = 0.8
LEAST_GROUND_SHARE = 0.005
GROUND_HEIGHT_M = 0.35
ROUGHEST_BARE_GROUND = 0.06
ASSUMED_UNDERSTOREY_M = 2.0
LOW_PLANTS_M = 0.5
FAR_FROM_GROUND_M = 30


@dataclass(frozen=True, eq=False)
class Terrain:
    terrain_m: np.ndarray
    bare: np.ndarray
    """Where whatever lies at the terrain's level is bare or grassed ground."""
    guessed: np.ndarray
    """Where something was measured, and no ground that was seen gives the terrain under it."""


def zoom_for(min_height_m: float) -> float:
    """The sizes above suit trees. For plants under 1 m, the scene is enlarged until they are that tall."""
    return 1 / min(min_height_m, 1)


def find_terrain(
    median_m: np.ndarray,
    floor_m: np.ndarray,
    contrasts: np.ndarray,
    step_m: float,
    takeoff_m: float | None,
    min_height_m: float,
) -> Terrain:
    """On coarse cells `step_m` wide, from the median and the lowest fifth of each one's elevations."""
    zoom = zoom_for(min_height_m)
    coarse_m, path = zoom * median_m, np.zeros(median_m.shape, bool)
    if min_height_m < LOW_PLANTS_M:
        path = _paths(coarse_m, zoom * floor_m)
        coarse_m = np.where(path, zoom * floor_m, coarse_m)
    terrain = _under_plants(coarse_m, path, contrasts, zoom * step_m, takeoff_m and zoom * takeoff_m)
    return replace(terrain, terrain_m=terrain.terrain_m / zoom)


def _paths(median_m: np.ndarray, floor_m: np.ndarray) -> np.ndarray:
    """The floors of narrow troughs. Between beds they are ground, but between crowns they are not."""
    deep = ndimage.grey_closing(np.nan_to_num(median_m, nan=-np.inf), 5) - floor_m > 1.4 * LEDGE_M
    return deep & (floor_m - ndimage.minimum_filter(np.nan_to_num(floor_m, nan=np.inf), 3) < 2 * STEP_M)


def _under_plants(
    coarse_m: np.ndarray, path: np.ndarray, contrasts: np.ndarray, step_m: float, takeoff_m: float | None
) -> Terrain:
    plane_m = _quantile_plane(coarse_m, 0.2)
    relief_m = coarse_m - plane_m
    # Terraces are level, and stand above nothing, only as long as the hillside's slope is left in.
    views_m = np.stack([relief_m, coarse_m])
    slopes = np.minimum(_slopes(relief_m, step_m), _slopes(coarse_m, step_m))
    flat_squares = slopes < FLAT_SLOPE
    raised = _plateaus(coarse_m, step_m)
    flat = ~_any_corner(~flat_squares) & ~raised
    thicket = find_thicket(relief_m, contrasts, flat, step_m)
    ground = _open_ground(relief_m, flat & ~thicket, step_m)
    gaps = flat & _is_low(views_m, step_m, WINDOW_RADII_M, SLOPE)
    if ground.any():
        # Mismatches in shade and water leave pits.
        depth_m = smooth_known(relief_m, ground) - relief_m
        gaps &= depth_m < 2 * STEP_M + SLOPE * step_m * ndimage.distance_transform_edt(~ground)
    ground |= gaps & ~thicket | path
    fewest = LEAST_GROUND_SHARE * np.isfinite(coarse_m).sum()
    if (tussocks := gaps & thicket).any():
        ground |= tussocks & _is_rough_ground(relief_m, tussocks, ground & (ground.sum() > fewest), step_m)

    if ground.sum() <= fewest:
        # Closed canopy. Trees still need a height, but no cell may pass for bare land.
        lowest_m = plane_m + np.nanpercentile(relief_m, 1)
        below_m = ASSUMED_UNDERSTOREY_M if takeoff_m is None else np.mean(lowest_m) - takeoff_m
        terrain_m = lowest_m - np.clip(below_m, ASSUMED_UNDERSTOREY_M, 10)
        return Terrain(terrain_m, np.zeros_like(ground), np.isfinite(coarse_m))

    # Canopy on one side tilted the first plane, which would carry the terrain up into it.
    plane_m = _quantile_plane(np.where(ground, coarse_m, np.nan), 0.5)
    relief_m = coarse_m - plane_m
    # Knolls stand above their surroundings too, but can be walked up without a step or a bump.
    even = _is_low(np.stack([relief_m, coarse_m]), step_m, WINDOW_RADII_M[:3], 2 * SLOPE)
    even &= relief_m - smooth_known(relief_m, ground) < HIGHEST_KNOLL_M
    walkable = (slopes < WALKABLE_SLOPE) & _all_round_corner(even & ~thicket & ~raised)
    ground |= _any_corner(ndimage.binary_propagation(walkable & _all_round_corner(ground), mask=walkable))
    ground |= _any_corner(flat_squares) & (np.abs(relief_m - smooth_known(relief_m, ground)) < STEP_M)
    level_m = smooth_known(relief_m, ground)
    bare = _is_bare(relief_m - level_m, step_m) & ~thicket
    # Smoothing would round off the edges of terraces.
    level_m = np.where(ground & (np.abs(relief_m - level_m) > STEP_M), relief_m, level_m)
    sunk_m = _sinking_m(level_m, relief_m, ground, step_m)
    # A terrain that was sunk meets the valleys between the crowns, which are no ground.
    return Terrain(plane_m + (level_m - sunk_m), bare & (sunk_m < STEP_M), (sunk_m > LEDGE_M) & np.isfinite(coarse_m))


def _sinking_m(level_m: np.ndarray, relief_m: np.ndarray, ground: np.ndarray, step_m: float) -> np.ndarray:
    """Where land falls away under a closed canopy, a level carried on from far away would pass through the crowns."""
    distance_m = step_m * cv2.distanceTransform((~ground).astype(np.uint8), cv2.DIST_L2, 5)
    far = np.clip(2 * distance_m / FAR_FROM_GROUND_M - 1, 0, 1)
    size = 2 * round(8 / step_m) + 1
    valleys_m = cv2.morphologyEx(cv2.medianBlur(fill_gaps(relief_m), 5), cv2.MORPH_OPEN, np.ones((size, size)))
    return far * cv2.blur(np.where(np.isfinite(relief_m), np.maximum(level_m - valleys_m, 0), 0), (size, size))


def _is_bare(height_m: np.ndarray, step_m: float) -> np.ndarray:
    """An even, closed canopy in flat light may give the terrain. So rough ground is evidence only between plants."""
    low = np.abs(height_m) < GROUND_HEIGHT_M
    low_share, tall_share = (cv2.blur(cells.astype(np.float32), (25, 25)) for cells in (low, height_m > 1.5))
    return (roughness_m(height_m, low) < ROUGHEST_BARE_GROUND * step_m) | ((low_share > 0.2) & (tall_share > 0.06))


def _is_rough_ground(relief_m: np.ndarray, tussocks: np.ndarray, ground: np.ndarray, step_m: float) -> np.ndarray:
    """What looks like a thicket is ground where it is level with other ground, or has trees standing on it."""
    if ground.any():
        above_m = relief_m - smooth_known(relief_m, ground)
        return above_m < 2 * STEP_M + 0.01 * step_m * ndimage.distance_transform_edt(~ground)
    above_m = relief_m - smooth_known(relief_m, tussocks)
    return tussocks & (np.sum(above_m > ASSUMED_UNDERSTOREY_M / 2) > 0.05 * tussocks.sum())


def _quantile_plane(coarse_m: np.ndarray, share: float) -> np.ndarray:
    """The plane that this share of the known cells lies under."""
    known = np.isfinite(coarse_m)
    terms = np.dstack([np.ones(known.shape), *(index - index[known].mean() for index in np.indices(known.shape))])
    every = 1 + known.sum() // 5000
    design, z_m = terms[known][::every], coarse_m[known][::every]
    weight = np.ones(len(z_m))
    for _ in range(30):
        plane = np.linalg.lstsq(design.T * weight @ design, design.T * weight @ z_m)[0]
        above_m = z_m - design @ plane
        weight = np.where(above_m > 0, share, 1 - share) / np.maximum(np.abs(above_m), 0.05)
    return (terms @ plane).astype(np.float32)


def _slopes(relief_m: np.ndarray, step_m: float) -> np.ndarray:
    """For each corner between cells, the rise among the four cells round it."""
    padded_m = np.pad(relief_m, 1, constant_values=np.nan)
    corners_m = np.stack([padded_m[1:, 1:], padded_m[1:, :-1], padded_m[:-1, 1:], padded_m[:-1, :-1]])
    return np.ptp(corners_m, axis=0) / step_m


def _any_corner(corners: np.ndarray) -> np.ndarray:
    return corners[1:, 1:] | corners[1:, :-1] | corners[:-1, 1:] | corners[:-1, :-1]


def _all_round_corner(cells: np.ndarray) -> np.ndarray:
    return ~_any_corner(np.pad(~cells, 1))


def _open_ground(relief_m: np.ndarray, flat: np.ndarray, step_m: float) -> np.ndarray:
    """Wide flat stretches, hilltops and terraces included. Roofs and trimmed hedges differ: their rims are ledges."""
    stretch, count = ndimage.label(flat)
    rim = flat & ~ndimage.binary_erosion(flat)
    lowest_m = ndimage.minimum_filter(np.nan_to_num(relief_m, nan=np.inf), 7)
    ledges = np.bincount(stretch[rim], (relief_m - lowest_m)[rim] > LEDGE_M, count + 1)
    wide = np.bincount(stretch.ravel()) * step_m**2 >= OPEN_GROUND_M2
    return flat & (wide & (ledges < 0.3 * np.bincount(stretch[rim], minlength=count + 1)))[stretch]


def _plateaus(coarse_m: np.ndarray, step_m: float) -> np.ndarray:
    """Stretches that drop away nearly all round: wide roofs, and the tops of wide beds."""
    known = np.isfinite(coarse_m)
    high_m, low_m = (
        ndimage.maximum_filter(np.where(known, coarse_m, -np.inf), 3),
        ndimage.minimum_filter(np.where(known, coarse_m, np.inf), 3),
    )
    ledge = high_m - low_m > max(1.5 * LEDGE_M, 2 * FLAT_SLOPE * step_m)
    stretch, count = ndimage.label(known & ~ledge)
    rim = (stretch > 0) & ~ndimage.binary_erosion(stretch > 0)
    drops = coarse_m - ndimage.minimum_filter(low_m, 5) > LEDGE_M
    rises = ndimage.maximum_filter(high_m, 5) - coarse_m > LEDGE_M
    rims, drop, rise = (np.bincount(stretch[rim], cells[rim], count + 1) for cells in (rim, drops, rises))
    return ndimage.binary_dilation(((drop > 0.6 * rims) & (rise < 0.2 * rims))[stretch])


def _is_low(views_m: np.ndarray, step_m: float, radii_m: tuple[int, ...], slope: float) -> np.ndarray:
    """The cells that stand out of no window, in one at least of these views of the surface."""
    known = np.isfinite(views_m)
    low, unknown_high_m = known[0].copy(), np.where(known, views_m, np.inf)
    for radius_m in radii_m:
        size = 2 * max(1, round(radius_m / step_m)) + 1
        # Windows centred off the surface would let a crown at its edge pass for a plateau.
        eroded_m = np.where(known, ndimage.minimum_filter(unknown_high_m, size, axes=(1, 2)), -np.inf)
        low &= (views_m - ndimage.maximum_filter(eroded_m, size, axes=(1, 2)) < STEP_M + slope * radius_m).any(0)
    return low
