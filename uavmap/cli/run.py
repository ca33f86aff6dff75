"""From a folder of drone frames to counts per tree, a map and a prescription."""

import argparse
from pathlib import Path

from uavmap.cli.spray_options import add_spray_arguments, given_spray


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("flight", type=Path, metavar="FLIGHT", help="the folder of geotagged frames; never written to")
    parser.add_argument("-o", "--out", type=Path, help="the results' folder (default: out/<flight's name>)")
    parser.add_argument("--pipeline", default="mango", metavar="NAME|FILE", help="the crop recipe (default: mango)")
    parser.add_argument("--model", type=Path, metavar="FILE", help="a uavmap .safetensors, or an ultralytics .pt/.onnx")
    parser.add_argument("--detections", type=Path, metavar="PATH", help="a folder of YOLO .txt, or a COCO .json")
    parser.add_argument("--views", type=number_or_all, metavar="N|all", help="frames to count each part of a crown in")
    parser.add_argument("--position-error", type=float, metavar="METRES", help="in place of the run's own estimate")
    add_spray_arguments(parser)
    computing = parser.add_argument_group("computing")
    computing.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    computing.add_argument("--workers", type=int, metavar="N", help="local processes (default: one for each core)")
    computing.add_argument("--scheduler", metavar="ADDRESS", help="a Dask cluster that shares FLIGHT and OUT")


def number_or_all(text: str) -> int | str:
    return text if text == "all" else int(text)


def execute(args: argparse.Namespace) -> None:
    from uavmap.cli.summary import summarise
    from uavmap.pipeline.progress import Progress
    from uavmap.pipeline.run import Settings, run
    from uavmap.prescription.settings import SpraySettings

    settings = Settings(
        pipeline=args.pipeline,
        model=args.model,
        detections=args.detections,
        boundary=args.boundary,
        no_spray=tuple(args.no_spray),
        position_error_m=args.position_error,
        views=args.views,
        device=args.device,
        workers=args.workers,
        scheduler=args.scheduler,
        spray=SpraySettings(**given_spray(args)),
    )
    print(summarise(run(args.flight, args.out, settings, Progress())))
