import pytest

from uavmap.cameras.features import FrameStore, extract_features


@pytest.mark.parametrize("which", [FrameStore.preview_path, FrameStore.features_path])
@pytest.mark.parametrize("left", [None, lambda _: b"", lambda data: data[:9000], lambda data: bytes(len(data))])
def test_a_file_that_was_lost_or_spoilt_is_made_again(flight, tmp_path, which, left):
    store, frame = FrameStore(tmp_path), flight.frames[0]
    assert extract_features(store, frame)
    path = which(store, frame)
    whole = path.read_bytes()
    path.write_bytes(left(whole)) if left else path.unlink()
    assert extract_features(store, frame)
    assert path.read_bytes() == whole
    assert [len(part) for part in store.features(frame)] == [2000, 2000]
    assert len(list(tmp_path.iterdir())) == 2
