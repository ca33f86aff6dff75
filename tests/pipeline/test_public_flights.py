import json
import shutil

import pandas as pd
import pytest
from scipy.spatial import KDTree

import uavmap
from uavmap.simulation.score import score_run


def test_a_flight_from_an_independent_renderer(shared, tmp_path):
    mango = shared / "flights" / "mango"
    for detections, most_error in ((mango / "detections", 0.03), (None, 0.1)):
        uavmap.run(mango / "flight", tmp_path, uavmap.Settings(detections=detections))
        score = score_run(mango / "truth", tmp_path)
        assert score.tree_f1 == 1
        assert score.count_error <= most_error


def test_one_strip_counts_no_part_of_a_tree_as_a_whole(shared, tmp_path):
    mango = shared / "flights" / "mango"
    (tmp_path / "strip").mkdir()
    for frame in sorted((mango / "flight").iterdir())[22:33]:
        shutil.copy(frame, tmp_path / "strip")
    uavmap.run(tmp_path / "strip", tmp_path / "out", uavmap.Settings(detections=mango / "detections"))
    counted = pd.read_csv(tmp_path / "out" / "trees.csv").query("status == 'counted'")
    true = pd.read_csv(mango / "truth" / "trees.csv")
    nearest = KDTree(true[["lon", "lat"]]).query(counted[["lon", "lat"]])[1]
    assert len(counted) >= 10
    assert counted["count"].to_numpy() == pytest.approx(true["count"][nearest].to_numpy(), rel=0.2)


@pytest.mark.parametrize(("name", "frames"), [("brighton_beach", 18), ("mirafiori", 32)])
def test_real_flights_without_flowers(shared, tmp_path, name, frames):
    uavmap.run(shared / "flights" / name, tmp_path)
    report, trees = json.loads((tmp_path / "report.json").read_text()), pd.read_csv(tmp_path / "trees.csv")
    assert report["frames"]["placed"] == report["frames"]["found"] == frames
    assert len(trees) > 0
    assert trees["count"].sum() / trees.crown_m2.sum() < 0.05
