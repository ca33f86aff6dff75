"""The command line. Each command's module only parses and prints."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from uavmap import __version__
from uavmap.errors import InputError

COMMANDS = (
    "run",
    "check",
    "prescribe",
    "teach",
    "detect",
    "count",
    "train",
    "evaluate",
    "explain",
    "export",
    "simulate",
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="uavmap", description="From a drone flight to inflorescences per tree and a sprayer prescription."
    )
    parser.add_argument("--version", action="version", version=f"uavmap {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"uavmap.cli.{name}")
        summary = str(module.__doc__).splitlines()[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(execute=module.execute)
    args = parser.parse_args(argv)
    try:
        args.execute(args)
    except (InputError, OSError) as error:
        print(f"uavmap: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
