"""What zones are drawn from. A prescription keeps it, so that they can be drawn again for a display or for RTK."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from shapely.geometry.base import BaseGeometry

from uavmap.counting.counts import Counts
from uavmap.prescription.demand import Demand
from uavmap.prescription.ground import kept_clear
from uavmap.prescription.limits import ZoneLimits
from uavmap.prescription.rates import RateScale
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.spacing import Spacing
from uavmap.recipes.recipe import Recipe
from uavmap.trees.orchard import Orchard


@dataclass(frozen=True, eq=False)
class Basis:
    orchard: Orchard
    counts: Counts
    recipe: Recipe
    settings: SpraySettings
    scale: RateScale
    epsg: int
    wanted_l_ha: np.ndarray
    """(n,): what each tree calls for."""
    demands: list[Demand]
    """For each of the scale's rates but the least safe, the trees that call for it or a safer one."""
    unknown: np.ndarray
    """Polygons where nobody knows what stands."""
    block: BaseGeometry
    bounded: bool
    """The block is the grower's boundary, not the outline of the trees."""
    no_spray: BaseGeometry
    position_error_m: float
    limits: ZoneLimits
    warnings: tuple[str, ...]

    @property
    def reach_m(self) -> float:
        """How far a safer rate spreads. Cells meet in the alley, where one antenna sets the rate for two rows."""
        return max(self.position_error_m, self.recipe.machine.lane_m)

    @property
    def min_zone_m(self) -> float:
        machine = self.recipe.machine
        return max(machine.min_zone_m, (machine.boom_m or self.orchard.row_m or 0) if self.limits.boom_wide else 0)

    @cached_property
    def spacing(self) -> Spacing:
        return Spacing.of(self.orchard)

    @cached_property
    def clear(self) -> BaseGeometry:
        """The no-spray areas with all their margins."""
        return kept_clear(self.no_spray, self.position_error_m + self.recipe.label.no_spray_buffer_m, self.min_zone_m)
