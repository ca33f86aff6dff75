"""From the surface to the canopy that crowns are found in."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np

from uavmap.grid import Block, Window
from uavmap.layers import holds
from uavmap.parallel import Mapper
from uavmap.surface.surface import Surface
from uavmap.trees.canopy import FOOT, blur, disc
from uavmap.trees.coarsening import finer, shrunk
from uavmap.trees.whole import WholeCanopy, write_block

CELLS_PER_CROWN = 5
"""Across the smallest crown. Finer cells show only leaves and noise."""
HOLE_REACH_M = 1.5
"""Holes are filled this far from their edges."""
OPENING, WIDEST_OPEN_CROWN = 1.5, 10
"""Times the smallest crown's width: the radius of the widest hole in a crown, and the widest crown with one."""
STRIP_ROWS = 256
"""Of the surface, read at once."""


def prepare_canopy(
    surface: Surface, min_height_m: float, min_crown_m: float, folder: Path, mapper: Mapper
) -> WholeCanopy:
    """Its layers are written in `folder`."""
    fine, elevation_m = surface.grid, surface.elevation_m
    factor = max(1, round(min_crown_m / CELLS_PER_CROWN / fine.cell_m))
    grid = fine.coarser(factor)

    def is_flown(cells: Window) -> bool:
        return holds(elevation_m, finer(cells, factor))

    whole = WholeCanopy.blank(grid, is_flown, folder, min_height_m, min_crown_m)
    blocks = whole.blocks(2 * HOLE_REACH_M + WIDEST_OPEN_CROWN * min_crown_m)
    list(mapper(partial(_prepare, surface, factor, whole), blocks, "canopy"))
    return whole


def _prepare(surface: Surface, factor: int, whole: WholeCanopy, block: Block) -> None:
    totals_m, shares = [], []
    for cells in _strips(block.cells, factor):
        height_m = (surface.elevation_m[cells] - surface.terrain_m[cells]).astype(np.float32, copy=False)
        totals_m.append(shrunk(np.fmax(height_m, 0), factor))
        shares.append(shrunk(np.isfinite(height_m).astype(np.float32), factor))
    height_m, known = _fill_holes(np.vstack(totals_m), np.vstack(shares), whole.cells(HOLE_REACH_M))
    height_m = _close_open_crowns(cv2.medianBlur(height_m, 3), whole.min_height_m, whole.cells(whole.min_crown_m))
    write_block(whole.height_m, block, height_m[block.core])
    write_block(whole.known, block, known[block.core])

    strips = _strips(block.own, factor)
    ground = np.vstack([shrunk(surface.ground[cells] * np.uint8(255), factor) for cells in strips])
    write_block(whole.ground, block, ground > 127)
    write_block(whole.rgb, block, np.vstack([shrunk(surface.rgb[cells], factor) for cells in strips]))


def _strips(cells: Window, factor: int) -> list[Window]:
    """The surface's cells under these of the canopy, from north to south."""
    (rows, cols), step = cells, max(STRIP_ROWS // factor, 1)
    return [finer((slice(top, min(top + step, rows.stop)), cols), factor) for top in range(rows.start, rows.stop, step)]


def _fill_holes(total_m: np.ndarray, share: np.ndarray, reach_cells: float) -> tuple[np.ndarray, np.ndarray]:
    """Each hole takes the mean of the nearest measurements. The outer edge stays where it is."""
    filled = share > 0
    known = cv2.morphologyEx(filled.astype(np.uint8), cv2.MORPH_CLOSE, disc(reach_cells)).astype(bool)
    height_m = np.divide(total_m, share, out=np.zeros_like(total_m), where=filled)
    for sigma_cells in (reach_cells / 8, reach_cells / 4, reach_cells / 2):
        if not (known & ~filled).any():
            break
        weight = blur(share, sigma_cells)
        holes = known & ~filled & (weight > 0.01)
        np.divide(blur(total_m, sigma_cells), weight, out=height_m, where=holes)
        filled |= holes
    return height_m, filled


def _close_open_crowns(height_m: np.ndarray, min_height_m: float, crown_cells: float) -> np.ndarray:
    """Stereo looks down through a vase or a thin crown. Such a hole, unlike a gap, has one crown's rim all round."""
    lid_m = cv2.morphologyEx(height_m, cv2.MORPH_CLOSE, np.ones((2 * round(OPENING * crown_cells) + 1,) * 2, np.uint8))
    low = (height_m < FOOT * np.maximum(lid_m, min_height_m)).astype(np.uint8)
    _, hole, stats, middles = cv2.connectedComponentsWithStats(low, connectivity=4)
    hole = hole.astype(np.int32, copy=False)
    small = stats[:, cv2.CC_STAT_AREA] < np.pi * (OPENING * crown_cells) ** 2
    small[0] = False
    if not small.any():
        return height_m
    depth = cv2.distanceTransform((small.take(hole) | (low == 0)).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5)
    cols, rows = np.rint(middles[small]).astype(int).T
    # The gaps between the crowns of a closed canopy lie deeper in it than any one crown is wide.
    deepest = cv2.dilate(depth, np.ones((2 * round(crown_cells) + 1,) * 2, np.uint8))[rows, cols]
    small[small] = deepest < np.minimum(WIDEST_OPEN_CROWN / 2 * crown_cells, 2 * depth[rows, cols].astype(float))
    return np.where(cv2.dilate(small.take(hole).astype(np.uint8), disc(2)), lid_m, height_m)
