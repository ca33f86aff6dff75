"""From a surface to the trees that stand on it."""

from dataclasses import replace

import numpy as np
import shapely

from uavmap.surface.surface import Surface
from uavmap.trees.canopy import Canopy, prepare_canopy
from uavmap.trees.cells import tree_cells
from uavmap.trees.crowns import Crown, grow_crowns, separate, unsplit_canopy
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import Planting, find_pattern
from uavmap.trees.rows import Rows, flanking_trees, number_loose, number_rows
from uavmap.trees.seeds import complete_planting, loose_seeds
from uavmap.trees.tops import find_tops

LARGEST_RADIUS_M = 15.0


def find_orchard(surface: Surface, min_height_m: float, min_crown_m: float) -> Orchard:
    """Find, outline and number the trees that are at least `min_height_m` tall and `min_crown_m` across."""
    canopy = prepare_canopy(surface, min_height_m, min_crown_m)
    scales = find_tops(canopy)
    planting = complete_planting(canopy, scales, find_pattern(scales))
    loose_m = loose_seeds(canopy, planting)
    reach_m = np.r_[0.9 * planting.tree_m, np.full(len(loose_m), LARGEST_RADIUS_M)]
    crowns = grow_crowns(canopy, np.r_[planting.xy_m, loose_m], reach_m)
    planted = [crown for crown in crowns if crown.seed < len(planting)]
    loose = [crown for crown in crowns if crown.seed >= len(planting) and crown.crowded < 0.5 and crown.cut < 0.3]
    return _assemble(canopy, planting[np.array([crown.seed for crown in planted], int)], planted + loose)


def _assemble(canopy: Canopy, planting: Planting, crowns: list[Crown]) -> Orchard:
    """`crowns` are those of the planting, followed by the trees outside it."""
    outlines = separate(np.array([crown.outline for crown in crowns], object))
    centres_m = shapely.get_coordinates(shapely.centroid(outlines))
    planted = len(planting)
    rows = number_rows(replace(planting, xy_m=centres_m[:planted]))
    rows = rows[(rows.tree >= 0) | _bare(canopy, rows, outlines)]
    loose_row, loose_position = number_loose(centres_m[planted:])
    row, position = np.r_[rows.row, loose_row + rows.row.max(initial=0)], np.r_[rows.position, loose_position]
    tree, xy_m = np.r_[rows.tree, planted : len(crowns)], np.r_[rows.sites.xy_m, centres_m[planted:]]
    missing = tree < 0
    shapes = np.where(missing, _markers(canopy, xy_m), outlines[tree])
    height_m = np.where(missing, np.nan, np.array([crown.height_m for crown in crowns])[tree])
    cells = tree_cells(rows, xy_m, shapes)
    order = np.lexsort((position, row))
    row_m, tree_m, row_deg = _main_pattern(rows)
    return Orchard(
        tree_id=np.array([f"R{r:02d}-T{p:03d}" for r, p in zip(row[order], position[order], strict=True)], str),
        row=row[order],
        position=position[order],
        xy_m=xy_m[order],
        crowns=shapes[order],
        cells=cells[order],
        height_m=height_m[order],
        missing=missing[order],
        unsplit=unsplit_canopy(canopy, crowns, outlines),
        row_m=row_m,
        tree_m=tree_m,
        row_deg=row_deg,
    )


def _markers(canopy: Canopy, xy_m: np.ndarray) -> np.ndarray:
    return shapely.buffer(shapely.points(xy_m), canopy.min_crown_m / 2, quad_segs=3)


def _bare(canopy: Canopy, rows: Rows, outlines: np.ndarray) -> np.ndarray:
    """The sites where ground was seen and no crown stands. A track across the rows has no trees on either side."""
    sites = rows.sites
    seen = canopy.around(canopy.ground, sites.xy_m, 0.2 * sites.tree_m).mean(1) >= 0.6
    seen[shapely.STRtree(outlines).query(_markers(canopy, sites.xy_m), "intersects")[0]] = False
    return seen & (flanking_trees(rows, sites, rows.row_m, 0.7) > 0)


def _main_pattern(rows: Rows) -> tuple[float | None, float | None, float | None]:
    """Row spacing, tree spacing and direction of the largest block."""
    if not len(rows.row):
        return None, None, None
    main = rows.sites.block == np.bincount(rows.sites.block).argmax()
    along_m, row_m = rows.sites.along_m[main], float(rows.row_m[main][0])
    row_deg = float(90 - np.angle(along_m.mean(), deg=True)) % 180
    return None if np.isnan(row_m) else row_m, float(np.median(np.abs(along_m))), row_deg
