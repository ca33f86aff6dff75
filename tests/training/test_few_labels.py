from pathlib import Path

import numpy as np
import pytest
import torch

from uavmap.detection.architectures import choose_design
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED
from uavmap.detection.decoding import decode_maps
from uavmap.detection.network import build_network
from uavmap.errors import InputError
from uavmap.training.calibration import Findings, Judge, likeliest_threshold
from uavmap.training.centre_loss import CentreLoss
from uavmap.training.crops import Crops
from uavmap.training.folds import deal
from uavmap.training.labelled import Labelled, count_objects
from uavmap.training.loss import overlap_loss
from uavmap.training.samples import Sample
from uavmap.training.scale import choose_scale
from uavmap.training.settings import Settings
from uavmap.training.starting import with_defaults


def labelled(name, sizes_px):
    """Squares in a row."""
    corners = np.column_stack([np.arange(len(sizes_px)) * 30.0, np.zeros(len(sizes_px))])
    xyxy = np.hstack([corners, corners + np.reshape(sizes_px, (-1, 1))])
    return Labelled(Path(name), 1, (4000, 900), Boxes(xyxy, np.ones(len(xyxy)), np.zeros(len(xyxy), int)))


def test_folds_take_whole_photos_in_runs_and_share_the_empty_ones():
    images = [labelled(f"{name}.jpg", [20] * 10) for name in "fedcba"] + [labelled(f"z{n}z.jpg", []) for n in "xyz"]
    names = [[image.path.stem for image in fold] for fold in deal(images, 3)]
    assert names == [["a", "b", "zxz"], ["c", "d", "zyz"], ["e", "f", "zzz"]]


def test_a_dense_image_is_cut_so_that_each_object_is_in_one_fold():
    folds = deal([labelled("a.jpg", [20] * 100)], 3)
    assert [count_objects(fold) for fold in folds] == [34, 33, 33]
    assert sum(fold[0].reviewed_px.area for fold in folds) == pytest.approx(4000 * 900)
    assert deal([labelled("a.jpg", [20]), labelled("b.jpg", [20])], 3) is None


@pytest.mark.parametrize(
    ("sizes_px", "object_px"), [([200], 28), ([26], 26), ([12], 24), ([5], 20), ([40] * 8 + [224] * 2, 20)]
)
def test_the_scale_follows_from_the_labels(sizes_px, object_px):
    assert choose_scale([labelled("a.jpg", sizes_px)], None) == pytest.approx((object_px, object_px / sizes_px[0]))


def test_specks_are_refused():
    with pytest.raises(InputError, match="too small"):
        choose_scale([labelled("a.jpg", [3])], None)


def test_the_threshold_follows_the_labels_as_far_as_they_can_tell():
    def chosen(objects, images):
        """The total is right at 0.6."""
        scores = np.linspace(0, 1, objects)
        found = Boxes(np.zeros((2 * objects, 4)), np.r_[0.6 * scores, 0.6 + scores].clip(0, 1), np.zeros(2 * objects))
        return likeliest_threshold([found], [found[np.arange(objects)]], images, usual=0.3)

    assert chosen(20_000, 2000) == pytest.approx(0.6, abs=0.005)
    assert 0.59 > chosen(200, 20) > chosen(200, 2) > chosen(10, 1) > 0.3


def test_objects_that_were_never_found_are_not_made_up_for_with_noise():
    scores = np.r_[np.full(150, 0.8), np.geomspace(0.02, 0.3, 70)]
    found = Boxes(np.zeros((220, 4)), scores, np.zeros(220))
    assert likeliest_threshold([found], [found[np.arange(205)]], 18, usual=0.23) > 0.17


@pytest.mark.parametrize(("objects", "same_iou"), [([0, 2], 0.3), ([0, 1, 2], 0.5)])
def test_overlapping_boxes_are_one_object_unless_the_labels_show_two(objects, same_iou):
    xyxy = np.array([[0.0, 0, 20, 20], [8, 0, 28, 20], [90, 0, 110, 20]])
    found = Boxes(xyxy, np.array([0.9, 0.8, 0.7]), np.zeros(3, int))
    verdict = Judge(20, None, "cpu", True).weigh([Findings(found, found[np.array(objects)], "a")])
    assert (verdict.same_iou, verdict.accuracy.f1) == (same_iou, 1)


def test_training_starts_from_the_starter_unless_told_otherwise():
    assert with_defaults(Settings()) == (Settings(weights=BUNDLED), [])
    assert with_defaults(Settings(architecture="mango-n"))[0].weights is None
    settings, (warning,) = with_defaults(Settings(architecture="mango-n", weights=BUNDLED))
    assert (settings, "drop --weights" in warning) == (Settings(weights=BUNDLED), True)


def test_a_turned_disc_keeps_a_tight_box(tmp_path):
    rgb = (np.hypot(*np.mgrid[:96, :96] - 47.5) < 12)[..., None] * np.full(3, 255, np.uint8)
    rgb.tofile(tmp_path / "pixels")
    boxes = Boxes(np.array([[36.0, 36, 60, 60]]), np.ones(1), np.zeros(1, int))
    images, labels, _ = Crops([Sample(tmp_path / "pixels", (96, 96), boxes)], 0, 160, ["rotation"]).batch(12)
    for image, (cx, cy, w, h) in zip(images, 160 * labels[:, 2:], strict=True):
        rows, cols = np.nonzero(image[..., 0] > 128)
        drawn = cols.min(), rows.min(), cols.max() + 1, rows.max() + 1
        assert drawn == pytest.approx((cx - w / 2, cy - h / 2, cx + w / 2, cy + h / 2), abs=1.3)


def test_maps_fitted_to_the_loss_decode_to_the_labels_and_unreviewed_cells_are_free():
    sides, classes = (torch.zeros(1, channels, 8, 8, requires_grad=True) for channels in (32, 2))
    loss = CentreLoss(build_network(choose_design("centres"), 2), overlap_loss("giou"))
    loss.run = lambda images: (sides, classes)
    labels = torch.tensor([[0, 1, 13, 19, 20, 30], [0, 0, 45, 14, 12, 12]]) / torch.tensor([1, 1, 64, 64, 64, 64])
    reviewed = torch.ones(1, 64, 64, dtype=torch.bool)
    reviewed[:, 48:] = False
    optimiser = torch.optim.Adam([sides, classes], 0.2, eps=1e-12)
    for _ in range(150):
        optimiser.zero_grad()
        loss(sides, labels, reviewed).backward()
        optimiser.step()
    assert not classes[..., 6:, :].any()
    found = decode_maps([sides[0].detach().numpy(), classes[0].detach().numpy()], (64, 64), 0.8)
    assert found.class_id.tolist() == [0, 1]
    assert found.xyxy_px == pytest.approx(np.array([[39, 8, 51, 20], [3, 4, 23, 34]]), abs=0.7)
    assert loss(sides, labels[:0], reviewed).isfinite()


def test_a_taught_tree_and_its_copies_are_in_one_fold():
    views = ("labelled", "copied01", "copied02", "copied03")
    images = [labelled(f"tree00{tree}-{view}.jpg", [20] * 10) for tree in range(4) for view in views]
    trees = [{image.path.stem[:7] for image in fold} for fold in deal(images, 3)]
    assert trees == [{"tree000"}, {"tree001", "tree002"}, {"tree003"}]
