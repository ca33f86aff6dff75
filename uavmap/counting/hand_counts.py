"""The user's table of hand counts, and which of the run's trees it means."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uavmap.errors import InputError
from uavmap.mangling import REMEDY, as_number, could_become, is_mangled
from uavmap.tables import PLACE_NAMES, TREE_NAMES, MissingColumnsError, Table, read_table
from uavmap.trees.orchard import Orchard

HAND_NAMES = ("hand_count", "hand_counts", "manual_count", "true_count", "field_count", "actual_count", "hand")
COUNT_NAMES = ("count", "counts", "counted", "panicles", "inflorescences", "flowers", "clusters", "fruit", "buds")
FRUIT_NAMES = ("fruit_on_tree", "fruit_count", "fruits")
MOST_NAMED = 8

Fits = list[list[int]]
"""For each row of the table, the trees that fit it."""


@dataclass(frozen=True, eq=False)
class HandCounts:
    table: Table
    count: np.ndarray
    """For each row of the table; NaN for a tree that was not counted."""

    @property
    def name(self) -> str:
        return self.table.path.name

    def on(self, orchard: Orchard, status: np.ndarray) -> tuple[np.ndarray, np.ndarray, list[str]]:
        """The trees that both the user and the run counted, their hand counts, and warnings that name the others."""
        labels, trees_of = self._find(orchard)
        row_of: dict[int, int] = {}
        left_out = defaultdict(list)
        for row in np.flatnonzero(np.isfinite(self.count)).tolist():
            if len(trees_of[row]) > 1:
                raise self.table.fault(row, f"{labels[row]} fits more than one tree. Give its tree_id from trees.csv")
            if not trees_of[row]:
                left_out["are not trees of this run"].append(labels[row] or f"line {self.table.lines[row]}")
            elif self.count[first := row_of.setdefault(trees_of[row][0], row)] != self.count[row]:
                raise self.table.fault(
                    row,
                    f"{labels[row]} has another count on line {self.table.lines[first]}. Give one count for each "
                    "tree: add up its sides, or average repeated counts",
                )
        if not row_of:
            raise InputError(
                f"{self.table.path} names no tree of this run ({some_of(*left_out.values())}). Use the tree_id "
                f"column of trees.csv{f', such as {orchard.tree_id[0]}' if len(orchard) else ''}."
            )
        for tree in row_of:
            if status[tree] != "counted":
                left_out[f"are {status[tree]} in this run"].append(str(orchard.tree_id[tree]))
        trees = np.array(sorted(tree for tree in row_of if status[tree] == "counted"), int)
        warnings = [
            f"Left out of {self.name}, because they {reason}: {some_of(names)}." for reason, names in left_out.items()
        ]
        return trees, self.count[[row_of[tree] for tree in trees]], warnings

    def _find(self, orchard: Orchard) -> tuple[list[str], Fits]:
        """For each row, what the user calls the tree, and the trees that fit."""
        ids, rows, positions = (
            self.table.text(key) if key in self.table else [""] * len(self.table) for key in ("tree", *PLACE_NAMES)
        )
        exact, loose = _index(orchard.tree_id.tolist()), _index(map(loosely, orchard.tree_id))
        by_id = [exact.get(name) or loose.get(loosely(name), []) for name in ids]
        # Under the headings "row, tree", the tree's number may be its place in the row.
        if (
            any(rows)
            and not any(positions)
            and all(name.isdecimal() for name, row in zip(ids, rows, strict=True) if name and row)
        ):
            if not any(by_id):
                ids, positions = positions, ids
            for row, trees in enumerate(by_id):
                if trees and rows[row] and loosely(rows[row]) != str(orchard.row[trees[0]]):
                    raise self.table.fault(
                        row,
                        f"tree {ids[row]} is not in row {rows[row]}. If the number is its place in the row, head that "
                        "column position; if it is its ID, remove the row column",
                    )
        places = _index(zip(map(str, orchard.row), map(str, orchard.position), strict=True))
        labels = [
            name or (row and f"row {row} position {place}")
            for name, row, place in zip(ids, rows, positions, strict=True)
        ]
        by_place = [places.get((loosely(row), loosely(place)), []) for row, place in zip(rows, positions, strict=True)]
        by_id = self._mended(orchard.tree_id.tolist(), ids, by_id, by_place)
        self._require_agreement(orchard, ids, by_id, by_place)
        return labels, [by_id[row] if name else by_place[row] for row, name in enumerate(ids)]

    def _mended(self, known: list[str], ids: list[str], by_id: Fits, by_place: Fits) -> Fits:
        """Where a spreadsheet has changed an ID, the row and position beside it still tell the tree."""
        by_value, mended = _index(map(as_number, known)), list(by_id)
        # A column that has kept a 3.10, a 007 or a 1E2 was never read as numbers.
        is_text = any(re.fullmatch(r"0\d+|\d+[.,]\d*0|\d+[eE]\d+", name) for name in set(ids).intersection(known))
        for row in np.flatnonzero(np.isfinite(self.count)).tolist():
            name, value = ids[row], as_number(ids[row])
            alike = by_value.get(value, []) if value is not None and not is_text else []
            if by_place[row] and could_become(known[by_place[row][0]], name):
                mended[row] = by_place[row]
            elif len(alike) > 1:
                others = " and ".join(known[tree] for tree in alike)
                raise self.table.fault(row, f"a spreadsheet saves {others} alike. Give the row and position too")
            elif is_mangled(name) and name not in (known[tree] for tree in by_id[row]):
                raise self.table.fault(row, f"a spreadsheet has made a date or a number of the ID: {name}. {REMEDY}")
            elif alike:
                mended[row] = alike
        return mended

    def _require_agreement(self, orchard: Orchard, ids: list[str], by_id: Fits, by_place: Fits) -> None:
        """Where most differ, the rows and positions are the grower's own, and only the IDs are the run's."""
        both = [row for row in range(len(ids)) if len(by_id[row]) == 1 == len(by_place[row])]
        differ = [row for row in both if by_id[row] != by_place[row]]
        for row in differ if 2 * len(differ) <= len(both) else ():
            if np.isfinite(self.count[row]):
                raise self.table.fault(
                    row,
                    f"the ID is {ids[row]}, but the row and position are those of "
                    f"{orchard.tree_id[by_place[row][0]]}. Make them agree",
                )


def read_hand_counts(path: Path) -> HandCounts:
    """A table with a count, and a tree's ID or its row and position."""
    count, ours = {"count": HAND_NAMES + FRUIT_NAMES + COUNT_NAMES}, {"ours": ("count_visible", "count_low")}
    try:
        table = read_table(path, {"tree": TREE_NAMES} | count, PLACE_NAMES | ours)
    except MissingColumnsError:
        try:
            table = read_table(path, PLACE_NAMES | count, ours)
        except MissingColumnsError:
            raise InputError(
                f"{path} needs a header line with the columns tree_id and hand_count, or row, position and hand_count."
            ) from None
    if "ours" in table:
        try:
            read_table(path, {"count": HAND_NAMES})
        except MissingColumnsError:
            raise InputError(
                f"{path} holds a run's own counts, which cannot check themselves. Put yours in a column hand_count."
            ) from None
    counts = table.numbers("count")
    for row in np.flatnonzero(counts < 0).tolist():
        raise table.fault(row, f"a count cannot be {counts[row]:g}. Leave the cell empty for a tree that you skipped")
    for row, cell in enumerate(table.text("count")):
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell) and counts[row] < 1000:
            raise table.fault(row, f"{cell} could be thousands or decimals. Write the count as a whole number")
    if np.isnan(counts).all():
        raise InputError(f"{path} holds no counts. Fill in the column hand_count.")
    return HandCounts(table, counts)


def some_of(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def loosely(name: str) -> str:
    """People drop capitals, dashes and leading zeros, and spreadsheets add ".0"."""
    parts = re.findall(r"\d+|[^\W\d_]+", re.sub(r"^(\d+)[.,]0+$", r"\1", name).casefold())
    return " ".join(part.lstrip("0") or "0" for part in parts) or name


def _index(keys: Iterable[Hashable]) -> dict[Hashable, list[int]]:
    found = defaultdict(list)
    for number, key in enumerate(keys):
        found[key].append(number)
    return dict(found)
