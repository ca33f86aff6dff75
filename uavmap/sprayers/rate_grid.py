"""Zones as a north-up grid in longitude and latitude, for displays that read no polygons."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import rasterio.features
import shapely
from affine import Affine
from pyproj import Geod, Transformer
from scipy.ndimage import grey_closing
from shapely.geometry.base import BaseGeometry

from uavmap.prescription.plan import Prescription, Totals
from uavmap.prescription.rates import M2_PER_HA
from uavmap.prescription.shapes import grow, polygons
from uavmap.prescription.zones import LONGEST_EDGE_M

DECIMALS = 9
"""Of a degree: all that ISOXML 4 allows. The grid is rounded first and filled after, so that rounding moves nothing."""


@dataclass(frozen=True, eq=False)
class RateGrid:
    rates_l_ha: np.ndarray
    """(rows, cols), north row first."""
    transform: Affine
    """From a cell's column and row to the longitude and latitude of its north-west corner."""
    epsg: int
    """The world that areas are measured in."""

    @property
    def cell_m2(self) -> float:
        rows, cols = self.rates_l_ha.shape
        lon, lat = np.transpose([self.transform @ corner for corner in ((0, 0), (cols, 0), (cols, rows), (0, rows))])
        corners_m = Transformer.from_crs(4326, self.epsg, always_xy=True).transform(lon, lat)
        return shapely.Polygon(np.transpose(corners_m)).area / (rows * cols)

    @property
    def litres(self) -> float:
        return float(self.rates_l_ha.sum(dtype=float)) * self.cell_m2 / M2_PER_HA


def in_degrees(shapes: np.ndarray, epsg: int) -> np.ndarray:
    """Longitudes run on past 180 and do not wrap."""
    to_degrees = Transformer.from_crs(epsg, 4326, always_xy=True, force_over=True)
    return shapely.transform(shapely.segmentize(shapes, LONGEST_EDGE_M), to_degrees.transform, interleaved=False)


def rasterise(plan: Prescription, block: BaseGeometry, cell_m: float, most_cells: int) -> tuple[RateGrid, Totals]:
    """A cell takes the safest rate that it touches, and 0 if it touches a no-spray area or crosses the boundary."""
    basis = plan.basis
    outline = in_degrees(polygons(block), basis.epsg)
    shape, transform, cell_m = _lay_out(shapely.total_bounds(outline), cell_m, most_cells)

    def burn(shapes: np.ndarray, values: np.ndarray | int = 1, *, all_touched: bool = True) -> np.ndarray:
        cells = np.zeros(shape, np.uint8)
        if len(shapes):
            burnt = zip(_as_geojson(shapes), np.broadcast_to(values, len(shapes)).tolist(), strict=True)
            rasterio.features.rasterize(burnt, out=cells, transform=transform, all_touched=all_touched)
        return cells

    rates_l_ha = np.r_[0.0, basis.scale.by_safety_l_ha]
    level = 1 + np.argmax(plan.zones.rate_l_ha.to_numpy()[:, None] == rates_l_ha[1:], axis=1)
    order = np.argsort(level, kind="stable")
    levels = burn(in_degrees(plan.zones.geometry.to_numpy()[order], basis.epsg), level[order])
    # The safer zones have grown by up to a cell, and what is left between them may be too short to follow.
    levels = grey_closing(levels, size=max(1, round(basis.min_zone_m / cell_m)))

    inside = burn(outline, all_touched=False).astype(bool)
    nearby = grow(shapely.envelope(block), 2 * cell_m)
    off = ~inside | burn(in_degrees(polygons(shapely.intersection(basis.clear, nearby)), basis.epsg)).astype(bool)
    if basis.bounded:
        off |= burn(in_degrees(polygons(shapely.difference(nearby, block)), basis.epsg)).astype(bool)
    levels[off] = 0

    grid = RateGrid(rates_l_ha[levels], transform, basis.epsg)
    cells = np.bincount(levels[inside])
    used = np.flatnonzero(cells)
    return grid, Totals.of(rates_l_ha[used], cells[used] * grid.cell_m2, plan.totals.sprayable_ha * M2_PER_HA, basis)


def _lay_out(bounds: np.ndarray, cell_m: float, most_cells: int) -> tuple[tuple[int, int], Affine, float]:
    """The grid's shape, its transform, and its cells' size, which is larger than asked only for a very large block."""
    west, south, east, north = bounds
    geod, lat = Geod(ellps="WGS84"), (south + north) / 2
    width_m, height_m = geod.line_length([west, east], [lat, lat]), geod.line_length([west, west], [south, north])
    while (width_m / cell_m + 3) * (height_m / cell_m + 3) > 0.99 * most_cells:
        cell_m *= 1.05
    cell_lon = round(cell_m * (east - west) / width_m, DECIMALS)
    cell_lat = round(cell_m * (north - south) / height_m, DECIMALS)
    # A border of zeros, as some displays hold the last rate beyond the map.
    west, south = round(west - cell_lon, DECIMALS), round(south - cell_lat, DECIMALS)
    rows, cols = math.ceil((north - south) / cell_lat) + 1, math.ceil((east - west) / cell_lon) + 1
    return (rows, cols), Affine(cell_lon, 0, west, 0, -cell_lat, south + rows * cell_lat), cell_m


def _as_geojson(shapes: np.ndarray) -> list[dict]:
    """Shapely's own mapping is several times slower."""
    _, xy, (rings, parts) = shapely.to_ragged_array(shapes)
    outlines = [ring.tolist() for ring in np.split(xy, rings[1:-1])]
    return [{"type": "Polygon", "coordinates": outlines[first:last]} for first, last in pairwise(parts)]
