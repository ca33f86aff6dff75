"""Elevations from pairs of frames.

Both frames are draped on one plane through the scene, whose x runs along their baseline. What lies on the plane then
coincides, and everything else is shifted along x by an amount that gives its distance.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.grid import Grid, bounds_of
from uavmap.surface.disparity import Draped, find_shifts
from uavmap.surface.previews import drape, preview_m_per_px

BEST_BASELINE = 0.2
"""Over the distance to the scene. Wider is more exact, but leaves stop looking alike."""
BASELINE_RANGE = (0.05, 0.7)
FINEST_M_PER_PX = 0.04
IMAGE_PX_RANGE = (480, 900)
MESH_PX = 16


@dataclass(frozen=True, eq=False)
class Pair:
    left: Camera
    right: Camera
    near_m: float
    plane_m: float
    far_m: float


@dataclass(frozen=True, eq=False)
class Patch:
    grid: Grid
    elevation_m: np.ndarray


def choose_stereo_pairs(placement: Placement) -> list[Pair]:
    """Each camera's best partner ahead and behind, or to the side where it has none."""
    cameras = placement.cameras
    xyz_m, groups = np.array([camera.xyz_m for camera in cameras]), np.array([camera.group for camera in cameras])
    neighbours = KDTree(xyz_m).query(xyz_m, min(len(cameras), 25))[1]
    chosen = set()
    for index, others in enumerate(neighbours):
        step = (xyz_m[others] - xyz_m[index]) / placement.depth_range_m[index, 1]
        baseline = np.linalg.norm(step, axis=1)
        sideways = np.abs(step @ cameras[index].world_to_camera[2]) < 0.75 * baseline
        usable = (groups[others] == groups[index]) & sideways & (baseline == np.clip(baseline, *BASELINE_RANGE))
        # Frames taken moments apart share their light and their wind.
        cost = np.abs(np.log(np.maximum(baseline, 1e-6) / BEST_BASELINE)) + 1.5 * (np.abs(others - index) > 4)
        for side in (usable & (others > index), usable & (others < index)):
            if side.any():
                chosen.add(tuple(sorted((index, int(others[side][cost[side].argmin()])))))
    return [_pair(placement, left, right) for left, right in sorted(chosen)]


def stereo_m_per_px(camera: Camera, depth_m: float) -> float:
    width_m = depth_m * camera.lens.size_px.max() / camera.lens.focal_px
    return float(width_m / np.clip(width_m / FINEST_M_PER_PX, *IMAGE_PX_RANGE))


def measure_pair(store: FrameStore, cell_m: float, pair: Pair) -> Patch | None:
    baseline_m = float(np.linalg.norm(pair.right.xyz_m - pair.left.xyz_m))
    along = (pair.right.xyz_m - pair.left.xyz_m) / baseline_m
    across = np.cross(pair.left.world_to_camera[2] + pair.right.world_to_camera[2], along)
    across /= np.linalg.norm(across)
    axes = np.array([along, across, np.cross(along, across)])
    m_per_px = stereo_m_per_px(pair.left, pair.plane_m)
    least_px, most_px = baseline_m * (pair.plane_m / np.array([pair.far_m, pair.near_m]) - 1) / m_per_px

    lefts_m, rights_m = (_outline_on_plane(c, pair.left.xyz_m, axes, pair.plane_m) for c in (pair.left, pair.right))
    start_m = np.maximum(lefts_m.min(0), rights_m.min(0)) + np.array([least_px * m_per_px, 0])
    cols, rows = np.ceil((np.minimum(lefts_m.max(0), rights_m.max(0)) - start_m) / m_per_px / MESH_PX).astype(int)
    if min(rows, cols) < 4:
        return None

    def on_plane_m(row: np.ndarray, col: np.ndarray, *, step_px: int = 1) -> np.ndarray:
        xy_m = start_m + (np.stack([col, row], -1) + 0.5) * step_px * m_per_px
        return xy_m @ axes[:2] + pair.plane_m * axes[2]

    # One node beyond each edge, as the mesh is not extrapolated.
    mesh_m = pair.left.xyz_m + on_plane_m(*np.mgrid[-1 : rows + 1, -1 : cols + 1], step_px=MESH_PX)
    inner = (slice(MESH_PX, -MESH_PX),) * 2
    images = []
    for camera in (pair.left, pair.right):
        scale = min(1.0, 1.3 * preview_m_per_px(store, camera, pair.plane_m) / m_per_px)
        rgb, covered = drape(store, camera, mesh_m, MESH_PX, scale)
        images.append(Draped(rgb[inner], covered[inner]))
    shift_px = find_shifts(images[0], images[1], least_px, most_px)

    row, col = np.nonzero(np.isfinite(shift_px))
    if not len(row):
        return None
    nearness = 1 + shift_px[row, col] * m_per_px / baseline_m
    return _highest_per_cell(pair.left.xyz_m + on_plane_m(row, col) / nearness[:, None], cell_m)


def _pair(placement: Placement, left: int, right: int) -> Pair:
    """Tie points favour open ground or sunlit tops, so the search reaches well past them both ways."""
    ranges_m = placement.depth_range_m[[left, right]]
    near_m, plane_m, far_m = ranges_m[:, 0].min(), ranges_m[:, 1].mean(), ranges_m[:, 2].max()
    camera = placement.cameras[left]
    if placement.takeoff_known:
        far_m = max(far_m, camera.xyz_m[2] / -camera.world_to_camera[2, 2])
    near_m = max(0.3 * plane_m, min(0.85 * near_m, 0.5 * plane_m))
    return Pair(camera, placement.cameras[right], near_m, plane_m, min(1.12 * far_m, 3 * plane_m))


def _outline_on_plane(camera: Camera, origin_m: np.ndarray, axes: np.ndarray, plane_m: float) -> np.ndarray:
    rays = (camera.footprint_m(1.0) - camera.xyz_m) @ axes.T
    reach = np.clip(rays[:, :2] / np.maximum(rays[:, 2:], 0.1), -1.5, 1.5)
    return (camera.xyz_m - origin_m) @ axes[:2].T + reach * plane_m


def _highest_per_cell(xyz_m: np.ndarray, cell_m: float) -> Patch:
    grid = Grid.covering(bounds_of(xyz_m, cell_m), cell_m)
    rows, cols = (np.rint(index).astype(np.intp) for index in grid.world_to_cell(xyz_m))
    elevation_m = np.full(grid.rows * grid.cols, -np.inf, np.float32)
    np.maximum.at(elevation_m, rows * grid.cols + cols, xyz_m[:, 2].astype(np.float32))
    return Patch(grid, np.where(np.isinf(elevation_m), np.nan, elevation_m).reshape(grid.shape))
