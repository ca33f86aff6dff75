import json
import shutil
import subprocess
import sys

import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
import shapely

from uavmap.cli import main
from uavmap.pipeline.detections import Search
from uavmap.recipes.recipe import bundled_recipes
from uavmap.simulation.flight import simulate
from uavmap.simulation.scene import Scene
from uavmap.simulation.score import score_run

COLUMNS = (
    "tree_id row position lon lat status crown_m2 height_m count count_low count_high count_visible density_per_m2 "
    "views rate_l_ha"
)


def trees(out):
    return pd.read_csv(out / "trees.csv")


def report(out):
    return json.loads((out / "report.json").read_text())


def mango_with(tmp_path, *changes):
    text = bundled_recipes()["mango"].read_text()
    for old, new in changes:
        text = text.replace(old, new)
    (tmp_path / "recipe.toml").write_text(text)
    return tmp_path / "recipe.toml"


def test_the_sample_is_counted(samples, sample_out):
    score = score_run(samples / "truth", sample_out)
    assert score.tree_f1 == 1
    assert score.count_error < 0.04
    assert score.interval_cover >= 0.9
    assert score.offset_m < 0.2
    assert score.height_error_m < 0.3


def test_the_files_agree_with_each_other(sample_out):
    table = trees(sample_out)
    total = table["count"].sum()
    assert table.columns.tolist() == COLUMNS.split()
    assert table.status.value_counts().to_dict() == {"counted": 23, "missing": 1}
    assert len(geopandas.read_file(sample_out / "orchard.gpkg", layer="inflorescences")) == total
    assert len(geopandas.read_file(sample_out / "orchard.gpkg", layer="frames")) == 32
    with rasterio.open(sample_out / "density.tif") as density:
        assert np.nansum(density.read(1)) * density.res[0] ** 2 == pytest.approx(total, rel=1e-4)
    assert report(sample_out)["totals"]["count"] == total
    assert [report(sample_out)["frames"][key] for key in ("found", "placed", "skipped")] == [32, 32, []]
    zones = geopandas.read_file(sample_out / "prescription" / "prescription.shp")
    points = geopandas.GeoDataFrame(geometry=geopandas.points_from_xy(table.lon, table.lat), crs=4326)
    assert points.sjoin(zones).RATE.sort_index().tolist() == table.rate_l_ha.tolist()


def test_zero_needs_a_trusted_detector(out):
    barren = trees(out)["count"] == 0
    assert trees(out).rate_l_ha[barren].tolist() == [400]
    assert main(["prescribe", str(out), "--trust-detector"]) == 0
    assert trees(out).rate_l_ha[barren].tolist() == [0]
    assert trees(out).rate_l_ha.max() == 800


def test_no_spray_areas_only_add_up(out, run_again, tmp_path, capsys):
    heavy = trees(out).nlargest(2, "count")
    for number, tree in enumerate(heavy.itertuples()):
        path = tmp_path / f"hive{number}.geojson"
        geopandas.GeoSeries([shapely.Point(tree.lon, tree.lat).buffer(1e-5)], crs=4326).to_file(path)
        assert main(["prescribe", str(out), "--no-spray", str(path)]) == 0
        path.unlink()
    assert main(["prescribe", str(out), "--rate", "1200"]) == 0
    assert trees(out).rate_l_ha[heavy.index].tolist() == [0, 0]
    assert trees(out).rate_l_ha.max() == 1200
    assert run_again() == 0
    assert "had the no-spray areas of hive0.geojson, hive1.geojson" in capsys.readouterr().out


def test_unchecked_thinning_leaves_no_prescription_behind(out, run_again, tmp_path, capsys):
    recipe = mango_with(tmp_path, ('"protection"', '"thinning"'), ("above_per_m2 = 0,", "above_per_m2 = 1,"))
    assert run_again("--pipeline", recipe) == 0
    assert "--trust-detector" in capsys.readouterr().out
    assert not (out / "prescription").exists()
    assert main(["prescribe", str(out)]) == 2
    assert main(["prescribe", str(out), "--trust-detector"]) == 0
    assert (out / "prescription" / "prescription.shp").exists()


def test_coarse_frames_leave_trees_unseen_and_fully_sprayed(out, run_again, tmp_path):
    recipe = mango_with(tmp_path, ("coarsest_m_per_px = 0.02", "coarsest_m_per_px = 0.004"))
    assert run_again("--pipeline", recipe, "--trust-detector", "--rate", 900) == 0
    living = trees(out).query("status != 'missing'")
    assert set(living.status) == {"unseen"}
    assert living["count"].isna().all()
    assert set(living.rate_l_ha) == {900}
    assert report(out)["totals"]["count"] is None


def test_frames_without_boxes_are_not_flowerless(samples, out, run_again, tmp_path):
    (tmp_path / "few").mkdir()
    for path in sorted((samples / "detections").glob("*.txt"))[:8]:
        shutil.copy(path, tmp_path / "few")
    assert run_again(detections=tmp_path / "few") == 0
    assert (trees(out).status == "unseen").sum() > 10


def test_the_bundled_detector_counts_the_sample_on_cached_geometry(samples, out, run_again, monkeypatch):
    monkeypatch.setattr("uavmap.pipeline.geometry.place_cameras", pytest.fail)
    monkeypatch.setattr("uavmap.pipeline.geometry.build_surface", pytest.fail)
    assert run_again(detections=None) == 0
    score = score_run(samples / "truth", out)
    assert score.count_error < 0.1
    assert score.interval_cover >= 0.9


def test_a_field_without_trees_has_a_map_and_no_prescription(tmp_path, capsys):
    simulate(Scene(rows=2, per_row=2, gaps=1, replants=0, width_px=640), tmp_path)
    assert main(["run", str(tmp_path / "flight"), "-o", str(tmp_path / "out"), "--workers", "1"]) == 0
    assert "No trees were found" in capsys.readouterr().out
    assert trees(tmp_path / "out").empty
    assert (tmp_path / "out" / "map.html").exists()
    assert not (tmp_path / "out" / "prescription").exists()


def test_a_new_rate_leaves_the_rasters_be_unless_one_was_changed(sample_out, out, run_again):
    def dates():
        return [(out / name).stat().st_mtime_ns for name in ("density.tif", "orthomosaic.tif", "photos/1.jpg")]

    before = dates()
    assert run_again("--rate", 1200) == 0
    assert dates() == before
    assert trees(out).rate_l_ha.max() == 1200
    assert geopandas.read_file(out / "orchard.gpkg", layer="trees").rate_l_ha.max() == 1200
    (out / "density.tif").write_bytes(b"saved over")
    assert run_again("--rate", 800) == 0
    assert (out / "density.tif").read_bytes() == (sample_out / "density.tif").read_bytes()


def test_points_that_were_edited_do_not_pass_into_the_next_file(out, run_again):
    points = geopandas.read_file(out / "orchard.gpkg", layer="inflorescences")
    points.assign(height_m=99.0).to_file(out / "orchard.gpkg", layer="inflorescences")
    assert run_again() == 0
    assert geopandas.read_file(out / "orchard.gpkg", layer="inflorescences").height_m.equals(points.height_m)


def test_one_worker_and_two_give_the_same_files(samples, sample_out, tmp_path):
    options = ["--detections", str(samples / "detections"), "--rate", "800", "--workers", "1", "-o", str(tmp_path)]
    assert main(["run", str(samples / "flight_2024"), *options]) == 0
    for name in ("trees.csv", "map.html", "density.tif", "orthomosaic.tif", "prescription/prescription.shp"):
        assert (tmp_path / name).read_bytes() == (sample_out / name).read_bytes(), name


def test_an_interrupted_search_keeps_the_frames_that_it_has_done(out, run_again, monkeypatch):
    searched, real = [], Search.run

    def run(search, detector):
        searched.append(search.path.name)
        if len(searched) == 4:
            raise KeyboardInterrupt
        return real(search, detector)

    monkeypatch.setattr(Search, "run", run)
    assert run_again("--views", 2, detections=None) == 130
    next(out.glob(".cache/*/boxes/*/1.npy")).write_bytes(b"")
    assert run_again("--views", 2, detections=None) == 0
    assert [searched.count(name) for name in searched[:4]] == [1, 2, 1, 2]
    assert report(out)["totals"]["count"] > 1000


def test_a_cpu_run_needs_neither_torch_nor_the_network(samples, out):
    script = (
        "import sys, uavmap\n"
        "def refuse(event, args):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo', 'socket.sendto'):\n"
        "        print(event)\n"
        "        raise OSError\n"
        "sys.addaudithook(refuse)\n"
        "uavmap.run(sys.argv[1], sys.argv[2], uavmap.Settings(workers=1, views=2, device='cpu'))\n"
        "print('torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, samples / "flight_2024", out]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "False\n"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--views", "1"], "--views"),
        (["--rate", "-5"], "--rate"),
        (["--position-error", "nan"], "--position-error"),
        (["--workers", "0"], "--workers"),
        (["--pipeline", "mnago"], "mnago"),
        (["--no-spray", "absent.kml"], "absent.kml"),
        (["--model", "best.pt"], "--model"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(sample_out, out, run_again, capsys, options, words):
    assert run_again(*options) == 2
    assert words in capsys.readouterr().err
    for name in ("trees.csv", "report.json", "prescription/prescription.dbf"):
        assert (out / name).read_bytes() == (sample_out / name).read_bytes()
