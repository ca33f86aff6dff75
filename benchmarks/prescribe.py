"""Times `uavmap prescribe --sprayer` for each display, on a made-up farm that is built once in FOLDER."""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from large_run import build

from uavmap.outputs.sheet.page import write_sheet
from uavmap.outputs.sheet.row_list import write_row_list
from uavmap.pipeline import folder as run_folder
from uavmap.pipeline.state import load_state
from uavmap.sprayers.export import export
from uavmap.sprayers.profiles import PROFILES


def time_command(out: Path, sprayer: str, stick: Path) -> tuple[float, float]:
    """Wall and CPU seconds."""
    command = [sys.executable, "-m", "uavmap", "prescribe", out, "--sprayer", sprayer, "--to", stick]
    before = os.times()
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    return after.elapsed - before.elapsed, sum(after[2:4]) - sum(before[2:4])


def time_spraying(out: Path, sprayer: str, stick: Path) -> float:
    """CPU seconds for the zones, the export and the sheet alone."""
    state = load_state(out)
    start = time.process_time()
    plan = state.prescribe(limits=PROFILES[sprayer].limits)
    write_sheet(state.survey, plan, stick / "sheet.html", export(plan, "block", sprayer, stick))
    write_row_list(plan, stick / "rows.csv")
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hectares", type=float, default=100)
    parser.add_argument("--position-error", type=float, default=2.6, metavar="METRES")
    parser.add_argument("--sprayers", nargs="+", choices=PROFILES, default=PROFILES)
    args = parser.parse_args()
    out = args.folder / f"{args.hectares:g}-ha-error-{args.position_error:g}"
    if not out.exists():
        build(out, args.hectares, args.position_error)
    print("| Sprayer | Wall s | CPU s | CPU s for zones, export and sheet | Litres |\n" + "| --- " * 5 + "|")
    for sprayer in args.sprayers:
        with TemporaryDirectory() as stick:
            wall_s, cpu_s = time_command(out, sprayer, Path(stick))
            spraying_s = time_spraying(out, sprayer, Path(stick))
        litres = json.loads((out / run_folder.REPORT).read_bytes())["prescription"]["mix_l"]
        print(f"| `{sprayer}` | {wall_s:.1f} | {cpu_s:.1f} | {spraying_s:.2f} | {litres:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
