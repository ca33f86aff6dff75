from dataclasses import replace

import numpy as np
import pytest
import rasterio
import shapely

from uavmap.outputs.density import density_blocks, density_grid
from uavmap.outputs.map.pyramid import Raster
from uavmap.outputs.rasters import write_rasters


def density_raster(orchard, counts, surface):
    grid = density_grid(orchard, surface)
    density = np.full(grid.shape, np.nan, np.float32)
    for cells, values in density_blocks(orchard, counts, surface):
        density[cells] = values
    return grid, density


def integral_by_tree(block, orchard=None, counts=None, surface=None):
    grid, density = density_raster(orchard or block.orchard, counts or block.counts, surface or block.surface())
    x_m, y_m = np.moveaxis(grid.centres_m(), -1, 0)
    inside = [shapely.contains_xy(cell, x_m, y_m) for cell in block.orchard.cells]
    return [np.nansum(density[cells]) * grid.cell_m**2 for cells in inside]


def test_files_are_cloud_optimised_and_hold_their_values(block, tmp_path):
    write_rasters(block.survey(), block.surface(), block.orthomosaic(0.02), tmp_path)
    flown, not_flown = block.origin_m, block.origin_m - (4.7, 0)
    for name in ("density", "canopy_height", "orthomosaic"):
        with rasterio.open(tmp_path / f"{name}.tif") as file:
            assert (file.crs.to_epsg(), file.tags(ns="IMAGE_STRUCTURE")["LAYOUT"]) == (32633, "COG")
            mask = file.dataset_mask()
            assert (mask[file.index(*flown)], mask[file.index(*not_flown)]) == (255, 0)
    with rasterio.open(tmp_path / "density.tif") as file:
        assert np.nansum(file.read(1)) * np.prod(file.res) == pytest.approx(155, rel=1e-6)
        assert file.read(1, masked=True).sum() * np.prod(file.res) == pytest.approx(155, rel=1e-6)
    with rasterio.open(tmp_path / "canopy_height.tif") as file:
        assert next(file.sample([flown])) == 0.5
    with rasterio.open(tmp_path / "orthomosaic.tif") as file:
        assert next(file.sample([flown])) == pytest.approx([60, 110, 50], abs=2)
        assert file.overviews(1) == [2, 4]


def test_the_map_reads_coarse_levels_from_the_overviews(block, tmp_path):
    write_rasters(block.survey(), block.surface(), block.orthomosaic(0.02), tmp_path)
    raster = Raster.open(tmp_path / "orthomosaic.tif")
    assert raster.factors == (1, 2, 4)
    assert raster.overview(0).shape == pytest.approx(np.divide(raster.grid.shape, 4), abs=1)


def test_small_blocks_give_the_same_density(block, monkeypatch):
    scene = (block.orchard, block.counts, block.surface())
    whole = density_raster(*scene)[1]
    monkeypatch.setattr("uavmap.outputs.density.BLOCK_CELLS", 13)
    np.testing.assert_allclose(density_raster(*scene)[1], whole, rtol=1e-5)


def test_each_tree_keeps_its_count_whatever_its_points(block):
    counts = replace(block.counts, count=np.array([25, 7, np.nan, np.nan, 0, 45]))
    assert integral_by_tree(block, counts=counts) == pytest.approx([25, 7, 0, 0, 0, 45], rel=1e-6)


def test_crowns_smaller_than_a_cell_keep_their_counts(block):
    orchard = replace(block.orchard, crowns=shapely.buffer(shapely.points(block.orchard.xy_m), 0.02))
    assert integral_by_tree(block, orchard=orchard) == pytest.approx([10, 0, 0, 0, 100, 45], rel=1e-6)


def test_crowns_beyond_the_surface_keep_their_counts(block, make_block):
    assert integral_by_tree(block, surface=make_block([1]).surface()) == pytest.approx([10, 0, 0, 0, 100, 45], rel=1e-6)


def test_unknown_ground_is_not_zero(block):
    hedge_m = block.origin_m + np.array([3, 3])
    orchard = replace(block.orchard, unsplit=shapely.Point(hedge_m).buffer(1))
    grid, density = density_raster(orchard, block.counts, block.surface())
    _, bare, unseen, missing, *_ = orchard.xy_m
    alley, not_flown = block.origin_m + np.array([[9, 3], [-4.7, 0]])
    found = grid.lookup(density, np.array([bare, missing, alley, unseen, hedge_m, not_flown]), outside=-1)
    np.testing.assert_array_equal(found, [0, 0, 0, np.nan, np.nan, np.nan])


def test_density_follows_the_points_within_a_crown(make_block):
    block = make_block([20])
    north_east, south_west = block.origin_m + np.array([[0.6, 1.1], [-0.6, -1.1]])
    block.counts.inflorescences.xyz_m[:, :2] = north_east
    grid, density = density_raster(block.orchard, block.counts, block.surface())
    peak, far = grid.lookup(density, np.array([north_east, south_west]))
    assert peak == np.nanmax(density)
    assert far < 0.01
