"""The card's code, with the CPU in the card's place."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from threading import Event

import numpy as np
import pytest
import torch

from uavmap.detection import cuda_runtime, detector
from uavmap.detection.cuda_runtime import BATCH, CudaRunner
from uavmap.detection.decoding import decode_own
from uavmap.detection.tiling import detect
from uavmap.detection.torch_runtime import TorchRunner
from uavmap.errors import InputError
from uavmap.frames.pixels import read_rgb

SIZE_PX = (48, 32)


class Toy(torch.nn.Module):
    """Two classes, in any of the three forms that networks give."""

    def __init__(self, form="maps"):
        super().__init__()
        torch.manual_seed(0)
        self.form, self.levels = form, torch.nn.ModuleList(torch.nn.Conv2d(3, 18, side, side) for side in (8, 16))

    def forward(self, images):
        maps = [10 * level(images - 0.5) for level in self.levels]
        if self.form == "maps":
            return tuple(part for level in maps for part in level.split([16, 2], 1))
        table = maps[0][:, :6].flatten(2).sigmoid()
        return (table if self.form == "cells" else table.transpose(1, 2),)


def tiles(count, seed=0):
    return list(np.random.default_rng(seed).integers(0, 256, (count, *SIZE_PX[::-1], 3), np.uint8))


def rows(found):
    return np.vstack([np.column_stack([own.xyxy_px, own.score, own.class_id]) for own in found])


@pytest.mark.parametrize("form", ["maps", "cells", "queries"])
def test_batches_give_each_tile_its_own_boxes(form):
    expected = TorchRunner(Toy(form), "cpu", partial(decode_own, classes=2, threshold=0.9))(tiles(BATCH + 3))
    runner = CudaRunner(Toy(form), 2, SIZE_PX, half=False, device="cpu")
    found = runner.look(tiles(BATCH + 3), 0.9)
    assert list(map(len, found)) == list(map(len, expected)) and 20 < len(rows(found)) < 200
    assert rows(found) == pytest.approx(rows(expected), abs=1e-3)
    assert not len(runner.look([np.full_like(tiles(1)[0], 128)], 0.999)[0])


def test_threads_share_batches_of_one_shape_and_get_what_they_would_alone():
    module, shapes, queued = Toy(), [], Event()
    runner = CudaRunner(module, 2, SIZE_PX, half=True, device="cpu")
    jobs = [(tiles(2, seed), 0.6 + seed / 20) for seed in range(5)]
    alone = [rows(runner.look(*job)) for job in jobs]

    def hold_the_card(_, inputs):
        shapes.append(inputs[0].shape)
        while len(shapes) == 1 and len(runner._waiting) < 10:
            queued.wait(0.01)

    module.register_forward_pre_hook(hold_the_card)
    with ThreadPoolExecutor(5) as pool:
        together = list(pool.map(lambda job: rows(runner.look(*job)), jobs))
    assert shapes == [(BATCH, 3, 32, 48)] * 2
    assert all(map(np.array_equal, alone, together))


def test_an_overflow_is_an_error_in_every_thread_and_never_an_empty_frame():
    module = Toy().requires_grad_(False)
    module.levels[0].weight *= 1e6
    runner = CudaRunner(module, 2, SIZE_PX, half=True, device="cpu")
    with ThreadPoolExecutor(3) as pool:
        for future in [pool.submit(runner.look, tiles(3), 0.5) for _ in range(3)]:
            with pytest.raises(InputError, match="--precision f32"):
                future.result(30)


def test_auto_takes_a_card_and_counts_as_the_cpu_and_a_worker_without_one_says_so(samples, monkeypatch):
    rgb = read_rgb(samples / "flight_2024" / "DJI_0022.JPG", 1.5)[200:520, 300:620]
    on_cpu = detect(detector.network_of(detector.open_detector(None, "cpu")), rgb)
    monkeypatch.setattr("uavmap.detection.devices.has_cuda", lambda: True)
    on_card = detector.open_detector(None)
    assert (on_card.device, on_card.numbers) == ("cuda", "16-bit")
    monkeypatch.setattr(detector, "has_cuda", lambda: False)
    with pytest.raises(InputError, match="a worker has none"):
        detector.network_of(on_card)

    monkeypatch.setattr(detector, "has_cuda", lambda: True)
    monkeypatch.setattr(detector, "CUDA_TILE_PX", 192)
    monkeypatch.setattr(cuda_runtime, "CudaRunner", partial(CudaRunner, device="cpu"))
    found = detect(detector.network_of(replace(on_card, numbers="f32")), rgb)
    assert len(on_cpu) > 20 and len(found) == pytest.approx(len(on_cpu), rel=0.08)
