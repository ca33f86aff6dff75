"""The folder that a simulation writes, and its truth tables."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas as pd

from uavmap.errors import InputError
from uavmap.simulation.planting import Planting, lon_lat
from uavmap.simulation.scene import Scene
from uavmap.simulation.survey import Shot, true_lens
from uavmap.simulation.tagging import GENERATOR

VERSION = 1
TRUTH_FILES = ("scene.json", "trees.csv", "cameras.csv", "panicles.csv")


def claim_folder(scene: Scene, out: Path) -> None:
    """Make `out` ready, and mark it as a simulation's. Only an earlier simulation's own files are ever removed."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        _remove_earlier(out, scene.frames_folder)
    for name in ("truth", scene.frames_folder, "labels", "detections"):
        (out / name).mkdir(parents=True, exist_ok=True)
    lens = true_lens(scene)
    record = {"generator": GENERATOR, "version": VERSION, **asdict(scene)}
    record |= {name: round(getattr(lens, name), 4) for name in ("height_px", "focal_px", "cx_px", "cy_px")}
    (out / "truth/scene.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


def _remove_earlier(out: Path, frames_folder: str) -> None:
    try:
        earlier = json.loads((out / "truth/scene.json").read_bytes())
        earlier_frames = Scene(frames_folder=earlier["frames_folder"]).frames_folder
        ours = earlier["generator"] == GENERATOR
    except (OSError, ValueError, KeyError, TypeError, InputError):
        ours = False
    if not ours:
        raise InputError(f"{out} exists and was not made by {GENERATOR}. Give a new or empty folder.")
    folders = [out / name for name in {earlier_frames, frames_folder, "labels", "detections", "truth"}]
    files = sorted(path for folder in folders for path in folder.glob("*"))
    frames = [path for path in (out / earlier_frames).glob("DJI_*.JPG") if _is_rendered(path)]
    made = {*frames, *(out / "truth" / name for name in TRUTH_FILES)}
    made |= {out / name / f"{frame.stem}.txt" for frame in frames for name in ("labels", "detections")}
    if foreign := [path for path in files if path not in made]:
        raise InputError(f"{foreign[0]} was not made by {GENERATOR}. Move it away, or give a new folder.")
    # Frames vouch for their boxes, so they go last; scene.json stays, so that an interrupted run can be repeated.
    for path in sorted(files, key=lambda path: path.suffix == ".JPG"):
        if path.name != "scene.json":
            path.unlink()
    if earlier_frames != frames_folder and (out / earlier_frames).is_dir():
        (out / earlier_frames).rmdir()


def _is_rendered(path: Path) -> bool:
    """A kill or a full disk leaves the last frame empty."""
    with path.open("rb") as file:
        start = file.read(2048)
    return not start or GENERATOR.encode() in start


def write_truth(
    scene: Scene,
    out: Path,
    shots: list[Shot],
    plantings: list[Planting],
    heights_m: list[float],
    panicles_m: list[np.ndarray],
    views: np.ndarray,
) -> None:
    """`panicles_m` has one array for each tree, and `views` one number for each panicle."""
    tree = np.repeat(np.arange(len(plantings)), [len(part) for part in panicles_m])
    panicles = {"tree": tree, **_columns("xyz", np.vstack([np.empty((0, 3)), *panicles_m])), "views": views}
    trees = {
        "row": [planting.row for planting in plantings],
        "place": [planting.place for planting in plantings],
        **_columns("xyz", [planting.crown.foot_m for planting in plantings]),
        "radius_m": [planting.crown.radius_m for planting in plantings],
        "height_m": heights_m,
        "panicles": np.bincount(tree, minlength=len(plantings)),
        "count": np.bincount(tree[views > 0], minlength=len(plantings)),
    }
    cameras = {
        "frame": [f"{shot.name}.JPG" for shot in shots],
        **_columns("xyz", [shot.view.xyz_m for shot in shots]),
        **_columns(("yaw", "pitch", "roll"), [shot.angles_deg for shot in shots]),
        **_columns(("gps_error_x", "gps_error_y"), [shot.gps_error_m[:2] for shot in shots]),
    }
    for name, columns in (("trees", trees), ("panicles", panicles), ("cameras", cameras)):
        table = pd.DataFrame(columns)
        lon, lat = lon_lat(scene, table[["x", "y"]].to_numpy())
        table = table.round(3).assign(lon=np.round(lon, 9), lat=np.round(lat, 9))
        table.to_csv(out / f"truth/{name}.csv", index_label="id", lineterminator="\n")


def _columns(names: str | tuple[str, ...], rows: list | np.ndarray) -> dict:
    return dict(zip(names, np.reshape(rows, (-1, len(names))).T, strict=True))
