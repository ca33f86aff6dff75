"""Sparse normal equations over blocks of six unknowns and points of three, solved by eliminating the points."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import block_diag
from scipy.sparse.linalg import SuperLU, splu


@dataclass(frozen=True, eq=False)
class NormalEquations:
    normal: sparse.sparray
    gradient: np.ndarray
    coupling: sparse.sparray
    point_normal: np.ndarray
    point_gradient: np.ndarray

    def step(self, damping: float) -> tuple[np.ndarray, np.ndarray]:
        """(blocks, 6) and (points, 3)."""
        point_inverse, weighted, factors = self._reduced(damping)
        blocks = factors.solve(weighted @ self.point_gradient - self.gradient)
        points = -(point_inverse @ (self.point_gradient + blocks @ self.coupling))
        return blocks.reshape(-1, 6), points.reshape(-1, 3)

    def point_covariance(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Two (3k, 3k) parts: what those points have from the cameras, and from their own sightings."""
        point_inverse, weighted, factors = self._reduced(0)
        slopes = weighted.tocsc()[:, (3 * points[:, None] + np.arange(3)).ravel()].toarray()
        return slopes.T @ factors.solve(slopes), block_diag(*point_inverse.data[points])

    def _reduced(self, damping: float) -> tuple[sparse.bsr_array, sparse.sparray, SuperLU]:
        points = len(self.point_normal)
        damped = self.point_normal * (1 + damping * np.eye(3)) + 1e-6 * np.eye(3)
        point_inverse = jacobian([(np.arange(points), np.linalg.inv(damped))], points)
        weighted = self.coupling @ point_inverse
        reduced = self.normal + sparse.diags_array(damping * self.normal.diagonal() + 1e-6) - weighted @ self.coupling.T
        factors = splu(reduced.tocsc(), "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
        return point_inverse, weighted, factors


def jacobian(slopes: list[tuple[np.ndarray, np.ndarray]], blocks: int) -> sparse.bsr_array:
    """Each entry gives, for every residual, the block that it depends on and the slopes."""
    index, values = (np.stack(parts, axis=1) for parts in zip(*slopes, strict=True))
    count, per_residual, rows, cols = values.shape
    layout = (values.reshape(-1, rows, cols), index.ravel(), np.arange(count + 1) * per_residual)
    return sparse.bsr_array(layout, shape=(count * rows, blocks * cols))
