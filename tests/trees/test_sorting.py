from dataclasses import replace

import numpy as np
import pytest
import shapely

COLOURS = {"white": (235, 232, 228), "pink": (225, 160, 185), "tan": (170, 135, 95)}


@pytest.mark.parametrize("colour", COLOURS)
def test_trees_in_full_bloom_are_trees_in_rows_and_alone(new_scene, find, colour):
    scene = new_scene(70, 50)
    scene.plant(scene.sites(4, 7, 6, 4, centre_m=(-12, 0)), 2.2, 3.6, colour=COLOURS[colour])
    scene.tree(np.array([25, 0]), 2.5, 4.5, colour=COLOURS[colour])
    assert scene.f1(find(scene.surface())) == 1


@pytest.mark.parametrize("cast", [(1, 1, 1), (1.25, 0.85, 1.25), (0.85, 1.15, 0.85), (0.8, 1, 1.4)])
def test_roofs_cars_and_wagons_are_not_trees_in_any_light(new_scene, find, cast):
    scene = new_scene(110, 60)
    scene.plant(scene.sites(5, 7, 6, 5, centre_m=(-28, 0)), 1.9, 3.6)
    scene.box((15, 12), 18, 10, 6, (150, 150, 155), pitch=0.4)
    scene.box((40, 18), 5, 5, 3, (60, 120, 70))
    scene.box((40, 2), 14, 3, 3.5, (120, 70, 50))
    for xy_m in scene.sites(2, 8, 8, 2.7, row_deg=90, centre_m=(20, -18)).reshape(-1, 2):
        scene.box(xy_m, 4.4, 1.8, 1.5, scene.rng.uniform(40, 220) * np.array([1, 0.95, 1]), turn_deg=90)
    surface = scene.surface()
    orchard = find(replace(surface, rgb=np.clip(surface.rgb * cast, 0, 255).astype(np.uint8)))
    assert scene.f1(orchard) == 1
    assert not orchard.unsplit.intersects(scene.square((15, 12), 6))
    assert any("roofs" in warning for warning in orchard.warnings)


def test_a_windbreak_is_unsplit_canopy(new_scene, find):
    scene = new_scene(70)
    scene.plant(scene.sites(5, 9, 6, 5, row_deg=0), 1.9, 3.6, gaps=0)
    crop = len(scene.trees)
    scene.plant(scene.sites(1, 16, 6, 3, row_deg=0, centre_m=(19, 0)), 2.3, 11, gaps=0, young=0)
    del scene.trees[crop:]
    orchard = find(scene.surface())
    assert scene.f1(orchard) == 1
    assert orchard.unsplit.contains(scene.square((19, 0), 2))
    assert "could not be split" in orchard.warnings[0]


def test_a_wood_is_unsplit_canopy(new_scene, find):
    scene = new_scene(70)
    for xy_m in scene.rng.uniform(-25, 25, (250, 2)):
        scene.tree(xy_m, scene.rng.uniform(2, 5), scene.rng.uniform(10, 14), lumps=3)
    orchard = find(scene.surface())
    assert orchard.tree_m is None
    assert orchard.unsplit.area > 0.9 * (scene.height_m > 1).sum() * scene.grid.cell_m**2


def test_a_sliver_at_the_edge_of_the_flight_is_not_a_tree(new_scene, find):
    scene = new_scene(50)
    scene.plant(scene.sites(5, 6, 7, 6, row_deg=0), 2.6, 4, gaps=0, young=0)
    surface = scene.surface()
    surface.elevation_m[scene.local(scene.grid.centres_m())[..., 0] > 13.4] = np.nan
    orchard = find(surface)
    del scene.trees[24:]
    assert scene.f1(orchard) == 1
    assert len(shapely.get_parts(orchard.unsplit)) == 6


@pytest.mark.parametrize("kind", ["touching the crop", "on three sides", "slender and apart", "no taller"])
def test_windbreaks_of_other_kinds(new_scene, find, kind):
    scene = new_scene(56)
    scene.plant(scene.sites(5, 7, 6, 5, row_deg=0), 1.9, 3.6, gaps=0)
    crop = len(scene.trees)
    if kind == "touching the crop":
        scene.plant(scene.sites(1, 13, 6, 3, row_deg=0, centre_m=(16, 0)), 2.6, 9, gaps=0, young=0)
    elif kind == "on three sides":
        for row_deg, centre_m in [(0, (21, 0)), (0, (-21, 0)), (90, (0, 22))]:
            scene.plant(scene.sites(1, 15, 6, 3, row_deg=row_deg, centre_m=centre_m), 2.2, 9, gaps=0, young=0)
    elif kind == "slender and apart":
        scene.plant(scene.sites(1, 8, 6, 5, row_deg=0, centre_m=(18, 0)), 1.9, 10, gaps=0, young=0)
    else:
        scene.hedge(scene.lines(1, 38, 6, row_deg=0, centre_m=(18, 0))[0], 2.5, 4)
    del scene.trees[crop:]
    assert scene.f1(find(scene.surface())) == 1


def test_a_row_of_old_trees_beside_young_ones_is_crop(new_scene, find):
    scene = new_scene(50)
    sites = scene.sites(5, 7, 7, 6)
    scene.plant(sites[0], 2.5, 5, gaps=0, young=0)
    scene.plant(sites[1:], 1.2, 2.3, gaps=0, young=0)
    assert scene.f1(find(scene.surface())) == 1


@pytest.mark.parametrize(("colour", "grain"), [((150, 70, 50), 0.12), ((60, 120, 70), 0.07)], ids=["rusty", "green"])
def test_a_shed_at_the_end_of_a_row_is_not_its_next_tree(new_scene, find, colour, grain):
    scene = new_scene(50)
    sites = scene.sites(5, 7, 6, 5)
    scene.plant(sites[:, :-1], 1.9, 3.6, gaps=0)
    scene.box(sites[2, -1], 7, 4.5, 3.5, colour, pitch=0.4, turn_deg=-20)
    scene.grain[scene.grain < 0.05] = grain
    assert scene.f1(find(scene.surface())) == 1
