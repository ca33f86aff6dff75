"""Which way the row runs at each tree."""

import numpy as np

from uavmap.trees.orchard import Orchard


def along_rows(orchard: Orchard) -> np.ndarray:
    """(n, 2) unit vectors, from the third tree before each to the third after, which evens out how the crowns lean."""
    order = np.lexsort([orchard.position, orchard.row])
    row, place, xy_m = orchard.row[order], np.arange(len(orchard)), orchard.xy_m[order]
    before = np.maximum(place - 3, np.searchsorted(row, row))
    after = np.minimum(place + 3, np.searchsorted(row, row, side="right") - 1)
    heading = np.where(after > before, np.arctan2(*(xy_m[after] - xy_m[before]).T), np.radians(orchard.row_deg or 0))
    return np.column_stack([np.sin(heading), np.cos(heading)])[np.argsort(order)]
