"""From a surface to the trees that stand on it."""

from dataclasses import replace

import numpy as np
import shapely

from uavmap.surface.surface import Surface
from uavmap.trees.canopy import Canopy, prepare_canopy
from uavmap.trees.cells import tree_cells
from uavmap.trees.crowns import grow_crowns, leftover_canopy, outside_crowns, separate
from uavmap.trees.gaps import gap_discs, judge_gaps
from uavmap.trees.looks import measure_looks
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import Planting, find_pattern, follow_bends
from uavmap.trees.rows import main_pattern, number_loose, number_rows
from uavmap.trees.seeds import complete_planting, loose_seeds
from uavmap.trees.sorting import Kind, sort_crowns
from uavmap.trees.tops import find_tops

NOTABLE_UNSPLIT = 0.05
"""Of the area of the crowns."""


def find_orchard(surface: Surface, min_height_m: float, min_crown_m: float) -> Orchard:
    """Find, outline and number the trees that are at least `min_height_m` tall and `min_crown_m` across."""
    canopy = prepare_canopy(surface, min_height_m, min_crown_m)
    scales = find_tops(canopy)
    planting = complete_planting(canopy, scales, find_pattern(scales))
    crowns = grow_crowns(canopy, planting, loose_seeds(canopy, planting))
    planting = planting[np.array([crown.seed for crown in crowns if crown.seed < len(planting)], int)]
    looks = measure_looks(canopy, crowns)
    kind = sort_crowns(canopy, looks, planting)

    trees = np.r_[np.flatnonzero(kind == Kind.PLANTED), np.flatnonzero(kind == Kind.LOOSE)]
    outlines = separate(np.array([crowns[tree].outline for tree in trees], object))
    leftovers = leftover_canopy(canopy, crowns, kind == Kind.UNSPLIT)
    planting = planting[kind[: len(planting)] == Kind.PLANTED]
    orchard = _lay_out(canopy, planting, looks.xy_m[trees], outlines, looks.height_m[trees], leftovers)
    return replace(orchard, warnings=_warnings(canopy, orchard, looks.area_m2[kind == Kind.BUILT].sum()))


def _lay_out(
    canopy: Canopy,
    planting: Planting,
    centres_m: np.ndarray,
    outlines: np.ndarray,
    height_m: np.ndarray,
    leftovers: np.ndarray,
) -> Orchard:
    """The arrays hold the trees of the planting, followed by those outside it."""
    planted = len(planting)
    rows = number_rows(follow_bends(replace(planting, xy_m=centres_m[:planted])))
    row_m, tree_m, row_deg = main_pattern(rows)
    bare, low_plants = judge_gaps(canopy, rows, outlines)
    rows = rows[(rows.tree >= 0) | bare]
    loose_row, loose_position = number_loose(centres_m[planted:])
    row, position = np.r_[rows.row, loose_row + rows.row.max(initial=0)], np.r_[rows.position, loose_position]
    tree, xy_m = np.r_[rows.tree, planted : len(outlines)], np.r_[rows.sites.xy_m, centres_m[planted:]]
    missing = tree < 0
    crowns = outlines[tree]
    crowns[missing] = gap_discs(canopy, xy_m[missing])
    order = np.lexsort((position, row))
    return Orchard(
        tree_id=np.array([f"R{r:02d}-T{p:03d}" for r, p in zip(row[order], position[order], strict=True)], str),
        row=row[order],
        position=position[order],
        xy_m=xy_m[order],
        crowns=crowns[order],
        cells=tree_cells(rows, xy_m, crowns)[order],
        height_m=np.where(missing, np.nan, height_m[tree])[order],
        missing=missing[order],
        unsplit=outside_crowns(np.r_[leftovers, low_plants], outlines),
        row_m=row_m,
        tree_m=tree_m,
        row_deg=row_deg,
    )


def _warnings(canopy: Canopy, orchard: Orchard, built_m2: float) -> tuple[str, ...]:
    warnings = []
    if not len(orchard):
        warnings.append(
            f"No separate tree at least {canopy.min_height_m:g} m tall and {canopy.min_crown_m:g} m across was found."
        )
    elif orchard.tree_m is None:
        warnings.append("No planting pattern was found, so trees are numbered in bands from west to east.")
    if orchard.unsplit.area > NOTABLE_UNSPLIT * shapely.area(orchard.crowns).sum():
        warnings.append(
            f"{orchard.unsplit.area:,.0f} m² could not be split into crowns "
            "(woods, hedges, bushes, vehicles or trees at the edge of the flight). Nothing is counted there."
        )
    if built_m2:
        warnings.append(
            f"{built_m2:,.0f} m² is too smooth to be foliage, and was left out as roofs or other structures."
        )
    return tuple(warnings)
