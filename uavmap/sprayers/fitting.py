"""A prescription in the form that one display can hold."""

from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.errors import InputError
from uavmap.prescription.plan import Prescription, Totals
from uavmap.prescription.prescribe import within_limits
from uavmap.prescription.shapes import joined, polygons
from uavmap.sprayers.profiles import Profile
from uavmap.sprayers.rate_grid import RateGrid, in_degrees, rasterise

# The cell's size in metres, and the most cells, of four bytes each. An Agras takes files of up to 10 MB.
GRIDS = {"agras": (1.0, 2_400_000), "isoxml": (0.5, 1_000_000)}
OUTLINE_TOLERANCE_M = 0.1


@dataclass(frozen=True, eq=False)
class Fitted:
    plan: Prescription
    """Within the display's limits."""
    outline: np.ndarray
    """The block's polygons, in degrees."""
    grid: RateGrid | None
    totals: Totals
    """Of the grid, if there is one."""


def fit(plan: Prescription, profile: Profile) -> Fitted:
    plan = within_limits(plan, profile.limits)
    most_zones = profile.limits.most_zones
    if most_zones and len(plan.zones) > most_zones:
        raise InputError(
            f"{profile.title} takes {most_zones:,} zones, and the block's edges and no-spray areas alone need "
            f"{len(plan.zones):,}. Export a part at a time with --boundary."
        )
    block = joined(plan.zones.geometry.to_numpy())
    outline = in_degrees(shapely.simplify(polygons(block), OUTLINE_TOLERANCE_M), plan.basis.epsg)
    if np.abs(shapely.total_bounds(outline)[::2]).max() > 179.9999:
        raise InputError("The block reaches the 180th meridian. Export each side by itself, with --boundary.")
    if profile.format in GRIDS:
        return Fitted(plan, outline, *rasterise(plan, block, *GRIDS[profile.format]))
    return Fitted(plan, outline, None, plan.totals)
