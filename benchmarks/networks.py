"""Trains the studies' networks, their baselines and some ablations alike on Pear640, and prints the table.

OMP_NUM_THREADS=1 python benchmarks/networks.py Pear640/data/images OUT

The set is github.com/ai-agriculture-circuits-and-systems/Pear640. Models that are already in OUT are kept.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from uavmap.detection.card import read_card
from uavmap.evaluation import evaluate
from uavmap.training.settings import Settings
from uavmap.training.train import train

ALIKE = Settings(epochs=4, batch=16, crop_px=128, object_px=16, device="cpu")
RUNS = [
    ("yolov8n", (), 0),
    ("mango-n", (), 0),
    ("cfadet", (), 0),
    ("yolov9t", (), 0),
    ("cbd", (), 0),
    ("yolov8n", (), 1),
    ("yolov8n", (), 2),
    ("mango-n", ("gam",), 0),
    ("mango-n", ("wiou",), 0),
    ("cfadet", ("cbem", "fam"), 0),
]
"""The architecture, the modules that are left out, and the seed."""
SPLITS = ("train", "test", "train", "train", "val", "train", "train", "test", "train", "train")
"""Of ten runs of photos in the order of their taking, since neighbouring photos can show one tree."""


def split_by_photo(images: Path, out: Path) -> Path:
    """Writes a data.yaml. A tile is named after its photo, with a number added."""
    tiles = sorted(images.absolute().glob("*.jpg"))
    photos = sorted({tile.stem.rpartition("_")[0] for tile in tiles})
    split_of = {photo: SPLITS[index * len(SPLITS) // len(photos)] for index, photo in enumerate(photos)}
    out.mkdir(parents=True, exist_ok=True)
    for split in set(SPLITS):
        listed = (f"{tile}\n" for tile in tiles if split_of[tile.stem.rpartition("_")[0]] == split)
        (out / f"{split}.txt").write_text("".join(listed), encoding="utf-8")
    (out / "data.yaml").write_text("train: train.txt\nval: val.txt\ntest: test.txt\nnames: [pear]\n")
    return out / "data.yaml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("images", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    data = split_by_photo(args.images, args.out / "pear640")
    print("| Network | Seed | Parameters | GFLOPs | AP50 | AP | F1 |\n|" + " --- |" * 7)
    for name, without, seed in RUNS:
        model = args.out / f"{'-no-'.join([name, *without])}-{seed}.safetensors"
        if not model.exists():
            train(data, model, replace(ALIKE, architecture=name, without=without, seed=seed))
        (result,) = evaluate.evaluate(data, [model], settings=evaluate.Settings(split="test", device="cpu")).results
        card, cost, scores = read_card(model), result.cost, result.scores.overall
        print(
            f"| `{card.design}` | {seed} | {float(cost['parameters']) / 1e6:.2f} M | {cost['gflops']:.1f} "
            f"| {scores['ap50']:.3f} | {scores['ap']:.3f} | {scores['f1']:.3f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
