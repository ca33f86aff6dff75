"""Cuts an ultralytics detector off at its head's raw maps, so that no coordinate is ever computed in few bits."""

import numpy as np

from uavmap.detection.decoding import decode_maps, decode_ultralytics
from uavmap.detection.openvino_library import ov

COMPARED_BOXES, LEAST_SCORE = 50, 1e-30
MOST_ERROR_PX, MOST_SCORE_ERROR = 0.1, 0.01
"""The second is a share of the score, which is tiny on a test image."""


def cut_at_maps(model: ov.Model, classes: int) -> ov.Model:
    """Or the model as it is, unless its own boxes are what `decode_maps` makes of them: heads are often altered."""
    height, width = list(model.input().shape)[2:]
    # Stable, so that each stride's sides stay before its classes.
    maps = sorted(_last_maps(model), key=lambda output: -output.shape[3])
    shapes = [list(output.shape) for output in maps]
    if not maps or len(maps) % 2:
        return model
    for sides, scores in zip(shapes[::2], shapes[1::2], strict=True):
        if sides[1] % 4 or scores[1] != classes or sides[2:] != scores[2:]:
            return model
    both = ov.Model([model.get_results()[0].input_value(0), *maps], model.get_parameters())
    image = np.random.default_rng(0).random((1, 3, height, width), np.float32)
    given = ov.Core().compile_model(both, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(image)
    table, *raw = (output[0] for output in given.to_tuple())
    own = decode_ultralytics([table], (width, height), classes, 0)
    ours = decode_maps(raw, (width, height), LEAST_SCORE)
    if not len(own) or not len(ours):
        return model
    best = own.xyxy_px[np.argsort(-own.score)[:COMPARED_BOXES]]
    error_px = np.abs(best[:, None] - ours.xyxy_px).max(2).min(1).max()
    alike = error_px <= MOST_ERROR_PX and abs(own.score.max() / ours.score.max() - 1) <= MOST_SCORE_ERROR
    return ov.Model(maps, model.get_parameters()) if alike else model


def _last_maps(model: ov.Model) -> list[ov.Output]:
    """Of the biased convolutions that are nearest to the output, in the order in which it takes them up."""
    found, seen, waiting = [], set(), [model.get_results()[0].input_value(0)]
    while waiting:
        output = waiting.pop()
        node = output.get_node()
        if output in seen or node.get_type_name() == "ShapeOf":
            continue
        seen.add(output)
        is_map = output.partial_shape.is_static and len(output.shape) == 4
        if is_map and node.get_type_name() == "Add" and node.input_value(0).get_node().get_type_name() == "Convolution":
            found.append(output)
        else:
            waiting += reversed(node.input_values())
    return found
