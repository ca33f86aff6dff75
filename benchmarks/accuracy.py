"""Tree and count accuracy on the simulator's presets, as Markdown tables. Flights are rendered once into FOLDER."""

import argparse
from dataclasses import asdict, replace
from pathlib import Path

import pandas as pd

import uavmap
from uavmap.pipeline.workers import open_mapper
from uavmap.simulation.scene import PRESETS
from uavmap.simulation.score import score_run

GOALS = {
    "slope": (0.99, 0.03),
    "low": (0.99, 0.03),
    "rolling": (0.99, 0.03),
    "touching": (0.98, 0.09),
    "closed": (0.95, 0.15),
    "thin": (0.97, 0.08),
}
"""Each preset's least tree F1 and most count error, with imperfect boxes."""
TREES = {"tree_f1": ("Tree F1", "{:.2f}"), "offset_m": ("Offset", "{:.2f} m"), "height_error_m": ("Height", "{:.2f} m")}
COUNTS = {
    "count_error": ("Count error", "{:.1%}"),
    "total_error": ("Bias", "{:+.1%}"),
    "interval_cover": ("Cover", "{:.0%}"),
    "interval_width": ("Width", "{:.0%}"),
    "recall": ("Estimated recall", "{:.2f}"),
}


def measure(folder: Path, preset: str, seed: int, bundled: bool, workers: int | None) -> dict[str, float | str | None]:
    scene = replace(PRESETS[preset], seed=seed)
    if not (folder / "truth/trees.csv").exists():
        with open_mapper(workers) as mapper:
            uavmap.simulate(scene, folder, mapper)
    out = folder.with_name(f"{folder.name}-out")
    settings = uavmap.Settings(detections=None if bundled else folder / "detections", workers=workers)
    counts = uavmap.run(folder / scene.frames_folder, out, settings).survey.counts
    return asdict(score_run(folder / "truth", out)) | {"preset": preset, "recall": counts.recall}


def print_table(scores: pd.DataFrame, columns: dict[str, tuple[str, str]], goals: bool) -> None:
    titles = ["Preset", *(title for title, _ in columns.values()), *["Goal: F1, error"] * goals]
    print(f"| {' | '.join(titles)} |\n{'| --- ' * len(titles)}|")
    means = scores.groupby("preset", sort=False).mean()
    for name, mean in [*means.iterrows(), ("", means.mean())]:
        cells = [f"`{name}`" if name else "mean", *(form.format(mean[key]) for key, (_, form) in columns.items())]
        cells += ["{:.2f}, {:.0%}".format(*GOALS[str(name)]) if name else ""] * goals
        print(f"| {' | '.join(cells)} |")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102])
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    for bundled in (False, True):
        flights = [(args.folder / f"{preset}{seed}", preset, seed) for preset in GOALS for seed in args.seeds]
        scores = pd.DataFrame([measure(*flight, bundled, args.workers) for flight in flights])
        print("With the bundled detector:\n" if bundled else "With imperfect boxes:\n")
        print_table(scores, COUNTS if bundled else TREES | COUNTS, goals=not bundled)


if __name__ == "__main__":
    main()
