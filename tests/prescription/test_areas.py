import geopandas
import pytest
import shapely
from shapely import box

from uavmap.errors import InputError
from uavmap.prescription.areas import read_boundary, read_no_spray

EPSG = 32649
FIELD = box(322_400, 2_037_700, 322_460, 2_037_740)
FLIGHT = FIELD.buffer(20)
HIVE = shapely.Point(322_410, 2_037_710)
CORNERS = shapely.get_coordinates(geopandas.GeoSeries([FIELD], crs=EPSG).to_crs(4326))[:4].tolist()


def save(path, *shapes, crs=4326, **options):
    driver = {".geojson": "GeoJSON", ".kml": "KML", ".gml": "GML", ".gpkg": "GPKG", ".shp": "ESRI Shapefile"}
    geopandas.GeoSeries(shapes, crs=EPSG).to_crs(crs).to_file(path, driver=driver[path.suffix], **options)
    return path


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def is_field(shape):
    return shapely.hausdorff_distance(shape, FIELD) < 0.01 and shape.area == pytest.approx(2400, rel=1e-3)


@pytest.mark.parametrize(
    ("name", "crs"), [("a.geojson", 4326), ("a.kml", 4326), ("a.gml", 4326), ("a.gpkg", 3857), ("园 a.shp", 32650)]
)
def test_formats_and_coordinate_systems(tmp_path, name, crs):
    assert is_field(read_boundary(save(tmp_path / name, shapely.force_3d(FIELD), crs=crs), EPSG, FLIGHT))


@pytest.mark.parametrize("shapes", [[FIELD.exterior], [FIELD, HIVE], [FIELD, box(330e3, 2037e3, 331e3, 2038e3)]])
def test_a_boundary_may_be_a_closed_line_or_come_with_markers_and_far_fields(tmp_path, shapes):
    assert is_field(read_boundary(save(tmp_path / "a.geojson", *shapes), EPSG, FLIGHT))


def test_no_spray_keeps_points_and_lines_from_every_layer(tmp_path):
    stream = shapely.LineString([(300_000, 2_037_730), (340_000, 2_037_730)])
    pond = shapely.Point(322_450, 2_037_710).buffer(4)
    path = save(tmp_path / "a.gpkg", HIVE, layer="hives")
    save(path, stream, pond.exterior, layer="water", crs=EPSG)
    shapes = read_no_spray(path, EPSG, FLIGHT)
    assert shapely.distance(shapes, [HIVE, stream.centroid, pond.centroid]).max() < 0.001
    assert shapes.area == pytest.approx(pond.area)


def test_kml_folders_may_share_a_name(tmp_path):
    folder = "<Folder><name>hives</name><Placemark><Point><coordinates>{},{}</coordinates></Point></Placemark></Folder>"
    folders = "".join(folder.format(*corner) for corner in CORNERS)
    path = write(
        tmp_path / "a.kml", f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{folders}</Document></kml>'
    )
    assert is_field(read_no_spray(path, EPSG, FLIGHT).convex_hull)


def test_both_halves_of_a_crossed_no_spray_polygon_count(tmp_path):
    crossed = shapely.Polygon(shapely.get_coordinates(FIELD)[[0, 1, 3, 2]])
    assert read_no_spray(save(tmp_path / "a.geojson", crossed), EPSG, FLIGHT).area == pytest.approx(1200, rel=1e-3)


@pytest.mark.parametrize(
    ("header", "line", "decimal"),
    [
        ("lon,lat", "{0},{1}", "."),
        ("\ufeffCorners of block 3\n\nName;Latitude (deg);LONGITUDE", "a;{1};{0}\n;;", ","),
        ("X\tY", " {0}\t{1} ", "."),
    ],
)
def test_tables(tmp_path, header, line, decimal):
    rows = [line.format(*corner).replace(".", decimal) for corner in CORNERS]
    path = write(tmp_path / "a.csv", "\n".join([header, *rows]))
    assert is_field(read_boundary(path, EPSG, FLIGHT))
    assert len(read_no_spray(path, EPSG, FLIGHT).geoms) == 4


def table(points):
    return "lon,lat\n" + "".join(f"{x},{y}\n" for x, y in points)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (table(CORNERS[i] for i in (0, 1, 3, 2)), "crosses itself"),
        (table(CORNERS[:2]), "encloses no ground"),
        (table((lat, lon) for lon, lat in CORNERS), "axes swapped"),
        (table((lon, -lat) for lon, lat in CORNERS), "nowhere near the flight"),
        (table((lon + 0.003, lat) for lon, lat in CORNERS), "m outside the flight"),
        (table([*CORNERS, (109.3, -18.4)]), "Point 5"),
        (table([*CORNERS, (109.3, "")]), "line 6: the longitude or the latitude is empty"),
        (table([("109,3", "18,4")]), "more fields"),
        (table([(322_400, 2_037_700)]), "encloses no ground"),
        ("lon1,lat1,lon2,lat2\n", "more than one lon column"),
        ("a,b\n1,2\n", "columns named lon and lat"),
    ],
)
def test_bad_tables(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        read_boundary(write(tmp_path / "a.csv", text), EPSG, FLIGHT)


def test_without_a_crs_only_longitude_and_latitude_will_do(tmp_path):
    save(tmp_path / "degrees.shp", FIELD).with_suffix(".prj").unlink()
    save(tmp_path / "metres.shp", FIELD, crs=EPSG).with_suffix(".prj").unlink()
    assert is_field(read_boundary(tmp_path / "degrees.shp", EPSG, FLIGHT))
    with pytest.raises(InputError, match=r"metres\.shp names no projection"):
        read_no_spray(tmp_path / "metres.shp", EPSG, FLIGHT)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.geojson", '{"type": "FeatureCollection", "features": []}'), ("a.kml", "<kml"), ("a.zip", "x"), ("a.csv", "")],
)
def test_an_empty_or_broken_no_spray_file_is_never_ignored(tmp_path, name, text):
    with pytest.raises(InputError, match=name):
        read_no_spray(write(tmp_path / name, text), EPSG, FLIGHT)
