"""Trains each width for the same CPU time on the set that starter_data.py builds, and prints a table.

OMP_NUM_THREADS=1 python benchmarks/starter_widths.py DATA OUT
"""

import argparse
import time
from pathlib import Path

from uavmap.detection.network import load_network
from uavmap.training.settings import Settings
from uavmap.training.train import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=4)
    args = parser.parse_args()
    print("| `--arch` | Parameters | Epochs | Held-out F1 |\n| --- | --- | --- | --- |")
    for name in ("mango-p", "mango-t", "mango-n"):
        model = args.out / f"{name}.safetensors"
        settings = Settings(args.minutes, architecture=name, device="cpu")
        facts = train(args.data, model, settings, clock=time.process_time).card.provenance
        millions = sum(weight.numel() for weight in load_network(model).parameters()) / 1e6
        print(f"| `{name}` | {millions:.2f} M | {facts['epochs']} | {facts['held_out_f1']} |", flush=True)


if __name__ == "__main__":
    main()
