"""What else is on the stick, and what goes wrong with it."""

import errno
import json
import os

import pytest
import shapely
from lxml import etree

from uavmap.errors import InputError
from uavmap.sprayers import stick as stick_module
from uavmap.sprayers.export import export
from uavmap.sprayers.stick import Stick

FORMATS = ["john-deere", "john-deere-zip", "dji-agras", "isoxml"]


@pytest.fixture
def put_on(plot, tmp_path):
    def put(sprayer, rate_l_ha=800, name="north", **options):
        return export(plot([[9] * 6] * 2).prescribe(rate_l_ha=rate_l_ha, **options), name, sprayer, tmp_path)

    return put


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def loadable(folder):
    return sorted(name for name in contents(folder) if name.endswith((".shp", ".zip", ".tif", ".XML")))


def add(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.mark.parametrize("sprayer", FORMATS)
def test_a_new_export_takes_the_place_of_the_last(put_on, read_back, tmp_path, sprayer):
    put_on(sprayer)
    names = set(contents(tmp_path))
    exported = put_on(sprayer, 500)
    assert (set(contents(tmp_path)), exported.notes, read_back(exported).RATE.max()) == (names, (), 500)


@pytest.mark.parametrize("sprayer", FORMATS)
def test_other_files_stay_even_under_our_names(put_on, tmp_path, sprayer):
    names = ["Rx/NORTH.dbf", "Rx/north.zip", "DJI/Shapefile/north.shp", "TASKDATA/GRD00001.bin", "holiday.jpg"]
    theirs = {name: name.encode() for name in names}
    add(tmp_path, theirs)
    put_on(sprayer)
    exported = put_on(sprayer, 500)
    assert theirs.items() <= contents(tmp_path).items()
    assert exported.files[0].stem == ("GRD00002" if sprayer == "isoxml" else "north_2")
    assert sprayer == "isoxml" or "Load north_2" in exported.notes[0]


def test_an_export_that_somebody_edited_is_no_longer_ours(put_on, tmp_path):
    put_on("john-deere")
    (tmp_path / "Rx/north.dbf").write_bytes(b"other rates")
    before = contents(tmp_path / "Rx")
    exported = put_on("john-deere", 500)
    assert before.items() <= contents(tmp_path / "Rx").items()
    assert exported.stem == "north_2" and "has other rates for this block" in exported.notes[0]


@pytest.mark.parametrize("sprayer", FORMATS)
def test_two_blocks_with_one_name_both_stay(put_on, read_back, sprayer):
    west, east = shapely.box(0, 0, 12, 10), shapely.box(12, 0, 24, 10)
    put_on(sprayer, 800, boundary=west)
    second = put_on(sprayer, 600, boundary=east)
    first = put_on(sprayer, 400, boundary=west)
    assert [(each.stem, read_back(each).RATE.max()) for each in (first, second)] == [("north", 400), ("north_2", 600)]


def test_older_rates_for_another_display_are_set_aside_and_equal_ones_stay(put_on, tmp_path):
    for sprayer in ("john-deere", "raven", "isoxml"):
        put_on(sprayer)
    assert loadable(tmp_path) == ["Rx/north.shp", "TASKDATA/TASKDATA.XML", "north.shp"]
    old = (tmp_path / "Rx/north.shp").read_bytes()
    exported = put_on("topcon", no_spray=shapely.Point(3, 3))
    assert loadable(tmp_path) == ["VRC/north.shp"]
    assert (tmp_path / "Rx/north.shp.outdated").read_bytes() == old
    assert len(exported.notes) == 3


def test_another_flight_of_the_block_stays_and_is_named(put_on, tmp_path):
    put_on("topcon", name="march")
    assert "march in VRC/march.shp has other rates" in put_on("topcon", 500, name="april").notes[0]
    assert loadable(tmp_path) == ["VRC/april.shp", "VRC/march.shp"]


@pytest.mark.parametrize(
    ("old", "new"), [(b'Origin="1"', b'Origin="2"'), (b'turer="uavmap"', b'turer="Other"'), (b"</ISO", b"")]
)
def test_task_data_that_is_not_ours_is_refused_untouched(put_on, tmp_path, old, new):
    path = put_on("isoxml").path
    path.write_bytes(path.read_bytes().replace(old, new))
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"TASKDATA\.XML was saved by a terminal.*rename the folder"):
        put_on("isoxml", 500)
    assert contents(tmp_path) == before
    put_on("topcon", 500)
    assert contents(tmp_path / "TASKDATA").items() == {(name[9:], data) for name, data in before.items() if "/" in name}


def fail_from(monkeypatch, call, error):
    """Every write from this one on fails."""
    calls, put = iter(range(100)), stick_module.put

    def failing(path, data):
        if next(calls) >= call:
            raise error
        put(path, data)

    monkeypatch.setattr(stick_module, "put", failing)


@pytest.mark.parametrize(("sprayer", "writes"), [("john-deere", 6), ("dji-agras", 8), ("isoxml", 3)])
def test_a_full_stick_keeps_neither_the_old_export_nor_half_the_new(put_on, tmp_path, monkeypatch, sprayer, writes):
    for call in range(writes):
        put_on(sprayer)
        with monkeypatch.context() as patch, pytest.raises(InputError, match=r"No space left.*Do not spray"):
            fail_from(patch, call, OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))
            put_on(sprayer, 500)
        assert list(contents(tmp_path)) == ["uavmap-exports.json"]


@pytest.mark.parametrize(("sprayer", "writes"), [("john-deere", 6), ("dji-agras", 8), ("isoxml", 3)])
def test_a_pulled_stick_shows_no_map_and_the_next_export_tidies_up(put_on, tmp_path, monkeypatch, sprayer, writes):
    path, names = put_on(sprayer).path, set(contents(tmp_path))
    withdraw = Stick.withdraw
    for call in range(writes):
        with monkeypatch.context() as patch, pytest.raises(InputError, match="plugged in"):
            # Once it is out, nothing can be taken off it either.
            patch.setattr(Stick, "withdraw", lambda stick, entry, **how: withdraw(stick, entry, **how) if how else None)
            fail_from(patch, call, OSError(errno.EIO, os.strerror(errno.EIO)))
            put_on(sprayer, 500)
        assert not path.exists()
        assert put_on(sprayer).notes == () and set(contents(tmp_path)) == names


def test_a_failed_task_leaves_the_other_blocks_task(put_on, tmp_path, monkeypatch):
    path = put_on("isoxml", name="west", boundary=shapely.box(0, 0, 12, 10)).path
    before = contents(path.parent)
    fail_from(monkeypatch, 2, OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))
    with pytest.raises(InputError):
        put_on("isoxml", name="east", boundary=shapely.box(12, 0, 24, 10))
    assert contents(path.parent) == before and etree.parse(path).xpath("TSK/@B") == ["west"]


def test_a_stick_that_garbles_is_found_out(put_on, tmp_path, monkeypatch):
    put = stick_module.put
    monkeypatch.setattr(
        stick_module, "put", lambda path, data: put(path, data[::-1] if path.suffix == ".bin" else data)
    )
    with pytest.raises(InputError, match="may be faulty"):
        put_on("isoxml")
    assert loadable(tmp_path) == []


def test_files_with_the_wrong_litres_are_not_left(put_on, tmp_path, monkeypatch):
    monkeypatch.setattr("uavmap.sprayers.export.litres_in", lambda *_: 1.92)
    with pytest.raises(InputError, match=r"holds 1\.9 L, not 19\.2 L"):
        put_on("john-deere")
    assert loadable(tmp_path) == []


@pytest.mark.parametrize("change", [{"files": {"../notes.txt": ""}}, {"ground": "north"}, {"stem": None}])
def test_a_damaged_list_stops_the_export(put_on, tmp_path, change):
    put_on("topcon")
    ledger = json.loads((tmp_path / "uavmap-exports.json").read_text())
    ledger["exports"][0] |= change
    (tmp_path / "uavmap-exports.json").write_text(json.dumps(ledger))
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"uavmap-exports\.json is damaged"):
        put_on("topcon", 500)
    assert contents(tmp_path) == before


def test_a_list_from_a_later_version_asks_for_an_upgrade(put_on, tmp_path):
    (tmp_path / "uavmap-exports.json").write_text('{"format": 2, "exports": {}}')
    with pytest.raises(InputError, match="Upgrade uavmap"):
        put_on("topcon")


@pytest.mark.parametrize(
    ("name", "stem"), [("Pérez / lot 7.b", "Perez_lot_7_b"), ("..", "block"), ("AUX", "block_AUX")]
)
def test_names_suit_any_stick(put_on, name, stem):
    assert put_on("topcon", name=name).path.name == f"{stem}.shp"


def test_a_missing_folder_is_made_and_named_and_a_file_is_refused(plot, tmp_path):
    plan = plot([9]).prescribe()
    exported = export(plan, "north", "topcon", tmp_path / "media" / "stick")
    assert "did not exist" in exported.notes[0]
    with pytest.raises(InputError, match="is a file"):
        export(plan, "north", "topcon", exported.path)
