"""A register of single trees, and a flight that sees only continuous rows."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely
from rasterio.features import rasterize

from uavmap.grid import Grid, bounds_of
from uavmap.register.alignment import align_to_register
from uavmap.register.listing import Listing
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard, tree_ids

ORIGIN_M = np.array([322_000.0, 2_037_000.0])


def fly(error_m):
    """Six rows that run north for 36 m, 4 m apart and 1.2 m wide, in lengths of 3 m. The 29th is bare."""
    row, position = np.divmod(np.arange(72), 12)
    xy_m = ORIGIN_M + error_m + np.column_stack([4.0 * row, 3.0 * position + 1.5])
    crowns, cells = (shapely.box(*(xy_m - half).T, *(xy_m + half).T) for half in np.array([[0.6, 1.5], [2, 1.5]]))
    missing = np.arange(72) == 28
    grid = Grid.covering(bounds_of(xy_m, 8), 0.1)
    height_m = rasterize(crowns[~missing], grid.shape, transform=grid.transform, default_value=3).astype("f4")
    surface = Surface(grid, height_m, 0 * height_m, height_m == 0, np.zeros((*grid.shape, 3), np.uint8))
    numbers = (tree_ids(row + 1, position + 1), row + 1, position + 1)
    shapes = (xy_m, crowns, cells, np.where(missing, np.nan, 3), missing, shapely.Polygon())
    return Orchard(*numbers, *shapes, 4.0, 3.0, 0.0, length_m=np.full(72, 3.0)), surface


def register(tree_m, rows=6):
    row, position = np.divmod(np.arange(rows * round(36 / tree_m)), round(36 / tree_m))
    xy_m = ORIGIN_M + np.column_stack([4.0 * row, tree_m * (position + 0.5)])
    xy_m += np.random.default_rng(0).normal(0, 0.05, xy_m.shape)
    return Listing(Path("register.csv"), np.arange(len(row)).astype(str), xy_m, np.zeros(len(row), bool), None, {})


@pytest.mark.parametrize("error_m", [(0.2, 0.1), (3.1, -2.3), (-4.2, 4.4)])
@pytest.mark.parametrize("tree_m", [1.0, 1.8, 4.0])
def test_each_listed_tree_gets_its_own_part_of_its_own_row(tree_m, error_m):
    listing = register(tree_m)
    trees = align_to_register(listing, *fly(error_m), 2.6).orchard
    assert trees.tree_id.tolist() == listing.tree_id.tolist()
    assert np.quantile(np.linalg.norm(trees.xy_m - error_m - listing.xy_m, axis=1), 0.95) < 0.3
    assert trees.position.max() == round(36 / tree_m)
    assert shapely.area(trees.crowns[trees.row == 1]) == pytest.approx(1.2 * tree_m, abs=0.35)
    assert shapely.area(trees.cells).sum() == pytest.approx(6 * 4 * 36, rel=1e-3)
    assert set(trees.row[trees.missing]) == {3}


def test_rows_that_are_not_listed_stay_in_lengths():
    surveyed = replace(register(1.0, rows=4), position_error_m=0.2)
    trees = align_to_register(surveyed, *fly((0.3, 0.2)), 0.15).orchard
    assert np.bincount(trees.row)[1:].tolist() == [36, 36, 36, 36, 12, 12]
    assert trees.length_m[[0, -1]] == pytest.approx([1, 3], abs=0.1)


def test_an_earlier_run_keeps_its_cuts_whether_or_not_this_one_chose_the_same():
    earlier, _ = fly((0, 0))
    figures = {"crown_m2": shapely.area(earlier.crowns)}
    same = Listing(Path("orchard.gpkg"), earlier.tree_id, earlier.xy_m, earlier.missing, None, figures, 0.15)
    orchard, surface = fly((2.5, -2))
    alignment = align_to_register(same, orchard, surface, 2.6)
    assert alignment.orchard.tree_id.tolist() == earlier.tree_id.tolist()
    assert shapely.equals(alignment.orchard.crowns, orchard.crowns).all()
    assert alignment.motion.orchard(alignment.orchard).xy_m == pytest.approx(earlier.xy_m, abs=0.1)

    other = replace(register(36 / 13), figures={"crown_m2": np.full(78, 3.3)})
    assert align_to_register(other, orchard, surface, 2.6).orchard.tree_id.tolist() == other.tree_id.tolist()


def test_a_row_of_one_listed_tree_keeps_all_its_ground():
    orchard, surface = fly((0.2, 0.1))
    listing = register(4.0)
    listing = replace(listing, tree_id=listing.tree_id[:46], xy_m=listing.xy_m[:46], missing=listing.missing[:46])
    trees = align_to_register(listing, orchard[np.arange(61)], surface, 0.15).orchard
    assert trees.tree_id[trees.row == 6].tolist() == ["45"]
    assert trees.cells[-1].area == pytest.approx(12, abs=0.01)
