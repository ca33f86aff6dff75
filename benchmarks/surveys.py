"""The rendered flights that speed is measured on: 20 m up, with 80% forward and 70% side overlap."""

import json
import shutil
from pathlib import Path

import timing

import uavmap
from uavmap.pipeline.workers import open_mapper

ORCHARDS = {100: (6, 13), 200: (12, 13), 2000: (38, 46)}
"""The rows, and the trees in each, that take about so many frames."""


def rendered(folder: Path, frames: int, width_px: int, seed: int) -> Path:
    """Rendered once, and read through, so that no timing includes the disk."""
    rows, per_row = ORCHARDS[frames]
    survey = folder / f"{frames}-frames-{width_px}-px-seed-{seed}"
    flying = {"agl_m": 20, "forward": 0.8, "side": 0.7, "track_deg": 25, "width_px": width_px}
    if not (survey / "truth/trees.csv").exists():
        with open_mapper() as mapper:
            uavmap.simulate(uavmap.Scene(seed=seed, rows=rows, per_row=per_row, **flying), survey, mapper)
    for frame in (survey / "flight").iterdir():
        frame.read_bytes()
    return survey


def cold_run(survey: Path, out: Path, *options: object) -> timing.Cost:
    shutil.rmtree(out, ignore_errors=True)
    return timing.uavmap("run", survey / "flight", "-o", out, *options)


def stages(out: Path) -> str:
    seconds = json.loads((out / "report.json").read_bytes())["seconds"]
    return ", ".join(f"{stage} {took_s:.1f}" for stage, took_s in seconds.items())
