"""Which frames are matched with which. At the usual overlap, half of the pairs would measure nothing new."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.parallel import Mapper
from uavmap.surface.stereo import Pair, Patch, measure_pair

BEST_BASELINE = 0.2
"""Over the distance to the scene. Wider is more exact, but leaves stop looking alike."""
BASELINE_RANGE = (0.05, 0.7)
NEIGHBOURS = 10
LEAST_SHOWN = LEAST_MATCHED = 0.97
TALL_SHARE = 0.38
"""Of the depth that is searched. Taller trees hide so much of each other that every pair adds something."""
PROBES = np.stack(np.meshgrid(*[np.linspace(0.06, 0.94, 20)] * 2), -1).reshape(-1, 2)
"""Across a frame, as shares of its size."""


@dataclass(frozen=True, eq=False)
class Job:
    pair: Pair
    path: Path
    beside: Sequence[Patch] = ()
    """What was measured already, nearest first."""


def choose_pairs(placement: Placement) -> list[Pair]:
    """Each camera's best partner ahead and behind, or to the side where it has none."""
    cameras = placement.cameras
    xyz_m, groups = np.array([camera.xyz_m for camera in cameras]), np.array([camera.group for camera in cameras])
    others = KDTree(xyz_m).query(xyz_m, min(len(cameras), 25))[1]
    step = (xyz_m[others] - xyz_m[:, None]) / placement.depth_range_m[:, 1, None, None]
    baseline, later = np.linalg.norm(step, axis=-1), others - np.arange(len(cameras))[:, None]
    axes = np.array([camera.world_to_camera[2] for camera in cameras])
    sideways = np.abs(np.sum(step * axes[:, None], -1)) < 0.75 * baseline
    usable = (groups[others] == groups[:, None]) & sideways & (baseline == np.clip(baseline, *BASELINE_RANGE))
    # Frames taken moments apart share their light and their wind.
    cost = np.abs(np.log(np.maximum(baseline, 1e-6) / BEST_BASELINE)) + 1.5 * (np.abs(later) > 4)
    ends = []
    for side in (usable & (later > 0), usable & (later < 0)):
        paired = np.flatnonzero(side.any(1))
        ends.append(np.column_stack([paired, others[paired, np.where(side, cost, np.inf).argmin(1)[paired]]]))
    return [_pair(placement, left, right) for left, right in np.unique(np.sort(np.vstack(ends)), axis=0)]


def measure_pairs(pairs: Sequence[Pair], store: FrameStore, cell_m: float, folder: Path, mapper: Mapper) -> list[Patch]:
    """First pairs that share no frame, then those of the rest that are still needed."""
    measure, first, spare = partial(_measure, store, cell_m), [], []
    used: set[Camera] = set()
    for number, pair in enumerate(pairs):
        if used.isdisjoint(cameras := {pair.left, pair.right}):
            used |= cameras
            first.append(Job(pair, folder / str(number)))
        else:
            spare.append(Job(pair, folder / str(number)))
    patches = [patch for patch in mapper(measure, first, "stereo") if patch]
    if patches and spare:
        ranks = range(1, min(NEIGHBOURS, len(patches)) + 1)
        nearest = KDTree([patch.pair.middle_m for patch in patches]).query([job.pair.middle_m for job in spare], ranks)
        spare = [
            Job(job.pair, job.path, [patches[index] for index in near])
            for job, near in zip(spare, nearest[1], strict=True)
        ]
    return patches + [patch for patch in mapper(measure, spare, "more stereo") if patch]


def _pair(placement: Placement, left: int, right: int) -> Pair:
    """Tie points favour open ground or sunlit tops, so the search reaches well past them both ways."""
    ranges_m = placement.depth_range_m[[left, right]]
    near_m, plane_m, far_m = ranges_m[:, 0].min(), ranges_m[:, 1].mean(), ranges_m[:, 2].max()
    camera = placement.cameras[left]
    if placement.takeoff_known:
        far_m = max(far_m, camera.xyz_m[2] / -camera.world_to_camera[2, 2])
    near_m = max(0.3 * plane_m, min(0.85 * near_m, 0.5 * plane_m))
    return Pair(camera, placement.cameras[right], near_m, plane_m, min(1.12 * far_m, 3 * plane_m))


def _measure(store: FrameStore, cell_m: float, job: Job) -> Patch | None:
    return None if _is_covered(job.pair, job.beside) else measure_pair(store, cell_m, job.pair, job.path)


def _is_covered(pair: Pair, beside: Sequence[Patch]) -> bool:
    """Whether other pairs show all the treetops that this one would, most of them twice, and left few gaps there."""
    if not beside:
        return False
    depth_m = min(patch.nearest_m for patch in beside[:4])
    if depth_m < (1 - TALL_SHARE) * pair.far_m:
        return False
    origins_m, directions = pair.left.pixel_to_ray(PROBES * pair.left.lens.size_px)
    tops_m = origins_m + directions * (depth_m / (directions @ pair.left.world_to_camera[2]))[:, None]
    tops_m = tops_m[pair.shows(tops_m)]
    times, matched = np.zeros(len(tops_m)), np.zeros(len(tops_m), bool)
    for patch in beside:
        if patch.pair.left.group == pair.left.group and (shown := patch.pair.shows(tops_m)).any():
            times += shown
            matched |= np.isfinite(patch.elevation_m.grid.lookup(patch.elevation_m.values, tops_m))
            if np.mean(times > 0) > LEAST_SHOWN and np.median(times) >= 2 and matched.mean() > LEAST_MATCHED:
                return True
    return False
