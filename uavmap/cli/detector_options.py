"""The options of the commands that run a detector on photos."""

import argparse

from uavmap.errors import InputError
from uavmap.parallel import check_workers

LARGEST_SCALE = 4


def add_device(options: argparse._ActionsContainer) -> None:
    options.add_argument(
        "--device", choices=["auto", "cpu", "cuda"], default="auto", help="auto takes a CUDA card if there is one"
    )


def add_detector_options(parser: argparse.ArgumentParser, threshold: str = "the model's own") -> None:
    parser.add_argument(
        "--scale", type=float, metavar="FACTOR", help="resize the images by this (default: as in the model's training)"
    )
    parser.add_argument("--threshold", type=float, metavar="SCORE", help=f"the least score (default: {threshold})")
    add_device(parser)
    parser.add_argument(
        "--precision", choices=["auto", "f32"], default="auto", help="auto takes the fewest bits that the model bears"
    )
    parser.add_argument("--workers", type=int, metavar="N", help="cores to use (default: all, up to 16)")


def check_detector_options(args: argparse.Namespace) -> None:
    if args.scale is not None and not 0 < args.scale <= LARGEST_SCALE:
        raise InputError(f"--scale is {args.scale}; give a factor above 0, up to {LARGEST_SCALE}.")
    check_workers(args.workers)
    if args.threshold is not None and not 0 < args.threshold < 1:
        raise InputError(f"--threshold is {args.threshold}; give a score between 0 and 1.")
