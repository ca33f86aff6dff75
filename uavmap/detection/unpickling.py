"""Reads the pickle in an ultralytics .pt without calling anything that it names.

ultralytics' own safe mode still calls the constructors of its layers, some of which download and write files.
Here each name that torch does not know as plain data becomes an inert record, and only layers are then filled in.
"""

import re
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from pickle import UnpicklingError
from threading import Lock
from typing import Any

import torch
from torch import nn, serialization

from uavmap.detection.ultralytics_parts import DetectionModel

LAYERS = re.compile(r"(torch\.nn\.modules(\.[a-z]\w*)?|ultralytics\.nn\.(tasks|modules(\.[a-z]\w*)?))\.\w+")
RENAMED = {
    "ultralytics.nn.modules.block.Silence": nn.Identity,
    "ultralytics.nn.tasks.YOLOv10DetectionModel": DetectionModel,
}

_lock = Lock()  # torch has one list of allowed names for the whole process


class _Record:
    """What the pickle meant to call or to build. A deep copy of it is the layer, if it is one."""

    name: str
    arguments: tuple[Any, ...] = ()
    state: Any = None

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        # A model that was saved after fusing has this method in place of `forward`.
        if self.name == "builtins.getattr" and self.arguments[1] == "forward_fuse":
            return deepcopy(self.arguments[0], memo).forward_fuse
        if not (kind := _layer_class(self.name)):
            return self
        layer = memo[id(self)] = kind.__new__(kind)
        layer.__setstate__(deepcopy(self.state, memo))
        if any(isinstance(child, _Record) for child in layer.children()):
            raise UnpicklingError(f"{self.name} holds an unknown layer")
        return layer


def read_pickle(path: Path) -> Any:
    """Tensors, plain data, and the layers of torch and ultralytics. Any other object is left an inert record."""
    with _lock:
        allowed = serialization.get_safe_globals()
        serialization.clear_safe_globals()
        try:
            names = serialization.get_unsafe_globals_in_checkpoint(path)
            serialization.add_safe_globals([(type("Record", (_Record,), {"name": name}), name) for name in names])
            return deepcopy(torch.load(path, map_location="cpu", weights_only=True))
        finally:
            serialization.clear_safe_globals()
            serialization.add_safe_globals(allowed)


def _layer_class(name: str) -> type[nn.Module] | None:
    if name in RENAMED:
        return RENAMED[name]
    module, _, attribute = name.rpartition(".")
    kind = getattr(import_module(module), attribute, None) if LAYERS.fullmatch(name) else None
    return kind if isinstance(kind, type) and issubclass(kind, nn.Module) else None
