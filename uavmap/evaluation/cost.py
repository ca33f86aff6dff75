"""Parameters and GFLOPs, also for a model that exists only as an exported graph."""

import math
from dataclasses import asdict

from uavmap.detection.card import BUNDLED
from uavmap.detection.conversion import read_converted
from uavmap.detection.detector import Detector
from uavmap.detection.openvino_library import ov

USUAL_PX = 640


def detector_cost(detector: Detector) -> dict[str, float]:
    """For an image of 640 px."""
    from uavmap.detection.cost import model_cost  # imports torch

    path = detector.path or BUNDLED
    cost = model_cost(path)
    return asdict(cost) if cost else graph_cost(read_converted(path))


def graph_cost(model: ov.Model) -> dict[str, float]:
    """Counts the weights of convolutions and matrix products. Biases cannot be told from other constants."""
    if model.input().partial_shape.is_dynamic:
        model.reshape([1, 3, USUAL_PX, USUAL_PX])
    parameters = multiplications = 0
    for node in model.get_ordered_ops():
        kind = node.get_type_name()
        if kind not in ("Convolution", "GroupConvolution", "MatMul") or node.output(0).partial_shape.is_dynamic:
            continue
        result, weights = list(node.output(0).shape), math.prod(node.input_value(1).shape)
        if kind == "MatMul":
            depth = list(node.input_value(0).shape)[-2 if node.get_attributes()["transpose_a"] else -1]
        else:
            depth = weights // result[1]
        multiplications += math.prod(result) * depth
        if kind != "MatMul" or node.input_value(1).get_node().get_type_name() in ("Constant", "Convert"):
            parameters += weights
    scale = USUAL_PX**2 / math.prod(list(model.input().shape)[2:])
    return {"parameters": parameters, "gflops": 2 * multiplications * scale / 1e9}
