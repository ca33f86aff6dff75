from dataclasses import replace

import numpy as np
import pytest

from uavmap.detection.boxes import Boxes
from uavmap.recipes.recipe import load_recipe
from uavmap.teaching.labels import Crop, Mark, Spot
from uavmap.teaching.roles import assign_roles
from uavmap.teaching.scoring import Scores, finer_thresholds, score_tree, unbiased, unbiased_without_each

TARGET = load_recipe("mango").target


def roles(counts, trained=(), class_name="panicle"):
    mark, spot = Mark(xyxy_px=(0, 0, 5, 5), class_name=class_name), Spot(frame="a", time_s=0, xy_px=(0, 0))
    bare = Crop(spot=spot, frame_size_px=(9, 9), outline_px=((0, 0), (9, 0), (9, 9)))
    done = {key: bare.changed(marks=dict.fromkeys(range(count), mark)) for key, count in enumerate(counts)}
    return assign_roles(done, trained, TARGET)


@pytest.mark.parametrize(("trees", "held_out", "more"), [(3, 2, 10), (5, 2, 8), (9, 4, 4), (13, 8, 0), (30, 10, 0)])
def test_how_many_trees_are_held_out_and_how_many_more_a_check_needs(trees, held_out, more):
    given = roles(range(1, trees + 1))
    assert (len(set(given.held_out)), len(given.training), given.more_to_check) == (held_out, trees - held_out, more)
    assert trees - 1 in given.training


def test_trees_that_the_present_model_was_trained_on_are_never_held_out():
    given = roles(range(1, 14), trained=range(9))
    assert (given.held_out, given.more_to_check) == ((9, 10, 11, 12), 4)
    assert roles([5, 5, 5, 5], trained=range(3)).obstacle == "Label 1 more before training."


def test_both_sides_get_flowers_or_the_user_is_told():
    given = roles([0, 0, 0, 0, 0, 7, 9])
    assert (5 in given.held_out, 6 in given.training) == (True, True)
    assert "another tree that has panicles" in roles([0, 0, 0, 0, 9]).obstacle
    assert "another tree that has panicles" in roles([5, 5, 5], class_name="flush").obstacle


def test_the_threshold_balances_and_each_tree_is_judged_by_the_others():
    lenient_suits = [(20, 20, 0), (20, 17, 0), (20, 14, 0), (20, 11, 0), (20, 8, 0)]
    strict_suits = [(20, 20, 12), (20, 20, 9), (20, 20, 6), (20, 20, 3), (20, 20, 0)]
    scores = Scores.of([lenient_suits, strict_suits])
    assert unbiased(scores) == 2
    assert unbiased_without_each(scores).tolist() == [4, 0]
    assert scores[np.arange(2), np.array([4, 0])].figures().error_percent == 60


def test_finer_thresholds_fill_the_steps_beside_the_best():
    assert sorted(finer_thresholds(6)) == pytest.approx([0.22, 0.23, 0.24, 0.25, 0.272, 0.284, 0.296, 0.308])
    assert sorted(finer_thresholds(0)) == pytest.approx([0.055, 0.06, 0.065, 0.07])


def test_mistakes_that_cancel_do_not_make_the_better_model():
    assert Scores.of([(50, 48, 0)]).badness < Scores.of([(50, 30, 20)]).badness


@pytest.fixture(scope="module")
def perfect(run, true_boxes):
    boxes = {camera.frame.name: true_boxes(camera) for camera in run.counter.geometry.cameras}
    return run.counter.count(run.views, boxes, ("panicle",), np.array([True]), 0.0), boxes


def test_flowers_that_the_labelled_view_hides_are_not_held_against_a_perfect_detector(run, labelled, perfect):
    counts, boxes = perfect
    trees = np.unique(run.views.tree)
    scores = Scores.of([score_tree(*labelled(name), counts, boxes, 0.5) for name in run.survey.orchard.tree_id[trees]])
    assert counts.count[trees].sum() > 1.025 * scores.marked.sum()
    assert scores.figures().error_percent < 2


def test_what_the_user_left_bare_is_false_and_what_is_not_counted_is_missed(run, labelled, perfect):
    counts, boxes = perfect
    site, crop = labelled("R02-T003")
    marked, found, false = score_tree(site, crop.changed(marks=dict(list(crop.marks.items())[10:])), counts, boxes, 0.5)
    assert (marked, found, false) == pytest.approx((len(crop.marks) - 10, len(crop.marks) - 10, 10), abs=1)
    nothing = run.counter.count(run.views, dict.fromkeys(boxes, Boxes.empty()), ("panicle",), np.array([True]), 0.0)
    assert score_tree(site, crop, nothing, {}, 0.5) == (len(crop.marks), 0, 0)
    other_class = replace(counts, is_target=np.array([False]))
    assert score_tree(site, crop, other_class, boxes, 0.5) == (len(crop.marks), 0, 0)


def test_a_second_point_on_a_flower_is_false(run, labelled, perfect):
    counts, boxes = perfect
    points = counts.inflorescences
    twice = {name: np.repeat(getattr(points, name), 2, 0) for name in ("xyz_m", "class_id", "views")}
    doubled = replace(counts, inflorescences=replace(points, **twice))
    _, found, false = score_tree(*labelled("R02-T003"), doubled, boxes, 0.5)
    assert false >= 0.9 * found > 0
