import math

import pytest
import torch

from uavmap.detection.network import MangoNetwork
from uavmap.training.loss import DetectionLoss, WiseIoU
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
    network = MangoNetwork("mango-p", 1)
    loss = DetectionLoss(network)
    loss(network(torch.rand(2, 3, 64, 64)), torch.empty(0, 6)).backward()
    assert network.head.cv3[0][-1].bias.grad > 0
    assert loss.criterion.bbox_loss.wise_iou.mean_loss == 1


def test_orthogonalising_keeps_directions_and_evens_their_sizes():
    torch.manual_seed(0)
    left, _, right = torch.linalg.svd(torch.randn(20, 4), full_matrices=False)
    evened = left.T @ orthogonalise(left @ torch.diag(torch.tensor([9, 3, 1, 0.1])) @ right) @ right.T
    assert torch.allclose(evened, evened.diag().diag(), atol=1e-3)
    assert ((evened.diag() > 0.65) & (evened.diag() < 1.25)).all()
