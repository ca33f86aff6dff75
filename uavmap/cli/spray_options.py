"""The options that `run` and `prescribe` share."""

import argparse
import re
from pathlib import Path
from typing import Any

from uavmap.numerals import TWOFOLD

NUMBERS = {
    "rate_l_ha": ("--rate", "L_PER_HA", "your usual volume of mix. It is the highest rate on the map"),
    "min_rate_l_ha": ("--min-rate", "L_PER_HA", "the lowest volume, other than off, that the label and nozzles allow"),
    "max_rate_l_ha": ("--max-rate", "L_PER_HA", "the highest volume that they allow"),
    "tank_l": ("--tank", "LITRES", "the tank's size, to count loads"),
    "concentration_percent": ("--concentration", "PERCENT", "product in the mix, to give its amount"),
}


def litres(text: str) -> float:
    if re.fullmatch(TWOFOLD, text):
        raise argparse.ArgumentTypeError(f"{text} could be thousands or decimals. Write thousands as 1200")
    return float(text)


def add_spray_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("spraying")
    for name, (option, unit, text) in NUMBERS.items():
        group.add_argument(option, dest=name, type=litres if "_l" in name else float, metavar=unit, help=text)
    group.add_argument(
        "--trust-detector",
        action="store_true",
        default=None,
        help="you have checked the counts: trees without flowers may get nothing, and thinning is prescribed",
    )
    group.add_argument(
        "--boundary",
        type=Path,
        metavar="FILE",
        help="the block's outline: KML, GeoJSON, a shapefile or a table of corners",
    )
    group.add_argument(
        "--no-spray",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="hives, water or houses to keep clear, in such a file; may repeat",
    )


def given_spray(args: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in (*NUMBERS, "trust_detector") if (value := getattr(args, name)) is not None}
