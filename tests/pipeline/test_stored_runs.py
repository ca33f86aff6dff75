"""format_1/ is a run of a rendered flight as that format stored it. It must never be regenerated."""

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


def test_a_later_format_is_refused(out):
    (out / "uavmap.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(uavmap.InputError, match="later uavmap"):
        uavmap.prescribe_again(out)


def test_a_damaged_run_is_named(out):
    (out / "run.npz").write_bytes((out / "run.npz").read_bytes()[:5000])
    with pytest.raises(uavmap.InputError, match=r"run\.npz is damaged"):
        uavmap.prescribe_again(out)
