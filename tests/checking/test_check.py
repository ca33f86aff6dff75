"""The sample flight: four lines of eight frames, 15.5 m over trees of about 3.1 m, at 72% and 66% on the ground."""

import re
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image

from uavmap.checking.verdict import check_flight
from uavmap.cli import main
from uavmap.frames.flight import read_flight
from uavmap.recipes.recipe import load_recipe

SAMPLE = Path(__file__).parents[2] / "data_samples" / "flight_2024"
FRAMES = sorted(SAMPLE.glob("*.JPG"))
TARGET = load_recipe("mango").target
TOP_M = 12.4


def check(folder, target=TARGET, boundary=None):
    verdict = check_flight(read_flight(folder), target, boundary)
    return verdict, {finding.subject: finding for finding in verdict.findings}


def copied(tmp_path, frames, change=None):
    for path in frames:
        if change:
            with Image.open(path) as image:
                changed = Image.fromarray(change(np.asarray(image)))
                changed.save(tmp_path / path.name, quality=90, exif=image.info["exif"], xmp=image.info["xmp"])
        else:
            shutil.copy(path, tmp_path)
    return tmp_path


def figures(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def test_a_good_flight_is_measured_at_the_top_of_the_canopy():
    verdict, found = check(SAMPLE)
    assert verdict.grade == "good"
    assert verdict.top_m == pytest.approx(TOP_M, abs=0.7)
    assert figures(found["Resolution"].text)[0] == pytest.approx(1.0, abs=0.06)
    assert figures(found["Overlap"].text)[:2] == pytest.approx([65, 57.5], abs=3)


def test_the_distance_is_not_the_height_above_take_off(tmp_path):
    for path in FRAMES[8:24]:
        content, changed = re.subn(rb'(RelativeAltitude="\+)1', rb"\g<1>6", path.read_bytes())
        assert changed == 1
        (tmp_path / path.name).write_bytes(content)
    verdict, found = check(tmp_path)
    assert verdict.top_m == pytest.approx(TOP_M, abs=0.7)
    assert found["Resolution"].grade == "good"


def test_too_coarse_a_flight_is_told_a_height_and_spacing_that_would_do():
    verdict, found = check(SAMPLE, load_recipe("apple-thinning").target)
    assert found["Resolution"].grade == verdict.grade == "poor"
    (above_m, lower_m, set_m), (step_m, spacing_m, *_), (speed_m_s, *_) = map(figures, verdict.advice)
    assert 0.005 < (TOP_M - lower_m) / 1240 < 0.0065
    assert (above_m, set_m) == pytest.approx((TOP_M - lower_m, 15.5 - lower_m), abs=1)
    assert (step_m, spacing_m) == pytest.approx((0.3 * above_m * 1067 / 1240, 0.45 * above_m * 1600 / 1240), rel=0.1)
    assert speed_m_s == pytest.approx(step_m / 2, abs=0.15)


def test_a_target_that_no_flight_can_show_points_to_close_ups(tmp_path):
    (advice,) = check(copied(tmp_path, FRAMES[8:12]), load_recipe("chrysanthemum").target)[0].advice
    assert "too near to fly" in advice
    assert "uavmap detect" in advice


def test_missed_lines_leave_a_hole_between_the_others(tmp_path):
    _, found = check(copied(tmp_path, FRAMES[:8] + FRAMES[24:]))
    assert found["Coverage"].grade == "poor"
    lat, lon = map(float, re.search(r"at (\S+), ([\d.]+\d)", found["Coverage"].text).groups())
    lost = shapely.MultiPoint([(frame.lon, frame.lat) for frame in read_flight(SAMPLE).frames[8:24]])
    assert lost.convex_hull.buffer(2e-5).contains(shapely.Point(lon, lat))


def test_one_missed_line_is_named(tmp_path):
    _, found = check(copied(tmp_path, FRAMES[:16] + FRAMES[24:]))
    assert found["Coverage"].grade == "marginal"
    assert sorted(int(number) // 8 for number in re.findall(r"DJI_(\d+)", found["Coverage"].text)) == [1, 3]


def test_thin_overlap_is_poor(tmp_path):
    assert check(copied(tmp_path, FRAMES[:8:2] + FRAMES[16:24:2]))[1]["Overlap"].grade == "poor"


def test_ground_beyond_the_flight_is_found():
    flown = shapely.MultiPoint(read_flight(SAMPLE).known_xy_m).convex_hull
    assert check(SAMPLE, boundary=flown.buffer(-1))[1]["Coverage"].grade == "good"
    beside = shapely.Point(np.add(flown.centroid.coords[0], (60, 0))).buffer(10)
    coverage = check(SAMPLE, boundary=flown | beside)[1]["Coverage"]
    assert coverage.grade == "poor"
    assert figures(coverage.text.partition("short of the boundary")[2])[0] == pytest.approx(314, rel=0.05)


def test_blur_is_poor(tmp_path):
    verdict, found = check(copied(tmp_path, FRAMES[8:14], lambda rgb: cv2.blur(rgb, (1, 12))))
    assert found["Blur"].grade == "poor"
    assert "shutter" in verdict.advice[-1]


def test_frames_that_match_nothing_are_poor(tmp_path):
    random = np.random.default_rng(0)
    verdict, found = check(copied(tmp_path, FRAMES[:4], lambda rgb: random.integers(0, 255, rgb.shape, np.uint8)))
    assert (verdict.top_m, found["Overlap"].grade) == (None, "poor")


def test_the_command_exits_0_for_a_poor_flight_and_2_for_bad_input(tmp_path, capsys):
    copied(tmp_path, FRAMES[8:14])
    (tmp_path / FRAMES[13].name).write_bytes(FRAMES[13].read_bytes()[:100_000])
    before = sorted(tmp_path.iterdir())
    assert main(["check", str(tmp_path), "--pipeline", "citrus-fruit"]) == 0
    printed = capsys.readouterr().out
    assert "Fly again" in printed
    assert FRAMES[13].name in printed
    assert sorted(tmp_path.iterdir()) == before
    assert main(["check", str(tmp_path / "nothing")]) == 2
    assert main(["check", str(tmp_path), "--boundary", str(tmp_path / "nothing.kml")]) == 2


@pytest.mark.parametrize(
    ("flight", "grade", "cm_per_px"),
    [("mango/flight", "good", 0.72), ("brighton_beach", "good", 1.5), ("mirafiori", "poor", 2.2)],
)
def test_public_flights_get_the_resolution_that_the_run_finds(shared, flight, grade, cm_per_px):
    verdict, found = check(shared / "flights" / flight)
    assert verdict.grade == grade
    assert figures(found["Resolution"].text)[0] == pytest.approx(cm_per_px, rel=0.07)
