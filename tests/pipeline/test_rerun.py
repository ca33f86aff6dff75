import json
import shutil

import pandas as pd
import pytest

from uavmap.cli import main
from uavmap.counting.checked import DetectorCheck
from uavmap.detection.card import BUNDLED
from uavmap.errors import InputError
from uavmap.pipeline.rerun import open_run, recount


def detector(out):
    return json.loads((out / "report.json").read_text())["detector"]


def test_a_taught_model_and_its_check_stay_with_the_folder(out, run_again, monkeypatch, tmp_path):
    monkeypatch.setattr("uavmap.pipeline.geometry.place_cameras", pytest.fail)
    model = out / "taught.safetensors"
    # The starter under another card, so that it passes for a model of the user's.
    model.write_bytes(BUNDLED.read_bytes().replace(b"panicle", b"Panicle", 1))
    assert main(["prescribe", str(out), "--rate", "650", "--trust-detector"]) == 0
    results = recount(out, model, DetectorCheck("your labels", 8, 6.0), trained_on=range(20))
    assert not json.loads((out / "report.json").read_text())["settings"]["trust_detector"], "it was of another model"
    assert results.plan.totals.usual_rate_l_ha == 650
    assert detector(out)["checked"]

    moved = out.rename(out.with_name("moved"))
    assert open_run(moved).source.detector.path == moved / "taught.safetensors"
    moved.rename(out)

    table = pd.read_csv(out / "trees.csv").query("status == 'counted'")
    table[["tree_id", "count"]].to_csv(tmp_path / "hand.csv", index=False)
    assert run_again("--counts", tmp_path / "hand.csv", detections=None) == 0
    assert detector(out)["name"] == "the model taught.safetensors"
    assert detector(out)["check"]["against"] == "your labels", "too few of the hand-counted trees are new to it"

    assert run_again("--model", "bundled", "--views", 2, detections=None) == 0
    assert (detector(out)["name"], detector(out)["checked"]) == ("the bundled starter model", False)


def test_an_open_run_counts_as_the_run_did(out):
    run = open_run(out)
    counts = run.counter.count(run.views, run.source.boxes, run.source.class_names, run.source.is_target, 0)
    assert counts.count == pytest.approx(run.survey.counts.count, nan_ok=True)


def test_a_flight_that_has_gone_is_named(tmp_path):
    out = shutil.copytree(__file__.replace("test_rerun.py", "format_1"), tmp_path / "out")
    with pytest.raises(InputError, match="are no longer in"):
        open_run(out)


def test_trust_does_not_outlive_a_failed_check(out):
    assert main(["prescribe", str(out), "--trust-detector"]) == 0
    results = recount(out, None, DetectorCheck("your labels", 8, 55.0))
    assert results.plan.tree_rate_l_ha[results.survey.counts.count == 0].tolist() == [400]
    assert any("55% out against your labels" in warning for warning in results.survey.warnings)
