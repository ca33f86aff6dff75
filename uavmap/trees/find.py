"""From a surface to the trees that stand on it."""

from dataclasses import replace
from typing import Literal

import numpy as np
import shapely

from uavmap.errors import InputError
from uavmap.surface.surface import Surface
from uavmap.trees.canopy import Canopy, prepare_canopy
from uavmap.trees.crowns import grow_crowns, leftover_canopy
from uavmap.trees.hedges import find_hedgerows
from uavmap.trees.layout import lay_out
from uavmap.trees.lengths import Stand, cut_block, is_crop, without
from uavmap.trees.looks import measure_looks
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import find_pattern, follow_bends
from uavmap.trees.rows import number_rows
from uavmap.trees.seeds import complete_planting, loose_seeds
from uavmap.trees.sorting import Kind, sort_crowns
from uavmap.trees.strips import Strip, find_ridges
from uavmap.trees.tops import find_tops
from uavmap.trees.windbreaks import in_a_windbreak

NOTABLE_UNSPLIT = 0.05
"""Of the area of the crowns."""


def find_orchard(
    surface: Surface,
    min_height_m: float,
    min_crown_m: float,
    form: Literal["auto", "trees", "hedgerow", "bed"] = "auto",
    length_m: float = 3.0,
) -> Orchard:
    """Find, outline and number the plants that are at least `min_height_m` tall and `min_crown_m` across.

    Hedgerows and beds are cut into lengths of about `length_m`. `auto` tells them from trees by their shape.
    """
    if form not in ("auto", "trees", "hedgerow", "bed"):
        raise InputError(f"The planting's form is {form!r}; give auto, trees, hedgerow or bed.")
    whole = prepare_canopy(surface, min_height_m, min_crown_m)
    only_rows = form in ("hedgerow", "bed")
    blocks, boundaries = find_hedgerows(whole, find_ridges(whole), only_rows)
    hedges = [] if form == "trees" else _cut_rows(whole, blocks, length_m, only_rows)
    canopy = without(whole, hedges)
    scales = find_tops(canopy)
    planting = complete_planting(canopy, scales, find_pattern(scales))
    if only_rows:
        # Young rows have not closed yet, and show as separate plants.
        hedges += _cut_rows(canopy, find_hedgerows(canopy, planting, only_rows)[0], length_m, only_rows)
        canopy, planting = without(whole, hedges), planting[np.empty(0, int)]

    crowns = grow_crowns(canopy, planting, loose_seeds(canopy, planting))
    planting = planting[np.array([crown.seed for crown in crowns if crown.seed < len(planting)], int)]
    looks = measure_looks(canopy, crowns)
    kind = sort_crowns(canopy, looks, planting)
    lengths_m = np.concatenate([[], *(hedge.height_m for hedge in hedges)])
    shelter = np.array([strip.outline for strip in boundaries], object)
    kind[in_a_windbreak(looks, kind == Kind.PLANTED, lengths_m, shelter) & (kind != Kind.BUILT)] = Kind.UNSPLIT
    if only_rows:
        kind[kind == Kind.LOOSE] = Kind.UNSPLIT

    planted, loose = np.flatnonzero(kind == Kind.PLANTED), np.flatnonzero(kind == Kind.LOOSE)
    rows = number_rows(follow_bends(replace(planting[planted], xy_m=looks.xy_m[planted])))
    trees = np.r_[planted, loose]
    stand = Stand(rows, np.array([crowns[tree].outline for tree in trees], object), looks.height_m[trees])
    orchard = lay_out(whole, hedges, stand, looks.xy_m[loose], leftover_canopy(canopy, crowns, kind == Kind.UNSPLIT))
    return replace(orchard, warnings=_warnings(canopy, orchard, form, looks.area_m2[kind == Kind.BUILT].sum()))


def _cut_rows(canopy: Canopy, blocks: list[list[Strip]], length_m: float, certain: bool) -> list[Stand]:
    stands = [cut_block(canopy, strips, length_m) for strips in blocks]
    return [stand for stand in stands if is_crop(canopy, stand, certain)]


def _warnings(canopy: Canopy, orchard: Orchard, form: str, built_m2: float) -> tuple[str, ...]:
    warnings = []
    if not len(orchard):
        sought = form if form in ("hedgerow", "bed") else "separate tree"
        warnings.append(
            f"No {sought} at least {canopy.min_height_m:g} m tall and {canopy.min_crown_m:g} m across was found."
        )
    elif orchard.tree_m is None:
        warnings.append("No planting pattern was found, so trees are numbered in bands from west to east.")
    if form == "auto" and (cut := np.unique(orchard.row[orchard.is_length])).size:
        warnings.append(
            f"{len(cut)} of the rows show no separate crowns, and were cut into lengths that are listed like trees. "
            "The recipe's planting.form and planting.length_m change that."
        )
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
