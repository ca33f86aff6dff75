"""`uavmap detect` against SAHI, with the same ultralytics weights, tiles and threshold: seconds and AP50.

pip install sahi
python benchmarks/detect_speed.py RENDERED_FLIGHT WEIGHTS.pt SCRATCH

RENDERED_FLIGHT is a folder from `uavmap simulate`. Every time is of a whole command, with its start-up.
"""

import argparse
import os
import shutil
from pathlib import Path

import timing

from uavmap.detection.conversion import converted
from uavmap.detection.yolo_text import read_yolo
from uavmap.evaluation.scores import Found, score
from uavmap.frames.pixels import find_images, image_size_px
from uavmap.training.labelled import Labelled


def labelled(image: Path, labels: Path) -> Labelled:
    size_px = image_size_px(image)
    return Labelled(image, 1, size_px, read_yolo(labels / f"{image.stem}.txt", size_px))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("flight", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--frames", type=int, default=100, help="at most so many, evenly spread")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--f32", action="store_true", help="also run with --precision f32")
    args = parser.parse_args()
    frames, folder = find_images(args.flight / "flight"), args.scratch / "frames"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    count = min(args.frames, len(frames))
    chosen = [frames[(2 * index + 1) * len(frames) // (2 * count)] for index in range(count)]
    images = [labelled(Path(shutil.copy(frame, folder)), args.flight / "labels") for frame in chosen]

    options = ("--device", args.device, "--workers", args.workers)
    peer = timing.python(Path(__file__).with_name("sahi_peer.py"), folder, args.weights, args.scratch / "0", *options)
    costs = {"SAHI": peer}
    shutil.rmtree(converted(args.weights).parent)
    runs = {"uavmap, converting the model": (), "uavmap": ()}
    for name, more in (runs | ({"uavmap --precision f32": ("--precision", "f32")} if args.f32 else {})).items():
        out = args.scratch / str(len(costs))
        costs[name] = timing.uavmap("detect", folder, "-o", out, "--model", args.weights, *options, *more)

    print(f"{count} frames, {sum(len(image.boxes) for image in images)} objects, on {args.device}\n")
    print("| Program | Seconds | Times as fast | Peak GB | Boxes | AP50 |\n| --- | --- | --- | --- | --- | --- |")
    for index, (name, cost) in enumerate(costs.items()):
        boxes = [read_yolo(args.scratch / str(index) / f"{image.path.stem}.txt", image.size_px) for image in images]
        ap50 = score([Found(own, own) for own in boxes], images, ["object"]).overall["ap50"]
        speed = f"{cost.seconds:.1f} | {peer.seconds / cost.seconds:.2f} | {cost.peak_gb:.1f}"
        print(f"| {name} | {speed} | {sum(map(len, boxes))} | {ap50:.3f} |")


if __name__ == "__main__":
    main()
