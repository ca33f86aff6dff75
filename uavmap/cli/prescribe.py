"""New rates or a sprayer's files for a finished run, whose settings carry over."""

import argparse
from pathlib import Path

from uavmap.cli.spray_options import add_spray_arguments, given_spray
from uavmap.sprayers.profiles import PROFILES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder that `uavmap run` wrote, such as out/flight")
    parser.add_argument(
        "--sprayer", choices=PROFILES, metavar="NAME", help=f"your sprayer's display: {', '.join(PROFILES)}"
    )
    parser.add_argument("--to", type=Path, metavar="FOLDER", help="the USB stick, or a folder to copy onto it")
    add_spray_arguments(parser)


def execute(args: argparse.Namespace) -> None:
    from uavmap.cli.summary import summarise
    from uavmap.pipeline.represcribe import prescribe_again

    areas = {"boundary": args.boundary, "no_spray": tuple(args.no_spray)}
    results = prescribe_again(args.out, sprayer=args.sprayer, to=args.to, **areas, **given_spray(args))
    print(summarise(results))
