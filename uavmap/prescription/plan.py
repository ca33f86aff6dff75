"""What the prescription stage gives: zones with their rates and totals, or the reason why there are none."""

from dataclasses import dataclass

import numpy as np
from geopandas import GeoDataFrame

M2_PER_HA = 10_000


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


@dataclass(frozen=True, eq=False)
class Prescription:
    zones: GeoDataFrame
    """`rate_l_ha` and `geometry` in the world's CRS: valid Polygons that cover the block and do not overlap."""
    tree_rate_l_ha: np.ndarray
    """(n,), parallel to the orchard: the rate of the zone that each tree stands in, and 0 outside the block."""
    totals: Totals
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Withheld:
    reason: str
    """Why there is no prescription, and what would give one."""
