"""One tree's boxes from all of its views, as rays through the canopy.

A set of candidate flowers is an (n, views) table of box numbers, with -1 where a view has no box for one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.counting.canopy import Canopy
from uavmap.counting.rig import Rig
from uavmap.detection.boxes import Boxes

DEEPEST_M = 1.8
"""How far into the foliage a flower may be seen."""
HIDING_COVER_M = 0.6
LEAST_EXPOSURE = 0.05
LEAST_SINE = np.radians(2.0)
"""Of the angle between two rays that are to place a point."""
VIEWS_APART_PX = 1e7
"""One index holds all views' boxes, each view on a sheet of its own."""


@dataclass(frozen=True, eq=False)
class Sighting:
    camera: Camera
    boxes: Boxes
    region_px: np.ndarray
    """Where the boxes were looked for."""


class Rays:
    def __init__(self, sightings: Sequence[Sighting], canopy: Canopy) -> None:
        self.canopy, self.views = canopy, len(sightings)
        boxes = Boxes.join([sighting.boxes for sighting in sightings])
        view = np.repeat(np.arange(self.views), [len(sighting.boxes) for sighting in sightings])
        rays = [sighting.camera.pixel_to_ray(sighting.boxes.centre_px) for sighting in sightings]
        origins_m, directions = map(np.concatenate, zip(*rays, strict=True))
        stretch_m = canopy.stretch_m(origins_m, directions, DEEPEST_M)
        hit = np.isfinite(stretch_m[:, 0])
        self.boxes, self.view, self.stretch_m = boxes[hit], view[hit], stretch_m[hit]
        self.origins_m, self.directions = origins_m[hit], directions[hit]
        self.cameras_m = np.array([sighting.camera.xyz_m for sighting in sightings])
        self.regions_px = np.array([sighting.region_px for sighting in sightings])
        self.rig = Rig([sighting.camera for sighting in sightings])
        self._size_px = self.boxes.size_px
        self._spots = np.column_stack([self.boxes.centre_px, VIEWS_APART_PX * self.view])
        # Each ray's terms in a point's normal equations, about the first camera. The last row is for no box.
        self._from_m = self.origins_m - self.cameras_m[0]
        across = np.eye(3) - self.directions[:, :, None] * self.directions[:, None]
        self._terms = np.pad(np.dstack([across, across @ self._from_m[..., None]]), ((0, 1), (0, 0), (0, 0)))

    def __len__(self) -> int:
        return len(self.view)

    def crossings(self, gate_m: float, free: np.ndarray, views_apart: int) -> np.ndarray:
        """(n, 2): free boxes, of views no further apart in order, whose rays pass within `gate_m` in the canopy."""
        own = np.flatnonzero(free)
        directions, from_m = self.directions[own], self._from_m[own]
        # Two rays' distance is the baseline's share along a × b, which is one product of their Plücker coordinates.
        moments = np.cross(directions, from_m)
        left, right = np.hstack([directions, moments]), np.hstack([moments, directions])
        starts = np.searchsorted(self.view[own], np.arange(self.views + views_apart + 1))
        pairs = [np.empty((0, 2), int)]
        for view in range(self.views - 1):
            these, later = slice(*starts[view : view + 2]), slice(starts[view + 1], starts[view + 1 + views_apart])
            sine2 = 1 - (directions[these] @ directions[later].T) ** 2
            close = ((left[these] @ right[later].T) ** 2 < gate_m**2 * sine2) & (sine2 > LEAST_SINE**2)
            pairs.append(np.argwhere(close) + np.array([these.start, later.start]))
        first, second = own[np.concatenate(pairs)].T
        a, b, apart_m = self.directions[first], self.directions[second], self._from_m[second] - self._from_m[first]
        cosine, on_a, on_b = np.vecdot(a, b), np.vecdot(apart_m, a), np.vecdot(apart_m, b)
        meet = self._reaches(first, (on_a - cosine * on_b) / (1 - cosine**2))
        meet &= self._reaches(second, (cosine * on_a - on_b) / (1 - cosine**2))
        return np.column_stack([first, second])[meet]

    def nearest_boxes(self, xyz_m: np.ndarray, free: np.ndarray, gate_m: float) -> np.ndarray:
        own, in_camera = np.flatnonzero(free), self.rig.in_camera(xyz_m)
        spots = np.empty(in_camera.shape)
        spots[..., :2], spots[..., 2] = self.rig.pixels(in_camera), VIEWS_APART_PX * np.arange(self.views)
        spots[np.isnan(spots)] = -VIEWS_APART_PX
        gate_px = gate_m / self.rig.metres_per_pixel(in_camera)
        index = KDTree(self._spots[own], balanced_tree=False)
        distance_px, nearest = index.query(spots, distance_upper_bound=np.abs(gate_px).max())
        nearest = own[nearest % len(own)]
        fits = (distance_px < gate_px) & self._reaches(nearest, np.sqrt(np.vecdot(in_camera, in_camera)))
        return np.where(fits, nearest, -1)

    def normal_equations(self, box: np.ndarray) -> np.ndarray:
        """(n, 3, 4): the matrix and the right-hand side, for the point closest to each candidate's rays."""
        return self._terms[box].sum(1)

    def triangulate(self, box: np.ndarray) -> np.ndarray:
        equations = self.normal_equations(box)
        return self.cameras_m[0] + np.linalg.solve(equations[..., :3] + 1e-9 * np.eye(3), equations[..., 3:])[..., 0]

    def misses_m(self, xyz_m: np.ndarray, box: np.ndarray) -> np.ndarray:
        """How far each box's ray passes from its point; 0 without a box."""
        offset_m = xyz_m[:, None] - self.origins_m[box]
        squared = np.vecdot(offset_m, offset_m) - np.vecdot(offset_m, self.directions[box]) ** 2
        return np.sqrt(np.abs(squared)) * (box >= 0)

    def sizes_m(self, xyz_m: np.ndarray, box: np.ndarray) -> np.ndarray:
        m_per_px = self.rig.metres_per_pixel(self.rig.in_camera(xyz_m))
        return np.where(box >= 0, self._size_px[box] * np.abs(m_per_px), np.nan)

    def exposure(self, xyz_m: np.ndarray) -> np.ndarray:
        """(n, views): 1 for a point in plain sight, less behind foliage, and least where no one looked."""
        xy_px = self.rig.pixels(self.rig.in_camera(xyz_m))
        within = (xy_px > self.regions_px[:, :2]) & (xy_px < self.regions_px[:, 2:])
        point, view = np.nonzero(within[..., 0] & within[..., 1])
        cover_m = self.canopy.cover_m(xyz_m[point], self.cameras_m[view])
        exposure = np.full((len(xyz_m), self.views), LEAST_EXPOSURE / 2)
        exposure[point, view] = np.maximum(np.exp(-cover_m / HIDING_COVER_M), LEAST_EXPOSURE)
        return exposure

    def _reaches(self, box: np.ndarray, along_m: np.ndarray) -> np.ndarray:
        return (along_m > self.stretch_m[box, 0] - 0.1) & (along_m < self.stretch_m[box, 1] + 0.1)
