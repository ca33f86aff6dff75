"""A placed frame. docs/coordinates.md defines the axes."""

from dataclasses import dataclass, field

import numpy as np

from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens
from uavmap.grid import Grid, bounds_of

OUTLINE = np.array([[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]])


@dataclass(frozen=True, eq=False)
class Camera:
    frame: Frame
    lens: Lens
    xyz_m: np.ndarray
    world_to_camera: np.ndarray
    travel_m: np.ndarray = field(default_factory=lambda: np.zeros(3))
    """How far a rolling shutter moved between the top row and the bottom row."""
    group: int = 0
    """Cameras of one group are tied by image matches. Different groups agree less well than flowers need."""
    datum: int = 0
    """Groups of one datum agree to decimetres. Different datums may lie metres apart."""

    def world_to_pixel(self, xyz_m: np.ndarray) -> np.ndarray:
        """(..., 3) to (..., 2); NaN where the lens cannot see."""
        in_camera = (xyz_m - self.xyz_m) @ self.world_to_camera.T
        return rolled_pixels(self.lens, in_camera, self.world_to_camera @ self.travel_m)

    def pixel_to_ray(self, xy_px: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(n, 2) to (n, 3) origins and (n, 3) unit directions in the world."""
        directions = self.lens.pixel_to_camera(xy_px) @ self.world_to_camera
        origins_m = self.xyz_m + _readout(self.lens, xy_px) * self.travel_m
        return origins_m, directions / np.linalg.norm(directions, axis=1, keepdims=True)

    def metres_per_pixel(self, xyz_m: np.ndarray) -> np.ndarray:
        return (xyz_m - self.xyz_m) @ self.world_to_camera[2] / self.lens.focal_px

    def footprint_m(self, depth_m: float) -> np.ndarray:
        """(8, 3): the frame's outline at that distance along the optical axis."""
        origins_m, directions = self.pixel_to_ray(OUTLINE * self.lens.size_px)
        return origins_m + directions * (depth_m / (directions @ self.world_to_camera[2]))[:, None]

    def cells_in_reach(self, grid: Grid, z_m: np.ndarray, far_m: float) -> tuple[tuple[slice, slice], np.ndarray]:
        """The window of a raster of elevations that the frame may show within `far_m`, and its cells as points."""
        part, window = grid.window(bounds_of(np.vstack([self.footprint_m(far_m), self.xyz_m])))
        return window, np.dstack([part.centres_m(), z_m[window]])


def rolled_pixels(lens: Lens, in_camera: np.ndarray, travel_m: np.ndarray) -> np.ndarray:
    """Where a rolling shutter puts (..., 3) points. They and its travel are in the camera's axes."""
    xy_px = lens.camera_to_pixel(in_camera)
    return lens.camera_to_pixel(in_camera - _readout(lens, xy_px) * travel_m) if travel_m.any() else xy_px


def _readout(lens: Lens, xy_px: np.ndarray) -> np.ndarray:
    return np.clip(xy_px[..., 1:] / lens.height_px - 0.5, -0.5, 0.5)
