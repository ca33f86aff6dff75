"""Made-up surveys, whose every figure is known."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from geopandas import GeoDataFrame

from uavmap.cameras.camera import Camera
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens
from uavmap.grid import Grid
from uavmap.outputs.survey import Survey
from uavmap.prescription.plan import Prescription, RateTotal, Totals
from uavmap.recipes.recipe import load_recipe
from uavmap.surface.surface import Orthomosaic, Surface
from uavmap.trees.orchard import Orchard

SPACING_M = 6.0
CROWN_RADIUS_M = 2.0


class Block:
    """Rows of round trees, running east. A figure is a tree's count, "unseen" or "missing"."""

    def __init__(
        self, figures, per_row=3, ids=None, epsg=32633, origin_m=(300_000.0, 6_650_000.0), classes=("panicle",)
    ):
        # The default is at 60° north and far from the zone's middle, where grid north is 3° off true north.
        self.epsg, self.origin_m = epsg, np.array(origin_m)
        row, position = np.divmod(np.arange(len(figures)), per_row)
        xy_m = self.origin_m + SPACING_M * np.column_stack([position, row])
        status = np.array([figure if isinstance(figure, str) else "counted" for figure in figures], str)
        missing = status == "missing"
        self.orchard = Orchard(
            tree_id=np.array(ids or [f"R{r + 1}-T{p + 1}" for r, p in zip(row, position, strict=True)], str),
            row=row + 1,
            position=position + 1,
            xy_m=xy_m,
            crowns=shapely.buffer(shapely.points(xy_m), np.where(missing, 0.75, CROWN_RADIUS_M)),
            cells=shapely.box(*(xy_m - SPACING_M / 2).T, *(xy_m + SPACING_M / 2).T),
            height_m=np.where(missing, np.nan, 3.456),
            missing=missing,
            unsplit=shapely.Polygon(),
            row_m=SPACING_M,
            tree_m=SPACING_M,
            row_deg=90.0,
        )
        count = np.array([np.nan if isinstance(figure, str) else figure for figure in figures], float)
        self.counts = self._counts(status, count, classes)
        self.bounds = (*(self.origin_m - 5), *(xy_m.max(0, initial=0).clip(self.origin_m) + 5))

    def _counts(self, status, count, classes):
        tree = np.repeat(np.arange(len(count)), np.nan_to_num(count).astype(int))
        rng = np.random.default_rng(0)
        offset = 0.95 * CROWN_RADIUS_M * np.sqrt(rng.random(len(tree))) * np.exp(2j * np.pi * rng.random(len(tree)))
        xy_m = self.orchard.xy_m[tree] + np.column_stack([offset.real, offset.imag])
        ones = np.ones(len(tree), int)
        return Counts(
            status=status,
            count=count,
            low=np.floor(0.9 * count),
            high=np.ceil(1.25 * count),
            visible=count,
            density_per_m2=count / shapely.area(self.orchard.crowns),
            views=np.where(status == "counted", 5, 0),
            by_class=np.nan_to_num(count)[:, None] * (np.arange(len(classes)) == 0),
            class_names=classes,
            is_target=np.arange(len(classes)) == 0,
            inflorescences=Inflorescences(
                np.column_stack([xy_m, 103.0 * ones]), 3.0 * ones, tree, 0 * ones, 0.8 * ones, 4 * ones
            ),
        )

    def survey(self, **changes):
        lens = Lens(400, 300, 300.0, 200.0, 150.0)
        frames = [Frame(f"DCIM/{i}.JPG", Path(), 0, 0, None, None, None, None, lens, False, "", None) for i in range(3)]
        cameras = [
            Camera(frame, lens, np.append(self.origin_m + 4 * i, 120), np.eye(3)) for i, frame in enumerate(frames)
        ]
        fields = {
            "name": "north block",
            "epsg": self.epsg,
            "recipe": load_recipe("mango"),
            "cameras": cameras,
            "orchard": self.orchard,
            "counts": self.counts,
            "position_error_m": 0.05,
            "frames_found": 4,
            "skipped": (),
            "flown_on": "2024-02-11",
            "detector": "bundled starter",
            "warnings": (),
        }
        return Survey(**fields | changes)

    def plan(self, rate_is_example=False):
        count = self.counts.count
        rates = np.select([self.orchard.missing | (count == 0), count < 40], [0.0, 500.0], 1000.0)
        cell_ha = SPACING_M**2 / 1e4
        by_rate = tuple(
            RateTotal(rate, cells * cell_ha, rate * cells * cell_ha)
            for rate, cells in zip(*np.unique(rates, return_counts=True), strict=True)
        )
        area_ha, mix_l = len(rates) * cell_ha, rates.sum() * cell_ha
        saving = 100 - rates.mean() / 10 if len(rates) else 0.0
        totals = Totals(by_rate, area_ha, area_ha, mix_l, 1000 * area_ha, saving, None, None, 1000.0, rate_is_example)
        return Prescription(
            GeoDataFrame({"rate_l_ha": rates}, geometry=self.orchard.cells, crs=self.epsg), rates, totals
        )

    def surface(self, cell_m=0.2):
        """Flat, but for the westmost metre, which was not measured."""
        grid = Grid.covering(self.bounds, cell_m)
        terrain_m = np.full(grid.shape, 100, np.float32)
        elevation_m = terrain_m + 0.5
        elevation_m[:, : round(1 / cell_m)] = np.nan
        return Surface(grid, elevation_m, terrain_m, np.zeros(grid.shape, bool), np.zeros((*grid.shape, 3), np.uint8))

    def orthomosaic(self, cell_m=0.05):
        """Green, but for the westmost metre, which was not flown."""
        grid = Grid.covering(self.bounds, cell_m)
        rgba = np.full((*grid.shape, 4), (60, 110, 50, 255), np.uint8)
        rgba[:, : round(1 / cell_m)] = 0
        return Orthomosaic(grid, rgba)


@pytest.fixture(scope="session")
def make_block():
    return Block


@pytest.fixture
def block():
    return Block([10, 0, "unseen", "missing", 100, 45])
