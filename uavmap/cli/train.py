"""Train a detector on labelled images."""

import argparse
import time
from dataclasses import fields
from pathlib import Path

from uavmap.cli.detector_options import add_device
from uavmap.cli.terminal import warn
from uavmap.errors import InputError
from uavmap.training.schedules import AUGMENTATIONS, OPTIMISERS, SCHEDULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DATA", help="labelled images: a folder, data.yaml or COCO .json")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="MODEL", help="the .safetensors to write")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--minutes", type=float, metavar="M", help="at most, for the whole command (default: 10)")
    length.add_argument("--epochs", type=int, metavar="N", help="passes over the images, however long they take")
    parser.add_argument(
        "--weights", metavar="FILE", help="a .safetensors, an ultralytics .pt or `bundled` (the default)"
    )
    parser.add_argument("--resume", action="store_true", help="go on with a training of MODEL that was cut short")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="decides every random choice (default: 0)")
    add_device(parser)

    network = parser.add_argument_group("network")
    network.add_argument(
        "--arch",
        dest="architecture",
        type=str.lower,
        metavar="NAME",
        help="centres (the starter's), or from random weights: mango, cfadet, cbd, yolov8n and the like",
    )
    network.add_argument("--without", type=_names, action="extend", default=[], metavar="MODULES", help="as gam,wiou")
    network.add_argument("--attention", metavar="KIND", help="gam, se, eca, ca, cbam or none")
    network.add_argument("--box-loss", metavar="KIND", help="wiou, ciou, diou or giou")
    network.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help="as kernel=5")

    add = parser.add_argument_group("schedule").add_argument
    add("--schedule", choices=SCHEDULES, default="quick", help="ours (the default), or a study's")
    add("--optimiser", choices=OPTIMISERS, help="default: the schedule's, as for the options below")
    add("--learning-rate", dest="rate", type=float, metavar="R", help="at its peak")
    add("--batch", type=int, metavar="N", help="crops at a time")
    add("--crop", dest="crop_px", type=int, metavar="PX", help="the side of the network's input")
    add("--object-size", dest="object_px", type=float, metavar="PX", help="resample the median object to this")
    add(
        "--augment",
        dest="augmentations",
        type=_names,
        metavar="LIST",
        help=f"none, or any of {', '.join(AUGMENTATIONS)}",
    )


def _names(text: str) -> tuple[str, ...]:
    return () if text == "none" else tuple(text.lower().replace(",", " ").split())


def _options(args: argparse.Namespace) -> dict[str, str]:
    pairs = [setting.partition("=")[::2] for setting in args.set]
    options: dict[str, str] = {}
    for key, value in [*pairs, ("attention", args.attention), ("box_loss", args.box_loss)]:
        if value is not None and options.setdefault(key.replace("-", "_"), value.lower()) != value.lower():
            raise InputError(f"`{key}` is given twice, with different values. Give one.")
    return options


def execute(args: argparse.Namespace) -> None:
    start_s = time.monotonic()
    from rich.console import Console
    from rich.progress import Progress

    from uavmap.detection.card import BUNDLED
    from uavmap.training.settings import Settings
    from uavmap.training.train import train

    # Loading and unloading torch take seconds, which count too.
    start_s -= (time.monotonic() - start_s) / 2
    args.weights, args.options = BUNDLED if args.weights == "bundled" else args.weights, _options(args)
    settings = Settings(**{setting.name: getattr(args, setting.name) for setting in fields(Settings)})
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("training", total=1)
        trained = train(
            args.data, args.out, settings, lambda done: progress.update(task, completed=done), start_s=start_s
        )

    card, facts = trained.card, trained.card.provenance
    print(
        f"Trained {card.design} for {facts['epochs']} epochs on {facts['training_objects']} objects "
        f"in {facts['training_images']} images, resized by {card.image_scale:.2f}."
    )
    if "held_out_f1" in facts:
        how = "in held-out images" if facts["folds"] == 1 else f"by cross-validation in {facts['folds']} folds"
        print(
            f"F1 {facts['held_out_f1']} on {facts['held_out_objects']} objects {how}, "
            f"which also set the threshold of {card.threshold:.2f}."
        )
    print(f"Model: {args.out}")
    warn(trained.warnings)
