"""Turns a model file into OpenVINO's form, once, in the user's cache folder."""

import ast
import hashlib
import warnings
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock

from uavmap import __version__
from uavmap.detection.card import METADATA_KEY, ModelCard, parse_card, read_card
from uavmap.detection.decoding import QUERIES, has_box_limit
from uavmap.errors import InputError
from uavmap.offline import cache_folder, forbid_telemetry

forbid_telemetry()

import openvino as ov  # noqa: E402

FACTS = "uavmap"
"""Where a converted ultralytics model keeps its class names, and one of our exports its card."""
MAP_PREFIX = "uavmap_map_"
"""Of the names of the raw maps inside an ONNX export."""


@dataclass(frozen=True)
class Layout:
    """Of an ultralytics detector, which runs on tiles of the one size that it was trained at."""

    class_names: tuple[str, ...]
    size_px: tuple[int, int]
    most_boxes: float


def content_hash(*paths: Path) -> str:
    """Of the files and of the software that converts and runs them."""
    digest = hashlib.sha256(f"{__version__} {ov.__version__}".encode())
    for path in paths:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:32]


def converted(model: Path) -> Path:
    """The .xml, for a .safetensors, .pt or .onnx."""
    folder = cache_folder() / "models" / content_hash(model)
    folder.parent.mkdir(exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "model.xml").exists():
            convert = {".safetensors": from_safetensors, ".pt": _from_pt, ".onnx": _from_onnx}[model.suffix.lower()]
            with TemporaryDirectory(dir=folder.parent) as scratch:
                ov.save_model(convert(model), Path(scratch, "model.xml"), compress_to_fp16=False)
                folder.mkdir(exist_ok=True)
                # The .xml goes last, so that it vouches for the weights.
                for name in ("model.bin", "model.xml"):
                    Path(scratch, name).replace(folder / name)
    return folder / "model.xml"


def card_of(path: Path) -> ModelCard | None:
    """Of a .safetensors, or of an .onnx that was exported from one. None for an ultralytics model."""
    kind = path.suffix.lower()
    if kind == ".safetensors":
        return read_card(path)
    if kind == ".onnx" and (model := ov.Core().read_model(converted(path))).has_rt_info([FACTS, "card"]):
        return parse_card(model.get_rt_info([FACTS, "card"]).astype(str), path)
    return None


def read_layout(xml: Path) -> Layout:
    model = ov.Core().read_model(xml)
    names = tuple(ast.literal_eval(model.get_rt_info([FACTS, "names"]).astype(str)))
    height, width = list(model.input().shape)[2:]
    table = [side.get_length() if side.is_static else QUERIES for side in model.output(0).partial_shape][1:]
    return Layout(names, (width, height), table[0] if has_box_limit(table, len(names)) else float("inf"))


def from_safetensors(path: Path) -> ov.Model:
    from uavmap.detection.network import fused, load_network

    tile_px = read_card(path).tile_px
    return _at_tile_size(_trace(fused(load_network(path)), (tile_px or 128,) * 2), tile_px)


def _from_pt(path: Path) -> ov.Model:
    from uavmap.detection.checkpoint import load_checkpoint

    checkpoint = load_checkpoint(path)
    model = _trace(checkpoint, checkpoint.size_px)
    return _fix(model, checkpoint.class_names, checkpoint.size_px)


def _trace(module: Any, size_px: tuple[int, int]) -> ov.Model:
    import torch

    example = torch.zeros(1, 3, *size_px[::-1])
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        module(example)  # ultralytics' heads build their anchors on the first pass
        return ov.convert_model(torch.jit.trace(module, example, check_trace=False), example_input=example)


def _from_onnx(path: Path) -> ov.Model:
    try:
        model = ov.Core().read_model(path)
        if model.has_rt_info(["framework", METADATA_KEY]):
            return _from_export(model, parse_card(model.get_rt_info(["framework", METADATA_KEY]).astype(str), path))
        facts = {key: model.get_rt_info(["framework", key]).astype(str) for key in ("names", "imgsz", "task")}
        names, (height, width) = ast.literal_eval(facts["names"]), ast.literal_eval(facts["imgsz"])
        if facts["task"] != "detect":
            raise InputError(f"{path} is a model for the task `{facts['task']}`. Give a detector.")
        if model.input().partial_shape[0].get_min_length() > 1:
            raise InputError(f"{path} takes several images at once. Export it again with batch=1.")
        return _fix(model, tuple(str(names[index]) for index in range(len(names))), (width, height))
    except (RuntimeError, LookupError, SyntaxError, TypeError, ValueError) as error:
        raise InputError(
            f"{path} is damaged, or is not an RGB detector exported by ultralytics. "
            "Give the .pt, or export it again with `yolo export format=onnx`."
        ) from error


def _from_export(model: ov.Model, card: ModelCard) -> ov.Model:
    """Cut off at its raw maps, it runs just as the model that it came from does."""
    named = {name: output for node in model.get_ops() for output in node.outputs() for name in output.get_names()}
    if count := sum(name.startswith(MAP_PREFIX) for name in named):
        model = ov.Model([named[f"{MAP_PREFIX}{index}"] for index in range(count)], model.get_parameters())
    model.set_rt_info(card.model_dump_json(), [FACTS, "card"])
    return _at_tile_size(model, card.tile_px)


def _at_tile_size(model: ov.Model, tile_px: int | None) -> ov.Model:
    model.reshape([1, 3, tile_px or -1, tile_px or -1])
    return model


def _fix(model: ov.Model, class_names: tuple[str, ...], size_px: tuple[int, int]) -> ov.Model:
    model.reshape([1, 3, *size_px[::-1]])
    model.set_rt_info(ascii(class_names), [FACTS, "names"])
    return model
