"""ultralytics' detection loss, with Wise-IoU v3 in place of its CIoU."""

from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn

from uavmap.detection.decoding import BINS
from uavmap.detection.network import MangoNetwork
from uavmap.detection.ultralytics_parts import DFLoss, bbox2dist, v8DetectionLoss

GAINS = SimpleNamespace(box=7.5, cls=1.0, dfl=1.5)
# The study leaves these open.
ALPHA, DELTA, MOMENTUM = 1.9, 3.0, 0.01


class WiseIoU(nn.Module):
    """Equations 9 to 11: boxes of middling quality get the most gradient, and outliers, often bad labels, little."""

    mean_loss: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean_loss", torch.tensor(1.0))

    def forward(self, found: Tensor, true: Tensor) -> Tensor:
        """(n, 4) xyxy twice, to (n,)."""
        shared = (found[:, 2:].minimum(true[:, 2:]) - found[:, :2].maximum(true[:, :2])).clamp(min=0).prod(1)
        areas = (found[:, 2:] - found[:, :2]).prod(1) + (true[:, 2:] - true[:, :2]).prod(1)
        iou_loss = 1 - shared / (areas - shared + 1e-7)
        if torch.is_grad_enabled() and len(iou_loss):
            self.mean_loss.lerp_(iou_loss.detach().mean(), MOMENTUM)

        # Detached, or the network could lower the loss by enlarging the enclosing box.
        enclosing = (found[:, 2:].maximum(true[:, 2:]) - found[:, :2].minimum(true[:, :2])).detach()
        offset = (found[:, :2] + found[:, 2:] - true[:, :2] - true[:, 2:]) / 2
        distance_gain = torch.exp(offset.square().sum(1) / (enclosing.square().sum(1) + 1e-7))
        beta = iou_loss.detach() / self.mean_loss
        return beta / (DELTA * ALPHA ** (beta - DELTA)) * distance_gain * iou_loss


class BoxLoss(nn.Module):
    """Called as ultralytics calls its BboxLoss, with boxes in cells."""

    def __init__(self) -> None:
        super().__init__()
        self.wise_iou, self.focal = WiseIoU(), DFLoss(BINS)

    def forward(
        self,
        side_logits: Tensor,
        found: Tensor,
        anchors: Tensor,
        true: Tensor,
        true_scores: Tensor,
        total_score: Tensor,
        assigned: Tensor,
        *_: Tensor,
    ) -> tuple[Tensor, Tensor]:
        image, cell = assigned.nonzero(as_tuple=True)
        weight = true_scores[image, cell].sum(1) / total_score
        true_sides = bbox2dist(anchors[cell], true[image, cell], BINS - 1)
        focal = self.focal(side_logits[image, cell].view(-1, BINS), true_sides)[:, 0]
        return (self.wise_iou(found[image, cell], true[image, cell]) * weight).sum(), (focal * weight).sum()


class DetectionLoss:
    def __init__(self, network: MangoNetwork) -> None:
        # All that ultralytics reads of a model.
        model: Any = SimpleNamespace(parameters=network.parameters, args=GAINS, model=[network.head])
        self.criterion = v8DetectionLoss(model)
        self.criterion.bbox_loss = BoxLoss().to(self.criterion.device)  # type: ignore[assignment]

    def __call__(self, maps: tuple[Tensor, ...], labels: Tensor) -> Tensor:
        """`labels` is (n, 6): index in the batch, class, and cx, cy, w, h in fractions of the crop."""
        sides, classes = (torch.cat([level.flatten(2) for level in maps[first::2]], 2).float() for first in (0, 1))
        predictions: Any = {"boxes": sides, "scores": classes, "feats": [level.float() for level in maps[1::2]]}
        batch = {"batch_idx": labels[:, 0], "cls": labels[:, 1], "bboxes": labels[:, 2:]}
        return self.criterion(predictions, batch)[0].sum() / len(sides)
