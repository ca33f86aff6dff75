"""What overlap, height and speed do to the counts, and whether `uavmap check` foresees it, as Markdown tables.

One dense flight is rendered into FOLDER. Leaving frames out lowers the overlap, shrinking them stands for flying
higher, and smearing them for flying faster. Each flight so made gets a whole run.
"""

import argparse
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from PIL import Image

import uavmap
from uavmap.checking.verdict import check_flight
from uavmap.pipeline.workers import open_mapper
from uavmap.simulation.score import score_run

SCENE = uavmap.Scene(seed=103, rows=4, per_row=5, width_px=1400, forward=0.9, side=0.85, margin_m=5, gaps=0)
THINNINGS = ((2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 3), (3, 5), (6, 4))
"""Every nth frame of every mth line."""
USUAL = (3, 2)
SHRINKINGS = (0.8, 0.65, 0.55)
SMEARS_M = (0.02, 0.04, 0.06, 0.1)
TARGET = uavmap.load_recipe("mango").target


def thinned(folder: Path, frames: int, lines: int) -> list[str]:
    cameras = pd.read_csv(folder / "dense/truth/cameras.csv")
    line = (cameras.yaw.diff().abs() > 90).cumsum()
    place = cameras.groupby(line).cumcount()
    kept = (line % lines == line.max() % lines // 2) & (place % frames == place.max() % frames // 2)
    return cameras.frame[kept].tolist()


def measure(
    folder: Path, label: str, names: list[str], workers: int | None, change: Callable[[np.ndarray], np.ndarray] | None
) -> None:
    """With `change`, the pixels are at stake, so the bundled detector gives the boxes."""
    flight, boxes, out = (folder / name for name in ("flight", "boxes", "out"))
    for made in (flight, boxes, out):
        shutil.rmtree(made, ignore_errors=True)
        made.mkdir()
    for name in names:
        source = folder / "dense" / SCENE.frames_folder / name
        shutil.copy(folder / "dense/detections" / f"{source.stem}.txt", boxes)
        with Image.open(source) as image:
            changed = Image.fromarray(change(np.asarray(image))) if change else image
            changed.save(flight / name, quality=92, exif=image.info["exif"], xmp=image.info["xmp"])
    verdict = check_flight(uavmap.read_flight(flight), TARGET)
    faults = ", ".join(finding.subject.lower() for finding in verdict.findings if finding.grade == verdict.grade)
    results = uavmap.run(flight, out, uavmap.Settings(detections=None if change else boxes, workers=workers))
    score = score_run(folder / "dense/truth", out)
    counted = results.survey.counts.trees_by_status["counted"]
    figures = f"{counted} | {score.count_error:.1%} | {score.interval_cover:.0%} | {score.interval_width:.0%}"
    check = verdict.grade if verdict.grade == "good" else f"{verdict.grade}: {faults}"
    print(f"| {label} | {len(names)} | {figures} | {check} |", flush=True)


def heading(*titles: str) -> None:
    titles += ("Frames", "Trees counted", "Count error", "Cover", "Width", "`uavmap check`")
    print(f"\n| {' | '.join(titles)} |\n{'| --- ' * len(titles)}|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    folder = args.folder
    if not (folder / "dense/truth/trees.csv").exists():
        with open_mapper(args.workers) as mapper:
            uavmap.simulate(SCENE, folder / "dense", mapper)
    trees = pd.read_csv(folder / "dense/truth/trees.csv")
    top_m = SCENE.agl_m - trees.height_m.median()
    print(
        f"{len(trees)} trees with {trees['count'].sum()} panicles in sight, their tops {top_m:.1f} m below the camera"
    )

    heading("Forward / side overlap on the ground", "At the top")
    for frames, lines in THINNINGS:
        unshared = np.array([frames * (1 - SCENE.forward), lines * (1 - SCENE.side)])
        label = " | ".join("{:.0%} / {:.0%}".format(*1 - unshared * scale) for scale in (1, SCENE.agl_m / top_m))
        measure(folder, label, thinned(folder, frames, lines), args.workers, None)

    names = thinned(folder, *USUAL)
    m_per_px = top_m / uavmap.read_flight(folder / "dense" / SCENE.frames_folder).frames[0].lens.focal_px
    heading("Pixel at the top")
    for scale in (1, *SHRINKINGS):
        shrink = partial(cv2.resize, dsize=None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        measure(folder, f"{100 * m_per_px / scale:.1f} cm", names, args.workers, shrink)
    heading("Travel during the exposure")
    for smear_m in SMEARS_M:
        length_px = smear_m / m_per_px
        kernel = np.clip((length_px + 1) / 2 - np.abs(np.arange(-10, 11)), 0, 1)[:, None]
        smear = partial(cv2.filter2D, ddepth=-1, kernel=kernel / kernel.sum())
        measure(folder, f"{100 * smear_m:.0f} cm", names, args.workers, smear)


if __name__ == "__main__":
    main()
