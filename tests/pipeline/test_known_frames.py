import os
import shutil

import pytest

from uavmap.frames.flight import read_flight
from uavmap.pipeline.known_frames import KnownFrames


def test_tags_are_parsed_again_only_where_they_changed(samples, tmp_path, monkeypatch):
    flight = shutil.copytree(samples / "flight_2024", tmp_path / "flight", copy_function=shutil.copyfile)
    known = KnownFrames(tmp_path)
    first = read_flight(flight, read=known.read)
    known.keep()
    with monkeypatch.context() as patch:
        patch.setattr("uavmap.pipeline.known_frames.read_frame", pytest.fail)
        assert read_flight(flight, read=KnownFrames(tmp_path).read).fingerprint == first.fingerprint

    path = first.frames[0].path
    status = path.stat()
    path.write_bytes(path.read_bytes().replace(b'RtkFlag="50"', b'RtkFlag="16"'))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert read_flight(flight, read=KnownFrames(tmp_path).read).frames[0].rtk_error_m is None
