"""The stages' dataclasses in one .npz file: arrays, and a JSON outline of the rest. Nothing in it can run code."""

import json
from dataclasses import fields, is_dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.cameras.placement import Placement
from uavmap.counting.checked import DetectorCheck
from uavmap.counting.counts import Calibration, Counts, Inflorescences
from uavmap.counting.hand_counts import HandCounts
from uavmap.counting.views import Views
from uavmap.detection.boxes import Boxes
from uavmap.disk import whole
from uavmap.frames.frame import Frame, Skipped
from uavmap.frames.lens import Lens
from uavmap.grid import Grid
from uavmap.layers import Layer
from uavmap.outputs.survey import Survey
from uavmap.prescription.settings import SpraySettings
from uavmap.recipes.recipe import Recipe
from uavmap.register.listing import Listing
from uavmap.surface.surface import Orthomosaic, Surface
from uavmap.tables import Table
from uavmap.trees.orchard import Orchard

GEOMETRY = (Camera, Frame, Grid, Lens, Listing, Orchard, Orthomosaic, Placement, Skipped, Surface)
COUNTING = (Boxes, Calibration, Counts, DetectorCheck, HandCounts, Inflorescences, Table, Views)
STORED = {kind.__name__: kind for kind in (*GEOMETRY, *COUNTING, SpraySettings, Survey)}
"""Run folders hold these classes' and fields' names: a renaming needs a new folder format and a migration."""
LONGEST_INLINE_ARRAY = 16


def save(path: Path, value: Any) -> None:
    """The file is whole or absent. Layers stay in their own files, which must be in its folder."""
    arrays: dict[str, Any] = {}
    outline = json.dumps(_outline(value, arrays), default=partial(_layer_outline, path.parent))
    arrays["outline"] = np.frombuffer(outline.encode(), np.uint8)
    with whole(path) as unfinished, unfinished.open("wb") as file:
        np.savez(file, **arrays)


def load(path: Path) -> Any:
    with path.open("rb") as file, np.load(file) as arrays:
        return json.loads(arrays["outline"].tobytes(), object_hook=partial(_rebuild, arrays, path.parent))


def _outline(value: Any, arrays: dict[str, Any]) -> Any:
    match value:
        case np.ndarray() if value.dtype == object:
            return {"kind": "objects", "value": _outline(value.tolist(), arrays)}
        case np.ndarray() if 0 < value.size <= LONGEST_INLINE_ARRAY:
            return {"kind": "numbers", "value": [value.tolist(), value.dtype.str]}
        case np.ndarray():
            arrays[name := f"array{len(arrays)}"] = value
            return {"kind": "array", "value": name}
        case np.generic():
            return value.item()
        case list() | tuple():
            return {"kind": "tuple", "value": [_outline(item, arrays) for item in value]}
        case dict():
            return {"kind": "dict", "value": [[key, _outline(item, arrays)] for key, item in value.items()]}
        case PurePath():
            return {"kind": "path", "value": value.as_posix()}
        case shapely.Geometry():
            return {"kind": "wkb", "value": shapely.to_wkb(value, hex=True)}
        case Layer():
            return value
        case Recipe():
            return {"kind": "recipe", "value": value.model_dump_json()}
        case _ if is_dataclass(value):
            items = [[field.name, _outline(getattr(value, field.name), arrays)] for field in fields(value)]
            return {"kind": type(value).__name__, "value": items}
    return value


def _layer_outline(folder: Path, layer: Layer) -> Any:
    """Its path is relative, so that the run folder can be moved."""
    name = layer.folder.resolve().relative_to(folder.resolve()).as_posix()
    return {"kind": "layer", "value": [name, layer.shape, layer.kind, layer.side, layer.held.astype(int).tolist()]}


def _layer(folder: Path, name: str, shape: list[int], kind: str, side: int, held: list[list[int]]) -> Layer:
    own = (folder / name).resolve()
    if not own.is_relative_to(folder.resolve()) or np.dtype(kind).kind not in "biuf":
        raise ValueError(f"{name} is no layer of {folder}")
    return Layer(own, tuple(shape), kind, side, np.array(held, bool))


def _rebuild(arrays: Any, folder: Path, node: dict[str, Any]) -> Any:
    builders: dict[str, Any] = {
        "objects": lambda items: np.array(items, object),
        "numbers": lambda parts: np.array(*parts),
        "array": arrays.__getitem__,
        "layer": lambda parts: _layer(folder, *parts),
        "tuple": tuple,
        "dict": dict,
        "path": Path,
        "wkb": shapely.from_wkb,
        "recipe": Recipe.model_validate_json,
    }
    kind, value = node["kind"], node["value"]
    return builders[kind](value) if kind in builders else STORED[kind](**dict(value))
