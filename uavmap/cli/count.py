"""Count each tree's fruit in front and back photos taken from the ground."""

import argparse
from pathlib import Path

from uavmap.cli.detector_options import add_detector_options, check_detector_options
from uavmap.cli.terminal import warn
from uavmap.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("photos", type=Path, metavar="PHOTOS", help="a folder of photos named like 12_front.jpg and 12_back.jpg")
    add("-o", "--out", type=Path, metavar="DIR", help="default: out/<the folder's name>-count")
    add("--model", type=Path, metavar="FILE", help="a fruit detector: ours, or an ultralytics .pt or .onnx")
    add("--detections", type=Path, metavar="PATH", help="in its place, a folder of YOLO .txt or a COCO .json")
    add("--counts", type=Path, metavar="FILE", help="a table of tree_id and hand_count, to compare with")
    add("--pairs", type=Path, metavar="FILE", help="a table of tree_id, front and back, where the names do not tell")
    add("--canopy-model", type=Path, metavar="FILE", help="a detector of whole trees, to find the central one")
    add(
        "--canopy-width",
        type=float,
        default=80,
        metavar="PERCENT",
        help="without one, how much of a photo's width the central tree fills (default: 80)",
    )
    for option, what in ("--on-tree", "fruit on the tree"), ("--fallen", "fallen fruit"):
        add(option, action="append", default=[], metavar="CLASS", help=f"a class of {what} (default: by its name)")
    add("--draw", action="store_true", help="also write each photo with its fruit and canopy")
    add_detector_options(parser, "our models' own, and 0.3 for others")


def execute(args: argparse.Namespace) -> None:
    from uavmap.evaluation.report import check_folder
    from uavmap.ground_photos.count import Settings, count_fruit
    from uavmap.ground_photos.report import OUTPUTS, REPORT, write_yield
    from uavmap.pipeline.workers import open_mapper

    check_detector_options(args)
    if not 1 < args.canopy_width <= 100:
        raise InputError(f"--canopy-width is {args.canopy_width:g}; give a percentage, such as 80.")
    out = args.out or Path("out", f"{args.photos.resolve().name}-count")
    check_folder(out, args.photos, REPORT, OUTPUTS)
    for option, table in ("--counts", args.counts), ("--pairs", args.pairs):
        if table and table.resolve() == (out / "yield.csv").resolve():
            raise InputError(f"{table} would be replaced. Save it under another name, and give that to {option}.")
    settings = Settings(
        model=args.model,
        detections=args.detections,
        canopy_model=args.canopy_model,
        width_share=args.canopy_width / 100,
        pairs=args.pairs,
        hand_counts=args.counts,
        on_tree=args.on_tree,
        fallen=args.fallen,
        threshold=args.threshold,
        scale=args.scale,
        device=args.device,
        precision=args.precision,
        drawings=out / "drawn" if args.draw else None,
    )
    with open_mapper(workers=args.workers if args.model or args.canopy_model or args.draw else 1) as mapper:
        counted = count_fruit(args.photos, settings, mapper)
    print(f"{write_yield(counted, out)}\nTable and plot: {out}")
    warn(counted.warnings)
