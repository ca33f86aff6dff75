"""A list of trees with their places: the grower's register, an earlier run's trees, or anchors."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry

from uavmap.errors import InputError
from uavmap.mangling import REMEDY, first_mangled
from uavmap.tables import PLACE_NAMES, TREE_NAMES, Table, find_table, is_table, read_table
from uavmap.trees.orchard import tree_ids
from uavmap.vector_file import ADVICE, COORDINATES, SYSTEM, points_of, read_layers, to_world

FIGURES = ("crown_m2", "count", "count_low", "count_high", "count_visible")
COLUMNS = {"tree": TREE_NAMES, **PLACE_NAMES, "status": ("status",)} | {name: (name,) for name in FIGURES}
GONE = ("missing", "dead", "removed", "gap", "empty")
NEAR_M = 30
SAME_PLACE_M = 0.05


@dataclass(frozen=True, eq=False)
class Listing:
    path: Path
    tree_id: np.ndarray
    xy_m: np.ndarray
    missing: np.ndarray
    numbers: np.ndarray | None
    """(n, 2) row and position, where the file gives each tree its own in whole numbers."""
    figures: dict[str, np.ndarray]
    """An earlier run's `FIGURES`; empty for any other list."""
    position_error_m: float | None = None
    noun: str | None = None
    """What the earlier run counted. Only its GeoPackage knows this and its position error."""

    def __len__(self) -> int:
        return len(self.tree_id)


def read_listing(path: Path, epsg: int, near: BaseGeometry) -> Listing:
    table, xy_m, facts = (_from_table if is_table(path) else _from_layers)(path, epsg, near)
    placed = np.isfinite(xy_m).all(1)
    if not shapely.dwithin(near, shapely.points(xy_m[placed]), NEAR_M).any() or not placed.all():
        raise InputError(
            f"{path} has {'trees that lie nowhere' if placed.any() and not placed.all() else 'no tree'} near the "
            f"flight. {ADVICE}"
        )
    numbers = _numbers(table)
    is_run = all(name in table for name in FIGURES)
    listing = Listing(
        path=path,
        tree_id=_ids(table, numbers),
        xy_m=xy_m,
        missing=np.isin(np.char.lower(table.text("status") if "status" in table else [""] * len(table)), GONE),
        numbers=numbers,
        figures={name: table.numbers(name) for name in FIGURES if is_run},
        position_error_m=float(facts["position_error_m"]) if is_run and "position_error_m" in facts else None,
        noun=facts.get("noun") if is_run else None,
    )
    return _one_a_place(listing, table)


def _one_a_place(listing: Listing, table: Table) -> Listing:
    """A tree that has gone gives way to the one that was planted in its place."""
    pairs = KDTree(listing.xy_m).query_pairs(SAME_PLACE_M, output_type="ndarray")
    gone = listing.missing[pairs]
    for first, second in pairs[~gone.any(1)][:1]:
        raise table.fault(
            second,
            f"{listing.tree_id[second]} stands where {listing.tree_id[first]} does. Give each tree its own place, "
            "with six decimals or more",
        )
    kept = np.delete(np.arange(len(listing)), np.where(gone[:, 0], *pairs.T))
    arrays: dict[str, Any] = {name: each[kept] for name, each in vars(listing).items() if isinstance(each, np.ndarray)}
    return replace(listing, figures={name: value[kept] for name, value in listing.figures.items()}, **arrays)


def _from_table(path: Path, epsg: int, near: BaseGeometry) -> tuple[Table, np.ndarray, dict[str, str]]:
    table = read_table(path, COORDINATES, COLUMNS | SYSTEM)
    if not len(table):
        raise InputError(f"{path} holds no trees. Give a line for each.")
    if (row := first_mangled(ids := table.text("tree") if "tree" in table else [])) is not None:
        raise table.fault(
            row, f"a spreadsheet has made a date or a number of the ID, which is now {ids[row]}. {REMEDY}"
        )
    return table, shapely.get_coordinates(to_world(path, points_of(table), epsg, near).shapes), {}


def _from_layers(path: Path, epsg: int, near: BaseGeometry) -> tuple[Table, np.ndarray, dict[str, str]]:
    layers = read_layers(path, epsg, near)
    layers = [layer for layer in layers if layer.name.lower() == "trees"] or layers
    if not layers:
        raise InputError(f"{path} holds no trees. Give a point or a crown for each.")
    shapes = np.concatenate([layer.shapes for layer in layers])
    # Beside a file's points, its other shapes are roads and the block's outline.
    is_point = shapely.get_dimensions(shapes) == 0
    trees = np.flatnonzero(is_point if is_point.any() else ~is_point)
    columns = {"": ["a feature"] * len(trees)}  # one without attributes is no empty line
    for name in dict.fromkeys(name for layer in layers for name in layer.columns):
        values = [value for layer in layers for value in layer.columns.get(name, [None] * len(layer.shapes))]
        cells = ["" if values[tree] is None or values[tree] != values[tree] else values[tree] for tree in trees]
        if any(cell != "" for cell in cells):
            columns[name] = cells
    table = find_table(path, enumerate(chain([tuple(columns)], zip(*columns.values(), strict=True))), {}, COLUMNS)
    assert table is not None
    xy_m = shapely.bounds(shapes[trees])[:, :2]
    placed = np.isfinite(xy_m).all(1)
    xy_m[placed] = shapely.get_coordinates(shapely.centroid(shapes[trees[placed]]))
    return table, xy_m, layers[0].metadata


def _labels(table: Table, key: str) -> list[str]:
    """Some programs write every whole number of a column as 12.0."""
    cells = table.text(key)
    whole = [re.fullmatch(r"(\d+)[.,]0+", cell) for cell in cells]
    return [number[1] for number in whole if number] if all(whole) else cells


def _numbers(table: Table) -> np.ndarray | None:
    # Tree numbers that start anew in each row are positions.
    restarts = "tree" in table and len(set(table.text("tree"))) < len(table)
    position = "tree" if restarts and "position" not in table else "position"
    if "row" not in table or position not in table:
        return None
    pairs = list(zip(_labels(table, "row"), _labels(table, position), strict=True))
    if not all(cell.isdecimal() and len(cell) < 9 for cell in chain(*pairs)):
        return None
    numbers = np.array(pairs, int)
    return numbers if len(np.unique(numbers, axis=0)) == len(numbers) else None


def _ids(table: Table, numbers: np.ndarray | None) -> np.ndarray:
    if "tree" not in table:
        return np.arange(1, len(table) + 1).astype(str) if numbers is None else tree_ids(*numbers.T)
    ids = _labels(table, "tree")
    if "" in ids:
        raise table.fault(ids.index(""), "this tree has no ID. Give it one, or remove it")
    ((commonest, times),) = Counter(ids).most_common(1)
    if times == 1:
        return np.array(ids)
    # Many registers number the trees anew in each row.
    joined = list(map("-".join, zip(_labels(table, "row"), ids, strict=True))) if "row" in table else ids
    if len(set(joined)) == len(ids):
        return np.array(joined)
    second = ids.index(commonest, ids.index(commonest) + 1)
    cause = ", as when a spreadsheet drops the 0 of 3.10" if re.fullmatch(r"\d+[.,]\d+", commonest) else ""
    raise table.fault(second, f"the ID {commonest} is used more than once{cause}. Give each tree its own")
