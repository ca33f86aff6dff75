"""Crowns whose outlines cannot be trusted. A count within one would pass for the whole tree's."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from uavmap.layers import Cells
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

NEIGHBOURS = 20
WHOLE = 0.65
"""Of the area of the larger crowns nearby."""
REACH_M = 0.5


def mark_misshapen(orchard: Orchard, surface: Surface) -> Orchard:
    """Those on a seam, and the small ones beside a blind band, in which the rest of them may lie."""
    if orchard.missing.all() or (surface.blind is None and surface.seam is None):
        return orchard
    living = orchard[~orchard.missing]
    near = KDTree(living.xy_m).query(orchard.xy_m, np.arange(min(NEIGHBOURS, len(living))) + 1)[1]
    small = shapely.area(orchard.crowns) < WHOLE * np.quantile(shapely.area(living.crowns)[near], 0.75, axis=1)
    cut, warnings = small & ~orchard.missing, orchard.warnings
    cut[cut] = _touches(shapely.buffer(orchard.crowns[cut], REACH_M, quad_segs=2), surface, surface.blind)
    if cut.any():
        warnings += (
            f"The frames overlap too little at the treetops to show the whole crown of {cut.sum()} of the trees, and "
            "others may not have been found. Fly higher, or with more overlap.",
        )
    return replace(orchard, misshapen=cut | _touches(orchard.crowns, surface, surface.seam), warnings=warnings)


def _touches(outlines: np.ndarray, surface: Surface, cells: Cells | None) -> np.ndarray:
    if cells is None:
        return np.zeros(len(outlines), bool)
    rim_m, owner = shapely.get_coordinates(shapely.segmentize(outlines, REACH_M), return_index=True)
    return np.bincount(owner, surface.grid.lookup(cells, rim_m, False), len(outlines)) > 0
