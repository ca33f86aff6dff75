"""The rate that each tree calls for, before zones are drawn."""

from dataclasses import dataclass

import numpy as np

from uavmap.counting.counts import Counts
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.spacing import Spacing, extent_m
from uavmap.recipes.recipe import Rates, Recipe
from uavmap.trees.orchard import Orchard

M2_PER_HA = 10_000


@dataclass(frozen=True, eq=False)
class RateScale:
    rates: Rates
    fractions: np.ndarray
    """Of the usual rate, rising: all that a tree can call for, other than 0."""
    asked_l_ha: np.ndarray
    """For each fraction."""
    class_l_ha: np.ndarray
    """The same within the limits."""
    protects: bool
    """More spray is the safe side. Under thinning, less is."""

    @classmethod
    def of(cls, recipe: Recipe, settings: SpraySettings) -> "RateScale":
        rates = recipe.rates
        assert rates is not None
        fractions = [step.fraction for step in rates.classes or ()] or [1.0]
        if rates.full_per_m2 or rates.full_canopy_m3_ha:
            fractions += np.linspace(rates.least_fraction, 1, rates.steps).tolist()
        rising = np.unique(np.round(fractions, 6))
        asked_l_ha = np.round(rising * (settings.rate_l_ha or rates.example_l_ha), 2)
        class_l_ha = np.clip(asked_l_ha, *settings.limits_l_ha(recipe))
        return cls(rates, rising, asked_l_ha, class_l_ha, recipe.purpose == "protection")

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

    def is_as_safe(self, rates_l_ha: np.ndarray, other_l_ha: float) -> np.ndarray:
        return rates_l_ha >= other_l_ha if self.protects else rates_l_ha <= other_l_ha

    def tree_l_ha(self, orchard: Orchard, counts: Counts, detector_checked: bool) -> np.ndarray:
        fraction = self._by_density(counts.density_per_m2)
        if self.rates.full_canopy_m3_ha:
            fraction *= np.minimum(row_volume_m3_ha(orchard) / self.rates.full_canopy_m3_ha, 1)
        # A fraction between two steps takes the safer.
        if self.protects:
            step = np.searchsorted(self.fractions, fraction - 1e-6)
        else:
            step = np.searchsorted(self.fractions, fraction + 1e-6) - 1
        rate_l_ha = self.class_l_ha[step.clip(0, len(self.fractions) - 1)]
        light = counts.density_per_m2 <= self.rates.threshold_per_m2
        rate_l_ha[light] = self.class_l_ha[0] if self.protects and not detector_checked else 0.0
        unknown = (counts.status != "counted") | ~np.isfinite(counts.density_per_m2) | (np.isnan(fraction) & ~light)
        rate_l_ha[unknown] = self.unknown_l_ha
        rate_l_ha[counts.status == "missing"] = 0.0
        return rate_l_ha

    def _by_density(self, density_per_m2: np.ndarray) -> np.ndarray:
        """The fraction of the usual rate, for trees above the threshold."""
        if self.rates.classes:
            above_per_m2, fraction = np.array([(step.above_per_m2, step.fraction) for step in self.rates.classes]).T
            return fraction[np.searchsorted(above_per_m2[1:], density_per_m2)]
        if self.rates.full_per_m2:
            return np.minimum(density_per_m2 / self.rates.full_per_m2, 1)
        return np.ones(len(density_per_m2))


def row_volume_m3_ha(orchard: Orchard) -> np.ndarray:
    """Tree row volume: the canopy in a hectare of rows as high and as wide as each tree."""
    spacing = Spacing.of(orchard)
    return orchard.height_m * extent_m(orchard.crowns, spacing.across) * M2_PER_HA / spacing.row_m
