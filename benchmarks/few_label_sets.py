"""Builds sets of about 200 labelled objects from public photos, each with other photos to score on.

    python benchmarks/few_label_sets.py PUBLIC_SETS OUT

PUBLIC_SETS holds clones of Pear640, citrus3-detector and cvtk. OUT/NAME/labelled is for `uavmap train`, and
OUT/NAME/new for scoring. The settings of training were chosen on the `-tune` sets, which share no photo with the rest.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import read_yolo, write_yolo
from uavmap.frames.pixels import find_images, read_rgb, resize

OBJECTS = 200
Photo = tuple[str, np.ndarray, Boxes]


def boxes_of(xyxy_px: np.ndarray, class_id: np.ndarray | int = 0) -> Boxes:
    return Boxes(xyxy_px, np.ones(len(xyxy_px)), np.broadcast_to(class_id, len(xyxy_px)))


def pears(folder: Path, part: slice, tiles: int) -> Iterator[Photo]:
    """Tiles in random order, from a run of the source photos."""
    paths = find_images(folder / "Pear640" / "data" / "images")
    sources = sorted({path.stem.rpartition("_")[0] for path in paths})[part]
    paths = [path for path in paths if path.stem.rpartition("_")[0] in sources]
    for index in np.random.default_rng(0).permutation(len(paths))[:tiles]:
        labels = paths[index].parents[1] / "labels" / f"{paths[index].stem}.txt"
        boxes = read_yolo(labels, (640, 640)) if labels.exists() else Boxes.empty()
        yield paths[index].stem, read_rgb(paths[index]), boxes_of(boxes.xyxy_px)


def citrus(folder: Path, tiles: Iterable[int], share: float = 1) -> Iterator[Photo]:
    """The top `share` of each orthophoto tile."""
    data = folder / "citrus3-detector" / "data"
    table = pd.read_csv(data / "labels" / "labels_tifname_porcentual.csv")
    for tile in tiles:
        name = f"database_batch_{tile}.tif"
        rgb = read_rgb(data / "database" / "test" / "tif_x4_res" / name)
        percent = table.loc[table.image_path == name, ["xmin", "ymin", "xmax", "ymax"]].to_numpy()
        boxes = boxes_of(percent / 100 * np.tile(rgb.shape[1::-1], 2))
        rgb = rgb[: round(share * len(rgb))]
        boxes = boxes[boxes.centre_px[:, 1] < len(rgb)]
        yield f"tile_{tile}", rgb, replace(boxes, xyxy_px=boxes.xyxy_px.clip(0, np.tile(rgb.shape[1::-1], 2)))


def strawberries(folder: Path, *splits: str) -> Iterator[Photo]:
    for split in splits:
        place = folder / "cvtk" / "tests" / "data" / "strawberry" / split
        coco = json.loads((place / "bbox.json").read_text(encoding="utf-8"))
        rows, classes = defaultdict(list), [category["id"] for category in coco["categories"]]
        for box in coco["annotations"]:
            rows[box["image_id"]].append([*box["bbox"], classes.index(box["category_id"])])
        for image in coco["images"]:
            table, name = np.reshape(rows[image["id"]], (-1, 5)), Path(image["file_name"])
            boxes = boxes_of(np.hstack([table[:, :2], table[:, :2] + table[:, 2:4]]), table[:, 4].astype(int))
            yield name.stem, read_rgb(place / "images" / name.name), boxes


def roughened(photos: Iterable[Photo]) -> Iterator[Photo]:
    """Photos at sizes that vary threefold. Boxes are off by 10% in place and 20% in size, and one in 20 is left out."""
    rng = np.random.default_rng(0)
    for name, rgb, exact in photos:
        side_px = round(len(rgb) / 3 ** rng.random())
        boxes = exact[rng.random(len(exact)) > 0.05]
        extent_px = boxes.xyxy_px[:, 2:] - boxes.xyxy_px[:, :2]
        centre_px = boxes.centre_px + rng.normal(0, 0.1, extent_px.shape) * extent_px
        half_px = extent_px * rng.lognormal(0.1, 0.2, extent_px.shape) / 2
        xyxy_px = np.hstack([centre_px - half_px, centre_px + half_px]).clip(0, len(rgb)) * side_px / len(rgb)
        yield name, resize(rgb, (side_px, side_px)), boxes_of(xyxy_px)


def write(folder: Path, photos: Iterable[Photo], most_objects: float = np.inf) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sizes_px = []
    for name, rgb, boxes in photos:
        Image.fromarray(rgb).save(folder / f"{name}.jpg", quality=95)
        write_yolo(folder / f"{name}.txt", boxes, rgb.shape[1::-1], scores=False)
        sizes_px.append(boxes.size_px)
        if sum(map(len, sizes_px)) >= most_objects:
            break
    spread_px = np.percentile(np.concatenate(sizes_px), [5, 50, 95]).round()
    print(f"{folder}: {sum(map(len, sizes_px))} objects in {len(sizes_px)} images, of {spread_px} px (5, 50, 95%)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("public_sets", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    public = args.public_sets
    sets = {
        "pear-tune": (pears(public, np.s_[0:28:2], 99), pears(public, np.s_[1:28:2], 100)),
        "rough-tune": (roughened(pears(public, np.s_[1:28:2], 99)), roughened(pears(public, np.s_[0:28:2], 100))),
        "citrus-tune": (citrus(public, (1, 14), 0.4), citrus(public, (5, 17))),
        "pear": (pears(public, np.s_[28::2], 99), pears(public, np.s_[29::2], 200)),
        "rough": (roughened(pears(public, np.s_[28::2], 99)), roughened(pears(public, np.s_[29::2], 200))),
        "citrus": (citrus(public, (7, 16), 0.4), citrus(public, (4, 9, 20))),
        "strawberry": (strawberries(public, "train"), strawberries(public, "valid", "test")),
    }
    for name, (labelled, new) in sets.items():
        write(args.out / name / "labelled", labelled, OBJECTS)
        write(args.out / name / "new", new)


if __name__ == "__main__":
    main()
