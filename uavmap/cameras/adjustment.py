"""Bundle adjustment with the tags as robust priors.

Without them, a flight with thin overlap folds up while its reprojection error stays tiny. Every unknown but the
points sits in blocks of six: a frame's turn and position; a camera's changes; a sortie's GNSS offset and drift.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from uavmap.cameras.bundle import Bundle
from uavmap.cameras.equations import Dissection, NormalEquations, Terms
from uavmap.cameras.priors import LENS_UNKNOWNS, MOUNT, Priors
from uavmap.cameras.reprojection import Reprojection
from uavmap.cameras.shelf import Shelf
from uavmap.cameras.tracks import Tracks

PRIOR_OUTLIER_SIGMAS = 3.0
NEVER_AN_OUTLIER = 1e3
USUAL_DAMPING, LEAST_DAMPING = 1e-7, 1e-13
STRETCH_FRAMES, SETTLED_GAIN = 50, 0.1
"""A stretch that is still finding its way adds little to the whole cost of a large flight, so each must settle."""
TAGS = (slice(0, 2), slice(2, 3), slice(3, 6))
"""Position, height and tilt: each may be an outlier by itself."""


@dataclass(frozen=True, eq=False)
class Surveyed:
    """What is known of the last few points. A sigma is infinite where nothing is."""

    xyz_m: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))
    sigma_m: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))


class Adjustment:
    def __init__(self, priors: Priors, tracks: Tracks, surveyed: Surveyed, xyz_m: np.ndarray, scratch: Path) -> None:
        """`xyz_m` is roughly where the cameras are."""
        self.priors, self.tracks, self.surveyed, self.scratch = priors, tracks, surveyed, scratch
        self.last_points = slice(len(tracks.lengths) - len(surveyed.xyz_m), None)
        lens, sortie = len(xyz_m) + 2 * priors.lens_index, len(xyz_m) + 2 * len(priors.lenses) + priors.sortie
        self.dissection = Dissection(tracks, xyz_m, np.column_stack([np.arange(len(xyz_m)), lens, lens + 1, sortie]))

    def solve(self, bundle: Bundle, outlier_px: float, iterations: int, least_gain: float = 1e-3) -> Bundle:
        """Levenberg-Marquardt under Cauchy losses."""
        damping, costs = USUAL_DAMPING, self._costs(bundle, outlier_px)
        for _ in range(iterations):
            for _ in range(8):
                trial = bundle.stepped(*self.equations(bundle, outlier_px, damping).step())
                trial_costs = self._costs(trial, outlier_px)
                if trial_costs.sum() < costs.sum():
                    break
                damping = max(damping * 10, USUAL_DAMPING)
            else:
                break
            gains = costs - trial_costs
            settled = gains.sum() < least_gain * costs.sum() and np.all(
                gains < SETTLED_GAIN * (costs + np.median(costs))
            )
            bundle, costs, damping = trial, trial_costs, damping / 10
            if settled and damping < USUAL_DAMPING:
                break
        return bundle

    def equations(self, bundle: Bundle, outlier_px: float, damping: float = 0) -> NormalEquations:
        reprojection = Reprojection(self.priors, bundle, self.tracks)

        def sightings(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            residuals_px, slopes = reprojection.linearised(rows)
            weight = _weights(np.hypot(*residuals_px), outlier_px) ** 0.5 / self.priors.match_sigma_px
            slopes *= weight
            return residuals_px * weight, slopes

        tags = np.dstack([self._tag_slopes(bundle), self._tag_misfits(bundle)])
        for rows in TAGS:
            tags[:, rows] *= _weights(np.linalg.norm(tags[:, rows, -1:], axis=1), PRIOR_OUTLIER_SIGMAS)[:, None] ** 0.5
        changes, sigma, scale = self._changes(bundle)
        block_pull = _weights(changes, scale) * np.array([sigma**-2, changes / sigma])
        point_pull = np.zeros((2, *bundle.points_m.shape))
        point_pull[:, self.last_points] = self.surveyed.sigma_m**-2, self._survey_misfit(bundle) / self.surveyed.sigma_m
        terms = Terms(sightings, tags, np.pad(block_pull, ((0, 0), (6 * len(bundle.xyz_m), 0))), point_pull)
        damping = max(damping, LEAST_DAMPING)
        while damping < 1:
            with suppress(np.linalg.LinAlgError):
                return NormalEquations(self.dissection, terms, damping, Shelf(self.scratch))
            damping *= 100
        return NormalEquations(self.dissection, terms, damping, Shelf(self.scratch))

    def _costs(self, bundle: Bundle, outlier_px: float) -> np.ndarray:
        """Of each stretch of the flight. What belongs to no frame is shared out."""
        errors_px, misfits = Reprojection(self.priors, bundle, self.tracks).errors_px(), self._tag_misfits(bundle)
        matches = np.bincount(self.tracks.frame, _cauchy(errors_px, outlier_px), len(misfits))
        by_frame = matches / self.priors.match_sigma_px**2
        for rows in TAGS:
            by_frame += _cauchy(np.linalg.norm(misfits[:, rows], axis=1), PRIOR_OUTLIER_SIGMAS)
        changes, _, scale = self._changes(bundle)
        by_frame += (_cauchy(changes, scale).sum() + np.sum(self._survey_misfit(bundle) ** 2)) / len(misfits)
        return np.bincount(np.arange(len(misfits)) // STRETCH_FRAMES, by_frame)

    def _tag_misfits(self, bundle: Bundle) -> np.ndarray:
        """(n, 6) in sigmas."""
        priors = self.priors
        tilt = (-bundle.world_to_camera[:, :, 2] - bundle.mounted_down(priors)) / priors.down_sigma[:, None]
        return np.hstack([bundle.position_misfit_m(priors) / priors.sigma_m, tilt])

    def _tag_slopes(self, bundle: Bundle) -> np.ndarray:
        """(n, 6, 24) by each frame's turn and position, its camera's changes, and its sortie's offset and drift."""
        priors, slopes = self.priors, np.zeros((len(bundle.xyz_m), 6, 12 + LENS_UNKNOWNS))
        position, tilt = slopes[:, :3], slopes[:, 3:]
        position[..., 3:6] = position[..., -6:-3] = np.eye(3) / priors.sigma_m[..., None]
        position[..., -3:] = position[..., 3:6] * priors.progress[:, None, None]
        tilt[..., :3] = _cross_matrices(bundle.world_to_camera[:, :, 2])
        tilt[..., 6:-6][..., MOUNT] = _cross_matrices(bundle.mounted_down(priors))[..., :2]
        tilt /= priors.down_sigma[:, None, None]
        return slopes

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


def _cauchy(errors: np.ndarray, scale: float | np.ndarray) -> np.ndarray:
    return scale**2 * np.log1p((errors / scale) ** 2)


def _weights(errors: np.ndarray, scale: float | np.ndarray) -> np.ndarray:
    return 1 / (1 + (errors / scale) ** 2)
