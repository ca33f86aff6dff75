"""What a model file says of itself. It is JSON in the header of the .safetensors, so reading it needs no torch."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from safetensors import SafetensorError, safe_open

from uavmap.errors import InputError

BUNDLED = Path(__file__).parent / "bundled" / "mango-starter.safetensors"
FORMAT_VERSION = 1
METADATA_KEY = "uavmap"
WIDTHS = {"mango-p": 0.125, "mango-t": 0.1875, "mango-n": 0.25, "mango-s": 0.5}
"""The architectures, each with its share of YOLOv8's full channel counts."""
DEFAULT_ARCHITECTURE = "mango-n"


class ModelCard(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format_version: int = FORMAT_VERSION
    architecture: str
    class_names: Annotated[tuple[str, ...], Field(min_length=1)]
    object_px: Annotated[float, Field(ge=4, le=256)]
    """The median object, as the root of its box's area, in the pixels that the network sees."""
    image_scale: Annotated[float, Field(gt=0, le=16)]
    """What the training images were resized by to bring their objects to `object_px`."""
    threshold: Annotated[float, Field(gt=0, lt=1)]
    provenance: dict[str, str | int | float] = {}


def read_card(path: Path) -> ModelCard:
    try:
        with safe_open(path, framework="numpy") as file:
            fields = json.loads((file.metadata() or {})[METADATA_KEY])
        if fields["format_version"] > FORMAT_VERSION or fields["architecture"] not in WIDTHS:
            raise InputError(f"{path} was made by a later uavmap. Upgrade uavmap to use it.")
        return ModelCard.model_validate(fields)
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{path} is missing, damaged or not a uavmap model. Give a .safetensors file made by `uavmap train`."
        ) from error
