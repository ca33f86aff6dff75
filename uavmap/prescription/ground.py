"""The ground that a prescription covers: the block, and its parts that are bare, unknown or not to be sprayed."""

import math
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.grid import Block
from uavmap.parallel import Mapper, serial
from uavmap.prescription.shapes import MARGIN_M, grow_parts, polygons, solid, wide_ground, widen
from uavmap.surface.surface import Surface
from uavmap.trees.coarsening import finer, shrunk
from uavmap.trees.tracing import join_traced, trace

BARE_CELL_M = 0.5
BARE_BLOCK = 512
BRIDGED_ROWS = 3
"""A gap in the planting up to this many rows wide is part of the block."""


def bare_ground(surface: Surface, mapper: Mapper = serial) -> BaseGeometry:
    """Where bare or grassed ground was seen, to about half a metre, as a collection of pieces that overlap a little.

    Every tree is a hole in it, so as one shape it would take a time that is quadratic in the trees.
    """
    step = max(1, round(BARE_CELL_M / surface.grid.cell_m))
    pieces = mapper(partial(_bare_piece, surface, step), surface.grid.coarser(step).blocks(BARE_BLOCK, 2), "ground")
    return shapely.GeometryCollection([piece for piece in pieces if not piece.is_empty])


def _bare_piece(surface: Surface, step: int, block: Block) -> BaseGeometry:
    bare = shrunk(surface.ground[finer(block.cells, step)] * np.uint8(255), step) > 127
    (alone,) = block.grid.blocks(max(block.grid.shape))
    # Drawn in a little, as simplifying cuts the corners of what is not bare.
    return solid(shapely.disjoint_subset_union_all(join_traced(block.grid, [trace(alone, bare, 0.75)])))


def planting(planted: BaseGeometry, row_m: float | None) -> BaseGeometry:
    """The outline of the trees' cells, with the gaps and holes between them: trees may stand there unseen."""
    reach_m = BRIDGED_ROWS * row_m / 2 if row_m else 0.5
    outline = _without_holes(planted)
    return _without_holes(shapely.union(outline, grow_parts(grow_parts(outline, reach_m), -reach_m - MARGIN_M)))


def _without_holes(shape: BaseGeometry) -> BaseGeometry:
    return shapely.disjoint_subset_union_all(shapely.polygons(shapely.get_exterior_ring(polygons(shape))))


def unknown_ground(area: BaseGeometry, planted: BaseGeometry, bare: BaseGeometry, min_crown_m: float) -> BaseGeometry:
    """The parts of an area that are no tree's cell, were not seen to be bare, and are wide enough to hold a tree."""
    unplanted = wide_ground(shapely.difference(area, planted), min_crown_m)
    if unplanted.is_empty or bare.is_empty:
        return unplanted
    pieces = shapely.get_parts(bare) if bare.geom_type == "GeometryCollection" else np.array([bare])
    for piece in pieces[shapely.STRtree(pieces).query(unplanted, "intersects")]:
        unplanted = solid(shapely.difference(unplanted, piece))
    return wide_ground(unplanted, min_crown_m)


def kept_clear(no_spray: BaseGeometry, distance_m: float, min_zone_m: float) -> BaseGeometry:
    """No-spray areas with their buffer. A hive or a stream is first made wide enough for the valves to close on it."""
    sides = 4
    # A buffer's arcs are chords inside the true circle. GEOS may stretch one to 1.5 times the nominal angle, and
    # smooths its input by 1% of the distance.
    reach_m = 1.01 * distance_m / math.cos(1.5 * math.pi / (4 * sides)) + MARGIN_M
    parts = shapely.get_parts(shapely.get_parts(no_spray))
    parts = widen(parts[~shapely.is_empty(parts)], min_zone_m)
    return solid(shapely.union_all(shapely.buffer(parts, reach_m, quad_segs=sides)))
