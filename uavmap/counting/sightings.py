"""One tree's boxes from all of its views, as rays through the canopy.

A set of candidate flowers is an (n, views) table of box numbers, with -1 where a view has no box for one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.cameras.rays import triangulate
from uavmap.counting.canopy import Canopy
from uavmap.detection.boxes import Boxes

DEEPEST_M = 1.8
"""How far into the foliage a flower may be seen."""
HIDING_COVER_M = 0.6
LEAST_EXPOSURE = 0.05
LEAST_ANGLE_DEG = 2.0


@dataclass(frozen=True, eq=False)
class Sighting:
    camera: Camera
    boxes: Boxes
    region_px: np.ndarray
    """Where the boxes were looked for."""


class Rays:
    def __init__(self, sightings: Sequence[Sighting], canopy: Canopy) -> None:
        self.sightings, self.canopy, self.views = sightings, canopy, len(sightings)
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

    def __len__(self) -> int:
        return len(self.view)

    def crossings(self, gate_m: float, free: np.ndarray, views: Iterable[tuple[int, int]]) -> np.ndarray:
        """(n, 2): free boxes of those pairs of views whose rays pass within `gate_m` in the canopy."""
        pairs = [np.empty((0, 2), int)]
        boxes_of = [np.flatnonzero(free & (self.view == view)) for view in range(self.views)]
        for first, second in ((boxes_of[one], boxes_of[other]) for one, other in views):
            a, b = self.directions[first], self.directions[second]
            from_m, to_m = (self.origins_m[own] - self.cameras_m[0] for own in (first, second))
            # The rays' distance is the baseline's share along a × b, here as matrix products.
            across_m = a @ np.cross(b, to_m).T + np.cross(a, from_m) @ b.T
            cosine = a @ b.T
            sine2 = 1 - cosine**2
            rows, cols = np.nonzero((across_m**2 < gate_m**2 * sine2) & (sine2 > np.radians(LEAST_ANGLE_DEG) ** 2))
            apart_m, cosine, sine2 = to_m[cols] - from_m[rows], cosine[rows, cols], sine2[rows, cols]
            on_a, on_b = np.vecdot(apart_m, a[rows]), np.vecdot(apart_m, b[cols])
            meet = self._reaches(first[rows], (on_a - cosine * on_b) / sine2)
            meet &= self._reaches(second[cols], (cosine * on_a - on_b) / sine2)
            pairs.append(np.column_stack([first[rows], second[cols]])[meet])
        return np.concatenate(pairs)

    def nearest_boxes(self, xyz_m: np.ndarray, free: np.ndarray, gate_m: float) -> np.ndarray:
        box = np.full((len(xyz_m), self.views), -1)
        for view, sighting in enumerate(self.sightings):
            camera, own = sighting.camera, np.flatnonzero(free & (self.view == view))
            if len(own):
                xy_px = np.nan_to_num(camera.world_to_pixel(xyz_m), nan=-1e6)
                gate_px = gate_m / camera.metres_per_pixel(xyz_m)
                tree = KDTree(self.boxes.centre_px[own])
                distance_px, nearest = tree.query(xy_px, distance_upper_bound=np.abs(gate_px).max())
                nearest = own[nearest % len(own)]
                fits = (distance_px < gate_px) & self._reaches(nearest, np.linalg.norm(xyz_m - camera.xyz_m, axis=1))
                box[fits, view] = nearest[fits]
        return box

    def triangulate(self, box: np.ndarray) -> np.ndarray:
        point, found = np.nonzero(box >= 0)[0], box[box >= 0]
        near_m = np.broadcast_to(self.cameras_m[0], (len(box), 3))
        return triangulate(point, self.origins_m[found], self.directions[found], near_m, 1e-9)

    def misses_m(self, xyz_m: np.ndarray, box: np.ndarray) -> np.ndarray:
        """How far each box's ray passes from its point; 0 without a box."""
        offset_m = xyz_m[:, None] - self.origins_m[box]
        squared = np.vecdot(offset_m, offset_m) - np.vecdot(offset_m, self.directions[box]) ** 2
        return np.sqrt(np.abs(squared)) * (box >= 0)

    def sizes_m(self, xyz_m: np.ndarray, box: np.ndarray) -> np.ndarray:
        m_per_px = np.column_stack([sighting.camera.metres_per_pixel(xyz_m) for sighting in self.sightings])
        return np.where(box >= 0, self.boxes.size_px[box] * np.abs(m_per_px), np.nan)

    def exposure(self, xyz_m: np.ndarray) -> np.ndarray:
        """(n, views): 1 for a point in plain sight, less behind foliage, and least where no one looked."""
        xy_px = np.stack([sighting.camera.world_to_pixel(xyz_m) for sighting in self.sightings], 1)
        point, view = np.nonzero(np.all((xy_px > self.regions_px[:, :2]) & (xy_px < self.regions_px[:, 2:]), -1))
        cover_m = self.canopy.cover_m(xyz_m[point], self.cameras_m[view])
        exposure = np.full((len(xyz_m), self.views), LEAST_EXPOSURE / 2)
        exposure[point, view] = np.maximum(np.exp(-cover_m / HIDING_COVER_M), LEAST_EXPOSURE)
        return exposure

    def _reaches(self, box: np.ndarray, along_m: np.ndarray) -> np.ndarray:
        return (along_m > self.stretch_m[box, 0] - 0.1) & (along_m < self.stretch_m[box, 1] + 0.1)
