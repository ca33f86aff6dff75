"""Made-up plantings, seen by a flight whose GNSS is out by a known amount."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from rasterio.features import rasterize

from uavmap.grid import Grid, bounds_of
from uavmap.register.listing import Listing
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard, tree_ids

ORIGIN_M = np.array([322_000.0, 2_037_000.0])


class Planting:
    """Rows run north, 5 m apart, with trees 4 m apart."""

    def __init__(self, rows=10, per_row=14, jitter_m=0.2, gaps=0.0, seed=0):
        self.random = np.random.default_rng(seed)
        self.row, self.position = np.divmod(np.arange(rows * per_row), per_row)
        self.grid_m = ORIGIN_M + np.column_stack([5.0 * self.row, 4.0 * self.position])
        self.xy_m = self.grid_m + self.random.normal(0, jitter_m, self.grid_m.shape)
        self.gap = self.random.random(len(self.row)) < gaps
        self.ids = np.array([f"tree {number}" for number in range(len(self.row))])

    def register(self, listed=True, xy_m=None, **changes):
        kept = listed & ~self.gap
        fields = {"missing": np.zeros(kept.sum(), bool), "numbers": None, "figures": {}} | changes
        return Listing(Path("register.csv"), self.ids[kept], (self.xy_m if xy_m is None else xy_m)[kept], **fields)

    def fly(self, error_m=(0, 0), seen=None, margin_m=7, turn_deg=0.0):
        """The orchard and the surface. Each tree's height is its number, in mm above 3 m."""
        seen = np.ones(len(self.row), bool) if seen is None else seen
        turn = np.radians(turn_deg)
        rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
        xy_m, grid_m = ((at - ORIGIN_M) @ rotation + ORIGIN_M + error_m for at in (self.xy_m, self.grid_m))
        xy_m = xy_m + self.random.normal(0, 0.1, xy_m.shape)
        crowns = shapely.buffer(shapely.points(xy_m), 1.3, quad_segs=4)
        grid = Grid.covering(bounds_of(xy_m[seen], margin_m), 0.25)
        height_m = rasterize(crowns[~self.gap], grid.shape, transform=grid.transform, default_value=3).astype("f4")
        surface = Surface(grid, height_m, 0 * height_m, height_m == 0, np.zeros((*grid.shape, 3), np.uint8))
        row, position = self.row - self.row[seen].min() + 1, self.position - self.position[seen].min() + 1
        orchard = Orchard(
            tree_id=tree_ids(row, position),
            row=row,
            position=position,
            xy_m=xy_m,
            crowns=crowns,
            cells=shapely.box(*(grid_m - (2.5, 2)).T, *(grid_m + np.array([2.5, 2])).T),
            height_m=np.where(self.gap, np.nan, 3 + np.arange(len(row)) / 1000),
            missing=self.gap.copy(),
            unsplit=shapely.Polygon(),
            row_m=5.0,
            tree_m=4.0,
            row_deg=0.0,
        )
        return orchard[np.flatnonzero(seen)], surface

    def is_named_right(self, orchard):
        known = np.isfinite(orchard.height_m) & ~np.char.startswith(orchard.tree_id, "new-")
        number = np.rint(1000 * (orchard.height_m[known] - 3)).astype(int)
        return known.any() and (orchard.tree_id[known] == self.ids[number]).all()


@pytest.fixture
def plant():
    return Planting
