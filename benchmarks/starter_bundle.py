"""Bundles the panicle class of a trained model, with its int8 form, and compares the two on the held-out patches.

python benchmarks/starter_bundle.py DATA MODEL
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np

from uavmap.detection.card import BUNDLED
from uavmap.detection.conversion import read_converted
from uavmap.detection.decoding import decode_maps
from uavmap.detection.detector import BUNDLED_INT8
from uavmap.detection.network import build_network, save_model
from uavmap.detection.openvino_library import ov
from uavmap.detection.openvino_runtime import OpenVinoRunner
from uavmap.detection.tiling import Network, detect, margin_px
from uavmap.training.calibration import measure
from uavmap.training.dataset import read_dataset
from uavmap.training.quantisation import quantise
from uavmap.training.starting import inherit, open_parent

CALIBRATION_PATCHES = 300
OBJECT_PX, THRESHOLD = 20, 0.5
"""At this threshold, totals come out right on the held-out patches and, after fusion, on rendered flights."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path)
    args = parser.parse_args()
    dataset, parent = read_dataset(args.data), open_parent(args.model)
    assert parent.card
    facts = {key: value for key, value in parent.card.provenance.items() if not key.startswith("held_out")}
    own = {"class_names": ("panicle",), "object_px": OBJECT_PX, "image_scale": 1.0, "threshold": THRESHOLD}
    card = parent.card.model_copy(update=own | {"provenance": facts, "trained_on": (), "tuned_on": ()})
    network = build_network(card.design, 1)
    inherit(network, card.class_names, parent)
    save_model(network, card, BUNDLED)
    chosen = np.random.default_rng(0).permutation(len(dataset.training))[:CALIBRATION_PATCHES]
    quantise(BUNDLED, [dataset.training[index].read(card.image_scale)[0] for index in chosen], BUNDLED_INT8)

    decode = partial(decode_maps, threshold=card.threshold)
    runners = {
        "f32": partial(OpenVinoRunner(read_converted(BUNDLED)).look, decode=decode),
        "int8": partial(OpenVinoRunner(ov.Core().read_model(BUNDLED_INT8)).look, decode=decode),
    }
    print("| Kind | Patches | Panicles | Form | Found | F1 |\n| --- | --- | --- | --- | --- | --- |")
    for kind in ("render", "pasted", "real", "labelled", "sprays"):
        patches = [image.read(card.image_scale) for image in dataset.held_out if image.path.name.startswith(kind)]
        true = [boxes[boxes.class_id == 0] for _, boxes in patches]
        for form, runner in runners.items():
            found = [detect(Network(runner, margin_px(card.object_px)), rgb) for rgb, _ in patches]
            accuracy = measure(found, true, card.threshold, card.object_px)
            print(f"| {kind} | {len(patches)} | {accuracy.true} | {form} | {accuracy.found} | {accuracy.f1:.3f} |")


if __name__ == "__main__":
    main()
