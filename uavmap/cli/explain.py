"""Show what a model looks at, as Grad-CAM heat maps."""

import argparse
from functools import partial
from pathlib import Path

from uavmap.cli.terminal import warn
from uavmap.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("images", type=Path, metavar="IMAGES", help="an image, or a folder of them")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR", help="gets a picture for each image")
    parser.add_argument("--model", type=Path, metavar="FILE", help="a .safetensors (default: the bundled starter)")
    parser.add_argument("--class", dest="class_name", metavar="NAME", help="explain one class (default: all)")
    parser.add_argument("--scale", type=float, metavar="S", help="resize images by S (default: as in training)")


def execute(args: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.progress import track

    from uavmap.detection.card import BUNDLED, LARGEST_ZOOM
    from uavmap.detection.grad_cam import GradCam
    from uavmap.detection.heat_maps import write_heat_maps

    if args.scale is not None and not 0 < args.scale <= LARGEST_ZOOM:
        raise InputError(f"--scale is {args.scale}; give a number above 0, up to {LARGEST_ZOOM}.")
    explain = GradCam(args.model or BUNDLED, args.class_name)
    console = Console(stderr=True)
    shown = partial(track, description="images", console=console, transient=True, disable=not console.is_terminal)
    written = write_heat_maps(explain, args.images, args.out, args.scale, shown)
    print(f"Explained {written.objects} detections in {written.pictures} images.\nHeat maps: {args.out}")
    warn(written.warnings)
