from dataclasses import replace

import numpy as np
import pytest
import shapely

from uavmap.errors import InputError
from uavmap.register.alignment import align_to_anchors, align_to_register


def misses_m(alignment, planting):
    orchard = alignment.motion.orchard(alignment.orchard)
    return np.linalg.norm(orchard.xy_m - planting.xy_m, axis=1)


@pytest.mark.parametrize("error_m", [(0.5, -0.5), (4.6, 0.3), (-2.5, 2.0), (0, 4), (-6, 7)])
@pytest.mark.parametrize("jitter_m", [0, 0.25])
def test_a_whole_block_never_slips(plant, error_m, jitter_m):
    planting = plant(jitter_m=jitter_m)
    alignment = align_to_register(planting.register(), *planting.fly(error_m, turn_deg=0.7), 2.6)
    assert alignment.orchard.tree_id.tolist() == planting.ids.tolist()
    assert misses_m(alignment, planting).max() < 0.45
    assert alignment.position_error_m >= max(2.6, np.hypot(*error_m) - 0.6)


@pytest.mark.parametrize("clue", [{"jitter_m": 0.25}, {"jitter_m": 0, "gaps": 0.06}], ids=["crooked rows", "gaps"])
def test_the_middle_of_a_farm_is_known_by_its_irregularities(plant, clue):
    planting = plant(30, 30, **clue)
    seen = (abs(planting.row - 15) < 6) & (abs(planting.position - 15) < 7)
    alignment = align_to_register(planting.register(), *planting.fly((4.2, -3.1), seen, 1.5), 2.6)
    assert planting.is_named_right(alignment.orchard)
    assert len(alignment.orchard) == seen.sum()
    assert "beyond this flight" in alignment.orchard.warnings[-1]


def test_a_flight_that_ends_at_the_trunks_still_finds_its_block(plant):
    planting = plant(jitter_m=0)
    assert planting.is_named_right(
        align_to_register(planting.register(), *planting.fly((0.1, 3.9), None, 2), 2.6).orchard
    )


@pytest.mark.parametrize("seed", range(30))
def test_a_rough_register_is_matched_or_refused_but_never_slips(plant, seed):
    planting = plant(8, 7, jitter_m=0.1, gaps=0.04, seed=seed)
    register = planting.register(xy_m=planting.xy_m + planting.random.normal(0, 0.5, planting.xy_m.shape))
    try:
        alignment = align_to_register(register, *planting.fly(planting.random.normal(0, 2, 2)), 2.6)
    except InputError as error:
        assert "two ways" in str(error)
    else:
        assert planting.is_named_right(alignment.orchard)


def test_a_featureless_planting_is_not_guessed_at(plant):
    planting = plant(30, 30, jitter_m=0)
    seen = (abs(planting.row - 15) < 6) & (abs(planting.position - 15) < 7)
    with pytest.raises(InputError, match=r"register\.csv fits the flight in two ways"):
        align_to_register(planting.register(), *planting.fly((2.4, 0), seen, 1.5), 2.6)


@pytest.mark.parametrize("seed", range(8))
def test_two_partial_lists_are_not_drawn_towards_more_overlap(plant, seed):
    planting = plant(16, 20, seed=seed)
    register = planting.register(planting.row < 10, xy_m=planting.grid_m)
    alignment = align_to_register(register, *planting.fly((0.2, 0.1), planting.row > 4, 1.5), 0.2)
    assert planting.is_named_right(alignment.orchard)
    assert np.char.startswith(alignment.orchard.tree_id, "new-").sum() == 6 * 20


def test_another_blocks_list_is_refused(plant):
    planting = plant()
    stranger = planting.register(xy_m=planting.xy_m[0] + planting.random.uniform(0, 50, planting.xy_m.shape))
    with pytest.raises(InputError, match="do not stand as the flight's do"):
        align_to_register(stranger, *planting.fly(), 2.6)


def test_the_better_placed_of_the_two_decides_where_the_map_lies(plant):
    planting = plant()
    with_rtk = align_to_register(planting.register(position_error_m=2.6), *planting.fly((2, 0)), 0.15)
    assert (with_rtk.motion, with_rtk.position_error_m) == (None, 0.15)
    onto_rtk = align_to_register(planting.register(position_error_m=0.15), *planting.fly((2, 0)), 2.6)
    assert onto_rtk.position_error_m == pytest.approx(0.31, abs=0.05)


def test_a_register_of_the_wrong_scale_names_the_trees_but_does_not_stretch_the_map(plant):
    planting = plant(30, 36)
    register = planting.register(xy_m=planting.xy_m + 0.044 * (planting.xy_m - planting.xy_m.mean(0)))
    alignment = align_to_register(register, *planting.fly((1, 1)), 2.6)
    assert alignment.orchard.tree_id.tolist() == planting.ids.tolist()
    assert alignment.motion.factor == 1
    assert "4.4%" in alignment.orchard.warnings[-1]


def test_dead_new_and_merged_trees(plant):
    planting = plant()
    numbers = np.column_stack([20 - planting.row, planting.position + 1])
    register = planting.register(np.arange(140) != 30, numbers=np.delete(numbers, 30, 0))
    planting.gap[[0, 50]] = True
    orchard, surface = planting.fly((1, 1))
    orchard.crowns[70] = shapely.union(orchard.crowns[70], orchard.crowns[71]).convex_hull
    orchard.cells[70] = shapely.union(orchard.cells[70], orchard.cells[71])
    orchard.xy_m[70] = orchard.xy_m[70:72].mean(0)
    trees = align_to_register(register, orchard[np.delete(np.arange(140), [0, 71])], surface, 2.6).orchard

    at = {name: index for index, name in enumerate(trees.tree_id)}
    assert sorted(trees.tree_id[trees.missing]) == ["tree 0", "tree 50"]
    assert "new-R18-T003" in at
    assert [(trees.row[at["tree 71"]], trees.position[at["tree 71"]]), (trees.row[0], trees.position[0])] == [
        (15, 2),
        (11, 1),
    ]
    assert shapely.area(trees.crowns[[at["tree 70"], at["tree 71"]]]) == pytest.approx(
        orchard.crowns[70].area / 2, rel=0.15
    )
    assert shapely.union_all(trees.cells).area == pytest.approx(shapely.area(trees.cells).sum())
    assert shapely.contains_xy(trees.cells, *trees.xy_m.T).all()


def anchors(planting, orchard, trees, noise_m=0.2):
    xy_m = planting.xy_m + planting.random.normal(0, noise_m, planting.xy_m.shape)
    listed = planting.register(np.isin(np.arange(len(orchard)), trees), xy_m=xy_m)
    return replace(listed, tree_id=orchard.tree_id[sorted(trees)])


@pytest.mark.parametrize("seed", range(5))
def test_anchors_place_the_map_within_the_error_that_they_state(plant, seed):
    planting = plant(seed=seed)
    orchard, _ = planting.fly((2, -1.5), turn_deg=1)
    alignment = align_to_anchors(anchors(planting, orchard, [0, 13, 126, 139]), orchard, 2.6)
    assert np.quantile(misses_m(alignment, planting), 0.95) < alignment.position_error_m < 1.1


def test_anchors_in_a_huddle_and_too_few_anchors_promise_less(plant):
    planting = plant()
    orchard, _ = planting.fly((2, -1))
    assert align_to_anchors(anchors(planting, orchard, [0, 1, 14]), orchard, 2.6).position_error_m > 2
    assert align_to_anchors(anchors(planting, orchard, [0, 139]), orchard, 2.6).position_error_m >= 2.6


def test_a_wrong_anchor_is_named(plant):
    planting = plant()
    orchard, _ = planting.fly((2, -1))
    listed = anchors(planting, orchard, [0, 13, 126, 139])
    with pytest.raises(InputError, match=r"R10-T013 is 4\.\d m from where"):
        align_to_anchors(replace(listed, tree_id=orchard.tree_id[[0, 13, 126, 138]]), orchard, 2.6)
    with pytest.raises(InputError, match="names the tree R99, which has no crown"):
        align_to_anchors(replace(listed, tree_id=np.array([*listed.tree_id[:3], "R99"])), orchard, 2.6)


def test_a_listed_row_that_was_not_found_does_not_renumber_the_next(plant):
    planting = plant()
    orchard, surface = planting.fly((0.2, 0.1))
    trees = align_to_register(planting.register(), orchard[np.flatnonzero(planting.row < 9)], surface, 0.15).orchard
    assert trees.tree_id.tolist() == planting.ids.tolist()
    assert np.array([trees.row, trees.position]).tolist() == (np.array([planting.row, planting.position]) + 1).tolist()
