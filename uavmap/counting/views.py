"""Which frames to count each tree in, and where in them to look."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

DEFAULT_VIEWS = 14
"""Each view shows flowers that leaves hide in the others. With 8, rendered orchards counted 5% under all views."""
RIM_POINTS = 8
RIM_HEIGHT = 0.65
"""Of the tree's height: about where a crown is widest."""
SPREAD_HEIGHTS = (0.95, RIM_HEIGHT)
"""Where a crown must be in view."""
FEWEST_VIEWS = 2
STEEPEST_VIEW_DEG = 52
DISTINCT_VIEW_DEG = 25
LEAST_SEEN_SHARE = 0.85


@dataclass(frozen=True, eq=False)
class Views:
    """One row for each pair of a tree and a camera that shows some of it."""

    tree: np.ndarray
    camera: np.ndarray
    shows: np.ndarray
    """(k, points) bool: which of the points spread over the crown are in the frame."""
    direction: np.ndarray
    """(k, 3): from the tree's top to the camera."""
    m_per_px: np.ndarray
    """At the tree's top."""
    region_px: np.ndarray
    """(k, 4) xyxy round the crown."""

    def __getitem__(self, index: np.ndarray) -> "Views":
        return Views(**{name: values[index] for name, values in vars(self).items()})

    def __len__(self) -> int:
        return len(self.tree)


def rows_by(index: np.ndarray) -> dict[int, np.ndarray]:
    """The rows that hold each value."""
    order = np.argsort(index, kind="stable")
    values, starts = np.unique(index[order], return_index=True)
    return dict(zip(values.tolist(), np.split(order, starts[1:]), strict=False))


def outline_points_m(crowns: np.ndarray, count: int) -> np.ndarray:
    """(crowns, count, 2), evenly spaced."""
    rings = shapely.get_exterior_ring(crowns)[:, None]
    points = shapely.line_interpolate_point(rings, np.arange(count) / count, normalized=True)
    return shapely.get_coordinates(points).reshape(-1, count, 2)


def shows(camera: Camera, xyz_m: np.ndarray) -> np.ndarray:
    """Whether each of (..., 3) points is in the frame, and seen steeply enough to count there."""
    towards = camera.xyz_m - xyz_m
    steep_enough = towards[..., 2] > np.cos(np.radians(STEEPEST_VIEW_DEG)) * np.linalg.norm(towards, axis=-1)
    return camera.lens.shows(camera.world_to_pixel(xyz_m)) & steep_enough


def find_views(
    orchard: Orchard, surface: Surface, cameras: Sequence[Camera], target_m: float, fallen: bool = False
) -> Views:
    """With `fallen`, the regions take in each tree's ground cell."""
    living = np.flatnonzero(orchard.is_measured)
    centres_m = orchard.xy_m[living]
    rim_m = outline_points_m(orchard.crowns[living], RIM_POINTS) - centres_m[:, None]
    foot_m = np.column_stack([centres_m, surface.grid.lookup(surface.terrain_m, centres_m)])

    def ring_m(width: float, height: float) -> np.ndarray:
        up_m = np.broadcast_to(height * orchard.height_m[living, None], rim_m.shape[:2])
        return foot_m[:, None] + np.dstack([width * rim_m, up_m])

    top_m = ring_m(0, 1)[:, 0]
    spread_m = np.hstack([ring_m(0.35, SPREAD_HEIGHTS[0]), ring_m(0.8, SPREAD_HEIGHTS[1])])
    hull_m = np.hstack([ring_m(0.6, 1.02), ring_m(1.08, 0.8), ring_m(1.08, 0.35)])
    if (cut := orchard.is_length[living]).any():
        # A length of row is a box, and bears to its corners.
        top_bottom = np.repeat([1.1, 0.6, 0.1], RIM_POINTS) * orchard.height_m[living[cut], None]
        hull_m[cut] = np.dstack(
            [np.tile(_corners_m(orchard.crowns[living[cut]]), (6, 1)), foot_m[cut, 2:] + top_bottom]
        )
    if fallen:
        ground_m = _corners_m(np.where(shapely.is_empty(orchard.cells), orchard.crowns, orchard.cells)[living])
        ground_z_m = surface.grid.lookup(surface.terrain_m, ground_m)
        ground_z_m = np.where(np.isnan(ground_z_m), foot_m[:, 2:], ground_z_m)
        hull_m = np.hstack([hull_m, np.dstack([ground_m, ground_z_m])])

    index = shapely.STRtree(shapely.points(centres_m))
    lowest_m = np.min(foot_m[:, 2], initial=np.inf)
    parts = []
    for number, camera in enumerate(cameras):
        reach_m = max(camera.xyz_m[2] - lowest_m, 0) * np.tan(np.radians(STEEPEST_VIEW_DEG))
        near = np.sort(index.query(shapely.Point(camera.xyz_m[:2]), "dwithin", reach_m))
        shown = shows(camera, spread_m[near])
        near, shown = near[shown.mean(1) > 0.1], shown[shown.mean(1) > 0.1]
        towards = camera.xyz_m - top_m[near]
        m_per_px = camera.metres_per_pixel(top_m[near])
        hull_px, margin_px = camera.world_to_pixel(hull_m[near]), (target_m / m_per_px)[:, None]
        region_px = np.hstack([np.fmin.reduce(hull_px, 1) - margin_px, np.fmax.reduce(hull_px, 1) + margin_px])
        # Part of the hull is beyond what the lens model covers, so its extent is unknown.
        region_px[np.isnan(hull_px).any((1, 2))] = (0, 0, *camera.lens.size_px)
        direction = towards / np.linalg.norm(towards, axis=1, keepdims=True)
        region_px = np.clip(region_px, 0, np.tile(camera.lens.size_px, 2))
        parts.append((living[near], np.full(len(near), number), shown, direction, m_per_px, region_px))
    return Views(*map(np.concatenate, zip(*parts, strict=True)))


def _corners_m(shapes: np.ndarray) -> np.ndarray:
    """(n, 4, 2): of the smallest rectangle round each."""
    return shapely.get_coordinates(shapely.oriented_envelope(shapes)).reshape(-1, 5, 2)[:, :4]


def choose_views(views: Views, cameras: Sequence[Camera], per_tree: int | None) -> Views:
    """Well-spread views, until each part of the crown has `per_tree` of them, or all views.

    A tree keeps none unless nearly all of its crown is in two frames: a part's count would pass for the whole's.
    """
    group = np.array([camera.group for camera in cameras])[views.camera]
    chosen = []
    for rows in rows_by(views.tree).values():
        # Cameras of different groups disagree by more than the distance between two flowers.
        rows = max((rows[group[rows] == label] for label in np.unique(group[rows])), key=lambda r: _cover(views, r))
        if _cover(views, rows)[0] >= LEAST_SEEN_SHARE:
            chosen += list(rows if per_tree is None else rows[_spread(views[rows], min(per_tree, 2 * len(rows)))])
    return views[np.sort(np.array(chosen, int))]


def _cover(views: Views, rows: np.ndarray) -> tuple[float, int]:
    times = views.shows[rows].sum(0)
    return float(np.mean(times >= FEWEST_VIEWS)), int(times.sum())


def _spread(views: Views, wanted: int) -> list[int]:
    chosen: list[int] = []
    missing = np.minimum(views.shows.sum(0), wanted)
    novelty = np.ones(len(views))
    while (missing > 0).mean() > 0.2 or (missing > wanted / 2).any():
        gain = views.shows @ np.maximum(missing, 0) * (0.2 + novelty) * views.direction[:, 2]
        gain[chosen] = -1
        chosen.append(int(gain.argmax()))
        missing = missing - views.shows[chosen[-1]]
        apart_deg = np.degrees(np.arccos(np.clip(views.direction @ views.direction[chosen[-1]], -1, 1)))
        novelty = np.minimum(novelty, apart_deg / DISTINCT_VIEW_DEG)
    return chosen
