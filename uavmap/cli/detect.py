"""Detect objects in images, a video or a camera, and write their boxes and counts."""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from uavmap.cli.detector_options import add_detector_options, check_detector_options
from uavmap.cli.terminal import warn
from uavmap.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        type=Path,
        metavar="SOURCE",
        help="an image, a folder with its sub-folders, a video, or a camera's number such as 0",
    )
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR", help="gets the boxes and the counts")
    parser.add_argument(
        "--model", type=Path, metavar="FILE", help="ours, or an ultralytics .pt or .onnx (default: the bundled starter)"
    )
    parser.add_argument("--draw", action="store_true", help="also write the images or the video with their boxes")
    parser.add_argument("--show", action="store_true", help="watch a video or a camera in a window; q stops")
    parser.add_argument("--frames", type=int, metavar="N", help="stop a video or a camera after so many frames")
    add_detector_options(parser)


def execute(args: argparse.Namespace) -> None:
    from uavmap.detection.detector import open_detector
    from uavmap.detection.folder import detect_images, name_outputs
    from uavmap.detection.video import Settings, as_stream, detect_stream
    from uavmap.pipeline.workers import open_mapper

    check_detector_options(args)
    stream = as_stream(args.source)
    if stream is None and (args.show or args.frames is not None):
        raise InputError("--show and --frames are for a video or a camera. For images, use --draw.")
    if args.frames is not None and args.frames < 1:
        raise InputError(f"--frames is {args.frames}; give 1 or more.")
    images = name_outputs(args.source) if stream is None else {}
    detector = open_detector(args.model, args.device, args.precision)
    detector = replace(detector, threshold=args.threshold or detector.threshold)
    how = f"with {detector.name} at threshold {detector.threshold:.2f}"
    if stream is None:
        with open_mapper(workers=1 if len(images) == 1 else args.workers) as mapper:
            summary = detect_images(detector, images, args.out, args.scale, mapper, args.draw)
        print(f"Found {_listed(summary.counts)} in {summary.images} images, {how}, in {summary.numbers}.")
        per_second, written, warnings = summary.per_second, str(args.out), list(summary.warnings)
    else:
        if isinstance(stream, int):
            print(f"Watching camera {stream}. Ctrl-C stops.", file=sys.stderr)
        settings = Settings(args.scale, args.frames, args.draw, args.show, args.workers)
        seen = detect_stream(detector, stream, args.out, settings)
        average = _listed(seen.counts, seen.frames)
        print(f"Found {average} a frame on average, in {seen.frames} frames, {how}, in {seen.numbers}.")
        per_second, written, warnings = seen.per_second, ", ".join(map(str, seen.files)), seen.warnings

    if detector.object_px:
        scale = args.scale or detector.image_scale
        print(f"At --scale {scale:.2f} it looks for objects of about {detector.object_px / scale:.0f} px.")
    print(f"Speed: {per_second:.3g} frames per second, with start-up, reading and writing.\nBoxes: {written}")
    warn(warnings)


def _listed(counts: Counter[str], frames: int | None = None) -> str:
    parts = (f"{count / frames:.1f} {name}" if frames else f"{count} {name}" for name, count in counts.most_common())
    return ", ".join(parts) or "nothing"
