import os

from uavmap.offline import gdal_offline


def test_a_notebook_gets_its_gdal_back_when_the_last_reader_is_done(monkeypatch):
    monkeypatch.setenv("GDAL_HTTP_PROXY", "theirs")
    before, first, second = dict(os.environ), gdal_offline(), gdal_offline()
    # As on two threads, where the first to begin is the first to end.
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        assert os.environ["GDAL_HTTP_PROXY"] == "offline://"
    assert dict(os.environ) == before
