"""From a surface to the trees that stand on it."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
import shapely

from uavmap.errors import InputError
from uavmap.parallel import Mapper, serial
from uavmap.surface.surface import Surface
from uavmap.trees.canopy import FOOT, Canopy
from uavmap.trees.crowns import Seeds
from uavmap.trees.hedges import find_hedgerows, is_unbroken
from uavmap.trees.layout import lay_out
from uavmap.trees.leftovers import leftover_canopy
from uavmap.trees.lengths import Stand, cut_rows, without
from uavmap.trees.looks import find_crowns, patches_of
from uavmap.trees.misshapen import mark_misshapen
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import follow_bends, steadied
from uavmap.trees.preparation import prepare_canopy
from uavmap.trees.ridges import find_ridges
from uavmap.trees.rows import number_rows
from uavmap.trees.scales import find_planting
from uavmap.trees.seeds import loose_seeds
from uavmap.trees.sorting import Kind, sort_crowns
from uavmap.trees.spots import raise_spots
from uavmap.trees.strips import Strip, rule_patches
from uavmap.trees.whole import WholeCanopy
from uavmap.trees.windbreaks import in_a_windbreak

NOTABLE_UNSPLIT = 0.05
"""Of the area of the crowns."""


def find_orchard(
    surface: Surface,
    min_height_m: float,
    min_crown_m: float,
    form: Literal["auto", "trees", "hedgerow", "bed"] = "auto",
    length_m: float = 3.0,
    mapper: Mapper = serial,
    scratch: Path | None = None,
) -> Orchard:
    """Find, outline and number the plants that are at least `min_height_m` tall and `min_crown_m` across.

    Hedgerows and beds are cut into lengths of about `length_m`. `auto` tells them from trees by their shape.
    Working files are made and removed in `scratch`, which a cluster's workers must see, or else in the system's folder.
    """
    if form not in ("auto", "trees", "hedgerow", "bed"):
        raise InputError(f"The planting's form is {form!r}; give auto, trees, hedgerow or bed.")
    if scratch:
        scratch.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as folder:
        whole = prepare_canopy(surface, min_height_m, min_crown_m, Path(folder), mapper)
        only_rows = form in ("hedgerow", "bed")
        blocks, boundaries = find_hedgerows(whole, find_ridges(whole, mapper), only_rows, mapper)
        if only_rows:
            hedges = _cut_everything(whole, blocks, length_m, form == "bed", mapper)
        else:
            hedges = cut_rows(whole, blocks, length_m, False, [], mapper) if form == "auto" else []
        rest = without(whole, hedges, mapper)
        trees, loose_m, leftovers, built_m2 = _find_trees(rest, hedges, boundaries, only_rows, mapper)
        orchard = lay_out(whole, hedges, trees, loose_m, leftovers, mapper)
    return mark_misshapen(replace(orchard, warnings=_warnings(whole, orchard, form, built_m2)), surface)


def _cut_everything(
    whole: WholeCanopy, blocks: list[list[Strip]], length_m: float, bed: bool, mapper: Mapper
) -> list[Stand]:
    """Closed rows first. Then beds with no paths, or young rows that still show as plants, and last any scraps."""
    closed = [rows for rows in blocks if bed or is_unbroken(rows, whole.grid.cell_m)]
    hedges = cut_rows(whole, closed, length_m, True, [], mapper)
    rest = without(whole, hedges, mapper)
    if bed:
        ruled = rule_patches(rest, max(length_m, 3 * rest.min_crown_m), mapper)
        hedges = cut_rows(rest, ruled, length_m, True, hedges, mapper)
        rest = without(whole, hedges, mapper)
    young = find_hedgerows(rest, find_planting(rest, mapper), True, mapper)[0]
    return cut_rows(rest, young + [rows for rows in blocks if rows not in closed], length_m, True, hedges, mapper)


def _find_trees(
    measured: WholeCanopy, hedges: list[Stand], boundaries: list[Strip], only_rows: bool, mapper: Mapper
) -> tuple[Stand, np.ndarray, np.ndarray, float]:
    """The trees, the centres of those that are in no row, the canopy that is left, and the area that is built on."""
    canopy, lowest_m = raise_spots(measured, mapper), measured.min_height_m
    planting = find_planting(canopy, mapper)
    seeds = Seeds.of(canopy, planting, loose_seeds(canopy, planting, mapper))
    looks, height_m = find_crowns(canopy, seeds, measured.height_m, mapper)
    planting, patch = planting[looks.seed[looks.seed < len(planting)]], patches_of(looks.outline, canopy.grid.cell_m)
    kind = sort_crowns(canopy, looks, patch, planting)
    lengths_m = np.concatenate([[], *(hedge.height_m for hedge in hedges)])
    no_crop = in_a_windbreak(looks, patch, kind == Kind.PLANTED, lengths_m, boundaries) | only_rows
    kind[no_crop & (kind != Kind.BUILT)] = Kind.UNSPLIT
    # What only the photos raised to a tree's height needs a pattern, or a fair size, to vouch for it.
    fair = (kind == Kind.LOOSE) & (height_m > FOOT * lowest_m) & (looks.length_m > 1.5 * lowest_m)
    kind[(height_m < lowest_m) & (kind != Kind.PLANTED) & ~fair] = Kind.WEED

    planted, loose = np.flatnonzero(kind == Kind.PLANTED), np.flatnonzero(kind == Kind.LOOSE)
    planting = follow_bends(replace(planting[planted], xy_m=looks.xy_m[planted]))
    rows = number_rows(steadied(planting, looks.crowded[planted]))
    trees = np.r_[planted, loose]
    stand = Stand(rows, looks.outline[trees], height_m[trees])
    leftovers = leftover_canopy(measured, looks.outline, kind == Kind.UNSPLIT, mapper)
    return stand, looks.xy_m[loose], leftovers, looks.area_m2[kind == Kind.BUILT].sum()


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
