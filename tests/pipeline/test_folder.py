from dataclasses import replace

import pytest

from uavmap.errors import InputError
from uavmap.frames.flight import read_flight
from uavmap.pipeline import folder
from uavmap.surface.imported import Rasters


@pytest.fixture(scope="module")
def flight(samples):
    return read_flight(samples / "flight_2024")


def claim(out, flight):
    with folder.claim(out, flight):
        pass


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


def test_a_failure_while_writing_keeps_the_old_files(tmp_path):
    (tmp_path / "trees.csv").write_text("old")
    with pytest.raises(OSError, match="full"), folder.replacing(tmp_path) as scratch:
        (scratch / "trees.csv").write_text("new")
        raise OSError("the disk is full")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"trees.csv": "old"}


def test_replacing_keeps_the_users_own_files(tmp_path):
    (tmp_path / "prescription").mkdir()
    for name in ("prescription.shp", "prescription.qix", "prescription.pdf", "notes.txt"):
        (tmp_path / "prescription" / name).touch()
    with folder.replacing(tmp_path):
        pass
    assert sorted(path.name for path in (tmp_path / "prescription").iterdir()) == ["notes.txt", "prescription.pdf"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("tree_id,row,position,hand_count\r\nA,1,1,\r\n", False),
        ("tree_id,row,position,hand_count\r\nA,1,1,0\r\n", True),
        ("tree_id,row,position,hand_count,east side\r\nA,1,1,,31\r\n", True),
    ],
)
def test_only_a_blank_list_of_trees_to_count_goes(tmp_path, text, kept):
    (tmp_path / folder.COUNT_SHEET).write_text(text, newline="")
    with folder.replacing(tmp_path):
        pass
    assert (tmp_path / folder.COUNT_SHEET).exists() == kept


def test_a_later_mosaic_of_the_same_name_and_size_is_another_flight(tmp_path):
    (tmp_path / "in").mkdir()
    rasters = Rasters(tmp_path / "in" / "ortho.tif", tmp_path / "in" / "dsm.tif", *[None] * 6)
    rasters.orthomosaic.write_bytes(b"in March")
    claim(tmp_path / "out", rasters)
    claim(tmp_path / "out", rasters)
    rasters.orthomosaic.write_bytes(b"in April")
    with pytest.raises(InputError, match="another flight"):
        claim(tmp_path / "out", rasters)
