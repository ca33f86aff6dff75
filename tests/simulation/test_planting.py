import json
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

from uavmap.simulation.planting import grown, plant_orchard, plant_surroundings, planting_places
from uavmap.simulation.scene import PRESETS, Scene
from uavmap.simulation.survey import fly


def test_staggered_rows_that_run_east():
    xy_m = planting_places(Scene(rows=2, per_row=2, row_m=6, tree_m=4, row_deg=90, stagger=0.5))[2]
    assert xy_m == pytest.approx(np.array([[-3, 3], [1, 3], [-1, -3], [3, -3]]))


def test_curved_rows_turn_and_keep_their_spacing():
    rows_m = planting_places(Scene(rows=3, per_row=20, curve_deg=60))[2].reshape(3, 20, 2)
    steps = np.diff(rows_m, axis=1) @ [1, 1j]
    assert np.abs(steps) == pytest.approx(5, abs=0.01)
    assert np.angle(steps[1, 0] / steps[1, -1], deg=True) == pytest.approx(60 * 18 / 20)


def test_gaps_replants_and_barren_trees():
    trees = plant_orchard(Scene(rows=10, per_row=10, gaps=0.1, replants=0.05, barren=0.2))
    assert len(trees) == 90
    assert sum(tree.crown.height_m < 2.2 for tree in trees) == 5
    assert sum(tree.panicles == 0 for tree in trees) == 20


def test_a_second_block_stands_to_the_right_with_its_own_rows_and_size():
    scene = Scene(rows=2, per_row=3, row_deg=0, second_rows=2, second_deg=90, second_size=0.5, gaps=0, replants=0)
    row, _, xy_m = planting_places(scene)
    assert xy_m[row == 2] == pytest.approx(np.array([[10.8, 1.5], [13.3, 1.5], [15.8, 1.5]]))
    assert [tree.crown.height_m < 2.5 for tree in plant_orchard(scene)] == [False] * 6 + [True] * 6


def test_the_plants_of_a_bed_are_low_and_leave_no_gap_along_it():
    scene = Scene(form="bed", rows=1, per_row=4, row_deg=0, tree_m=0.8, radius_m=0.3, height_m=0.3, replants=0)
    plants = [grown(scene, planting) for planting in plant_orchard(scene)]
    x_m, y_m, _ = np.vstack([plant.blades.axes_m[:, 0] for plant in plants]).T
    assert [plant.height_m for plant in plants] == pytest.approx([0.3] * 4, abs=0.07)
    assert np.diff(np.sort(y_m[np.abs(y_m) < 1.2])).max() < 0.05
    assert np.abs(x_m).max() < 0.45


def test_a_windbreak_and_a_shed_stand_clear_of_the_crop_and_leave_it_as_it_was():
    scene = Scene(row_deg=0, windbreak_m=8, shed_m=6)
    assert plant_orchard(scene) == plant_orchard(Scene(row_deg=0))
    *windbreak, shed = plant_surroundings(scene, 100)
    assert [tree.crown.foot_m[0] for tree in windbreak] == pytest.approx([-18] * 17)
    assert np.ptp(grown(scene, shed).blades.axes_m[:, 0], axis=0) == pytest.approx([6, 4, 3.5], abs=0.05)


def test_the_camera_does_not_change_the_orchard():
    assert plant_orchard(Scene()) == plant_orchard(Scene(agl_m=30, rtk=True)) != plant_orchard(Scene(seed=2))


def test_frames_overlap_as_asked():
    shots = fly(Scene(rows=12, per_row=12, track_deg=90, agl_m=20, forward=0.8, side=0.6))
    lens, xyz_m = shots[0].view.lens, np.array([shot.view.xyz_m for shot in shots])
    across_m, along_m = 20 * lens.size_px / lens.focal_px
    east_m, north_m = np.abs(np.diff(xyz_m[:, :2], axis=0)).T
    assert 1 - np.median(east_m) / along_m == pytest.approx(0.8, abs=0.01)
    assert 1 - np.median(north_m[north_m > 2]) / across_m == pytest.approx(0.6, abs=0.01)


def test_gnss_error_is_mostly_shared_by_a_flight():
    flights = [fly(Scene(seed=seed, gps_m=2))[:40] for seed in range(20)]
    errors_m = np.array([[shot.gps_error_m[:2] for shot in shots] for shots in flights])
    assert errors_m.mean(1).std() == pytest.approx(2, rel=0.3)
    assert 0.24 < errors_m.std(1).mean() < 0.9


def test_following_the_terrain():
    level, following = (fly(replace(PRESETS["slope"], follow_terrain=follow)) for follow in (False, True))
    assert np.ptp([shot.view.xyz_m[2] for shot in level]) < 0.6
    assert np.ptp([shot.view.xyz_m[2] for shot in following]) > 4


@pytest.mark.parametrize("name", PRESETS)
def test_presets_are_small_flights(name):
    assert 20 <= len(plant_orchard(PRESETS[name])) <= 40
    assert 25 <= len(fly(PRESETS[name])) <= 150


def test_the_sample_flight_is_its_preset():
    stored = json.loads((Path(__file__).parents[2] / "data_samples/truth/scene.json").read_text())
    assert (
        Scene(**{setting.name: stored.get(setting.name, setting.default) for setting in fields(Scene)})
        == PRESETS["sample"]
    )
