"""Vector files as people bring them, read as a boundary, as no-spray areas and as a register."""

import contextlib
import errno
import http.server
import io
import json
import os
import sqlite3
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import geopandas
import numpy as np
import pytest
import shapely

from uavmap.errors import InputError, StoppedError
from uavmap.gdal_path import gdal_path
from uavmap.prescription.areas import read_boundary, read_no_spray
from uavmap.register.listing import read_listing

EPSG = 32649
FIELD = shapely.box(322_400, 2_037_700, 322_460, 2_037_740)
FLIGHT = FIELD.buffer(20)
POND = shapely.box(322_410, 2_037_710, 322_420, 2_037_720)


def degrees(shape, epsg=EPSG):
    return geopandas.GeoSeries([shape], crs=epsg).to_crs(4326)[0]


RING = shapely.get_coordinates(degrees(FIELD)).tolist()


def save(path, *shapes, crs=4326, **options):
    geopandas.GeoSeries(shapes, crs=EPSG).to_crs(crs).to_file(path, **options)
    return path


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def parts(tmp_path, shape, name, crs=3857):
    """Of a shapefile, by name."""
    save(tmp_path / "parts.shp", shape, crs=crs)
    return {name + part.suffix: part.read_bytes() for part in tmp_path.glob("parts.*")}


def kml(body):
    return f'<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2">{body}</kml>'


def coordinates(points, between=","):
    return f"<coordinates>\n{' '.join(f'{x}{between}{y}{between}35.5' for x, y in points)}\n</coordinates>"


def polygon(points, between=","):
    return (
        f"<Polygon><outerBoundaryIs><LinearRing>{coordinates(points, between)}</LinearRing></outerBoundaryIs></Polygon>"
    )


def mark(shape):
    return f"<Placemark>{shape}</Placemark>"


def gpx(body):
    return f'<?xml version="1.0"?><gpx version="1.1" creator="a" xmlns="http://www.topografix.com/GPX/1/1">{body}</gpx>'


def fixes(tag, points):
    return "".join(f'<{tag} lon="{x}" lat="{y}"><ele>30</ele></{tag}>' for x, y in points)


def geojson(*shapes, **members):
    features = [{"type": "Feature", "properties": {}, "geometry": shapely.geometry.mapping(shape)} for shape in shapes]
    return json.dumps({"type": "FeatureCollection", "features": features} | members)


def assert_covers(shape, wanted):
    assert shapely.symmetric_difference(shapely.union_all(shape), wanted).area < 0.005 * wanted.area


OVERLAY = (
    "<GroundOverlay><Icon><href>plan.png</href></Icon><LatLonBox><north>18.5</north><south>18.4</south>"
    "<east>109.4</east><west>109.3</west></LatLonBox></GroundOverlay>"
)
TRACK = "".join(f"<when>2024-01-01T00:00:0{i}Z</when>" for i in range(5)) + "".join(
    f"<gx:coord>{x} {y} 5</gx:coord>" for x, y in RING
)
AREAS = {
    "bare placemark.kml": kml(mark(polygon(RING))),
    "unclosed ring.kml": kml(mark(polygon(RING[:4]))),
    "spaces after commas.kml": kml(mark(polygon(RING, ", "))),
    "closed path.KML": kml(mark(f"<LineString><tessellate>1</tessellate>{coordinates(RING)}</LineString>")),
    "ring.kml": kml(mark(f"<LinearRing>{coordinates(RING)}</LinearRing>")),
    "track.kml": kml(mark(f"<gx:Track>{TRACK}</gx:Track>")),
    "picture.kml": kml(f"<Document>{OVERLAY}{mark(polygon(RING))}</Document>"),
    "multigeometry.kml": kml(
        mark(
            f"<MultiGeometry><Point>{coordinates(RING[:1])}</Point><MultiGeometry>{polygon(RING)}</MultiGeometry></MultiGeometry>"
        )
    ),
    "folders.kml": kml(
        f"<Document>{mark(polygon(RING[:3]))}<Folder><name>a</name><Document><name>a</name><Folder>"
        f"{mark(polygon(RING[2:]))}</Folder></Document></Folder></Document>"
    ),
    "marked.kml": "\ufeff" + kml(mark(polygon(RING))),
    "track.gpx": gpx(f"<trk><trkseg>{fixes('trkpt', RING)}</trkseg></trk>"),
    "route.gpx": gpx(f"<rte>{fixes('rtept', RING)}</rte>"),
    "blank row.geojson": geojson(degrees(FIELD)).replace("[{", '[{"type": "Feature", "geometry": null}, {'),
    "bare shape.json": "\ufeff" + shapely.to_geojson(degrees(FIELD)),
    "unclosed.geojson": json.dumps({"type": "Polygon", "coordinates": [RING[:4]]}),
    "named system.geojson": geojson(FIELD, crs={"type": "name", "properties": {"name": f"EPSG:{EPSG}"}}),
    "esri.json": json.dumps(
        {"geometryType": "esriGeometryPolygon", "spatialReference": {"wkid": 4326}, "fields": []}
        | {"features": [{"attributes": {}, "geometry": {"rings": [RING]}}]}
    ),
    "text.csv": f'lon,lat,WKT\n{RING[0][0]},{RING[0][1]},"{degrees(FIELD).wkt}"',
    "ring.csv": "lon,lat\n" + "\n".join(f"{x},{y}" for x, y in RING),
    "metres.csv": "Easting;Northing;EPSG\n" + "\n".join(f"{x};{y};{EPSG}" for x, y in FIELD.exterior.coords),
}


@pytest.mark.filterwarnings("ignore:Non closed ring")
@pytest.mark.parametrize("read", [read_boundary, read_no_spray])
@pytest.mark.parametrize("name", AREAS)
def test_each_form_is_the_field(tmp_path, name, read):
    assert_covers(read(write(tmp_path / name, AREAS[name]), EPSG, FLIGHT), FIELD)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("waypoints.gpx", gpx(fixes("wpt", RING[:4]))),
        ("open route.gpx", gpx(f"<rte>{fixes('rtept', RING[:4])}</rte>")),
        ("sides.geojson", geojson(*(shapely.LineString(RING[i : i + 2]) for i in (0, 2, 1, 3)))),
        ("metres.geojson", geojson(FIELD)),
        ("metres.csv", "x,y\n" + "\n".join(f"{x},{y}" for x, y in FIELD.exterior.coords[:4])),
    ],
)
def test_what_only_a_boundary_can_mean(tmp_path, name, text):
    assert_covers(read_boundary(write(tmp_path / name, text), EPSG, FLIGHT), FIELD)


@pytest.mark.parametrize("folder", ["new! block", "a;b #1 100% %20", "果园 {é}", "old.zip"])
@pytest.mark.parametrize("name", ["a!;.shp", "a!.gml", "a!.gpkg", "a.gdb"])
def test_any_path_will_do_and_nothing_is_written_there(tmp_path, folder, name):
    (tmp_path / "plain").mkdir()
    suffix = name[name.index(".") :]
    save(tmp_path / "plain" / f"a{suffix}", FIELD, driver={".gdb": "OpenFileGDB"}.get(suffix), crs=EPSG)
    folder = (tmp_path / "plain").rename(tmp_path / folder)
    for part in list(folder.iterdir()):
        part.rename(part.with_stem(name.removesuffix(suffix)))
    before = set(folder.rglob("*"))
    assert_covers(read_boundary(folder / name, EPSG, FLIGHT), FIELD)
    assert set(folder.rglob("*")) == before


@pytest.mark.parametrize("folder", ["bloom!", *["full\tbloom\n"] * (sys.platform != "win32")])
def test_our_own_files_are_written_and_changed_where_they_belong(tmp_path, folder):
    path = tmp_path / folder / "a.gpkg"
    path.parent.mkdir()
    for layer, shape in (("field", FIELD - POND), ("pond", POND)):
        with gdal_path(path) as plain:
            save(plain, shape, layer=layer)
    assert_covers(read_boundary(path, EPSG, FLIGHT), FIELD)


def test_a_full_temporary_folder_is_not_blamed_on_the_file(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save(tmp_path / "a.geojson", FIELD)
    monkeypatch.setattr("shutil.copyfileobj", fail)
    with pytest.raises(StoppedError, match=r"temporary folder .* is full"):
        read_boundary(tmp_path / "a.geojson", EPSG, FLIGHT)


def test_archives_and_folders_give_all_that_they_hold(tmp_path):
    west, east = (FIELD & shapely.box(x, 0, x + 30, 3e6) for x in (322_400, 322_430))
    first, second = parts(tmp_path, west, "farm/西 block"), parts(tmp_path, east, "a")
    link = "<NetworkLink><Link><href>layers/east%20half.kml</href></Link></NetworkLink>"
    halves = [mark(polygon(degrees(half).exterior.coords)) for half in (west, east)]
    archives = {
        "two.zip": first | second | {"__MACOSX/._a.shp": "fork", "notes.json": "{}", "a.csv": "id\n1"},
        "CAPITALS.ZIP": {name.upper(): part for name, part in (first | second).items()},
        "nested.zip": first | {"more/east.zip": zipped(second)},
        "linked.kmz": {
            "doc.kml": kml(f"<Document>{link}{halves[0]}</Document>"),
            "layers/east half.kml": kml(halves[1]),
        },
    }
    for name, members in archives.items():
        (tmp_path / name).write_bytes(zipped(members))
    zipfile.ZipFile(tmp_path / "two.zip").extractall(tmp_path / "unpacked")
    for name in (*archives, "unpacked"):
        assert_covers(read_no_spray(tmp_path / name, EPSG, FLIGHT), FIELD)


def test_a_damaged_or_incomplete_shapefile_is_named(tmp_path):
    save(tmp_path / "a.shp", FIELD, POND, crs=3857)
    whole = {f"hives{part.suffix}": part.read_bytes() for part in tmp_path.glob("a.*")}
    others = parts(tmp_path, FIELD, "field")
    for changes, words in [
        ({"hives.prj": None}, "names no projection for hives"),
        ({"hives.shx": None}, r"hives\.shx"),
        ({"hives.shp": whole["hives.shp"][:-40]}, "hives"),
        ({"hives.dbf": whole["hives.dbf"][:-12]}, "cannot be read"),
        ({"bees.csv": "lon,lat"}, r"table bees\.csv"),
    ]:
        members = {name: part for name, part in (others | whole | changes).items() if part}
        (tmp_path / "a.zip").write_bytes(zipped(members))
        with pytest.raises(InputError, match=words):
            read_no_spray(tmp_path / "a.zip", EPSG, FLIGHT)


@pytest.mark.parametrize(
    ("epsg", "corner_m", "crs"),
    [
        (32611, (260_000, 4_070_000), 2228),  # California, in US feet
        (32611, (260_000, 4_070_000), 26711),  # NAD27
        (32649, (322_400, 2_037_700), 4545),  # China, with the northing first
        (32735, (700_000, 7_200_000), 2053),  # South Africa, counted west and south
        (32760, (819_420, 8_140_000), 4326),  # across the antimeridian
        (32760, (819_420, 8_140_000), 3460),
    ],
)
def test_systems_of_the_world_and_holes(tmp_path, epsg, corner_m, crs):
    field = shapely.transform(FIELD - POND, lambda xy: (xy - FIELD.bounds[:2]) * 8 + corner_m)
    for name in ("a.gpkg", "a.shp") if crs != 4326 else ("a.geojson",):
        geopandas.GeoSeries([field], crs=epsg).to_crs(crs).to_file(tmp_path / name)
        assert_covers(read_boundary(tmp_path / name, epsg, field.envelope), field)


SWAPPED = shapely.transform(degrees(FIELD), lambda xy: xy[:, ::-1])
MOVED = shapely.transform(FIELD, lambda xy: xy + 50)
HALF_WALKED = shapely.segmentize(shapely.LineString(FIELD.exterior.coords[:3]), 2)


@pytest.mark.filterwarnings("ignore:OGRGeoJSON")
@pytest.mark.parametrize(
    ("read", "name", "text", "words"),
    [
        (read_boundary, "a.geojson", geojson(SWAPPED), r"axes swapped\."),
        (read_no_spray, "a.geojson", geojson(degrees(POND), SWAPPED), "axes swapped in shape 2"),
        (read_no_spray, "a.geojson", geojson(FIELD), "names no projection, and on an older datum"),
        (read_boundary, "a.geojson", geojson(MOVED), "names no projection, and reaches beyond the flight"),
        (read_boundary, "a.geojson", geojson(shapely.box(1e6, 1e6, 2e6, 2e6)), "neither degrees nor on the flight"),
        (read_boundary, "a.geojson", geojson(degrees(HALF_WALKED)), "encloses no ground"),
        (read_boundary, "a.kml", kml(mark(polygon(np.take(RING, [0, 1, 3, 2, 0], 0)))), "crosses itself"),
        (read_no_spray, "a.csv", "lon,lat\n109.319,18.422", "three decimals"),
        (read_no_spray, "a.csv", "x,y,epsg\n322400,2037700,32649\n1,2,4326", "line 3: 4326 is not 32649"),
        (read_no_spray, "a.csv", "x,y,crs\n322400,2037700,+proj=utm +zone=49 +ellps=krass", "WGS 84 is not known"),
        (read_no_spray, "a.csv", "WKT\nPOINT (109.3191 18.4221)\nPOINT (109", "line 3: the shape is"),
        (read_no_spray, "a.geojson", geojson(degrees(FIELD), degrees(POND))[:-60], "cannot be read"),
        (read_no_spray, "a.kml", kml(f"<Document>{mark(polygon(RING)) * 2}</Document>")[:-60], "cannot be read"),
        (read_no_spray, "a.geojson", geojson(degrees(FIELD), degrees(POND)).replace("Polygon", "Point", 1), "damaged"),
        (read_no_spray, "a.kml", kml(mark(polygon([*RING[:3], (109.3, 184.2), RING[0]]))), "corner that lies off"),
        (read_boundary, "a.kml", kml(mark(polygon([*RING[:3], (108.3, 18.4), RING[0]]))), "A corner of the"),
        (read_no_spray, "a.gpx", gpx(fixes("wpt", RING))[:-60], "cannot be read"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else None,
)
def test_what_is_ambiguous_or_wrong_is_named(tmp_path, read, name, text, words):
    with pytest.raises(InputError, match=words):
        read(write(tmp_path / name, text), EPSG, FLIGHT)


@pytest.mark.parametrize(
    "label",
    ["<name>{}</name>", '<name>mango</name><ExtendedData><Data name="id"><value>{}</value></Data></ExtendedData>'],
)
def test_a_placemarks_internal_number_is_not_the_trees_id(tmp_path, label):
    marks = (
        f'<Placemark id="ID_0000{i}">{label.format(name)}<Point>{coordinates([RING[i]])}</Point></Placemark>'
        for i, name in enumerate(("A1", "A2"))
    )
    path = write(tmp_path / "a.kml", kml(f"<Document>{''.join(marks)}</Document>"))
    assert read_listing(path, EPSG, FLIGHT).tree_id.tolist() == ["A1", "A2"]


VRT = "<OGRVRTDataSource><OGRVRTLayer name='own'><SrcDataSource>{}</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>"


@pytest.mark.parametrize("name", ["a.vrt", "a.kml", "a.geojson", "a.gdalg.json", "a.csv"])
def test_a_file_that_points_to_another_is_refused(tmp_path, name):
    own = save(tmp_path / "own.geojson", FIELD)
    for text in (
        VRT.format(own),
        json.dumps({"type": "gdal_streamed_alg", "command_line": f"gdal vector pipeline ! read {own}"}),
        kml(f"<Document>{mark(polygon(RING))}<NetworkLink><Link><href>{own}</href></Link></NetworkLink></Document>"),
    ):
        with pytest.raises(InputError, match=r"points to another file|needs a header"):
            read_no_spray(write(tmp_path / name, text), EPSG, FLIGHT)


def test_a_database_does_not_read_other_files(tmp_path):
    own, path = save(tmp_path / "own.geojson", FIELD), save(tmp_path / "a.sqlite", POND, driver="SQLite")
    table = f"CREATE VIRTUAL TABLE own USING /**/ VirtualOGR('{own}')"
    with contextlib.closing(sqlite3.connect(path)) as base, base:
        base.execute("PRAGMA writable_schema=ON")
        base.execute("INSERT INTO sqlite_master VALUES ('table', 'own', 'own', 0, ?)", [table])
        base.execute("INSERT INTO geometry_columns VALUES ('own', 'geometry', 3, 2, 4326, 'SpatiaLite')")
    with pytest.raises(InputError, match="points to another file"):
        read_no_spray(path, EPSG, FLIGHT)


@pytest.fixture
def server(monkeypatch):
    """Its address, and who called."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def handle(self):
            asked.append(self.client_address)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_files_that_name_a_server_do_not_reach_it(tmp_path, server):
    url, asked = server
    schema = f"{url}/wfs?SERVICE=WFS&amp;VERSION=1.0.0&amp;REQUEST=DescribeFeatureType&amp;TYPENAME=a"
    gml = save(tmp_path / "own.gml", FIELD).read_text().replace("own.xsd", schema)
    style = f"<styleUrl>{url}/a.kml#a</styleUrl>"
    for name, text in [
        ("a.xml", VRT.format(f"{url}/a.geojson")),
        ("a.xml", VRT.format(f"/vsicurl/{url}/a.geojson")),
        ("a.xml", f"<OGRWFSDataSource><URL>{url}</URL></OGRWFSDataSource>"),
        ("a.geojson", geojson(degrees(FIELD), crs={"type": "link", "properties": {"href": url}})),
        ("a.geojson", geojson(degrees(FIELD), crs={"type": "name", "properties": {"name": url}})),
        ("a.gml", gml.replace("<ogr:featureMember>", f'<ogr:featureMember xmlns:xlink="x" xlink:href="{url}#a">')),
        ("a.kml", f'<!DOCTYPE kml SYSTEM "{url}/a.dtd">' + kml(mark(style + polygon(RING)))),
        ("a.kml", kml(f"<NetworkLink><Link><href>{url}/a.kml</href></Link></NetworkLink>")),
        ("a.csv", f"x,y,crs\n1,2,+proj=longlat +ellps=krass +nadgrids={url}/a.tif"),
    ]:
        with contextlib.suppress(InputError):
            read_no_spray(write(tmp_path / name, text), EPSG, FLIGHT)
    assert not asked


def test_proj_fetches_no_grid_where_its_network_is_on(tmp_path, server):
    url, asked = server
    field = shapely.box(260_000, 4_070_000, 260_100, 4_070_100)
    geopandas.GeoSeries([field], crs=32611).to_crs(26711).to_file(tmp_path / "a.gpkg")
    script = (
        "import sys, pathlib, shapely, pyproj; from uavmap.prescription.areas import read_boundary;"
        f"print(read_boundary(pathlib.Path(sys.argv[1]), 32611, shapely.from_wkt('{field}')).centroid.x);"
        "assert pyproj.network.is_network_enabled()"
    )
    settings = {"PROJ_NETWORK": "ON", "PROJ_NETWORK_ENDPOINT": url, "PROJ_USER_WRITABLE_DIRECTORY": str(tmp_path)}
    command = [sys.executable, "-c", script, tmp_path / "a.gpkg"]
    printed = subprocess.check_output(command, env=os.environ | settings, cwd=Path(__file__).parents[1])
    assert float(printed) == pytest.approx(260_050, abs=0.1)
    assert not asked
