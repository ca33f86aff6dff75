"""What the same counts would take with better positions, or with a plainer sprayer."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from uavmap.prescription.cautions import POOR_POSITION_M
from uavmap.prescription.plan import Prescription, Totals, Withheld, rates_at
from uavmap.prescription.prescribe import draw
from uavmap.prescription.rates import M2_PER_HA
from uavmap.sprayers.fitting import GRIDS, fit
from uavmap.sprayers.profiles import Profile

RTK_ERROR_M = 0.15
"""Assumed for a flight with RTK positions: the receiver's error, and one cell of the surface."""
MOST_UNKNOWN = 0.02


@dataclass(frozen=True)
class WithRtk:
    totals: Totals
    more_trees_at_own_rate: int


def with_rtk(plan: Prescription, profile: Profile | None) -> WithRtk | None:
    """The zones drawn again with RTK's position error. None if the map is about that good already."""
    basis = plan.basis
    if basis.position_error_m <= POOR_POSITION_M:
        return None
    # Cutting holes open changes no litres.
    limits = replace(basis.limits, holes=True)
    finer = draw(replace(basis, position_error_m=RTK_ERROR_M, limits=limits))
    if isinstance(finer, Withheld):
        return None
    totals = fit(finer, profile).totals if profile and profile.format in GRIDS else finer.totals
    living = ~basis.orchard.missing
    before, after = (np.sum(living & (each.tree_rate_l_ha == basis.wanted_l_ha)) for each in (plan, finer))
    return WithRtk(totals, int(after - before))


def one_rate_litres(plan: Prescription) -> float | None:
    """What the rows take if both sides of the sprayer get the rate that the map has in the middle of the alley.

    None where much is sprayed whose rows are not known.
    """
    orchard, spacing = plan.basis.orchard, plan.basis.spacing
    unknown_m2 = shapely.area(plan.basis.unknown).sum() if plan.basis.scale.protects else 0.0
    if unknown_m2 >= MOST_UNKNOWN * shapely.area(orchard.cells).sum():
        return None
    to_alley_m = spacing.across * np.nan_to_num(spacing.row_m)[:, None] / 2
    rates_l_ha = rates_at(plan.zones, np.r_[orchard.xy_m - to_alley_m, orchard.xy_m + to_alley_m]).reshape(2, -1)
    if plan.basis.scale.protects:
        # A tight boundary cuts off the middle of the outer alleys, whose rows are sprayed all the same.
        rates_l_ha = np.maximum(rates_l_ha, plan.tree_rate_l_ha)
    return float(rates_l_ha.mean(0) @ shapely.area(orchard.cells)) / M2_PER_HA
