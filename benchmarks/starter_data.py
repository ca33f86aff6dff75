"""Builds the bundled detector's training set: rendered panicles, and real foliage with and without them.

    python benchmarks/starter_data.py PUBLIC_SETS OUT

PUBLIC_SETS holds clones of the repositories that docs/models.md credits. Each file's name begins with its kind.
"""

import argparse
import zlib
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import write_yolo
from uavmap.frames.pixels import find_images, read_rgb, resize
from uavmap.pipeline.cluster import open_mapper
from uavmap.simulation.patches import render_patch

SIZE_PX = 256
KINDS = ("render", "render", "render", "pasted", "pasted", "real", "real", "real")
HELD_OUT_ONE_IN = 10
NOISE = 2.0
LEAST_CONTRAST = 3.3
MOST_PANICLES = 90
TILED_SETS = ("Pear640", "AppleBBCH76", "CherryBBCH72")
SWAPPED_MASKS = ("20190421_35_2", "tree 2_05-04-19_b")


class Photos:
    """Flowerless real pictures. The held-out ones come from source photos of their own."""

    def __init__(self, folder: Path, held_out: bool) -> None:
        def wanted(source: str) -> bool:
            return (zlib.crc32(source.encode()) % HELD_OUT_ONE_IN == 0) == held_out

        self.tiled = []
        for name in TILED_SETS:
            by_source = defaultdict(list)
            for path in find_images(folder / name / "data" / "images"):
                by_source[path.stem.rpartition("_")[0]].append(path)
            self.tiled.append([tiles for source, tiles in by_source.items() if wanted(source)])
        # Too few to split: the mango photos, and two orchards' ground, are for training only.
        self.whole = [] if held_out else [_mango_trees(folder), _orchard_ground(folder)]

    def draw(self, rng: np.random.Generator) -> np.ndarray:
        if self.whole and rng.random() < 0.3:
            photos = self.whole[rng.integers(2)]
            rgb = _crop(photos[rng.integers(len(photos))], rng)
        else:
            sources = self.tiled[rng.choice(3, p=[0.3, 0.4, 0.3])]
            rgb = _collage(sources[rng.integers(len(sources))], rng)
        return _regrade(np.rot90(rgb, rng.integers(4)), rng)


def _mango_trees(folder: Path) -> list[np.ndarray]:
    originals = folder / "MangoNet-Semantic-Dataset" / "MangoNet Dataset" / "Train_data" / "original images"
    return [read_rgb(path, 0.5) for path in find_images(originals)]


def _orchard_ground(folder: Path) -> list[np.ndarray]:
    """The grass, soil and gravel below the lowest blossom of each photo. The unlabelled back rows lie higher."""
    train = folder / "UC-hereariim-blossom" / "blossom" / "dataset" / "train"
    strips = []
    for path in find_images(train / "images"):
        if path.stem not in SWAPPED_MASKS:
            mask = np.asarray(Image.open(min((train / "masks").glob(f"{path.stem}*"))).convert("L"))
            lowest = np.flatnonzero((mask != np.median(mask)).any(1)).max(initial=0) / len(mask)
            if (top := max(0.7, lowest + 0.02)) < 0.9:
                rgb = np.asarray(ImageOps.exif_transpose(Image.open(path)).reduce(2))
                strips.append(rgb[round(top * len(rgb)) :])
    return strips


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
    across = rng.choice([1, 2, 3, 4, 5], p=[0.12, 0.25, 0.28, 0.2, 0.15])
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


def _from_the_air(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A drone sees roads, roofs and shade behind the leaves, not sky; and a high flight's frames are enlarged."""
    if rng.random() < 0.5:
        sky = np.clip((rgb[..., 2:] - 170.0) / 60, 0, 1)
        ground = rng.uniform(40, 200) * rng.lognormal(0, 0.15, 3)
        rgb = (rgb + sky * (ground - rgb)).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        side = round(SIZE_PX / rng.uniform(1.2, 2.2))
        rgb = resize(rgb[:side, :side], (SIZE_PX, SIZE_PX))
    return rgb


def contrast(rgb: np.ndarray, boxes: Boxes) -> float:
    """How far the median panicle's colour lies from that of the foliage, in the foliage's standard deviations."""
    colour = cv2.GaussianBlur(rgb.astype(np.float32), (0, 0), np.median(boxes.size_px) / 7)
    foliage = np.ones(rgb.shape[:2], bool)
    for left, top, right, bottom in boxes.xyxy_px.round().astype(int):
        foliage[top:bottom, left:right] = False
    cols, rows = boxes.centre_px.astype(int).clip(0, SIZE_PX - 1).T
    offsets = colour[rows, cols] - colour[foliage].mean(0)
    spread = np.cov(colour[foliage].T) + NOISE**2 * np.eye(3)
    return float(np.sqrt(np.median((offsets @ np.linalg.inv(spread) * offsets).sum(1))))


@cache
def _photos(folder: Path, held_out: bool) -> Photos:
    return Photos(folder, held_out)


def write_patch(public_sets: Path, out: Path, seed: int) -> None:
    rng = np.random.default_rng([seed, 1])
    held_out = seed // len(KINDS) % HELD_OUT_ONE_IN == 0
    kind = KINDS[seed % len(KINDS)]
    photo = None if kind == "render" else _photos(public_sets, held_out).draw(rng)
    rgb, boxes = (_from_the_air(photo, rng), Boxes.empty()) if kind == "real" else render_patch(seed, SIZE_PX, photo)
    # Labels on what nobody could make out would teach the network to see panicles in any foliage.
    if len(boxes) > MOST_PANICLES or (kind == "pasted" and len(boxes) and contrast(rgb, boxes) < LEAST_CONTRAST):
        return
    split, name = "val" if held_out else "train", f"{kind}_{seed:06d}"
    write_yolo(out / "labels" / split / f"{name}.txt", boxes, (SIZE_PX, SIZE_PX), scores=False)
    (out / "images" / split).mkdir(parents=True, exist_ok=True)
    # Every kind passes through the same compression, so that its traces tell nothing.
    Image.fromarray(rgb).save(out / "images" / split / f"{name}.jpg", quality=int(rng.integers(65, 97)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("public_sets", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--patches", type=int, default=16_000)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    (args.out / "classes.txt").write_text("panicle\n", encoding="utf-8")
    with open_mapper(args.workers) as mapper:
        list(mapper(partial(write_patch, args.public_sets, args.out), range(args.patches), "rendering"))


if __name__ == "__main__":
    main()
