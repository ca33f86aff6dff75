from dataclasses import replace

import numpy as np
import pytest
import shapely
from numpy import nan
from pytest import approx
from shapely import box

from uavmap.errors import InputError
from uavmap.grid import Grid
from uavmap.prescription.ground import bare_ground, unknown_ground
from uavmap.prescription.plan import Withheld
from uavmap.prescription.settings import SpraySettings
from uavmap.recipes.recipe import Label, load_recipe
from uavmap.surface.surface import Surface

THINNING = "apple-thinning"


def said(prescription, words):
    return any(words in warning for warning in prescription.warnings)


def test_protection_follows_density_and_sprays_unseen_trees(plot):
    prescription = plot([0, 0.1, 3, 3.1, 7, 15, nan, -1]).prescribe()
    assert prescription.tree_rate_l_ha.tolist() == [0, 500, 500, 750, 750, 1000, 1000, 0]
    assert prescription.zones.crs.to_epsg() == 32649
    assert len(prescription.zones) == 5
    assert said(prescription, "Unseen trees get the usual rate of 1000 L/ha: 1 tree")


def test_an_unchecked_detector_leaves_no_living_tree_dry(plot):
    prescription = plot([0, 5, -1]).prescribe(trust_detector=False)
    assert prescription.tree_rate_l_ha.tolist() == [500, 750, 0]
    assert said(prescription, "at least 500 L/ha")


def test_thinning_sprays_only_above_the_load(plot):
    prescription = plot([0, 30, 31, 51, nan, -1]).prescribe(THINNING)
    assert prescription.tree_rate_l_ha.tolist() == [0, 0, 600, 1000, 0, 0]


def test_an_even_block_gets_one_zone(plot):
    density = np.random.default_rng(0).uniform(4, 6, (6, 8))
    assert plot(density, turn_deg=33, jitter=0.1).prescribe().zones.rate_l_ha.tolist() == [750]


def test_totals(plot):
    # Four strips of 0.1 ha.
    site = plot(np.repeat([[0], [2], [5], [9]], 10, axis=1), row_m=10, tree_m=10)
    totals = site.prescribe(tank_l=100, concentration_percent=0.2).totals
    assert [total.rate_l_ha for total in totals.by_rate] == [0, 500, 750, 1000]
    assert [total.litres for total in totals.by_rate] == approx([0, 50, 75, 100], rel=0.005)
    assert (totals.area_ha, totals.mix_l, totals.uniform_l) == approx((0.4, 225, 400), rel=0.005)
    assert (totals.saving_percent, totals.tank_loads, totals.product_l) == approx((43.75, 2.25, 0.45), rel=0.005)
    assert not totals.rate_is_example


def test_no_spray_ground_is_no_saving(plot):
    totals = plot(np.full((10, 10), 9)).prescribe(no_spray=box(-5, -5, 20, 55)).totals
    assert (totals.sprayable_ha, totals.saving_percent) == (approx(0.1, rel=0.002), 0)


def test_the_example_volume_is_named_and_no_dose_is_invented(plot):
    prescription = plot([9]).prescribe(rate_l_ha=None)
    assert prescription.totals.rate_is_example
    assert (prescription.totals.product_l, prescription.totals.tank_loads) == (None, None)
    assert said(prescription, "example volume of 1000 L/ha")


def test_limits_hold_for_unseen_trees_too_and_zero_stays_zero(plot):
    prescription = plot([0, 1, 5, 9, nan]).prescribe(min_rate_l_ha=600, max_rate_l_ha=900)
    assert prescription.tree_rate_l_ha.tolist() == [0, 600, 750, 900, 900]
    assert said(prescription, "500 became 600 and 1000 became 900")


@pytest.mark.parametrize(
    ("recipe", "heavy", "sprayed_m2"), [("mango", 9, (12 + 5) * (15 + 5)), (THINNING, 60, (12 - 5) * (15 - 5))]
)
def test_zones_grow_or_shrink_by_the_position_error(plot, recipe, heavy, sprayed_m2):
    prescription = plot(np.pad(np.full((3, 3), heavy), 3)).prescribe(recipe, error_m=2.5)
    assert prescription.zones.query("rate_l_ha == 1000").area.item() == approx(sprayed_m2, rel=0.02)


def test_thinning_says_so_when_the_position_error_leaves_nothing(plot):
    prescription = plot([0, 60, 0]).prescribe(THINNING, error_m=2.5)
    assert prescription.zones.rate_l_ha.tolist() == [0]
    assert said(prescription, "sprays none") and said(prescription, "RTK")


@pytest.mark.parametrize(
    ("recipe", "usual", "odd", "at_odd", "beside"),
    [("mango", 9, 0, 1000, 1000), ("mango", 0, 9, 1000, 1000), (THINNING, 0, 60, 0, 0), (THINNING, 60, 0, 0, 0)],
)
def test_one_tree_too_short_for_the_valves_goes_the_safe_way(plot, recipe, usual, odd, at_odd, beside):
    site = plot([usual] * 5 + [odd] + [usual] * 5, tree_m=1)
    assert site.rates_at(site.prescribe(recipe), (5.5, 2.5), (6.4, 2.5), (4.6, 2.5)) == [at_odd, beside, beside]


@pytest.mark.parametrize(("recipe", "expected"), [("mango", [0, 1000, 1000, None]), (THINNING, [0, 0, 0, None])])
def test_within_a_boundary_only_ground_seen_bare_is_known(plot, recipe, expected):
    site = plot(np.zeros((4, 5)), unsplit=box(2, 24, 8, 30))
    prescription = site.prescribe(recipe, boundary=box(0, 0, 40, 40), bare=box(0, 20, 20, 40))
    bare, unsplit, unflown, outside = (15, 35), (5, 27), (30, 10), (45, 10)
    assert site.rates_at(prescription, bare, unsplit, unflown, outside) == expected
    assert said(prescription, "m² of the block was not mapped")


def test_a_hole_in_the_planting_is_block_and_a_windbreak_is_not(plot):
    site = plot(np.zeros((9, 9)), unsplit=box(36, 0, 40, 45))
    cells = site.orchard.cells.copy()
    cells[40] = site.world(box(16, 20, 17, 21))
    site.orchard = replace(site.orchard, cells=cells)
    prescription = site.prescribe()
    assert site.rates_at(prescription, (18.5, 23), (38, 20), (2, 2)) == [1000, None, 0]
    assert said(prescription, "180 m² of canopy beside them is left out")


def test_a_closed_canopy_without_trees_needs_a_boundary(plot):
    site = plot(np.empty((0, 0)), unsplit=box(0, 0, 30, 30))
    assert "--boundary" in site.prescribe().reason
    assert site.prescribe(boundary=box(0, 0, 20, 20)).totals.mix_l == approx(40)


def test_a_hive_is_kept_clear_by_the_buffer_the_error_and_the_valves(plot):
    site = plot(np.full((10, 10), nan))
    recipe = load_recipe("mango").model_copy(update={"label": Label(no_spray_buffer_m=5)})
    prescription = site.prescribe(recipe, error_m=2, no_spray=shapely.Point(20, 25))
    assert site.rates_at(prescription, (27.9, 25), (29, 25)) == [0, 1000]
    assert said(prescription, "no-spray areas")


def test_trees_outside_the_boundary_get_nothing(plot):
    prescription = plot([9, 9, 9]).prescribe(error_m=3, boundary=box(0, 0, 8, 5))
    assert prescription.tree_rate_l_ha.tolist() == [1000, 1000, 0]
    assert said(prescription, "leaves 1 tree outside")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"recipe": "citrus-fruit"}, "survey"),
        ({"recipe": THINNING, "trust_detector": False}, "--trust-detector"),
        ({"no_spray": box(-9, -9, 30, 30)}, "Nothing is left"),
    ],
)
def test_withheld(plot, options, words):
    outcome = plot([60, 60]).prescribe(**options)
    assert isinstance(outcome, Withheld) and words in outcome.reason


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rate_l_ha": 0}, "--rate 0"),
        ({"rate_l_ha": nan}, "--rate nan"),
        ({"min_rate_l_ha": -1}, "--min-rate -1"),
        ({"tank_l": np.inf}, "--tank inf"),
        ({"concentration_percent": 150}, "--concentration 150"),
        ({"min_rate_l_ha": 500, "max_rate_l_ha": 400}, "--min-rate 500 is above --max-rate 400"),
        ({"rate_l_ha": 100}, "--rate 100 is below the recipe's label.min_l_ha 300"),
        ({"min_rate_l_ha": 900}, "--min-rate 900 is above the recipe's label.max_l_ha 800"),
    ],
)
def test_impossible_settings_name_the_option(settings, words):
    recipe = load_recipe("mango").model_copy(update={"label": Label(min_l_ha=300, max_l_ha=800)})
    with pytest.raises(InputError, match=words):
        SpraySettings(**settings).check(recipe)


def surface_with(ground):
    flat = np.zeros(ground.shape, np.float32)
    return Surface(Grid(1000, 2000, 0.1, *ground.shape), flat, flat, ground, np.zeros((*ground.shape, 3), np.uint8))


def test_bare_ground_is_where_it_was_seen():
    ground = np.random.default_rng(0).random((203, 301)) < 0.9
    ground[:, 200:] = False
    ground[20:60, 50:90] = False
    expected = box(1000, 1979.7, 1020, 2000) - box(1005, 1994, 1009, 1998)
    bare = bare_ground(surface_with(ground))
    assert shapely.hausdorff_distance(bare, expected) < 0.6
    assert bare.area == approx(expected.area, rel=0.05)
    assert not bare.intersects(box(1005.1, 1994.1, 1008.9, 1997.9).buffer(-0.1))
    assert bare_ground(surface_with(np.zeros((3, 40), bool))).is_empty


def test_the_pieces_of_bare_ground_leave_no_seams(monkeypatch):
    monkeypatch.setattr("uavmap.prescription.ground.BARE_BLOCK", 8)
    ground = np.ones((200, 300), bool)
    ground[20:60, 50:90] = False
    bare = bare_ground(surface_with(ground))
    unknown = unknown_ground(box(1001, 1981, 1029, 1999), shapely.Polygon(), bare, 0.1)
    assert len(bare.geoms) == 40
    assert shapely.hausdorff_distance(unknown, box(1005, 1994, 1009, 1998)) < 0.4
