import numpy as np
import pytest
from pyproj import Transformer

from uavmap.errors import InputError
from uavmap.frames.control import read_control
from uavmap.frames.frame import Mark

LON, LAT = 115.46002, -8.29003
EAST, NORTH = Transformer.from_crs(4326, 32750, always_xy=True).transform(LON, LAT)


@pytest.fixture
def read(tmp_path, card):
    def control(text, located=True):
        (tmp_path / "gcp_list.txt").write_text(text)
        return read_control(tmp_path / "gcp_list.txt", card("a.jpg", "b 2.jpg", located=located))

    return control


@pytest.mark.parametrize(
    ("header", "xy"),
    [
        ("EPSG:4326", f"{LON} {LAT}"),
        ("\ufeffEPSG:32750", f"{EAST}\t{NORTH}"),
        ("WGS84 UTM 50S", f"{EAST} {NORTH}"),
        ("+proj=utm +zone=50 +south +ellps=WGS84 +datum=WGS84 +units=m +no_defs\t", f"{EAST}  {NORTH}"),
    ],
)
def test_each_header(read, header, xy):
    marks = ["10.5 20 A.JPG gate post", "30 40 b 2.jpg gate post", "50 60 other.jpg gate post"]
    control, warnings = read("\n".join([header, "# marked on Friday", *(f"{xy} 12.5 {mark}" for mark in marks)]))
    (point,) = control.points
    assert (point.lon, point.lat, point.altitude_m) == pytest.approx((LON, LAT, 12.5), abs=1e-8)
    assert (point.name, point.marks) == ("gate post", (Mark("a.jpg", (10.5, 20)), Mark("b 2.jpg", (30, 40))))
    assert "other.jpg" in warnings[0]


def test_a_point_needs_no_height_or_label(read):
    (point,) = read(f"EPSG:4326\n{LON} {LAT} NaN 1 2 a\n{LON} {LAT} NaN 3 4 b%202.jpg")[0].points
    assert np.isnan(point.altitude_m)
    assert (point.name, len(point.marks)) == ("the point on line 2", 2)


@pytest.mark.parametrize(
    ("text", "located", "message"),
    [
        (f"{LON} {LAT} 0 1 2 a.jpg", True, "must begin with its coordinate system"),
        (f"EPSG:4326\ngcp01 {LON} {LAT} 0", True, "line 2: it must hold x y z"),
        (f"EPSG:4326\n#REF! {LAT} 0 1 2 a.jpg", True, "line 2: it must hold x y z"),
        (f"EPSG:4326\n{LAT} {LON} 0 1 2 a.jpg", True, "axes swapped"),
        (f"EPSG:32750\n{NORTH} {EAST} 0 1 2 a.jpg", True, "axes swapped"),
        (f"WGS84 UTM 50N\n{EAST} {NORTH} 0 1 2 a.jpg", True, "km from the frames"),
        (f"EPSG:4326\n{LON} {LAT} 0 100 3500 a.jpg", True, "outside a.jpg, of 4000 × 3000"),
        (f"EPSG:4326\n{LON} {LAT} 0 1 2 c.jpg", True, "marks none"),
        (f"EPSG:4326\n{LON} {LAT} 0 1 2 a.jpg", False, "1 of the 3 points"),
    ],
)
def test_faults_are_named(read, text, located, message):
    with pytest.raises(InputError, match=message):
        read(text, located)
