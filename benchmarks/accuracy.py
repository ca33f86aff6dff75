"""Tree and count accuracy on the simulator's presets, as a Markdown table. Flights are rendered once into FOLDER."""

import argparse
from dataclasses import asdict, replace
from pathlib import Path

import pandas as pd

import uavmap
from uavmap.pipeline.cluster import open_mapper
from uavmap.simulation.scene import PRESETS
from uavmap.simulation.score import score_run


def measure(folder: Path, preset: str, seed: int) -> dict[str, float]:
    scene = replace(PRESETS[preset], seed=seed)
    if not (folder / "truth").exists():
        with open_mapper() as mapper:
            uavmap.simulate(scene, folder, mapper)
    out, scores = folder.with_name(f"{folder.name}-out"), []
    for detections in (folder / "detections", None):
        uavmap.run(folder / scene.frames_folder, out, uavmap.Settings(detections=detections))
        scores.append(score_run(folder / "truth", out))
    return asdict(scores[0]) | {f"bundled_{name}": value for name, value in asdict(scores[1]).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102])
    args = parser.parse_args()
    print("| Preset | Tree F1 | Height error | Count error | Cover | Width | Bundled: error | Bias | Cover | Width |")
    print("| --- " * 10 + "|")
    for preset in PRESETS:
        mean = pd.DataFrame([measure(args.folder / f"{preset}{seed}", preset, seed) for seed in args.seeds]).mean()
        print(
            f"| `{preset}` | {mean.tree_f1:.2f} | {mean.height_error_m:.2f} m | {mean.count_error:.1%} "
            f"| {mean.interval_cover:.0%} | {mean.interval_width:.0%} | {mean.bundled_count_error:.1%} "
            f"| {mean.bundled_total_error:+.1%} | {mean.bundled_interval_cover:.0%} "
            f"| {mean.bundled_interval_width:.0%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
