"""Trains on each set that few_label_sets.py built, as a user would, and scores on its other photos.

    python benchmarks/few_labels.py SETS [NAME ...] [--minutes 3]

Prints a Markdown table. The models are left in SETS.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from uavmap.detection.card import read_card
from uavmap.detection.detector import detect_frame, open_detector
from uavmap.training.calibration import measure
from uavmap.training.formats.supplied import read_supplied
from uavmap.training.labelled import median_object_px


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path)
    parser.add_argument("names", nargs="*", default=["pear", "citrus", "rough", "strawberry"])
    parser.add_argument("--minutes", default="3")
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    print("| Set | Labels | Seconds | Its own F1 | New objects | F1 | Total |\n" + "| --- " * 7 + "|")
    for name in args.names:
        model, start_s = args.sets / name / "model.safetensors", time.monotonic()
        options = ["-o", model, "--minutes", args.minutes, "--seed", args.seed]
        command = [sys.executable, "-m", "uavmap", "train", args.sets / name / "labelled", *options]
        subprocess.run(command, check=True, stdout=sys.stderr)
        seconds, facts = time.monotonic() - start_s, read_card(model).provenance

        detector, images = open_detector(model, "cpu"), read_supplied(args.sets / name / "new").splits["train"]
        found = [detect_frame(detector, image.path, detector.image_scale) for image in images]
        accuracy = measure(found, [image.boxes for image in images], detector.threshold, median_object_px(images))
        print(
            f"| {name} | {facts['training_objects']} in {facts['training_images']} images | {seconds:.0f} "
            f"| {facts['held_out_f1']:.2f} | {accuracy.true} | {accuracy.f1:.2f} "
            f"| {accuracy.found / accuracy.true - 1:+.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
