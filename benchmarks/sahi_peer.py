"""SAHI with its defaults, in tiles of 640 px that overlap by 20%. Prints its CPU and wall seconds without start-up.

pip install sahi
python benchmarks/sahi_peer.py IMAGES WEIGHTS.pt OUT
"""

import argparse
import os
import time
from pathlib import Path

from uavmap.offline import forbid_telemetry

TILE_PX, OVERLAP, THRESHOLD = 640, 0.2, 0.25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("images", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="torch's threads")
    args = parser.parse_args()
    forbid_telemetry()
    import numpy as np
    import torch
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(args.weights.resolve(True)), confidence_threshold=THRESHOLD, device=args.device
    )
    # Whenever ultralytics sets up its predictor, it leaves torch a core short.
    model.model.add_callback("on_predict_start", lambda _: torch.set_num_threads(args.workers))
    get_sliced_prediction(np.zeros((TILE_PX, TILE_PX, 3), np.uint8), model, TILE_PX, TILE_PX, verbose=0)
    args.out.mkdir(parents=True, exist_ok=True)
    started_s, started_cpu_s = time.perf_counter(), time.process_time()
    for path in sorted(path for path in args.images.iterdir() if path.suffix.lower() in (".jpg", ".png")):
        result = get_sliced_prediction(str(path), model, TILE_PX, TILE_PX, OVERLAP, OVERLAP, verbose=0)
        lines = []
        for found in result.object_prediction_list:
            left, top, width, height = found.bbox.to_xywh()
            across, down = (left + width / 2, width), (top + height / 2, height)
            (x, w), (y, h) = [px / result.image_width for px in across], [px / result.image_height for px in down]
            lines.append(f"{found.category.id} {x:.6f} {y:.6f} {w:.6f} {h:.6f} {found.score.value:.4f}\n")
        (args.out / f"{path.stem}.txt").write_text("".join(lines), encoding="ascii")
    print(f"{time.process_time() - started_cpu_s:.2f} {time.perf_counter() - started_s:.2f}")


if __name__ == "__main__":
    main()
