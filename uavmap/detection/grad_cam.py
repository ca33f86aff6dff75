"""Grad-CAM (Selvaraju and others, 2017): where in an image the features lie that raise a model's detections."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch

from uavmap.detection.boxes import Boxes
from uavmap.detection.card import read_card
from uavmap.detection.decoding import decode_own
from uavmap.detection.network import load_network
from uavmap.detection.tiling import detect, own_network, plan_tiles, tile_pixels
from uavmap.detection.torch_runtime import TorchRunner
from uavmap.errors import InputError


@dataclass(frozen=True, eq=False)
class Explanation:
    heat: np.ndarray
    """(height, width), from 0 to 1. All 0 where the model finds nothing in the image."""
    boxes: Boxes


class GradCam:
    """Explains the sum of the class logits that reach the model's threshold, by the maps that its head reads.

    On earlier layers, one weight for each channel gives pictures that have little to do with the detections.
    """

    def __init__(self, model: Path, class_name: str | None = None) -> None:
        if model.suffix.lower() != ".safetensors":
            raise InputError(f"{model} cannot be explained. Give a .safetensors from `uavmap train`.")
        self.card, self.network = read_card(model), load_network(model).requires_grad_(False)
        names = self.card.class_names
        if class_name not in (None, *names):
            raise InputError(f"{model} has no class `{class_name}`. It has {', '.join(names)}.")
        self.classes = [index for index, name in enumerate(names) if class_name in (None, name)]
        self.decode = partial(decode_own, classes=len(names), threshold=self.card.threshold)
        look = TorchRunner(self.network, "cpu", self.decode)
        self.network = look.module  # in the layout that is fastest
        self.tiled = own_network(look, self.card.object_px, self.card.tile_px, self.card.same_iou)

    def __call__(self, rgb: np.ndarray) -> Explanation:
        """`rgb` is at the model's scale. All tiles share one weight for each channel, so that their heat compares."""
        size_px = np.array(rgb.shape[1::-1])
        tiles = plan_tiles(self.tiled, None, size_px)
        maps, gradients, candidates = zip(*(self._look(tile_pixels(tile, rgb)) for tile in tiles), strict=True)
        weights = [np.sum(level, 0) for level in zip(*gradients, strict=True)]
        heat = np.zeros(rgb.shape[:2], np.float32)
        for tile, levels in zip(tiles, maps, strict=True):
            own = sum(
                cv2.resize(np.tensordot(weight, level, 1).clip(0), tile.size_px)
                for weight, level in zip(weights, levels, strict=True)
            )
            left, top, right, bottom = tile.core_px
            x, y = tile.shown_px[:2]
            heat[top:bottom, left:right] = np.asarray(own)[top - y : bottom - y, left - x : right - x]
        # The network runs again only where it has a limit on boxes, and a tile is full.
        known = iter([list(candidates)])
        boxes = detect(replace(self.tiled, look=lambda tiles: next(known, None) or self.tiled.look(tiles)), rgb)
        return Explanation(heat / max(heat.max(), 1e-12), boxes[np.isin(boxes.class_id, self.classes)])

    def _look(self, tile: np.ndarray) -> tuple[list[np.ndarray], list[np.ndarray], Boxes]:
        """The (channels, rows, cols) maps, each channel's summed gradient, and the candidates."""
        features = self.network.features(torch.tensor(np.ascontiguousarray(tile))[None].permute(0, 3, 1, 2) / 255)
        maps = [level.requires_grad_() for level in features]
        outputs = self.network.predict(maps)
        if len(outputs) == 1:
            table = outputs[0][0]
            logits = table[torch.isin(table[:, 5], torch.tensor(self.classes)), 4].logit(1e-6)
        else:
            logits = torch.cat([level[0, self.classes].flatten() for level in outputs[1::2]])
        score = logits[logits.sigmoid() >= self.card.threshold].sum()
        gradients = torch.autograd.grad(score, maps, materialize_grads=True)
        return (
            [level[0].detach().numpy() for level in maps],
            [level[0].sum((1, 2)).numpy() for level in gradients],
            self.decode([output[0].detach().numpy() for output in outputs], tile.shape[1::-1]),
        )


def paint(rgb: np.ndarray, explanation: Explanation) -> np.ndarray:
    """The heat from blue to red over `rgb`, which may be of another size, with the detections outlined."""
    heat = cv2.resize(explanation.heat, rgb.shape[1::-1])
    colours = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_TURBO)[..., ::-1]
    painted = cv2.addWeighted(rgb, 0.5, colours, 0.5, 0)
    factor = np.tile(np.divide(rgb.shape[1::-1], explanation.heat.shape[::-1]), 2)
    for left, top, right, bottom in (explanation.boxes.xyxy_px * factor).round().astype(int):
        cv2.rectangle(painted, (left, top), (right, bottom), (255, 255, 255))
    return painted
