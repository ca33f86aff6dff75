from dataclasses import replace

import numpy as np
import pytest
import shapely
from numpy import nan
from pytest import approx

from uavmap.errors import InputError
from uavmap.prescription.rates import row_volume_m3_ha
from uavmap.prescription.shapes import joined
from uavmap.prescription.spacing import Spacing
from uavmap.recipes.recipe import Machine, Rates, load_recipe


def ruled(name, **rates):
    return load_recipe(name).model_copy(update={"rates": Rates(example_l_ha=1000, **rates)})


@pytest.mark.parametrize(
    ("name", "checked", "expected"),
    [
        ("mango", True, [0, 0, 1000, 1000, 0]),
        ("mango", False, [1000, 1000, 1000, 1000, 0]),
        ("apple-thinning", True, [0, 0, 1000, 0, 0]),
    ],
)
def test_on_off(plot, name, checked, expected):
    plan = plot([0, 2, 2.1, nan, -1]).prescribe(ruled(name, rule="on-off", above_per_m2=2), trust_detector=checked)
    assert plan.tree_rate_l_ha.tolist() == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("mango", [0, 500, 625, 750, 1000, 1000, 1000]), ("apple-thinning", [0, 500, 500, 750, 875, 1000, 0])],
)
def test_proportional_rates_take_the_safer_step(plot, name, expected):
    recipe = ruled(name, rule="proportional", above_per_m2=1, full_per_m2=10)
    assert plot([1, 2, 6, 7.5, 9.9, 40, nan]).prescribe(recipe).tree_rate_l_ha.tolist() == expected


def test_smaller_canopies_get_less(plot):
    # Crowns 3.2 m wide in rows 5 m apart: 6,400 m³/ha for each metre of height.
    site = plot([9, 9, 9, 9, 9, 0, nan], turn_deg=40)
    site.orchard = replace(site.orchard, height_m=np.array([4, 3, 2.2, 1, nan, 3, 1]))
    assert row_volume_m3_ha(site.orchard)[:2] == approx([25_600, 19_200], rel=0.005)
    recipe = ruled("mango", rule="on-off", above_per_m2=0, full_canopy_m3_ha=19_200)
    assert site.prescribe(recipe).tree_rate_l_ha.tolist() == [1000, 1000, 750, 500, 1000, 0, 1000]


def test_the_nozzles_narrow_the_range(plot):
    recipe = load_recipe("mango").model_copy(update={"machine": Machine(min_l_ha=600, max_l_ha=900)})
    assert plot([0, 1, 5, 9]).prescribe(recipe).tree_rate_l_ha.tolist() == [0, 600, 750, 900]
    with pytest.raises(InputError, match=r"below the recipe's machine\.min_l_ha 600"):
        plot([9]).prescribe(recipe, rate_l_ha=500)


@pytest.mark.parametrize(("name", "light", "heavy", "alley"), [("mango", 1, 9, 1000), ("apple-thinning", 40, 60, 600)])
def test_an_antenna_anywhere_in_the_lane_finds_the_safer_rows_rate(plot, name, light, heavy, alley):
    site = plot([[light] * 5, [heavy] * 5])
    plan = site.prescribe(load_recipe(name), error_m=0.05)
    assert site.rates_at(plan, (10, 4.7), (10, 5.3)) == [alley, alley]
    assert plan.tree_rate_l_ha[[2, 7]].tolist() == [500 if name == "mango" else 600, 1000]


def test_rows_keep_their_own_spacing_and_a_tree_without_a_cell_takes_its_rows(plot):
    near, far = plot([[9] * 5], turn_deg=30).orchard, plot([[9] * 5], row_m=8, tree_m=6, turn_deg=120).orchard
    parts = {name: np.r_[getattr(near, name), getattr(far, name)] for name in ("tree_id", "position", "xy_m", "cells")}
    parts["cells"][0] = shapely.Polygon()
    spacing = Spacing.of(replace(near, row=np.repeat([1, 2], 5), **parts))
    assert (spacing.row_m, spacing.ground_m2) == (approx(np.repeat([5, 8], 5)), approx(np.repeat([20, 48], 5)))
    assert np.abs(spacing.across[[0, 9]]) == approx(np.array([[0.5, 0.866], [0.866, 0.5]]), abs=1e-3)


def test_cells_that_do_not_share_corners_are_still_joined():
    bricks = [shapely.box(x + y % 2, y, x + y % 2 + 2, y + 1) for x in (0, 2, 4) for y in range(4) if (x, y) != (2, 1)]
    assert joined(np.array(bricks)).equals(shapely.union_all(bricks))


def test_a_survey_that_saw_nothing_points_to_close_ups(plot):
    assert "`uavmap count`" in plot([nan, nan]).prescribe("citrus-buds").reason
    assert "`uavmap count`" not in plot([nan, 3]).prescribe("citrus-buds").reason
