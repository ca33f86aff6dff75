"""stored/ was written by uavmap 0.2.0, and mango-0.1.toml came with 0.1.0. They are never made again.

The examples of model format 1, labels and run folders lie in the format_N folders beside their own tests.
"""

import hashlib
import json
import lzma
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest

import uavmap
from tests.trust.sandbox import contents
from uavmap.cli import main
from uavmap.detection.card import read_card
from uavmap.detection.yolo_text import read_yolo
from uavmap.pipeline.state import load_state
from uavmap.pipeline.taught import record_of, taught_model

STORED = Path(__file__).with_name("stored")
TESTS = Path(__file__).parents[1]


@pytest.fixture
def out(tmp_path, monkeypatch):
    """A run of format 2, with a model of format 2 that was taught in it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    out = shutil.copytree(TESTS / "pipeline/format_2", tmp_path / "out")
    shutil.copy(STORED / "taught/taught.json", out)
    (out / "teach").mkdir()
    packed = (STORED / "taught/teach/taught-1.safetensors.xz").read_bytes()
    (out / "teach/taught-1.safetensors").write_bytes(lzma.decompress(packed))
    return out


@pytest.fixture
def stick(tmp_path):
    return shutil.copytree(STORED / "stick", tmp_path / "stick")


def from_the_future(path):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format": 99}))


def test_a_model_of_format_2_finds_what_it_found_when_it_was_made(out, tmp_path):
    model, image = out / "teach/taught-1.safetensors", TESTS / "detection/format_1/squares.png"
    assert (read_card(model).format_version, read_card(model).class_names) == (2, ("panicle",))
    assert main(["detect", str(image), "--model", str(model), "-o", str(tmp_path / "boxes")]) == 0
    then, found = (read_yolo(folder / "squares.txt", (240, 240)) for folder in (STORED / "taught", tmp_path / "boxes"))
    nearest = np.linalg.norm(then.centre_px[:, None] - found.centre_px, axis=2).argmin(1)
    assert len(found) == len(then) == 16
    assert found.xyxy_px[nearest] == pytest.approx(then.xyxy_px, abs=1.5)
    assert found.score[nearest] == pytest.approx(then.score, abs=0.05)


def test_a_taught_model_keeps_its_check_and_its_trees(out):
    survey = load_state(out).survey
    target = survey.recipe.target
    model = taught_model(out, target)
    assert model == out / "teach/taught-1.safetensors"
    taught = record_of(out, hashlib.sha256(model.read_bytes()).hexdigest(), target)
    assert (taught.check.against, taught.check.trees, taught.check.error_percent) == ("your labels", 8, 12.5)
    assert taught.saw(survey.orchard).tolist() == ["R01-T001", "R01-T003"]
    from_the_future(out / "taught.json")
    with pytest.raises(uavmap.InputError, match=r"taught\.json.*later uavmap"):
        taught_model(out, target)


def test_exports_on_a_stick_are_still_known_as_ours(out, stick):
    before = contents(stick)
    exported = uavmap.prescribe_again(out, rate_l_ha=500, sprayer="isoxml", to=stick).exported
    after = contents(stick)
    assert exported.path.read_bytes().count(b"<TSK ") == 1
    assert after["TASKDATA/GRD00001.bin"] != before["TASKDATA/GRD00001.bin"]
    exported = uavmap.prescribe_again(out, sprayer="john-deere", to=stick).exported
    assert list(stick.glob("Rx/*.shp")) == [exported.path] == [stick / "Rx/flight.shp"]


def test_a_stick_from_a_later_uavmap_is_left_alone(out, stick):
    from_the_future(stick / "uavmap-exports.json")
    before = contents(stick)
    with pytest.raises(uavmap.InputError, match="later uavmap"):
        uavmap.prescribe_again(out, sprayer="isoxml", to=stick)
    assert contents(stick) == before


@pytest.mark.parametrize("path", sorted((STORED / "recipes").iterdir()), ids=lambda path: path.stem)
def test_a_copy_of_a_released_recipe_keeps_every_value(path, tmp_path):
    def holds(loaded, written):
        if isinstance(written, dict):
            return all(holds(loaded[key], value) for key, value in written.items())
        if isinstance(written, list):
            return len(loaded) == len(written) and all(map(holds, loaded, written))
        return loaded == written

    text = path.read_text(encoding="utf-8")
    assert holds(uavmap.load_recipe(path).model_dump(), tomllib.loads(text))
    (tmp_path / "later.toml").write_text(text.replace("format = 1", "format = 99"), encoding="utf-8")
    with pytest.raises(uavmap.InputError, match="later uavmap"):
        uavmap.load_recipe(tmp_path / "later.toml")
