import numpy as np
import pytest
from scipy import ndimage

from uavmap.grid import Grid

CELL_M = 0.1
GRID = Grid(0, 60, CELL_M, 600, 600)
Y_M, X_M = np.indices(GRID.shape) * CELL_M
SOIL = np.full((*X_M.shape, 3), (140, 115, 85), np.uint8)


def crowns(spacing_m, radius_m, height_m):
    """Domes whose rims stand at half their height."""
    from_trunk_m = np.hypot(X_M % spacing_m - spacing_m / 2, Y_M % spacing_m - spacing_m / 2)
    dome = np.sqrt(np.maximum(1 - (from_trunk_m / radius_m) ** 2, 0))
    return np.where(dome > 0, height_m * (1 + dome) / 2, 0)


def measured(elevation_m):
    return (elevation_m + np.random.default_rng(0).normal(0, 0.03, X_M.shape)).astype(np.float32)


@pytest.mark.parametrize(
    "ground_m", [0.25 * X_M, 4 * np.exp(-((X_M - 30) ** 2 + (Y_M - 30) ** 2) / 300)], ids=["slope", "hill"]
)
def test_terrain_follows_the_ground_between_trees(assemble, ground_m):
    trees_m = crowns(6, 1.8, 3.5)
    terrain = assemble(GRID, measured(ground_m + trees_m), SOIL, 0.0)
    assert np.percentile(np.abs(terrain.terrain_m - ground_m), 99) < 0.3
    assert terrain.ground[trees_m == 0].mean() > 0.9
    assert not terrain.ground[trees_m > 0].any()


def test_closed_canopy_takes_its_terrain_from_the_headland(assemble):
    trees_m = crowns(8, 6, 10) * (X_M > 8)
    terrain = assemble(GRID, measured(trees_m), SOIL, None)
    assert np.abs(terrain.terrain_m).max() < 0.5


def test_closed_canopy_without_any_ground_is_not_bare_land(assemble):
    terrain = assemble(GRID, measured(crowns(8, 6, 10)), SOIL, 0.0)
    assert not terrain.ground.any()
    assert terrain.terrain_m.max() < 3


def test_an_even_thicket_is_not_bare_land(assemble):
    bumps = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=X_M.shape), 3)
    assert assemble(GRID, measured(4 + 0.12 * bumps / bumps.std()), SOIL, 0.0).ground.mean() < 0.01


def test_a_pit_of_false_matches_does_not_sink_the_field(assemble):
    elevation_m = crowns(6, 1.8, 3.5)
    elevation_m[50:70, 50:70] = -9
    assert np.abs(assemble(GRID, measured(elevation_m), SOIL, 0.0).terrain_m).max() < 0.3


def test_terraces(assemble):
    ground_m = 1.6 * (X_M // 6 + np.clip((X_M % 6 - 5.2) / 0.8, 0, 1))
    trees_m = crowns(6, 1.8, 3.5)
    terrain = assemble(GRID, measured(ground_m + trees_m), SOIL, None)
    assert np.abs(terrain.terrain_m - ground_m)[trees_m > 0].mean() < 0.25
    assert not terrain.ground[trees_m > 0].any()


def test_a_wide_flat_roof_is_not_ground(assemble):
    roof = (np.abs(X_M - 30) < 24) & (np.abs(Y_M - 30) < 24)
    assert np.abs(assemble(GRID, measured(3.0 * roof), SOIL, None).terrain_m).max() < 0.3


@pytest.mark.parametrize("track_m", [0, 5])
def test_a_dappled_thicket_is_canopy_however_even(assemble, track_m):
    bumps = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=X_M.shape), 3)
    bumps *= (track_m <= X_M) / bumps.std()
    rgb = (np.array([60, 95, 45]) * (1 + 0.4 * bumps[..., None])).clip(0, 255).astype(np.uint8)
    elevation_m = measured(3 * (track_m <= X_M) + 0.06 * bumps)
    terrain = assemble(GRID, elevation_m, rgb, None)
    assert not terrain.ground[track_m <= X_M].any()
    assert np.percentile((elevation_m - terrain.terrain_m)[track_m <= X_M], 1) > 1.5


def test_rough_cover_between_trees_is_ground(assemble):
    tufts = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=X_M.shape), 3)
    trees_m = crowns(6, 1.8, 3.5)
    terrain = assemble(GRID, measured(np.maximum(trees_m, 0.1 * tufts / tufts.std())), SOIL, None)
    assert terrain.ground[trees_m == 0].mean() > 0.9


@pytest.fixture
def small_regions(monkeypatch):
    monkeypatch.setattr("uavmap.surface.tiles.REGION_TILES", 2)


def test_regions_meet_without_a_seam(assemble, small_regions):
    grid = Grid(0, 24, CELL_M, 240, 3600)
    y_m, x_m = np.indices(grid.shape) * CELL_M
    ground_m, trees_m = 0.05 * x_m + 3 * np.sin(x_m / 25) + 0.1 * y_m, np.tile(crowns(6, 1.8, 3.5)[:240], 6)
    surface = assemble(grid, (ground_m + trees_m).astype(np.float32), np.tile(SOIL[:240], (1, 6, 1)))
    assert np.abs(surface.terrain_m - ground_m)[10:-10, 10:-10].max() < 0.2
    assert np.abs(np.diff(surface.terrain_m)).max() < 0.04
    assert surface.ground[trees_m == 0].mean() > 0.95


def test_closed_canopy_far_from_its_headland_still_stands(assemble, small_regions):
    grid = Grid(0, 24, CELL_M, 240, 3360)
    x_m = np.indices(grid.shape)[1] * CELL_M
    trees_m = np.tile(crowns(8, 6, 10)[:240, :560], 6) * (x_m > 8)
    ground_m = -6e-4 * x_m**2
    surface = assemble(grid, (ground_m + trees_m).astype(np.float32), np.tile(SOIL[:240, :560], (1, 6, 1)))
    assert np.abs(surface.terrain_m - ground_m)[:, :200].max() < 0.5
    assert surface.canopy_height_m[trees_m > 9.9].min() > 2
    assert np.abs(np.diff(surface.terrain_m)).max() < 0.05
    assert not surface.ground[trees_m > 0].any()
    assert "far from any ground" in surface.warnings[0]


def test_the_valleys_of_a_canopy_that_falls_away_from_its_headland_are_no_ground(assemble):
    grid = Grid(0, 60, CELL_M, 600, 1300)
    y_m, x_m = np.indices(grid.shape) * CELL_M
    bumps = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=grid.shape), 3)
    trees_m = (5 - np.hypot(x_m % 5 - 2.5, y_m % 5 - 2.5) ** 2 / 6.25 + 0.05 * bumps / bumps.std()) * (x_m > 15)
    elevation_m = (trees_m - 0.15 * np.maximum(x_m - 25, 0)).astype(np.float32)
    surface = assemble(grid, elevation_m, np.tile(SOIL, (1, 3, 1))[:, :1300])
    assert surface.ground[x_m < 13].mean() > 0.95
    assert surface.ground[trees_m > 0].mean() < 0.01
    assert "far from any ground" in surface.warnings[0]
