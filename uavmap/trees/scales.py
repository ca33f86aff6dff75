"""Every place where a tree may stand, by its top, its creases or the lattice, and the planting that they show."""

from functools import partial

import numpy as np

from uavmap.grid import Block
from uavmap.layers import Layer
from uavmap.parallel import Mapper
from uavmap.trees.canopy import blur
from uavmap.trees.creases import crease_tops
from uavmap.trees.lattice import STRIDE, lattice_tops
from uavmap.trees.pattern import Planting, find_pattern
from uavmap.trees.seeds import complete_planting
from uavmap.trees.tops import Tops, find_tops, sigmas_m
from uavmap.trees.whole import WholeCanopy, in_grid_order, owns, write_block

WIDEST_STRIDE = 16


def find_planting(whole: WholeCanopy, mapper: Mapper) -> Planting:
    coarse_m = whole.blank_heights(STRIDE)
    blocks = whole.blocks(max(5 * sigmas_m(whole)[-1], 80 * whole.grid.cell_m), WIDEST_STRIDE)
    by_block = list(mapper(partial(_tops, whole, coarse_m), blocks, "tops"))
    scales = [_joined(parts) for parts in zip(*by_block, strict=True)]
    return complete_planting(whole, scales, find_pattern(scales, lattice_tops(whole, coarse_m, mapper), mapper))


def _tops(whole: WholeCanopy, coarse_m: Layer, block: Block) -> list[Tops]:
    """Also writes the block's part of `coarse_m`."""
    canopy = whole.part(block.cells)
    write_block(coarse_m, block, blur(canopy.height_m, 2.5)[block.core][::STRIDE, ::STRIDE], STRIDE)
    return [tops[owns(block, tops.xy_m)] for tops in crease_tops(canopy) + find_tops(canopy)]


def _joined(parts: tuple[Tops, ...]) -> Tops:
    xy_m, bulge_m = np.concatenate([tops.xy_m for tops in parts]), np.concatenate([tops.bulge_m for tops in parts])
    return Tops(parts[0].sigma_m, xy_m, bulge_m)[in_grid_order(xy_m)]
