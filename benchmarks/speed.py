"""A whole run on 100 rendered frames of 20 MP, beside SAHI's detection alone. The flight is rendered once into FOLDER.

pip install sahi
python benchmarks/speed.py FOLDER YOLOV8N.pt
"""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import timing
from surveys import cold_run, rendered, stages

from uavmap.simulation.score import score_run

THROUGH_THE_API = "import sys, uavmap; uavmap.run(*sys.argv[1:])"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path, nargs="?", help="for SAHI, which is left out without them")
    parser.add_argument("--seed", type=int, default=202)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--repeats", type=int, default=3, help="of the runs whose median time is given")
    args = parser.parse_args()
    survey, out = rendered(args.folder, 100, 5472, args.seed), args.folder / "out"

    def show(name: str, *options: object, repeats: int = args.repeats) -> float:
        costs = [cold_run(survey, out, "--device", args.device, *options) for _ in range(repeats)]
        seconds, score = sorted(cost.seconds for cost in costs), score_run(survey / "truth", out)
        print(
            f"{name}: {', '.join(f'{each:.1f}' for each in seconds)} s, {max(cost.peak_gb for cost in costs):.2f} GB, "
            f"tree F1 {score.tree_f1:.2f}, count error {score.count_error:.1%}, bias {score.total_error:+.1%}"
            f"\n  {stages(out)}",
            flush=True,
        )
        return statistics.median(seconds)

    show("all views in f32", "--views", "all", "--precision", "f32", repeats=1)
    alone_s, whole_s = show("1 worker", "--workers", 1), show("2 workers", "--workers", 2)
    print(f"2 workers are {alone_s / whole_s:.2f} times as fast as 1")
    again = timing.uavmap("run", survey / "flight", "-o", out, "--device", args.device, "--rate", 1100)
    print(f"again with a new rate: {again.seconds:.1f} s")
    print(f"--help: {statistics.median(timing.uavmap('--help').seconds for _ in range(9)):.2f} s")
    with TemporaryDirectory(dir=args.folder) as fresh:
        print(
            f"from Python: {timing.python('-c', THROUGH_THE_API, survey / 'flight', fresh).seconds:.1f} s", flush=True
        )
    if args.weights:
        peer = [Path(__file__).with_name("sahi_peer.py"), survey / "flight", args.weights, args.folder / "sahi"]
        printed = subprocess.check_output([sys.executable, *peer, "--device", args.device])
        cpu_s, peer_s = map(float, printed.split()[-2:])
        print(f"SAHI without start-up: {peer_s:.1f} s on {cpu_s / peer_s:.1f} cores, {peer_s / whole_s:.1f} whole runs")


if __name__ == "__main__":
    main()
