import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from scipy.special import expit

from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.decoding import decode_maps
from uavmap.detection.network import load_network
from uavmap.detection.networks.attention import GlobalAttention
from uavmap.detection.networks.mango import FasterBlock, PartialConv
from uavmap.errors import InputError

BINS = 8


def test_partial_convolution_costs_a_sixteenth_and_leaves_three_quarters_alone():
    layer, x = PartialConv(32), torch.rand(1, 32, 6, 6)
    assert sum(weight.numel() for weight in layer.parameters()) == 3 * 3 * 32 * 32 / 16
    assert torch.equal(layer(x)[:, 8:], x[:, 8:])
    assert torch.equal(layer(x)[:, :8], torch.conv2d(x[:, :8], layer.conv.weight, padding=1))


def test_faster_block_adds_to_its_input():
    block, x = FasterBlock(16).eval(), torch.rand(1, 16, 5, 5)
    assert not torch.equal(block(x), x)
    torch.nn.init.zeros_(block.project.weight)
    assert torch.equal(block(x), x)


@torch.no_grad()
def test_global_attention_follows_equations_3_and_4():
    attention, f1 = GlobalAttention(32).eval(), torch.randn(1, 32, 9, 9)
    first, _, second = attention.channel
    hidden = (f1.permute(0, 2, 3, 1) @ first.weight[..., 0, 0].T + first.bias).relu()
    f2 = (hidden @ second.weight[..., 0, 0].T + second.bias).permute(0, 3, 1, 2).sigmoid() * f1
    squeeze, restore = attention.spatial
    narrow = squeeze.bn(torch.conv2d(f2, squeeze.conv.weight, padding=3, groups=4)).relu()
    f3 = restore.bn(torch.conv2d(narrow, restore.conv.weight, padding=3, groups=4)).sigmoid() * f2
    assert torch.allclose(attention(f1), f3, atol=1e-6)


def test_a_cell_is_decoded_as_worked_by_hand():
    maps = [np.full((depth, side, side), -50.0) for side in (8, 4, 2) for depth in (4 * BINS, 2)]
    maps[3][1, 1, 2] = 1.0
    maps[2][[1, BINS, 2 * BINS + 2, 3 * BINS, 3 * BINS + 1], 1, 2] = 0
    boxes = decode_maps(maps, (64, 64), 0.7)
    assert boxes.xyxy_px == pytest.approx(np.array([[24, 24, 72, 32]]))
    assert (boxes.score[0], boxes.class_id[0]) == (expit(1), 1)
    assert len(decode_maps(maps, (64, 64), 0.75)) == 0


@torch.no_grad()
def test_decoding_agrees_with_the_ultralytics_head():
    network, image = load_network(BUNDLED), torch.rand(1, 3, 64, 96)
    theirs = network.head(network.features(image))[0][0].numpy().T
    ours = decode_maps([level[0].numpy() for level in network(image)], (96, 64), 1e-30)
    assert ours.centre_px == pytest.approx(theirs[:, :2], abs=1e-3)
    assert ours.score == pytest.approx(theirs[:, 4], abs=1e-6)


def test_a_later_format_and_damaged_weights_are_refused(tmp_path):
    card, tensors, path = read_card(BUNDLED).model_dump(), load_file(BUNDLED), tmp_path / "model.safetensors"
    save_file(tensors, path, {"uavmap": json.dumps(card | {"format_version": 3})})
    with pytest.raises(InputError, match="later uavmap"):
        load_network(path)
    save_file(tensors, path)
    with pytest.raises(InputError, match="not a uavmap model"):
        load_network(path)
    tensors["to_p3.0.conv.weight"][0] = torch.nan
    save_file(tensors, path, {"uavmap": json.dumps(card)})
    with pytest.raises(InputError, match="damaged"):
        load_network(path)
