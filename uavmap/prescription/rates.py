"""The rate that each tree calls for, before zones are drawn."""

from dataclasses import dataclass

import numpy as np

from uavmap.counting.counts import Counts
from uavmap.prescription.settings import SpraySettings
from uavmap.recipes.recipe import Recipe


@dataclass(frozen=True, eq=False)
class RateScale:
    above_per_m2: np.ndarray
    asked_l_ha: np.ndarray
    """For each class, its fraction of the usual rate."""
    class_l_ha: np.ndarray
    """The same within the limits."""
    protects: bool
    """More spray is the safe side. Under thinning, less is."""

    @classmethod
    def of(cls, recipe: Recipe, settings: SpraySettings) -> "RateScale":
        assert recipe.rates is not None
        above_per_m2, fraction = np.array([(step.above_per_m2, step.fraction) for step in recipe.rates.classes]).T
        asked_l_ha = np.round(fraction * (settings.rate_l_ha or recipe.rates.example_l_ha), 2)
        class_l_ha = np.clip(asked_l_ha, *settings.limits_l_ha(recipe))
        return cls(above_per_m2, asked_l_ha, class_l_ha, recipe.purpose == "protection")

    @property
    def usual_l_ha(self) -> float:
        return float(self.class_l_ha[-1])

    @property
    def unknown_l_ha(self) -> float:
        return self.usual_l_ha if self.protects else 0.0

    @property
    def by_safety_l_ha(self) -> np.ndarray:
        """Every rate that a zone can have, ending with the one that is safe when in doubt."""
        rising = np.unique([0.0, *self.class_l_ha])
        return rising if self.protects else rising[::-1]

    def tree_l_ha(self, counts: Counts, detector_checked: bool) -> np.ndarray:
        reached = np.searchsorted(self.above_per_m2, counts.density_per_m2, side="left")
        if self.protects and not detector_checked:
            reached = np.maximum(reached, 1)
        rate_l_ha = np.r_[0.0, self.class_l_ha][reached]
        rate_l_ha[(counts.status != "counted") | ~np.isfinite(counts.density_per_m2)] = self.unknown_l_ha
        rate_l_ha[counts.status == "missing"] = 0.0
        return rate_l_ha
