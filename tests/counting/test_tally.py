"""One dome of a tree, seen by nine exact cameras."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely

from uavmap.cameras.camera import Camera
from uavmap.counting.accord import Accord, in_discord
from uavmap.counting.tally import count_trees
from uavmap.counting.usable import _maybe_topless
from uavmap.counting.views import choose_views, find_views
from uavmap.detection.boxes import Boxes
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens
from uavmap.grid import Grid
from uavmap.recipes.recipe import load_recipe
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

TARGET = load_recipe("mango").target
LENS = Lens(2000, 1400, 1600, 1000, 700)
GRID = Grid.covering((-10, -10, 10, 10), 0.1)


def dome_m(xy_m):
    inside = 1 - np.sum(xy_m**2, -1) / 4
    return np.where(inside > 0, 2 + 1.5 * np.sqrt(np.abs(inside)), 0).astype(np.float32)


SURFACE = Surface(GRID, dome_m(GRID.centres_m()), np.zeros(GRID.shape, np.float32), None, None)
CROWN, CELL, ONE = np.array([shapely.Point(0, 0).buffer(2)]), np.array([shapely.box(-3, -3, 3, 3)]), np.array([1])
ORCHARD = Orchard(np.array(["a"]), ONE, ONE, np.zeros((1, 2)), CROWN, CELL, ONE * 3.5, ONE == 0, None, 6, 5, 0)


def camera_at(x_m, y_m, group=0):
    frame = Frame(f"{x_m} {y_m}", Path(), 0, 0, None, None, None, None, LENS, False, "", None)
    return Camera(frame, LENS, np.array([x_m, y_m, 15.0]), enu_to_camera(0, -90, 0), group=group)


CAMERAS = [camera_at(x_m, y_m) for x_m in (-4, 0, 4) for y_m in (-2.5, 0, 2.5)]


def flowers_m(count):
    turns = np.arange(count)
    xy_m = 1.8 * np.sqrt((turns + 0.5) / count)[:, None] * np.column_stack([np.cos(2.4 * turns), np.sin(2.4 * turns)])
    return np.column_stack([xy_m, dome_m(xy_m) + 0.1])


def count(
    points_m,
    recall=1.0,
    false_boxes=0,
    scatter_px=1.0,
    class_id=0,
    cameras=CAMERAS,
    score=0.8,
    threshold=0,
    false_score=0.8,
    target=TARGET,
):
    random, boxes = np.random.default_rng(0), {}
    for camera in cameras:
        strays_m = np.column_stack([(on_leaves_m := random.uniform(-1.4, 1.4, (false_boxes, 2))), dome_m(on_leaves_m)])
        seen = random.random(len(points_m)) < recall
        xy_px = camera.world_to_pixel(np.vstack([points_m[seen], strays_m]))
        xy_px += random.normal(0, scatter_px, xy_px.shape)
        classes = np.pad(np.broadcast_to(class_id, len(points_m))[seen], (0, false_boxes))
        scores = np.append(np.broadcast_to(score, len(points_m))[seen], [false_score] * false_boxes)
        half_px = np.append(15 + 4 * np.sin(np.flatnonzero(seen)), random.uniform(10, 20, false_boxes))[:, None]
        boxes[camera.frame.name] = Boxes(np.hstack([xy_px - half_px, xy_px + half_px]), scores, classes)
    views = choose_views(find_views(ORCHARD, SURFACE, cameras, target.size_m, target.fallen), cameras, None)
    return count_trees(
        ORCHARD, SURFACE, cameras, views, boxes, ("panicle", "fruit"), np.array([True, False]), target, threshold
    )


@pytest.mark.parametrize("flowers", [1, 40, 250])
def test_each_flower_counts_once_and_in_its_place(flowers):
    counts = count(true_m := flowers_m(flowers))
    assert counts.count.tolist() == [flowers]
    assert np.linalg.norm(counts.inflorescences.xyz_m[:, None] - true_m, axis=-1).min(0).max() < 0.05


def test_misses_and_false_boxes_cancel_out():
    counts = count(flowers_m(80), recall=0.8, false_boxes=6, scatter_px=3)
    assert counts.count[0] == pytest.approx(80, rel=0.04)
    assert counts.low[0] <= 80 <= counts.high[0] < counts.low[0] + 20


def test_sway_does_not_split_flowers():
    assert count(flowers_m(30), scatter_px=10).count[0] == pytest.approx(30, abs=2)


@pytest.mark.parametrize("false_boxes", [0, 2, 4])
def test_a_tree_without_flowers_counts_zero(false_boxes):
    counts = count(flowers_m(0), false_boxes=false_boxes)
    assert (counts.status[0], counts.count[0], counts.low[0]) == ("counted", 0, 0)


def test_boxes_that_meet_nowhere_leave_the_tree_unseen():
    counts = count(flowers_m(0), false_boxes=12)
    assert counts.status[0] == "unseen"
    assert np.isnan(counts.count[0])
    assert "do not meet" in counts.warnings[0]


def test_scores_near_the_threshold_widen_the_interval():
    counts = count(flowers_m(60), score=np.tile([0.9, 0.3, 0.2], 20), threshold=0.25)
    assert counts.count[0] == 40
    assert counts.low[0] <= 20
    assert counts.high[0] >= 60
    sure = count(flowers_m(60), score=np.tile([0.9, 0.8, 0.85], 20), threshold=0.25)
    # What is left is the allowance for a detector that splits flowers or merges clusters.
    assert (sure.low[0], sure.count[0], sure.high[0]) == (54, 60, 71)


def test_scores_tell_lone_flowers_from_false_boxes():
    counts = count(flowers_m(100), 0.8, 10, cameras=CAMERAS[3:6:2], score=np.linspace(0.6, 1, 100), false_score=0.3)
    points = counts.inflorescences
    assert np.sum(points.views == 1) >= 15
    assert np.sum(points.score < 0.4) <= 2
    assert counts.low[0] <= 100 <= counts.high[0]


@pytest.mark.parametrize("recall", [0.4, 0.78, 0.95])
def test_recall_is_estimated_and_a_poor_one_is_told(recall):
    counts = count(flowers_m(120), recall, false_boxes=3)
    assert counts.recall == pytest.approx(recall, abs=0.05)
    assert counts.count[0] == pytest.approx(120, rel=0.06)
    assert any("finds only about 4" in warning for warning in counts.warnings) == (recall < 0.6)


def test_flowers_that_are_seldom_found_raise_the_interval():
    counts = count(flowers_m(150), recall=np.arange(150) * np.sqrt(2) % 1)
    assert counts.count[0] < 140
    assert counts.high[0] >= 150
    assert "probably too low" in counts.warnings[0]


def test_a_low_tree_between_stereo_pairs_is_unseen():
    """At the usual height of 7 m, frames that are 5 m apart share nothing above the middle camera."""
    orchard = replace(ORCHARD[np.zeros(3, int)], height_m=np.array([3.5, 7, 7]))
    assert _maybe_topless(orchard, SURFACE, [camera_at(0, y_m) for y_m in (-5, 0, 5)], TARGET).tolist() == [0]
    assert _maybe_topless(orchard, SURFACE, CAMERAS, TARGET).tolist() == []


def test_good_boxes_that_meet_nowhere_single_out_their_tree():
    accords = dict.fromkeys(range(9), Accord(200, 15, 0.5, 0, 0)) | {9: Accord(40, 15, 8, 0, 0)}
    assert in_discord(accords, np.full(10, 8)) == {9}
    scores_say_nothing = dict.fromkeys(range(9), Accord(200, 15, 7, 0, 0)) | {9: Accord(0, 15, 9, 0, 0)}
    assert in_discord(scores_say_nothing, np.full(10, 8)) == set()


def test_stray_boxes_on_a_flowerless_flight_leave_its_trees_counted():
    accords = dict.fromkeys(range(9), Accord(0, 0, 0, 0, 0)) | {9: Accord(2, 8, 8, 0, 0)}
    assert in_discord(accords, np.full(10, 8)) == set()


def test_a_few_flowers_give_no_recall():
    assert count(flowers_m(3)).recall is None


def test_points_have_their_size():
    counts = count(np.array([[0, 0, 3.6]]))
    assert counts.inflorescences.size_m == pytest.approx([30 * 11.4 / 1600], rel=0.01)


def test_fallen_targets_on_the_cell_count_apart():
    turns = np.arange(10)[:, None]
    fallen_m = np.hstack([2.7 * np.cos(turns), 2.7 * np.sin(turns), 0.03 + 0 * turns])
    points_m = np.vstack([flowers_m(30), fallen_m, [[2.9, 2.9, 0.03], [3.3, 0, 0.03]]])
    counts = count(points_m, target=TARGET.model_copy(update={"fallen": True}))
    assert (counts.count[0], counts.fallen[0], counts.drop_share[0]) == (30, 11, 11 / 41)
    assert len(counts.inflorescences.tree) == 30
    assert counts.fallen_points.height_m.max() < 0.15
    assert count(points_m).fallen is None


def test_weeds_beside_the_crown_are_not_its_flowers():
    assert count(np.array([[2.3, 0, 0.05], [0, -2.3, 0.05], [0, 0, 3.6]])).count[0] == 1


def test_only_target_classes_count():
    counts = count(flowers_m(30), class_id=np.arange(30) % 3 // 2)
    assert counts.by_class.tolist() == [[20, 10]]
    assert counts.count[0] == 20


@pytest.mark.parametrize(
    "cameras",
    [[camera_at(0, 0)], [camera_at(0, 5.5), camera_at(2, 5.5)], [camera_at(0, 0), camera_at(3, 0, group=1)]],
    ids=["one view", "half of the crown", "frames that are not tied together"],
)
def test_a_tree_without_two_whole_views_is_unseen(cameras):
    assert count(flowers_m(40), cameras=cameras).status[0] == "unseen"


def test_few_views_are_taken_from_all_sides():
    chosen = choose_views(find_views(ORCHARD, SURFACE, CAMERAS, TARGET.size_m), CAMERAS, 4)
    assert len(chosen) == 4
    assert np.all(chosen.direction[:, :2].min(0) < 0)
    assert np.all(chosen.direction[:, :2].max(0) > 0)


def test_wind_is_named_and_does_not_thin_the_count():
    scene = {"score": np.linspace(0.5, 0.95, 60), "recall": 0.85, "false_boxes": 3, "false_score": 0.4}
    calm, windy = (count(flowers_m(60), scatter_px=scatter_px, **scene) for scatter_px in (1, 11))
    assert [any("wind" in warning for warning in counts.warnings) for counts in (calm, windy)] == [False, True]
    assert windy.count[0] == pytest.approx(60, abs=5)
