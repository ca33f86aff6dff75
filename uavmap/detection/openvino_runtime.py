"""Runs a converted network on one CPU thread."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.decoding import Decode
from uavmap.offline import forbid_telemetry

forbid_telemetry()

import openvino as ov  # noqa: E402

# Each worker has one core. Unpinned, or all the workers would be pinned to the same one.
SETTINGS = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False, "CPU_RUNTIME_CACHE_CAPACITY": 20_000}


class OpenVinoRunner:
    def __init__(self, xml: Path, decode: Decode, allow_16_bit: bool = False) -> None:
        """16-bit floats do not help int8, and would round the coordinates of a network whose one output is boxes."""
        core = ov.Core()
        model = core.read_model(xml)
        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
        steps.output(0).tensor().set_element_type(ov.Type.f32)
        precision = {} if allow_16_bit and len(model.outputs) > 1 else {"INFERENCE_PRECISION_HINT": "f32"}
        self.request = core.compile_model(steps.build(), "CPU", SETTINGS | precision).create_infer_request()
        self.decode = decode
        self.busy = Lock()  # a worker on someone's cluster may have several threads

    def __call__(self, tiles: Sequence[np.ndarray]) -> list[Boxes]:
        with self.busy:
            return [self._look(tile) for tile in tiles]

    def _look(self, tile: np.ndarray) -> Boxes:
        outputs = self.request.infer(tile[None].copy(), share_inputs=True, share_outputs=True)
        return self.decode([output[0] for output in outputs.to_tuple()], (tile.shape[1], tile.shape[0]))
