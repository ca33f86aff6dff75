import os

import pytest

from uavmap.cli import main
from uavmap.teaching.job import LOG, Job, Options
from uavmap.teaching.labels import read_labels
from uavmap.teaching.server import create_app
from uavmap.teaching.session import open_session
from uavmap.teaching.syllabus import Syllabus

HOME = "http://127.0.0.1:8600"
MARK = {"xyxy_px": [10, 10, 30, 30], "class_name": "panicle"}


@pytest.fixture
def session(out):
    with open_session(out, Options()) as opened:
        yield opened


@pytest.fixture
def send(session):
    """Through Flask's test client, which opens no socket."""
    client = create_app(session).test_client()
    return lambda path, method="GET", **how: client.open(path, method=method, base_url=HOME, **how)


def changes(session, *marks, tab="a", first=1):
    key = next(iter(session.sites))
    return {"tab": tab, "changes": [{"number": first + i, "crop": key, "marks": each} for i, each in enumerate(marks)]}


def stored_marks(session):
    return next(iter(read_labels(session.out).crops.values())).marks


def test_other_hosts_and_origins_are_refused(session, send):
    strangers = [
        {"Host": "orchard.example:8600"},
        {"Host": "127.0.0.1:8601"},
        {"Origin": "http://orchard.example"},
        {"Origin": "http://127.0.0.1:8601"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ]
    for headers in strangers:
        assert send("/api/state", headers=headers).status_code == 403
        assert send("/api/changes", "POST", json=changes(session, {"x": MARK}), headers=headers).status_code == 403
    assert stored_marks(session) == {}
    for headers in {"Origin": HOME}, {"Host": "localhost:8600", "Origin": "http://localhost:8600"}:
        assert send("/api/state", headers=headers).status_code == 200
    assert "default-src 'self'" in send("/").headers["Content-Security-Policy"]


def test_a_change_that_arrives_twice_or_late_is_applied_once(session, send):
    assert send("/api/changes", "POST", json=changes(session, {"x": MARK}, {"x": None})).json == {"saved": 2}
    assert send("/api/changes", "POST", json=changes(session, {"x": MARK})).json == {"saved": 2}
    assert send("/api/changes", "POST", json=changes(session, {"y": MARK}, tab="b")).json == {"saved": 1}
    assert list(stored_marks(session)) == ["y"]


def test_a_senseless_mark_is_refused_and_spoils_nothing(session, send):
    for fault in (
        {"xyxy_px": [30, 10, 10, 30]},
        {"xyxy_px": [1, 1, "NaN", 9]},
        {"class_name": " "},
        {"class_name": "a\nb"},
    ):
        assert send("/api/changes", "POST", json=changes(session, {"x": MARK | fault})).status_code == 400
    assert stored_marks(session) == {}


def test_a_change_that_cannot_be_written_is_not_acknowledged(session, send, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        response = send("/api/changes", "POST", json=changes(session, {"x": MARK}))
    assert (response.status_code, "No space left" in response.text, stored_marks(session)) == (500, True, {})
    send("/api/changes", "POST", json=changes(session, {"x": MARK}))
    assert list(stored_marks(session)) == ["x"]


def test_trees_are_found_by_id_and_training_waits_for_labels(session, send):
    key = send("/api/crops", "POST", json={"tree": " r02-t003"}).json["id"]
    assert session.sites[key].name == "R02-T003"
    assert send("/api/crops", "POST", json={"tree": "R02-T003"}).json["id"] == key
    assert "No tree has the ID 7" in send("/api/crops", "POST", json={"tree": "7"}).text
    assert send("/api/training", "POST", json={}).text == "Label 3 more before training."
    assert "No finished tree" in send("/api/export").text


def test_a_change_to_a_tree_that_the_run_has_lost_is_saved(session, send):
    sent = changes(session, {"x": MARK})
    del session.sites[sent["changes"][0]["crop"]]
    assert send("/api/changes", "POST", json=sent).json == {"saved": 1}
    assert list(stored_marks(session)) == ["x"]


def test_a_tree_that_was_exported_for_training_never_checks_a_detector(session, send):
    def finish(key, marks):
        sent = {"number": 1, "crop": key, "marks": {str(at): MARK for at in range(marks)}, "status": "done"}
        send("/api/changes", "POST", json={"tab": key, "changes": [sent]})

    session.options = Options(copies=False)
    first, *others = session.sites
    finish(first, 4)  # of middling bloom, which is what is held out
    assert send("/api/export").status_code == 200
    for marks, key in zip((1, 5, 6, 7), others, strict=True):
        finish(key, marks)
    assert session.syllabus().roles.held_out == Syllabus.read(session.out).roles.held_out == (others[0], others[2])


def test_the_log_is_not_written_through_a_link(session, tmp_path):
    (other := tmp_path / "notes").write_bytes(b"mine")
    (session.out / "teach" / LOG).hardlink_to(other)
    job = Job(session.out, Options(), lambda: None)
    job.cancel()
    job.wait()
    assert other.read_bytes() == b"mine"


def test_the_command_names_what_is_wrong(session, tmp_path, capsys):
    faults = {
        "Another `uavmap teach`": [session.out],
        "holds no finished run": [tmp_path / "nothing"],
        "--minutes is 0": [session.out, "--minutes", "0"],
    }
    for message, arguments in faults.items():
        assert main(["teach", "--no-browser", *map(str, arguments)]) == 2
        assert message in capsys.readouterr().err
    assert not (tmp_path / "nothing").exists()
