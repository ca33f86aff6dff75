"""Where the trees stand, and the world that they stand in.

The scene's own coordinates are metres east and north of the orchard's centre, from true north, and up from the ground
there.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import Literal

import numpy as np
from pyproj import Proj
from scipy.spatial import KDTree

from uavmap.simulation.blades import unit
from uavmap.simulation.ground import Ground
from uavmap.simulation.look import Bloom, Foliage, Light
from uavmap.simulation.plants import UP, WAIST, Tree, grow_tree
from uavmap.simulation.scene import SHED_HEIGHT_M, Scene
from uavmap.simulation.shed import build_shed

REPLANT_SIZE = 0.45
MERGING = 1.2
"""How many planting distances a hedgerow's or a bed's plant reaches each way along the row."""
BED_SIZE = 0.35
"""Of a bed's leaves and flowers, against a tree's."""
WINDBREAK_RADIUS_M = 1.7


class Stream(IntEnum):
    """Each subject has its own random numbers, so that changing the camera leaves the orchard as it was."""

    LOOK, LAYOUT, TREE, PATH, TAGS, FRAME, SURROUNDINGS = range(7)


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
    drawn_out: tuple[float, float] = (0.0, 0.0)
    """Along the row, for a crown that is longer than wide. Its length is the ratio of the two, less one."""

    def stretched(self, offsets_m: np.ndarray, power: int = 1) -> np.ndarray:
        """From a round crown's (n, 3) offsets to this one's, or back with a power of -1."""
        extra = np.hypot(*self.drawn_out)
        along = np.array([*self.drawn_out, 0]) / max(extra, 1e-9)
        return offsets_m + ((1 + extra) ** power - 1) * (offsets_m @ along)[:, None] * along

    def depth(self, xyz_m: np.ndarray) -> np.ndarray:
        """0 on the smooth outline of the crown, 1 at its middle."""
        from_middle_m = self.stretched(xyz_m - self.foot_m - WAIST * self.height_m * UP, -1)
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
    kind: Literal["tree", "bed", "shed"] = "tree"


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
    xy_m = np.column_stack([along_m, across_m]) @ bearing_axes(scene.row_deg)
    if not scene.second_rows:
        return row, place, xy_m
    first = replace(scene, rows=scene.second_rows, second_rows=0, curve_deg=0, row_deg=scene.second_deg)
    more_rows, more_places, more_m = planting_places(first)
    right, more_m = bearing_axes(scene.row_deg)[1], scene.second_size * more_m
    more_m += right * (across_m.max() + 1.3 * scene.largest_size * scene.row_m - (more_m @ right).min())
    return np.r_[row, scene.rows + more_rows], np.r_[place, more_places], np.r_[xy_m, more_m]


def widest_m(scene: Scene) -> float:
    """The typical reach of the widest thing in the scene, from its foot."""
    crop_m = scene.largest_size * max(scene.radius_m, MERGING * scene.tree_m * (scene.form != "trees"))
    return max(crop_m, WINDBREAK_RADIUS_M * bool(scene.windbreak_m), scene.shed_m / 2)


def plant_orchard(scene: Scene) -> list[Planting]:
    rng = random_for(scene, Stream.LAYOUT)
    row, place, xy_m = planting_places(scene)
    count = len(row)
    xy_m = xy_m + rng.normal(0, 0.025 * scene.tree_m, (count, 2))
    feet_m = np.column_stack([xy_m, world_of(scene).ground.z_m(xy_m)])
    ends = np.cumsum(np.round(count * np.array([scene.gaps, scene.replants, scene.barren])).astype(int))
    gaps, replants, barren, _ = np.split(rng.permutation(count), ends)

    size = np.clip(rng.normal(1, 0.07, count), 0.8, 1.15)
    drawn_out = np.zeros((count, 2))
    if scene.form != "trees":
        size = 1 + (size - 1) / 2
        drawn_out = _row_directions(scene) * max(MERGING * scene.tree_m / scene.radius_m - 1, 0)
    size[replants] *= REPLANT_SIZE
    size[row >= scene.rows] *= scene.second_size
    radius_m, height_m = scene.radius_m * size, scene.height_m * size * rng.uniform(0.94, 1.06, count)
    downwind = xy_m @ bearing_axes(rng.uniform(0, 360))[0]
    per_m2 = scene.bloom_per_m2 * (1 + scene.bloom_gradient * downwind / max(np.abs(downwind).max(), 1e-9))
    per_m2 *= rng.lognormal(-(scene.bloom_scatter**2) / 2, scene.bloom_scatter, count)
    per_m2[replants] *= 0.5
    per_m2[barren] = 0
    panicles = np.round(per_m2 * np.pi * radius_m**2).astype(int)

    planted = np.setdiff1d(np.arange(count), gaps)
    crowns = [
        Crown(tuple(feet_m[i].tolist()), float(radius_m[i]), float(height_m[i]), tuple(drawn_out[i].tolist()))
        for i in planted
    ]
    reach_m = 2.2 * widest_m(replace(scene, windbreak_m=0, shed_m=0))
    near = KDTree(xy_m[planted]).query_ball_point(xy_m[planted], reach_m)
    neighbours = [tuple(crowns[m] for m in near[n] if m != n) for n in range(len(planted))]
    kind: Literal["tree", "bed"] = "bed" if scene.form == "bed" else "tree"
    return [
        Planting(n, int(row[i]), int(place[i]), crowns[n], int(panicles[i]), neighbours[n], kind)
        for n, i in enumerate(planted)
    ]


def _row_directions(scene: Scene) -> np.ndarray:
    xy_m = planting_places(replace(scene, per_row=max(scene.per_row, 2)))[2]
    steps_m = np.array(np.gradient(xy_m.reshape(scene.rows + scene.second_rows, -1, 2), axis=1))
    return unit(steps_m[:, : scene.per_row].reshape(-1, 2))


def plant_surroundings(scene: Scene, first_id: int) -> list[Planting]:
    """The windbreak and the shed. They are no crop, so the truth does not list them."""
    rng, axes = random_for(scene, Stream.SURROUNDINGS), bearing_axes(scene.row_deg)
    along_m, across_m = axes @ planting_places(scene)[2].T

    def crown(place_m: tuple[float, float], radius_m: float, height_m: float) -> Crown:
        x_m, y_m = xy_m = place_m @ axes
        return Crown((x_m, y_m, float(world_of(scene).ground.z_m(xy_m))), radius_m, height_m)

    things: list[Planting] = []
    if scene.windbreak_m:
        left_m = across_m.min() - scene.radius_m - WINDBREAK_RADIUS_M - 2.5
        for on_m in np.arange(along_m.min() - 3, along_m.max() + 3, 1.1 * WINDBREAK_RADIUS_M):
            tree = crown((on_m, left_m), WINDBREAK_RADIUS_M, scene.windbreak_m * rng.uniform(0.88, 1.1))
            things.append(Planting(first_id + len(things), -1, -1, tree, 0))
    if scene.shed_m:
        shed = crown((along_m.max() + scene.radius_m + 2 + scene.shed_m / 3, 0), scene.shed_m / 2, SHED_HEIGHT_M)
        things.append(Planting(first_id + len(things), -1, -1, shed, 0, kind="shed"))
    return things


# Consecutive frames show mostly the same trees.
@lru_cache(maxsize=96)
def grown(scene: Scene, planting: Planting) -> Tree:
    world, crown, rng = world_of(scene), planting.crown, random_for(scene, Stream.TREE, planting.id)
    foot_m, size = np.array(crown.foot_m), BED_SIZE if planting.kind == "bed" else 1
    if planting.kind == "shed":
        return build_shed(foot_m, np.r_[bearing_axes(scene.row_deg)[1], 0], scene.shed_m, crown.height_m, rng)
    reshaped = size != 1 or any(crown.drawn_out)

    def placed(xyz_m: np.ndarray) -> np.ndarray:
        """Every plant is grown round and with a tree's leaves, and only then shrunk and drawn out."""
        return foot_m + size * crown.stretched(xyz_m - foot_m) if reshaped else xyz_m

    def has_room(xyz_m: np.ndarray) -> np.ndarray:
        """Crowns that meet mingle a little, and grow no shoots deep inside each other."""
        depths = [other.depth(placed(xyz_m)) for other in planting.neighbours]
        return np.max([np.zeros(len(xyz_m)), *depths], axis=0) < 0.1

    bloom = replace(world.bloom, albedo=world.bloom.albedo * rng.normal(1, 0.04, 3))
    foliage = replace(world.foliage, cover=world.foliage.cover * (1 + np.hypot(*crown.drawn_out)))
    shape = (crown.radius_m / size, crown.height_m / size, planting.panicles)
    tree = grow_tree(foot_m, *shape, foliage, bloom, rng, has_room)
    axes_m = size * tree.blades.axes_m
    axes_m[:, 0] = placed(tree.blades.axes_m[:, 0])
    return Tree(replace(tree.blades, axes_m=axes_m), placed(tree.panicles_m), size * tree.height_m)
