"""Runs one copy of a network on a CUDA card, for all the threads that decode frames."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from threading import Lock

import numpy as np
import torch
from torch import Tensor

from uavmap.detection.boxes import Boxes
from uavmap.detection.decoding import decode_cells, decode_ultralytics, has_box_limit, logit
from uavmap.errors import InputError

BATCH = 8
"""Always full, if need be with old tiles: cuDNN picks its sums by the shape, so a tile's boxes depend on no other."""


@dataclass(eq=False)
class _Turn:
    tile: np.ndarray
    boxes: Callable[[float], Boxes] | None = None
    """From the threshold. It is called by the tile's own thread, while the card goes on."""


class CudaRunner:
    """Tiles of all threads wait in one queue. Whichever thread finds the card free runs the next batch of them."""

    def __init__(
        self, module: torch.nn.Module, classes: int, size_px: tuple[int, int], half: bool, device: str = "cuda"
    ) -> None:
        self._module = module.eval().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._classes, self._size_px, self._half, self._device = classes, size_px, half, device
        self._staged = torch.zeros(BATCH, *size_px[::-1], 3, dtype=torch.uint8, pin_memory=device == "cuda")
        self._waiting: deque[tuple[_Turn, float]] = deque()
        self._card = Lock()

    def look(self, tiles: Sequence[np.ndarray], threshold: float) -> list[Boxes]:
        turns = [_Turn(tile) for tile in tiles]
        self._waiting.extend([(turn, threshold) for turn in turns])
        found = []
        for turn in turns:
            while turn.boxes is None:
                with self._card:
                    if turn.boxes is None:
                        self._run_batch()
            found.append(turn.boxes(threshold))
        return found

    def _run_batch(self) -> None:
        """Tiles leave the queue only once they are done, so a failure reaches every thread that waits for them."""
        batch = [self._waiting[index] for index in range(min(BATCH, len(self._waiting)))]
        for slot, (turn, _) in zip(self._staged.numpy(), batch, strict=False):
            slot[:] = turn.tile
        with torch.inference_mode():
            images = self._staged.to(self._device, non_blocking=True).permute(0, 3, 1, 2) / 255
            with torch.autocast(self._device, torch.float16, enabled=self._half):
                outputs = [output[: len(batch)].float() for output in self._module(images)]
            if not torch.stack([output.isfinite().all() for output in outputs]).all():
                raise InputError("The model's numbers overflow on this card. Give --precision f32, or --device cpu.")
            decoders = self._fetch(outputs, min(threshold for _, threshold in batch))
        for decoder in decoders:
            self._waiting.popleft()[0].boxes = decoder

    def _fetch(self, outputs: list[Tensor], least_score: float) -> list[Callable[[float], Boxes]]:
        """Only the cells that fire leave the card, in one copy."""
        classes, size_px, count = self._classes, self._size_px, len(outputs[0])
        if len(outputs) > 1:
            levels = zip(outputs[::2], outputs[1::2], strict=True)
            cells = _by_tile(torch.cat([_firing(*level, size_px[0], least_score) for level in levels]), count)
            return [partial(decode_cells, own, classes) for own in cells]
        table = outputs[0]
        if has_box_limit(table.shape[1:], classes):
            tables = list(table.cpu().numpy())
        else:
            tile, cell = torch.nonzero(table[:, 4:].amax(1) >= least_score, as_tuple=True)
            tables = [own.T for own in _by_tile(torch.column_stack([tile, table[tile, :, cell]]), count)]
        return [partial(decode_ultralytics, [own], size_px, classes) for own in tables]


def _firing(sides: Tensor, classes: Tensor, width_px: int, least_score: float) -> Tensor:
    """For each cell its tile, and then a row as `decode_cells` reads it."""
    tile, row, col = torch.nonzero(classes.amax(1) >= logit(least_score), as_tuple=True)
    stride = torch.full_like(tile, width_px // sides.shape[3])
    return torch.column_stack([tile, stride, col, row, classes[tile, :, row, col], sides[tile, :, row, col]])


def _by_tile(rows: Tensor, count: int) -> list[np.ndarray]:
    fetched = rows.cpu().numpy()
    return [fetched[fetched[:, 0] == tile, 1:] for tile in range(count)]
