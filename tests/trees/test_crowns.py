from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy.spatial import KDTree

from uavmap.trees.find import find_orchard

PLANTINGS = {
    "separate": ({"rows": 5, "per_row": 6, "row_m": 6, "tree_m": 5}, 1.9, 3.6),
    "touching": ({"rows": 6, "per_row": 10, "row_m": 6.5, "tree_m": 3.8}, 2.3, 3.8),
    "closed": ({"rows": 7, "per_row": 7, "row_m": 8, "tree_m": 8}, 5, 10),
    "staggered": ({"rows": 7, "per_row": 8, "row_m": 6, "tree_m": 5, "stagger": 0.5}, 2.6, 4),
    "curved": ({"rows": 6, "per_row": 12, "row_m": 6, "tree_m": 4.5, "bend_m": 45}, 2.2, 3.6),
    "dense": ({"rows": 8, "per_row": 18, "row_m": 4.5, "tree_m": 2.4}, 1.4, 3),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", PLANTINGS)
def test_every_tree_of_a_planting_is_found_once(new_scene, find, name, seed):
    layout, radius_m, height_m = PLANTINGS[name]
    scene = new_scene(80, seed=seed)
    scene.plant(scene.sites(**layout), radius_m, height_m)
    orchard = find(scene.surface())
    assert scene.f1(orchard) == 1
    assert orchard.row_m == pytest.approx(layout["row_m"], rel=0.04)
    assert orchard.tree_m == pytest.approx(layout["tree_m"], rel=0.04)
    assert orchard.warnings == ()


def test_crowns_have_their_true_area_height_and_centre(new_scene, find):
    scene = new_scene(50)
    scene.plant(scene.sites(5, 6, 6, 5), 1.9, 3.6, gaps=0, young=0.2, lumps=0)
    orchard = find(scene.surface())
    truth = np.array(scene.trees)
    distance_m, found = KDTree(orchard.xy_m).query(truth[:, :2])
    assert distance_m.max() < 0.15
    assert shapely.area(orchard.crowns[found]) == pytest.approx(np.pi * truth[:, 2] ** 2, rel=0.06, abs=0.3)
    assert orchard.height_m[found] == pytest.approx(truth[:, 3], abs=0.3)


def test_centres_stay_at_the_trunks_where_neighbours_overgrow_each_other(new_scene, find):
    scene = new_scene(70)
    scene.plant(scene.sites(6, 6, 8, 8), 5.6, 10, lumps=14)
    assert scene.f1(find(scene.surface())) >= 0.94


def test_a_block_that_has_lost_a_third_of_its_trees(new_scene, find):
    scene = new_scene(70)
    scene.plant(scene.sites(8, 11, 6, 4), 2.2, 3.6, gaps=0.3, young=0.2)
    orchard = find(scene.surface())
    assert scene.f1(orchard) == 1
    assert orchard.row.max() == 8


def test_bushes_between_palms_are_not_trees(new_scene, find):
    scene = new_scene(90)
    scene.rgb[:] = 90, 130, 50
    sites = scene.sites(8, 7, 7.8, 9, stagger=0.5)
    scene.plant(sites, 3.2, 4, gaps=0, plant=scene.palm)
    for xy_m in (sites[:-1, :-1] + sites[1:, :-1] + sites[:-1, 1:]).reshape(-1, 2)[::2] / 3:
        scene.dome(xy_m, scene.rng.uniform(0.6, 1.2), scene.rng.uniform(1.1, 1.8), 0.6)
    assert scene.f1(find(scene.surface())) == 1


def test_scattered_trees_of_any_size_have_no_pattern(new_scene, find):
    scene = new_scene(80, seed=1)
    for xy_m in scene.rng.uniform(-34, 34, (45, 2)):
        radius_m = scene.rng.uniform(1, 4.5)
        if all(np.hypot(*(scene.local(tree[:2]) - xy_m)) > 0.95 * (radius_m + tree[2]) for tree in scene.trees):
            scene.tree(xy_m, radius_m, 1.8 * radius_m)
    orchard = find(scene.surface())
    assert scene.f1(orchard) == 1
    assert (orchard.row_m, orchard.tree_m, orchard.row_deg) == (None, None, None)
    assert not orchard.missing.any()
    assert (
        shapely.area(shapely.intersection(orchard.cells, orchard.crowns)) > 0.9 * shapely.area(orchard.crowns)
    ).all()


@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_a_few_trees(new_scene, find, count):
    scene = new_scene(50)
    scene.plant(scene.sites(1, count, 6, 6), 2.5, 4, gaps=0, young=0)
    orchard = find(scene.surface())
    assert scene.f1(orchard) == 1
    assert orchard.tree_id[0] == "R01-T001"


@pytest.mark.parametrize("measured", [True, False])
@pytest.mark.parametrize("width_m", [0.3, 30])
def test_no_trees(new_scene, find, measured, width_m):
    surface = new_scene(width_m).surface()
    orchard = find(surface if measured else replace(surface, elevation_m=surface.elevation_m * np.nan))
    assert len(orchard) == 0
    assert orchard.xy_m.shape == (0, 2)
    assert orchard.unsplit.is_empty
    assert orchard.warnings == ("No separate tree at least 1 m tall and 1 m across was found.",)


def test_the_recipe_sets_the_smallest_tree(new_scene):
    scene = new_scene(40)
    for x_m, radius_m, height_m in [(-12, 0.7, 1.4), (0, 1.0, 3), (12, 2.5, 4)]:
        scene.tree(np.array([x_m, 0]), radius_m, height_m)
    surface = scene.surface(holes=0)
    assert [len(find_orchard(surface, *sizes)) for sizes in [(1, 1), (2, 1), (1, 3), (6, 1)]] == [3, 2, 1, 0]


@pytest.mark.parametrize("terrain_error_m", [0, 6])
def test_a_canopy_with_no_ground_in_sight(new_scene, find, terrain_error_m):
    scene = new_scene(48)
    scene.plant(scene.sites(6, 6, 8, 8, row_deg=0), 5.6, 10, gaps=0, young=0)
    surface = scene.surface()
    orchard = find(replace(surface, terrain_m=surface.terrain_m + terrain_error_m, ground=surface.ground & False))
    assert scene.f1(orchard, gate_m=1.2) == 1


def test_crowns_that_stereo_looks_down_through(new_scene, find):
    scene = new_scene(45)
    sites = scene.sites(4, 7, 6, 4.5)
    scene.plant(sites, 2.1, 3.5, gaps=0, young=0)
    for xy_m in sites.reshape(-1, 2):
        window, x_m, y_m = scene.patch(xy_m, 1)
        scene.height_m[window] *= np.hypot(x_m, y_m) > scene.rng.uniform(0.3, 1)
    assert scene.f1(find(scene.surface()), gate_m=0.5) == 1


def test_replants_that_stereo_flattens_are_trees_but_weeds_between_rows_are_not(new_scene, find):
    scene = new_scene(50)
    sites = scene.sites(5, 6, 6, 5)
    young = [(1, 2), (3, 3)]
    for place in np.ndindex(5, 6):
        if place not in young:
            scene.tree(sites[place], 1.5, 3.5)
    for xy_m in (*(sites[place] for place in young), sites[2:4, 0:2].mean((0, 1))):
        scene.dome(xy_m, 0.7, 0.4, 0.1)
    orchard = find(scene.surface(holes=0))
    assert len(orchard) == 30
    assert orchard.tree_id[~orchard.is_measured].tolist() == ["R02-T003", "R04-T004"]


@pytest.mark.parametrize("seed", [21, 24])
def test_a_small_block_whose_crowns_overgrow_each_other(new_scene, find, seed):
    scene = new_scene(64, seed=seed)
    scene.plant(scene.sites(5, 5, 8, 8), 6, 10, young=0.04)
    orchard = find(scene.surface())
    assert scene.f1(orchard) >= 0.95
    assert orchard.tree_m == pytest.approx(8, rel=0.04)


def test_a_closed_canopy_of_lopsided_crowns(new_scene, find):
    scene = new_scene(76)
    for xy_m in scene.sites(8, 8, 8, 8).reshape(-1, 2):
        scene.tree(xy_m, 5, 9, lumps=0)
        lean_m = 2.8 * np.exp(2j * np.pi * scene.rng.random())
        scene.dome(xy_m + np.array([lean_m.real, lean_m.imag]), 2.5, 10.3, 2.5)
    orchard = find(scene.surface())
    assert scene.f1(orchard, gate_m=2) >= 0.95
    assert orchard.tree_m == pytest.approx(8, rel=0.04)
