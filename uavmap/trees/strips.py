"""Rows as strips of canopy: their centre lines, and their cross-sections from end to end."""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

import numpy as np
import shapely
from scipy import ndimage

from uavmap.parallel import Mapper
from uavmap.trees.canopy import FOOT, SKIRT
from uavmap.trees.columns import groups
from uavmap.trees.leftovers import leftover_canopy
from uavmap.trees.pattern import Planting, as_step, as_xy
from uavmap.trees.rows import walk_block
from uavmap.trees.whole import WholeCanopy

Course = tuple[Planting, np.ndarray, float]
"""Points of one row in walking order, how far along it each is, and the distance between rows."""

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

    @cached_property
    def width_m(self) -> float:
        return float(np.nanmedian(self.edges_m[1] - self.edges_m[0]))

    @cached_property
    def height_m(self) -> float:
        return float(np.median(self.top_m[self.covered]))

    @property
    def outline(self) -> shapely.Polygon:
        return shapely.LineString(as_xy(self.line_m)).buffer(self.width_m / 2)


def rule_patches(canopy: WholeCanopy, row_m: float, mapper: Mapper) -> list[list[Strip]]:
    """Rows about `row_m` apart, drawn lengthwise over each patch of canopy that has no paths of its own."""
    blocks = []
    for patch in leftover_canopy(canopy, np.empty(0, object), np.empty(0, bool), mapper):
        corners_m = as_step(shapely.get_coordinates(shapely.oriented_envelope(patch)))
        across_m, along_m = sorted(corners_m[[1, 3]] - corners_m[0], key=abs)
        rows, steps = max(1, round(abs(across_m) / row_m)), int(abs(along_m) / row_m) + 2
        line_m = corners_m[0] + along_m * np.linspace(0, 1, steps) + across_m * (np.arange(rows)[:, None] + 0.5) / rows
        # Rows count from the left for one who looks to the northern side.
        line_m, along_m = (line_m, along_m) if along_m.imag > 0 else (line_m[:, ::-1], -along_m)
        line_m = line_m[:: 1 if (across_m / along_m).imag < 0 else -1]
        step_m, courses = along_m / abs(along_m) * abs(across_m) / rows, []
        shapely.prepare(patch)
        for xy_m in as_xy(line_m):
            if len(xy_m := xy_m[shapely.dwithin(patch, shapely.points(xy_m), 0.4 * abs(step_m))]) > 1:
                steps_m = np.full(len(xy_m), step_m)
                points = Planting(xy_m, steps_m, 1j * steps_m, np.zeros(len(xy_m), int))
                courses.append((points, np.abs(as_step(xy_m - xy_m[0])), abs(step_m)))
        blocks.append(courses)
    return _trace_blocks(canopy, blocks, mapper)


def trace_strips(canopy: WholeCanopy, points: Planting, mapper: Mapper) -> list[list[Strip]]:
    """The rows through the points of each block, from the left."""
    return _trace_blocks(canopy, [_courses(points[members]) for members in groups(points.block)], mapper)


def _courses(points: Planting) -> list[Course]:
    row, walked_m, row_m = walk_block(points)
    order = np.argsort(walked_m, kind="stable")
    return [(points[order[own]], walked_m[order[own]], row_m) for own in groups(row[order]) if len(own) > 1]


def _trace_blocks(canopy: WholeCanopy, blocks: list[list[Course]], mapper: Mapper) -> list[list[Strip]]:
    traced = iter(list(mapper(partial(_trace, canopy), [course for courses in blocks for course in courses], "rows")))
    strips = [[strip for strip in islice(traced, len(courses)) if strip] for courses in blocks]
    return [rows for rows in strips if rows]


def _trace(canopy: WholeCanopy, course: Course) -> Strip | None:
    points, walked_m, row_m = course
    cell_m, size_m = canopy.grid.cell_m, max(float(np.median(points.tree_m)), canopy.min_crown_m)
    line_m = _centre_line(points, walked_m, size_m, cell_m)
    heading = np.exp(1j * np.angle(np.gradient(line_m)))
    reach = int(canopy.cells(np.fmin(row_m / 2, size_m)))
    aside_m = np.arange(-reach, reach + 1) * cell_m
    height_m = canopy.at(canopy.height_m, as_xy(line_m[:, None] + 1j * heading[:, None] * aside_m))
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
