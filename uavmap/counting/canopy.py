"""What the surface round one tree says about where a flower can be, and who can see it."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uavmap.grid import Bounds, Grid
from uavmap.surface.filling import fill_gaps
from uavmap.surface.surface import Surface

SLACK_M = 0.25
"""How far the measured surface may be from the leaves."""
MARCH_STEP_M = 0.3
MARCH_STEPS = 14


@dataclass(frozen=True, eq=False)
class Canopy:
    grid: Grid
    outer_m: np.ndarray
    """Nothing on the tree is above this."""
    inner_m: np.ndarray
    """What is below this is behind leaves."""
    terrain_m: np.ndarray

    @classmethod
    def around(cls, surface: Surface, bounds: Bounds, target_m: float) -> Canopy:
        grid, window = surface.grid.window(bounds)
        elevation_m, terrain_m = surface.elevation_m[window], surface.terrain_m[window]
        filled_m = fill_gaps(elevation_m)

        def disc(radius_m: float) -> np.ndarray:
            return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * max(1, round(radius_m / grid.cell_m)) + 1,) * 2)

        # A gap beside a crown may be more of the crown, or the ground that it hides.
        gap = np.isnan(elevation_m)
        outer_m = cv2.dilate(np.where(gap, cv2.dilate(filled_m, disc(1.0)), filled_m), disc(SLACK_M + target_m))
        inner_m = cv2.erode(np.where(gap, terrain_m, filled_m), disc(SLACK_M / 2))
        return cls(grid, outer_m + SLACK_M + target_m / 2, inner_m - SLACK_M / 2, terrain_m)

    def cover_m(self, xyz_m: np.ndarray, camera_m: np.ndarray) -> np.ndarray:
        """How much foliage lies between each of the (n, 3) points and its camera."""
        step_m = MARCH_STEP_M * (camera_m - xyz_m) / np.linalg.norm(camera_m - xyz_m, axis=1, keepdims=True)
        starts = np.array([*self.grid.world_to_cell(xyz_m), xyz_m[:, 2]], np.float32)
        steps = np.array([-step_m[:, 1] / self.grid.cell_m, step_m[:, 0] / self.grid.cell_m, step_m[:, 2]], np.float32)
        rows, cols, z_m = starts[..., None] + steps[..., None] * np.arange(0.5, MARCH_STEPS, dtype=np.float32)
        # This is the hottest loop of counting, and `Grid.lookup` takes several times as long.
        cells = np.ravel_multi_index(((rows + 0.5).astype(int), (cols + 0.5).astype(int)), self.grid.shape, "clip")
        return MARCH_STEP_M * np.count_nonzero(z_m < self.inner_m.take(cells), 1)

    def stretch_m(self, origins_m: np.ndarray, directions: np.ndarray, deepest_m: float) -> np.ndarray:
        """(n, 2): from where each ray meets the canopy until it is `deepest_m` in, or in the ground. May be NaN."""
        levels_m = np.arange(np.nanmax(self.outer_m), np.nanmin(self.terrain_m) - 2 * SLACK_M, -MARCH_STEP_M / 2)
        along_m = (levels_m - origins_m[:, 2:]) / np.minimum(directions[:, 2:], -0.1)
        path_m = origins_m[:, None] + directions[:, None] * along_m[..., None]
        outer_m, inner_m, terrain_m = (
            self.grid.lookup(z, path_m) for z in (self.outer_m, self.inner_m, self.terrain_m)
        )
        inside_m = np.cumsum(levels_m < inner_m, 1) * (along_m[:, 1:2] - along_m[:, :1])
        possible = (levels_m < outer_m) & (inside_m <= deepest_m) & (levels_m > terrain_m - SLACK_M) & (along_m > 0)
        along_m = np.where(possible, along_m, np.nan)
        return np.column_stack([np.fmin.reduce(along_m, 1), np.fmax.reduce(along_m, 1)])
