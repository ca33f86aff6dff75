"""Hand counts of the photographed trees, and how well each method agrees with them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uavmap.counting.agreement import correlation_squared, count_error_percent, r_squared
from uavmap.counting.hand_counts import loosely, read_hand_counts, some_of
from uavmap.errors import InputError

FILLERS = {"tree", "t", "no"}


def hand_counts_of(names: Sequence[str], path: Path) -> tuple[np.ndarray, list[str]]:
    """For each tree its count, or NaN; and warnings."""
    hand = read_hand_counts(path)
    table = hand.table
    ids, rows, places = (table.text(key) if key in table else [""] * len(table) for key in ("tree", "row", "position"))
    by_numbers = defaultdict(list)
    for tree, name in enumerate(names):
        by_numbers[_numbers(name)].append(tree)

    def fitting(label: str) -> list[int]:
        """The same numbers, and words that add to one another: 12 is tree_012, but A12 is not B12."""
        trees = by_numbers[_numbers(label)] if label else []
        same = [tree for tree in trees if loosely(names[tree]) == loosely(label)]
        own = _words(label)
        return same or [tree for tree in trees if own <= _words(names[tree]) or own >= _words(names[tree])]

    counts, unknown = np.full(len(names), np.nan), []
    line_of: dict[int, int] = {}
    for row in np.flatnonzero(np.isfinite(hand.count)).tolist():
        labels = [f"{rows[row]} {places[row] or ids[row]}".strip(), ids[row]]
        trees = fitting(labels[0]) or fitting(labels[1])
        if len(trees) > 1:
            raise table.fault(row, f"{labels[0]} could be {names[trees[0]]} or {names[trees[1]]}. Give the full name")
        if not trees:
            unknown.append(labels[0] or f"line {table.lines[row]}")
        elif trees[0] in line_of and counts[trees[0]] != hand.count[row]:
            raise table.fault(
                row, f"{labels[0]} has another count on line {line_of[trees[0]]}. Give one for the whole tree"
            )
        else:
            counts[trees[0]], line_of[trees[0]] = hand.count[row], table.lines[row]
    if not line_of:
        raise InputError(f"{path} names none of the photographed trees, which are {some_of(names)}. Use those names.")
    return counts, [f"{path.name} has trees without photos: {some_of(unknown)}."] if unknown else []


def agreement(counted: np.ndarray, hand: np.ndarray) -> dict[str, float | None]:
    """On the trees that have both. `r2` is the square of Pearson's correlation, as in CitDet."""
    both = np.isfinite(counted + hand)
    counted, hand = counted[both], hand[both]
    return {
        "trees": len(hand),
        # A line always fits two points.
        "r2": correlation_squared(counted, hand) if len(hand) > 2 else None,
        "r2_one_to_one": r_squared(counted, hand),
        "total_error_percent": float(100 * (counted.sum() / hand.sum() - 1)) if hand.sum() else None,
        "count_error_percent": count_error_percent(counted, hand),
    }


def _numbers(name: str) -> tuple[str, ...]:
    return tuple(filter(str.isdecimal, loosely(name).split()))


def _words(name: str) -> set[str]:
    words = {word for word in loosely(name).split() if not word.isdecimal()}
    # Without numbers there is nothing else to go by, and no words would fit any name.
    return words - FILLERS if _numbers(name) else words
