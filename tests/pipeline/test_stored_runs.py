"""Each format_N/ is a run of a rendered flight as that format stored it. They must never be regenerated."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import uavmap

STORED = Path(__file__).parent / "format_1"


@pytest.fixture
def out(tmp_path):
    return shutil.copytree(STORED, tmp_path / "out")


def test_format_1_opens_whole(out):
    results = uavmap.prescribe_again(out, rate_l_ha=1600)
    before, after = pd.read_csv(STORED / "trees.csv"), pd.read_csv(out / "trees.csv")
    pd.testing.assert_frame_equal(after, before.assign(rate_l_ha=2 * before.rate_l_ha))
    assert len(results.survey.counts.inflorescences.xyz_m) == 231


def test_format_2_opens_whole(tmp_path):
    """With an earlier run as its register, anchors and hand counts."""
    stored = STORED.with_name("format_2")
    out = shutil.copytree(stored, tmp_path / "out")
    counts = uavmap.prescribe_again(out, rate_l_ha=1600).survey.counts
    before, after = pd.read_csv(stored / "trees.csv"), pd.read_csv(out / "trees.csv")
    pd.testing.assert_frame_equal(after, before.assign(rate_l_ha=2 * before.rate_l_ha))
    assert "change" in after
    assert counts.calibration.factor == pytest.approx(1.5, abs=0.03)


def test_a_later_format_is_refused(out):
    (out / "uavmap.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(uavmap.InputError, match="later uavmap"):
        uavmap.prescribe_again(out)


def test_a_damaged_run_is_named(out):
    (out / "run.npz").write_bytes((out / "run.npz").read_bytes()[:5000])
    with pytest.raises(uavmap.InputError, match=r"run\.npz is damaged"):
        uavmap.prescribe_again(out)


def stored_format(out):
    return json.loads((out / "uavmap.json").read_text())["format"]


def test_the_format_rises_only_with_the_files(out, tmp_path):
    with pytest.raises(uavmap.InputError, match="--rate"):
        uavmap.prescribe_again(out, rate_l_ha=-1)
    assert stored_format(out) == 1
    results = uavmap.prescribe_again(out, sprayer="isoxml", to=tmp_path / "stick")
    assert stored_format(out) == 2
    assert not (out / "your edits").exists()
    assert pd.read_csv(out / "trees_to_count.csv").tree_id.tolist() == results.survey.trees_to_count


def test_nothing_goes_on_the_stick_from_a_folder_that_cannot_be_renewed(out, tmp_path):
    (out / "orthomosaic.tif").unlink()
    with pytest.raises(uavmap.InputError, match=r"orthomosaic\.tif is gone"):
        uavmap.prescribe_again(out, sprayer="isoxml", to=tmp_path / "stick")
    assert not (tmp_path / "stick").exists()
