"""Trees' photos, cut from the orthomosaic that they were counted on."""

from functools import partial
from pathlib import Path

import numpy as np
import shapely

from uavmap.counting.counts import Counts
from uavmap.counting.overhead import BLOCK_PX, ReadPhoto, blocks_of
from uavmap.grid import Grid, bounds_of
from uavmap.outputs.photos.drawing import TARGET_PX, Flowers, flowers_by_tree, photo_path, squares_px, write_photo
from uavmap.parallel import Jobs, Mapper
from uavmap.trees.orchard import Orchard

SURROUNDINGS_M = 2.0


def write_overhead_photos(
    orchard: Orchard, counts: Counts, read: ReadPhoto, m_per_px: float, target_m: float, mapper: Mapper, folder: Path
) -> None:
    flowers_of, cell_m = flowers_by_tree(counts), max(m_per_px, target_m / TARGET_PX)

    def job_of(trees: np.ndarray) -> dict[int, tuple[np.ndarray, Flowers]]:
        return {tree: (shapely.get_coordinates(orchard.crowns[tree]), flowers_of(tree)) for tree in trees.tolist()}

    jobs = Jobs(job_of, blocks_of(orchard, np.flatnonzero(counts.status == "counted"), BLOCK_PX * cell_m))
    list(mapper(partial(_write, folder.resolve(), read, cell_m, target_m), jobs, "photos"))


def _write(
    folder: Path, read: ReadPhoto, cell_m: float, target_m: float, trees: dict[int, tuple[np.ndarray, Flowers]]
) -> None:
    points_m = np.vstack([part for rim_m, flowers in trees.values() for part in (rim_m, flowers.xyz_m[:, :2])])
    grid = Grid.covering(bounds_of(points_m, SURROUNDINGS_M), cell_m)
    rgb = np.ascontiguousarray(read(grid)[..., :3])
    for tree, (rim_m, flowers) in trees.items():
        crown_px, centre_px = (np.column_stack(grid.world_to_cell(xy_m)[::-1]) + 0.5 for xy_m in (rim_m, flowers.xyz_m))
        marks_px, boxed = squares_px(centre_px, flowers.size_m / cell_m), np.ones(len(centre_px), bool)
        write_photo(photo_path(folder, tree), rgb, crown_px, marks_px, boxed, flowers.fallen, target_m / cell_m)
