"""Time per frame and memory of a cold run on 2,000 frames against 200. Flights are rendered once into FOLDER."""

import argparse
from pathlib import Path

import timing
from surveys import cold_run, rendered, stages

from uavmap.simulation.score import score_run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=201)
    parser.add_argument("--width-px", type=int, default=1368, help="5472 is 20 MP, and takes hours to render")
    parser.add_argument("--workers", type=int, nargs="+", default=[2])
    args = parser.parse_args()
    out = args.folder / "out"
    for size in (200, 2000):
        survey = rendered(args.folder, size, args.width_px, args.seed)
        frames = len(list((survey / "flight").iterdir()))
        for workers in args.workers:
            cost = cold_run(survey, out, "--workers", workers)
            score = score_run(survey / "truth", out)
            print(
                f"{frames} frames, {workers} workers: {cost.seconds:.1f} s, {1000 * cost.seconds / frames:.0f} ms a "
                f"frame, {cost.peak_gb:.2f} GB, tree F1 {score.tree_f1:.3f}, count error {score.count_error:.1%}"
                f"\n  {stages(out)}",
                flush=True,
            )
        again = timing.uavmap("run", survey / "flight", "-o", out, "--rate", 1100)
        print(f"  again with a new rate: {again.seconds:.1f} s", flush=True)


if __name__ == "__main__":
    main()
