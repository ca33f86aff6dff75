"""Bundle adjustment with the tags as robust priors.

Without them, a flight with thin overlap folds up while its reprojection error stays tiny. Every unknown but the
points sits in blocks of six: a frame's turn and position; a lens's changes; a sortie's GNSS offset and drift.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu
from scipy.spatial.transform import Rotation

from uavmap.cameras.features import feature_pixel_px
from uavmap.cameras.priors import Priors
from uavmap.cameras.rays import sum_by
from uavmap.cameras.tracks import Tracks
from uavmap.frames.lens import Lens

MATCH_SIGMA_PX = 0.7
PRIOR_OUTLIER_SIGMAS = 3.0
# What may change in a lens, with its sigma when guessed and when calibrated. Pixels are in focal lengths.
LENS_SIGMAS = {
    "focal_px": (0.02, 0.003),
    "cx_px": (0.01, 0.005),
    "cy_px": (0.01, 0.005),
    "k1": (0.1, 0.02),
    "k2": (0.1, 0.02),
    "k3": (0.05, 0.02),
    "p1": (0.001, 0.002),
    "p2": (0.001, 0.002),
    "aspect": (0.0005, 0.003),
}
TRAVEL = len(LENS_SIGMAS)
"""A rolling shutter's travel, in metres along the course, follows those in a lens's two blocks."""
TRAVEL_SIGMA_M = 0.1
LENS_UNKNOWNS = 12
# Offset, then drift. A second battery may take off from higher ground.
SORTIE_SIGMA_M = np.array([2.0, 2.0, 10.0, 0.5, 0.5, 1.0])
UNSEEN_PX = 1e3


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


def changed_lens(lens: Lens, change: np.ndarray) -> Lens:
    units = {name: lens.focal_px if name.endswith("_px") else 1 for name in LENS_SIGMAS}
    steps = zip(units.items(), change.tolist(), strict=False)
    return replace(lens, **{name: getattr(lens, name) + step * unit for (name, unit), step in steps})


class Adjustment:
    def __init__(self, priors: Priors, tracks: Tracks) -> None:
        self.priors, self.tracks = priors, tracks
        self.lens_index = priors.lens_index[tracks.frame]
        self.pixel_px = np.array([feature_pixel_px(lens.size_px) for lens in priors.lenses])[self.lens_index, None]
        height_px = np.array([lens.height_px for lens in priors.lenses])[self.lens_index, None]
        self.readout = (tracks.xy_px[:, 1:] / height_px - 0.5) * priors.course[tracks.frame]
        self.blocks = len(priors.xyz_m) + 2 * len(priors.lenses) + priors.sortie.max() + 1

    def errors_px(self, bundle: Bundle) -> np.ndarray:
        """Each sighting's reprojection error, in pixels of the feature image."""
        residuals = self._residuals_px(self._in_camera(bundle), bundle.lens_change)
        return np.nan_to_num(np.linalg.norm(residuals, axis=1), nan=UNSEEN_PX)

    def solve(self, bundle: Bundle, outlier_px: float, iterations: int) -> Bundle:
        """Levenberg-Marquardt under Cauchy losses, with the points eliminated."""
        damping, cost = 1e-6, self._cost(bundle, outlier_px)
        for _ in range(iterations):
            equations = self._normal_equations(bundle, outlier_px)
            for _ in range(8):
                trial = bundle.stepped(*_solve_damped(damping, *equations))
                trial_cost = self._cost(trial, outlier_px)
                if trial_cost < cost:
                    break
                damping = max(damping * 10, 1e-6)
            else:
                break
            bundle, gain, cost, damping = trial, 1 - trial_cost / cost, trial_cost, damping / 10
            if gain < 1e-3:
                break
        return bundle

    def _in_camera(self, bundle: Bundle) -> np.ndarray:
        frame = self.tracks.frame
        origins_m = bundle.xyz_m[frame] + self.readout * bundle.lens_change[self.lens_index, TRAVEL, None]
        return np.einsum("mij,mj->mi", bundle.world_to_camera[frame], bundle.points_m[self.tracks.point] - origins_m)

    def _residuals_px(self, in_camera: np.ndarray, lens_change: np.ndarray) -> np.ndarray:
        xy_px = np.empty_like(self.tracks.xy_px)
        for index, lens in enumerate(self.priors.lenses):
            own = self.lens_index == index if len(lens_change) > 1 else slice(None)
            xy_px[own] = changed_lens(lens, lens_change[index]).camera_to_pixel(in_camera[own])
        return (xy_px - self.tracks.xy_px) / self.pixel_px

    def _cost(self, bundle: Bundle, outlier_px: float) -> float:
        matches = _cauchy(self.errors_px(bundle) / MATCH_SIGMA_PX, outlier_px / MATCH_SIGMA_PX)
        tags = sum(
            _cauchy(np.linalg.norm(residuals, axis=1), PRIOR_OUTLIER_SIGMAS) for residuals, _ in self._tags(bundle)
        )
        return matches + tags + float(np.sum(self._changes(bundle)[0] ** 2))

    def _tags(self, bundle: Bundle) -> list[tuple[np.ndarray, list[tuple[np.ndarray, np.ndarray]]]]:
        """Position, height and tilt: (n, k) residuals in sigmas, with their (n, k, 6) slopes for each block."""
        priors, count = self.priors, len(bundle.xyz_m)
        frame, sortie = np.arange(count), count + 2 * len(priors.lenses) + priors.sortie
        identity, zeros = np.broadcast_to(np.eye(3), (count, 3, 3)), np.zeros((count, 3, 3))
        by_sortie = np.dstack([identity, identity * priors.progress[:, None, None]]) * ~priors.rtk[:, None, None]
        tagged_m = bundle.xyz_m + np.einsum("nij,nj->ni", by_sortie, bundle.sortie_error_m[priors.sortie])
        position = (tagged_m - priors.xyz_m) / priors.sigma_m
        by_pose, by_sortie = (slope / priors.sigma_m[..., None] for slope in (np.dstack([zeros, identity]), by_sortie))
        down = -bundle.world_to_camera[:, :, 2]
        by_turn = np.dstack([-_cross_matrices(down), zeros]) / priors.down_sigma[:, None, None]
        return [
            (position[:, :2], [(frame, by_pose[:, :2]), (sortie, by_sortie[:, :2])]),
            (position[:, 2:], [(frame, by_pose[:, 2:]), (sortie, by_sortie[:, 2:])]),
            ((down - priors.down) / priors.down_sigma[:, None], [(frame, by_turn)]),
        ]

    def _changes(self, bundle: Bundle) -> tuple[np.ndarray, np.ndarray]:
        """How far lenses and sorties are from their tags, in sigmas, and the sigmas."""
        lenses = np.full_like(bundle.lens_change, TRAVEL_SIGMA_M)
        lenses[:, :TRAVEL] = np.transpose(list(LENS_SIGMAS.values()))[self.priors.calibrated.astype(int)]
        sorties = np.tile(SORTIE_SIGMA_M, (len(bundle.sortie_error_m), 1))
        if not self.priors.rtk.any():
            sorties[np.bincount(self.priors.sortie).argmax(), 2] = 0.1  # the longest sortie sets the height datum
        sigma = np.append(lenses, sorties)
        return np.append(bundle.lens_change, bundle.sortie_error_m) / sigma, sigma

    def _normal_equations(self, bundle: Bundle, outlier_px: float) -> tuple:
        tracks, points = self.tracks, len(bundle.points_m)
        in_camera = self._in_camera(bundle)
        residuals = self._residuals_px(in_camera, bundle.lens_change)
        # Differences, so that the lens model is written once.
        step = 1e-6
        moved = [self._residuals_px(in_camera + axis, bundle.lens_change) for axis in step * np.eye(3)]
        lens_axes = step * np.eye(TRAVEL, LENS_UNKNOWNS)
        moved += [self._residuals_px(in_camera, bundle.lens_change + axis) for axis in lens_axes]
        weight = _root_weights(residuals, outlier_px)[:, None] / MATCH_SIGMA_PX
        slopes = np.nan_to_num((np.dstack(moved) - residuals[..., None]) * (weight[..., None] / step))
        residuals = np.nan_to_num(residuals * weight)

        by_point = slopes[..., :3] @ bundle.world_to_camera[tracks.frame]
        by_pose = np.dstack([-slopes[..., :3] @ _cross_matrices(in_camera), -by_point])
        by_lens = np.dstack([slopes[..., 3:], -by_point @ self.readout[..., None]])
        by_lens = np.pad(by_lens, ((0, 0), (0, 0), (0, LENS_UNKNOWNS - TRAVEL - 1)))
        lens = len(bundle.xyz_m) + 2 * self.lens_index
        slopes_by_block = [(tracks.frame, by_pose), (lens, by_lens[..., :6]), (lens + 1, by_lens[..., 6:])]
        by_block = _jacobian(slopes_by_block, self.blocks)
        transposed = by_block.T
        normal, gradient = transposed @ by_block, transposed @ residuals.ravel()

        for tag_residuals, tag_slopes in self._tags(bundle):
            weight = _root_weights(tag_residuals, PRIOR_OUTLIER_SIGMAS)[:, None]
            jacobian = _jacobian([(index, slope * weight[..., None]) for index, slope in tag_slopes], self.blocks)
            normal, gradient = normal + jacobian.T @ jacobian, gradient + jacobian.T @ (tag_residuals * weight).ravel()
        changes, sigma = self._changes(bundle)
        poses = (6 * len(bundle.xyz_m), 0)
        normal, gradient = (
            normal + sparse.diags_array(np.pad(sigma**-2, poses)),
            gradient + np.pad(changes / sigma, poses),
        )

        point_normal = sum_by(tracks.point, by_point.mT @ by_point, points)
        point_gradient = sum_by(tracks.point, np.einsum("mki,mk->mi", by_point, residuals), points)
        coupling = transposed @ _jacobian([(tracks.point, by_point)], points)
        return normal, gradient, coupling, point_normal, point_gradient.ravel()


def _solve_damped(
    damping: float,
    normal: sparse.sparray,
    gradient: np.ndarray,
    coupling: sparse.sparray,
    point_normal: np.ndarray,
    point_gradient: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    points = len(point_normal)
    damped = point_normal * (1 + damping * np.eye(3)) + 1e-4 * np.eye(3)
    point_inverse = _jacobian([(np.arange(points), np.linalg.inv(damped))], points)
    weighted = coupling @ point_inverse
    reduced = normal + sparse.diags_array(damping * normal.diagonal() + 1e-6) - weighted @ coupling.T
    factors = splu(reduced.tocsc(), "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
    blocks = factors.solve(weighted @ point_gradient - gradient)
    return blocks.reshape(-1, 6), -(point_inverse @ (point_gradient + blocks @ coupling)).reshape(-1, 3)


def _jacobian(slopes: list[tuple[np.ndarray, np.ndarray]], blocks: int) -> sparse.bsr_array:
    """Each entry gives, for every residual, the block that it depends on and the slopes."""
    index, values = (np.stack(parts, axis=1) for parts in zip(*slopes, strict=True))
    count, per_residual, rows, cols = values.shape
    layout = (values.reshape(-1, rows, cols), index.ravel(), np.arange(count + 1) * per_residual)
    return sparse.bsr_array(layout, shape=(count * rows, blocks * cols))


def _cross_matrices(vectors: np.ndarray) -> np.ndarray:
    return np.cross(np.eye(3), vectors[:, None, :])


def _cauchy(errors: np.ndarray, scale: float) -> float:
    return float(scale**2 * np.log1p((errors / scale) ** 2).sum())


def _root_weights(residuals: np.ndarray, scale: float) -> np.ndarray:
    return (1 + np.sum(residuals**2, axis=1) / scale**2) ** -0.5
