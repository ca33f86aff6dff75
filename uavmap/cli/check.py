"""In the field, in seconds: is this flight good enough, or fly again?"""

import argparse
from pathlib import Path

from uavmap.cli.run import RECIPE_HELP, SIDE_FILES
from uavmap.cli.terminal import labelled

LABEL_COLUMNS = 22
HEADLINES = {
    "good": "This flight is good enough for {noun}.",
    "marginal": "This flight will do for {noun}, but only just. To do better:",
    "poor": "Fly again: this flight would leave trees unseen.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("flight", type=Path, metavar="FLIGHT", help="the folder of frames, or the memory card")
    parser.add_argument("--pipeline", default="mango", metavar="NAME|FILE", help=RECIPE_HELP)
    parser.add_argument("--boundary", type=Path, metavar="FILE", help="the block, to find ground that was not flown")
    parser.add_argument("--geotags", type=Path, metavar="FILE", help=SIDE_FILES["geotags"])


def execute(args: argparse.Namespace) -> None:
    from uavmap.checking.verdict import check_flight
    from uavmap.frames.flight import describe, read_flight
    from uavmap.recipes.recipe import load_recipe

    target = load_recipe(args.pipeline).target
    flight, boundary = read_flight(args.flight, args.geotags), None
    if args.boundary:
        from uavmap.prescription.areas import flown_ground, read_boundary

        boundary = read_boundary(args.boundary, flight.epsg, flown_ground(flight.known_xy_m))
    verdict = check_flight(flight, target, boundary)

    _show("Frames", " ".join([f"{len(flight.frames)} usable.{describe(flight.skipped)}", *flight.warnings]))
    for finding in verdict.findings:
        _show(
            f"{finding.subject:<12}{finding.grade.upper() if finding.grade == 'poor' else finding.grade}", finding.text
        )
    print(f"\n{HEADLINES[verdict.grade].format(noun=target.noun)}")
    for sentence in verdict.advice if verdict.grade != "good" else ():
        _show("", sentence, 2)


def _show(label: str, text: str, indent: int = LABEL_COLUMNS) -> None:
    print(labelled(label.ljust(indent), text))
