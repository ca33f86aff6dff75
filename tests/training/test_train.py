from itertools import count

import numpy as np
import pytest
from PIL import Image

from uavmap.cli import main
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.network import load_network
from uavmap.detection.yolo_text import write_yolo
from uavmap.training.calibration import measure, unbiased_threshold
from uavmap.training.crops import Crops
from uavmap.training.samples import Sample
from uavmap.training.train import Settings, train


def squares(seed, side_px):
    """Sixteen blue squares on dark ground."""
    corner = (np.mgrid[:4, :4].reshape(2, -1).T * 3 + np.random.default_rng(seed).uniform(0, 1.5, (16, 2))) * side_px
    xyxy = np.hstack([corner, corner + side_px]).astype(int)
    rgb = np.zeros((12 * side_px, 12 * side_px, 3), np.uint8)
    for left, top, right, bottom in xyxy:
        rgb[top:bottom, left:right] = 60, 90, 255
    return rgb, Boxes(xyxy.astype(float), np.ones(16), np.zeros(16, int))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("squares")
    for seed in range(6):
        rgb, boxes = squares(seed, 64)
        Image.fromarray(rgb).save(folder / f"{seed}.jpg")
        write_yolo(folder / f"{seed}.txt", boxes, (768, 768), scores=False)
    (folder / "classes.txt").write_text("square\n")
    return folder


def test_labels_follow_their_objects_through_every_augmentation(tmp_path):
    rgb, boxes = squares(0, 20)
    rgb.tofile(tmp_path / "pixels")
    images, labels = Crops([Sample(tmp_path / "pixels", (240, 240), boxes)], 0).batch(12)
    drawn = np.zeros(images.shape[:3], bool)
    for index, _, cx, cy, w, h in labels * [1, 1, 256, 256, 256, 256]:
        drawn[int(index), round(cy - h / 2) : round(cy + h / 2), round(cx - w / 2) : round(cx + w / 2)] = True
    blue = images[..., 2].astype(int) - images[..., 0] > 50
    assert blue[drawn].mean() > 0.98
    assert drawn[blue].mean() > 0.9


def test_the_threshold_makes_the_total_right_and_each_object_matches_once():
    true = Boxes(np.array([[0.0, 0, 10, 10], [50, 0, 60, 10]]), np.ones(2), np.zeros(2, int))
    found = Boxes(true.xyxy_px[[0, 0, 1]] + 1, np.array([0.9, 0.6, 0.2]), np.zeros(3, int))
    assert unbiased_threshold([found], [true]) == pytest.approx(0.4)
    assert measure([found], [true], 0.4, 10).f1 == 0.5
    assert measure([found], [true], 0.1, 10).f1 == 0.8


def test_train_teaches_the_starter_a_new_object_at_its_own_scale(data, tmp_path, monkeypatch):
    monkeypatch.setattr("uavmap.detection.conversion.cache_folder", lambda: tmp_path)
    monkeypatch.setattr("uavmap.training.loop.BATCH", {"cpu": 2, "cuda": 2})
    before = {path: path.read_bytes() for path in data.iterdir()}
    model = tmp_path / "squares.safetensors"
    assert main(["train", str(data), "-o", str(model), "--epochs", "1", "--weights", "bundled"]) == 0
    card = read_card(model)
    assert card.class_names == ("square",)
    assert card.image_scale == pytest.approx(read_card(BUNDLED).object_px / 64, rel=1e-3)
    assert card.provenance["held_out_f1"] > 0.9
    assert {path: path.read_bytes() for path in data.iterdir()} == before

    Image.fromarray(squares(99, 64)[0]).save(tmp_path / "new.jpg")
    assert main(["detect", str(tmp_path / "new.jpg"), "-o", str(tmp_path / "out"), "--model", str(model)]) == 0
    assert len((tmp_path / "out" / "new.txt").read_text().splitlines()) == pytest.approx(16, abs=2)


def test_training_stops_by_the_clock_and_a_seed_repeats_it(data, tmp_path, monkeypatch):
    monkeypatch.setattr("uavmap.training.loop.BATCH", {"cpu": 1})
    weights = []
    for name in ("a.safetensors", "b.safetensors"):
        ticks = count(step=3)
        trained = train(data, tmp_path / name, Settings(minutes=1, seed=5, device="cpu"), clock=ticks.__next__)
        assert 45 < next(ticks) <= 69
        weights.append(load_network(tmp_path / name).to_p3[0].conv.weight)
    assert weights[0].equal(weights[1])
    assert (trained.card.object_px, trained.card.image_scale) == pytest.approx((32, 0.5), rel=1e-3)
    assert "poor" in trained.warnings[-1]


@pytest.mark.parametrize(
    "options", [["-o", "m.pt"], ["--arch", "yolo"], ["--minutes", "0"], ["--epochs", "0"], ["--weights", "gone.pt"]]
)
def test_bad_options_are_refused_before_any_work(data, tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    assert main(["train", str(data), "-o", "m.safetensors", *options]) == 2
    assert not list(tmp_path.iterdir())
