"""From a folder of drone frames to counts per tree, a map and a prescription."""

import argparse
from pathlib import Path

from uavmap.cli.detector_options import add_device
from uavmap.cli.spray_options import add_spray_arguments, given_spray

SIDE_FILES = {
    "trees": "your register, or an earlier run's orchard.gpkg: keeps its IDs, and gives the change per tree",
    "counts": "hand counts of a few trees, to calibrate the counts and check the detector",
    "geotags": "the frames' positions: a table, or ODM's geo.txt",
    "gcp": "ground control: ODM's gcp_list.txt",
    "anchor": "a few trees' IDs with their measured coordinates, to place the map without RTK",
    "surface": "the surface model that goes with an orthomosaic given as FLIGHT",
}
RECIPE_HELP = "the crop: mango (the default), chrysanthemum, apple-thinning, citrus-fruit, citrus-buds, or a recipe"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "flight",
        type=Path,
        metavar="FLIGHT",
        help="the folder of the drone's photos, or the memory card; never written to",
    )
    parser.add_argument("-o", "--out", type=Path, help="the results' folder (default: out/<flight's name>)")
    parser.add_argument("--pipeline", default="mango", metavar="NAME|FILE", help=RECIPE_HELP)
    add_spray_arguments(parser)
    files = parser.add_argument_group("what you know already")
    for name, text in SIDE_FILES.items():
        files.add_argument(f"--{name}", type=Path, metavar="FILE", help=text)
    files.add_argument(
        "--position-error",
        type=float,
        metavar="METRES",
        help="how far the map may be out on the ground (default: estimated)",
    )
    counting = parser.add_argument_group("counting")
    counting.add_argument(
        "--model",
        metavar="FILE",
        help="the detector: uavmap's .safetensors, an ultralytics .pt or .onnx, `bundled` or `none` "
        "(default: the one taught in OUT, or else the bundled starter)",
    )
    counting.add_argument(
        "--detections", type=Path, metavar="PATH", help="boxes made elsewhere: a folder of YOLO .txt, or a COCO .json"
    )
    counting.add_argument(
        "--views",
        type=number_or_all,
        metavar="N|all",
        help="frames to count each part of a crown in (default: 14, or all with --detections)",
    )
    computing = parser.add_argument_group("computing")
    add_device(computing)
    computing.add_argument(
        "--precision",
        choices=("auto", "f32"),
        default="auto",
        help="f32 runs the detector at full precision, which is slower",
    )
    computing.add_argument("--workers", type=int, metavar="N", help="cores to use (default: all, up to 16)")
    computing.add_argument("--scheduler", metavar="ADDRESS", help="a Dask cluster that shares FLIGHT and OUT")


def number_or_all(text: str) -> int | str:
    return text if text == "all" else int(text)


def execute(args: argparse.Namespace) -> None:
    from uavmap.cli.summary import summarise
    from uavmap.pipeline.progress import Progress
    from uavmap.pipeline.run import run
    from uavmap.pipeline.settings import Settings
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
        precision=args.precision,
        workers=args.workers,
        scheduler=args.scheduler,
        spray=SpraySettings(**given_spray(args)),
        **{name: getattr(args, name) for name in SIDE_FILES},
    )
    print(f"\n{summarise(run(args.flight, args.out, settings, Progress()))}")
