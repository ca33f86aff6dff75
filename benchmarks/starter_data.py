"""Builds the bundled detector's training set: rendered panicles, real foliage with and without them, and real crops.

    python benchmarks/starter_data.py PUBLIC_SETS OUT

PUBLIC_SETS holds clones of the repositories that docs/models.md credits. Each file's name begins with its kind.
"""

import argparse
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from starter_photos import CLASSES, HELD_OUT_ONE_IN, SIZE_PX, Photos

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import write_yolo
from uavmap.frames.pixels import resize
from uavmap.pipeline.workers import open_mapper
from uavmap.simulation.patches import render_patch

KINDS = (
    *("render", "render", "render", "pasted", "pasted", "real", "real", "labelled"),
    *("render", "render", "render", "pasted", "pasted", "real", "labelled", "labelled"),
)
SMALL_LEAVED_SEEDS = range(20_000, 20_800)
RUN = 8
"""So many seeds in a row are held out together."""
NOISE = 2.0
LEAST_CONTRAST = 3.3
MOST_PANICLES = 90


def _clutter(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """What the ground photos lack: ribbed roofs, and the glints of water, glass and stones."""
    rgb = rgb.copy()
    if rng.random() < 0.12:
        angle, middle_px, sides_px = rng.uniform(0, np.pi), rng.uniform(0, SIZE_PX, 2), rng.uniform(20, 220, 2)
        rows, cols = np.mgrid[:SIZE_PX, :SIZE_PX] - middle_px[:, None, None]
        along, across = rows * np.cos(angle) + cols * np.sin(angle), cols * np.cos(angle) - rows * np.sin(angle)
        ribs = rng.uniform(0, 0.25) * np.sin(along / rng.uniform(0.7, 4)) + 0.08 * np.sin(across / rng.uniform(1, 9))
        stains = cv2.resize(rng.normal(0, rng.uniform(0, 0.15), (12, 12)), (SIZE_PX, SIZE_PX))
        colour = rng.uniform(80, 250) * (1 - rng.uniform(-0.2, 1) * np.array([0, 0.35, 0.5]))
        roof = (np.abs(along) < sides_px[0] / 2) & (np.abs(across) < sides_px[1] / 2)
        rgb[roof] = ((1 + ribs + stains)[roof, None] * colour).clip(0, 255)
    if rng.random() < 0.12:
        glints = np.zeros(rgb.shape[:2], np.uint8)
        for _ in range(rng.integers(3, 40)):
            radii_px = rng.lognormal(1, 0.6, 2).astype(int).tolist()
            cv2.ellipse(glints, rng.integers(SIZE_PX, size=2).tolist(), radii_px, rng.uniform(0, 180), 0, 360, 255, -1)
        share = cv2.GaussianBlur(glints, (0, 0), rng.uniform(0.6, 2))[..., None] / 255
        rgb = (rgb + share * (rng.uniform(190, 255) - rgb)).astype(np.uint8)
    return rgb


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
    held_out = seed // RUN % HELD_OUT_ONE_IN == 0
    kind = "sprays" if seed in SMALL_LEAVED_SEEDS else KINDS[seed % len(KINDS)]
    if kind == "render":
        rgb, boxes = render_patch(seed, SIZE_PX)
    elif kind == "sprays":
        rgb, boxes = render_patch(seed, SIZE_PX, small_leaved=True)
        rgb = _from_the_air(rgb, rng)
    elif kind == "labelled":
        rgb, boxes = _photos(public_sets, held_out).labelled(rng)
    else:
        photo = _clutter(_photos(public_sets, held_out).foliage(rng), rng)
        rgb, boxes = (
            (_from_the_air(photo, rng), Boxes.empty()) if kind == "real" else render_patch(seed, SIZE_PX, photo)
        )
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
    parser.add_argument("--patches", type=int, default=SMALL_LEAVED_SEEDS.stop)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    (args.out / "classes.txt").write_text("".join(f"{name}\n" for name in CLASSES), encoding="utf-8")
    with open_mapper(args.workers) as mapper:
        list(mapper(partial(write_patch, args.public_sets, args.out), range(args.patches), "rendering"))


if __name__ == "__main__":
    main()
