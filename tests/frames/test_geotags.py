from dataclasses import replace

import openpyxl
import pytest
from pyproj import Transformer

from uavmap.errors import InputError
from uavmap.frames.geotags import apply_geotags

LON, LAT = 115.46002, -8.29003
EAST, NORTH = Transformer.from_crs(4326, 32750, always_xy=True).transform(LON, LAT)
FEET = "+proj=utm +zone=50 +south +datum=WGS84 +units=ft"


@pytest.fixture
def tag(tmp_path, card):
    def apply(text, *names, located=True):
        (tmp_path / "geo.txt").write_text(text)
        return apply_geotags(tmp_path / "geo.txt", card(*(names or ["DJI 1.JPG", "DJI_2.JPG"]), located=located))

    return apply


@pytest.mark.parametrize(
    "text",
    [
        f"EPSG:4326\nDJI%201.JPG {LON} {LAT} -7.5",
        f"# survey\r\nepsg:32750\r\n\r\ndji 1\t{EAST}\t{NORTH}\t-7.5\t0\t0\t0\r\n",
        f"WGS84 UTM 50S\nDJI 1.JPG {EAST} {NORTH} -7.5 0 0 0 0 0 label",
        f"{FEET}\nDJI 1.JPG {EAST / 0.3048} {NORTH / 0.3048} {-7.5 / 0.3048}",
        f"EPSG:4326,,,\nDJI 1.JPG,{LON},{LAT},-7.5",
        f"Photo Name,Latitude,Longitude,Altitude\nD:\\farm\\DJI 1.JPG,{LAT},{LON},-7.5",
        f"file,lon,lat,altitude_ft\nDJI 1.JPG,{LON},{LAT},{-7.5 / 0.3048}",
        f"file,x,y,z\n,m,m,cm\nDJI_2.JPG,0,0,0\nDJI 1.JPG,{EAST},{NORTH},-750",
        "Block 7\nimage;lon;lat;height (m)\nDJI 1;115,46002;-8,29003;-7,5",
        f"#Label,X/Easting,Y/Northing,Z/Altitude\nDJI 1.DNG,{EAST},{NORTH},-7.5",
        'SourceFile,GPSLatitude,GPSLongitude,GPSAltitude\n./DJI 1.JPG,"8 deg 17\' 24.108"" S",'
        '"115 deg 27\' 36.072"" E",7.5 m Below Sea Level\n./DJI_2.JPG,-,-,-',
        "FileName,GPSLatitudeRef,GPSLatitude,GPSLongitudeRef,GPSLongitude,GPSAltitudeRef,GPSAltitude\n"
        "DJI 1.JPG,South,8.29003,East,115.46002,1,7.5\nDJI_2.JPG,North,0,East,0,0,0",
    ],
)
def test_each_form_gives_the_same_position(tag, text):
    (first, second), warnings = tag(text)
    assert (first.lon, first.lat, first.altitude_m) == pytest.approx((LON, LAT, -7.5), abs=1e-8)
    assert (first.geotagged, first.stated_error_m, first.enu_to_camera) == (True, None, None)
    assert (second.lon, second.geotagged) == (115.46, False)
    assert "1 of the frames, such as DJI_2.JPG" in warnings[0]


def test_a_workbook(tmp_path, card):
    book = openpyxl.Workbook()
    for row in (["File", "Lat", "Lon", "Std East", "Std North", "Std Up"], [17, LAT, LON, 0.03, 0.04, 0.06]):
        book.active.append(row)
    book.save(tmp_path / "ppk.xlsx")
    (frame,), _ = apply_geotags(tmp_path / "ppk.xlsx", card("17.jpg", located=False))
    assert (frame.lon, frame.lat, frame.rtk_error_m) == pytest.approx((LON, LAT, 0.05))


@pytest.mark.parametrize("pitch", [10, -80])
def test_angles_in_either_convention_and_accuracies(tag, pitch):
    (frame,), _ = tag(f"EPSG:4326\na {LON} {LAT} 50 90 {pitch} 0 0.5 0.8", "a.jpg")
    assert frame.enu_to_camera[2] == pytest.approx([0.174, 0, -0.985], abs=1e-3)
    assert (frame.stated_error_m, frame.rtk_error_m) == ((0.5, 0.8), None)


def test_a_rounded_listing_does_not_spoil_an_rtk_fix(tmp_path, card):
    fixed = replace(card("a.jpg")[0], stated_error_m=(0.02, 0.03), rtk_error_m=0.02)
    (tmp_path / "exif.csv").write_text("file,lon,lat\na.jpg,115.460001,-8.290001")
    assert apply_geotags(tmp_path / "exif.csv", [fixed])[0] == [fixed]


def test_accents_as_macos_stores_them(tag):
    assert tag(f"file,lon,lat\nZo%C3%A9.jpg,{LON},{LAT}", "Zoe\u0301.jpg")[0][0].lon == LON


def test_folders_tell_repeated_names_apart(tag):
    text = (
        "file,lon,lat\nE:/DCIM/101/a.jpg,115.4601,-8.29\nE:/DCIM/100/a.jpg,115.4602,-8.29\nE:/DCIM/102/a.jpg,115.5,-8"
    )
    assert [frame.lon for frame in tag(text, "100/a.jpg", "101/a.jpg")[0]] == [115.4602, 115.4601]
    with pytest.raises(InputError, match=r"could be 100/a\.jpg or 101/a\.jpg"):
        tag("file,lon,lat\na,115.4601,-8.29", "100/a.jpg", "101/a.jpg")


@pytest.mark.parametrize(
    ("text", "located", "message"),
    [
        (f"EPSG:4326\na {LAT} {LON}\nb {LAT} {LON}", False, "axes swapped"),
        (f"file,lon,lat\na,{LAT},{LON}\nb,{LAT},{LON}", False, "axes swapped"),
        (f"EPSG:32750\na {NORTH} {EAST}\nb {NORTH} {EAST}", True, "axes swapped"),
        (f"file,x,y\na,{NORTH},{EAST}\nb,{NORTH},{EAST}", True, "axes swapped"),
        (f"WGS84 UTM 49S\na {EAST} {NORTH}\nb {EAST} {NORTH}", True, "661 km from the frames"),
        (f"file,lon,lat\na,{LON},{-LAT}", True, "1,833 km from the frames"),
        (f"file,x,y\na,{EAST},{NORTH}", False, "unknown system"),
        (f"file,lon,lat\na,{LON},{LAT}\na,{LON},-8.2901", True, r"a\.jpg two positions"),
        (f"file,lon,lat\nc,{LON},{LAT}", True, "no position for any"),
        (f"a {LON} {LAT}", True, "needs a header"),
        (f"EPSG:99999\na {LON} {LAT}", True, "no known system"),
        (f"+proj=longlat +nadgrids=/etc/a.gsb\na {LON} {LAT}", True, "points to another file"),
        (f"EPSG:4326\na {LON}", True, "line 2"),
        (f"EPSG:4326\na {LON} {LAT} 1O0.5", True, "line 2"),
    ],
)
def test_faults_are_named(tag, text, located, message):
    with pytest.raises(InputError, match=message):
        tag(text, "a.jpg", "b.jpg", located=located)


def test_a_real_exiftool_listing(shared, card):
    frames = card("task-ne/DJI_20251002120847_0345_D.JPG", located=False)
    (frame,), _ = apply_geotags(shared / "cameras" / "geotags" / "image_metadata.csv", frames)
    assert (frame.lon, frame.lat, frame.altitude_m) == pytest.approx((115.461831, -8.29425, 1131.876), abs=1e-6)
    assert frame.enu_to_camera[2, 2] == pytest.approx(-0.985, abs=1e-3)
