"""Counts on an orthomosaic. With one view of each tree there is no agreement to judge the boxes by."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely

from uavmap.counting.counts import Counts, Inflorescences
from uavmap.counting.sharpness import shows_detail
from uavmap.counting.tree import LENIENT, OVERHANG_M
from uavmap.counting.views import outline_points_m, rows_by
from uavmap.detection.detector import Detector, network_of
from uavmap.detection.tiling import detect
from uavmap.grid import Grid, bounds_of
from uavmap.parallel import Mapper
from uavmap.recipes.recipe import Target
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

ReadPhoto = Callable[[Grid], np.ndarray]
BLOCK_PX = 2048
LEAST_PICTURED_SHARE = 0.95
SOFTENING = 1.5
"""Stitching and reading each resample a mosaic, which would fail a sharp one near the recipe's limit.

One that was enlarged twofold from there still fails.
"""
STRICT = 1.5
"""Times a detector's threshold, as `LENIENT` is."""
STITCHING_SHARE = 0.2
"""Assumed, at 95%: the share of a tree's flowers that seams double or drop, or that only a slanting view shows."""
ONE_VIEW = (
    "Counts come from the orthomosaic alone, which hides and smears some {noun}, and their intervals are assumed. "
    "Running on the frames counts better."
)
BLURRED = "The orthomosaic is too blurred to show {noun} on {trees} of the trees, which are unseen. Run on the frames."
TOO_COARSE = (
    "The orthomosaic is too coarse to show {noun}: {cm:.2g} cm a pixel, where the recipe needs {needed:.2g} cm or "
    "finer. The trees are mapped, but not counted."
)


@dataclass(frozen=True, eq=False)
class _Block:
    crowns: np.ndarray
    searched_m: np.ndarray
    """(trees, 4) bounds."""


def blocks_of(orchard: Orchard, trees: np.ndarray, block_m: float) -> list[np.ndarray]:
    """The trees, in groups that one window of an image can hold."""
    _, block = np.unique(orchard.xy_m[trees] // block_m, axis=0, return_inverse=True)
    return [trees[rows] for rows in rows_by(block).values()]


def count_overhead(
    orchard: Orchard,
    surface: Surface,
    read: ReadPhoto,
    m_per_px: float,
    detector: Detector | None,
    class_names: tuple[str, ...],
    is_target: np.ndarray,
    target: Target,
    mapper: Mapper,
) -> Counts:
    seen = np.zeros(len(orchard), bool)
    found, warnings = [np.empty((0, 6))], []
    threshold = detector.threshold if detector else 1.0
    if m_per_px > target.coarsest_m_per_px:
        warnings.append(TOO_COARSE.format(noun=target.noun, cm=100 * m_per_px, needed=100 * target.coarsest_m_per_px))
    elif detector:
        cell_m = m_per_px / detector.scale_for(target.size_m, m_per_px)
        groups = blocks_of(orchard, np.flatnonzero(np.isfinite(orchard.height_m)), BLOCK_PX * cell_m)
        look = partial(_look, replace(detector, threshold=LENIENT * threshold), read, cell_m, target)
        searched_m = shapely.bounds(shapely.union(orchard.crowns, orchard.cells) if target.fallen else orchard.crowns)
        looks = mapper(look, [_Block(orchard.crowns[trees], searched_m[trees]) for trees in groups], "blocks")
        blurred = 0
        for block, (trees, (pictured, sharp, rows)) in enumerate(zip(groups, looks, strict=True)):
            seen[trees], blurred = pictured & sharp, blurred + np.sum(pictured & ~sharp)
            found.append(np.column_stack([rows, np.full(len(rows), block)]))
        warnings.append(ONE_VIEW.format(noun=target.noun))
        if blurred:
            warnings.append(BLURRED.format(noun=target.noun, trees=blurred))
    x_m, y_m, size_m, score, class_id, block = np.concatenate(found).T
    xy_m, class_id = np.column_stack([x_m, y_m]), class_id.astype(int)

    tree, on_crown = _owners(orchard, xy_m, target)
    block_of = np.full(len(orchard) + 1, -1)
    for number, trees in enumerate(groups if len(found) > 1 else []):
        block_of[trees[seen[trees]]] = number
    # Windows overlap, so an object counts only in the window of its own tree.
    owned = block_of[tree] == block

    def per_tree(wanted: np.ndarray) -> np.ndarray:
        return np.where(seen, np.bincount(tree[owned & wanted], minlength=len(orchard)), np.nan)

    def points(wanted: np.ndarray) -> Inflorescences:
        kept = owned & wanted
        height_m = np.nan_to_num(surface.canopy_height_at(xy_m[kept])) * on_crown[kept]
        xyz_m = np.column_stack([xy_m[kept], surface.grid.lookup(surface.terrain_m, xy_m[kept]) + height_m])
        views = np.ones(kept.sum(), int)
        return Inflorescences(xyz_m, height_m, tree[kept], class_id[kept], score[kept], views, size_m[kept])

    sure, wanted = score >= threshold, is_target[class_id]
    most, count, fewest = (per_tree(on_crown & wanted & (score >= share * threshold)) for share in (LENIENT, 1, STRICT))
    doubt = np.hypot(STITCHING_SHARE * count, np.sqrt(count + 1))
    fallen = ~on_crown & wanted & sure
    return Counts(
        status=np.where(orchard.missing, "missing", np.where(seen, "counted", "unseen")),
        count=count,
        low=np.maximum(np.round(count - np.hypot(count - fewest, doubt)), 0),
        high=np.round(count + np.hypot(most - count, doubt)),
        visible=count,
        density_per_m2=count / shapely.area(orchard.crowns),
        views=seen.astype(int),
        by_class=np.column_stack(
            [per_tree(on_crown & sure & (class_id == index)) for index in range(len(class_names))]
        ),
        class_names=class_names,
        is_target=is_target,
        inflorescences=points(on_crown & sure),
        warnings=tuple(warnings),
        fallen=per_tree(fallen) if target.fallen else None,
        fallen_points=points(fallen) if target.fallen else None,
    )


def _owners(orchard: Orchard, xy_m: np.ndarray, target: Target) -> tuple[np.ndarray, np.ndarray]:
    """Each point's tree, or -1, and whether it is on the crown rather than on the ground."""
    tree, points = np.full(len(xy_m), -1), shapely.points(xy_m)
    if target.fallen:
        point, cell = shapely.STRtree(orchard.cells).query(points, "within")
        tree[point] = cell
    # A tree without a height has only a marker, which may lie on another's crown.
    living = np.flatnonzero(np.isfinite(orchard.height_m))
    crowns = shapely.STRtree(orchard.crowns[living])
    point, crown = crowns.query_nearest(points, min(target.size_m, OVERHANG_M), all_matches=False)
    tree[point] = living[crown]
    return tree, np.isin(np.arange(len(xy_m)), point)


def _look(detector: Detector, read: ReadPhoto, cell_m: float, target: Target, job: _Block) -> tuple[np.ndarray, ...]:
    """Which trees the image holds whole, whether it is sharp, and a row for each object: x, y, size, score, class."""
    bounds_m = job.searched_m + np.array([-1, -1, 1, 1]) * target.size_m
    grid = Grid.covering(bounds_of(bounds_m.reshape(-1, 2), 2 * target.size_m), cell_m)
    rgba = read(grid)
    # Stitching leaves holes inside crowns too.
    centre_m, rim_m = shapely.get_coordinates(shapely.centroid(job.crowns))[:, None], outline_points_m(job.crowns, 32)
    spread_m = np.hstack([centre_m + share * (rim_m - centre_m) for share in np.sqrt(np.linspace(0.02, 1, 8))])
    pictured = grid.lookup(rgba[..., 3], spread_m, 0).astype(bool).mean(1) >= LEAST_PICTURED_SHARE
    rows, cols = grid.world_to_cell(bounds_m[:, [0, 3, 2, 1]].reshape(-1, 2))
    regions_px = np.column_stack([cols, rows]).reshape(-1, 4) + 0.5
    rgb = np.ascontiguousarray(rgba[..., :3])
    boxes = detect(network_of(detector), rgb, regions_px)
    xy_m = grid.cell_to_world(*(boxes.centre_px[:, ::-1] - 0.5).T)
    found = np.column_stack([xy_m, cell_m * boxes.size_px, boxes.score, boxes.class_id])
    return pictured, np.array(shows_detail(rgb, cell_m / (SOFTENING * target.coarsest_m_per_px))), found
