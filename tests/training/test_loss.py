import math

import pytest
import torch

from uavmap.detection.architectures import choose_design
from uavmap.detection.network import build_network
from uavmap.training.loss import WiseIoU, detection_loss, overlap_loss
from uavmap.training.muon import orthogonalise

FOUND, TRUE = [[0.0, 0, 4, 2]], [[1.0, 1, 5, 3]]


def test_wise_iou_follows_equations_9_to_11():
    loss = WiseIoU()
    loss.mean_loss.fill_(0.5)
    iou_loss = 1 - 3 / 13
    beta = iou_loss / 0.5
    expected = beta / (3 * 1.9 ** (beta - 3)) * math.exp((1 + 1) / (25 + 9)) * iou_loss
    with torch.no_grad():
        assert loss(torch.tensor(FOUND), torch.tensor(TRUE)).item() == pytest.approx(expected)
        assert loss(torch.tensor(TRUE), torch.tensor(TRUE)).item() == pytest.approx(0, abs=1e-6)
    assert loss.mean_loss == 0.5
    loss(torch.tensor(FOUND), torch.tensor(TRUE))
    assert loss.mean_loss.item() == pytest.approx(0.99 * 0.5 + 0.01 * iou_loss)


def test_a_box_that_misses_is_drawn_towards_its_object_and_not_enlarged():
    found = torch.tensor([[0.0, 0, 2, 2]], requires_grad=True)
    WiseIoU()(found, torch.tensor([[5.0, 0, 7, 2]])).backward()
    left, top, right, bottom = found.grad[0]
    assert left == right < 0 and top == bottom == 0


def test_a_batch_without_objects_lowers_the_scores():
    network = build_network(choose_design("mango-p"), 1)
    loss = detection_loss(network)
    loss(torch.rand(2, 3, 64, 64), torch.empty(0, 6), torch.ones(2, 64, 64, dtype=bool)).backward()
    assert network.head.cv3[0][-1].bias.grad > 0
    assert loss.overlap.mean_loss == 1


def test_the_other_box_losses_follow_their_equations():
    found, true = torch.tensor([[0.0, 0, 4, 2]]), torch.tensor([[1.0, 1, 3, 5]])
    iou_loss, distance = 1 - 2 / 14, 2**2 / (4**2 + 5**2)
    v = 4 / math.pi**2 * (math.atan(4 / 2) - math.atan(2 / 4)) ** 2
    expected = {"giou": (20 - 14) / 20, "diou": distance, "ciou": distance + v * v / (iou_loss + v)}
    for name, penalty in expected.items():
        assert overlap_loss(name)(found, true).item() == pytest.approx(iou_loss + penalty, abs=1e-5)


@pytest.mark.parametrize("name", ["mango-p", "yolov8n-rtdetr"])
def test_what_is_found_where_nobody_looked_costs_nothing_but_a_missed_label_does(name):
    torch.manual_seed(0)
    network = build_network(choose_design(name), 1)
    loss, images, nowhere = detection_loss(network), torch.rand(2, 3, 64, 64), torch.zeros(2, 64, 64, dtype=bool)
    half = nowhere.clone()
    half[:, :, :32] = True
    with torch.no_grad():
        none, some, whole = (loss(images, torch.empty(0, 6), reviewed).item() for reviewed in (nowhere, half, ~nowhere))
    assert none < 1e-6 * whole
    assert some == pytest.approx(whole / 2, rel=0.4)
    loss(images, torch.tensor([[0, 0, 0.5, 0.5, 0.7, 0.7]]), nowhere).backward()
    assert network.class_layers()[0].bias.grad.abs() > 1e-3


def test_orthogonalising_keeps_directions_and_evens_their_sizes():
    torch.manual_seed(0)
    left, _, right = torch.linalg.svd(torch.randn(20, 4), full_matrices=False)
    evened = left.T @ orthogonalise(left @ torch.diag(torch.tensor([9, 3, 1, 0.1])) @ right) @ right.T
    assert torch.allclose(evened, evened.diag().diag(), atol=1e-3)
    assert ((evened.diag() > 0.65) & (evened.diag() < 1.25)).all()
