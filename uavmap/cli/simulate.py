"""Render a flight over an orchard, with the truth to check a run against."""

import argparse
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from uavmap.simulation.scene import PRESETS, Scene, option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="a new or empty folder, or an earlier simulation")
    parser.add_argument("--preset", choices=PRESETS, help="start from these settings instead of the defaults")
    parser.add_argument("--workers", type=int, metavar="N", help="cores to use (default: all)")
    settings = parser.add_argument_group("scene")
    for setting in fields(Scene):
        how: dict[str, Any] = {"type": setting.type, "choices": setting.metadata.get("choices")}
        if setting.type is bool:
            how = {"action": argparse.BooleanOptionalAction}
        elif "range" in setting.metadata:
            how["metavar"] = "N"
        meaning = f"{setting.metadata['help']} (default: {setting.default})".replace("%", "%%")
        settings.add_argument(option(setting.name), help=meaning, **how)


def execute(args: argparse.Namespace) -> None:
    from uavmap.pipeline.workers import open_mapper
    from uavmap.simulation.flight import simulate

    given = {setting.name: value for setting in fields(Scene) if (value := getattr(args, setting.name)) is not None}
    scene = replace(PRESETS.get(args.preset, Scene()), **given)
    with open_mapper(workers=args.workers) as mapper:
        simulate(scene, args.out, mapper)
    print(f"The frames are in {args.out / scene.frames_folder}, and their truth in {args.out / 'truth'}.")
