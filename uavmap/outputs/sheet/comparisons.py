"""What the same counts would take with better positions, or with a plainer sprayer."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from uavmap.prescription.cautions import POOR_POSITION_M
from uavmap.prescription.plan import Prescription, Totals, Withheld, rates_at
from uavmap.prescription.prescribe import draw
from uavmap.prescription.rates import M2_PER_HA
from uavmap.prescription.spacing import Spacing
from uavmap.sprayers.fitting import GRIDS, fit
from uavmap.sprayers.profiles import Profile

RTK_ERROR_M = 0.15
"""Assumed for a flight with RTK positions: the receiver's error, and one cell of the surface."""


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


def one_rate_litres(plan: Prescription) -> float:
    """What the rows take if both sides of the sprayer get the rate that the map has in the middle of the alley."""
    orchard = plan.basis.orchard
    spacing = Spacing.of(orchard)
    to_alley_m = spacing.across * np.nan_to_num(spacing.row_m)[:, None] / 2
    rates_l_ha = rates_at(plan.zones, np.r_[orchard.xy_m - to_alley_m, orchard.xy_m + to_alley_m])
    return float(rates_l_ha.reshape(2, -1).mean(0) @ shapely.area(orchard.cells)) / M2_PER_HA
