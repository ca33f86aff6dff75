"""Canopy heights drawn directly, with the noise and holes of stereo, and the trees that they were drawn from."""

import cv2
import numpy as np
import pytest
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from uavmap.grid import Grid
from uavmap.surface.surface import Surface
from uavmap.trees.find import find_orchard

ORIGIN_M = np.array([500_000.0, 2_000_000.0])
LEAF, SOIL = (60, 95, 45), (140, 115, 85)


class Scene:
    """Positions are in metres from the scene's centre."""

    def __init__(self, width_m, depth_m=None, seed=0):
        half_m = np.array([width_m, depth_m or width_m]) / 2
        self.grid = Grid.covering((*(ORIGIN_M - half_m), *(ORIGIN_M + half_m)), 0.1)
        self.rng = np.random.default_rng(seed)
        self.height_m = np.zeros(self.grid.shape, np.float32)
        self.rgb = np.full((*self.grid.shape, 3), SOIL, np.float32)
        self.grain = np.full(self.grid.shape, 0.08, np.float32)
        self.trees, self.gaps, self.hedges = [], [], []

    def patch(self, xy_m, reach_m):
        centre_m = ORIGIN_M + xy_m
        grid, window = self.grid.window((*(centre_m - reach_m), *(centre_m + reach_m)))
        return window, *np.moveaxis(grid.centres_m() - centre_m, -1, 0)

    def raise_to(self, window, height_m, colour, grain):
        higher = height_m > self.height_m[window]
        self.height_m[window][higher] = height_m[higher]
        self.rgb[window][higher] = colour
        self.grain[window][higher] = grain

    def dome(self, xy_m, radius_m, top_m, depth_m, colour=LEAF):
        window, x, y = self.patch(xy_m, radius_m)
        inside = 1 - (x**2 + y**2) / radius_m**2
        self.raise_to(window, (inside > 0) * (top_m - depth_m * (1 - np.sqrt(np.abs(inside)))), colour, 0.25)

    def tree(self, xy_m, radius_m, height_m, lumps=7, colour=LEAF):
        self.dome(xy_m, 0.9 * radius_m if lumps else radius_m, height_m, 0.6 * height_m, colour)
        for angle in self.rng.uniform(0, 2 * np.pi, lumps):
            out = self.rng.uniform(0.35, 0.65)
            centre_m = xy_m + out * radius_m * np.array([np.cos(angle), np.sin(angle)])
            self.dome(centre_m, 0.42 * radius_m, height_m * (1.14 - 0.35 * out), 0.3 * height_m, colour)
        self.trees.append((*(ORIGIN_M + xy_m), radius_m, height_m))

    def palm(self, xy_m, radius_m, height_m):
        window, x, y = self.patch(xy_m, radius_m)
        out = np.hypot(x, y) / radius_m
        frond = np.cos(11 * np.arctan2(y, x) + self.rng.uniform(0, 6)) > 2.2 * out - 1.6
        self.raise_to(window, frond * (out < 1) * height_m * (1 - 0.5 * out**2), LEAF, 0.25)
        self.trees.append((*(ORIGIN_M + xy_m), radius_m, height_m))

    def box(self, xy_m, length_m, width_m, height_m, colour, pitch=0.0, turn_deg=25):
        window, x, y = self.patch(xy_m, length_m + width_m)
        turned = (x + 1j * y) * np.exp(-1j * np.radians(turn_deg))
        inside = (np.abs(turned.real) < length_m / 2) & (np.abs(turned.imag) < width_m / 2)
        self.raise_to(window, inside * (height_m - pitch * np.abs(turned.imag)), colour, 0.03)

    def hedge(self, line_m, width_m, height_m, rough=0.08, gaps=0, colour=LEAF):
        """Along (n, 2) points 0.1 m apart. Its size wanders by the share `rough`, and each gap is 2 to 7 m long."""
        wander = ndimage.gaussian_filter1d(self.rng.normal(size=(2, len(line_m))), 7)
        half_m, top_m = np.maximum(1 + rough * wander / wander.std(), 0.4) * [[width_m / 2], [height_m]]
        for start in self.rng.integers(40, len(line_m) - 100, gaps):
            top_m[start : start + self.rng.integers(20, 70)] = 0
        window, x, y = self.patch(line_m.mean(0), np.ptp(line_m, axis=0).max() * 0.7 + width_m)
        cells_m = np.dstack([x, y]) + line_m.mean(0)
        aside_m, nearest = KDTree(line_m).query(cells_m, distance_upper_bound=width_m)
        nearest = nearest % len(line_m)
        inside = np.maximum(1 - (aside_m / half_m[nearest]) ** 2, 0)
        self.raise_to(window, (inside > 0) * top_m[nearest] * (0.6 + 0.4 * np.sqrt(inside)), colour, 0.25)
        self.hedges.append(ORIGIN_M + line_m)

    def lines(self, rows, length_m, row_m, **layout):
        return self.sites(rows, round(10 * length_m), row_m, 0.1, **layout, scatter=0)

    def sites(self, rows, per_row, row_m, tree_m, row_deg=20, stagger=0.0, bend_m=None, centre_m=(0, 0), scatter=0.035):
        """(rows, per_row, 2). Rows bend round a point `bend_m` to their left."""
        row, place = np.indices((rows, per_row))
        right, on = (row - (rows - 1) / 2) * row_m, (place - (per_row - 1) / 2 + stagger * (row % 2)) * tree_m
        points = right + 1j * on if bend_m is None else (bend_m + right) * np.exp(1j * on / (bend_m + right)) - bend_m
        points = points * np.exp(-1j * np.radians(row_deg))
        return (
            np.stack([points.real, points.imag], -1) + centre_m + self.rng.normal(0, scatter * tree_m, (*row.shape, 2))
        )

    def plant(self, sites, radius_m, height_m, gaps=0.05, young=0.08, plant=None, **options):
        for xy_m in sites.reshape(-1, 2):
            luck = self.rng.random()
            size = 0.5 if luck > 1 - young else self.rng.uniform(0.85, 1.12)
            if luck < gaps:
                self.gaps.append(ORIGIN_M + xy_m)
            else:
                (plant or self.tree)(xy_m, size * radius_m, size * height_m, **options)

    def noise(self, sigma_cells):
        field = cv2.GaussianBlur(self.rng.standard_normal(self.grid.shape, np.float32), (0, 0), sigma_cells)
        return field / field.std()

    def surface(self, holes=0.08):
        terrain_m = np.broadcast_to(np.linspace(50, 53, self.grid.cols, dtype=np.float32), self.grid.shape)
        elevation_m = terrain_m + self.height_m + self.noise(1.5) * 0.6 * self.grain
        elevation_m[self.rng.random(self.grid.shape, np.float32) < 0.001] += 4
        hidden = self.noise(2.5)
        elevation_m[hidden < np.quantile(hidden, holes)] = np.nan
        rgb = np.clip(self.rgb * (1 + self.grain * self.noise(1))[..., None], 0, 255).astype(np.uint8)
        return Surface(self.grid, elevation_m, terrain_m, (self.height_m < 0.3) & np.isfinite(elevation_m), rgb)

    def local(self, xy_m):
        return xy_m - ORIGIN_M

    def square(self, xy_m, side_m):
        return shapely.Point(ORIGIN_M + xy_m).buffer(side_m / 2, cap_style="square")

    def f1(self, orchard, gate_m=1.0):
        found_m = orchard.xy_m[~orchard.missing]
        distance_m, nearest = KDTree(found_m).query(np.array(self.trees)[:, :2])
        return 2 * len(set(nearest[distance_m < gate_m])) / (len(found_m) + len(self.trees))


@pytest.fixture
def new_scene():
    return Scene


@pytest.fixture
def find():
    """`find_orchard` with the mango recipe's sizes, checking on every result what later stages rely on."""

    def checked(surface, min_height_m=1.0, min_crown_m=1.0, *more, **options):
        orchard = find_orchard(surface, min_height_m, min_crown_m, *more, **options)
        check_geometry(orchard)
        return orchard

    return checked


def check_geometry(orchard):
    assert len(set(orchard.tree_id)) == len(orchard)
    assert list(zip(orchard.row, orchard.position, strict=True)) == sorted(
        zip(orchard.row, orchard.position, strict=True)
    )
    assert (orchard.position >= 1).all()
    assert np.array_equal(np.isnan(orchard.height_m), orchard.missing)
    for polygons in (orchard.crowns, orchard.cells):
        assert all(polygon.geom_type == "Polygon" and polygon.is_valid and polygon.area > 0 for polygon in polygons)
        assert shapely.union_all(polygons).area == pytest.approx(shapely.area(polygons).sum(), abs=1e-4)
    assert shapely.contains_xy(orchard.cells, orchard.xy_m).all()
    assert orchard.unsplit.is_valid
    assert shapely.area(shapely.intersection(orchard.crowns[~orchard.missing], orchard.unsplit)).sum() < 1e-4
