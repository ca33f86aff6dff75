import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from scipy.special import expit

from uavmap.detection.architectures import choose_design
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.decoding import decode_maps
from uavmap.detection.network import build_network, load_network
from uavmap.errors import InputError

BINS = 8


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
    network, image = build_network(choose_design("mango-p"), 1).eval(), torch.rand(1, 3, 64, 96)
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
    tensors["to_p4.first.weight"][0] = torch.nan
    save_file(tensors, path, {"uavmap": json.dumps(card)})
    with pytest.raises(InputError, match="damaged"):
        load_network(path)


def test_a_model_of_format_1_opens(tmp_path):
    tensors, path = build_network(choose_design("mango-p"), 1).state_dict(), tmp_path / "model.safetensors"
    card = {"format_version": 1, "architecture": "mango-p", "class_names": ["bud"], "provenance": {}}
    save_file(tensors, path, {"uavmap": json.dumps(card | {"object_px": 20, "image_scale": 1, "threshold": 0.2})})
    assert load_network(path).get_parameter("to_p3.0.conv.weight").equal(tensors["to_p3.0.conv.weight"])
