"""Boxes from several frames become one point for each flower.

Wherever two boxes' rays cross near the canopy there may be a flower. Each such place is weighed by the odds that a
flower there, and not chance, explains what all the frames show. The best take their boxes, and each box serves once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.spatial import KDTree

from uavmap.cameras.camera import Camera
from uavmap.cameras.rays import sum_by, triangulate
from uavmap.counting.canopy import Canopy
from uavmap.detection.boxes import Boxes

import os  # TEMP
E = lambda k, d: float(os.environ.get(k, d))  # TEMP
RECALL = E("RECALL", 0.8)
"""The chance that a flower in plain sight gets a box."""
STRAY_BOXES_PER_M2 = E("STRAY", 0.5)
"""False boxes, and boxes of flowers that no other frame has."""
FLOWERS_PER_M3 = E("RHO", 3.0)
"""Both densities are for a target of REFERENCE_M, and scale with the target's size."""
REFERENCE_M = 0.25
FIRST_SCATTER = E("SC", 0.12)
"""How far a ray passes from its flower, in target sizes, before the tree's own figure is known."""
GATE_SCATTERS = E("GATE", 4.0)
SIZE_SCATTER = E("SS", 0.25)
HIDING_COVER_M = E("HIDE", 0.6)
DEEPEST_M = E("DEEP", 1.6)
LEAST_ANGLE_DEG = 2.0
MERGE = E("MERGE", 0.6)


@dataclass(frozen=True, eq=False)
class Sighting:
    camera: Camera
    boxes: Boxes
    region_px: np.ndarray
    """Where the boxes were looked for."""


@dataclass(frozen=True, eq=False)
class Points:
    xyz_m: np.ndarray
    chance: np.ndarray
    """That the point is a flower of its own."""
    views: np.ndarray
    missed: np.ndarray
    """The chance that such a flower gets too few boxes to be found."""
    score: np.ndarray
    class_id: np.ndarray


class Fusion:
    def __init__(self, sightings: Sequence[Sighting], canopy: Canopy, target_m: float) -> None:
        self.sightings, self.canopy, self.target_m = sightings, canopy, target_m
        boxes = Boxes.join([sighting.boxes for sighting in sightings])
        view = np.repeat(np.arange(len(sightings)), [len(sighting.boxes) for sighting in sightings])
        rays = [sighting.camera.pixel_to_ray(sighting.boxes.centre_px) for sighting in sightings]
        origins_m, directions = map(np.concatenate, zip(*rays, strict=True))
        stretch_m = canopy.stretch_m(origins_m, directions, DEEPEST_M)
        hit = np.isfinite(stretch_m[:, 0])
        self.boxes, self.view, self.stretch_m = boxes[hit], view[hit], stretch_m[hit]
        self.origins_m, self.directions = origins_m[hit], directions[hit]
        self.cameras_m = np.array([sighting.camera.xyz_m for sighting in sightings])

    def points(self) -> Points:
        """Wind, shutter and detector set the scatter, so a first pass measures it."""
        scatter_m = FIRST_SCATTER * self.target_m
        for _ in range(2):
            xyz_m, box, log_odds = self._select(scatter_m)
            used_m, scatter_m = scatter_m, self._scatter_m(xyz_m, box, scatter_m)
            if scatter_m < 1.15 * used_m:
                break
        xyz_m, box, log_odds = self._merge_halves(xyz_m, box, log_odds)
        lone_m, lone_box, lone_odds = self._lone_boxes(box)
        xyz_m, box, log_odds = np.vstack([xyz_m, lone_m]), np.vstack([box, lone_box]), np.append(log_odds, lone_odds)

        found, recall = box >= 0, self._recall(xyz_m)
        none = np.prod(1 - recall, 1)
        scores, classes = np.append(self.boxes.score, 0)[box], np.append(self.boxes.class_id, 0)[box]
        votes = np.sum(scores[:, None] * (classes[:, :, None] == classes[:, None]), -1) * found
        return Points(
            xyz_m=xyz_m,
            chance=1 / (1 + np.exp(-np.clip(log_odds, -30, 30))),
            views=found.sum(1),
            missed=none * (1 + np.sum(recall / (1 - recall), 1)),
            score=scores.sum(1) / found.sum(1),
            class_id=classes[np.arange(len(box)), votes.argmax(1)],
        )

    def _select(self, scatter_m: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """(n, 3) points, their (n, views) boxes or -1, and their log odds."""
        free = np.ones(len(self.boxes), bool)
        seeds, xyz_m = self._crossings(GATE_SCATTERS * scatter_m)
        taken = [(np.empty((0, 3)), np.empty((0, len(self.sightings)), int), np.empty(0))]
        while len(seeds):
            box = self._nearest_boxes(xyz_m, free, GATE_SCATTERS * scatter_m)
            box[np.arange(len(seeds))[:, None], self.view[seeds]] = seeds
            box, first, same = np.unique(box, axis=0, return_index=True, return_inverse=True)
            points_m = self._triangulate(box, xyz_m[first])
            log_odds = self._log_odds(points_m, box, scatter_m)
            # A point wins when none with better odds wants any of its boxes.
            rank = np.argsort(np.argsort(log_odds))
            best = np.zeros(len(free) + 1, int)
            np.maximum.at(best, box.ravel(), np.repeat(rank, box.shape[1]))
            wins = np.all((best[box] == rank[:, None]) | (box < 0), 1) & (log_odds > 0)
            if not wins.any():
                break
            taken.append((points_m[wins], box[wins], log_odds[wins]))
            free[box[wins][box[wins] >= 0]] = False
            alive = free[seeds].all(1)
            seeds, xyz_m = seeds[alive], xyz_m[alive]
        points_m, box, log_odds = map(np.concatenate, zip(*taken, strict=True))
        return points_m, box, log_odds

    def _crossings(self, gate_m: float) -> tuple[np.ndarray, np.ndarray]:
        """(n, 2) pairs of boxes whose rays meet in the canopy, and where."""
        pairs = [np.empty((0, 2), int)]
        for first_view, second_view in combinations(range(len(self.sightings)), 2):
            first, second = np.flatnonzero(self.view == first_view), np.flatnonzero(self.view == second_view)
            a, b = self.directions[first], self.directions[second]
            apart_m = self.origins_m[second] - self.origins_m[first, None]
            cosine, on_a, on_b = a @ b.T, np.sum(apart_m * a[:, None], -1), np.sum(apart_m * b, -1)
            sine2 = np.maximum(1 - cosine**2, 1e-12)
            along_a, along_b = (on_a - cosine * on_b) / sine2, (cosine * on_a - on_b) / sine2
            miss2 = np.sum(apart_m**2, -1) - along_a * on_a + along_b * on_b
            meet = (miss2 < gate_m**2) & (sine2 > np.sin(np.radians(LEAST_ANGLE_DEG)) ** 2)
            meet &= _within(along_a, self.stretch_m[first, None]) & _within(along_b, self.stretch_m[second])
            rows, cols = np.nonzero(meet)
            pairs.append(np.column_stack([first[rows], second[cols]]))
        seeds = np.concatenate(pairs)
        return seeds, self._triangulate(seeds, self.origins_m[seeds[:, 0]])

    def _nearest_boxes(self, xyz_m: np.ndarray, free: np.ndarray, gate_m: float) -> np.ndarray:
        box = np.full((len(xyz_m), len(self.sightings)), -1)
        for view, sighting in enumerate(self.sightings):
            own = np.flatnonzero(free & (self.view == view))
            if len(own):
                xy_px = np.nan_to_num(sighting.camera.world_to_pixel(xyz_m), nan=-1e6)
                distance_px, nearest = KDTree(self.boxes.centre_px[own]).query(xy_px)
                along_m = np.linalg.norm(xyz_m - sighting.camera.xyz_m, axis=1)
                fits = distance_px * sighting.camera.metres_per_pixel(xyz_m) < gate_m
                box[:, view] = np.where(fits & _within(along_m, self.stretch_m[own[nearest]]), own[nearest], -1)
        return box

    def _triangulate(self, box: np.ndarray, near_m: np.ndarray) -> np.ndarray:
        point, found = np.nonzero(box >= 0)[0], box[box >= 0]
        return triangulate(point, self.origins_m[found], self.directions[found], near_m, 1e-7)

    def _misses_m(self, xyz_m: np.ndarray, box: np.ndarray) -> np.ndarray:
        """(n, views): how far each box's ray passes from its point."""
        return np.linalg.norm(np.cross(xyz_m[:, None] - self.origins_m[box], self.directions[box]), axis=-1) * (box >= 0)

    def _recall(self, xyz_m: np.ndarray) -> np.ndarray:
        """(n, views): the chance that a flower there gets a box."""
        towards = self.cameras_m - xyz_m[:, None]
        cover_m = self.canopy.cover_m(xyz_m[:, None], towards / np.linalg.norm(towards, axis=-1, keepdims=True))
        recall = RECALL * np.maximum(np.exp(-cover_m / HIDING_COVER_M), 0.05)
        for view, sighting in enumerate(self.sightings):
            xy_px = sighting.camera.world_to_pixel(xyz_m)
            looked = np.all((xy_px > sighting.region_px[:2]) & (xy_px < sighting.region_px[2:]), 1)
            recall[~looked, view] = 0.02
        return recall

    def _log_odds(self, xyz_m: np.ndarray, box: np.ndarray, scatter_m: float) -> np.ndarray:
        found, recall = box >= 0, self._recall(xyz_m)
        scale = REFERENCE_M / self.target_m
        # Student's t in two dimensions: a half-hidden flower's box is well off its centre.
        nearness = -3 * np.log1p((self._misses_m(xyz_m, box) / scatter_m) ** 2 / 4)
        focal_px = np.array([sighting.camera.lens.focal_px for sighting in self.sightings])
        log_size = np.log(self.boxes.size_px[box] * np.linalg.norm(self.cameras_m - xyz_m[:, None], axis=-1) / focal_px)
        log_size -= np.sum(log_size * found, 1, keepdims=True) / found.sum(1, keepdims=True)
        likeness = 0.3 - 2.5 * np.log1p((log_size / SIZE_SCATTER) ** 2 / 4)
        over_chance = np.log(recall / (2 * np.pi * scatter_m**2 * STRAY_BOXES_PER_M2 * scale**2))
        evidence = np.where(found, over_chance + nearness + likeness, np.log1p(-recall)).sum(1)

        rays = self.directions[box[found]]
        normal = sum_by(np.nonzero(found)[0], np.eye(3) - rays[:, :, None] * rays[:, None], len(box))
        room_m3 = (2 * np.pi * scatter_m**2) ** 1.5 / np.sqrt(np.linalg.det(normal + 0.005 * np.eye(3)))
        return evidence + np.log(FLOWERS_PER_M3 * scale**3 * room_m3)

    def _scatter_m(self, xyz_m: np.ndarray, box: np.ndarray, before_m: float) -> float:
        views = np.sum(box >= 0, 1, keepdims=True)
        if not (views >= 3).any():
            return before_m
        # A fitted point takes up three of its rays' freedoms.
        misses_m = (self._misses_m(xyz_m, box) * np.sqrt(2 * views / (2 * views - 3)))[(box >= 0) & (views >= 3)]
        return float(np.median(np.append(misses_m, [1.18 * before_m] * 10)) / 1.18)

    def _merge_halves(
        self, xyz_m: np.ndarray, box: np.ndarray, log_odds: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Two points on one spot that no frame shows as two are one flower, which swayed between passes."""
        keep = np.ones(len(box), bool)
        for weak in np.argsort(log_odds):
            misses_m = np.linalg.norm(
                np.cross(xyz_m[:, None] - self.origins_m[own := box[weak][box[weak] >= 0]], self.directions[own]), axis=-1
            ).max(1)
            misses_m[~keep | np.any((box >= 0) & (box[weak] >= 0), 1)] = np.inf
            if misses_m.min() < MERGE * self.target_m:
                box[misses_m.argmin()] = np.maximum(box[misses_m.argmin()], box[weak])
                keep[weak] = False
        return xyz_m[keep], box[keep], log_odds[keep]

    def _lone_boxes(self, taken: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """A box that no other frame confirms is a flower only where the other frames could hardly have."""
        lone = np.setdiff1d(np.arange(len(self.boxes)), taken)
        along_m = self.stretch_m[lone] @ np.array([np.linspace(1, 0, 12), np.linspace(0, 1, 12)])
        path_m = self.origins_m[lone, None] + self.directions[lone, None] * along_m[..., None]
        recall = self._recall(path_m.reshape(-1, 3)).reshape(*along_m.shape, len(self.sightings))
        box = np.where(self.view[lone, None] == np.arange(len(self.sightings)), lone[:, None], -1)
        only_here = np.prod(np.where(box[:, None] >= 0, recall, 1 - recall), -1)
        step_m = np.ptp(along_m, axis=1) / 12
        odds = only_here.sum(1) * step_m * FLOWERS_PER_M3 * REFERENCE_M / self.target_m / STRAY_BOXES_PER_M2 * E("LONE", 1)
        return path_m[np.arange(len(lone)), only_here.argmax(1)], box, np.log(odds + 1e-9)


def _within(along_m: np.ndarray, stretch_m: np.ndarray) -> np.ndarray:
    return (along_m > stretch_m[..., 0] - 0.1) & (along_m < stretch_m[..., 1] + 0.1)
