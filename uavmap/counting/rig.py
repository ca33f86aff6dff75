"""All the cameras of one tree at once, as fusion projects points too often to ask them one by one."""

from collections.abc import Sequence

import numpy as np

from uavmap.cameras.camera import Camera, rolled_pixels


class Rig:
    def __init__(self, cameras: Sequence[Camera]) -> None:
        self._origin_m = cameras[0].xyz_m
        self._axes = np.concatenate([camera.world_to_camera for camera in cameras])
        self._offsets_m = np.array([camera.world_to_camera @ (camera.xyz_m - self._origin_m) for camera in cameras])
        self._travels_m = np.array([camera.world_to_camera @ camera.travel_m for camera in cameras])
        self._focals_px = np.array([camera.lens.focal_px for camera in cameras])
        lenses = [camera.lens for camera in cameras]
        self._views_of = {lens: np.flatnonzero([lens == other for other in lenses]) for lens in set(lenses)}

    def in_camera(self, xyz_m: np.ndarray) -> np.ndarray:
        """(n, 3) points of the world to (n, views, 3)."""
        return ((xyz_m - self._origin_m) @ self._axes.T).reshape(-1, *self._offsets_m.shape) - self._offsets_m

    def pixels(self, in_camera: np.ndarray) -> np.ndarray:
        xy_px = np.empty((*in_camera.shape[:2], 2))
        for lens, views in self._views_of.items():
            xy_px[:, views] = rolled_pixels(lens, in_camera[:, views], self._travels_m[views])
        return xy_px

    def metres_per_pixel(self, in_camera: np.ndarray) -> np.ndarray:
        return in_camera[..., 2] / self._focals_px
