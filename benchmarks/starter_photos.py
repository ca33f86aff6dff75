"""Patches of real photos for the bundled detector's training set: foliage, and labelled fruit and blossom."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import read_yolo
from uavmap.frames.pixels import find_images, read_rgb, resize

SIZE_PX = 256
HELD_OUT_ONE_IN = 10
CLASSES = ("panicle", "fruit", "blossom")
TILED_SETS = ("AppleBBCH76", "CherryBBCH72")
"""Pear640 is left out, so that it can show how well the model learns a new crop."""
SWAPPED_MASKS = ("20190421_35_2", "tree 2_05-04-19_b")
BLOSSOM_SHARE = 0.12
PETAL_GAP_PX = 7
LEAST_BLOSSOM_PX = 10


class Photos:
    """The held-out patches come from source photos of their own."""

    def __init__(self, folder: Path, held_out: bool) -> None:
        def wanted(source: str) -> bool:
            return (zlib.crc32(source.encode()) % HELD_OUT_ONE_IN == 0) == held_out

        self.tiled = []
        for name in TILED_SETS:
            by_source = defaultdict(list)
            for path in find_images(folder / name / "data" / "images"):
                by_source[path.stem.rpartition("_")[0]].append(path)
            self.tiled.append([tiles for source, tiles in by_source.items() if wanted(source)])
        # Too few to split: the mango photos, and two orchards' blossom and ground, are for training only.
        self.blossom = [] if held_out else list(_blossom(folder))
        self.whole = [] if held_out else [_mango_trees(folder), _orchard_ground(self.blossom)]

    def foliage(self, rng: np.random.Generator) -> np.ndarray:
        """Without flowers."""
        if self.whole and rng.random() < 0.3:
            photos = self.whole[rng.integers(2)]
            rgb = _crop(photos[rng.integers(len(photos))], rng)
        else:
            rgb = _collage(self._tiles(rng), rng)
        return _regrade(np.rot90(rgb, rng.integers(4)), rng)

    def labelled(self, rng: np.random.Generator) -> tuple[np.ndarray, Boxes]:
        """Fruit or blossom, at about the size of the panicles."""
        if self.blossom and rng.random() < BLOSSOM_SHARE:
            return _round_an_object(*self.blossom[rng.integers(len(self.blossom))], CLASSES.index("blossom"), rng)
        while True:
            tiles = self._tiles(rng)
            tile = tiles[rng.integers(len(tiles))]
            labels = tile.parents[1] / "labels" / f"{tile.stem}.txt"
            if labels.exists() and len(boxes := read_yolo(labels, (640, 640))):
                return _round_an_object(read_rgb(tile), boxes.xyxy_px, CLASSES.index("fruit"), rng)

    def _tiles(self, rng: np.random.Generator) -> list[Path]:
        sources = self.tiled[rng.integers(len(self.tiled))]
        return sources[rng.integers(len(sources))]


def _round_an_object(
    rgb: np.ndarray, xyxy_px: np.ndarray, class_id: int, rng: np.random.Generator
) -> tuple[np.ndarray, Boxes]:
    boxes = Boxes(xyxy_px, np.ones(len(xyxy_px)), np.full(len(xyxy_px), class_id))
    side = min(round(SIZE_PX * np.median(boxes.size_px) / rng.uniform(18, 30)), *rgb.shape[:2])
    corner = rng.choice(boxes.centre_px) - side * rng.uniform(0.2, 0.8, 2)
    left, top = corner = corner.clip(0, np.subtract(rgb.shape[1::-1], side)).astype(int)
    boxes = boxes[((boxes.centre_px > corner) & (boxes.centre_px < corner + side)).all(1)]
    moved_px = (boxes.xyxy_px - np.tile(corner, 2)).clip(0, side) * SIZE_PX / side
    patch = resize(rgb[top : top + side, left : left + side], (SIZE_PX, SIZE_PX))
    return patch, Boxes(moved_px, boxes.score, boxes.class_id)


def _mango_trees(folder: Path) -> list[np.ndarray]:
    originals = folder / "MangoNet-Semantic-Dataset" / "MangoNet Dataset" / "Train_data" / "original images"
    return [read_rgb(path, 0.5) for path in find_images(originals)]


def _blossom(folder: Path) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each photo at half size, and a box round each cluster of petals in its mask."""
    train = folder / "UC-hereariim-blossom" / "blossom" / "dataset" / "train"
    for path in find_images(train / "images"):
        if path.stem not in SWAPPED_MASKS:
            rgb = np.asarray(ImageOps.exif_transpose(Image.open(path)).reduce(2))
            mask = np.asarray(Image.open(min((train / "masks").glob(f"{path.stem}*"))).convert("L").reduce(2))
            petals = (mask != np.median(mask)).astype(np.uint8)
            clusters = cv2.morphologyEx(petals, cv2.MORPH_CLOSE, np.ones((PETAL_GAP_PX, PETAL_GAP_PX)))
            xywh = cv2.connectedComponentsWithStats(clusters)[2][1:, :4].astype(float)
            xywh = xywh[xywh[:, 2:].max(1) >= LEAST_BLOSSOM_PX]
            if len(xywh) and mask.shape == rgb.shape[:2]:
                yield rgb, np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]])


def _orchard_ground(blossom: list[tuple[np.ndarray, np.ndarray]]) -> list[np.ndarray]:
    """The grass, soil and gravel below the lowest blossom of each photo. The unlabelled back rows lie higher."""
    tops = [max(0.7, xyxy_px[:, 3].max() / len(rgb) + 0.02) for rgb, xyxy_px in blossom]
    return [rgb[round(top * len(rgb)) :] for (rgb, _), top in zip(blossom, tops, strict=True) if top < 0.9]


def _crop(photo: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    side = round(SIZE_PX * np.exp(rng.uniform(0, np.log(6))))
    top, left = (rng.integers(max(1, extent - side)) for extent in photo.shape[:2])
    part = photo[top : top + side, left : left + side]
    part = resize(part, tuple(round(extent * SIZE_PX / side) for extent in part.shape[1::-1]))
    return np.pad(part, [(0, SIZE_PX - part.shape[0]), (0, SIZE_PX - part.shape[1]), (0, 0)], "symmetric")


@cache
def _sky_share(tile: Path) -> float:
    return float((read_rgb(tile, 1 / 8)[..., 2] > 215).mean())


def _collage(tiles: list[Path], rng: np.random.Generator) -> np.ndarray:
    """A tile shows under a metre, and a drone's patch three: so mostly several tiles of one photo, made small."""
    across = rng.choice([1, 2, 3, 4, 5], p=[0.06, 0.28, 0.3, 0.21, 0.15])
    side = -(-SIZE_PX // across)
    # Some sky stays, as glare.
    odds = np.array([0.02 + (1 - _sky_share(tile)) ** 6 for tile in tiles])
    chosen = rng.choice(len(tiles), (across, across), p=odds / odds.sum())
    rows = [
        [np.rot90(resize(read_rgb(tiles[index], side / 640), (side, side)), rng.integers(4)) for index in row]
        for row in chosen
    ]
    return np.vstack([np.hstack(row) for row in rows])[:SIZE_PX, :SIZE_PX]


def _regrade(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Other seasons and light: all the leaves, or only the sunlit ones, turn yellow or bronze."""
    linear = (rgb / np.float32(255)) ** 2
    if rng.random() < 0.6:
        linear **= rng.uniform(1, 2)  # most of the photos were taken under cloud
    linear *= np.clip(rng.lognormal(np.log(0.21), 0.45) / linear[..., 1].mean(), 0.7, 12)
    if rng.random() < 0.45:
        green = linear[..., 1:2]
        turned = green * np.array([rng.uniform(0.8, 1.5), rng.uniform(0.9, 1.3), rng.uniform(0.1, 0.6)], np.float32)
        dim, bright = np.quantile(green[::4, ::4], np.sort(rng.uniform(0, 1, 2)))
        share = np.clip((green - dim) / (bright - dim + 1e-4), 0, 1) * rng.uniform(0.4, 1)
        linear += share * (turned - linear)
    return (255 * np.sqrt(linear.clip(0, 1))).astype(np.uint8)
