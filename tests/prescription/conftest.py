import numpy as np
import pytest
import shapely

from uavmap.counting.counts import Counts, Inflorescences
from uavmap.prescription.limits import UNLIMITED
from uavmap.prescription.prescribe import prescribe
from uavmap.prescription.settings import SpraySettings
from uavmap.recipes.recipe import Machine, load_recipe
from uavmap.trees.orchard import Orchard


class Plot:
    """A planting with one density a tree, as (rows, trees): NaN is an unseen tree and -1 a missing one.

    In the plot's own metres, rows run along x and the first cell's corner is (0, 0).
    """

    epsg = 32649
    origin = np.array([322_000.0, 2_037_000.0])

    def __init__(self, density, row_m=5.0, tree_m=4.0, turn_deg=0.0, jitter=0.0, crown=0.4, unsplit=None, seed=0):
        density = np.atleast_2d(np.array(density, float))
        turn = np.radians(turn_deg)
        self.rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
        row, position = np.indices(density.shape).reshape(2, -1)
        xy = np.c_[(position + 0.5) * tree_m, (row + 0.5) * row_m]
        extent = shapely.box(0, 0, density.shape[1] * tree_m, density.shape[0] * row_m)
        if jitter:
            xy += np.random.default_rng(seed).uniform(-jitter, jitter, xy.shape) * tree_m
            cells = shapely.voronoi_polygons(shapely.multipoints(xy), extend_to=extent, ordered=True)
            cells = shapely.intersection(shapely.get_parts(cells), extent)
        else:
            cells = shapely.box(position * tree_m, row * row_m, (position + 1) * tree_m, (row + 1) * row_m)
        self.extent = self.world(extent)
        self.density = density = density.ravel()
        points = self.world(shapely.points(xy))
        self.orchard = Orchard(
            tree_id=np.arange(len(xy)).astype(str),
            row=row + 1,
            position=position + 1,
            xy_m=shapely.get_coordinates(points),
            crowns=shapely.buffer(points, crown * tree_m),
            cells=self.world(cells),
            height_m=np.full(len(xy), 3.0),
            missing=density < 0,
            unsplit=self.world(unsplit or shapely.Polygon()),
            row_m=row_m,
            tree_m=tree_m,
            row_deg=90 - turn_deg,
        )
        status = np.select([density < 0, np.isnan(density)], ["missing", "unseen"], "counted")
        counted = np.where(status == "counted", density, np.nan)
        count = np.round(counted * shapely.area(self.orchard.crowns))
        points = Inflorescences(np.empty((0, 3)), *np.empty((5, 0)))
        views = np.full(len(xy), 4)
        self.counts = Counts(
            status, count, count, count, count, counted, views, count[:, None], ("panicle",), np.array([True]), points
        )

    def world(self, shape):
        return shapely.transform(shape, lambda xy: xy @ self.rotation + self.origin)

    def prescribe(
        self, recipe="mango", error_m=0.0, bare=None, boundary=None, no_spray=None, limits=UNLIMITED, **settings
    ):
        """A recipe that is given by name loses its lane, so that zones end where the cells do."""
        if isinstance(recipe, str):
            recipe = load_recipe(recipe).model_copy(update={"machine": Machine(lane_m=0)})
        return prescribe(
            self.orchard,
            self.counts,
            recipe,
            SpraySettings(**{"rate_l_ha": 1000, "trust_detector": True} | settings),
            epsg=self.epsg,
            position_error_m=error_m,
            bare_ground=self.world(bare or shapely.Polygon()),
            boundary=self.world(boundary),
            no_spray=self.world(no_spray),
            limits=limits,
        )

    def rates_at(self, prescription, *xy):
        """None where no zone is."""
        zones = prescription.zones
        found = [zones.rate_l_ha[zones.intersects(self.world(shapely.Point(point)))] for point in xy]
        return [rates.item() if len(rates) else None for rates in found]


@pytest.fixture(scope="session")
def plot():
    return Plot
