"""The spray sheet as Chromium shows and prints it."""

import io
from dataclasses import replace

import numpy as np
import pytest
import shapely
from pypdf import PdfReader
from pytest import approx

from uavmap.outputs.sheet.comparisons import one_rate_litres, with_rtk
from uavmap.outputs.sheet.page import write_sheet
from uavmap.outputs.survey import Survey
from uavmap.recipes.recipe import Rates, load_recipe
from uavmap.sprayers.export import export
from uavmap.sprayers.profiles import PROFILES

STRIPS = np.repeat([[0], [2], [5], [9]], 10, axis=1)


@pytest.fixture
def show(browser, tmp_path):
    page = browser.new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    def show(site, plan, sprayer=None, name="north", warnings=()):
        flight = (plan.basis.position_error_m, 0, (), "2024-02-11", "boxes", (*warnings, *plan.warnings))
        survey = Survey(name, site.epsg, plan.basis.recipe, [], site.orchard, site.counts, *flight)
        exported = export(plan, name, sprayer, tmp_path) if sprayer else None
        write_sheet(survey, plan, tmp_path / "sheet.html", exported)
        page.goto((tmp_path / "sheet.html").as_uri())
        return page

    yield show
    page.close()
    assert all(url.endswith("sheet.html") for url in requests)


def printed(page, paper):
    return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def test_one_page_with_every_figure(plot, show):
    # Four strips of 0.1 ha.
    site = plot(STRIPS, row_m=10, tree_m=10)
    page = show(site, site.prescribe(tank_l=100, concentration_percent=0.2), "john-deere")
    for paper in ("A4", "Letter"):
        (text,) = printed(page, paper)
        for words in (
            "Flown on 2024-02-11",
            "225 L of mix",
            "2.25 tanks 2 of 100 L, then 25.2 L",
            "0.45 L of product",
            "0.2 L a full tank",
            "44% less than 400 L",
            "750 7.5 0.100 75",
            "Rx/north.shp",
            "Section Control",
            "No real sprayer",
            "Bees",
            "Row 1, tree 1",
            "3 1 to 10 7.5 L",
        ):
            assert words in text


def test_row_1_tree_1_is_where_it_stands(plot, show):
    site = plot(STRIPS, row_m=10, tree_m=10)
    page = show(site, site.prescribe())
    mark, strip = (page.locator(name).bounding_box() for name in ("#first-tree", "[data-rate='0.0']"))
    centre = [(mark[at] + mark[size] / 2 - strip[at]) / strip[size] for at, size in (("x", "width"), ("y", "height"))]
    assert centre == approx([0.05, 0.5], abs=0.03)
    assert strip["y"] > page.locator("[data-rate='1000.0']").bounding_box()["y"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_crowded_sheet_keeps_to_its_page_and_loses_nothing(plot, show, paper):
    site = plot(np.random.default_rng(0).uniform(0, 12, (14, 30)), row_m=10, tree_m=10)
    rates = Rates(example_l_ha=1000, rule="proportional", above_per_m2=0.5, full_per_m2=10, steps=10)
    recipe = load_recipe("mango").model_copy(update={"rates": rates})
    plan = site.prescribe(recipe, 0.6, no_spray=shapely.Point(9, 9), tank_l=100, concentration_percent=0.2)
    warnings = [f"Warning {number}: " + "a long story of a frame " * (1 + number % 9) for number in range(25)]
    first, *rest = printed(show(site, plan, "ag-leader", "a long name " * 20, warnings), paper)
    assert "More warnings follow" in first and "The row-by-row list follows." in first
    assert rest[0].startswith("More warnings") and len(rest) in (2, 3)
    assert all(f"Warning {number}:" in first + rest[0] for number in range(25))


@pytest.mark.parametrize("runs", [56, 60])
def test_the_longest_list_on_the_first_page_does_not_spill(plot, show, runs):
    site = plot(np.resize([1, 9], (4, runs // 4)), row_m=10, tree_m=10)
    plan = site.prescribe(
        error_m=0.6, boundary=shapely.box(0, 0, 2.5 * runs, 40), tank_l=100, concentration_percent=0.2
    )
    first, *rest = printed(show(site, plan, "ag-leader"), "Letter")
    assert "uavmap 0." in first and len(rest) == ("list follows." in first) == (runs > 56)


def test_users_text_stays_text(plot, show):
    text = "<b>{{ 7*7 }}</b><script>document.title = 'ran'</script>"
    site = plot(STRIPS)
    plan = site.prescribe(load_recipe("mango").model_copy(update={"name": text}))
    page = show(site, plan, "isoxml", text, [text])
    assert page.locator("script").count() == 0
    assert page.title() == f"Spray sheet: {text}"
    assert page.inner_text("body").count(text) == 3


def test_an_example_volume_is_named_and_no_product_is_invented(plot, show):
    site = plot(STRIPS)
    page = show(site, site.prescribe(rate_l_ha=None))
    assert "its volumes are an example" in page.inner_text(".example")
    assert page.locator("#product, #tanks").count() == 0


def test_the_figures_are_those_of_the_exported_grid(plot, show, tmp_path):
    site = plot(STRIPS, turn_deg=30)
    plan = site.prescribe(rate_l_ha=10_000)
    on_the_stick_l = export(plan, "north", "dji-agras", tmp_path).totals.mix_l
    assert on_the_stick_l > plan.totals.mix_l + 10
    assert show(site, plan, "dji-agras").inner_text("#mix b") == f"{on_the_stick_l:.0f} L"


def test_a_block_without_trees_has_a_sheet(plot, show):
    site = plot(np.empty((0, 0)), unsplit=shapely.box(0, 0, 30, 30))
    page = show(site, site.prescribe(error_m=2, boundary=shapely.box(0, 0, 20, 20)))
    assert (page.inner_text("#mix b"), page.locator("#rows, #first-tree, #one-rate").count()) == ("40 L", 0)


@pytest.mark.parametrize("sprayer", ["topcon", "trimble-gfx", "raven", "isoxml"])
def test_rtk_is_what_such_a_flight_would_give(plot, tmp_path, sprayer):
    site = plot(np.pad(np.full((3, 3), 9), 3))
    coarse, fine = (export(site.prescribe(error_m=error), "north", sprayer, tmp_path) for error in (2.6, 0.15))
    rtk = with_rtk(coarse.fitted.plan, PROFILES[sprayer])
    assert rtk.totals.mix_l == approx(fine.totals.mix_l, rel=1e-4) and rtk.totals.mix_l < 0.7 * coarse.totals.mix_l
    assert rtk.more_trees_at_own_rate == 16
    assert with_rtk(fine.fitted.plan, None) is None


def test_one_rate_for_both_sides_takes_the_heavier_rows(plot):
    # Alleys at 0, 500, 750, 1000 and 1000 L/ha; the outer two serve half as much ground.
    plan = plot(STRIPS, row_m=10, tree_m=10).prescribe()
    assert one_rate_litres(plan) == approx(50 + 75 + 100 + 50)


def test_a_length_of_hedgerow_is_not_called_a_tree(plot, show):
    site = plot(STRIPS, tree_m=3)
    site.orchard = replace(site.orchard, length_m=np.full(STRIPS.size, 3.0))
    (text,) = printed(show(site, site.prescribe()), "Letter")
    assert "lengths of about 3.0 m" in text
    assert "4 1 to 10 1.5 L" in text
    assert "L a tree" not in text
