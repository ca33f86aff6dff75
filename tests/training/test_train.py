from dataclasses import replace
from itertools import count

import numpy as np
import pytest
import shapely
from PIL import Image
from safetensors.torch import load_file

from uavmap.cli import main
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.network import load_network, save_model
from uavmap.detection.yolo_text import write_yolo
from uavmap.errors import InputError
from uavmap.training.calibration import measure, unbiased_threshold
from uavmap.training.crops import Crops
from uavmap.training.dataset import read_dataset
from uavmap.training.lineage import TREES_KEY, Seen, count_seen
from uavmap.training.samples import Sample, load_samples
from uavmap.training.schedules import AUGMENTATIONS, SCHEDULES
from uavmap.training.settings import Settings
from uavmap.training.train import train, train_on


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
    crops = Crops([Sample(tmp_path / "pixels", (240, 240), boxes)], 0, 256, SCHEDULES["quick"].augmentations)
    images, labels, _ = crops.batch(12)
    drawn = np.zeros(images.shape[:3], bool)
    for index, _, cx, cy, w, h in labels * [1, 1, 256, 256, 256, 256]:
        drawn[int(index), round(cy - h / 2) : round(cy + h / 2), round(cx - w / 2) : round(cx + w / 2)] = True
    blue = images[..., 2].astype(int) - images[..., 0] > 50
    assert blue[drawn].mean() > 0.98
    assert drawn[blue].mean() > 0.9


@pytest.mark.parametrize("name", AUGMENTATIONS)
def test_each_augmentation_changes_pixels_and_keeps_the_labels(tmp_path, name):
    rgb, boxes = squares(0, 20)
    np.maximum(rgb, np.random.default_rng(0).integers(20, 60, rgb.shape, np.uint8)).tofile(tmp_path / "pixels")
    samples, changed = [Sample(tmp_path / "pixels", (240, 240), boxes)], 0
    for seed in range(40):
        plain, altered = (Crops(samples, seed, 96, names).batch(1) for names in ((), (name,)))
        changed += not np.array_equal(plain.images, altered.images)
        if name not in ("mosaic", "rotation"):
            assert np.array_equal(plain.labels, altered.labels[: len(plain.labels)])
    assert changed


def test_only_reviewed_parts_are_learnt_from_and_scored(data, tmp_path):
    image = read_dataset(data).training[0]
    half = replace(image, reviewed_px=shapely.box(384, 0, 768, 768))
    (sample,) = load_samples([half], tmp_path / "samples", 9, 0.5, 0, lambda: 0)
    assert (sample.size_px, len(sample.boxes)) == ((192 + 64, 384), 8)
    assert len(sample.scored(replace(image.boxes, xyxy_px=image.boxes.xyxy_px / 2 - [128, 0, 128, 0]))) == 8
    images, labels, reviewed = Crops([sample], 0, 128, ["mosaic"]).batch(30)
    drawn = np.zeros(reviewed.shape, bool)
    for index, _, cx, cy, w, h in labels * [1, 1, 128, 128, 128, 128]:
        drawn[int(index), round(cy - h / 2) : round(cy + h / 2), round(cx - w / 2) : round(cx + w / 2)] = True
    blue = images[..., 2].astype(int) - images[..., 0] > 100
    assert reviewed[drawn].mean() > 0.99
    assert drawn[blue & reviewed].mean() > 0.85
    assert (blue & ~reviewed).sum() > 1000


def test_the_studies_learning_rates():
    rates = [SCHEDULES["mango"].rate_at(epoch / 200) for epoch in (0, 3, 101.5, 200)]
    assert rates == pytest.approx([0.001, 0.01, 0.00505, 0.0001])
    assert SCHEDULES["cbd"].rate_at((3 + 197 / 4) / 200) == pytest.approx(0.01 - 0.0099 / 4)
    assert Settings(schedule="cbd").chosen_schedule().epochs == 200
    timed = Settings(minutes=2, schedule="cbd", batch=8)
    assert (timed.budget_s, timed.chosen_schedule().batch, timed.chosen_schedule().crop_px) == (120, 8, 800)


@pytest.mark.parametrize("optimiser", ["muon", "sgd", "adam"])
def test_a_training_that_is_cut_short_resumes_to_the_same_weights(data, tmp_path, monkeypatch, optimiser):
    monkeypatch.setattr("uavmap.training.resuming.INTERVAL_S", 0)
    monkeypatch.setattr("uavmap.training.resuming.WRITING_SHARE", float("inf"))
    monkeypatch.setattr("uavmap.training.course.FEWEST_EPOCH_CROPS", 8)
    whole = read_dataset(data)
    dataset = replace(whole, training=whole.training[:1], held_out=[])
    settings = Settings(epochs=1, architecture="mango-p", optimiser=optimiser, batch=2, crop_px=96, object_px=16)
    unbroken, model = tmp_path / "unbroken.safetensors", tmp_path / "model.safetensors"
    train_on(dataset, unbroken, settings)

    def interrupt(done):
        if done >= 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train_on(dataset, model, settings, interrupt)
    with pytest.raises(InputError, match="batch = 2, not 4"):
        train_on(dataset, model, Settings(batch=4, resume=True))
    with pytest.raises(InputError, match="other images"):
        train_on(whole, model, Settings(resume=True))
    monkeypatch.setattr("uavmap.training.resuming.PRECIOUS_S", 0)
    with pytest.raises(InputError, match="Add --resume"):
        train_on(dataset, model, settings)
    shares = []
    card = train_on(dataset, model, Settings(resume=True), shares.append).card
    assert (shares, card.threshold) == ([0.5, 0.75, 1], 0.25)
    resumed = load_file(model)
    assert all(tensor.equal(resumed[name]) for name, tensor in load_file(unbroken).items())
    assert sorted(tmp_path.iterdir()) == [model, unbroken]


def test_the_threshold_makes_the_total_right_and_each_object_matches_once():
    true = Boxes(np.array([[0.0, 0, 10, 10], [50, 0, 60, 10]]), np.ones(2), np.zeros(2, int))
    found = Boxes(true.xyxy_px[[0, 0, 1]] + 1, np.array([0.9, 0.6, 0.2]), np.zeros(3, int))
    assert unbiased_threshold([found], [true]) == pytest.approx(0.4)
    assert measure([found], [true], 0.4, 10).f1 == 0.5
    assert measure([found], [true], 0.1, 10).f1 == 0.8


def test_train_teaches_the_starter_a_new_object_at_its_own_scale(data, tmp_path, monkeypatch):
    monkeypatch.setattr("uavmap.detection.conversion.cache_folder", lambda: tmp_path)
    monkeypatch.setattr("uavmap.training.course.FEWEST_EPOCH_CROPS", 1)
    before = {path: path.read_bytes() for path in data.iterdir()}
    model = tmp_path / "squares.safetensors"
    assert main(["train", str(data), "-o", str(model), "--epochs", "2", "--batch", "2", "--crop", "96"]) == 0
    card = read_card(model)
    assert card.class_names == ("square",)
    assert card.image_scale == pytest.approx(28 / 64, rel=1e-3)
    assert card.provenance["held_out_f1"] > 0.9
    # Every label is both learnt from and judged.
    facts = [card.provenance[key] for key in ("folds", "training_objects", "held_out_objects")]
    assert card.same_iou == 0.3
    assert (facts, len(card.trained_on), card.tuned_on) == ([3, 96, 96], 6, ())
    assert {path: path.read_bytes() for path in data.iterdir()} == before

    Image.fromarray(squares(99, 64)[0]).save(tmp_path / "new.jpg")
    assert main(["detect", str(tmp_path / "new.jpg"), "-o", str(tmp_path / "out"), "--model", str(model)]) == 0
    assert len((tmp_path / "out" / "new.txt").read_text().splitlines()) == pytest.approx(16, abs=2)


def test_the_trials_keep_to_the_clock_and_a_sets_own_split_is_not_learnt_from(data, tmp_path):
    dataset, ticks, shares = replace(read_dataset(data), undivided=[]), count(), []
    settings = Settings(minutes=1, device="cpu", batch=1, crop_px=96)
    card = train_on(dataset, tmp_path / "m.safetensors", settings, shares.append, ticks.__next__).card
    assert 50 < next(ticks) <= 63
    assert (shares, shares[-1], card.provenance["folds"]) == (sorted(shares), 1, 3)
    assert card.tuned_on == (dataset.held_out[0].fingerprint(),)
    assert set(card.trained_on) == {image.fingerprint() for image in dataset.training}


def test_without_held_out_images_no_score_is_claimed(data, tmp_path):
    dataset = replace(read_dataset(data), held_out=[], undivided=[])
    settings = Settings(minutes=0.1, device="cpu", batch=1, crop_px=96)
    card = train_on(dataset, tmp_path / "m.safetensors", settings, clock=count().__next__).card
    assert ("held_out_f1" in card.provenance, card.threshold, card.provenance["folds"]) == (False, 0.5, 1)


def test_what_a_parent_learnt_from_is_handed_on_and_a_taught_one_is_not_replaced(data, tmp_path):
    dataset, parent = read_dataset(data), tmp_path / "taught-1.safetensors"
    facts = {
        "object_m": 0.2,
        "provenance": {TREES_KEY: "its trees"},
        "trained_on": (dataset.held_out[0].fingerprint(),),
    }
    save_model(load_network(BUNDLED), read_card(BUNDLED).model_copy(update=facts), parent)
    settings = Settings(minutes=0.1, weights=str(parent), device="cpu", batch=1, crop_px=96)
    with pytest.raises(InputError, match="never replaced"):
        train_on(dataset, parent, settings)
    trained = train(str(data), str(tmp_path / "m.safetensors"), settings, clock=count().__next__)
    assert (trained.card.provenance[TREES_KEY], trained.card.object_m) == ("its trees", None)
    assert count_seen(trained.card, dataset.held_out) == Seen(1, 0)
    assert "flatters its F1" in trained.warnings[0]


def test_training_stops_by_the_clock_and_a_seed_repeats_it(data, tmp_path):
    weights = []
    for name in ("a.safetensors", "b.safetensors"):
        ticks = count(step=3)
        settings = Settings(minutes=1, architecture="mango-n", seed=5, device="cpu", batch=1, crop_px=96)
        trained = train(data, tmp_path / name, settings, clock=ticks.__next__)
        assert 45 < next(ticks) <= 69
        weights.append(load_network(tmp_path / name).to_p3[0].conv.weight)
    assert weights[0].equal(weights[1])
    assert (trained.card.object_px, trained.card.image_scale) == pytest.approx((28, 28 / 64), rel=1e-3)
    assert "poor" in trained.warnings[-1]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("-o m.pt", "m.pt"),
        ("--arch yolo", "`yolo`"),
        ("--arch yolov8n-seg", "`yolov8n-seg`"),
        ("--minutes 0", "--minutes"),
        ("--epochs 0", "--epochs"),
        ("--weights gone.pt", "gone.pt"),
        ("--weights bundled --arch yolov9t", "fits only"),
        ("--arch mango --without lce", "`lce`"),
        ("--arch mango --without gam --attention se", "--without gam"),
        ("--arch mango --attention simam", "`simam`"),
        ("--arch mango --set kernel=5", "`kernel`"),
        ("--arch cbd --set kernel=4", "`4`"),
        ("--arch cbd --set kernel=5 --without lce", "`kernel`"),
        ("--box-loss siou", "`siou`"),
        ("--augment mosaic,rain", "`rain`"),
        ("--crop 100", "--crop"),
        ("--resume", "m.checkpoint"),
    ],
)
def test_bad_options_are_refused_by_name_before_any_work(data, tmp_path, monkeypatch, capsys, options, named):
    monkeypatch.chdir(tmp_path)
    assert main(["train", str(data), "-o", "m.safetensors", *options.split()]) == 2
    assert named in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
