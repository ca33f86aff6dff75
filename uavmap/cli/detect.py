"""Detect objects in images, and write a YOLO .txt with scores for each."""

import argparse
import sys
from pathlib import Path

from uavmap.errors import InputError

LARGEST_SCALE = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("images", type=Path, metavar="IMAGES", help="an image, or a folder with its sub-folders")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--model", type=Path, metavar="FILE", help="ours, or an ultralytics .pt or .onnx (default: the bundled starter)"
    )
    parser.add_argument(
        "--scale", type=float, metavar="FACTOR", help="resize the images by this (default: as in the model's training)"
    )
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one a core)")


def execute(args: argparse.Namespace) -> None:
    from uavmap.detection.detector import open_detector
    from uavmap.detection.folder import detect_images, name_outputs
    from uavmap.pipeline.cluster import open_mapper

    if args.scale is not None and not 0 < args.scale <= LARGEST_SCALE:
        raise InputError(f"--scale is {args.scale}; give a factor above 0, up to {LARGEST_SCALE}.")
    images = name_outputs(args.images)
    detector = open_detector(args.model, args.device)
    with open_mapper(workers=1 if len(images) == 1 else args.workers) as mapper:
        summary = detect_images(detector, images, args.out, args.scale, mapper)

    counts = ", ".join(f"{count} {name}" for name, count in summary.counts.most_common()) or "nothing"
    print(f"Found {counts} in {summary.images} images, with {detector.name} at threshold {detector.threshold:.2f}.")
    if detector.object_px:
        scale = args.scale or detector.image_scale
        print(f"At --scale {scale:.2f} it looks for objects of about {detector.object_px / scale:.0f} px.")
    print(f"Boxes: {args.out}")
    for warning in summary.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
