"""What the prescription stage gives: zones with their rates and totals, or the reason why there are none."""

from dataclasses import dataclass

import numpy as np
import shapely
from geopandas import GeoDataFrame

from uavmap.prescription.basis import Basis
from uavmap.prescription.rates import M2_PER_HA
from uavmap.prescription.shapes import solid


@dataclass(frozen=True)
class RateTotal:
    rate_l_ha: float
    area_ha: float
    litres: float


@dataclass(frozen=True)
class Totals:
    by_rate: tuple[RateTotal, ...]
    """By rising rate. No-spray areas are part of rate 0."""
    area_ha: float
    """The whole block."""
    sprayable_ha: float
    """The block less its no-spray areas."""
    mix_l: float
    uniform_l: float
    """The usual rate over the sprayable area."""
    saving_percent: float
    """Of `uniform_l`."""
    tank_loads: float | None
    """Not rounded; None without a tank's size."""
    product_l: float | None
    """Litres of product, or kilograms if the concentration was by weight; None without a concentration."""
    usual_rate_l_ha: float
    rate_is_example: bool
    """No --rate was given, so every volume rests on the recipe's example."""

    @classmethod
    def of(cls, rates_l_ha: np.ndarray, areas_m2: np.ndarray, sprayable_m2: float, basis: Basis) -> "Totals":
        """From the rate and area of each piece of a map."""
        rates_l_ha, rate = np.unique(rates_l_ha, return_inverse=True)
        areas_ha = np.bincount(rate, areas_m2) / M2_PER_HA
        by_rate = tuple(RateTotal(*row) for row in np.c_[rates_l_ha, areas_ha, rates_l_ha * areas_ha].tolist())
        mix_l = sum(total.litres for total in by_rate)
        settings, usual_l_ha = basis.settings, basis.scale.usual_l_ha
        uniform_l = usual_l_ha * sprayable_m2 / M2_PER_HA
        return cls(
            by_rate=by_rate,
            area_ha=float(areas_ha.sum()),
            sprayable_ha=sprayable_m2 / M2_PER_HA,
            mix_l=mix_l,
            uniform_l=uniform_l,
            # Adding zero turns -0.0 into 0.0.
            saving_percent=round(100 * (1 - mix_l / uniform_l), 1) + 0.0,
            tank_loads=mix_l / settings.tank_l if settings.tank_l else None,
            product_l=mix_l * settings.concentration_percent / 100 if settings.concentration_percent else None,
            usual_rate_l_ha=usual_l_ha,
            rate_is_example=settings.rate_l_ha is None,
        )


@dataclass(frozen=True, eq=False)
class Prescription:
    zones: GeoDataFrame
    """`rate_l_ha` and `geometry` in the world's CRS: valid Polygons that cover the block and do not overlap."""
    tree_rate_l_ha: np.ndarray
    """(n,), parallel to the orchard: the rate of the zone that each tree stands in, and 0 outside the block."""
    totals: Totals
    warnings: tuple[str, ...] = ()
    drawn_from: Basis | None = None

    @property
    def basis(self) -> Basis:
        assert self.drawn_from is not None, "only a prescription from `prescribe` can be drawn again or exported"
        return self.drawn_from


@dataclass(frozen=True)
class Withheld:
    reason: str
    """Why there is no prescription, and what would give one."""


def rates_at(zones: GeoDataFrame, xy_m: np.ndarray) -> np.ndarray:
    """The rate at (n, 2) points, and 0 outside the block."""
    rates_l_ha = np.zeros(len(xy_m))
    for rate_l_ha, shapes in zones.geometry.groupby(zones.rate_l_ha):
        ground = solid(shapes.to_numpy())
        shapely.prepare(ground)
        rates_l_ha[shapely.intersects_xy(ground, xy_m)] = rate_l_ha
    return rates_l_ha
