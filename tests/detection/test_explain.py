import lzma
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from uavmap.cli import main
from uavmap.detection.grad_cam import GradCam
from uavmap.detection.network import load_network
from uavmap.errors import InputError

STORED = Path(__file__).parent / "format_1"
SQUARES = np.asarray(Image.open(STORED / "squares.png"))


@pytest.fixture(scope="module")
def squares_model(tmp_path_factory):
    model = tmp_path_factory.mktemp("squares") / "squares.safetensors"
    model.write_bytes(lzma.decompress((STORED / "squares.safetensors.xz").read_bytes()))
    return model


def test_the_heat_is_grad_cam_of_the_logits_that_fire(lively_model):
    model = lively_model("mango-n")
    rgb = np.random.default_rng(0).integers(256, size=(16, 16, 3), dtype="u1").repeat(8, 0).repeat(8, 1)
    network, expected = load_network(model), 0
    features = network.features(torch.from_numpy(rgb).permute(2, 0, 1)[None] / 255)
    for level, branch in zip(features, network.head.cv3, strict=True):
        logits = branch(level := level.detach().requires_grad_())[0, 0]
        (gradient,) = torch.autograd.grad(logits[logits >= 0].sum(), level)
        cam = (gradient.sum((2, 3), keepdim=True) * level).sum(1, keepdim=True).relu()
        expected += torch.nn.functional.interpolate(cam, (128, 128), mode="bilinear")[0, 0].detach().numpy()
    assert GradCam(model, "bud")(rgb).heat == pytest.approx(expected / expected.max(), abs=1e-3)


def test_the_heat_lies_on_the_objects_in_every_tile(squares_model):
    rgb = np.zeros((240, 1200, 3), np.uint8)
    rgb[:, :240] = rgb[:, 900:1140] = SQUARES
    explanation = GradCam(squares_model)(rgb)
    assert len(explanation.boxes) == 32
    blue = rgb[..., 2] > 0
    assert explanation.heat[blue].mean() > 3 * explanation.heat[~blue].mean()
    assert explanation.heat[:, 900:][blue[:, 900:]].mean() == pytest.approx(explanation.heat[blue].mean(), rel=0.2)


@pytest.mark.parametrize("name", ["centres", "cfadet", "cbd", "yolov8n-rtdetr"])
def test_every_family_is_explained(lively_model, name):
    rgb = np.random.default_rng(0).integers(256, size=(12, 16, 3), dtype="u1").repeat(8, 0).repeat(8, 1)
    heat = GradCam(lively_model(name))(rgb).heat
    assert (heat.shape, heat.max()) == ((96, 128), 1)
    assert heat.min() >= 0 and heat.std() > 0.01


def test_explain_writes_a_picture_for_each_readable_image(squares_model, tmp_path, capsys):
    images, out = tmp_path / "images", tmp_path / "out"
    (images / "card").mkdir(parents=True)
    Image.fromarray(SQUARES).save(images / "card" / "squares.png")
    Image.new("RGB", (90, 70)).save(images / "bare.jpg")
    (images / "broken.jpg").write_bytes(b"")
    command = ["explain", str(images), "--model", str(squares_model), "-o"]
    assert main([*command, str(out)]) == 0
    assert [Image.open(path).size for path in sorted(out.rglob("*.heat.jpg"))] == [(90, 70), (240, 240)]
    printed = capsys.readouterr()
    assert "16 detections in 2 images" in printed.out
    assert "broken.jpg" in printed.err and "nothing in 1 images" in printed.err
    assert main([*command, str(images / "heat")]) == 2
    with pytest.raises(InputError, match="It has square"):
        GradCam(squares_model, "circle")
