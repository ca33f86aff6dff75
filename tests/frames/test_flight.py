import pytest
from PIL import Image

from uavmap.errors import InputError
from uavmap.frames.flight import read_flight, utm_epsg


def test_untagged_frames_are_named_in_the_error(tmp_path):
    for name in ("azure", "blue", "coral"):
        Image.new("RGB", (800, 600), name).save(tmp_path / f"{name}.jpg")
    with pytest.raises(InputError, match=r"azure\.jpg and 2 more.*no GNSS position.*geotagged"):
        read_flight(tmp_path)


@pytest.mark.parametrize(("lon", "lat", "epsg"), [(109.3, 18.4, 32649), (-70.1, -33, 32719), (180, 5, 32601)])
def test_utm_zones(lon, lat, epsg):
    assert utm_epsg(lon, lat) == epsg


def test_frames_without_tags_take_their_positions_from_a_file(tmp_path):
    for name in ("azure", "blue", "coral", "gold"):
        Image.new("RGB", (800, 600), name).save(tmp_path / f"{name}.jpg")
    (table := tmp_path / "geo.csv").write_text(
        "name,lon,lat\nazure,109.3,18.4\nblue,109.3,18.4001\ncoral,109.3,18.4002"
    )
    flight = read_flight(tmp_path, table)
    assert ([frame.lat for frame in flight.frames], flight.epsg) == ([18.4, 18.4001, 18.4002], 32649)
    assert [skipped.name for skipped in flight.skipped] == ["gold.jpg"]
    assert read_flight(tmp_path, table).fingerprint == flight.fingerprint

    table.write_text(table.read_text().replace("18.4002", "18.4003"))
    assert read_flight(tmp_path, table).fingerprint != flight.fingerprint
    table.write_text("name,lon,lat\nazure,109.3,18.4\nblue,109.3,18.4\ncoral,109.3,18.4")
    with pytest.raises(InputError, match="same position as all the others"):
        read_flight(tmp_path, table)


def test_control_stands_in_for_gnss(tmp_path):
    lines = ["WGS84 UTM 11N"]
    for number, name in enumerate(("azure", "blue", "coral")):
        Image.new("RGB", (800, 600), name).save(tmp_path / f"{name}.jpg")
        lines.append(f"{235000 + 10 * number} 3811000 0 5 5 {name}.jpg")
    (gcp := tmp_path / "gcp_list.txt").write_text("\n".join(lines))
    flight = read_flight(tmp_path, gcp=gcp)
    assert (len(flight.frames), flight.epsg) == (3, 32611)
    assert flight.known_xy_m[:, 0] == pytest.approx([235000, 235010, 235020], abs=1e-3)
    gcp.write_text(gcp.read_text().replace("5 5", "5 6"))
    assert read_flight(tmp_path, gcp=gcp).fingerprint != flight.fingerprint
