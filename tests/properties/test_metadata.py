"""Whatever a frame's EXIF and XMP hold, it gives a sound frame or a named skip, and never another place."""

import io
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

from uavmap.frames.frame import Skipped
from uavmap.frames.metadata import read_frame

LON, LAT = -47.123456, -22.654321
DJI_NAMES = (
    *("AbsoluteAltitude", "RelativeAltitude", "GimbalYawDegree", "GimbalPitchDegree", "GimbalRollDegree"),
    *("FlightXSpeed", "FlightYSpeed", "RtkFlag", "RtkStdLon", "RtkStdLat", "RtkStdHgt", "ImageSource"),
    *("DewarpFlag", "DewarpData", "CalibratedOpticalCenterX"),
)
SOUND_DJI = {"RtkFlag": 50, "GimbalPitchDegree": -90, "FlightXSpeed": 1, "FlightYSpeed": 2}
SOUND_DJI |= {"DewarpData": "2024-01-01;500,500,1,2,-0.1,0,0,0,0"}
ODD_TEXT = st.sampled_from(["", "nan", "inf", "1/0", "0", "-1", "1e308", "1e-320", "1e999", "1,5", "a;b", "٣"])
ODD_TEXT |= st.floats().map(str) | st.lists(st.floats().map(str), min_size=9, max_size=9).map(",".join)
LENS_TAGS = (
    *(Base.FocalLength, Base.FocalLengthIn35mmFilm, Base.FocalPlaneXResolution, Base.FocalPlaneResolutionUnit),
    *(Base.ExifImageWidth, Base.DateTimeOriginal, Base.ExposureTime, Base.BodySerialNumber),
)
RATIONALS = st.builds(IFDRational, *[st.sampled_from([0, 1, 7, 2**32 - 1])] * 2)


def jpeg(exif, xmp=b""):
    """The segments are put in by hand, as Pillow would refuse to write some."""
    Image.new("RGB", (640, 480)).save(file := io.BytesIO(), "JPEG")
    payloads = [exif, b"http://ns.adobe.com/xap/1.0/\0" + xmp][: 1 + bool(xmp)]
    segments = b"".join(b"\xff\xe1" + (len(payload) + 2).to_bytes(2) + payload for payload in payloads)
    return b"\xff\xd8" + segments + file.getvalue()[2:]


def sexagesimal(degrees, parts=3):
    """Cameras write degrees alone, or with minutes, or with seconds too, each as a fraction."""
    values = [Fraction(round(abs(degrees) * 10**7), 10**7)]
    while len(values) < parts:
        whole, rest = divmod(values.pop(), 1)
        values += [Fraction(whole), 60 * rest]
    return tuple(IFDRational(value.numerator, value.denominator) for value in [*values, Fraction(), Fraction()][:3])


def exif_of(lon=LON, lat=LAT, parts=3, endian="<", gps=None, lens=None):
    exif = Image.Exif()
    exif.endian, exif[Base.Make] = endian, "DJI"
    exif[IFD.Exif] = {Base.FocalLengthIn35mmFilm: 24, Base.DateTimeOriginal: "2024:08:14 10:30:00"} | (lens or {})
    tags = {GPS.GPSLongitudeRef: "EW"[lon < 0], GPS.GPSLongitude: sexagesimal(lon, parts)}
    tags |= {GPS.GPSLatitudeRef: "NS"[lat < 0], GPS.GPSLatitude: sexagesimal(lat, parts)}
    exif[IFD.GPSInfo] = {tag: value for tag, value in (tags | (gps or {})).items() if value is not None}
    return exif.tobytes()


def xmp_of(values, prefix="drone-dji", as_elements=False):
    attributes = "".join(f' {prefix}:{name}="{value}"' for name, value in values.items() if not as_elements)
    elements = "".join(f"<{prefix}:{name}>{value}</{prefix}:{name}>" for name, value in values.items() if as_elements)
    return (
        f'<Description xmlns:{prefix}="http://www.dji.com/drone-dji/1.0/"{attributes}>{elements}</Description>'.encode()
    )


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tags") / "a.jpg"

    def frame_of(content):
        """None for a skip."""
        path.write_bytes(content)
        frame = read_frame(path, "a.jpg")
        if isinstance(frame, Skipped):
            assert frame.name == "a.jpg" and frame.reason
            return None
        assert (abs(frame.lon) <= 180 and abs(frame.lat) <= 90) or np.isnan([frame.lon, frame.lat]).all()
        lens = frame.lens
        assert 0.05 < lens.focal_px / lens.size_px.max() < 100 and 0.5 < lens.aspect < 2
        assert lens.shows(np.array([lens.cx_px, lens.cy_px]))
        assert all(math.isfinite(value or 0) for value in (frame.altitude_m, frame.above_takeoff_m, frame.time_s))
        assert all(error_m > 0 for error_m in frame.stated_error_m or ())
        assert frame.enu_to_camera is None or np.linalg.det(frame.enu_to_camera) == pytest.approx(1)
        return frame

    return frame_of


def is_here(frame):
    return (frame.lon, frame.lat) == pytest.approx((LON, LAT), abs=1e-7)


def signed(most):
    return st.builds(math.copysign, st.floats(1e-6, most), st.sampled_from([1, -1]))


@given(signed(180), signed(90), st.integers(-400, 5000), st.integers(1, 3), st.sampled_from("<>"))
def test_exif_is_read_back(read, lon, lat, altitude_m, parts, endian):
    height = {GPS.GPSAltitude: IFDRational(abs(altitude_m)), GPS.GPSAltitudeRef: bytes([altitude_m < 0])}
    frame = read(jpeg(exif_of(lon, lat, parts, endian, height)))
    assert (frame.lon, frame.lat, frame.altitude_m) == pytest.approx((lon, lat, altitude_m), abs=1e-7)


@given(signed(180), signed(90), signed(500), signed(180), st.sampled_from(["drone-dji", "ns1"]), st.booleans())
def test_xmp_is_read_back(read, lon, lat, height_m, yaw_deg, prefix, as_elements):
    values = {"GpsLongitude": lon, "GpsLatitude": lat, "RelativeAltitude": height_m, "GimbalYawDegree": yaw_deg}
    values = {name: f"{value:+.9f}" for name, value in values.items()} | {"GimbalPitchDegree": "-90.00"}
    frame = read(jpeg(exif_of(lon, lat), xmp_of(values, prefix, as_elements)))
    assert (frame.lon, frame.lat, frame.above_takeoff_m) == pytest.approx((lon, lat, height_m), abs=1e-9)
    top = math.sin(math.radians(yaw_deg)), math.cos(math.radians(yaw_deg)), 0
    assert -frame.enu_to_camera[1] == pytest.approx(top, abs=1e-9)


@given(st.dictionaries(st.sampled_from(DJI_NAMES), ODD_TEXT, max_size=3))
def test_odd_xmp_values_leave_a_sound_frame_in_its_place(read, values):
    assert is_here(read(jpeg(exif_of(), xmp_of(SOUND_DJI | values))))


@given(st.dictionaries(st.sampled_from(LENS_TAGS), RATIONALS | st.integers(0, 65535) | ODD_TEXT, max_size=4))
def test_odd_exif_values_leave_a_sound_frame_in_its_place(read, lens):
    assert is_here(read(jpeg(exif_of(lens=lens))))


@given(
    st.dictionaries(
        st.sampled_from([GPS.GPSLatitudeRef, GPS.GPSLongitudeRef]), st.sampled_from([None, "", "?", "0", " "])
    ),
    st.sampled_from([{}, {GPS.GPSLatitude: (IFDRational(22), IFDRational(39), IFDRational(15, 0))}]),
    st.sampled_from([f"{LAT}", f"{LAT}".replace(".", ","), "22,39.25926S", f"{-LAT} S", "", "0"]),
)
def test_a_position_is_right_or_absent(read, sides, fractions, latitude):
    """A hemisphere is never guessed, and a number is never cut short at a decimal comma."""
    frame = read(jpeg(exif_of(gps=sides | fractions), xmp_of({"GpsLongitude": LON, "GpsLatitude": latitude})))
    assert is_here(frame) or (not frame.located and (sides or fractions))


@given(st.binary(max_size=200) | st.text(max_size=200).map(str.encode), st.integers(0, 300))
@example(b'<?xml version="1.0" encoding="nothing"?><a/>', 0)
@example(b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 0)
@example(b"<a>" * 5000 + b"</a>" * 5000, 0)
def test_broken_xmp_leaves_the_exif_position(read, junk, kept):
    assert is_here(read(jpeg(exif_of(), xmp_of(SOUND_DJI)[:kept] + junk)))


@given(st.integers(0, len(exif_of())))
def test_exif_that_is_cut_short_gives_no_other_place(read, kept):
    frame = read(jpeg(exif_of()[:kept]))
    assert frame is None or not frame.located or is_here(frame)


@given(st.integers(0, 2**32))
def test_damaged_headers_give_a_sound_frame_or_a_skip(read, seed):
    rng = np.random.default_rng(seed)
    whole = np.frombuffer(jpeg(exif_of(endian="<>"[seed % 2]), xmp_of(SOUND_DJI)), np.uint8)
    for _ in range(10):
        content = whole.copy()
        places = rng.integers(rng.choice([250, 1200]), size=rng.integers(1, 8))
        content[places] = rng.choice([0, 1, 2, 5, 10, 255, rng.integers(256)], len(places))
        read(content.tobytes())
