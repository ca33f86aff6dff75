"""Turns a model file into OpenVINO's form, once, in the user's cache folder."""

import ast
import hashlib
import math
import shutil
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uavmap import __version__
from uavmap.detection.card import METADATA_KEY, ModelCard, parse_card, read_card
from uavmap.detection.decoding import QUERIES, has_box_limit
from uavmap.detection.openvino_library import ov
from uavmap.detection.raw_maps import cut_at_maps
from uavmap.disk import flush
from uavmap.errors import InputError
from uavmap.offline import cache_folder

CONVERTER = f"{__version__} form 2 {ov.__version__}"
"""The form goes up whenever a model converts to something else."""
FILES = ("model.xml", "model.bin")
FACTS = "uavmap"
"""Where a converted ultralytics model keeps its layout, and one of our exports its card."""
MAP_PREFIX = "uavmap_map_"
"""Of the names of the raw maps inside an ONNX export."""


@dataclass(frozen=True)
class Layout:
    """Of an ultralytics detector, which runs on tiles of the one size that it was trained at."""

    class_names: tuple[str, ...]
    size_px: tuple[int, int]
    most_boxes: float
    """Of the table that it gives, unless it is cut off at its raw maps."""


def contents_of(model: Path) -> str:
    """The SHA-256 of the file, followed by any weights that an .onnx keeps beside it."""
    digest = hashlib.sha256(content := model.read_bytes())
    if model.suffix.lower() == ".onnx" and b"location" in content:
        for file in _files_beside(model, content):
            digest.update(file.read_bytes())
    return digest.hexdigest()


def _files_beside(model: Path, content: bytes) -> list[Path]:
    import onnx
    from google.protobuf.message import DecodeError

    try:
        graph = onnx.load_from_string(content).graph
    except DecodeError as error:
        raise _not_exported(model) from error
    tensors = [*graph.initializer, *(attribute.t for node in graph.node for attribute in node.attribute)]
    names = sorted({entry.value for tensor in tensors for entry in tensor.external_data if entry.key == "location"})
    for name in names:
        if Path(name).name != name or not (model.parent / name).is_file():
            raise InputError(f"{model} keeps its weights in {name}, which is not beside it. Copy both to one folder.")
    return [model.parent / name for name in names]


def converted(model: Path, contents: str | None = None) -> Path:
    """The .xml, for a .safetensors, .pt or .onnx. Its folder appears whole, and is never written to again."""
    name = hashlib.sha256(f"{CONVERTER} {contents or contents_of(model)}".encode()).hexdigest()[:32]
    folder = cache_folder() / "models" / name
    if not _is_whole(folder):
        from filelock import FileLock

        folder.parent.mkdir(exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not _is_whole(folder):
                _convert(model, folder)
    return folder / FILES[0]


def _is_whole(folder: Path) -> bool:
    return all((folder / name).is_file() for name in FILES)


def _convert(model: Path, folder: Path) -> None:
    graph = {".safetensors": from_safetensors, ".pt": _from_pt, ".onnx": _from_onnx}[model.suffix.lower()](model)
    unfinished = folder.with_suffix(".part")
    for remains in (unfinished, folder):
        shutil.rmtree(remains, ignore_errors=True)
    unfinished.mkdir()
    try:
        ov.save_model(graph, unfinished / FILES[0], compress_to_fp16=False)
        # Reading it back shows a full disk, which OpenVINO does not always report.
        ov.Core().read_model(*((unfinished / name).read_bytes() for name in FILES))
    except RuntimeError as error:
        shutil.rmtree(unfinished, ignore_errors=True)
        raise OSError(f"The converted model cannot be written to {folder.parent}. Free some space there.") from error
    for name in FILES:
        flush(unfinished / name)
    unfinished.rename(folder)


def read_converted(model: Path, contents: str | None = None) -> ov.Model:
    return ov.Core().read_model(converted(model, contents))


def card_of(path: Path, contents: str | None = None) -> ModelCard | None:
    """Of a .safetensors, or of an .onnx that was exported from one. None for an ultralytics model."""
    kind = path.suffix.lower()
    if kind == ".safetensors":
        return read_card(path)
    if kind == ".onnx" and (model := read_converted(path, contents)).has_rt_info([FACTS, "card"]):
        return parse_card(model.get_rt_info([FACTS, "card"]).astype(str), path)
    return None


def read_layout(model: ov.Model) -> Layout:
    names, most_boxes = ast.literal_eval(model.get_rt_info([FACTS, "layout"]).astype(str))
    height, width = list(model.input().shape)[2:]
    return Layout(names, (width, height), most_boxes or math.inf)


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
        raise _not_exported(path) from error


def _not_exported(path: Path) -> InputError:
    return InputError(
        f"{path} is damaged, or is not an RGB detector exported by ultralytics. "
        "Give the .pt, or export it again with `yolo export format=onnx`."
    )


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
    table = [side.get_length() if side.is_static else QUERIES for side in model.output(0).partial_shape][1:]
    most_boxes = table[0] if has_box_limit(table, len(class_names)) else None
    model = cut_at_maps(model, len(class_names))
    model.set_rt_info(ascii((class_names, most_boxes)), [FACTS, "layout"])
    return model
