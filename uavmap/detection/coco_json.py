"""COCO's JSON: a whole data set, or a bare list of results."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import OVERHANG, read_text
from uavmap.errors import InputError


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, str_strip_whitespace=True)


class CocoImage(_Record):
    id: int | str
    file_name: str
    width: float | None = Field(None, ge=0)
    height: float | None = Field(None, ge=0)


class Annotation(_Record):
    image_id: int | str
    file_name: str | None = None
    category_id: int = Field(ge=0)
    bbox: tuple[float, float, float, float]
    score: float = Field(1.0, ge=0, le=1)
    area: float | None = None
    iscrowd: bool | None = None


class Category(_Record):
    id: int
    name: str
    supercategory: str | None = None


class Coco(_Record):
    images: list[CocoImage] = []
    annotations: list[Annotation]
    categories: list[Category] = []

    def classes(self) -> dict[int, str]:
        """Names in the order of their IDs, without the empty category that Roboflow puts above the others."""
        used = {box.category_id for box in self.annotations}
        parents = {category.supercategory for category in self.categories if category.supercategory != category.name}
        names = [category.name for category in self.categories]
        return {
            category.id: category.name
            for category in sorted(self.categories, key=lambda category: category.id)
            if category.id in used
            or not (category.name in parents or (category.supercategory == "none" and names.count(category.name) > 1))
        }

    def by_image(self) -> dict[str, list[Annotation]]:
        grouped = defaultdict(list)
        for box in self.annotations:
            grouped[str(box.image_id)].append(box)
        return grouped


def read_coco(path: Path) -> Coco:
    """A list of results gets `images` named as its image IDs, which is how ultralytics saves them."""
    text = read_text(path).lstrip()
    try:
        coco = Coco.model_validate_json(f'{{"annotations": {text}}}' if text.startswith("[") else text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(
            f"{path} is not COCO JSON ({'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}). "
            "Give a COCO .json, or the folder that holds the label files."
        ) from error
    if not coco.images:
        named = {str(box.image_id): box.file_name or str(box.image_id) for box in coco.annotations}
        coco.images = [CocoImage.model_validate({"id": key, "file_name": name}) for key, name in named.items()]
    ids = {str(image.id) for image in coco.images}
    if len(ids) < len(coco.images) or len({image.file_name for image in coco.images}) < len(coco.images):
        raise InputError(f"{path} repeats an `id` or a `file_name` under `images`. List each image once, by its path.")
    categories = {category.id for category in coco.categories}
    for box in coco.annotations:
        if str(box.image_id) not in ids or (categories and box.category_id not in categories):
            raise InputError(
                f"{path} has a box for image {box.image_id} and category {box.category_id}, but does not list both. "
                "Complete its `images` and `categories`."
            )
    if coco.annotations and max(max(box.bbox) for box in coco.annotations) <= 1 + OVERHANG:
        raise InputError(
            f"{path} gives its boxes in fractions. A COCO `bbox` is left, top, width and height in pixels."
        )
    return coco


def to_boxes(annotations: Sequence[Annotation], class_of: dict[int, int]) -> Boxes:
    """`class_of` gives each category ID's class."""
    rows = np.reshape([[*box.bbox, box.score] for box in annotations], (-1, 5))
    class_id = np.array([class_of[box.category_id] for box in annotations], int)
    return Boxes(np.hstack([rows[:, :2], rows[:, :2] + rows[:, 2:4]]), rows[:, 4], class_id)


def write_coco(
    path: Path,
    class_names: Sequence[str],
    images: Sequence[tuple[str, tuple[int, int], Boxes]],
    scores: bool = False,
) -> None:
    """Each image is its name, its (width, height) and its boxes. All IDs count from 1."""
    annotations: list[dict[str, Any]] = []
    for image_id, (_, _, boxes) in enumerate(images, 1):
        rows = zip(boxes.xywh_px.round(3).tolist(), boxes.class_id.tolist(), boxes.score.tolist(), strict=True)
        for bbox, class_id, score in rows:
            box = {"id": len(annotations) + 1, "image_id": image_id, "category_id": class_id + 1, "bbox": bbox}
            box |= {"area": round(bbox[2] * bbox[3], 3), "iscrowd": 0}
            annotations.append(box | {"score": round(score, 6)} if scores else box)
    content = {
        "info": {},
        "images": [
            {"id": image_id, "file_name": name, "width": width, "height": height}
            for image_id, (name, (width, height), _) in enumerate(images, 1)
        ],
        "categories": [{"id": index, "name": name} for index, name in enumerate(class_names, 1)],
        "annotations": annotations,
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content), encoding="utf-8")
