"""Every family goes the whole way, and starts from the weights that fit it."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from uavmap.cli import main
from uavmap.detection.architectures import choose_design
from uavmap.detection.card import read_card
from uavmap.detection.network import build_network, load_network
from uavmap.detection.ultralytics_parts import DetectionModel
from uavmap.errors import InputError
from uavmap.training.calibration import Accuracy, Judge, Verdict
from uavmap.training.loop import Trainer
from uavmap.training.schedules import SCHEDULES
from uavmap.training.settings import Settings
from uavmap.training.starting import design_for, inherit, open_parent


@pytest.fixture
def small_set(tmp_path, monkeypatch):
    """In `set` of the working folder."""
    monkeypatch.chdir(tmp_path)
    Path("set").mkdir()
    for index in range(3):
        rgb = np.random.default_rng(index).integers(256, size=(96, 96, 3), dtype="u1")
        Image.fromarray(rgb).save(f"set/{index}.png")
        Path(f"set/{index}.txt").write_text("0 0.3 0.3 0.2 0.2\n1 0.7 0.6 0.2 0.2\n", encoding="utf-8")


@pytest.mark.parametrize(
    ("design", "options"),
    [
        ("cfadet amplitude=mask box_loss=wiou", "--set amplitude=mask --box-loss wiou"),
        ("cbd nwf=off kernel=5", "--without nwf --set kernel=5"),
        ("yolo26n", ""),
        ("yolov8n-rtdetr", ""),
    ],
)
@pytest.mark.usefixtures("small_set")
def test_it_trains_resumes_saves_and_detects(tmp_path, monkeypatch, design, options):
    monkeypatch.setattr("uavmap.detection.conversion.cache_folder", lambda: tmp_path)
    monkeypatch.setattr("uavmap.training.resuming.INTERVAL_S", 0)
    monkeypatch.setattr("uavmap.training.course.FEWEST_EPOCH_CROPS", 4)
    step, crops_before = Trainer.step, []

    def killed_in_its_second_step(trainer):
        crops_before.append(trainer.tally.crops)
        if len(crops_before) == 2:
            raise KeyboardInterrupt
        step(trainer)

    monkeypatch.setattr(Trainer, "step", killed_in_its_second_step)
    command, name = "train set -o m.safetensors --device cpu", design.split()[0]
    assert main(f"{command} --arch {name} {options} --epochs 1 --batch 2 --crop 96".split()) == 130
    assert main(f"{command} --resume".split()) == 0
    assert crops_before == [0, 2, 2]
    assert str(read_card(Path("m.safetensors")).design) == design
    norms = [part for part in load_network(Path("m.safetensors")).modules() if isinstance(part, torch.nn.BatchNorm2d)]
    assert {int(norm.num_batches_tracked) for norm in norms[:5]} == {2}
    assert norms[0].bias.abs().max() > 0
    assert main(["detect", "set/0.png", "-o", "boxes", "--model", "m.safetensors"]) == 0
    assert Path("boxes/0.txt").is_file()


@pytest.mark.usefixtures("small_set")
def test_patience_ends_a_training_and_keeps_its_best_weights(monkeypatch):
    monkeypatch.setattr("uavmap.training.course.FEWEST_EPOCH_CROPS", 4)
    monkeypatch.setitem(SCHEDULES, "cfadet", replace(SCHEDULES["cfadet"], patience=2, step_crops=4))
    matched = iter([3, 8, 5, 7, 8])
    monkeypatch.setattr(Judge, "weigh", lambda *_: Verdict(0.5, 0.5, Accuracy(10, 10, next(matched))))
    command = "train set -o m.safetensors --arch mango-p --schedule cfadet --batch 4 --crop 96 --object-size 16"
    assert main(command.split()) == 0
    assert read_card(Path("m.safetensors")).provenance["epochs"] == 4
    assert load_network(Path("m.safetensors")).to_p3[0].bn.num_batches_tracked == 2


@pytest.fixture(scope="module")
def yolov8n(tmp_path_factory):
    model = DetectionModel("yolov8n.yaml", nc=3, verbose=False)
    model.names = {0: "leaf", 1: "bud", 2: "flower"}
    path = tmp_path_factory.mktemp("weights") / "best.pt"
    torch.save({"model": model}, path)
    return model, open_parent(path)


def test_a_pt_gives_its_architecture_all_its_weights_and_each_class_its_own_row(yolov8n):
    model, parent = yolov8n
    network = build_network(design_for(Settings(), parent), 2)
    assert (network.design.name, inherit(network, ("flower", "bud"), parent)) == ("yolov8n", [])
    images = torch.rand(1, 3, 64, 64)
    with torch.no_grad():
        theirs = model.eval()(images)[1]["scores"][0, [2, 1], :64]
        assert torch.allclose(network.eval()(images)[1].flatten(2)[0], theirs)
    assert network.head.cv3[0][-1].weight.equal(model.model[-1].cv3[0][-1].weight[[2, 1]])


def test_a_baseline_starts_the_studys_network_and_what_does_not_fit_is_named(yolov8n):
    model, parent = yolov8n
    network = build_network(design_for(Settings(architecture="mango"), parent), 1)
    random, unused = inherit(network, ("panicle",), parent)
    assert network.to_p5[3].cv2.conv.weight.equal(model.model[9].cv2.conv.weight)
    assert "to_p5.2" in random and "to_p5.3" not in random
    assert "model.2" in unused
    network = build_network(choose_design("cfadet"), 1)
    inherit(network, ("bud",), parent)
    assert network.backbone["4"][1].cv2.conv.weight.equal(model.model[6].cv2.conv.weight)
    with pytest.raises(InputError, match="holds a yolov8n, which fits only"):
        inherit(build_network(choose_design("mango-p"), 1), ("bud",), parent)
