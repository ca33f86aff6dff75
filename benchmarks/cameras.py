"""How well cameras are placed when tags and frames go wrong, as Markdown tables.

Each FOLDER is a rendered flight with its truth. True flowers and trunks are projected through the true cameras and
triangulated with the placed ones, so that the figures are errors on the ground.
"""

import argparse
import json
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from pyproj import Proj

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement, place_cameras
from uavmap.cameras.rays import triangulate
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.flight import read_flight
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens


class Trial:
    """A rendered flight whose tags are altered step by step."""

    def __init__(self, folder: Path, scratch: Path, seed: int = 0) -> None:
        self.scratch, self.random = scratch / folder.name, np.random.default_rng(seed)
        scene = json.loads((folder / "truth" / "scene.json").read_text())
        self.flight = read_flight(folder / scene.get("frames_folder", "flight"))
        self.local = Proj(proj="aeqd", lon_0=scene["lon"], lat_0=scene["lat"], ellps="WGS84")
        poses = pd.read_csv(folder / "truth" / "cameras.csv").set_index("frame")
        self.true = {frame.name: _true_camera(frame, poses.loc[frame.name], scene) for frame in self.flight.frames}
        self.trunks_m = pd.read_csv(folder / "truth" / "trees.csv")[["x", "y", "z"]].to_numpy()
        self.flowers_m = pd.read_csv(folder / "truth" / "panicles.csv")[["x", "y", "z"]].to_numpy()[::5]
        self.progress = np.linspace(0, 1, len(self.flight.frames))
        yaw = np.radians(poses.yaw.to_numpy())
        self.strip = np.append(0, np.cumsum(np.cos(np.diff(yaw)) < 0))

    def change(self, change: Callable[[int, Frame], dict], where: np.ndarray | bool = True) -> "Trial":
        chosen = np.broadcast_to(where, len(self.flight.frames))
        frames = (replace(f, **change(i, f)) if chosen[i] else f for i, f in enumerate(self.flight.frames))
        self.flight = replace(self.flight, frames=tuple(frames))
        return self

    def set(self, where: np.ndarray | bool = True, **fields: object) -> "Trial":
        return self.change(lambda *_: fields, where)

    def keep(self, where: np.ndarray) -> "Trial":
        self.flight = replace(self.flight, frames=tuple(np.array(self.flight.frames)[where]))
        self.strip, self.progress = self.strip[where], self.progress[where]
        return self

    def move(self, by_m: np.ndarray | tuple, where: np.ndarray | bool = True, from_truth: bool = False) -> "Trial":
        steps_m = np.broadcast_to(by_m, (len(self.flight.frames), 3))

        def moved(index: int, frame: Frame) -> dict:
            z_m = frame.altitude_m if frame.above_takeoff_m is None else frame.above_takeoff_m
            start_m = self.true[frame.name].xyz_m if from_truth else (*self.local(frame.lon, frame.lat), z_m)
            x_m, y_m, z_m = start_m + steps_m[index]
            lon, lat = self.local(x_m, y_m, inverse=True)
            return {"lon": lon, "lat": lat, "altitude_m": z_m, "above_takeoff_m": frame.above_takeoff_m and z_m}

        return self.change(moved, where)

    def battery(self, by_m: tuple, where: np.ndarray, pause_s: float = 400) -> "Trial":
        return self.move(by_m, where).change(lambda _, frame: {"time_s": frame.time_s + pause_s}, where)

    def focal(self, factor: float) -> "Trial":
        return self.change(lambda _, frame: {"lens": replace(frame.lens, focal_px=frame.lens.focal_px * factor)})

    def receiver(self, bias_m: float, noise_m: float, stated_m: float | None) -> "Trial":
        """New positions: the truth with a bias, a drift of about a third of it, and noise."""
        errors_m = self.random.normal(0, bias_m, 3) + self.random.normal(0, noise_m, (len(self.strip), 3))
        errors_m += (
            0.5 * bias_m * np.sin(np.outer(self.progress, self.random.uniform(1, 10, 3)) + self.random.uniform(0, 7, 3))
        )
        fixed_m = stated_m if stated_m and stated_m < 0.1 else None
        self.move(errors_m, from_truth=True)
        return self.set(stated_error_m=stated_m and (stated_m, 2 * stated_m), rtk_error_m=fixed_m)

    def repaint(self, label: str, paint: Callable, where: np.ndarray | bool = True) -> "Trial":
        def painted(_: int, frame: Frame) -> dict:
            path = self.scratch / label / frame.name
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                cv2.imwrite(str(path), paint(cv2.imread(str(frame.path)), frame))
            return {"path": path}

        return self.change(painted, where)

    def distort(self, k1: float, k2: float) -> "Trial":
        """The tags stay silent about it."""
        lens = next(iter(self.true.values())).lens
        bent = replace(lens, focal_px=1.12 * lens.focal_px, k1=k1, k2=k2)
        nodes_px = (np.mgrid[:60, :90][::-1].reshape(2, -1).T + 0.5) * lens.size_px / (90, 60)
        source_px = lens.camera_to_pixel(bent.pixel_to_camera(nodes_px)).reshape(60, 90, 2).astype(np.float32) - 0.5
        source_px = cv2.resize(source_px, tuple(lens.size_px))
        self.true = {name: replace(camera, lens=bent) for name, camera in self.true.items()}
        return self.focal(1.12).repaint("bent", lambda image, _: cv2.remap(image, source_px, None, cv2.INTER_LINEAR))

    def one_tree_off(self) -> "Trial":
        """Every fifth frame repeats a patch of the frame before it, where another tree stands."""

        def paint(image: np.ndarray, frame: Frame) -> np.ndarray:
            before = cv2.imread(str(frame.path.with_name(names[names.index(frame.name) - 1])))
            rows, cols = image.shape[0] // 2, image.shape[1] // 2
            image[:rows, :cols] = before[-rows:, cols // 2 : cols // 2 + cols]
            return image

        names = list(self.true)
        return self.repaint("repeats", paint, np.arange(len(names)) % 5 == 3)

    def control(self, trees: list[int], error_m: float = 0.02, typo_m: float = 0, gnss: bool = True) -> "Trial":
        """The feet of these trees, each marked in up to four frames. The first is mistyped by `typo_m`."""
        lines = ["EPSG:4326"]
        for tree in trees:
            foot_m = self.trunks_m[tree]
            x_m, y_m, z_m = foot_m + self.random.normal(0, error_m, 3) + (typo_m * (tree == trees[0]), 0, 500)
            lon, lat = self.local(x_m, y_m, inverse=True)
            cameras = [self.true[frame.name] for frame in self.flight.frames]
            marks = [(c.frame.name, c.world_to_pixel(foot_m) + self.random.normal(0, 1, 2), c.lens) for c in cameras]
            marks = [(name, xy_px) for name, xy_px, lens in marks if lens.shows(xy_px, 20)]
            lines += [
                f"{lon} {lat} {z_m} {x} {y} {name} T{tree}" for name, (x, y) in marks[:: -(-len(marks) // 4) or 1]
            ]
        self.scratch.mkdir(parents=True, exist_ok=True)
        (path := self.scratch / "gcp_list.txt").write_text("\n".join(lines))
        self.flight = replace(self.flight, control=read_flight(self.flight.folder, gcp=path).control)
        return self if gnss else self.set(lon=np.nan, lat=np.nan, altitude_m=None, above_takeoff_m=None)

    def score(self, placement: Placement) -> dict[str, float]:
        """Each group is judged by itself, as counts never mix groups."""
        true_m = np.vstack([self.trunks_m, self.flowers_m])
        is_trunk = np.arange(len(true_m)) < len(self.trunks_m)
        errors, misses, heights = [], [], []
        for group in {camera.group for camera in placement.cameras}:
            seen, found_m, miss_m = self._triangulate([c for c in placement.cameras if c.group == group], true_m)
            lon_lat = Proj(self.flight.epsg)(*found_m[:, :2].T, inverse=True)
            errors.append(np.column_stack(self.local(*lon_lat)) - true_m[seen, :2])
            misses.append(miss_m)
            if len(seen) > 10:
                ground = np.linalg.lstsq(np.insert(self.trunks_m[:, :2], 2, 1, 1), self.trunks_m[:, 2])[0]
                plane = np.insert(true_m[seen, :2], 2, 1, 1)
                height_m = (true_m[seen, 2] - plane @ ground) * ~is_trunk[seen]
                heights.append(np.linalg.lstsq(np.column_stack([plane, height_m]), found_m[:, 2] - true_m[seen, 2])[0])
        error_m = np.concatenate(errors)
        return {
            "groups": len(errors),
            "shape_m": np.sqrt(np.var(error_m, axis=0).sum()),
            "height_pc": 100 * heights[0][3],
            "tilt_deg": np.degrees(np.hypot(*heights[0][:2])),
            "miss_cm": 100 * np.percentile(np.concatenate(misses), 95),
            "error_m": np.percentile(np.linalg.norm(error_m, axis=1), 95),
            "estimate_m": placement.position_error_m,
        }

    def _triangulate(self, cameras: list[Camera], true_m: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        sightings = []
        for camera in cameras:
            xy_px = self.true[camera.frame.name].world_to_pixel(true_m)
            shown = np.flatnonzero(camera.lens.shows(xy_px))
            sightings.append((shown, *camera.pixel_to_ray(xy_px[shown])))
        point, origins_m, directions = map(np.concatenate, zip(*sightings, strict=True))
        twice = np.bincount(point)[point] >= 2
        seen, point = np.unique(point[twice], return_inverse=True)
        origins_m, directions = origins_m[twice], directions[twice]
        found_m = triangulate(point, origins_m, directions, np.tile(origins_m[0], (len(seen), 1)), 1e-9)
        return seen, found_m, np.linalg.norm(np.cross(found_m[point] - origins_m, directions), axis=1)


def _true_camera(frame: Frame, pose: pd.Series, scene: dict) -> Camera:
    width_px, height_px = frame.lens.size_px.tolist()
    centre_px = (scene.get("cx_px", width_px / 2), scene.get("cy_px", height_px / 2))
    lens = Lens(width_px, height_px, scene["focal_px"], *centre_px, scene["k1"], scene["k2"])
    travel_m = scene.get("shutter_m", 0) * np.array([np.sin(np.radians(pose.yaw)), np.cos(np.radians(pose.yaw)), 0])
    rotation = enu_to_camera(pose.yaw, pose.pitch, pose.roll)
    return Camera(frame, lens, np.array([pose.x, pose.y, pose.z]), rotation, travel_m)


def _drift(t: Trial) -> Trial:
    return t.set(above_takeoff_m=None).move(np.outer(10 * t.progress**2, (0, 0, 1)))


def _later(t: Trial) -> np.ndarray:
    return t.strip > t.strip.max() / 2


def _blur(image: np.ndarray, _: Frame) -> np.ndarray:
    return cv2.blur(image, (1, image.shape[1] // 80))


def _plain(t: Trial) -> Trial:
    return t.receiver(1.0, 0.12, None)


def _negative(t: Trial) -> Trial:
    return t.repaint("negative", lambda image, _: 255 - image, _later(t))


CORNERS = [0, 4, 12, -5, -1]
FAULTS: dict[str, Callable[[Trial], Trial]] = {
    "none": lambda t: t,
    "no attitude": lambda t: t.set(enu_to_camera=None),
    "random yaw": lambda t: t.change(lambda *_: {"enu_to_camera": enu_to_camera(t.random.uniform(0, 360), -90, 0)}),
    "pitch tagged -65°": lambda t: t.set(enu_to_camera=enu_to_camera(0, -65, 0)),
    "altitude drifts 10 m, no attitude": lambda t: _drift(t).set(enu_to_camera=None),
    "no altitude": lambda t: t.set(altitude_m=None, above_takeoff_m=None),
    "altitude jumps 15 m, no pause": lambda t: t.battery((0, 0, -15), _later(t), pause_s=0),
    "second battery, 3 m aside and 15 m up": lambda t: t.battery((2.5, -2, 15), _later(t)),
    "second camera": lambda t: t.battery((-2, 1, 6), _later(t)).set(_later(t), model="other"),
    "one position in 8 is 25 m out": lambda t: t.move(
        t.random.normal(0, 25, (len(t.strip), 3)), np.arange(len(t.strip)) % 8 == 2
    ),
    "a run of positions is 12 m out": lambda t: t.move((12, 0, 0), abs(t.progress - 0.5) < 0.08),
    "focal length 10% long": lambda t: t.focal(1.1),
    "untagged k1 of -0.27": lambda t: t.distort(-0.27, 0.1),
    "blur of 1/80 of the frame": lambda t: t.repaint("blurred", _blur),
    "patches repeat elsewhere": Trial.one_tree_off,
    "one strip": lambda t: t.keep(t.strip == 2),
    "every other frame": lambda t: t.keep(np.arange(len(t.strip)) % 2 == 0),
    "halves do not match": _negative,
}
POSITIONS: dict[str, Callable[[Trial], Trial]] = {
    "plain GNSS": _plain,
    "geotags good to 0.3 m": lambda t: t.receiver(0.2, 0.1, 0.3),
    "RTK float": lambda t: t.receiver(0.3, 0.1, 0.4),
    "RTK fixed": lambda t: t.receiver(0.015, 0.015, 0.02),
    "plain GNSS that claims RTK": lambda t: t.receiver(1.0, 0.3, 0.02),
    "RTK, base moved 1.8 m": lambda t: t.receiver(0.015, 0.015, 0.02).battery((1.5, 1, 2), _later(t)),
    "1 control point": lambda t: _plain(t).control([12]),
    "2 points": lambda t: _plain(t).control([0, -1]),
    "3 points in a line": lambda t: _plain(t).control([0, 2, 4]),
    "5 points": lambda t: _plain(t).control(CORNERS),
    "5 points, one mistyped by 1 m": lambda t: _plain(t).control(CORNERS, typo_m=1),
    "5 points good to 2 m": lambda t: _plain(t).control(CORNERS, error_m=2),
    "5 points, no GNSS": lambda t: t.control(CORNERS, gnss=False).set(enu_to_camera=None),
}


def measure(case: Callable[[Trial], Trial], folders: list[Path], draws: int, scratch: Path) -> pd.DataFrame:
    scores = []
    for seed, folder in enumerate(folders * draws):
        trial = case(Trial(folder, scratch, seed))
        placement = place_cameras(trial.flight, FrameStore(scratch / "features"))
        scores.append(trial.score(placement) | {"share": len(placement.cameras) / len(trial.flight.frames)})
    return pd.DataFrame(scores)


def report(folders: list[Path], draws: int, scratch: Path) -> None:
    print("| Fault | Placed | Groups | Shape | Heights | Tilt | Rays miss |\n" + "| --- " * 7 + "|")
    for name, case in FAULTS.items():
        scores = measure(case, folders, 1, scratch)
        worst = scores.abs().max()
        print(
            f"| {name} | {scores.share.min():.0%} | {worst.groups:.0f} | {worst.shape_m:.2f} m "
            f"| {worst.height_pc:.1f}% | {worst.tilt_deg:.1f}° | {worst.miss_cm:.1f} cm |",
            flush=True,
        )
    print("\n| Positions | Median error | Median estimate | Within the estimate |\n" + "| --- " * 4 + "|")
    for name, case in POSITIONS.items():
        scores = measure(case, folders, draws, scratch)
        within = f"{(scores.error_m <= scores.estimate_m).sum()} of {len(scores)}"
        print(
            f"| {name} | {scores.error_m.median():.2f} m | {scores.estimate_m.median():.2f} m | {within} |", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--draws", type=int, default=5, help="of the positions' errors, for each flight")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        report(args.folders, args.draws, Path(scratch))


if __name__ == "__main__":
    main()
