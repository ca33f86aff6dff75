"""Where the trees stand, and the world that they stand in.

The scene's own coordinates are metres east and north of the orchard's centre, from true north, and up from the ground
there.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache

import numpy as np
from pyproj import Proj
from scipy.spatial import KDTree

from uavmap.simulation.ground import Ground
from uavmap.simulation.look import Bloom, Foliage, Light
from uavmap.simulation.plants import UP, WAIST, Tree, grow_tree
from uavmap.simulation.scene import Scene

REPLANT_SIZE = 0.45


class Stream(IntEnum):
    """Each subject has its own random numbers, so that changing the camera leaves the orchard as it was."""

    LOOK, LAYOUT, TREE, PATH, TAGS, FRAME = range(6)


def random_for(scene: Scene, stream: Stream, number: int = 0) -> np.random.Generator:
    return np.random.default_rng([scene.seed, stream, number])


@dataclass(frozen=True, eq=False)
class World:
    ground: Ground
    light: Light
    foliage: Foliage
    bloom: Bloom


@lru_cache(maxsize=1)
def world_of(scene: Scene) -> World:
    ground, light, foliage, bloom = random_for(scene, Stream.LOOK).spawn(4)
    panicles = Bloom.random(bloom, None if scene.stage == "any" else scene.stage)
    return World(
        Ground.random(ground, scene.grass, scene.slope),
        Light.random(light, scene.cloud),
        Foliage.random(foliage),
        panicles.as_pompoms(bloom) if scene.flower == "pompom" else panicles,
    )


def lon_lat(scene: Scene, xy_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return Proj(proj="aeqd", lon_0=scene.lon, lat_0=scene.lat, ellps="WGS84")(xy_m[:, 0], xy_m[:, 1], inverse=True)


def bearing_axes(bearing_deg: float) -> np.ndarray:
    """Rows: the direction of a bearing, and the one to its right."""
    sin, cos = np.sin(np.radians(bearing_deg)), np.cos(np.radians(bearing_deg))
    return np.array([[sin, cos], [cos, -sin]])


@dataclass(frozen=True)
class Crown:
    foot_m: tuple[float, float, float]
    radius_m: float
    height_m: float

    def depth(self, xyz_m: np.ndarray) -> np.ndarray:
        """0 on the smooth outline of the crown, 1 at its middle."""
        from_middle_m = xyz_m - self.foot_m - WAIST * self.height_m * UP
        return 1 - np.linalg.norm(from_middle_m / [self.radius_m, self.radius_m, (1 - WAIST) * self.height_m], axis=1)


@dataclass(frozen=True)
class Planting:
    """All that is needed to grow one tree, the same in any process."""

    id: int
    row: int
    place: int
    crown: Crown
    panicles: int
    neighbours: tuple[Crown, ...] = ()


def planting_places(scene: Scene) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, the place in the row and the (n, 2) position of every place, with a tree or without."""
    row, place = np.divmod(np.arange(scene.rows * scene.per_row), scene.per_row)
    along_m = (place - (scene.per_row - 1) / 2 + scene.stagger * (row % 2 - 0.5)) * scene.tree_m
    across_m = (row - (scene.rows - 1) / 2) * scene.row_m
    if scene.curve_deg:
        # Concentric arcs, on which trees keep their distance.
        middle_m = scene.per_row * scene.tree_m / np.radians(scene.curve_deg)
        arc_m = middle_m - across_m
        along_m, across_m = arc_m * np.sin(along_m / arc_m), middle_m - arc_m * np.cos(along_m / arc_m)
    return row, place, np.column_stack([along_m, across_m]) @ bearing_axes(scene.row_deg)


def plant_orchard(scene: Scene) -> list[Planting]:
    rng = random_for(scene, Stream.LAYOUT)
    row, place, xy_m = planting_places(scene)
    count = len(row)
    xy_m = xy_m + rng.normal(0, 0.025 * scene.tree_m, (count, 2))
    feet_m = np.column_stack([xy_m, world_of(scene).ground.z_m(xy_m)])
    ends = np.cumsum(np.round(count * np.array([scene.gaps, scene.replants, scene.barren])).astype(int))
    gaps, replants, barren, _ = np.split(rng.permutation(count), ends)

    size = np.clip(rng.normal(1, 0.07, count), 0.8, 1.15)
    size[replants] *= REPLANT_SIZE
    radius_m, height_m = scene.radius_m * size, scene.height_m * size * rng.uniform(0.94, 1.06, count)
    downwind = xy_m @ bearing_axes(rng.uniform(0, 360))[0]
    per_m2 = scene.bloom_per_m2 * (1 + scene.bloom_gradient * downwind / max(np.abs(downwind).max(), 1e-9))
    per_m2 *= rng.lognormal(-(scene.bloom_scatter**2) / 2, scene.bloom_scatter, count)
    per_m2[replants] *= 0.5
    per_m2[barren] = 0
    panicles = np.round(per_m2 * np.pi * radius_m**2).astype(int)

    planted = np.setdiff1d(np.arange(count), gaps)
    crowns = [Crown(tuple(feet_m[i].tolist()), float(radius_m[i]), float(height_m[i])) for i in planted]
    near = KDTree(xy_m[planted]).query_ball_point(xy_m[planted], 2.2 * scene.radius_m)
    return [
        Planting(
            n, int(row[i]), int(place[i]), crowns[n], int(panicles[i]), tuple(crowns[m] for m in near[n] if m != n)
        )
        for n, i in enumerate(planted)
    ]


# Consecutive frames show mostly the same trees.
@lru_cache(maxsize=96)
def grown(scene: Scene, planting: Planting) -> Tree:
    def has_room(xyz_m: np.ndarray) -> np.ndarray:
        """Crowns that meet mingle a little, and grow no shoots deep inside each other."""
        return np.max([np.zeros(len(xyz_m)), *(other.depth(xyz_m) for other in planting.neighbours)], axis=0) < 0.1

    world, crown, rng = world_of(scene), planting.crown, random_for(scene, Stream.TREE, planting.id)
    bloom = replace(world.bloom, albedo=world.bloom.albedo * rng.normal(1, 0.04, 3))
    size = (crown.radius_m, crown.height_m, planting.panicles)
    return grow_tree(np.array(crown.foot_m), *size, world.foliage, bloom, rng, has_room)
