"""ultralytics' detection losses, with a choice of box loss, and without the parts of an image that nobody reviewed."""

from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from uavmap.detection.architectures import CENTRES, RT_DETR
from uavmap.detection.networks.base import DetectionNetwork, join_levels
from uavmap.detection.ultralytics_parts import BboxLoss, RTDETRDetectionLoss, bbox_iou, v8DetectionLoss, xywh2xyxy
from uavmap.training.centre_loss import CentreLoss

GAINS = SimpleNamespace(box=7.5, cls=1.0, dfl=1.5)
# The mango study leaves these open.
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


class PenalisedIoU(nn.Module):
    """CIoU (equations 5 to 7), DIoU or GIoU."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.kind = {f"{name[0].upper()}IoU": True}

    def forward(self, found: Tensor, true: Tensor) -> Tensor:
        return 1 - bbox_iou(found, true, xywh=False, **self.kind)[:, 0]


def overlap_loss(name: str) -> nn.Module:
    """From (n, 4) xyxy twice, to (n,)."""
    return WiseIoU() if name == "wiou" else PenalisedIoU(name)


class BoxLoss(BboxLoss):
    """ultralytics' loss on the distances to a box's sides, with the chosen loss on its overlap. Boxes are in cells."""

    def __init__(self, bins: int, overlap: nn.Module) -> None:
        super().__init__(bins)
        self.overlap = overlap

    def forward(self, *arguments: Tensor) -> tuple[Tensor, Tensor]:
        _, found, _, true, true_scores, total_score, assigned, *_ = arguments
        weight = true_scores[assigned].sum(1) / total_score
        return (self.overlap(found[assigned], true[assigned]) * weight).sum(), super().forward(*arguments)[1]


class MapLoss(nn.Module):
    """For the networks that give a box and scores for every cell."""

    def __init__(self, network: DetectionNetwork, overlap: nn.Module) -> None:
        super().__init__()
        # The method and not the module, whose weights are no part of the loss's state.
        self.overlap, self.run = overlap, network.__call__
        # All that ultralytics reads of a model.
        model: Any = SimpleNamespace(parameters=network.parameters, args=GAINS, model=[network.head])
        self.criterion: Any = v8DetectionLoss(model)
        self.criterion.bbox_loss = BoxLoss(network.head.reg_max, overlap)

    def forward(self, images: Tensor, labels: Tensor, reviewed: Tensor) -> Tensor:
        maps = [level.float() for level in self.run(images)]
        strides = [images.shape[3] // level.shape[3] for level in maps[1::2]]
        known = torch.cat([reviewed[:, step // 2 :: step, step // 2 :: step].flatten(1) for step in strides], 1)

        def class_loss(logits: Tensor, targets: Tensor) -> Tensor:
            # A labelled object is known wherever it reaches.
            counted = known[..., None] | (targets > 0).any(2, keepdim=True)
            return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none") * counted

        self.criterion.bce = class_loss
        batch = {"batch_idx": labels[:, 0], "cls": labels[:, 1], "bboxes": labels[:, 2:]}
        with torch.autocast(images.device.type, enabled=False):
            return self.criterion(join_levels(maps), batch)[0].sum() / len(images)


class MatchedLoss(RTDETRDetectionLoss):
    """RT-DETR's loss for each layer of its decoder, with the chosen loss on overlap."""

    reviewed: Tensor

    def __init__(self, classes: int, overlap: nn.Module) -> None:
        super().__init__(nc=classes, use_vfl=True)
        self.overlap = overlap

    def _get_loss_bbox(self, found: Tensor, true: Tensor, postfix: str = "") -> dict[str, Tensor]:
        overlap = self.overlap(xywh2xyxy(found), xywh2xyxy(true)).sum() / max(len(true), 1)
        return super()._get_loss_bbox(found, true, postfix) | {f"loss_giou{postfix}": self.loss_gain["giou"] * overlap}

    def _get_loss(
        self, boxes: Tensor, logits: Tensor, *truth: Any, postfix: str = "", match_indices: Any = None
    ) -> dict[str, Tensor]:
        matches = match_indices or self.matcher(boxes, logits, *truth)
        cols, rows = (boxes[..., :2].detach() * (self.reviewed.shape[1] - 1)).long().unbind(2)
        counted = self.reviewed[torch.arange(len(boxes))[:, None], rows, cols]
        counted[self._get_index(matches)[0]] = True
        # A query that is sure of finding nothing costs nothing.
        logits = logits.masked_fill(~counted[..., None], -30)
        return super()._get_loss(boxes, logits, *truth, postfix=postfix, match_indices=matches)  # type: ignore[misc]


class QueryLoss(nn.Module):
    """For RT-DETR, which is also given noisy copies of the true boxes to restore."""

    def __init__(self, network: DetectionNetwork, overlap: nn.Module) -> None:
        super().__init__()
        self.run = lambda images, truth: network.head(network.features(images), truth)
        self.criterion = MatchedLoss(network.head.nc, overlap)

    def forward(self, images: Tensor, labels: Tensor, reviewed: Tensor) -> Tensor:
        crop = labels[:, 0].long()
        truth = {"batch_idx": crop, "cls": labels[:, 1].long(), "bboxes": labels[:, 2:]}
        truth["gt_groups"] = crop.bincount(minlength=len(images)).tolist()  # type: ignore[assignment]
        # Its matching and its sampling of maps go wrong in 16 bits.
        with torch.autocast(images.device.type, enabled=False):
            boxes, logits, first_boxes, first_logits, noise = self.run(images, truth)
            noisy_boxes = noisy_logits = None
            if noise:
                noisy_boxes, boxes = boxes.split(noise["dn_num_split"], 2)
                noisy_logits, logits = logits.split(noise["dn_num_split"], 2)
            layers = torch.cat([first_boxes[None], boxes]), torch.cat([first_logits[None], logits])
            self.criterion.reviewed = reviewed
            terms = self.criterion(layers, truth, noisy_boxes, noisy_logits, noise)
            return torch.stack(list(terms.values())).sum()


def detection_loss(network: DetectionNetwork) -> nn.Module:
    """Runs the network on `images` and gives the mean loss, when called with (images, labels, reviewed).

    `labels` is (n, 6): index in the batch, class, and cx, cy, w, h in fractions of the crop. `reviewed` is
    (crops, height, width), and what is found where it is false is neither right nor wrong.
    """
    family = network.design.family
    kind = CentreLoss if family is CENTRES else QueryLoss if family is RT_DETR else MapLoss
    return kind(network, overlap_loss(network.design.options["box_loss"])).to(next(network.parameters()).device)
