from dataclasses import replace
from types import SimpleNamespace

import pytest

from uavmap.errors import InputError
from uavmap.frames.flight import read_flight
from uavmap.pipeline import folder
from uavmap.surface.imported import Rasters


@pytest.fixture(scope="module")
def flight(samples):
    return read_flight(samples / "flight_2024")


def claim(out, flight, files=None):
    """A whole run, which writes these files."""
    with folder.claim(out, flight), folder.replacing(out) as scratch:
        for name, text in ({"report.json": "{}"} | (files or {})).items():
            (scratch / name).parent.mkdir(exist_ok=True)
            (scratch / name).write_text(text)


def contents(out):
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def test_a_strangers_folder_is_left_alone(flight, tmp_path):
    (tmp_path / "trees.csv").write_text("mine")
    with pytest.raises(InputError, match="not uavmap's"):
        claim(tmp_path, flight)
    assert [path.name for path in tmp_path.iterdir()] == ["trees.csv"]


def test_a_strangers_hidden_cache_is_left_alone(flight, tmp_path):
    (tmp_path / folder.CACHE / "other program").mkdir(parents=True)
    with pytest.raises(InputError, match="not uavmap's"):
        claim(tmp_path, flight)


def test_the_flight_is_never_written_to(flight, tmp_path):
    with pytest.raises(InputError, match="never written"):
        claim(tmp_path / "out" / "x", replace(flight, folder=tmp_path))
    assert not any(tmp_path.iterdir())


def test_another_flight_of_the_same_name_is_refused(flight, tmp_path):
    claim(tmp_path, flight)
    claim(tmp_path, replace(flight, frames=flight.frames[5:]))
    a_week_later = tuple(replace(frame, time_s=frame.time_s + 604_800) for frame in flight.frames)
    with pytest.raises(InputError, match="another flight"):
        claim(tmp_path, replace(flight, frames=a_week_later))


def test_two_runs_do_not_share_a_folder(flight, tmp_path):
    with folder.claim(tmp_path, flight), pytest.raises(InputError, match="Another uavmap"):
        claim(tmp_path, flight)


def test_a_folder_without_results_may_take_another_flight(flight, tmp_path):
    with pytest.raises(InputError, match=r"^untied$"), folder.claim(tmp_path, flight):
        raise InputError("untied")
    claim(tmp_path, replace(flight, frames=tuple(replace(frame, time_s=1.0) for frame in flight.frames)))
    assert (tmp_path / "report.json").exists()


def test_a_refusal_changes_nothing_and_says_so(flight, tmp_path):
    claim(tmp_path, flight, {"prescription/prescription.shp": "old"})
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"no such tree.*keeps its earlier"), folder.claim(tmp_path, flight):
        assert not (tmp_path / "prescription/prescription.shp").exists()
        raise InputError("no such tree.")
    assert contents(tmp_path) == before


def test_the_users_own_files_and_edits_are_kept(flight, tmp_path):
    shapefile = {f"prescription/prescription.{part}": "ours" for part in ("shp", "dbf")}
    claim(tmp_path, flight, shapefile | {"trees.csv": "ours", "photos/1.jpg": "ours", "photos/2.jpg": "ours"})
    beside = ["prescription/prescription.pdf", "photos/20240814.jpg", "photos/7.jpg", "teach/labels.json", "notes.txt"]
    in_the_way = ["trees.csv", "calibration.png", "photos/3.jpg", "prescription/prescription.dbf", "orchard.gpkg-wal"]
    (tmp_path / "teach").mkdir()
    for name in (*beside, *in_the_way, "prescription/prescription.qix"):
        (tmp_path / name).write_text("mine")

    for _ in range(2):
        claim(tmp_path, flight, shapefile | {"trees.csv": "new", "photos/1.jpg": "new", "photos/3.jpg": "new"})

    found = contents(tmp_path)
    moved = [f"your edits/1/{name.rpartition('/')[2]}" for name in (*in_the_way, "prescription.qix")]
    assert {name for name, data in found.items() if data == b"mine"} == {*beside, *moved}
    assert found["your edits/1/prescription.shp"] == b"ours", "a shapefile stays whole"
    assert found["trees.csv"] == found["photos/3.jpg"] == b"new"
    assert "photos/2.jpg" not in found
    assert not (tmp_path / "your edits/2").exists()


def test_photos_are_written_again_only_if_one_is_lost(flight, tmp_path):
    def written():
        with folder.claim(tmp_path, flight), folder.replacing(tmp_path) as scratch:
            folder.renew_photos(tmp_path, scratch, "key", lambda photos: (photos / "1.jpg").write_text("tree"))
            return (scratch / "photos").exists()

    assert [written(), written()] == [True, False]
    (tmp_path / "photos/1.jpg").write_text("")
    assert written()
    assert (tmp_path / "photos/1.jpg").read_text() == "tree"


def test_a_disk_that_cannot_hold_the_run_is_refused_at_once(flight, tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=1_000_000))
    with pytest.raises(OSError, match="too full: it has 1 MB free"), folder.claim(tmp_path, flight):
        pytest.fail("the run began")


@pytest.mark.parametrize(
    ("name", "words"), [("file", "is a file"), ("file/out", "cannot be written"), ("x" * 300, "cannot be written")]
)
def test_an_impossible_folder_is_named(flight, tmp_path, name, words):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=words):
        claim(tmp_path / name, flight)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("tree_id,row,position,hand_count\r\nA,1,1,\r\n", False),
        ("tree_id,row,position,hand_count\r\nA,1,1,0\r\n", True),
        ("tree_id,row,position,hand_count,east side\r\nA,1,1,,31\r\n", True),
    ],
)
def test_only_a_blank_list_of_trees_to_count_goes(flight, tmp_path, text, kept):
    claim(tmp_path, flight)
    (tmp_path / folder.COUNT_SHEET).write_text(text, newline="")
    claim(tmp_path, flight)
    assert (tmp_path / folder.COUNT_SHEET).exists() == kept


def test_a_later_mosaic_of_the_same_name_and_size_is_another_flight(tmp_path):
    (tmp_path / "in").mkdir()
    rasters = Rasters(tmp_path / "in" / "ortho.tif", tmp_path / "in" / "dsm.tif", 32633, (0, 0, 9, 9), *[None] * 4)
    rasters.orthomosaic.write_bytes(b"in March")
    claim(tmp_path / "out", rasters)
    claim(tmp_path / "out", rasters)
    rasters.orthomosaic.write_bytes(b"in April")
    with pytest.raises(InputError, match="another flight"):
        claim(tmp_path / "out", rasters)
