from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy.spatial import KDTree

from uavmap.parallel import serial
from uavmap.trees.borders import settle_borders
from uavmap.trees.gaps import judge_gaps
from uavmap.trees.pattern import Planting, as_xy
from uavmap.trees.preparation import prepare_canopy
from uavmap.trees.rows import Rows


def plant_all_but(scene, sites, gaps, radius_m=1.8):
    for place in np.ndindex(sites.shape[:2]):
        if place not in gaps:
            scene.tree(sites[place], radius_m, 3.5)


@pytest.mark.parametrize(
    "layout",
    [{"row_deg": 20}, {"row_deg": -70}, {"stagger": 0.5}, {"bend_m": 40}],
    ids=lambda layout: str(*layout.items()),
)
def test_trees_and_gaps_are_numbered_along_the_rows(new_scene, find, layout):
    scene = new_scene(80)
    sites = scene.sites(6, 10, 6, 4.5, **layout)
    plant_all_but(scene, sites, [(1, 3), (1, 4), (4, 7)])
    orchard = find(scene.surface())
    assert orchard.tree_id.tolist() == [f"R{row:02d}-T{place:03d}" for row in range(1, 7) for place in range(1, 11)]
    assert scene.local(orchard.xy_m) == pytest.approx(sites.reshape(-1, 2), abs=0.7)
    assert orchard.tree_id[orchard.missing].tolist() == ["R02-T004", "R02-T005", "R05-T008"]
    assert orchard.row_deg == pytest.approx(layout.get("row_deg", 20) % 180, abs=1)


@pytest.mark.parametrize("stagger", [0, 0.5])
def test_a_gap_at_the_end_of_an_inner_row_keeps_its_number(new_scene, find, stagger):
    scene = new_scene(60)
    plant_all_but(scene, scene.sites(6, 7, 6, 5, stagger=stagger), [(1, 0), (4, 6)])
    orchard = find(scene.surface())
    assert orchard.tree_id[orchard.missing].tolist() == ["R02-T001", "R05-T007"]


def test_a_gap_is_missing_only_where_ground_was_seen(new_scene, find):
    scene = new_scene(50)
    plant_all_but(scene, scene.sites(5, 6, 6, 5), [(2, 3)])
    surface = scene.surface()
    orchard = find(replace(surface, ground=np.zeros_like(surface.ground)))
    assert not orchard.missing.any()
    assert orchard.position[orchard.row == 3].tolist() == [1, 2, 3, 5, 6]


def test_a_track_across_the_rows_is_not_missing_trees(new_scene, find):
    scene = new_scene(70)
    plant_all_but(scene, scene.sites(7, 11, 6, 4.5), [(row, 5) for row in range(7)] + [(3, 1)])
    orchard = find(scene.surface())
    assert orchard.tree_id[orchard.missing].tolist() == ["R04-T002"]
    assert orchard.row.max() == 7


def test_each_block_has_its_own_pattern_and_rows(new_scene, find):
    scene = new_scene(100, 80)
    old, young = (
        scene.sites(4, 8, 8, 7, row_deg=0, centre_m=(-25, 0)),
        scene.sites(10, 9, 5, 3.5, row_deg=80, centre_m=(25, 0)),
    )
    scene.plant(old, 3, 5, gaps=0)
    scene.plant(young, 1.6, 3, gaps=0)
    orchard = find(scene.surface())
    assert scene.f1(orchard) == 1
    assert np.bincount(orchard.row)[1:].tolist() == [9] * 10 + [8] * 4
    assert (orchard.row_m, orchard.tree_m, orchard.row_deg) == pytest.approx((5, 3.5, 80), rel=0.03)


def test_a_tree_that_two_patterns_point_to_goes_to_the_block_that_it_fits_better():
    old = np.add.outer([-12, -6, 0], [0, 5j, 10j]).ravel()
    young = np.add.outer([6, 9.5, 13], [0, 4.2j, 8.4j]).ravel()
    block = np.repeat([0, 1], [10, 8])
    along_m, beside_m = np.array([[5j, 3.5], [6, 4.2j]])[:, block]
    settled = settle_borders(Planting(as_xy(np.r_[old, young]), along_m, beside_m, block))
    assert settled.block.tolist() == [0] * 9 + [1] * 9
    assert settled.along_m[9] == 3.5


def test_cells_tile_the_block_at_row_by_spacing(new_scene, find):
    scene = new_scene(60)
    sites = scene.sites(6, 8, 6, 5)
    plant_all_but(scene, sites, [(2, 3)])
    orchard = find(scene.surface())
    assert shapely.area(orchard.cells) == pytest.approx(np.full(48, 30), rel=0.12)
    assert shapely.coverage_is_valid(orchard.cells)
    block = shapely.coverage_union_all(orchard.cells)
    assert block.geom_type == "Polygon"
    assert not block.interiors
    assert shapely.get_num_coordinates(orchard.cells).max() <= 10
    assert shapely.contains(orchard.cells, orchard.crowns).all()
    assert KDTree(scene.local(orchard.xy_m[orchard.missing])).query(sites[2, 3])[0] < 0.5


def test_a_plant_that_only_the_photos_show_is_not_a_missing_tree(new_scene, find):
    scene = new_scene(50)
    sites = scene.sites(5, 6, 6, 5)
    plant_all_but(scene, sites, [(1, 1), (3, 3)])
    scene.dome(sites[3, 3], 0.7, 0.01, 0.005)
    orchard = find(scene.surface())
    assert orchard.tree_id[orchard.missing].tolist() == ["R02-T002"]
    assert orchard.unsplit.contains(scene.square(sites[3, 3], 1.4))


def test_a_gap_that_the_rows_of_two_blocks_share_is_one_missing_tree(new_scene, tmp_path):
    canopy = prepare_canopy(new_scene(30).surface(), 1, 1, tmp_path, serial)
    steps_m = np.repeat([5j, 5], 3)
    xy_m = canopy.grid.centres_m().mean((0, 1)) + as_xy(steps_m * np.tile([-1, 0, 1], 2))
    block = np.repeat([0, 1], 3)
    sites = Planting(xy_m, steps_m, 1j * steps_m, block)
    rows = Rows(sites, np.array([0, -1, 1, 2, -1, 3]), block + 1, np.tile([1, 2, 3], 2), np.full(6, 5.0))
    missing, _ = judge_gaps(canopy, rows, shapely.buffer(shapely.points(xy_m[rows.tree >= 0]), 1.5), serial)
    assert np.flatnonzero(missing).tolist() == [1]


def test_gaps_at_a_corner_and_several_at_a_rows_end(new_scene, find):
    scene = new_scene(55)
    plant_all_but(scene, scene.sites(6, 7, 6, 5), [(0, 0), (3, 0), (3, 1), (5, 6)])
    orchard = find(scene.surface())
    assert orchard.tree_id[orchard.missing].tolist() == ["R01-T001", "R04-T001", "R04-T002", "R06-T007"]


def test_a_slanting_boundary_has_no_gaps(new_scene, find):
    scene = new_scene(60)
    plant_all_but(scene, scene.sites(5, 9, 6, 5), [(row, place) for row in range(5) for place in range(row)])
    assert not find(scene.surface()).missing.any()


def test_the_rows_of_a_triangular_pattern_run_along_the_blocks_side(new_scene, find):
    scene = new_scene(60)
    plant_all_but(scene, scene.sites(6, 7, 5.2, 6, row_deg=70, stagger=0.5), [])
    assert np.bincount(find(scene.surface()).row)[1:].tolist() == [7] * 6
