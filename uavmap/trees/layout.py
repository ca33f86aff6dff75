"""All blocks in one list, with their numbers, gaps and cells."""

from dataclasses import replace

import numpy as np

from uavmap.parallel import Mapper
from uavmap.trees.cells import tree_cells
from uavmap.trees.columns import groups
from uavmap.trees.gaps import gap_discs, judge_gaps
from uavmap.trees.leftovers import outside_crowns
from uavmap.trees.lengths import Stand
from uavmap.trees.orchard import Orchard, tree_ids
from uavmap.trees.outlines import separate
from uavmap.trees.rows import Rows, main_pattern, number_loose
from uavmap.trees.whole import WholeCanopy

FLATTENED = 0.6
"""Of the lowest tree's height."""


def lay_out(
    canopy: WholeCanopy, hedges: list[Stand], trees: Stand, loose_m: np.ndarray, leftovers: np.ndarray, mapper: Mapper
) -> Orchard:
    """The last outlines of `trees` are in no row, and have their centres in `loose_m`."""
    stands = [*hedges, trees]
    outlines = separate(np.concatenate([stand.outlines for stand in stands]))
    height_m = np.concatenate([stand.height_m for stand in stands])
    rows, is_length = _join(stands)
    row_m, tree_m, row_deg = main_pattern(rows)
    bare, low_plants = judge_gaps(canopy, rows, outlines, mapper)
    rows, is_length = rows[(rows.tree >= 0) | bare], is_length[(rows.tree >= 0) | bare]

    loose_row, loose_position = number_loose(loose_m)
    row, position = np.r_[rows.row, loose_row + rows.row.max(initial=0)], np.r_[rows.position, loose_position]
    tree, xy_m = np.r_[rows.tree, len(outlines) - len(loose_m) : len(outlines)], np.r_[rows.sites.xy_m, loose_m]
    missing = tree < 0
    crowns = outlines[tree]
    crowns[missing] = gap_discs(canopy, rows.sites[rows.tree < 0])
    return Orchard(
        tree_id=tree_ids(row, position),
        row=row,
        position=position,
        xy_m=xy_m,
        crowns=crowns,
        cells=tree_cells(rows, is_length, xy_m, crowns),
        height_m=np.where(missing, np.nan, height_m[tree]),
        missing=missing,
        unsplit=outside_crowns(np.r_[leftovers, low_plants], outlines),
        row_m=row_m,
        tree_m=tree_m,
        row_deg=row_deg,
        block=np.pad(rows.sites.block + 1, (0, len(loose_m))),
        flattened=~missing & (height_m[tree] < FLATTENED * canopy.min_height_m),
        length_m=np.r_[np.where(is_length, rows.sites.tree_m, np.nan), np.full(len(loose_m), np.nan)],
    )[np.lexsort((position, row))]


def _join(stands: list[Stand]) -> tuple[Rows, np.ndarray]:
    """The rows of all, numbered on from the block with the most places, and which places are lengths of row."""
    starts = np.cumsum([0, *(len(stand.outlines) for stand in stands)])
    blocks = []
    for stand, start in zip(stands, starts, strict=False):
        rows = replace(stand.rows, tree=np.where(stand.rows.tree < 0, -1, stand.rows.tree + start))
        blocks += [(rows[members], stand is not stands[-1]) for members in groups(rows.sites.block)]
    parts, is_length, last_row = [stands[-1].rows[np.empty(0, int)]], [np.empty(0, bool)], 0
    for number, (rows, cut) in enumerate(sorted(blocks, key=lambda block: -len(block[0]))):
        sites = replace(rows.sites, block=np.full(len(rows), number))
        parts.append(replace(rows, sites=sites, row=rows.row - rows.row.min() + last_row + 1))
        is_length.append(np.full(len(rows), cut))
        last_row = parts[-1].row.max()
    return Rows.joined(parts), np.concatenate(is_length)
