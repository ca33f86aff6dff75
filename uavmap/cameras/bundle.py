"""Everything that the adjustment solves for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from uavmap.cameras.camera import Camera
from uavmap.cameras.priors import LENS_SIGMAS, LENS_UNKNOWNS, MOUNT, TRAVEL, Priors
from uavmap.cameras.rays import rows_of_each, sum_by, triangulate
from uavmap.cameras.tracks import Tracks
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens

DISTORTION_ORDERS = {"k1": 2, "k2": 4, "k3": 6, "p1": 1, "p2": 1}


@dataclass(frozen=True, eq=False)
class Bundle:
    world_to_camera: np.ndarray
    xyz_m: np.ndarray
    lens_change: np.ndarray
    sortie_error_m: np.ndarray
    points_m: np.ndarray

    def stepped(self, blocks: np.ndarray, points_m: np.ndarray) -> Bundle:
        poses, lenses, sorties = np.split(blocks, np.cumsum([len(self.xyz_m), 2 * len(self.lens_change)]))
        return Bundle(
            Rotation.from_rotvec(poses[:, :3]).as_matrix() @ self.world_to_camera,
            self.xyz_m + poses[:, 3:],
            self.lens_change + lenses.reshape(-1, LENS_UNKNOWNS),
            self.sortie_error_m + sorties,
            self.points_m + points_m,
        )

    def position_misfit_m(self, priors: Priors) -> np.ndarray:
        """(n, 3) from the tags, less what each sortie shares."""
        error_m = self.sortie_error_m[priors.sortie]
        return self.xyz_m + error_m[:, :3] + error_m[:, 3:] * priors.progress[:, None] - priors.xyz_m

    def mounted_down(self, priors: Priors) -> np.ndarray:
        """The tags' direction of gravity, less the error that each camera's tags share."""
        return Rotation.from_rotvec(np.pad(self.lens_change[:, MOUNT], ((0, 0), (0, 1)))[priors.lens_index]).apply(
            priors.down
        )

    def lenses(self, priors: Priors) -> tuple[Lens, ...]:
        return tuple(changed_lens(lens, change) for lens, change in zip(priors.lenses, self.lens_change, strict=True))

    def cameras(self, frames: Sequence[Frame], priors: Priors) -> list[Camera]:
        lenses, travel_m = self.lenses(priors), priors.course * self.lens_change[priors.lens_index, TRAVEL, None]
        return [
            Camera(frame, lenses[priors.lens_index[i]], self.xyz_m[i], self.world_to_camera[i], travel_m[i])
            for i, frame in enumerate(frames)
        ]


def changed_lens(lens: Lens, change: np.ndarray) -> Lens:
    """Distortion stays as it is in pixels while the focal length changes; else its priors would drag that along."""
    values = {}
    for name, step in zip(LENS_SIGMAS, change.tolist(), strict=False):
        value = getattr(lens, name) + step * (lens.focal_px if name.endswith("_px") else 1)
        values[name] = value * (1 + float(change[0])) ** DISTORTION_ORDERS.get(name, 0)
    return replace(lens, **values)


def points_of(tracks: Tracks, cameras: Sequence[Camera], height_m: np.ndarray, pull: float = 1e-6) -> np.ndarray:
    """Triangulate the tracks, each pulled towards level ground `height_m` below its cameras."""
    origins_m, directions = np.empty((2, len(tracks.point), 3))
    for camera, own in zip(cameras, rows_of_each(tracks.frame, len(cameras)), strict=True):
        if len(own):
            origins_m[own], directions[own] = camera.pixel_to_ray(tracks.xy_px[own])
    on_ground_m = origins_m + directions * (height_m[tracks.frame] / np.maximum(-directions[:, 2], 0.1))[:, None]
    near_m = sum_by(tracks.point, on_ground_m, len(tracks.lengths)) / tracks.lengths[:, None]
    return triangulate(tracks.point, origins_m, directions, near_m, pull)
