"""The time, memory and seams of placing the cameras of a square farm, without images.

Features are projected points of a hillside with trees, and matches are read from the truth, so that all but decoding
and matching is measured. The flight is 20 m up at 80/70% overlap, with plain GNSS and a new battery every 500 frames.
Memory is read as Linux reports it.
"""

import argparse
import resource
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import gettempdir

import numpy as np
from pyproj import Proj
from threadpoolctl import threadpool_limits

from uavmap.cameras.camera import Camera
from uavmap.cameras.footprints import neighbours
from uavmap.cameras.matching import FEWEST_MATCHES, MOST_MATCHES, Link
from uavmap.cameras.placement import Placement, place_cameras
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.frame import Flight, Frame
from uavmap.frames.lens import Lens

EPSG, ORIGIN_M = 32649, np.array([500_000, 2_000_000, 0])
HEIGHT_M, STEP_M, STRIP_M = 20, 4, 9
TAGGED, TRUE = Lens(5472, 3648, 3648, 2736, 1824), Lens(5472, 3648, 3660, 2745, 1815, -0.02, 0.01)
POINT_M, REACH_M, NOISE_PX = 0.45, 17, 1.5


class Farm:
    """Stands in for the FrameStore and for the jobs that need pixels."""

    folder = Path(gettempdir())

    def __init__(self, count: int) -> None:
        random, per_strip = np.random.default_rng(0), round((count * STRIP_M / STEP_M) ** 0.5)
        strip, along = np.divmod(np.arange(count), per_strip)
        xy_m = np.column_stack([strip * STRIP_M, np.where(strip % 2, per_strip - 1 - along, along) * STEP_M]) + 20
        x_m, y_m = np.mgrid[: xy_m[:, 0].max() + 20 : POINT_M, : xy_m[:, 1].max() + 20 : POINT_M].astype(np.float32)
        x_m, y_m = (values + random.uniform(0, POINT_M, values.shape).astype(np.float32) for values in (x_m, y_m))
        self.points_m = np.dstack([x_m, y_m, _ground_m(x_m, y_m) + 3 * np.maximum(np.sin(x_m) * np.sin(y_m), 0)])
        self.strength = random.random(x_m.shape, np.float32)
        xyz_m = np.column_stack([xy_m, _ground_m(*xy_m.T) + HEIGHT_M]) + random.normal(0, 0.2, (count, 3))
        tagged_m = xyz_m + random.normal(0, 1, (count // 500 + 1, 3)).repeat(500, 0)[:count]
        tagged_m += random.normal(0, 0.3, (count, 3))
        lon, lat = Proj(EPSG)(*(tagged_m + ORIGIN_M)[:, :2].T, inverse=True)
        self.true, self.seconds = [], Counter()
        for i, yaw_deg in enumerate(180 * (strip % 2)):
            tags = (
                None,
                tagged_m[i, 2],
                None,
                enu_to_camera(yaw_deg, -90, 0),
                TAGGED,
                False,
                "",
                2 * i + i // 500 * 99,
            )
            rotation = enu_to_camera(*random.normal((yaw_deg, -90, 0), (2, 0.5, 0.5)))
            self.true.append(Camera(Frame(str(i), Path(), lon[i], lat[i], *tags), TRUE, xyz_m[i], rotation))
        self.seen = lru_cache(1000)(self._seen)

    def features(self, frame: Frame) -> tuple[np.ndarray, None]:
        start = time.process_time()
        xy_px = self.seen(int(frame.name))[1]
        self.seconds["jobs"] -= time.process_time() - start
        return xy_px, None

    def mapper(self, function: Callable, jobs: Sequence, label: str) -> Iterator:
        for job in jobs:
            start = time.process_time()
            result = True if label == "features" else self._links(*job) if label == "matches" else function(job)
            spent_s = time.process_time() - start
            self.seconds.update(serial=-spent_s, jobs=spent_s * (label not in ("features", "matches")))
            yield result

    def misses_m(self, placement: Placement) -> np.ndarray:
        """For each pair of neighbours, the median distance between their rays to the points that both show."""
        misses_m = []
        for pair in neighbours(np.array([camera.xyz_m[:2] for camera in placement.cameras]), 2):
            cameras = [placement.cameras[index] for index in pair]
            true = [self.true[int(camera.frame.name)] for camera in cameras]
            points_m = (true[0].xyz_m + true[1].xyz_m) / 2 + [(-4, -4, -20), (0, 0, -17), (4, -3, -19), (3, 4, -20)]
            (here_m, ours), (there_m, theirs) = (
                camera.pixel_to_ray(real.world_to_pixel(points_m)) for camera, real in zip(cameras, true, strict=True)
            )
            across = np.cross(ours, theirs)
            if np.linalg.norm(true[0].xyz_m - true[1].xyz_m) < 1.5 * STRIP_M:
                misses_m.append(np.median(np.abs(np.vecdot(here_m - there_m, across)) / np.linalg.norm(across, axis=1)))
        return np.array(misses_m)

    def _seen(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        """Points' numbers and pixels, the strongest first. No two frames rank them alike."""
        camera, random = self.true[index], np.random.default_rng(index)
        cells = np.ix_(
            *(np.arange((at - REACH_M) // POINT_M, (at + REACH_M) // POINT_M, dtype=int) for at in camera.xyz_m[:2])
        )
        xy_px = camera.world_to_pixel(self.points_m[cells].reshape(-1, 3))
        shown = np.flatnonzero(TRUE.shows(xy_px, 50))
        shown = shown[np.argsort(self.strength[cells].ravel()[shown] + random.normal(0, 0.3, len(shown)))[:2000]]
        point = np.ravel_multi_index(cells, self.strength.shape).ravel()[shown]
        return point, xy_px[shown] + random.normal(0, NOISE_PX, (len(shown), 2))

    def _links(self, view: object, attempts: list) -> list[Link]:
        links = []
        for views in ((view, attempt.view) for attempt in attempts):
            (our_points, our_px), (their_points, their_px) = (self.seen(one.index) for one in views)
            shared = np.column_stack(np.intersect1d(our_points, their_points, True, True)[1:])
            shared = shared[np.argsort(shared.sum(1))[:MOST_MATCHES]].astype(np.uint16)
            if len(shared) >= FEWEST_MATCHES:
                ours, theirs = (
                    views[0].on_level_plane(our_px[shared[:, 0]]),
                    views[1].on_level_plane(their_px[shared[:, 1]]),
                )
                turn = np.vdot(ours - ours.mean(), theirs) / np.vdot(ours - ours.mean(), ours)
                links.append(Link((views[0].index, views[1].index), shared, turn, np.mean(theirs - turn * ours)))
        return links


def _ground_m(x_m: np.ndarray, y_m: np.ndarray) -> np.ndarray:
    return 3 * np.sin(x_m / 90) + 2 * np.cos(y_m / 70)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=int)
    count = parser.parse_args().frames
    farm = Farm(count)
    flight = Flight(Path(), tuple(camera.frame for camera in farm.true), (), EPSG)
    start = time.process_time()
    with threadpool_limits(1):
        placement = place_cameras(flight, farm, farm.mapper)
    farm.seconds["serial"] += time.process_time() - start
    peak_gb, misses_cm = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20, 100 * farm.misses_m(placement)
    off_m = np.array(
        [camera.xyz_m - ORIGIN_M - farm.true[int(camera.frame.name)].xyz_m for camera in placement.cameras]
    )
    print(
        "| Frames | Placed | Groups | Serial | In jobs | Memory | Shape | Rays miss | At worst |\n" + "| --- " * 9 + "|"
    )
    print(
        f"| {count} | {len(placement.cameras)} | {len({camera.group for camera in placement.cameras})} "
        f"| {1e3 * farm.seconds['serial'] / count:.1f} ms | {1e3 * farm.seconds['jobs'] / count:.1f} ms "
        f"| {peak_gb:.2f} GB | {np.sqrt(off_m[:, :2].var(0).sum()):.2f} m | {np.median(misses_cm):.1f} cm "
        f"| {misses_cm.max():.1f} cm |"
    )


if __name__ == "__main__":
    main()
