"""Rewrites a converted network so that its convolutions work in 8-bit integers.

Each map that a convolution reads is rounded to whole steps where it is made, and stays in integers through
concatenation, splitting, pooling and enlarging. Every channel has its own step, which the convolution takes into its
weights (as in SmoothQuant: Xiao and others, 2023), so a faint channel does not vanish beside a strong one.
"""

from collections.abc import Sequence

import numpy as np

from uavmap.detection.openvino_library import op, ov

FAINTEST_CHANNEL = 1 / 64
"""Of the strongest. A channel that the sample left idle must still have room."""
WEIGHT_LEVELS = 64
"""Either side of 0. CPUs without VNNI add two products in 16 bits, which more would overflow."""


def with_gauges(model: ov.Model) -> ov.Model:
    """A copy with two more outputs, for `levels_of`."""
    model, axes = model.clone(), np.array([0, 2, 3])
    sources, _, convolutions = _survey(model)
    peaks = [op.negative(op.reduce_min(source, axes)) for source in sources]
    peaks += [op.reduce_max(source, axes) for source in sources]
    means = [op.reduce_mean(node.input_value(0), axes) for node in convolutions]
    model.add_results([op.result(op.unsqueeze(op.concat(row, 0), np.array(0))) for row in (peaks, means)])
    return model


def levels_of(readings: Sequence[Sequence[np.ndarray]]) -> bytes:
    """From the two gauges on each of some tiles: how far each channel reaches either way, and its mean."""
    peaks, means = zip(*readings, strict=True)
    return np.concatenate([np.max(peaks, 0), np.mean(means, 0)], dtype="<f4").tobytes()


def can_round(model: ov.Model) -> bool:
    """Coordinates would not survive, so only a network that ends in raw maps can."""
    return len(model.outputs) > 1 and bool(_survey(model)[0])


def to_int8(model: ov.Model, levels: bytes) -> ov.Model:
    model = model.clone()
    sources, movers, convolutions = _survey(model)
    parts = _by_map(np.frombuffer(levels, "<f4"), [*sources, *sources, *(node.input_value(0) for node in convolutions)])
    count, steps = len(sources), {}
    for source, below, above in zip(sources, parts[:count], parts[count : 2 * count], strict=True):
        rounded, step = _round(source, below, above)
        steps[rounded] = step
    for node in movers:
        maps = node.outputs()[: 1 if node.get_type_name() == "MaxPool" else None]  # its second output is indices
        steps |= zip(maps, _by_map(np.concatenate([steps[value] for value in _moved(node)]), maps), strict=True)

    for node, mean in zip(convolutions, parts[2 * count :], strict=True):
        _round_weights(node, steps[node.input_value(0)], mean)

    take_integers = {node.get_instance_id() for node in movers + convolutions}
    for integers, step in steps.items():
        for reader in integers.get_target_inputs():
            node = reader.get_node()
            if node.get_instance_id() not in take_integers and node.get_type_name() != "ShapeOf":
                reader.replace_source_output(op.multiply(integers, step.reshape(1, -1, 1, 1)).output(0))
    model.validate_nodes_and_infer_types()
    return model


def _survey(model: ov.Model) -> tuple[list[ov.Output], list[ov.Node], list[ov.Node]]:
    """The maps to round, the nodes that only move their values on, and the convolutions. All in the graph's order."""
    nodes = model.get_ordered_ops()
    convolutions = [node for node in nodes if _is_convolution(node)]
    wanted = {node.input_value(0) for node in convolutions}
    sources, movers = [], []
    for node in reversed(nodes):
        if own := [output for output in node.outputs() if output in wanted]:
            if moved := _moved(node):
                wanted.update(moved)
                movers.append(node)
            else:
                sources += own
    return sources[::-1], movers[::-1], convolutions


def _is_convolution(node: ov.Node) -> bool:
    """One that is worth rounding: not the few products of an attention module, on a map of one cell."""
    if node.get_type_name() != "Convolution" or node.input_value(1).get_node().get_type_name() != "Constant":
        return False
    shape, is_f32 = node.input_value(0).partial_shape, node.get_element_type() == ov.Type.f32
    return is_f32 and len(shape) == 4 and shape[1].is_static and all(side != 1 for side in list(shape)[2:])


def _moved(node: ov.Node) -> list[ov.Output]:
    """The maps whose values it passes on unchanged, with the channels in their order."""
    kind, values = node.get_type_name(), node.input_values()
    if kind == "Concat":
        return values if node.get_attributes()["axis"] in (1, -3) else []
    if kind in ("Split", "VariadicSplit"):
        return values[:1] if sum(map(_channels, node.outputs())) == _channels(values[0]) > 0 else []
    if kind == "MaxPool" or (kind == "Interpolate" and node.get_attributes()["mode"] == "nearest"):
        return values[:1] if _channels(node.output(0)) == _channels(values[0]) else []
    return []


def _channels(output: ov.Output) -> int:
    return output.partial_shape[1].get_min_length()


def _by_map(by_channel: np.ndarray, maps: Sequence[ov.Output]) -> list[np.ndarray]:
    return np.split(by_channel, np.cumsum([_channels(one) for one in maps[:-1]], dtype=int))


def _round(source: ov.Output, below: np.ndarray, above: np.ndarray) -> tuple[ov.Output, np.ndarray]:
    """Gives the source's readers whole numbers. Returns those, and what 1 stands for in each channel."""
    least, most = (-128, 127) if below.max() > 0 else (0, 255)
    if source.get_node().get_type_name() == "Parameter":
        reach = np.ones_like(above)  # the pixels' own levels
    else:
        reach = np.maximum(below, above)
        strongest = max(reach.max(), np.float32(1e-6))
        # Half way to the strongest: room for larger values than the sample held, and weights that stay even.
        reach = np.sqrt(np.maximum(reach, FAINTEST_CHANNEL * strongest) * strongest)
    step, readers = reach / most, source.get_target_inputs()
    limits = (limit * step.reshape(1, -1, 1, 1) for limit in (least, most))
    return _redirect(readers, op.fake_quantize(source, *limits, np.float32(least), np.float32(most), 256)), step


def _round_weights(convolution: ov.Node, input_step: np.ndarray, input_mean: np.ndarray) -> None:
    """What the rounding adds to the mean input is taken off again (Nagel and others, 2019), or counts would drift."""
    weights = convolution.input_value(1).get_node().data * input_step.reshape(1, -1, 1, 1)
    step = np.abs(weights).max((1, 2, 3), keepdims=True).clip(1e-20) / WEIGHT_LEVELS
    integers = np.rint(weights / step).astype(np.int8)
    convolution.input(1).replace_source_output(op.multiply(op.convert(op.constant(integers), "f32"), step).output(0))
    lacking = ((weights - integers * step).sum((2, 3)) * (input_mean / input_step)).sum(1)
    readers = convolution.output(0).get_target_inputs()
    _redirect(readers, op.add(convolution, lacking.reshape(1, -1, 1, 1)))


def _redirect(readers: set[ov.Input], node: ov.Node) -> ov.Output:
    for reader in readers:
        reader.replace_source_output(node.output(0))
    return node.output(0)
