"""Elevations from pairs of frames.

Both frames are draped on one plane through the scene, whose x runs along their baseline. What lies on the plane then
coincides, and everything else is shifted along x by an amount that gives its distance.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.grid import Grid
from uavmap.surface.disparity import Draped, find_shifts
from uavmap.surface.previews import drape, read_preview
from uavmap.surface.tiles import Piece

FINEST_M_PER_PX = 0.05
IMAGE_PX_RANGE = (480, 900)
MESH_PX = 16


@dataclass(frozen=True, eq=False)
class Pair:
    left: Camera
    right: Camera
    near_m: float
    plane_m: float
    far_m: float

    @property
    def middle_m(self) -> np.ndarray:
        return (self.left.xyz_m + self.right.xyz_m) / 2

    def shows(self, xyz_m: np.ndarray) -> np.ndarray:
        left, right = (camera.lens.shows(camera.world_to_pixel(xyz_m)) for camera in (self.left, self.right))
        return left & right


@dataclass(frozen=True, eq=False)
class Patch:
    pair: Pair
    elevation_m: Piece
    nearest_m: float
    """The distance of the treetops."""


def stereo_m_per_px(camera: Camera, depth_m: float) -> float:
    width_m = depth_m * camera.lens.size_px.max() / camera.lens.focal_px
    return float(width_m / np.clip(width_m / FINEST_M_PER_PX, *IMAGE_PX_RANGE))


def measure_pair(store: FrameStore, cell_m: float, pair: Pair, path: Path) -> Patch | None:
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

    def on_plane_m(row: np.ndarray, col: np.ndarray) -> np.ndarray:
        """From the left camera, for the corners of pixels."""
        return (start_m + np.stack([col, row], -1) * m_per_px) @ axes[:2] + pair.plane_m * axes[2]

    # One node beyond each edge, as the mesh is not extrapolated.
    mesh_m = pair.left.xyz_m + on_plane_m(*(np.mgrid[-1 : rows + 1, -1 : cols + 1] + 0.5) * MESH_PX)
    inner = (slice(MESH_PX, -MESH_PX),) * 2
    images = []
    for camera in (pair.left, pair.right):
        rgb, covered = drape(read_preview(store, camera, pair.plane_m, m_per_px), camera, mesh_m, MESH_PX)
        images.append(Draped(rgb[inner], covered[inner]))
    shift_px = find_shifts(images[0], images[1], least_px, most_px)

    known = np.isfinite(shift_px)
    if not known.any():
        return None
    nearness = 1 + shift_px[known] * np.float32(m_per_px / baseline_m)
    first_m = on_plane_m(np.array(0.5), np.array(0.5))
    down_m, along_m = (np.arange(size) * m_per_px for size in known.shape)
    offsets_m = [
        np.add.outer(first_m[i] + down_m * across[i], along_m * along[i], dtype=np.float32)[known] / nearness
        for i in range(3)
    ]
    piece = Piece.save(path, *_highest_per_cell(pair.left.xyz_m, offsets_m, cell_m))
    return Patch(pair, piece, pair.plane_m / float(np.quantile(nearness[::16], 0.998)))


def _outline_on_plane(camera: Camera, origin_m: np.ndarray, axes: np.ndarray, plane_m: float) -> np.ndarray:
    rays = (camera.footprint_m(1.0) - camera.xyz_m) @ axes.T
    reach = np.clip(rays[:, :2] / np.maximum(rays[:, 2:], 0.1), -1.5, 1.5)
    return (camera.xyz_m - origin_m) @ axes[:2].T + reach * plane_m


def _highest_per_cell(origin_m: np.ndarray, offsets_m: list[np.ndarray], cell_m: float) -> tuple[Grid, np.ndarray]:
    """Of points that are given east, north and up from an origin, for which float32 is enough."""
    east_m, north_m, up_m = offsets_m
    x_m, y_m, z_m = origin_m.tolist()
    west_m, south_m = x_m + float(east_m.min()) - cell_m, y_m + float(north_m.min()) - cell_m
    grid = Grid.covering(
        (west_m, south_m, x_m + float(east_m.max()) + cell_m, y_m + float(north_m.max()) + cell_m), cell_m
    )
    rows = ((grid.north_m - y_m - north_m) / cell_m).astype(np.int32)
    cols = ((east_m + (x_m - grid.west_m)) / cell_m).astype(np.int32)
    highest_m = np.full(grid.rows * grid.cols, -np.inf, np.float32)
    np.maximum.at(highest_m, rows * grid.cols + cols, up_m)
    return grid, np.where(np.isinf(highest_m), np.nan, highest_m + z_m).reshape(grid.shape)
