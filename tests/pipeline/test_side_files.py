"""A run with what the grower knows already: a register, an earlier run, anchors, hand counts or an orthomosaic."""

import json
import os

import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
from pyproj import Geod

from uavmap.cli import main
from uavmap.simulation.score import score_run

IDS = ["<b>", "{{ 7*7 }}", "=1+1"]


def trees(out):
    return pd.read_csv(out / "trees.csv", encoding="utf-8-sig")


def report(out):
    return json.loads((out / "report.json").read_text())


def apart_m(first, second):
    return Geod(ellps="WGS84").inv(first.lon, first.lat, second.lon, second.lat)[2]


def test_a_register_that_is_a_row_out_keeps_its_ids_and_moves_the_map(samples, out, run_again, tmp_path):
    truth = pd.read_csv(samples / "truth" / "trees.csv")
    register = truth.assign(tree=[*IDS, *truth.id[3:].astype(str)], lon=truth.lon + 4.3e-5, lat=truth.lat - 1.5e-5)
    register[["tree", "lon", "lat"]].to_csv(tmp_path / "register.csv", index=False, sep=";", decimal=",")
    assert run_again("--trees", tmp_path / "register.csv") == 0
    found = geopandas.read_file(out / "orchard.gpkg", layer="trees").set_index("tree_id").loc[register.tree]
    assert apart_m(found, truth).max() < 0.6, "an RTK flight stays where it is"
    assert np.abs(found["count"].to_numpy() - truth["count"]).sum() < 0.04 * truth["count"].sum()
    assert {"<b>", "{{ 7*7 }}", "'=1+1"} < set(trees(out).tree_id)
    assert report(out)["position"]["register"]["shift_m"] == pytest.approx(4.8, abs=0.2)


def test_an_earlier_run_gives_the_change_per_tree(samples, sample_out, out, run_again, tmp_path):
    (tmp_path / "none").mkdir()
    for path in (samples / "detections").glob("DJI*.txt"):
        (tmp_path / "none" / path.name).touch()
    assert run_again("--trees", sample_out / "orchard.gpkg", detections=tmp_path / "none") == 0
    before, after = trees(sample_out), trees(out)
    assert after.tree_id.tolist() == before.tree_id.tolist()
    pd.testing.assert_series_equal(after.change, -before["count"], check_names=False)
    assert (after.change_high[before["count"] > 20] < 0).all()
    assert main(["prescribe", str(out), "--rate", "500"]) == 0
    pd.testing.assert_series_equal(trees(out).change, after.change)


def test_anchors_move_every_file_together(sample_out, out, run_again, tmp_path):
    before = trees(sample_out)
    moved = before.assign(lon=before.lon + 1e-5, lat=before.lat - 1e-5)
    moved.query("status == 'counted'").iloc[[0, 5, -6, -1]][["tree_id", "lat", "lon"]].to_csv(tmp_path / "anchors.csv")
    assert run_again("--anchor", tmp_path / "anchors.csv") == 0
    after = trees(out)
    assert apart_m(after, moved).max() < 0.02
    assert np.nansum(np.abs(after["count"] - before["count"])) < 0.02 * before["count"].sum()
    crowns = geopandas.read_file(out / "orchard.gpkg", layer="trees").query("status == 'counted'")
    with rasterio.open(out / "canopy_height.tif") as heights:
        assert (
            np.min(
                list(heights.sample(crowns.centroid.get_coordinates().to_numpy())) / crowns.height_m.to_numpy()[:, None]
            )
            > 0.7
        )


def test_the_filled_in_sheet_calibrates_and_checks(sample_out, out, run_again):
    visible = trees(sample_out).set_index("tree_id")["count"]
    sheet = pd.read_csv(out / "trees_to_count.csv")
    sheet["hand_count"] = np.round(1.5 * visible[sheet.tree_id].to_numpy())
    sheet.to_csv(out / "trees_to_count.csv", index=False)
    filled = (out / "trees_to_count.csv").read_bytes()

    assert run_again("--counts", out / "trees_to_count.csv") == 0
    table = trees(out)
    assert table["count"].sum() == pytest.approx(1.5 * visible.sum(), rel=0.01)
    assert table.count_visible.sum() == visible.sum()
    assert table.rate_l_ha[table["count"] == 0].tolist() == [0]
    assert report(out)["detector"]["checked"]
    with rasterio.open(out / "density.tif") as density:
        assert np.nansum(density.read(1)) * density.res[0] ** 2 == pytest.approx(table["count"].sum(), rel=1e-4)
    assert main(["prescribe", str(out), "--rate", "600"]) == 0
    assert report(out)["detector"]["checked"]
    assert (out / "calibration.png").exists()

    assert run_again() == 0
    assert not report(out)["detector"]["checked"]
    assert not (out / "calibration.png").exists()
    assert (out / "trees_to_count.csv").read_bytes() == filled


def test_an_orthomosaic_with_its_surface(samples, sample_out, tmp_path):
    rasters = [str(sample_out / "orthomosaic.tif"), "--surface", str(sample_out / "canopy_height.tif")]
    recipe = tmp_path / "coarse.toml"
    recipe.write_text((samples.parent / "pipelines" / "mango.toml").read_text().replace("px = 0.02", "px = 0.04"))
    assert main(["run", *rasters, "-o", str(tmp_path / "out"), "--pipeline", str(recipe), "--workers", "1"]) == 0
    score = score_run(samples / "truth", tmp_path / "out")
    assert score.tree_f1 == 1
    assert report(tmp_path / "out")["position_error_m"] == 2.5
    assert score.count_error < 0.3
    assert len(list((tmp_path / "out" / "photos").glob("*.jpg"))) == 23
    assert main(["prescribe", str(tmp_path / "out"), "--rate", "600"]) == 0
    assert trees(tmp_path / "out").rate_l_ha.max() == 600


def test_a_surface_that_only_looks_the_same_is_read_again(sample_out, tmp_path):
    with rasterio.open(sample_out / "canopy_height.tif") as file:
        heights_m, placed = file.read(), file.meta
    for name, share in (("a.tif", 1), ("b.tif", 0.8)):
        with rasterio.open(tmp_path / name, "w", **placed) as file:
            file.write(np.where(heights_m > 0, share * heights_m, heights_m))
        os.utime(tmp_path / name, (1e9, 1e9))  # as when both come out of one archive
    medians_m = []
    for name in ("a.tif", "b.tif"):
        rasters = [str(sample_out / "orthomosaic.tif"), "--surface", str(tmp_path / name)]
        assert main(["run", *rasters, "-o", str(tmp_path / "out"), "--model", "none", "--workers", "1"]) == 0
        medians_m.append(trees(tmp_path / "out").height_m.median())
    assert medians_m[1] / medians_m[0] == pytest.approx(0.8, abs=0.03)


def test_a_well_placed_orthomosaic_stays_off_a_rough_register(sample_out, tmp_path):
    before = trees(sample_out)
    before[["tree_id", "lat"]].assign(lon=before.lon + 2e-5).to_csv(tmp_path / "register.csv", index=False)
    rasters = [sample_out / "orthomosaic.tif", "--surface", sample_out / "canopy_height.tif", "--model", "none"]
    options = ["--trees", tmp_path / "register.csv", "--position-error", 0.1, "--rate", 700, "--workers", 1]
    assert main(list(map(str, ["run", *rasters, *options, "-o", tmp_path / "out"]))) == 0
    assert apart_m(trees(tmp_path / "out").set_index("tree_id").loc[before.tree_id], before).max() < 0.3
    assert report(tmp_path / "out")["position_error_m"] == 0.1
    assert main(["prescribe", str(tmp_path / "out"), "--sprayer", "dji-agras", "--to", str(tmp_path / "stick")]) == 0
    assert [total["rate_l_ha"] for total in report(tmp_path / "out")["export"]["by_rate"]] == [0, 700]


def test_without_a_detector_the_trees_are_mapped_and_no_photo_stays(out, run_again):
    assert run_again("--pipeline", "apple-thinning", "--model", "none", detections=None) == 0
    assert trees(out).status.value_counts().to_dict() == {"unseen": 23, "missing": 1}
    assert not list((out / "photos").glob("*.jpg"))
    assert not (out / "prescription").exists()
    assert not (out / "trees_to_count.csv").exists()
