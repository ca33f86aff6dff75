"""Where rays meet."""

import numpy as np


def sum_by(index: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """(m, ...) values added up into (count, ...)."""
    columns = values.reshape(len(values), int(np.prod(values.shape[1:]))).T
    return np.stack([np.bincount(index, column, count) for column in columns], -1).reshape(count, *values.shape[1:])


def rows_of_each(index: np.ndarray, count: int) -> list[np.ndarray]:
    """For each of 0 to `count` - 1, the rows of `index` that hold it; maybe none."""
    # NumPy sorts 16-bit numbers in linear time.
    order = np.argsort(index.astype(np.min_scalar_type(count)), kind="stable")
    return np.split(order, np.cumsum(np.bincount(index, minlength=count))[:-1])


def triangulate(
    point: np.ndarray, origins_m: np.ndarray, directions: np.ndarray, near_m: np.ndarray, pull: float
) -> np.ndarray:
    """The (n, 3) points closest to their rays. `near_m` settles parallel rays, with `pull` times a ray's weight."""
    count, along = len(near_m), np.ascontiguousarray(directions.T)
    normal = (np.bincount(point, minlength=count) + pull)[:, None, None] * np.eye(3)
    for row, col in zip(*np.triu_indices(3), strict=True):
        normal[:, col, row] = normal[:, row, col] - np.bincount(point, along[row] * along[col], count)
        normal[:, row, col] = normal[:, col, row]
    away_m = origins_m - near_m[point]
    offset_m = sum_by(point, away_m - directions * np.einsum("mi,mi->m", away_m, directions)[:, None], count)
    return near_m + np.linalg.solve(normal, offset_m[..., None])[..., 0]
