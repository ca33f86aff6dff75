import os

import numpy as np
import pytest

from uavmap.grid import Grid
from uavmap.pipeline.cache import Cache
from uavmap.pipeline.storage import load, save
from uavmap.surface.tiles import Piece

GRID = Grid(0, 0, 1, 4, 5)


def cached(cache, value, key="a"):
    def compute():
        return Piece.save(cache.files("stage", key) / "layer", GRID, np.full(GRID.shape, value)).values

    return cache.get("stage", key, compute)[3, 4]


def test_layers_are_kept_through_a_move_and_dropped_with_their_result(tmp_path):
    assert cached(Cache(tmp_path / "here"), 1) == 1
    cache = Cache((tmp_path / "here").rename(tmp_path / "there"))
    assert cached(cache, 2) == 1
    assert cached(cache, 3, key="b") == 3
    assert not list(cache.folder.glob("stage-a*"))


def overwrite(path):
    path.write_bytes(bytes(path.stat().st_size))
    os.utime(path, (1, 1))


@pytest.mark.parametrize("name", ["*.npz", "layer"])
@pytest.mark.parametrize("harm", [os.unlink, overwrite, lambda path: os.truncate(path, 50)])
def test_what_is_damaged_is_computed_again(tmp_path, name, harm):
    cache = Cache(tmp_path)
    cached(cache, 1)
    harm(next(tmp_path.rglob(name)))
    assert cached(cache, 2) == 2
    assert cached(cache, 3) == 2


def test_a_stage_that_looks_after_its_own_files_is_run_again_but_keeps_them(tmp_path):
    cache, own = Cache(tmp_path), tmp_path / "own"
    own.mkdir()
    for name in "ab":
        (own / name).touch()
    assert [cache.get("stage", "a", lambda value=value: value, own) for value in (1, 2)] == [1, 1]
    (own / "a").unlink()
    assert cache.get("stage", "a", lambda: 3, own) == 3
    assert (own / "b").exists()


def test_only_caches_of_other_code_are_dropped(tmp_path):
    for name in ("0" * 20, "holiday"):
        (tmp_path / name).mkdir()
    cache = Cache(tmp_path)
    assert set(tmp_path.iterdir()) == {cache.folder, tmp_path / "holiday"}


def test_a_stored_layer_cannot_lie_outside_its_folder(tmp_path):
    save(tmp_path / "fair.npz", Piece.save(tmp_path / "layer", GRID, np.ones(GRID.shape)).values)
    with np.load(tmp_path / "fair.npz") as arrays:
        outline = arrays["outline"].tobytes().replace(b'["layer"', b'["../layer"')
    np.savez(tmp_path / "foul.npz", outline=np.frombuffer(outline, np.uint8))
    with pytest.raises(ValueError, match="no layer"):
        load(tmp_path / "foul.npz")
