"""What each crown looks like, in the few figures that tell a tree from a roof, a car or a piece of a wood."""

from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.trees.canopy import Canopy, blur
from uavmap.trees.crowns import Crown

DETAIL_M = 0.3
"""The scale of twigs and their shadows."""


@dataclass(frozen=True, eq=False)
class Looks:
    """Parallel (n,) arrays."""

    xy_m: np.ndarray
    height_m: np.ndarray
    area_m2: np.ndarray
    length_m: np.ndarray
    roundness: np.ndarray
    """The share within a circle of equal area: 0.91 for a square, 0.76 for a rectangle twice as long as wide."""
    crowded: np.ndarray
    cut: np.ndarray
    greenness: np.ndarray
    """Excess green over brightness, in the greener part. Foliage has 0.1 to 0.5; soil, concrete and blossom about 0."""
    grain: np.ndarray
    """Contrast of fine detail. Foliage and blossom have 0.05 or more; paint and water about 0.01."""
    roughness_m: np.ndarray
    """Departure from a local plane, in the smoother part."""


def measure_looks(canopy: Canopy, crowns: list[Crown]) -> Looks:
    outlines = np.array([crown.outline for crown in crowns], object)
    centres, area_m2 = shapely.centroid(outlines), shapely.area(outlines)
    circles = shapely.buffer(centres, np.sqrt(area_m2 / np.pi))
    figures = [(crown.height_m, crown.crowded, crown.cut, *_texture(canopy, crown)) for crown in crowns]
    height_m, crowded, cut, greenness, grain, roughness_m = np.reshape(figures, (-1, 6)).T
    return Looks(
        xy_m=shapely.get_coordinates(centres),
        height_m=height_m,
        area_m2=area_m2,
        length_m=2 * shapely.minimum_bounding_radius(outlines),
        roundness=shapely.area(shapely.intersection(outlines, circles)) / area_m2,
        crowded=crowded,
        cut=cut,
        greenness=greenness,
        grain=grain,
        roughness_m=roughness_m,
    )


def _texture(canopy: Canopy, crown: Crown) -> tuple[float, float, float]:
    sigma_cells = max(canopy.cells(DETAIL_M), 1)
    rgb, height_m = canopy.rgb[crown.window].astype(np.float32), canopy.height_m[crown.window]
    # The offset keeps the noise of deep shadows from counting as colour or contrast.
    brightness, blurred = rgb.sum(-1) + 30, blur(rgb, sigma_cells)
    background = blurred.sum(-1) + 30
    layers = blurred @ [-1, 2, -1] / background, brightness / background - 1, height_m - blur(height_m, sigma_cells)
    greenness, grain, roughness_m = (layer[crown.mask] for layer in layers)
    return np.quantile(greenness, 0.6), np.median(np.abs(grain)), np.quantile(np.abs(roughness_m), 0.3)
