"""The loss of the starter's network. Targets follow from the labels alone, so a rough box still teaches its centre."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uavmap.detection.networks.base import DetectionNetwork

SPREAD, LEAST_SPREAD_CELLS = 0.2, 0.4
"""The standard deviation of an object's peak, as a share of its box's sides."""
LEAST_HEAT = 0.1
"""Cells with more of an object's peak learn its box."""
SIDES_GAIN, OVERLAP_GAIN = 0.25, 0.5
FEWEST_OBJECTS = 8
"""The loss is per object, but a batch with hardly any must not outweigh the others."""


class CentreLoss(nn.Module):
    """Quality focal loss (Li and others, 2020) against a Gaussian peak for each object, and its box under that peak."""

    def __init__(self, network: DetectionNetwork, overlap: nn.Module) -> None:
        super().__init__()
        self.overlap, self.run = overlap, network.__call__

    def forward(self, images: Tensor, labels: Tensor, reviewed: Tensor) -> Tensor:
        sides, classes = (level.float() for level in self.run(images))
        with torch.autocast(images.device.type, enabled=False):
            return self._of_maps(sides, classes, labels, reviewed)

    def _of_maps(self, sides: Tensor, classes: Tensor, labels: Tensor, reviewed: Tensor) -> Tensor:
        crops, kinds, side, _ = classes.shape
        steps = torch.arange(side, device=classes.device) + 0.5
        cells = torch.cartesian_prod(steps, steps).flip(1)
        crop, kind = labels[:, 0].long(), labels[:, 1].long()
        centre, extent = labels[:, 2:4] * side, labels[:, 4:] * side
        # The cell nearest to the centre gets 1, however small the object.
        squares = ((steps - centre[..., None]) / (SPREAD * extent).clamp(min=LEAST_SPREAD_CELLS)[..., None]).square()
        along, down = ((squares.amin(2, keepdim=True) - squares) / 2).clamp(min=-20).exp().unbind(1)
        peaks = (down[:, :, None] * along[:, None]).flatten(1)
        rows = (crop * kinds + kind)[:, None].expand_as(peaks)
        heat = peaks.new_zeros(crops * kinds, side**2).scatter_reduce_(0, rows, peaks, "amax").view(crops, kinds, -1)
        hottest = heat.amax(1)

        stride = reviewed.shape[1] // side
        known = reviewed[:, stride // 2 :: stride, stride // 2 :: stride].flatten(1) | (hottest > LEAST_HEAT)
        logits = classes.flatten(2)
        entropy = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
        class_loss = (entropy * (logits.sigmoid() - heat).square() * known[:, None]).sum()

        owner, cell = ((peaks > LEAST_HEAT) & (peaks >= hottest[crop])).nonzero(as_tuple=True)
        weight = peaks[owner, cell]
        weight = weight / weight.new_zeros(len(labels)).index_add_(0, owner, weight)[owner]
        offset, half = centre[owner] - cells[cell], extent[owner] / 2
        box_loss = self._box_loss(sides.flatten(2)[crop[owner], :, cell], torch.cat([half - offset, half + offset], 1))
        return (class_loss + (weight * box_loss).sum()) / max(len(labels), FEWEST_OBJECTS)

    def _box_loss(self, logits: Tensor, true_reach: Tensor) -> Tensor:
        """From (n, 4 * bins), and the (n, 4) distances in cells to the left, top, right and bottom."""
        logits = logits.unflatten(1, (4, -1))
        bins = torch.arange(logits.shape[2], dtype=logits.dtype, device=logits.device)
        true_reach = true_reach.clamp(0.01, len(bins) - 1.01)
        shares = (1 - (true_reach[..., None] - bins).abs()).clamp(min=0)
        entropy = -(shares * logits.log_softmax(2)).sum(2).mean(1)
        signs = logits.new_tensor([-1, -1, 1, 1])
        return SIDES_GAIN * entropy + OVERLAP_GAIN * self.overlap(logits.softmax(2) @ bins * signs, true_reach * signs)
