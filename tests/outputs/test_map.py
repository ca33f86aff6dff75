"""map.html as a user meets it: opened from disk in Chromium, with no network."""

import io
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image
from playwright.sync_api import expect
from pyproj import Proj

from uavmap.frames.frame import Skipped
from uavmap.outputs.map.page import write_map
from uavmap.outputs.rasters import write_rasters
from uavmap.prescription.plan import Withheld
from uavmap.register.listing import Listing

DESKTOP = {"viewport": {"width": 1100, "height": 700}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
GREEN = (60, 110, 50)


class Viewer:
    def __init__(self, page, epsg):
        self.page, self.epsg = page, epsg
        self.summary, self.legend, self.card = map(page.locator, ("#panel", "#legend", ".card"))

    def look_at(self, xy_m, zoom=21):
        """Where on the screen Leaflet itself puts this place, once it is in view."""
        lon, lat = Proj(f"EPSG:{self.epsg}")(*xy_m, inverse=True)
        script = """([lat, lon, zoom]) => {
            lon += 360 * Math.round((map_orchard.getCenter().lng - lon) / 360);
            const point = map_orchard.setView([lat, lon], zoom, { animate: false }).latLngToContainerPoint([lat, lon]);
            const corner = map_orchard.getContainer().getBoundingClientRect();
            return [corner.x + point.x, corner.y + point.y];
        }"""
        return self.page.evaluate(script, [lat, lon, zoom])

    def picture_at(self, xy_m, zoom=21, reach_px=1):
        x, y = self.look_at(xy_m, zoom)
        self.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        clip = {"x": x - reach_px, "y": y - reach_px, "width": 2 * reach_px, "height": 2 * reach_px}
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("RGB"), float)

    def colour_at(self, xy_m, zoom=19):
        return self.picture_at(xy_m, zoom).mean((0, 1))

    def find(self, text):
        self.page.get_by_label("Find a tree by ID").fill(text)
        self.page.keyboard.press("Enter")

    def facts(self):
        expect(self.card).to_have_count(1)
        names, values = (self.card.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))


@pytest.fixture
def show(browser, tmp_path):
    """Opens a block's map. The test fails on any script error or request."""
    contexts, faults = [], []

    def show(block, plan=None, screen=DESKTOP, orthomosaic=None, **changes):
        survey = block.survey(**changes)
        write_rasters(survey, block.surface(), orthomosaic or block.orthomosaic(), tmp_path)
        write_map(survey, plan or block.plan(), tmp_path, tmp_path / "map.html", tmp_path / "photos")
        address = (tmp_path / "map.html").as_uri()
        local = (tmp_path.as_uri(), "data:")
        contexts.append(browser.new_context(offline=True, **screen))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        page.goto(address)
        return Viewer(page, block.epsg)

    yield show
    for context in contexts:
        context.close()
    assert faults == []


def test_summary_says_what_a_grower_must_know(show, block):
    skipped = [Skipped("DJI_7.JPG", "it has no GNSS position")]
    viewer = show(block, block.plan(rate_is_example=True), skipped=skipped, warnings=("The detector is unchecked.",))
    for words in (
        "5 trees",
        "155 visible panicles",
        "13 L at an example rate",
        "These volumes are only an example",
        "Saves 42% of the 22 L that a uniform 1,000 L/ha would take",
        "The detector is unchecked.",
        "DJI_7.JPG: it has no GNSS position",
        "3 of 4",
    ):
        expect(viewer.summary).to_contain_text(words)
    expect(viewer.page.locator(".first-tree")).to_have_text("Row 1, tree 1")
    expect(viewer.page.locator(".leaflet-control-scale")).to_contain_text(" m")
    expect(viewer.page.get_by_label("Satellite")).not_to_be_checked()


def test_a_click_shows_the_tree_under_it(show, block):
    viewer = show(block)
    viewer.page.mouse.click(*viewer.look_at(block.orchard.xy_m[4] + (1.8, 0)))
    assert viewer.facts() == {
        "95% interval": "90 to 125",
        "Density": "8 per m²",
        "Crown": "12.5 m²",
        "Height": "3.5 m",
        "Frames used": "5",
        "Rate": "1,000 L/ha",
    }
    expect(viewer.card).to_contain_text("R2-T2Row 2, tree 2100 panicles")
    viewer.page.mouse.click(*viewer.look_at(block.orchard.xy_m[4] - (0, 2.2)))
    expect(viewer.card).to_have_count(0)


@pytest.mark.parametrize("inside", [True, False])
def test_a_tree_shows_its_own_photo(show, block, tmp_path, monkeypatch, inside):
    monkeypatch.setattr("uavmap.outputs.map.page.TREE_PHOTOS_BYTES", 1e6 * inside)
    (tmp_path / "photos").mkdir()
    for line in (1, 2, 5, 6):
        Image.new("RGB", (100 + line, 100)).save(tmp_path / "photos" / f"{line}.jpg")
    viewer = show(block, photo_camera=np.array([0, 0, -1, -1, 2, 1]))
    (tmp_path / "photos" / "6.jpg").unlink()
    viewer.find("R2-T2")
    expect(viewer.card.locator("img")).to_have_js_property("naturalWidth", 105)
    viewer.card.locator("img").click()
    expect(viewer.page.locator("dialog")).to_contain_text("R2-T2: 100 visible paniclesfound in DCIM/2.JPG")
    viewer.page.locator("dialog").click()
    viewer.find("R2-T3")
    expect(viewer.card.get_by_text('keep the folder "photos" beside')).to_have_count(0 if inside else 1)
    viewer.find("R1-T3")
    expect(viewer.card.locator(".photo")).to_have_count(0)


def test_change_readiness_and_drop(show, make_block):
    block = make_block([10, 0, 100, 40], classes=("bud", "early"))
    visible = block.counts.visible
    changes = {"by_class": visible[:, None] * [0.1, 0.9], "is_target": np.ones(2, bool), "fallen": np.full(4, 10.0)}
    block.counts = replace(block.counts, **changes)
    recipe = block.survey().recipe
    target = recipe.target.model_copy(update={"classes": ("bud", "early"), "ready": ("bud",)})
    before = np.array([11.0, 0, 30, 90])
    figures = {"count": before, "count_visible": before, "count_low": 0.9 * before, "count_high": 1.1 * before}
    earlier = Listing(Path("may.gpkg"), block.orchard.tree_id, block.orchard.xy_m, np.zeros(4, bool), None, figures)
    viewer = show(block, recipe=recipe.model_copy(update={"target": target}), register=earlier)
    viewer.page.get_by_label("Change").check()
    unclear, _, more, fewer = (viewer.colour_at(xy_m) for xy_m in block.orchard.xy_m - (0, 1))
    assert unclear.min() > 220
    assert more[0] > more[2] + 50
    assert fewer[2] > fewer[0] + 50
    for view, legend in {"Ready": "ready for harvest", "Drop": "panicles fallen"}.items():
        viewer.page.get_by_label(view).check()
        expect(viewer.legend.locator("h3:visible")).to_contain_text(legend)
    viewer.find("R2-T1")
    shown = {"Ready": "10%", "Fallen": "10 (20%)", "Before": "90", "Change": "-50 (-60 to -37)"}
    assert viewer.facts().items() >= shown.items()


def test_zero_unseen_and_missing_look_and_read_differently(show, block):
    viewer = show(block)
    zero, unseen, missing, most = (viewer.colour_at(xy_m) for xy_m in block.orchard.xy_m[1:5])
    assert zero.min() > 220
    assert 80 < unseen.min() < unseen.max() < min(200, unseen.min() + 25)
    assert missing.max() < 50
    assert most == pytest.approx((117, 36, 129), abs=8)
    for tree_id, words in {"R1-T2": "0 panicles", "R1-T3": "Unseen", "R2-T1": "Missing"}.items():
        viewer.find(tree_id)
        assert ("95% interval" in viewer.facts()) == (tree_id == "R1-T2")
        expect(viewer.card).to_contain_text(words)


def test_canopy_that_is_in_no_crown_is_marked(show, block):
    place_m = block.orchard.xy_m[0] + (2.5, -2.5)
    plain = show(block).colour_at(place_m)
    block.orchard = replace(block.orchard, unsplit=shapely.Point(place_m).buffer(0.8))
    viewer = show(block)
    assert (viewer.colour_at(place_m) > plain + 10).all()
    expect(viewer.page.get_by_text("Not split into trees")).to_be_visible()


def test_each_view_has_its_layer_and_its_legend(show, block):
    viewer = show(block)
    alley_m = block.orchard.xy_m[4] + (2.5, 2.5)
    for view, legend in {"Count": "panicles per tree", "Density": "panicles per m²", "Spray": "mix in L/ha"}.items():
        viewer.page.get_by_label(view).check()
        expect(viewer.legend.locator("h3:visible")).to_contain_text(legend)
    assert viewer.colour_at(alley_m) == pytest.approx((35, 86, 164), abs=8)
    viewer.page.mouse.click(*viewer.look_at(block.orchard.xy_m[0] + (2.5, -2.5)))
    expect(viewer.card).to_have_text("500 L/ha")
    viewer.page.get_by_label("Close popup").click()
    viewer.page.get_by_label("Photo").check()
    assert viewer.colour_at(alley_m) == pytest.approx(GREEN, abs=8)
    viewer.page.get_by_label("Flight path").check()
    assert viewer.colour_at(block.origin_m + 8, zoom=21) == pytest.approx((21, 32, 27), abs=8)


@pytest.mark.parametrize(
    ("epsg", "origin_m"),
    [(32633, (300_000, 6_650_000)), (32760, (819_750, 8_140_130))],
    ids=["60° north", "across the 180th meridian"],
)
def test_photo_and_points_lie_where_their_coordinates_say(show, make_block, epsg, origin_m):
    block = make_block([0] * 39 + [1], per_row=20, epsg=epsg, origin_m=origin_m)
    orthomosaic = block.orthomosaic(0.04)
    row, col = 40, orthomosaic.grid.cols - 40
    orthomosaic.rgba[row - 2 : row + 3, col - 2 : col + 3] = 255
    viewer = show(block, orthomosaic=orthomosaic)
    viewer.page.get_by_label("Photo").check()
    for xy_m in (orthomosaic.grid.cell_to_world(row, col), block.counts.inflorescences.xyz_m[0, :2]):
        bright = np.argwhere(viewer.picture_at(xy_m, zoom=23, reach_px=30)[..., 2] > 170)
        # At this zoom a pixel is under 2 cm.
        assert bright.mean(0) + 0.5 == pytest.approx((30, 30), abs=2)


def test_text_stays_text(show, make_block):
    texts = ["<b>", "</script>", "{{ 7*7 }}", "=1+1", "<!--<script>", "{% raw %} &amp; \"'"]
    text = " ".join(texts)
    block = make_block([1] * 6, ids=texts, classes=("panicle", text))
    recipe = block.survey().recipe
    recipe = recipe.model_copy(update={"name": text, "target": recipe.target.model_copy(update={"noun": text})})
    said = {"name": text, "detector": text, "flown_on": text, "warnings": (text,), "skipped": [Skipped(text, text)]}
    viewer = show(block, Withheld(f"why {text}"), recipe=recipe, **said)
    assert viewer.page.title() == text
    assert viewer.summary.text_content().count(text) == 10
    expect(viewer.page.get_by_label(text)).to_be_checked()
    expect(viewer.legend).to_contain_text(f"Visible {text} per tree")
    for tree_id in texts:
        viewer.find(tree_id)
        assert viewer.facts()[text] == "0"
        expect(viewer.card.locator("h3")).to_have_text(tree_id)


@pytest.mark.parametrize(
    ("figures", "words"),
    [([], "No trees were found"), (["unseen"] * 2, "panicles not counted"), ([0, 0], "0 visible panicles")],
)
def test_nothing_counted(show, make_block, figures, words):
    viewer = show(make_block(figures), Withheld("The detector is unchecked."))
    expect(viewer.summary).to_contain_text(words)
    expect(viewer.summary).to_contain_text("No prescription. The detector is unchecked.")
    expect(viewer.page.get_by_label("Spray")).to_have_count(0)
    viewer.page.get_by_label("Density").check()
    viewer.find("R9")
    expect(viewer.page.locator("#find")).to_contain_text("No tree has this ID")


def test_on_a_phone(show, block):
    viewer = show(block, screen=PHONE, warnings=("Mind the bees.",))
    page = viewer.page
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Count").tap()
    page.touchscreen.tap(*viewer.look_at(block.orchard.xy_m[5]))
    expect(viewer.card).to_contain_text("45 panicles")
    page.get_by_label("Find a tree by ID").tap()
    page.keyboard.type("r1")
    page.get_by_role("button", name="R1-T1").tap()
    assert viewer.facts()["Rate"] == "500 L/ha"
    expect(viewer.card).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Mind the bees.")).to_be_hidden()
    page.get_by_role("button", name="Summary").tap()
    expect(page.get_by_text("Mind the bees.")).to_be_visible()


def test_twenty_thousand_trees_and_a_busy_photo_stay_under_25_mb(show, make_block, tmp_path):
    block = make_block([50] * 20_000, per_row=160)
    orthomosaic = block.orthomosaic(0.2)
    cv2.randu(orthomosaic.rgba, (0, 0, 0, 255), (256, 256, 256, 256))
    viewer = show(block, orthomosaic=orthomosaic)
    assert (tmp_path / "map.html").stat().st_size < 25e6
    expect(viewer.summary).to_contain_text("1,000,000 visible panicles")
    viewer.find("R125-T16")
    expect(viewer.card).to_contain_text("Row 125, tree 1650 panicles")


def test_the_same_survey_gives_the_same_file(block, tmp_path):
    survey = replace(block.survey(), name="caf\udce9")
    write_rasters(survey, block.surface(), block.orthomosaic(), tmp_path)
    pages = []
    for _ in range(2):
        write_map(survey, block.plan(), tmp_path, tmp_path / "map.html")
        pages.append((tmp_path / "map.html").read_text(encoding="utf-8"))
    assert pages[0] == pages[1]
    assert "<h1>caf?</h1>" in pages[0]
    assert "Copyright (c) 2010-2023, Volodymyr Agafonkin" in pages[0]


def test_points_that_do_not_fit_are_left_out_and_not_thinned(show, block, monkeypatch):
    monkeypatch.setattr("uavmap.outputs.map.page.MAX_POINTS", 154)
    viewer = show(block)
    expect(viewer.summary).to_contain_text("too many panicles to draw")
    expect(viewer.page.get_by_label("panicles")).to_have_count(0)


def test_the_satellite_background_lies_under_the_photo(show, block, monkeypatch):
    red = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' style='background:red'/%3E"
    monkeypatch.setattr("uavmap.outputs.map.page.SATELLITE_URL", red)
    viewer = show(block)
    viewer.page.get_by_label("Satellite").check()
    assert viewer.colour_at(block.origin_m - (9, 0)) == pytest.approx((255, 0, 0), abs=2)
    assert viewer.colour_at(block.origin_m + np.array([9, 3])) == pytest.approx(GREEN, abs=8)
