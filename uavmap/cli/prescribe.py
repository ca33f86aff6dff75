"""New rates for a finished run, whose settings carry over."""

import argparse
from pathlib import Path

from uavmap.cli.spray_options import add_spray_arguments, given_spray


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder of a finished run")
    add_spray_arguments(parser)


def execute(args: argparse.Namespace) -> None:
    from uavmap.cli.summary import summarise
    from uavmap.pipeline.results import prescribe_again

    results = prescribe_again(args.out, boundary=args.boundary, no_spray=tuple(args.no_spray), **given_spray(args))
    print(summarise(results))
