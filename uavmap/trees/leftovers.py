"""The canopy that is in no tree's crown."""

from functools import partial

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.grid import Block
from uavmap.parallel import Mapper
from uavmap.trees.canopy import disc
from uavmap.trees.tracing import Cover, join_traced, near_blocks, trace
from uavmap.trees.whole import WholeCanopy


def leftover_canopy(whole: WholeCanopy, crowns: np.ndarray, doubtful: np.ndarray, mapper: Mapper) -> np.ndarray:
    """Polygons of the doubtful crowns and of the canopy that is in none, less fringes too narrow to be a tree."""
    blocks = whole.blocks(whole.min_crown_m + 2 * whole.grid.cell_m)
    jobs = [(block, crowns[own], doubtful[own]) for block, own in zip(blocks, near_blocks(crowns, blocks), strict=True)]
    return join_traced(whole.grid, list(mapper(partial(_leftovers, whole), jobs, "other canopy")))


def _leftovers(whole: WholeCanopy, job: tuple[Block, np.ndarray, np.ndarray]) -> np.ndarray:
    block, crowns, doubtful = job
    rest = (whole.height_m[block.cells] >= whole.min_height_m).astype(np.uint8)
    rest[Cover.of(block.grid, crowns[~doubtful]).cells] = 0
    wide = cv2.morphologyEx(rest, cv2.MORPH_OPEN, disc(whole.cells(whole.min_crown_m / 2)))
    wide[Cover.of(block.grid, crowns[doubtful]).cells] = 1
    return trace(block, wide)


def outside_crowns(patches: np.ndarray, outlines: np.ndarray) -> BaseGeometry:
    index = shapely.STRtree(outlines)
    rests = [patch - shapely.disjoint_subset_union_all(outlines[index.query(patch, "intersects")]) for patch in patches]
    return shapely.disjoint_subset_union_all(rests)
