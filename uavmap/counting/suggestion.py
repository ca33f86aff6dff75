"""Which trees to count by hand."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uavmap.counting.checked import FEWEST_TREES
from uavmap.counting.counts import Counts
from uavmap.tables import as_text
from uavmap.trees.orchard import Orchard

SUGGESTED_TREES = FEWEST_TREES + 2
"""Two to spare, so that a tree that cannot be reached does not void the check."""
GOLDEN_SHARE = 0.618034


def suggest_trees(counts: Counts) -> np.ndarray:
    """Indices in walking order: one from each band of visible counts, and from all over the block.

    Well-seen trees are not preferred, as they would flatter the check. Trees without flowers get at most two places:
    they test the zeros that switch a sprayer off, but say nothing of the factor.
    """
    counted = np.flatnonzero(counts.status == "counted")
    counted = counted[np.argsort(counts.visible[counted], kind="stable")]
    barren, flowering = counted[counts.visible[counted] == 0], counted[counts.visible[counted] > 0]
    share = np.ceil(SUGGESTED_TREES * len(barren) / max(len(counted), 1))
    of_barren = min(len(barren), max(int(min(share, 2)), SUGGESTED_TREES - len(flowering)))
    of_flowering = min(len(flowering), SUGGESTED_TREES - of_barren)
    groups = ((barren, of_barren), (flowering, of_flowering))
    bands = [np.sort(band) for trees, wanted in groups if wanted for band in np.array_split(trees, wanted)]
    return np.sort(one_of_each(bands))


def one_of_each(bands: Sequence[np.ndarray]) -> np.ndarray:
    """From another place in each band, so that the choice falls in step with no pattern of rows or flight lines."""
    return np.array([band[int(len(band) * ((0.5 + i * GOLDEN_SHARE) % 1))] for i, band in enumerate(bands)], int)


def write_count_sheet(orchard: Orchard, trees: np.ndarray, path: Path) -> None:
    """A table to fill in for --counts. It leaves out the run's own counts, which would sway whoever counts."""
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file)
        writer.writerow(["tree_id", "row", "position", "hand_count"])
        writer.writerows([as_text(orchard.tree_id[i]), orchard.row[i], orchard.position[i], ""] for i in trees)
