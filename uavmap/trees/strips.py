"""Rows as strips of canopy: their centre lines, and their cross-sections from end to end."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from uavmap.trees.canopy import FOOT, SKIRT, STRIP_ROWS, Canopy, blur, disc
from uavmap.trees.crowns import leftover_canopy
from uavmap.trees.pattern import MIN_BLOCK_TREES, Planting, as_step, as_xy, follow_bends, form_blocks
from uavmap.trees.rows import walk_block
from uavmap.trees.tops import thin_out

WIDEST_M = 7.0
HEADINGS = np.exp(1j * np.pi * np.arange(24) / 24)
PROBES = np.array([0.8, 1.6, 2.4, 3.2, 4.0])
"""In half-widths: how far ahead and behind a strip is felt for."""
CONTINUITY = 0.5
PATH_DEPTH = 0.4
"""Of the height on both sides. Stereo seldom reaches the bottom of a narrow path."""
OVERRUN = 4
"""In widths: how far a row is followed beyond the last point that showed it."""


@dataclass(frozen=True, eq=False)
class Strip:
    """One row. The arrays have an entry for each cell's width along it."""

    line_m: np.ndarray
    """Complex: the centre line."""
    heading: np.ndarray
    edges_m: np.ndarray
    """(2, n): the right and the left edge of the canopy, as distances to the left of the line. NaN in a gap."""
    top_m: np.ndarray
    section_m2: np.ndarray
    flank_m: float
    """The usual height halfway to the next row."""
    row_m: float
    """Between the rows of its block; NaN for a single row."""

    @property
    def covered(self) -> np.ndarray:
        return np.isfinite(self.edges_m[0])

    @property
    def width_m(self) -> float:
        return float(np.nanmedian(self.edges_m[1] - self.edges_m[0]))

    @property
    def height_m(self) -> float:
        return float(np.median(self.top_m[self.covered]))

    @property
    def outline(self) -> shapely.Polygon:
        return shapely.LineString(as_xy(self.line_m)).buffer(self.width_m / 2)


def find_ridges(canopy: Canopy) -> Planting:
    """Points along the middle of long strips of canopy. Each one's step is as long as its strip is wide."""
    depth_m, cell_m = _depth_m(canopy), canopy.grid.cell_m
    crest = depth_m >= cv2.dilate(depth_m, np.ones((3, 3), np.uint8)) - 0.3 * cell_m
    cells = np.nonzero(crest & (depth_m >= 0.25 * canopy.min_crown_m) & (depth_m <= WIDEST_M / 2))
    xy_m, half_m = canopy.grid.cell_to_world(*cells), depth_m[cells]
    top_m = canopy.height_m[cells]
    kept = thin_out(xy_m, np.maximum(np.maximum(1.2 * half_m, 0.3 * top_m), canopy.min_crown_m), half_m)
    xy_m, half_m, top_m = xy_m[kept], half_m[kept], top_m[kept]

    reach_m = np.maximum(half_m, 0.7 * canopy.min_crown_m)[:, None] * np.r_[PROBES, -PROBES]
    runs = np.empty((len(xy_m), len(HEADINGS)))
    for index, heading in enumerate(HEADINGS):
        ahead_m = canopy.grid.lookup(depth_m, xy_m[:, None] + as_xy(heading * reach_m), 0)
        runs[:, index] = np.minimum(ahead_m / half_m[:, None], 1).mean(1)
    best = runs.max(1, keepdims=True)
    headings = np.exp(0.5j * np.angle(np.maximum(runs - 0.8 * best, 0) @ HEADINGS**2))
    ridge = (best[:, 0] > CONTINUITY) & (np.median(runs, axis=1) < 0.75 * best[:, 0])
    # The flight's edge cuts any canopy to a strip.
    beside_m = xy_m + as_xy(np.array([[1j], [-1j]]) * headings * (half_m + 0.5 * canopy.min_crown_m))
    ridge &= canopy.grid.lookup(canopy.known, beside_m, False).all(0)
    xy_m, half_m, top_m, headings = xy_m[ridge], half_m[ridge], top_m[ridge], headings[ridge]
    if len(xy_m) < MIN_BLOCK_TREES:
        return form_blocks(xy_m, headings, headings)

    near = KDTree(xy_m).query(xy_m, MIN_BLOCK_TREES - 1)[1]
    # Rows of one block are alike in this size, and no more than a few times as far apart.
    size_m = np.median((2 * half_m + 0.5 * top_m)[near], axis=1)
    pooled = np.exp(0.5j * np.angle((headings[near] ** 2).sum(1)))
    aligned = np.abs(np.sin(np.angle(headings / pooled))) < 0.35
    ridges = form_blocks(xy_m[aligned], (size_m * pooled)[aligned], np.full(aligned.sum(), np.nan, complex))
    width_m = 2 * canopy.grid.lookup(depth_m, ridges.xy_m)
    return follow_bends(replace(ridges, along_m=ridges.along_m / ridges.tree_m * width_m))


def _depth_m(canopy: Canopy) -> np.ndarray:
    """How far each cell is from the canopy's edge, or from a path through it."""
    smooth_m = _along_the_grain(
        blur(canopy.height_m, canopy.cells(0.2 * canopy.min_crown_m)), canopy.cells(canopy.min_crown_m)
    )
    side = 2 * round(canopy.cells(1.5 * canopy.min_crown_m)) + 1
    bridged_m = cv2.morphologyEx(smooth_m, cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    outside = (smooth_m < FOOT * canopy.min_height_m) | (smooth_m < (1 - PATH_DEPTH) * bridged_m)
    # Stereo sees the ground through thin foliage, here and there.
    _, hole, stats, _ = cv2.connectedComponentsWithStats(outside.astype(np.uint8))
    outside &= (stats[:, cv2.CC_STAT_AREA] > canopy.cells(2 * canopy.min_crown_m) ** 2).take(
        hole.astype(np.int32, copy=False)
    )
    inside = cv2.morphologyEx((~outside).astype(np.uint8), cv2.MORPH_CLOSE, disc(1))
    return cv2.distanceTransform(inside, cv2.DIST_L2, cv2.DIST_MASK_5) * np.float32(canopy.grid.cell_m)


def _along_the_grain(height_m: np.ndarray, crown_cells: float) -> np.ndarray:
    """Smoothed the way that the rows run, which joins their plants and leaves their paths open."""
    step = max(round(crown_cells / 2), 1)
    small_m = blur(height_m, step / 2)[::step, ::step]
    east, south = (cv2.Sobel(small_m, cv2.CV_32F, *order) for order in ((1, 0), (0, 1)))
    cos, sin = (cv2.resize(blur(part, 10), height_m.shape[::-1]) for part in (south**2 - east**2, -2 * east * south))
    angle = 0.5 * np.arctan2(sin, cos)
    smooth_m = np.zeros_like(height_m)
    for top in range(0, len(height_m), STRIP_ROWS):
        band = slice(top, top + STRIP_ROWS)
        row, col = np.indices(angle[band].shape, np.float32)
        right, down = np.cos(angle[band]), np.sin(angle[band])
        for reach in np.linspace(-1.5 * crown_cells, 1.5 * crown_cells, 9).tolist():
            smooth_m[band] += cv2.remap(height_m, col + reach * right, top + row + reach * down, cv2.INTER_LINEAR)
    return smooth_m / 9


def rule_patches(canopy: Canopy, row_m: float) -> list[list[Strip]]:
    """Rows about `row_m` apart, drawn lengthwise over each patch of canopy that has no paths of its own."""
    blocks = []
    for patch in leftover_canopy(canopy, [], np.empty(0, bool)):
        corners_m = as_step(shapely.get_coordinates(shapely.oriented_envelope(patch)))
        across_m, along_m = sorted(corners_m[[1, 3]] - corners_m[0], key=abs)
        rows, steps = max(1, round(abs(across_m) / row_m)), int(abs(along_m) / row_m) + 2
        line_m = corners_m[0] + along_m * np.linspace(0, 1, steps) + across_m * (np.arange(rows)[:, None] + 0.5) / rows
        # Rows count from the left for one who looks to the northern side.
        line_m, along_m = (line_m, along_m) if along_m.imag > 0 else (line_m[:, ::-1], -along_m)
        line_m = line_m[:: 1 if (across_m / along_m).imag < 0 else -1]
        step_m, strips = along_m / abs(along_m) * abs(across_m) / rows, []
        for xy_m in as_xy(line_m):
            if len(xy_m := xy_m[shapely.dwithin(patch, shapely.points(xy_m), 0.4 * abs(step_m))]) > 1:
                steps_m = np.full(len(xy_m), step_m)
                points = Planting(xy_m, steps_m, 1j * steps_m, np.zeros(len(xy_m), int))
                strips.append(_trace(canopy, points, np.abs(as_step(xy_m - xy_m[0])), abs(step_m)))
        blocks.append([strip for strip in strips if strip])
    return [strips for strips in blocks if strips]


def trace_strips(canopy: Canopy, points: Planting) -> list[Strip]:
    """The rows through the points of one block, from the left."""
    row, walked_m, row_m = walk_block(points)
    order = np.lexsort((walked_m, row))
    strips = [
        _trace(canopy, points[members], walked_m[members], row_m)
        for members in np.split(order, np.flatnonzero(np.diff(row[order])) + 1)
        if len(members) > 1
    ]
    return [strip for strip in strips if strip is not None]


def _trace(canopy: Canopy, points: Planting, walked_m: np.ndarray, row_m: float) -> Strip | None:
    cell_m, size_m = canopy.grid.cell_m, max(float(np.median(points.tree_m)), canopy.min_crown_m)
    line_m = _centre_line(points, walked_m, size_m, cell_m)
    heading = np.exp(1j * np.angle(np.gradient(line_m)))
    reach = int(canopy.cells(np.fmin(row_m / 2, size_m)))
    aside_m = np.arange(-reach, reach + 1) * cell_m
    height_m = canopy.grid.lookup(canopy.height_m, as_xy(line_m[:, None] + 1j * heading[:, None] * aside_m), 0)
    top_m = height_m[:, np.abs(aside_m) <= 0.35 * size_m].max(1)
    if not (tall := top_m >= canopy.min_height_m).any():
        return None
    foliage = height_m >= max(FOOT * canopy.min_height_m, SKIRT * np.median(top_m[tall]))
    foliage |= height_m >= canopy.min_height_m
    covered = (foliage & (np.abs(aside_m) <= 0.35 * size_m)).any(1)

    # The row goes on past its outermost points as far as the first real break.
    joined = (
        ndimage.binary_closing(covered, np.ones(int(canopy.cells(np.fmax(1.5 * canopy.min_crown_m, 0.7 * row_m)))))
        | covered
    )
    overrun = int(canopy.cells(OVERRUN * size_m))
    joined[overrun:-overrun] = True
    piece = ndimage.label(joined)[0]
    within = np.flatnonzero(covered & (piece == piece[len(piece) // 2]))
    if len(within) < canopy.cells(2 * size_m):
        return None
    part = slice(within[0], within[-1] + 1)
    edges_m = np.stack([aside_m[foliage.argmax(1)] - cell_m / 2, cell_m / 2 - aside_m[foliage[:, ::-1].argmax(1)]])
    edges_m = np.where(covered, np.clip(edges_m, *np.fmin(0.49 * row_m, size_m) * np.array([-1, 1])), np.nan)
    flank_m = float(np.median(height_m[within][:, [0, -1]].max(1)))
    section_m2 = (height_m * foliage).sum(1) * cell_m
    return Strip(line_m[part], heading[part], edges_m[:, part], top_m[part], section_m2[part], flank_m, row_m)


def _centre_line(points: Planting, walked_m: np.ndarray, size_m: float, cell_m: float) -> np.ndarray:
    """Smoothed, carried on straight beyond both ends, and sampled at each cell's width."""
    overrun_m = OVERRUN * size_m * np.array([-1, 1])
    ends_m = as_step(points.xy_m[[0, -1]]) + overrun_m * (points.along_m / points.tree_m)[[0, -1]]
    knots_m = np.r_[walked_m[0] + overrun_m[0], walked_m, walked_m[-1] + overrun_m[1]]
    line_m = np.interp(
        np.arange(knots_m[0], knots_m[-1], cell_m), knots_m, np.r_[ends_m[0], as_step(points.xy_m), ends_m[1]]
    )
    sigma = size_m / cell_m
    margin = int(4 * sigma) + 1
    line_m = ndimage.gaussian_filter1d(np.pad(line_m, margin, "reflect", reflect_type="odd"), sigma)[margin:-margin]
    along_m = np.r_[0, np.cumsum(np.abs(np.diff(line_m)))]
    return np.interp(np.arange(0, along_m[-1], cell_m), along_m, line_m)
