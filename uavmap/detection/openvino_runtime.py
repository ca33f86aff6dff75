"""Runs a converted network on the CPU, on one core for each thread that calls it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.decoding import Decode
from uavmap.detection.openvino_library import ov

MOST_KERNELS = 2500
"""That are kept ready, one for each layer and shape of tile. So many take about 300 MB."""
# Unpinned, or all the workers would be pinned to the same core.
SETTINGS = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False, "CPU_RUNTIME_CACHE_CAPACITY": MOST_KERNELS}


class OpenVinoRunner:
    def __init__(self, model: ov.Model, allow_16_bit: bool = False) -> None:
        """16-bit floats do not help int8, and would round the coordinates of a network whose one output is boxes."""
        steps = ov.preprocess.PrePostProcessor(model.clone())
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
        for index in range(len(model.outputs)):
            steps.output(index).tensor().set_element_type(ov.Type.f32)
        # Maps of box sides are large and little read, so they stay in the kernels' layout, where OpenVINO can.
        self._channels_last = [
            index
            for index, output in enumerate(model.outputs)
            if index % 2 == 0 and len(output.partial_shape) == 4 and not model.is_dynamic()
        ]
        for index in self._channels_last:
            steps.output(index).model().set_layout(ov.Layout("NCHW"))
            steps.output(index).tensor().set_layout(ov.Layout("NHWC"))
        precision = {} if allow_16_bit and len(model.outputs) > 1 else {"INFERENCE_PRECISION_HINT": "f32"}
        self._core, self._model, self._settings = ov.Core(), steps.build(), SETTINGS | precision
        self._idle: list[ov.InferRequest] = []

    def look(self, tiles: Sequence[np.ndarray], decode: Decode) -> list[Boxes]:
        return [decode(outputs, tile.shape[1::-1]) for outputs, tile in zip(self.run(tiles), tiles, strict=True)]

    def run(self, tiles: Sequence[np.ndarray]) -> Iterator[list[np.ndarray]]:
        """Each tile's outputs, which the next tile's overwrite."""
        with self._request() as request:
            for tile in tiles:
                given = request.infer(tile[None].copy(), share_inputs=True, share_outputs=True).to_tuple()
                yield [
                    output[0].transpose(2, 0, 1) if index in self._channels_last else output[0]
                    for index, output in enumerate(given)
                ]

    @contextmanager
    def _request(self) -> Iterator[ov.InferRequest]:
        """Requests to one compiled model take turns, unless it was told beforehand how many threads there will be.

        So a thread that finds none idle compiles another, while the others do the same or work.
        """
        request = None
        with suppress(IndexError):
            request = self._idle.pop()
        if request is None:
            request = self._core.compile_model(self._model, "CPU", self._settings).create_infer_request()
        yield request
        self._idle.append(request)
