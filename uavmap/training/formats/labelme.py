"""LabelMe: a .json of shapes for each image, which may hold the image too."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from uavmap.detection.yolo_text import read_text
from uavmap.errors import InputError
from uavmap.training.formats.drawn import Reading, Shape, Sheet, gather
from uavmap.training.formats.files import Files

WITHOUT_AREA = ("point", "points", "line", "linestrip")
IGNORED, BACKGROUND = "__ignore__", "_background_"


class _Shape(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, str_strip_whitespace=True)

    label: Annotated[str, Field(min_length=1)]
    points: Annotated[list[tuple[float, float]], Field(min_length=1)]
    shape_type: str | None = None
    group_id: int | str | None = None


class _File(BaseModel):
    shapes: list[_Shape]
    imagePath: str | None = None
    imageData: str | None = None
    imageWidth: float | None = None
    imageHeight: float | None = None


def read_labelme(files: Files, paths: Sequence[Path]) -> Reading:
    sheets, sizeless = [], []
    for path in paths:
        try:
            file = _File.model_validate_json(read_text(path))
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(
                f"{path} is not LabelMe JSON ({'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}). "
                "Save it again, or remove it."
            ) from error
        image = files.image_of(path, file.imagePath or "")
        # An image of that name in another folder may be another photo. The embedded one cannot be.
        if file.imageData and not (image and image.parent == path.parent):
            image = path
        stated_px = (file.imageWidth, file.imageHeight) if file.imageWidth and file.imageHeight else None
        sizeless += [path for shape in file.shapes if shape.shape_type in WITHOUT_AREA]
        sheets.append(Sheet(path, image, stated_px, _objects(file.shapes)))
    warning = "{} points and lines, such as in {}, are left out. Draw each object as a rectangle, circle or polygon."
    return gather("LabelMe", files, sheets, [warning.format(len(sizeless), sizeless[0])] if sizeless else [])


def _objects(shapes: Sequence[_Shape]) -> list[Shape]:
    """Shapes of one label and one group are the parts of one object, such as a fruit behind a twig."""
    parts: dict[tuple[str, object], list[tuple[float, float]]] = defaultdict(list)
    for index, shape in enumerate(shapes):
        if shape.shape_type in WITHOUT_AREA or shape.label == BACKGROUND:
            continue
        points = shape.points
        if shape.shape_type == "circle":
            (x, y), radius = points[0], math.dist(points[0], points[-1])
            points = [(x - radius, y - radius), (x + radius, y + radius)]
        parts[shape.label, (index,) if shape.group_id is None else shape.group_id] += points
    return [Shape("" if label == IGNORED else label, points, label == IGNORED) for (label, _), points in parts.items()]
