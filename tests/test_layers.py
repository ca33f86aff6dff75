import pickle

import numpy as np
import pytest

from uavmap.grid import Grid
from uavmap.layers import Layer, holds

GRID = Grid(100, 200, 0.5, 23, 37)


@pytest.fixture(params=[("float32", ()), ("uint8", (3,)), ("bool", ())])
def both(request, tmp_path):
    """A layer with one tile missing, and the array that it stands for."""
    kind, channels = request.param
    values = np.random.default_rng(0).integers(0, 3, GRID.shape + channels).astype(kind)
    layer = Layer(tmp_path / "layer", values.shape, kind, 10, np.arange(12).reshape(3, 4) != 5)
    values[10:20, 10:20] = np.nan if kind == "float32" else 0
    for block in np.delete(GRID.blocks(10), 5):
        layer.write(block.own, values[block.own])
    return pickle.loads(pickle.dumps(layer)), values


@pytest.mark.parametrize(
    "index",
    [
        np.s_[:, :],
        np.s_[4:21, 9:31],
        np.s_[8:99],
        np.s_[1::3, 2::13],
        np.s_[5:5, 3:8],
        np.s_[::-1, -4:],
        np.s_[..., 0],
        np.s_[22, 36],
        np.s_[3, 5:9],
        (np.array([[0, 22], [15, 9]]), np.array([[36, 0], [15, 10]])),
        (np.empty(0, int), np.empty(0, int)),
    ],
)
def test_a_layer_reads_like_its_array(both, index):
    layer, values = both
    np.testing.assert_array_equal(layer[index], values[index], strict=True)


def test_arithmetic_reads_it_whole(both):
    layer, values = both
    np.testing.assert_array_equal(layer > 0, values > 0)
    assert not holds(layer, np.s_[10:20, 12:20])
    assert holds(layer, np.s_[10:21, 12:20])


def test_a_tile_that_is_cut_short_is_not_read(both):
    layer, _ = both
    (layer.folder / "0_0").write_bytes(b"1")
    with pytest.raises(OSError, match="cut short"):
        layer[:5, :5]


def test_blocks_share_out_the_grid():
    centres_m, found_m = GRID.centres_m(), np.zeros((*GRID.shape, 2))
    for block in GRID.blocks(10, 3):
        assert np.array_equal(block.grid.centres_m(), centres_m[block.cells])
        found_m[block.own] += block.grid.centres_m()[block.core]
    assert np.array_equal(found_m, centres_m)
