"""Where rays meet."""

import numpy as np


def sum_by(index: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """(m, ...) values added up into (count, ...)."""
    columns = values.reshape(len(values), int(np.prod(values.shape[1:]))).T
    return np.stack([np.bincount(index, column, count) for column in columns], -1).reshape(count, *values.shape[1:])


def rows_of_each(index: np.ndarray, count: int) -> list[np.ndarray]:
    """For each of 0 to `count` - 1, the rows of `index` that hold it; maybe none."""
    return np.split(np.argsort(index), np.cumsum(np.bincount(index, minlength=count))[:-1])


def triangulate(
    point: np.ndarray, origins_m: np.ndarray, directions: np.ndarray, near_m: np.ndarray, pull: float
) -> np.ndarray:
    """The (n, 3) points closest to their rays. `near_m` settles parallel rays, with `pull` times a ray's weight."""
    across = np.eye(3) - directions[:, :, None] * directions[:, None, :]
    normal = sum_by(point, across, len(near_m)) + pull * np.eye(3)
    offset_m = sum_by(point, across @ (origins_m - near_m[point])[..., None], len(near_m))
    return near_m + np.linalg.solve(normal, offset_m)[..., 0]
