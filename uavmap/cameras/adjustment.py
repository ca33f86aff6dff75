"""Bundle adjustment with the tags as robust priors.

Without them, a flight with thin overlap folds up while its reprojection error stays tiny. Every unknown but the
points sits in blocks of six: a frame's turn and position; a camera's changes; a sortie's GNSS offset and drift.
"""

from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from uavmap.cameras.bundle import Bundle, changed_lens
from uavmap.cameras.equations import NormalEquations, jacobian
from uavmap.cameras.features import feature_pixel_px
from uavmap.cameras.priors import LENS_UNKNOWNS, MOUNT, TRAVEL, Priors
from uavmap.cameras.rays import sum_by
from uavmap.cameras.tracks import Tracks

PRIOR_OUTLIER_SIGMAS = 3.0
NEVER_AN_OUTLIER = 1e3
UNSEEN_PX = 1e3


@dataclass(frozen=True, eq=False)
class Surveyed:
    """What is known of the last few points. A sigma is infinite where nothing is."""

    xyz_m: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))
    sigma_m: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))


class Adjustment:
    def __init__(self, priors: Priors, tracks: Tracks, surveyed: Surveyed | None = None) -> None:
        self.priors, self.tracks, self.surveyed = priors, tracks, surveyed or Surveyed()
        self.last_points = slice(len(tracks.lengths) - len(self.surveyed.xyz_m), None)
        self.lens_index = priors.lens_index[tracks.frame]
        self.pixel_px = np.array([feature_pixel_px(lens.size_px) for lens in priors.lenses])[self.lens_index, None]
        height_px = np.array([lens.height_px for lens in priors.lenses])[self.lens_index, None]
        self.readout = (tracks.xy_px[:, 1:] / height_px - 0.5) * priors.course[tracks.frame]
        self.blocks = len(priors.xyz_m) + 2 * len(priors.lenses) + len(priors.sortie_sigma_m)

    def errors_px(self, bundle: Bundle) -> np.ndarray:
        """Each sighting's reprojection error, in pixels of the feature image."""
        residuals = self._residuals_px(self._in_camera(bundle), bundle.lens_change)
        return np.nan_to_num(np.linalg.norm(residuals, axis=1), nan=UNSEEN_PX)

    def solve(self, bundle: Bundle, outlier_px: float, iterations: int, least_gain: float = 1e-3) -> Bundle:
        """Levenberg-Marquardt under Cauchy losses."""
        damping, cost = 1e-7, self._cost(bundle, outlier_px)
        for _ in range(iterations):
            equations = self.equations(bundle, outlier_px)
            for _ in range(8):
                trial = bundle.stepped(*equations.step(damping))
                trial_cost = self._cost(trial, outlier_px)
                if trial_cost < cost:
                    break
                damping = max(damping * 10, 1e-7)
            else:
                break
            bundle, gain, cost, damping = trial, 1 - trial_cost / cost, trial_cost, damping / 10
            if gain < least_gain and damping < 1e-7:
                break
        return bundle

    def equations(self, bundle: Bundle, outlier_px: float) -> NormalEquations:
        tracks, points = self.tracks, len(bundle.points_m)
        in_camera = self._in_camera(bundle)
        residuals = self._residuals_px(in_camera, bundle.lens_change)
        # Differences, so that the lens model is written once.
        step = 1e-6
        moved = [self._residuals_px(in_camera + axis, bundle.lens_change) for axis in step * np.eye(3)]
        lens_axes = step * np.eye(TRAVEL, LENS_UNKNOWNS)
        moved += [self._residuals_px(in_camera, bundle.lens_change + axis) for axis in lens_axes]
        weight = _root_weights(residuals, outlier_px)[:, None] / self.priors.match_sigma_px
        slopes = np.nan_to_num((np.dstack(moved) - residuals[..., None]) * (weight[..., None] / step))
        residuals = np.nan_to_num(residuals * weight)

        by_point = slopes[..., :3] @ bundle.world_to_camera[tracks.frame]
        by_pose = np.dstack([-slopes[..., :3] @ _cross_matrices(in_camera), -by_point])
        by_lens = np.dstack([slopes[..., 3:], -by_point @ self.readout[..., None]])
        by_lens = np.pad(by_lens, ((0, 0), (0, 0), (0, LENS_UNKNOWNS - TRAVEL - 1)))
        lens = len(bundle.xyz_m) + 2 * self.lens_index
        slopes_by_block = [(tracks.frame, by_pose), (lens, by_lens[..., :6]), (lens + 1, by_lens[..., 6:])]
        by_block = jacobian(slopes_by_block, self.blocks)
        transposed = by_block.T
        normal, gradient = transposed @ by_block, transposed @ residuals.ravel()

        for tag_residuals, tag_slopes in self._tags(bundle):
            weight = _root_weights(tag_residuals, PRIOR_OUTLIER_SIGMAS)[:, None]
            by_tags = jacobian([(index, slope * weight[..., None]) for index, slope in tag_slopes], self.blocks)
            normal, gradient = normal + by_tags.T @ by_tags, gradient + by_tags.T @ (tag_residuals * weight).ravel()
        changes, sigma, scale = self._changes(bundle)
        weight, poses = _root_weights(changes[:, None], scale) ** 2, (6 * len(bundle.xyz_m), 0)
        normal = normal + sparse.diags_array(np.pad(weight / sigma**2, poses))
        gradient = gradient + np.pad(weight * changes / sigma, poses)

        point_normal = sum_by(tracks.point, by_point.mT @ by_point, points)
        point_gradient = sum_by(tracks.point, np.einsum("mki,mk->mi", by_point, residuals), points)
        point_normal[self.last_points] += np.eye(3) / self.surveyed.sigma_m[:, None] ** 2
        point_gradient[self.last_points] += self._survey_misfit(bundle) / self.surveyed.sigma_m
        coupling = transposed @ jacobian([(tracks.point, by_point)], points)
        return NormalEquations(normal, gradient, coupling, point_normal, point_gradient.ravel())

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
        matches = _cauchy(self.errors_px(bundle), outlier_px) / self.priors.match_sigma_px**2
        misfits = [np.linalg.norm(residuals, axis=1) for residuals, _ in self._tags(bundle)]
        changes, _, scale = self._changes(bundle)
        tags = _cauchy(np.concatenate(misfits), PRIOR_OUTLIER_SIGMAS) + _cauchy(changes, scale)
        return matches + tags + float(np.sum(self._survey_misfit(bundle) ** 2))

    def _tags(self, bundle: Bundle) -> list[tuple[np.ndarray, list[tuple[np.ndarray, np.ndarray]]]]:
        """Position, height and tilt: (n, k) residuals in sigmas, with their (n, k, 6) slopes for each block."""
        priors, count = self.priors, len(bundle.xyz_m)
        frame, sortie = np.arange(count), count + 2 * len(priors.lenses) + priors.sortie
        identity, zeros = np.broadcast_to(np.eye(3), (count, 3, 3)), np.zeros((count, 3, 3))
        position = bundle.position_misfit_m(priors) / priors.sigma_m
        by_pose = np.dstack([zeros, identity]) / priors.sigma_m[..., None]
        by_sortie = np.dstack([identity, identity * priors.progress[:, None, None]]) / priors.sigma_m[..., None]
        down, mounted, sigma = -bundle.world_to_camera[:, :, 2], bundle.mounted_down(priors), priors.down_sigma[:, None]
        by_turn = np.dstack([-_cross_matrices(down), zeros]) / sigma[..., None]
        by_mount = np.pad(_cross_matrices(mounted)[..., :2], ((0, 0), (0, 0), (4, 0))) / sigma[..., None]
        return [
            (position[:, :2], [(frame, by_pose[:, :2]), (sortie, by_sortie[:, :2])]),
            (position[:, 2:], [(frame, by_pose[:, 2:]), (sortie, by_sortie[:, 2:])]),
            ((down - mounted) / sigma, [(frame, by_turn), (count + 2 * priors.lens_index + 1, by_mount)]),
        ]

    def _changes(self, bundle: Bundle) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """How far cameras and sorties are from their tags, in sigmas; the sigmas; and where outliers begin."""
        lenses = np.full_like(self.priors.lens_sigma, NEVER_AN_OUTLIER)
        lenses[:, MOUNT] = PRIOR_OUTLIER_SIGMAS
        scale = np.append(lenses, np.full(bundle.sortie_error_m.size, PRIOR_OUTLIER_SIGMAS))
        sigma = np.append(self.priors.lens_sigma, self.priors.sortie_sigma_m)
        return np.append(bundle.lens_change, bundle.sortie_error_m) / sigma, sigma, scale

    def _survey_misfit(self, bundle: Bundle) -> np.ndarray:
        return (bundle.points_m[self.last_points] - self.surveyed.xyz_m) / self.surveyed.sigma_m


def _cross_matrices(vectors: np.ndarray) -> np.ndarray:
    return np.cross(np.eye(3), vectors[:, None, :])


def _cauchy(errors: np.ndarray, scale: float | np.ndarray) -> float:
    return float(np.sum(scale**2 * np.log1p((errors / scale) ** 2)))


def _root_weights(residuals: np.ndarray, scale: float | np.ndarray) -> np.ndarray:
    return (1 + np.sum(residuals**2, axis=1) / scale**2) ** -0.5
