"""The command line. Each command's module only parses and prints."""

import argparse
import atexit
import gc
import io
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from uavmap import __version__
from uavmap.cli.parser import Parser
from uavmap.cli.terminal import complain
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
A_DAY = """a day with your own flight:
  uavmap check flight/
  uavmap run flight/ --rate 900          then open out/flight/map.html
  uavmap teach out/flight
  uavmap prescribe out/flight --sprayer isoxml --to /media/stick

`uavmap COMMAND --help` lists a command's options."""


def main(argv: Sequence[str] | None = None) -> int:
    """Without `argv`, the process is taken to be this command's alone."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = parse(argv)
    # An unset variable in a script would otherwise mean the default model, or the current folder.
    if "" in (sys.argv if argv is None else argv):
        return _fail("An argument is empty. Give each option a value, or leave it out.", 2)
    if argv is None:
        # Collecting takes a quarter of the imports' time, and again at the exit.
        gc.set_threshold(100_000, 20, 20)
        atexit.register(gc.freeze)
    try:
        _execute(args)
    except (InputError, OSError) as error:
        return _fail(str(error), 2)
    except UnicodeEncodeError as error:
        return _fail(f"The name {error.object[:300]} is not valid UTF-8, which this file needs. Rename it.", 2)
    except MemoryError:
        return _fail("The memory ran out. Close other programs or lower --workers, and try again.", 2)
    except KeyboardInterrupt:
        resumes = args.command in ("run", "prescribe")
        return _fail(f"Interrupted.{' Give the same command again to finish.' if resumes else ''}", 130)
    return 0


def _execute(args: argparse.Namespace) -> None:
    from uavmap.offline import confine_process, gdal_offline

    confine_process()
    with gdal_offline(), warnings.catch_warnings():
        # Pillow takes a 100 MP frame for an attack. uavmap has its own limit.
        warnings.filterwarnings("ignore", "Image size .* exceeds limit")
        args.execute(args)


def _fail(message: str, status: int) -> int:
    complain("uavmap: ", message)
    return status


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(
        prog="uavmap",
        description="From a drone flight to inflorescences per tree and a sprayer prescription.",
        epilog=A_DAY,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("-V", "--version", action="version", version=f"uavmap {__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"uavmap.cli.{name}")
        summary = str(module.__doc__).splitlines()[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(execute=module.execute)
    args, left_over = parser.parse_known_args(argv)
    if left_over:
        commands.choices.get(args.command, parser).refuse(left_over, commands.choices["run"])
    if not args.command:
        parser.exit(2, parser.format_help())
    return args
