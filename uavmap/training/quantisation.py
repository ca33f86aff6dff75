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
    # Scores stay in floats: picking their peaks takes small differences between them.
    kept = nncf.IgnoredScope(names=_after_last_convolutions(graph), validate=False)
    ov.save_model(nncf.quantize(graph, examples, subset_size=len(images), ignored_scope=kept), xml)


def _after_last_convolutions(graph: ov.Model) -> list[str]:
    before = set()
    for node in reversed(graph.get_ordered_ops()):
        if node.get_type_name() == "Convolution" or node.get_friendly_name() in before:
            before.add(node.get_friendly_name())
            before.update(source.get_node().get_friendly_name() for source in node.input_values())
    return [node.get_friendly_name() for node in graph.get_ordered_ops() if node.get_friendly_name() not in before]
