"""The wall time of `uavmap check`, start-up included, on 500 frames of 20 MP.

One line of frames is rendered into FOLDER, and copied under new positions to make a grid.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

import uavmap
from uavmap.pipeline.workers import open_mapper

LINES, PER_LINE = 25, 20
SPACING_DEG = 7.5e-5
SCENE = uavmap.Scene(
    seed=50, width_px=5472, quality=95, agl_m=20, forward=0.8, rows=1, per_row=13, row_deg=0, track_deg=0, margin_m=2
)


def make_grid(folder: Path) -> None:
    with open_mapper() as mapper:
        uavmap.simulate(SCENE, folder / "line", mapper)
    frames = uavmap.read_flight(folder / "line" / SCENE.frames_folder).frames[:PER_LINE]
    (folder / "grid").mkdir(exist_ok=True)
    rows = ["name,lon,lat"]
    for line in range(LINES):
        for frame in frames:
            name, content = f"{line:02}_{frame.name}", frame.path.read_bytes()
            # The date keeps the lines in order, and the copies from being taken for duplicates.
            day = time.strftime("%Y:%m:%d", time.gmtime(frame.time_s)).encode()
            (folder / "grid" / name).write_bytes(content.replace(day, f"2024:01:{line + 1:02}".encode()))
            rows.append(f"{name},{frame.lon + line * SPACING_DEG:.8f},{frame.lat:.8f}")
    (folder / "geotags.csv").write_text("\n".join(rows) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not (folder / "geotags.csv").exists():
        make_grid(folder)
    start_s = time.perf_counter()
    command = ["uavmap", "check", str(folder / "grid"), "--geotags", str(folder / "geotags.csv")]
    subprocess.run([sys.executable, "-m", *command], check=True)
    print(f"\n{time.perf_counter() - start_s:.1f} s for {LINES * PER_LINE} frames")


if __name__ == "__main__":
    main()
