"""What a model file says of itself. It is JSON in the header of the .safetensors, so reading it needs no torch."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from safetensors import SafetensorError, safe_open

from uavmap.detection.architectures import Design, choose_design
from uavmap.errors import InputError

BUNDLED = Path(__file__).resolve().parent / "bundled" / "mango-starter.safetensors"
FORMAT_VERSION = 2
"""Format 1 lacks the fields that have defaults, but for `provenance`."""
METADATA_KEY = "uavmap"
LARGEST_ZOOM = 4
"""The most that images are enlarged for training."""


class ModelCard(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format_version: int = FORMAT_VERSION
    architecture: str
    options: dict[str, str] = {}
    class_names: Annotated[tuple[str, ...], Field(min_length=1)]
    object_px: Annotated[float, Field(ge=4, le=256)]
    """The median object, as the root of its box's area, in the pixels that the network sees."""
    image_scale: Annotated[float, Field(gt=0, le=16)]
    """What the training images were resized by to bring their objects to `object_px`."""
    threshold: Annotated[float, Field(gt=0, lt=1)]
    same_iou: Annotated[float, Field(gt=0, lt=1)] = 0.5
    """Two boxes that overlap more are of one object."""
    object_m: Annotated[float, Field(gt=0)] | None = None
    """The median object's real size, which is known for a model that was taught on a flight."""
    tile_px: Annotated[int, Field(ge=64, le=4096, multiple_of=32)] | None = None
    """The side of its tiles, for a network that takes only the size that it was trained on."""
    provenance: dict[str, str | int | float] = {}
    trained_on: tuple[str, ...] = ()
    tuned_on: tuple[str, ...] = ()
    """Fingerprints of the training images, and of those that set the threshold, so that neither is scored on."""

    @property
    def design(self) -> Design:
        return choose_design(self.architecture, self.options)


def read_card(path: Path) -> ModelCard:
    try:
        with safe_open(path, framework="numpy") as file:
            return parse_card((file.metadata() or {})[METADATA_KEY], path)
    except (OSError, SafetensorError, KeyError) as error:
        raise _not_a_model(path) from error


def parse_card(text: str, path: Path) -> ModelCard:
    """From the JSON in the file at `path`."""
    try:
        fields = json.loads(text)
        if fields["format_version"] > FORMAT_VERSION:
            raise InputError(f"Its format is {fields['format_version']}.")
        card = ModelCard.model_validate(fields)
        family = card.design.family
    except InputError as error:
        raise InputError(f"{path} was made by a later uavmap. Upgrade uavmap to use it.") from error
    except (KeyError, TypeError, ValueError) as error:
        raise _not_a_model(path) from error
    if family.one_size and not card.tile_px:
        raise _not_a_model(path)
    return card


def _not_a_model(path: Path) -> InputError:
    return InputError(
        f"{path} is missing, damaged or not a uavmap model. Give a .safetensors file made by `uavmap train`."
    )
