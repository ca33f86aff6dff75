"""Score models or stored detections on labelled images, and compare them."""

import argparse
from pathlib import Path

from uavmap.cli.detector_options import add_detector_options, check_detector_options
from uavmap.cli.terminal import warn
from uavmap.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, nargs="?", metavar="DATA", help="a labelled set, as for `train`")
    parser.add_argument("-o", "--out", type=Path, metavar="DIR", help="default: out/<the set's name>-evaluation")
    parser.add_argument(
        "--model",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="one or more, the baseline first; `bundled` is the starter, and the default",
    )
    parser.add_argument(
        "--detections",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="one or more folders of YOLO .txt, or COCO .json files",
    )
    parser.add_argument(
        "--split", choices=["test", "val", "train", "all"], help="default: the first of test, val and all that exists"
    )
    parser.add_argument(
        "--max-boxes", type=int, metavar="N", help="for AP, of each class in an image; COCO takes 100 (default: all)"
    )
    add_detector_options(parser, "the model's own, and every stored box")


def execute(args: argparse.Namespace) -> None:
    from uavmap.detection.card import BUNDLED
    from uavmap.evaluation.evaluate import Settings, evaluate
    from uavmap.evaluation.report import OUTPUTS, REPORT, check_folder, write_report
    from uavmap.pipeline.workers import open_mapper

    check_detector_options(args)
    # DATA that is given last is taken for one more file of the list before it.
    lists = [files for files in (args.model, args.detections) if files[1:]]
    if not args.data and len(lists) != 1:
        raise InputError("Give the labelled set first: uavmap evaluate DATA --model FILE.")
    args.data = args.data or Path(lists[0].pop())
    folder = args.data.resolve() if args.data.is_dir() else args.data.resolve().parent
    out = args.out or Path("out", f"{folder.name}-evaluation")
    check_folder(out, args.data, REPORT, OUTPUTS)
    models = [BUNDLED if model == "bundled" else model for model in args.model]
    settings = Settings(args.split, args.threshold, args.scale, args.max_boxes, args.device, args.precision)
    with open_mapper(workers=args.workers) as mapper:
        evaluation = evaluate(args.data, models, args.detections, settings, mapper)
    print(f"{write_report(evaluation, out)}\n\nFigures, plots and failures: {out}")
    warn(evaluation.warnings)
