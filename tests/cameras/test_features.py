from uavmap.cameras.features import FrameStore, extract_features


def test_a_lost_preview_is_made_again(flight, tmp_path):
    store, frame = FrameStore(tmp_path), flight.frames[0]
    assert extract_features(store, frame)
    preview = store.preview_path(frame).read_bytes()
    store.preview_path(frame).unlink()
    assert extract_features(store, frame)
    assert store.preview_path(frame).read_bytes() == preview
    assert [len(part) for part in store.features(frame)] == [2000, 2000]
    assert len(list(tmp_path.iterdir())) == 2
