"""What each crown looks like, in the few figures that tell a tree from a roof, a car or a piece of a wood."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from uavmap.trees.canopy import Canopy, blur, brightness, greenness, quantile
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
    patch: np.ndarray
    """Int: the same for crowns that are joined to each other."""
    greenness: np.ndarray
    """Of the greener part."""
    grain: np.ndarray
    """Contrast of fine detail. Foliage and blossom have 0.05 or more; paint and water about 0.01."""
    roughness_m: np.ndarray
    """Departure from a local plane, in the smoother part. For low plants, as if they were enlarged to 1 m."""
    doming: np.ndarray
    """How far the top stands above the lowest quarter, as a share of its height. Near 0 for a box."""


def measure_looks(canopy: Canopy, crowns: list[Crown]) -> Looks:
    outlines = np.array([crown.outline for crown in crowns], object)
    centres, area_m2 = shapely.centroid(outlines), shapely.area(outlines)
    circles = shapely.buffer(centres, np.sqrt(area_m2 / np.pi))
    figures = [(crown.height_m, crown.crowded, crown.cut, *_texture(canopy, crown)) for crown in crowns]
    height_m, crowded, cut, green, grain, roughness_m, doming = np.reshape(figures, (-1, 7)).T
    pairs = shapely.STRtree(outlines).query(outlines, "dwithin", 2 * canopy.grid.cell_m)
    joins = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (len(crowns), len(crowns)))
    return Looks(
        xy_m=np.reshape([crown.centre_m for crown in crowns], (-1, 2)),
        height_m=height_m,
        area_m2=area_m2,
        length_m=2 * shapely.minimum_bounding_radius(outlines),
        roundness=shapely.area(shapely.intersection(outlines, circles)) / area_m2,
        crowded=crowded,
        cut=cut,
        patch=connected_components(joins)[1],
        greenness=green,
        grain=grain,
        roughness_m=roughness_m / min(canopy.min_height_m, 1),
        doming=doming,
    )


def _texture(canopy: Canopy, crown: Crown) -> tuple[float, float, float, float]:
    sigma_cells = max(canopy.cells(DETAIL_M), 1)
    rgb, height_m = canopy.rgb[crown.window].astype(np.float32), canopy.height_m[crown.window]
    # Against a median, the sharp edges of a car or a beam are no grain.
    grain = np.abs(brightness(rgb) / cv2.medianBlur(brightness(rgb), 5) - 1)
    roughness_m = np.abs(height_m - blur(height_m, sigma_cells))
    low_m, high_m = (quantile(height_m[crown.mask], share) for share in (0.25, 0.9))
    return (
        quantile(greenness(blur(rgb, sigma_cells)[crown.mask]), 0.6),
        quantile(grain[crown.mask], 0.5),
        quantile(roughness_m[crown.mask], 0.3),
        (high_m - low_m) / crown.height_m,
    )
