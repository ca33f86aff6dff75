"""Elevations from pairs of frames.

Both frames are draped on one plane through the scene, whose x runs along their baseline. What lies on the plane then
coincides, and everything else is shifted along x by an amount that gives its distance.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore, even_contrast
from uavmap.cameras.placement import Placement
from uavmap.grid import Grid, bounds_of
from uavmap.surface.previews import drape, preview_m_per_px

BEST_BASELINE = 0.2
"""Over the distance to the scene. Wider is more exact, but leaves stop looking alike."""
BASELINE_RANGE = (0.05, 0.7)
FINEST_M_PER_PX = 0.04
IMAGE_PX_RANGE = (480, 900)
MESH_PX = 16
BLOCK_PX = 5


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
    left, right = pair.left, pair.right
    baseline_m = float(np.linalg.norm(right.xyz_m - left.xyz_m))
    along = (right.xyz_m - left.xyz_m) / baseline_m
    across = np.cross(left.world_to_camera[2] + right.world_to_camera[2], along)
    across /= np.linalg.norm(across)
    axes = np.array([along, across, np.cross(along, across)])
    m_per_px = stereo_m_per_px(left, pair.plane_m)
    least_px, most_px = (baseline_m * (pair.plane_m / depth_m - 1) / m_per_px for depth_m in (pair.far_m, pair.near_m))
    least_px = int(np.floor(least_px))
    span_px = 16 * int(np.ceil((most_px - least_px) / 16))

    outlines_m = np.array([_outline_on_plane(camera, left.xyz_m, axes, pair.plane_m) for camera in (left, right)])
    # The matcher leaves out a margin as wide as its search.
    start_m = outlines_m.min(1).max(0) - ((span_px * m_per_px), 0)
    end_m = outlines_m.max(1).min(0) - ((least_px * m_per_px), 0)
    cols, rows = np.ceil((end_m - start_m) / m_per_px / MESH_PX).astype(int)
    if rows < 2 or cols * MESH_PX < span_px + 2 * MESH_PX:
        return None

    def on_plane_m(row: np.ndarray, col: np.ndarray, step_px: int) -> np.ndarray:
        xy_m = start_m + (np.stack([col, row], -1) + 0.5) * step_px * m_per_px
        return xy_m @ axes[:2] + pair.plane_m * axes[2]

    # One node beyond each edge, as the mesh is not extrapolated.
    mesh_m = left.xyz_m + on_plane_m(*np.mgrid[-1 : rows + 1, -1 : cols + 1], MESH_PX)
    images, covered = [], []
    for camera in (left, right):
        scale = min(1.0, 1.3 * preview_m_per_px(store, camera, pair.plane_m) / m_per_px)
        rgb, inside = (image[MESH_PX:-MESH_PX, MESH_PX:-MESH_PX] for image in drape(store, camera, mesh_m, MESH_PX, scale))
        images.append(even_contrast(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)))
        covered.append(cv2.erode(inside.astype(np.uint8), np.ones((BLOCK_PX, BLOCK_PX))) > 0)
    shift_px = _match_rows(images[0], images[1], least_px, span_px)

    row, col = np.nonzero((shift_px > least_px) & covered[0])
    seen_twice = covered[1][row, np.clip(np.rint(col - shift_px[row, col]).astype(int), 0, shift_px.shape[1] - 1)]
    row, col = row[seen_twice], col[seen_twice]
    if not len(row):
        return None
    nearness = 1 + shift_px[row, col] * m_per_px / baseline_m
    return _highest_per_cell(left.xyz_m + on_plane_m(row, col, 1) / nearness[:, None], cell_m)


def _pair(placement: Placement, left: int, right: int) -> Pair:
    """Tie points favour open ground or sunlit tops, so the search reaches well past them both ways."""
    ranges_m = placement.depth_range_m[[left, right]]
    near_m, plane_m, far_m = ranges_m[:, 0].min(), ranges_m[:, 1].mean(), ranges_m[:, 2].max()
    camera = placement.cameras[left]
    if placement.takeoff_known:
        far_m = max(far_m, camera.xyz_m[2] / -camera.world_to_camera[2, 2])
    near_m = max(0.3 * plane_m, min(0.88 * near_m, 0.72 * plane_m))
    return Pair(camera, placement.cameras[right], near_m, plane_m, min(1.12 * far_m, 3 * plane_m))


def _outline_on_plane(camera: Camera, origin_m: np.ndarray, axes: np.ndarray, plane_m: float) -> np.ndarray:
    rays = (camera.footprint_m(1.0) - camera.xyz_m) @ axes.T
    reach = np.clip(rays[:, :2] / np.maximum(rays[:, 2:], 0.1), -1.5, 1.5)
    return (camera.xyz_m - origin_m) @ axes[:2].T + reach * plane_m


def _match_rows(left: np.ndarray, right: np.ndarray, least_px: int, span_px: int) -> np.ndarray:
    matcher = cv2.StereoSGBM.create(
        minDisparity=least_px,
        numDisparities=span_px,
        blockSize=BLOCK_PX,
        P1=12 * BLOCK_PX**2,
        P2=64 * BLOCK_PX**2,
        disp12MaxDiff=1,
        preFilterCap=63,
        uniquenessRatio=10,
        speckleWindowSize=80,
        speckleRange=2,
        mode=cv2.STEREO_SGBM_MODE_SGBM_3WAY,
    )
    return matcher.compute(left, right).astype(np.float32) / 16


def _highest_per_cell(xyz_m: np.ndarray, cell_m: float) -> Patch:
    grid = Grid.covering(bounds_of(xyz_m, cell_m), cell_m)
    rows, cols = (np.rint(index).astype(np.intp) for index in grid.world_to_cell(xyz_m))
    elevation_m = np.full(grid.rows * grid.cols, -np.inf, np.float32)
    np.maximum.at(elevation_m, rows * grid.cols + cols, xyz_m[:, 2].astype(np.float32))
    return Patch(grid, np.where(np.isinf(elevation_m), np.nan, elevation_m).reshape(grid.shape))
