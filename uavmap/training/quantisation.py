"""The int8 form of a model that is to be shipped, so that running it needs neither torch nor a trial."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uavmap.detection.conversion import from_safetensors
from uavmap.detection.int8 import levels_of, to_int8, with_gauges
from uavmap.detection.openvino_library import ov
from uavmap.detection.openvino_runtime import OpenVinoRunner


def quantise(model: Path, images: Sequence[np.ndarray], xml: Path) -> None:
    """`images` are RGB at the network's scale, with sides that are multiples of 32. Writes a .bin beside the .xml."""
    graph = from_safetensors(model)
    readings = [[gauge.copy() for gauge in outputs[-2:]] for outputs in OpenVinoRunner(with_gauges(graph)).run(images)]
    ov.save_model(to_int8(graph, levels_of(readings)), xml, compress_to_fp16=False)
