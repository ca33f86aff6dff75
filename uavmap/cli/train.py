"""Train a detector on labelled images."""

import argparse
import sys
import time
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DATA", help="a folder of images and YOLO labels, or its data.yaml")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="MODEL", help="the .safetensors to write")
    parser.add_argument(
        "--arch", metavar="NAME", help="mango-p, mango-t, mango-n (the default, also `mango`) or mango-s"
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--minutes", type=float, default=10, metavar="M", help="for the whole command (default: 10)")
    length.add_argument("--epochs", type=int, metavar="N", help="passes over the images, however long they take")
    parser.add_argument("--weights", metavar="FILE", help="start from this .safetensors, or from `bundled`")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")


def execute(args: argparse.Namespace) -> None:
    start_s = time.monotonic()
    from rich.console import Console
    from rich.progress import Progress

    from uavmap.detection.card import BUNDLED
    from uavmap.training.train import Settings, train

    # Loading and unloading torch take seconds, which count too.
    minutes = args.minutes - min(1.5 * (time.monotonic() - start_s) / 60, args.minutes / 2)
    weights = BUNDLED if args.weights == "bundled" else args.weights and Path(args.weights)
    settings = Settings(minutes, args.epochs, args.arch, weights, args.seed, args.device)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("training", total=1)
        trained = train(args.data, args.out, settings, lambda done: progress.update(task, completed=done))

    card, facts = trained.card, trained.card.provenance
    print(
        f"Trained {card.architecture} for {facts['epochs']} epochs on {facts['training_objects']} objects "
        f"in {facts['training_images']} images, resized by {card.image_scale:.2f}.\n"
        f"In {facts['held_out_images']} held-out images, which set its threshold of {card.threshold:.2f}, "
        f"it finds {facts['held_out_found']} objects for {facts['held_out_objects']}, with F1 {facts['held_out_f1']}.\n"
        f"Model: {args.out}"
    )
    for warning in trained.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
