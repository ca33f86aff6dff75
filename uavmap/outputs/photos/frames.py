"""Trees' photos, cut from the frames that they were counted in."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.counting.counts import Counts
from uavmap.counting.views import RIM_HEIGHT, Views, outline_points_m, rows_by
from uavmap.detection.boxes import Boxes
from uavmap.frames.pixels import read_rgb
from uavmap.outputs.photos.drawing import TARGET_PX, Flowers, flowers_by_tree, photo_path, squares_px, write_photo
from uavmap.parallel import Jobs, Mapper
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

NEARLY_AS_GOOD = 0.06
"""Of the cosine from the vertical: about 20°."""


@dataclass(frozen=True, eq=False)
class _Job:
    camera: Camera
    boxes: Boxes
    trees: dict[int, tuple[np.ndarray, Flowers]]
    """With points round each crown."""


def choose_photo_frames(views: Views, counts: Counts) -> np.ndarray:
    """Each counted tree's camera, or -1: one that shows it whole, from above. Few serve, as each is decoded."""
    views = views[counts.status[views.tree] == "counted"]
    merit = views.direction[:, 2] + 3 * views.shows.mean(1)
    best = np.zeros(len(counts.status))
    np.maximum.at(best, views.tree, merit)
    views = views[merit >= best[views.tree] - NEARLY_AS_GOOD]
    trees_of = {camera: views.tree[rows] for camera, rows in rows_by(views.camera).items()}
    chosen = np.full(len(counts.status), -1)
    queue = sorted((-len(trees), camera) for camera, trees in trees_of.items())
    while queue:
        promised, camera = heapq.heappop(queue)
        trees = trees_of[camera][chosen[trees_of[camera]] < 0]
        if len(trees) == -promised:
            chosen[trees] = camera
        elif len(trees):
            heapq.heappush(queue, (-len(trees), camera))
    return chosen


def write_frame_photos(
    orchard: Orchard,
    surface: Surface,
    cameras: Sequence[Camera],
    counts: Counts,
    chosen: np.ndarray,
    boxes: Mapping[str, Boxes],
    target_m: float,
    mapper: Mapper,
    folder: Path,
) -> None:
    flowers_of, trees_of = flowers_by_tree(counts), rows_by(chosen)

    def job_of(camera: int) -> _Job:
        trees = trees_of[camera]
        rim_m = outline_points_m(orchard.crowns[trees], 24)
        z_m = surface.grid.lookup(surface.terrain_m, orchard.xy_m[trees]) + RIM_HEIGHT * orchard.height_m[trees]
        rims_m = np.dstack([rim_m, np.broadcast_to(z_m[:, None], rim_m.shape[:2])])
        own = {tree: (rim, flowers_of(tree)) for tree, rim in zip(trees.tolist(), rims_m, strict=True)}
        return _Job(cameras[camera], boxes[cameras[camera].frame.name], own)

    jobs = Jobs(job_of, [camera for camera in trees_of if camera >= 0])
    list(mapper(partial(_write, folder.resolve(), target_m), jobs, "photos"))


def _write(folder: Path, target_m: float, job: _Job) -> None:
    camera = job.camera
    target_px = target_m / np.median([camera.metres_per_pixel(rim_m[0]) for rim_m, _ in job.trees.values()])
    # JPEG decodes fastest at a half, a quarter or an eighth.
    scale = next((scale for scale in (1 / 8, 1 / 4, 1 / 2) if scale * target_px >= 0.9 * TARGET_PX), 1)
    rgb = read_rgb(camera.frame.path, scale)
    index = KDTree(job.boxes.centre_px)
    for tree, (rim_m, flowers) in job.trees.items():
        centre_px = camera.world_to_pixel(flowers.xyz_m)
        marks_px = squares_px(centre_px, flowers.size_m / camera.metres_per_pixel(flowers.xyz_m))
        distance_px, box = index.query(np.nan_to_num(centre_px, nan=-1e6), distance_upper_bound=0.4 * target_px)
        order = np.argsort(distance_px)[: np.isfinite(distance_px).sum()]
        boxed = np.isin(np.arange(len(box)), order[np.unique(box[order], return_index=True)[1]])
        marks_px[boxed] = job.boxes.xyxy_px[box[boxed]]
        crown_px, path = scale * camera.world_to_pixel(rim_m), photo_path(folder, tree)
        write_photo(path, rgb, crown_px, scale * marks_px, boxed, flowers.fallen, scale * target_px)
