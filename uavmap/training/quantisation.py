"""The int8 form of a model, for OpenVINO."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uavmap.detection.conversion import from_safetensors
from uavmap.offline import forbid_telemetry

forbid_telemetry()

import nncf  # noqa: E402
import openvino as ov  # noqa: E402


def quantise(model: Path, images: Sequence[np.ndarray], xml: Path) -> None:
    """`images` are RGB at the network's scale, with sides that are multiples of 32. Writes a .bin beside the .xml."""
    examples = nncf.Dataset(images, lambda rgb: rgb.transpose(2, 0, 1)[None] / np.float32(255))
    graph = from_safetensors(model)
    ov.save_model(nncf.quantize(graph, examples, subset_size=len(images)), xml)
