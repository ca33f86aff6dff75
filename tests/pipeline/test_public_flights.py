import json

import pandas as pd
import pytest

import uavmap
from uavmap.simulation.score import score_run


def test_a_flight_from_an_independent_renderer(shared, tmp_path):
    mango = shared / "flights" / "mango"
    for detections, most_error in ((mango / "detections", 0.03), (None, 0.1)):
        uavmap.run(mango / "flight", tmp_path, uavmap.Settings(detections=detections))
        score = score_run(mango / "truth", tmp_path)
        assert score.tree_f1 == 1
        assert score.count_error <= most_error


@pytest.mark.parametrize(("name", "frames"), [("brighton_beach", 18), ("mirafiori", 32)])
def test_real_flights_without_flowers(shared, tmp_path, name, frames):
    uavmap.run(shared / "flights" / name, tmp_path)
    report, trees = json.loads((tmp_path / "report.json").read_text()), pd.read_csv(tmp_path / "trees.csv")
    assert report["frames"]["placed"] == report["frames"]["found"] == frames
    assert len(trees) > 0
    assert trees["count"].sum() / trees.crown_m2.sum() < 0.05
