from pathlib import Path

import pytest
from PIL import Image

from uavmap.frames.metadata import frame_from_tags, read_frame
from uavmap.frames.tags import Tags, read_tags

POSITION = {"GPSLatitude": "19,30,0", "GPSLatitudeRef": "S", "GPSLongitude": "70,15,36/1", "GPSLongitudeRef": "W"}


def frame_with(values, size=(4000, 3000)):
    return frame_from_tags(Tags(*size, "RGB", POSITION | values), Path("a.jpg"), "a.jpg")


def test_south_west_and_below_sea_level():
    frame = frame_with({"GPSAltitude": "17/2", "GPSAltitudeRef": "1"})
    assert (frame.lon, frame.lat, frame.altitude_m) == pytest.approx((-70.26, -19.5, -8.5))


def test_absent_heights_are_not_zero():
    frame = frame_with({"GPSAltitude": "0/0"})
    assert frame.altitude_m is frame.above_takeoff_m is frame.enu_to_camera is frame.time_s is None


def test_latitude_zero_is_no_fix():
    assert not frame_with({"GPSLatitude": "0,0,0"}).located


@pytest.mark.parametrize(("flag", "is_rtk"), [("50", True), ("34", False), ("16", False), ("0", False)])
def test_only_a_fixed_solution_is_rtk(flag, is_rtk):
    assert (frame_with({"dji:RtkFlag": flag}).rtk_error_m is not None) == is_rtk


def test_calibration_follows_a_resized_frame_unless_it_is_corrected():
    values = {"dji:DewarpData": "2018-10-23;3600,3600,8,16,-0.27,0.11,0,0,-0.03", "ExifImageWidth": "5472"}
    lens = frame_with(values, (2736, 1824)).lens
    assert (lens.focal_px, lens.cx_px, lens.cy_px, lens.k1) == (1800, 1372, 920, -0.27)
    assert frame_with(values | {"dji:DewarpFlag": "1"}).lens.k1 == 0


def test_a_wide_crop_keeps_the_focal_length():
    full, crop = (frame_with({"FocalLengthIn35mmFilm": "20"}, (4000, rows)).lens.focal_px for rows in (3000, 2250))
    assert crop == pytest.approx(full, rel=0.03)


@pytest.mark.parametrize(
    ("body", "name", "value"),
    [
        ('<r:Description xmlns:x="http://www.dji.com/drone-dji/1.0/" x:RtkFlag="50"/>', "dji:RtkFlag", 50),
        ('<r:Description/><r:Description xmlns:c="Camera/"><c:Yaw>7/2</c:Yaw></r:Description>', "camera:Yaw", 3.5),
        (
            '<r:Description xmlns:s="https://www.skydio.com/drone-skydio/1.0/"><s:CameraOrientationNED>'
            "<s:Pitch>-88</s:Pitch></s:CameraOrientationNED><s:VehicleOrientationNED><s:Pitch>4</s:Pitch>"
            "</s:VehicleOrientationNED></r:Description>",
            "skydio:CameraNEDPitch",
            -88,
        ),
    ],
)
def test_xmp_is_matched_by_namespace(tmp_path, body, name, value):
    packet = f'<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#">{body}</r:RDF> \0'
    Image.new("RGB", (8, 8)).save(tmp_path / "a.jpg", xmp=packet.encode())
    assert read_tags(tmp_path / "a.jpg").number(name) == value


@pytest.mark.parametrize(
    ("name", "lon", "focal_over_width", "is_rtk"),
    [
        ("tinyexif/dji_phantom4.jpg", -1.877662, 3654.47 / 5472, True),
        ("tinyexif/sensefly.jpg", -96.848516, 28 / 36, True),
        ("exifr/issue-exifr-13.jpg", 10.191316, 10.26 / 13.2, False),
        ("weitsicht/DJI_20240213141303_0001.JPG", 34.694083, 35 / 35.9, True),
    ],
)
def test_real_cameras(shared, name, lon, focal_over_width, is_rtk):
    frame = read_frame(shared / "cameras" / name, name)
    assert frame.lon == pytest.approx(lon, abs=1e-6)
    assert frame.lens.focal_px / frame.lens.width_px == pytest.approx(focal_over_width, rel=0.01)
    assert (frame.rtk_error_m is not None) == is_rtk


def test_a_float_solution_is_believed_only_to_decimetres():
    frame = frame_with({"dji:RtkFlag": "34", "dji:RtkStdLon": "0.03", "dji:RtkStdLat": "0.04", "dji:RtkStdHgt": "0.9"})
    assert frame.stated_error_m == (0.4, 0.9)


def test_a_false_colour_thermal_frame_is_skipped():
    assert "thermal" in frame_with({"FocalLength": "9"}, (640, 512)).reason


def test_xmp_as_gdal_copies_it(tmp_path):
    packet = b'xml:XMP=<r xmlns:x="http://www.dji.com/drone-dji/1.0/" x:GpsLatitude="24.68"/>'
    Image.new("RGB", (8, 8)).save(tmp_path / "a.jpg", xmp=packet)
    assert read_tags(tmp_path / "a.jpg").number("dji:GpsLatitude") == 24.68
