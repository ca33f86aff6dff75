import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import shapely
from PIL import Image
from pyproj import Proj
from scipy.ndimage import map_coordinates

from uavmap.cameras.camera import Camera
from uavmap.cli import main
from uavmap.detection.yolo_text import read_yolo
from uavmap.errors import InputError
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.flight import read_flight
from uavmap.pipeline.workers import open_mapper
from uavmap.simulation import flight
from uavmap.simulation.flight import simulate
from uavmap.simulation.planting import grown, world_of
from uavmap.simulation.scene import Scene

SCENE = Scene(
    rows=2,
    per_row=3,
    row_m=4,
    tree_m=3.5,
    radius_m=1.2,
    height_m=2.5,
    barren=0.17,
    agl_m=8,
    width_px=640,
    forward=0.6,
    side=0.5,
    margin_m=1,
    track_deg=0,
    slope=0.1,
    k1=-0.12,
    k2=0.03,
    shutter_m=0.4,
    wind_m=0,
    rtk=True,
    yaw_bias_deg=9,
    lon=-47.3,
)
TINY = Scene(rows=1, per_row=2, radius_m=0.8, height_m=2, tree_m=3, agl_m=7, width_px=480, margin_m=0)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulated")
    simulate(SCENE, folder)
    return folder


def truth(out, name):
    return pd.read_csv(out / f"truth/{name}.csv")


def true_cameras(out):
    """The true poses, with the lens that the tags give. Lines run north and south."""
    for frame, row in zip(read_flight(out / "flight").frames, truth(out, "cameras").itertuples(), strict=True):
        travel_m = np.array([0, SCENE.shutter_m * np.cos(np.radians(row.yaw)).round(), 0])
        rotation = enu_to_camera(row.yaw, row.pitch, row.roll)
        yield Camera(frame, frame.lens, np.array([row.x, row.y, row.z]), rotation, travel_m)


def boxes(out, folder, camera):
    return read_yolo(out / folder / f"{camera.frame.path.stem}.txt", camera.lens.size_px)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_tags_hold_the_truth_with_the_errors_asked_for(out):
    frames, true = read_flight(out / "flight").frames, truth(out, "cameras")
    to_scene = Proj(proj="aeqd", lon_0=SCENE.lon, lat_0=SCENE.lat, ellps="WGS84")
    xy_m = np.array([to_scene(frame.lon, frame.lat) for frame in frames])
    assert [frame.name for frame in frames] == list(true.frame)
    assert xy_m[:, 0] == pytest.approx(true.x + true.gps_error_x, abs=0.002)
    assert xy_m[:, 1] == pytest.approx(true.y + true.gps_error_y, abs=0.002)
    assert true.gps_error_x.abs().max() < 0.05
    assert frames[0].rtk_error_m == pytest.approx(0.017, abs=0.001)
    assert frames[0].above_takeoff_m == pytest.approx(8, abs=0.6)
    assert frames[0].lens.focal_px == pytest.approx(json.loads((out / "truth/scene.json").read_text())["focal_px"])
    east, north, _ = -frames[0].enu_to_camera[1]
    assert np.degrees(np.arctan2(east, north)) - true.yaw[0] == pytest.approx(9, abs=2)


def test_labels_lie_where_the_true_panicles_project(out):
    panicles = truth(out, "panicles")
    offsets_px = []
    for camera in true_cameras(out):
        projected_px = camera.world_to_pixel(panicles[["x", "y", "z"]].to_numpy())
        distances_px = np.linalg.norm(boxes(out, "labels", camera).centre_px[:, None] - projected_px, axis=2)
        offsets_px += list(np.nanmin(distances_px, axis=1))
    assert len(offsets_px) == panicles.views.sum() > 200
    assert np.median(offsets_px) < 2.5
    assert max(offsets_px) < 15


def test_two_frames_show_the_same_ground_at_the_same_place(out):
    first, second = sorted(true_cameras(out), key=lambda camera: np.hypot(*camera.xyz_m[:2]))[:2]
    xy_m = np.random.default_rng(0).uniform(-4, 4, (5000, 2))
    ground_m = np.column_stack([xy_m, world_of(SCENE).ground.z_m(xy_m)])

    def difference(shift_m):
        greys = []
        for camera, xyz_m in ((first, ground_m), (second, ground_m + shift_m)):
            grey = np.asarray(Image.open(camera.frame.path).convert("L"), float)
            greys.append(map_coordinates(grey, camera.world_to_pixel(xyz_m).T[::-1] - 0.5, order=1, cval=np.nan))
        ratio = np.log(greys[0] / greys[1])
        return np.nanquantile(np.abs(ratio - np.nanmedian(ratio)), 0.3)

    assert difference(0) < 0.7 * min(difference(shift) for shift in 0.03 * np.vstack([np.eye(2, 3), -np.eye(2, 3)]))


def test_a_tree_counts_its_panicles_that_some_frame_shows(out):
    trees, panicles = truth(out, "trees"), truth(out, "panicles")
    assert list(trees["count"]) == [((panicles.tree == tree) & (panicles.views > 0)).sum() for tree in trees.id]
    assert (trees.panicles == 0).sum() == 1
    assert trees.height_m.mean() == pytest.approx(2.5, rel=0.12)


def test_detections_have_the_recall_and_precision_asked_for(out):
    hits = labelled = detected = 0
    for camera in true_cameras(out):
        labels, found = boxes(out, "labels", camera), boxes(out, "detections", camera)
        edge_errors_px = np.abs(labels.xyxy_px[:, None] - found.xyxy_px).max(2)
        hits += (edge_errors_px.min(1, initial=np.inf) < 0.22 * labels.size_px).sum()
        labelled, detected = labelled + len(labels), detected + len(found)
    assert (hits / labelled, hits / detected) == pytest.approx((0.88, 0.93), abs=0.05)


def test_the_truth_scores_as_perfect(out, shared, tmp_path):
    trees = truth(out, "trees")
    trees.assign(status="counted", count_low=trees["count"], count_high=trees["count"]).to_csv(tmp_path / "trees.csv")
    command = [sys.executable, shared / "score_flight.py", out / "truth", tmp_path / "trees.csv"]
    figures = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert (figures["tree_f1"], figures["count_error"], figures["shape_m"]) == (1, 0, 0)


def test_the_order_of_work_changes_nothing(tmp_path):
    simulate(TINY, tmp_path / "a")
    simulate(TINY, tmp_path / "b", lambda function, jobs, label: reversed([function(job) for job in jobs[::-1]]))
    grown.cache_clear()
    with open_mapper(workers=2) as mapper:
        simulate(TINY, tmp_path / "c", mapper)
    assert contents(tmp_path / "a") == contents(tmp_path / "b") == contents(tmp_path / "c")


def test_trees_left_out_of_a_frame_would_not_have_shown(tmp_path, monkeypatch):
    scene = replace(TINY, rows=5, per_row=5, row_m=4, tree_m=4, margin_m=-7, pitch_deg=-75)
    simulate(scene, tmp_path / "near")
    monkeypatch.setattr(flight, "_reach", lambda scene, view: shapely.box(-99, -99, 99, 99))
    simulate(scene, tmp_path / "all")
    near, every = (np.asarray(Image.open(tmp_path / name / "flight/DJI_0001.JPG"), int) for name in ("near", "all"))
    assert np.mean(np.abs(near - every) > 8) < 1e-4


def test_an_orchard_without_trees_is_bare_ground(tmp_path):
    simulate(replace(TINY, gaps=1, replants=0), tmp_path)
    assert truth(tmp_path, "trees").empty
    assert (tmp_path / "detections/DJI_0001.txt").read_text() == ""


def test_options_override_a_preset_and_replace_an_earlier_simulation(tmp_path):
    simulate(replace(TINY, per_row=4), tmp_path)
    (tmp_path / "flight" / "DJI_0099.JPG").touch()  # as a full disk leaves it
    options = "--preset sample --rows 1 --per-row 3 --width-px 480 --margin-m 0 --no-rtk --attitude absent --workers 1"
    assert main(["simulate", str(tmp_path), *options.split()]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"flight_2024", "labels", "detections", "truth"}
    frames = read_flight(tmp_path / "flight_2024").frames
    assert len(frames) == len(list((tmp_path / "labels").iterdir())) == 3
    assert (frames[0].enu_to_camera, frames[0].rtk_error_m, frames[0].calibrated) == (None, None, False)


@pytest.mark.parametrize(
    ("simulated", "foreign"),
    [
        (False, "notes.txt"),
        (False, "truth/scene.json"),
        (True, "flight/DJI_0001.JPG"),
        (True, "flight/101MEDIA/DJI_0001.JPG"),
        (True, "labels/mine.txt"),
        (True, "flight/DJI_0001.txt"),
        (True, "flight/trees.csv"),
    ],
)
def test_files_of_others_are_never_touched(tmp_path, simulated, foreign):
    if simulated:
        simulate(TINY, tmp_path)
    (tmp_path / foreign).parent.mkdir(exist_ok=True)
    (tmp_path / foreign).write_text('{"seed": 1}')
    before = contents(tmp_path)
    with pytest.raises(InputError, match="not made by uavmap simulate"):
        simulate(TINY, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--forward 75", "--forward is 75.0; give a number from 0 to 0.95"),
        ("--slope nan", "--slope is nan"),
        ("--agl-m 4", "would hit the trees"),
        ("--gaps 0.6 --barren 0.6", "more than 1"),
        ("--k1 -0.3 --k2 -0.3", "fold the frame's corners"),
        ("--pitch-deg -50 --focal-mm 18 --aspect 1", "reach the horizon"),
        ("--rows 2000 --per-row 2000", "4,000,000 places"),
        ("--rows 50 --per-row 50 --focal-mm 200 --forward 0.95", "200,000 is the most"),
        ("--frames-folder labels", "give a plain name"),
    ],
)
def test_impossible_settings_write_nothing(tmp_path, capsys, options, message):
    assert main(["simulate", str(tmp_path / "out"), "--workers", "1", *options.split()]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
