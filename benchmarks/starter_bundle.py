"""Makes a trained model the bundled one, with its int8 form, and compares the two on the held-out patches.

python benchmarks/starter_bundle.py DATA MODEL
"""

import argparse
import shutil
from functools import partial
from pathlib import Path

import numpy as np

from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.conversion import converted
from uavmap.detection.decoding import decode_maps
from uavmap.detection.detector import BUNDLED_INT8
from uavmap.detection.openvino_runtime import OpenVinoRunner
from uavmap.detection.tiling import Network, detect, margin_px
from uavmap.training.calibration import measure
from uavmap.training.dataset import read_dataset
from uavmap.training.quantisation import quantise

CALIBRATION_PATCHES = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path)
    args = parser.parse_args()
    dataset, card = read_dataset(args.data), read_card(args.model)
    BUNDLED.parent.mkdir(exist_ok=True)
    shutil.copyfile(args.model, BUNDLED)
    chosen = np.random.default_rng(0).permutation(len(dataset.training))[:CALIBRATION_PATCHES]
    quantise(BUNDLED, [dataset.training[index].read(card.image_scale)[0] for index in chosen], BUNDLED_INT8)

    decode = partial(decode_maps, threshold=card.threshold)
    runners = {
        "f32": OpenVinoRunner(converted(BUNDLED), decode),
        "int8": OpenVinoRunner(BUNDLED_INT8, decode),
    }
    print("| Kind | Patches | Panicles | Form | Found | F1 |\n| --- | --- | --- | --- | --- | --- |")
    for kind in ("render", "pasted", "real"):
        patches = [image.read(card.image_scale) for image in dataset.held_out if image.path.name.startswith(kind)]
        for form, runner in runners.items():
            found = [detect(Network(runner, margin_px(card.object_px)), rgb) for rgb, _ in patches]
            accuracy = measure(found, [boxes for _, boxes in patches], card.threshold, card.object_px)
            print(f"| {kind} | {len(patches)} | {accuracy.true} | {form} | {accuracy.found} | {accuracy.f1:.3f} |")


if __name__ == "__main__":
    main()
