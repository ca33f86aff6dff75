"""Writes labelled images as one folder that is both a YOLO and a COCO set."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import shapely
import yaml
from PIL import Image

from uavmap.detection.boxes import Boxes
from uavmap.detection.coco_json import write_coco
from uavmap.detection.tiling import PADDING
from uavmap.detection.yolo_text import write_yolo
from uavmap.errors import InputError
from uavmap.frames.pixels import IMAGE_SUFFIXES
from uavmap.training.dataset import Dataset
from uavmap.training.labelled import Labelled


def write_dataset(dataset: Dataset, folder: Path) -> None:
    """data.yaml, images/SPLIT, labels/SPLIT and annotations/instances_SPLIT.json, whole or not at all.

    Neither format can say that part of an image was not reviewed, so such parts are cropped away or painted grey.
    """
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder. Give a new one for the labels.")
    splits = {"train": dataset.training, "val": dataset.held_out, "test": dataset.test}
    splits = {split: images for split, images in splits.items() if images}
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix=".labels-") as scratch:
        root = Path(scratch, "set")
        root.mkdir()
        taken: set[str] = set()
        for split, images in splits.items():
            (root / "images" / split).mkdir(parents=True)
            written = []
            for image in images:
                stem = image.path.stem
                stem = f"{stem}_part{len(taken)}" if stem.casefold() in taken else stem
                taken.add(stem.casefold())
                written.append(_write_image(image, root / "images" / split, stem))
                _, size_px, boxes = written[-1]
                write_yolo(root / "labels" / split / f"{stem}.txt", boxes, size_px, scores=False)
            write_coco(root / "annotations" / f"instances_{split}.json", dataset.class_names, written)
        # ultralytics insists on a `val`.
        places = {"train": "images/train", "val": "images/train"} | {split: f"images/{split}" for split in splits}
        fields = places | {"names": dict(enumerate(dataset.class_names))}
        (root / "data.yaml").write_text(yaml.safe_dump(fields, allow_unicode=True, sort_keys=False), encoding="utf-8")
        if folder.exists():
            folder.rmdir()
        root.rename(folder)


def _write_image(image: Labelled, folder: Path, stem: str) -> tuple[str, tuple[int, int], Boxes]:
    if image.reviewed_px is None and image.orientation == 1 and image.path.suffix.lower() in IMAGE_SUFFIXES:
        shutil.copyfile(image.path, folder / (stem + image.path.suffix))
        return stem + image.path.suffix, image.size_px, image.boxes
    rgb, boxes = image.read(1)
    if image.reviewed_px is not None and not image.reviewed_px.is_empty:
        # An object at the region's edge stays whole.
        shown_px = shapely.union_all([image.reviewed_px, *shapely.box(*boxes.xyxy_px.T)])
        low_px, high_px = np.reshape(shown_px.bounds, (2, 2)).clip(0, image.size_px)
        (left, top), (right, bottom) = np.floor(low_px).astype(int), np.ceil(high_px).astype(int)
        shapely.prepare(shown_px)
        shown = shapely.intersects_xy(shown_px, np.arange(left, right) + 0.5, np.arange(top, bottom)[:, None] + 0.5)
        rgb = np.where(shown[..., None], rgb[top:bottom, left:right], np.uint8(PADDING))
        boxes = replace(boxes, xyxy_px=boxes.xyxy_px - [left, top, left, top])
    elif image.reviewed_px is not None:
        rgb = np.full_like(rgb, PADDING)
    Image.fromarray(rgb).save(folder / f"{stem}.jpg", quality=95, subsampling=0)
    return f"{stem}.jpg", (rgb.shape[1], rgb.shape[0]), boxes
