import geopandas
import numpy as np
import pytest
import shapely

from uavmap.errors import InputError
from uavmap.register.listing import read_listing

EPSG = 32649
XY_M = np.array([[322_400.0, 2_037_700], [322_405, 2_037_700]])
NEAR = shapely.multipoints(XY_M).buffer(30)
POINTS = geopandas.GeoSeries(shapely.points(XY_M), crs=EPSG).to_crs(4326)
PLACES = [f"{point.x:.8f},{point.y:.8f}" for point in POINTS]


def read(tmp_path, header, *rows):
    lines = [f"lon,lat{header}", *(place + row for place, row in zip(PLACES, rows, strict=True))]
    (tmp_path / "trees.csv").write_text("\n".join(lines))
    return read_listing(tmp_path / "trees.csv", EPSG, NEAR)


@pytest.mark.parametrize(
    ("lines", "ids"),
    [
        ((",Tree ID", ",007", ",'=1+1"), ["007", "=1+1"]),
        (("", "", ""), ["1", "2"]),
        ((",row,position", ",3,1", ",3,2"), ["R03-T001", "R03-T002"]),
        ((",row,position", ",3.0,1.0", ",3.0,2.0"), ["R03-T001", "R03-T002"]),
        ((",Row,Tree", ",A,1", ",B,1"), ["A-1", "B-1"]),
    ],
)
def test_ids_of_a_table(tmp_path, lines, ids):
    listing = read(tmp_path, *lines)
    assert listing.tree_id.tolist() == ids
    assert listing.xy_m == pytest.approx(XY_M, abs=0.01)


@pytest.mark.parametrize(("name", "crs"), [("a.kml", 4326), ("a.geojson", 4326), ("a.shp", 3857)])
def test_vector_files(tmp_path, name, crs):
    geopandas.GeoDataFrame({"Name": ["<b>", "12"]}, geometry=POINTS).to_crs(crs).to_file(
        tmp_path / name, driver="KML" if name == "a.kml" else None
    )
    listing = read_listing(tmp_path / name, EPSG, NEAR)
    assert listing.tree_id.tolist() == ["<b>", "12"]
    assert listing.xy_m == pytest.approx(XY_M, abs=0.01)


def test_dead_trees(tmp_path):
    assert read(tmp_path, ",status", ",Dead", ",fine").missing.tolist() == [True, False]


@pytest.mark.parametrize(
    ("lines", "words"), [((",id", ",a", ",a"), "line 3: the ID a is used more"), ((",id", ",a", ","), "has no ID")]
)
def test_bad_ids(tmp_path, lines, words):
    with pytest.raises(InputError, match=words):
        read(tmp_path, *lines)


def test_metres_of_the_flights_zone_under_units_and_over_a_total(tmp_path):
    (tmp_path / "a.csv").write_text("ID;Easting;Northing\n;(m);(m)\na;322.400,0;2.037.700\nb;322405;2037700\nTotal;2;")
    listing = read_listing(tmp_path / "a.csv", EPSG, NEAR)
    assert (listing.tree_id.tolist(), listing.xy_m.tolist()) == (["a", "b"], XY_M.tolist())
    with pytest.raises(InputError, match="neither degrees nor on the flight"):
        read_listing(tmp_path / "a.csv", EPSG, shapely.Point(500_000, 2_037_700))


@pytest.mark.parametrize("cell", ["12-Mar", "03. Dez", "12-déc", "Mar-45", "12/3/2027", "2027-03-12", "1.20E+04"])
def test_an_id_that_a_spreadsheet_has_changed_is_refused(tmp_path, cell):
    assert read(tmp_path, ",id", ",MAR-45", ",3-12-27").tree_id.tolist() == ["MAR-45", "3-12-27"]
    with pytest.raises(InputError, match="line 3: a spreadsheet has made a date or a number"):
        read(tmp_path, ",id", ",14-40", f",{cell}")


def test_ids_may_all_begin_like_one_month(tmp_path):
    assert read(tmp_path, ",id", ",Gen-01", ",Gen-02").tree_id.tolist() == ["Gen-01", "Gen-02"]
    with pytest.raises(InputError, match="line 2: a spreadsheet"):
        read(tmp_path, ",id", ",Jan-45", ",Feb-45")


def test_a_placemark_may_have_a_long_description(tmp_path):
    notes = ["Kent\nplanted 2010, grafted 2012; pruned, fed, sprayed, picked, and pruned again, twice"] * 2
    trees = geopandas.GeoDataFrame({"Name": ["a", "b"], "Description": notes}, geometry=POINTS)
    trees.to_file(tmp_path / "a.kml", driver="KML")
    assert read_listing(tmp_path / "a.kml", EPSG, NEAR).tree_id.tolist() == ["a", "b"]


def test_a_run_whose_classes_are_numbers(tmp_path):
    header = ",crown_m2,count,count_low,count_high,count_visible,count_0,count_1"
    assert read(tmp_path, header, ",9,5,4,6,5,2,3", ",9,7,6,8,7,3,4").figures["count"].tolist() == [5, 7]


def test_another_farms_list(tmp_path):
    (tmp_path / "far.csv").write_text("lon,lat\n109.9,18.4\n")
    with pytest.raises(InputError, match=r"far\.csv has no tree near the flight"):
        read_listing(tmp_path / "far.csv", EPSG, NEAR)


def test_tree_numbers_that_start_anew_in_each_row_are_positions(tmp_path):
    assert read(tmp_path, ",row,tree", ",7,1", ",8,1").numbers.tolist() == [[7, 1], [8, 1]]


def test_two_trees_in_one_place(tmp_path):
    path = tmp_path / "trees.csv"
    path.write_text(f"id,lon,lat,status\na,{PLACES[0]},\nb,{PLACES[1]},dead\nc,{PLACES[1]},\n")
    assert read_listing(path, EPSG, NEAR).tree_id.tolist() == ["a", "c"]
    path.write_text(path.read_text().replace("dead", ""))
    with pytest.raises(InputError, match="line 4: c stands where b does"):
        read_listing(path, EPSG, NEAR)
