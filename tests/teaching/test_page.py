"""The page as a grower uses it, in Chromium."""

import json
import shutil
import subprocess
import sys
import zipfile
from contextlib import ExitStack

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from uavmap.cli import main
from uavmap.detection.card import read_card
from uavmap.teaching import lesson
from uavmap.teaching.history import Taught, starting_model
from uavmap.teaching.job import Options
from uavmap.teaching.labels import Mark, read_labels
from uavmap.teaching.scoring import THRESHOLDS, Scores
from uavmap.teaching.server import serve
from uavmap.teaching.session import Change, open_session
from uavmap.teaching.trial import Trial
from uavmap.training.train import Trained

PATIENCE_MS = 240_000


class Grower:
    def __init__(self, page, out):
        self.page, self.out, self.press = page, out, page.keyboard.press
        self.wait_for_tree()

    def see(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, timeout=PATIENCE_MS)

    def wait_for_tree(self):
        expect(self.page.locator("#done")).to_be_enabled(timeout=PATIENCE_MS)

    @property
    def key(self):
        return self.page.locator('#trees li:has([aria-current="true"])').get_attribute("data-id")

    @property
    def crop(self):
        """As it is on the disk, once the page says that it is."""
        self.see("#saved", "Saved")
        return read_labels(self.out).crops[self.key]

    def on_screen(self, xy_px):
        script = """([x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(document.getElementById("editor").getScreenCTM());
            return [point.x, point.y];
        }"""
        return self.page.evaluate(script, list(map(float, xy_px)))

    def click(self, xy_px):
        self.page.mouse.click(*self.on_screen(xy_px))

    def hover(self, xy_px):
        self.page.mouse.move(*self.on_screen(xy_px))

    def drag(self, from_px, to_px):
        self.hover(from_px)
        self.page.mouse.down()
        self.hover(to_px)
        self.page.mouse.up()

    def clear(self):
        """Returns the middle of the tree."""
        self.press("c")
        return np.array(self.crop.spot.xy_px)


@pytest.fixture
def visit(browser, out):
    context, faults = browser.new_context(viewport={"width": 1200, "height": 760}), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on(
        "request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "data:", "blob:")) or faults.append(sent.url)
    )

    def open_tab(address):
        page = context.new_page()
        page.goto(address)
        return Grower(page, out)

    yield open_tab
    context.close()
    assert not faults


@pytest.fixture
def start(out):
    with ExitStack() as stack:

        def start_server(**options):
            session = stack.enter_context(open_session(out, Options(**options)))
            return session, stack.enter_context(serve(session, 0))

        yield start_server


def test_the_gestures(start, visit):
    session, address = start()
    grower = visit(address)
    suggested = grower.crop.marks
    assert len(suggested) == pytest.approx(session.run.survey.counts.count[session.sites[grower.key].tree], rel=0.3)
    middle = grower.clear()
    grower.press("z")
    assert grower.crop.marks == suggested
    grower.press("Shift+Z")

    def boxes():
        return (grower.crop.boxes().xyxy_px - np.tile(middle, 2)).round().tolist()

    grower.drag(middle, middle + 20)
    grower.click(middle - 40)
    assert boxes() == [[0, 0, 20, 20], [-50, -50, -30, -30]]
    grower.click(middle + 10)
    grower.hover(middle - 40)
    grower.drag(middle - 30, middle - 20)
    assert boxes() == [[-50, -50, -20, -20]]
    grower.drag(middle - 35, middle - 15)
    assert boxes() == [[-30, -30, 0, 0]]
    grower.press("Control+z")
    assert boxes() == [[-50, -50, -20, -20]]

    # The wheel zooms about the pointer, two fingers pan, and marks still land where they are put.
    grower.hover(middle + 30)
    fixed, other = grower.on_screen(middle + 30), grower.on_screen(middle)
    grower.page.mouse.wheel(0, -120)
    grower.press("+")
    assert grower.on_screen(middle + 30) == pytest.approx(fixed, abs=1.5)
    assert np.subtract(fixed, grower.on_screen(middle)) == pytest.approx(1.875 * np.subtract(fixed, other), abs=2)
    grower.page.mouse.wheel(14, 9)
    grower.page.evaluate("new Promise(requestAnimationFrame)")
    assert np.subtract(fixed, grower.on_screen(middle + 30)) == pytest.approx([14, 9], abs=1.5)
    grower.click(middle + 30)
    assert boxes()[1] == pytest.approx([17.5, 17.5, 42.5, 42.5], abs=0.6)  # between the two sizes that were drawn

    name = "<img src=x> flush"
    grower.page.get_by_label("Add a class").fill(name)
    grower.press("Enter")
    grower.see("#classes", f"{name}not counted")
    grower.click(middle)
    grower.hover(middle + 30)
    grower.press("2")
    assert [mark.class_name for mark in grower.crop.marks.values()] == ["panicle", name, name]

    names = [site.name for site in session.sites.values()]
    for key, then in ("Enter", 1), ("s", 2), ("ArrowLeft", 1):
        grower.press(key)
        grower.see("#tree-name", names[then])
        grower.wait_for_tree()
    assert [crop.status for crop in read_labels(session.out).crops.values()][:3] == ["done", "skipped", "open"]


def test_two_tabs_add_up_and_a_closed_one_loses_nothing(start, visit):
    _, address = start()
    first = visit(address)
    middle = first.clear()
    second = visit(address)
    first.click(middle)
    second.click(middle + 50)
    second.click(middle - 50)
    second.page.close()
    first.see("#tally", "3 marked")
    assert len(first.crop.marks) == 3


def test_a_killed_server_loses_nothing_and_the_page_says_what_is_unsaved(out, visit):
    def launch(port):
        command = [sys.executable, "-m", "uavmap", "teach", out, "--no-browser", "--port", port]
        process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(process.kill)
        return process, process.stdout.readline().split()[-1]

    with ExitStack() as stack:
        process, address = launch("0")
        grower = visit(address)
        middle = grower.clear()
        grower.click(middle)
        grower.see("#saved", "Saved")
        process.kill()
        process.wait()
        grower.click(middle + 50)
        grower.see("#unsaved", "1 change not saved yet")
        assert len(read_labels(out).crops[grower.key].marks) == 1
        launch(address.rstrip("/").rpartition(":")[2])
        assert len(grower.crop.marks) == 2
        expect(grower.page.locator("#unsaved")).to_be_hidden(timeout=PATIENCE_MS)


def label_by_truth(session, true_marks, trees):
    while session.labels.done < trees:
        key = (
            next((key for key, crop in session.labels.crops.items() if crop.status == "open"), None) or session.offer()
        )
        crop = session.labels.crops[key]
        marks = dict.fromkeys(crop.marks) | true_marks(session.sites[key], crop)
        left, top = min(crop.outline_px)
        marks["other"] = Mark(xyxy_px=(left, top, left + 16, top + 16), class_name="soil")
        session.apply(key, [Change(number=1, crop=key, marks=marks, status="done")])


def test_a_training_can_be_cancelled_and_its_death_is_shown(start, visit, true_marks, out):
    session, address = start(minutes=30)
    label_by_truth(session, true_marks, 3)
    grower, table = visit(address), (out / "trees.csv").read_bytes()
    grower.press("t")
    grower.page.locator("#cancel").click()
    grower.page.locator("#train").click()
    expect(grower.page.locator("#busy")).to_be_visible(timeout=PATIENCE_MS)
    expect(grower.page.locator("#failure")).to_be_hidden()
    session.job._process.kill()
    grower.see("#failure", "stopped unexpectedly")
    assert not list((out / "teach").glob("taught*"))
    assert (out / "trees.csv").read_bytes() == table


def test_from_no_detector_to_a_checked_one(start, visit, true_marks, out, samples, monkeypatch):
    flight = [str(samples / "flight_2024"), "-o", str(out), "--workers", "1"]
    assert main(["run", *flight, "--model", "none", "--views", "4"]) == 0
    session, address = start(minutes=0.1, cpu_clock=True)
    label_by_truth(session, true_marks, 4)
    grower = visit(address)
    grower.see("#done", "No panicles here")
    marks = true_marks(session.sites[grower.key], grower.crop)
    drawn_px = marks.popitem()[1].xyxy_px
    grower.drag(drawn_px[:2], drawn_px[2:])
    session.apply("another tab", [Change(number=1, crop=grower.key, marks=marks)])
    grower.see("#tally", f"{len(marks) + 1} marked")
    grower.press("Enter")
    grower.see("#advice", "5 trees done")
    grower.press("t")
    grower.see("#verdict", "now in use")
    grower.see("#notes", "label 8 more")

    first, model = session.result, out / "teach" / "taught-1.safetensors"
    assert (first.training_trees, len(first.trees), first.before.error_percent, first.checked) == (3, 2, 100, False)
    assert first.copies > 2 * first.marks
    assert pd.read_csv(out / "trees.csv")["count"].sum() == first.total_after
    assert first.total_after == pytest.approx(pd.read_csv(samples / "truth" / "trees.csv")["count"].sum(), rel=0.25)
    assert (read_card(model).threshold, read_card(model).object_m) == pytest.approx((first.threshold, 0.2), rel=0.25)
    assert (read_card(model).class_names, session.run.source.is_target.tolist()) == (("panicle", "soil"), [True, False])
    assert Taught.of(out, session.run).trained == {session.sites[key].tree for key in session.syllabus().roles.training}
    assert read_card(model).trained_on == ()
    assert starting_model(out, session.run) is None
    with grower.page.expect_download() as download:
        grower.page.locator("#download").click()
    assert download.value.path().read_bytes() == (weights := model.read_bytes())
    grower.press("Escape")
    grower.see("#done", "Done, next")  # the new model has marked the open tree
    with grower.page.expect_download() as download:
        grower.page.locator("#export").click()
    assert {"data.yaml", "annotations/instances_val.json"} <= set(zipfile.ZipFile(download.value.path()).namelist())
    grower.page.close()

    # A second round whose model finds nothing loses, and checks the first on trees that it was not trained on.
    def useless(trial, detector, report):
        return THRESHOLDS, Scores.of([[(40, 0, 0)] * len(THRESHOLDS) for _ in trial.crops])

    def retrain(dataset, draft, *_, **__):
        return Trained(read_card(shutil.copyfile(model, draft)), ())

    trained = session.syllabus().roles.training
    label_by_truth(session, true_marks, 13)
    assert set(trained) < set(session.syllabus().roles.training)
    monkeypatch.setattr(lesson, "train_on", retrain)
    monkeypatch.setattr(lesson, "open_detector", lambda *_: session.run.source.detector)
    monkeypatch.setattr(Trial, "score_new", useless)
    second = lesson.teach(out, Options(copies=False), lambda **_: None)
    assert (second.kept, len(second.trees), second.checked) == (False, 8, True)
    assert (model.read_bytes(), second.total_after) == (weights, first.total_after)
    assert (out / "teach" / "taught-2.safetensors").exists()
    assert json.loads((out / "report.json").read_text())["detector"]["checked"]
