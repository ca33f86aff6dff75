import json
import re

import pytest

from uavmap.errors import InputError
from uavmap.recipes.recipe import Rates, Recipe, bundled_recipes, load_recipe


def edited(tmp_path, old, new, name="mango"):
    text = bundled_recipes()[name].read_text(encoding="utf-8")
    assert old in text
    path = tmp_path / "mine.toml"
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path


@pytest.mark.parametrize("name", bundled_recipes())
def test_bundled_recipes_survive_json(name):
    recipe = load_recipe(name)
    assert recipe.name == name
    assert Recipe.model_validate(json.loads(json.dumps(recipe.model_dump(mode="json")))) == recipe


def test_purposes():
    surveys = dict.fromkeys(("citrus-buds", "citrus-fruit", "chrysanthemum"), "survey")
    purposes = {name: load_recipe(name).purpose for name in bundled_recipes()}
    assert purposes == {"mango": "protection", "apple-thinning": "thinning"} | surveys


@pytest.mark.parametrize("name", bundled_recipes())
def test_each_recipe_says_how_to_get_a_detector(name):
    advice = load_recipe(name).detector.advice
    assert "uavmap teach" in advice and "uavmap train" in advice and "\n" not in advice


@pytest.mark.parametrize("name", ["mango", "apple-thinning"])
def test_the_keys_that_are_commented_out_work(tmp_path, name):
    path = tmp_path / "mine.toml"
    path.write_text(re.sub(r"(?m)^# (\w+ = )", r"\1", bundled_recipes()[name].read_text(encoding="utf-8")))
    recipe = load_recipe(path)
    assert (recipe.label.min_l_ha, recipe.machine.max_l_ha) == (500, 1200) and recipe.rates.full_canopy_m3_ha


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('ready = ["bud-stage"', 'ready = ["budstage"', "ready names 'budstage', which is not one of classes"),
        (', "early bud", "early-stage bud", "early-stage chrysanthemum bud"', "", "everything would be ready"),
        ('form = "bed"', 'form = "beds"', "planting.form = 'beds'"),
        ("length_m = 1.0", "length_m = 0.2", "length_m is below min_crown_m"),
        ("size_m =", 'fallen = "yes"\nsize_m =', "target.fallen = 'yes'"),
    ],
)
def test_faults_of_surveys_are_named(tmp_path, old, new, words):
    with pytest.raises(InputError, match=re.escape(words)):
        load_recipe(edited(tmp_path, old, new, "chrysanthemum"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({}, "classes is missing"),
        ({"rule": "proportional", "above_per_m2": 0}, "full_per_m2 is missing"),
        ({"rule": "proportional", "above_per_m2": 5, "full_per_m2": 5}, "must be more than above_per_m2"),
    ],
)
def test_each_rule_needs_its_keys(keys, words):
    with pytest.raises(ValueError, match=words):
        Rates(example_l_ha=1000, **keys)


def test_a_copy_saved_on_windows_is_the_same_recipe(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(bundled_recipes()["mango"].read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert load_recipe(path) == load_recipe(str(path)) == load_recipe("mango")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("min_zone_m", "min_zone", "machine.min_zone is not a known key (did you mean min_zone_m?)"),
        ("[label]", "[lable]", "did you mean label?"),
        ("[label]", "", "rates.no_spray_buffer_m belongs in another section"),
        ('noun = "panicles"', "", "target.noun is missing"),
        ("size_m = 0.25", "size_m = 25", "target.size_m = 25"),
        ("size_m = 0.25", "size_m = 0,25", "line 10"),
        ("format = 1", "format =\xa01", r"The line is 'format =\xa01'. Use plain spaces"),
        ("px = 0.02", "px = 2", "coarsest_m_per_px must be at most half of size_m"),
        ("l_ha = 1000", 'l_ha = "1.000"', "rates.example_l_ha = '1.000'"),
        ("l_ha = 1000", "l_ha = nan", "rates.example_l_ha = nan"),
        ("fraction = 0.75", "fraction = 75", "rates.classes[2].fraction = 75"),
        ("fraction = 1.0", "fraction = 0.9", "its fraction must be 1.0"),
        ("above_per_m2 = 7", "above_per_m2 = 3", "classes must rise"),
        ("# min_l_ha = 500\n# max_l_ha = 2000", "min_l_ha = 500\nmax_l_ha = 200", "min_l_ha is above max_l_ha"),
        ('"protection"', '"protect"', "purpose = 'protect'"),
        ('"protection"', '"survey"', "a survey sprays nothing"),
        ('"protection"', '"thinning"', "thinning sprays only above a load"),
        ('rule = "classes"', 'rule = "on-off"', 'classes does not go with rule = "on-off"'),
        ("lane_m", "lane", "did you mean lane_m?"),
        ("most_error_percent = 20", "most_error_percent = 0", "detector.most_error_percent = 0"),
        ("format = 1", "format = 2", "Upgrade uavmap"),
    ],
)
def test_faults_are_named(tmp_path, old, new, words):
    with pytest.raises(InputError, match=r"mine\.toml.*" + re.escape(words)):
        load_recipe(edited(tmp_path, old, new))


def test_spraying_needs_rates(tmp_path):
    with pytest.raises(InputError, match=r"\[rates\] is missing"):
        load_recipe(edited(tmp_path, '"survey"', '"protection"', "citrus-fruit"))


def test_an_unknown_name_lists_the_recipes():
    with pytest.raises(InputError, match=r"--pipeline mangoes .* apple-thinning, .*mango"):
        load_recipe("mangoes")
