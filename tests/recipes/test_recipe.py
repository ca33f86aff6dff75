import json
import re

import pytest

from uavmap.errors import InputError
from uavmap.recipes.recipe import Recipe, bundled_recipes, load_recipe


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
    purposes = [load_recipe(name).purpose for name in ("mango", "apple-thinning", "citrus-fruit")]
    assert purposes == ["protection", "thinning", "survey"]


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
