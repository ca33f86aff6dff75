"""Normal equations over blocks of six unknowns and points of three. They are built, and their points are eliminated,
a patch of ground at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.linalg import block_diag
from scipy.sparse import bsr_array, csr_array

from uavmap.cameras.cholesky import BLOCK, Factors, plan_fronts, unknowns_of
from uavmap.cameras.patches import bisect
from uavmap.cameras.rays import rows_of_each, sum_by
from uavmap.cameras.shelf import Shelf, Shelved
from uavmap.cameras.tracks import Tracks

SIGHTINGS_PER_PATCH = 5000
LEAST_STIFFNESS = 1e-6


@dataclass(frozen=True, eq=False)
class Terms:
    """A linear least-squares problem, in sigmas."""

    sightings: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
    """Gives those rows of the tracks as `Reprojection.linearised` does."""
    tags: np.ndarray
    """(frames, k, 25): the slopes by a frame's four blocks, then the residual."""
    block_pull: np.ndarray
    """(2, unknowns): the stiffness and the gradient of what holds each unknown by itself."""
    point_pull: np.ndarray
    """(2, points, 3): the same."""


class Patch:
    """Some points, with their sightings by frame. Frames and blocks are numbered within it."""

    def __init__(self, tracks: Tracks, rows: np.ndarray, frames: np.ndarray, blocks_of: np.ndarray, blocks: np.ndarray):
        by_number = np.argsort(blocks)
        own_blocks = by_number[np.searchsorted(blocks, blocks_of[frames], sorter=by_number)]
        self.frames, self.blocks, self.unknowns = frames, blocks, unknowns_of(blocks)
        self.columns = unknowns_of(own_blocks)
        self.rows = rows[np.argsort(tracks.frame[rows], kind="stable")]
        frame = np.searchsorted(frames, tracks.frame[self.rows])
        self.starts = np.searchsorted(frame, np.arange(len(frames) + 1)).tolist()
        self.points, self.point = np.unique(tracks.point[self.rows], return_inverse=True)

        # Each sighting couples its point to a pose and to a lens's two blocks. This adds up what falls together.
        keys = own_blocks[frame, :3] * len(self.points) + self.point[:, None]
        keys, entry = np.unique(keys.ravel(), return_inverse=True)
        self.gather = csr_array((np.ones(len(entry), bool), np.array([entry, np.arange(len(entry))], np.int32)))
        block, point = np.divmod(keys, len(self.points))
        self.pattern = np.int32(point), np.int32(np.searchsorted(block, np.arange(len(blocks) + 1)))

    def coupling(self, values: np.ndarray) -> bsr_array:
        """Between its unknowns and its points."""
        return bsr_array((values.reshape(-1, BLOCK, 3), *self.pattern), (len(self.unknowns), 3 * len(self.points)))


class Dissection:
    """Which points and frames each patch has. `blocks_of` is (frames, 4): the pose, the lens's two, and the sortie."""

    def __init__(self, tracks: Tracks, xyz_m: np.ndarray, blocks_of: np.ndarray) -> None:
        lengths = tracks.lengths
        seen_from_m = sum_by(tracks.point, xyz_m[tracks.frame, :2], len(lengths)) / lengths[:, None]
        self.patch_of_point = np.empty(len(lengths), int)
        for patch, points in enumerate(members := bisect(seen_from_m, round(SIGHTINGS_PER_PATCH / lengths.mean()))):
            self.patch_of_point[points] = patch
        patch_of_row = self.patch_of_point[tracks.point]
        # Tags count once, in any patch that has the frame.
        self.home = np.arange(len(xyz_m)) % len(members)
        self.home[tracks.frame] = patch_of_row
        rows = rows_of_each(patch_of_row, len(members))
        frames = [
            np.union1d(tracks.frame[own], homed)
            for own, homed in zip(rows, rows_of_each(self.home, len(members)), strict=True)
        ]
        self.fronts = plan_fronts([np.unique(blocks_of[own]) for own in frames])
        self.patches = [
            Patch(tracks, rows[front.patch], frames[front.patch], blocks_of, front.blocks)
            for front in self.fronts
            if front.patch is not None
        ]
        self.shares = np.bincount(np.concatenate([patch.unknowns for patch in self.patches]))


class NormalEquations:
    """Raises LinAlgError if rounding leaves them indefinite, which more damping mends."""

    def __init__(self, dissection: Dissection, terms: Terms, damping: float, shelf: Shelf) -> None:
        self.dissection, self.gradient = dissection, terms.block_pull[1].copy()
        # Points are whitened: with their normal matrix as LLᵀ, these hold L⁻¹, L⁻¹ × gradient and coupling × L⁻ᵀ.
        self.whitening = np.empty((len(dissection.patch_of_point), 3, 3))
        self.point_gradient = np.empty((len(self.whitening), 3))
        self.couplings: list[Shelved] = []
        self.factors = Factors(dissection.fronts, lambda patch: self._reduced(patch, terms, damping, shelf), shelf)

    def step(self) -> tuple[np.ndarray, np.ndarray]:
        """(blocks, 6) and (points, 3)."""
        step, pull = self.factors.solve(-self.gradient), self.point_gradient.copy()
        for patch, coupling in zip(self.dissection.patches, self.couplings, strict=True):
            pull[patch.points] += (step[patch.unknowns] @ patch.coupling(coupling())).reshape(-1, 3)
        return step.reshape(-1, BLOCK), -np.einsum("pij,pi->pj", self.whitening, pull)

    def point_covariance(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Two (3k, 3k) parts: what those points have from the cameras, and from their own sightings."""
        slopes, whitening = np.zeros((len(self.gradient), len(points), 3)), self.whitening[points]
        for column, (point, index) in enumerate(zip(points, self.dissection.patch_of_point[points], strict=True)):
            patch = self.dissection.patches[index]
            chosen = (patch.points == point)[:, None, None] * whitening[column]
            slopes[patch.unknowns, column] = patch.coupling(self.couplings[index]()) @ chosen.reshape(-1, 3)
        whitened = self.factors.whiten(slopes.reshape(len(slopes), -1))
        return whitened.T @ whitened, block_diag(*whitening.mT @ whitening)

    def _reduced(self, index: int, terms: Terms, damping: float, shelf: Shelf) -> np.ndarray:
        """One patch's matrix without its points."""
        patch = self.dissection.patches[index]
        size, (residuals, slopes) = len(patch.unknowns), terms.sightings(patch.rows)
        tags = terms.tags[patch.frames] * (self.dissection.home[patch.frames] == index)[:, None, None]
        by_frame = tags[..., :-1].mT @ tags
        for own, (start, stop) in zip(by_frame, pairwise(patch.starts), strict=True):
            seen = slopes[..., start:stop].reshape(len(slopes), -1)
            own[: len(seen), : len(seen)] += seen @ seen.T
            own[: len(seen), -1] += seen @ residuals[:, start:stop].ravel()
        cells = patch.columns[:, :, None] * size + patch.columns[:, None]
        matrix = np.bincount(cells.ravel(), by_frame[..., :-1].ravel(), size**2).reshape(size, size)
        held = (terms.block_pull[0, patch.unknowns] + LEAST_STIFFNESS) / self.dissection.shares[patch.unknowns]
        np.fill_diagonal(matrix, (matrix.diagonal() + held) * (1 + damping))

        coupling = self._coupling(patch, residuals, slopes, terms.point_pull[:, patch.points], damping)
        shared = coupling @ coupling.T
        row = np.repeat(np.arange(len(patch.blocks)), np.diff(shared.indptr))
        matrix.reshape(len(patch.blocks), BLOCK, -1, BLOCK)[row, :, shared.indices] -= shared.data
        gradient = np.bincount(patch.columns.ravel(), by_frame[..., -1].ravel(), size)
        self.gradient[patch.unknowns] += gradient - coupling @ self.point_gradient[patch.points].ravel()
        self.couplings.append(shelf.put(coupling.data.ravel()))
        return matrix.T

    def _coupling(
        self, patch: Patch, residuals: np.ndarray, slopes: np.ndarray, pull: np.ndarray, damping: float
    ) -> bsr_array:
        by_point, count = -slopes[3:6], len(patch.points)
        normal = sum_by(patch.point, np.einsum("ikm,jkm->ijm", by_point, by_point).T, count)
        normal = (normal + (pull[0, :, None] + LEAST_STIFFNESS) * np.eye(3)) * (1 + damping * np.eye(3))
        gradient = sum_by(patch.point, np.einsum("ikm,km->im", by_point, residuals).T, count) + pull[1]
        self.whitening[patch.points] = whitening = np.linalg.inv(np.linalg.cholesky(normal))
        self.point_gradient[patch.points] = np.einsum("pij,pj->pi", whitening, gradient)
        by_point = np.einsum("ijm,jkm->kim", whitening.transpose(1, 2, 0).take(patch.point, 2), by_point)
        each = np.ascontiguousarray(slopes.transpose(2, 0, 1)) @ np.ascontiguousarray(by_point.transpose(2, 0, 1))
        return patch.coupling(patch.gather @ each.reshape(-1, BLOCK * 3))
