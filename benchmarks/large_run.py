"""A made-up run folder of a large, hard orchard: patchy bloom, curved rows, overhanging crowns, a no-spray stream."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter

import uavmap
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.grid import Grid, bounds_of
from uavmap.outputs.rasters import write_rasters
from uavmap.pipeline import folder as run_folder
from uavmap.pipeline.cache import Cache
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.results import write_results
from uavmap.pipeline.state import load_state
from uavmap.surface.surface import Orthomosaic, Surface
from uavmap.trees.orchard import Orchard, tree_ids

SAMPLES = Path(__file__).parents[1] / "data_samples"
TREES, ROW_M, TREE_M = 125, 6.0, 5.0
TURN = np.array([[np.cos(0.4), np.sin(0.4)], [-np.sin(0.4), np.cos(0.4)]])


def plant(rows: int, origin_m: np.ndarray, rng: np.random.Generator) -> Orchard:
    # A border of trees gives the outer cells their shape, and is then left out.
    row, position = np.indices((rows + 2, TREES + 2)).reshape(2, -1)
    xy_m = np.c_[position * TREE_M, row * ROW_M + 25 * np.sin(position * TREE_M / 130)]
    xy_m = origin_m + (xy_m + rng.normal(0, 0.15, xy_m.shape)) @ TURN
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(xy_m), ordered=True))
    kept = (row % (rows + 1) > 0) & (position % (TREES + 1) > 0)
    row, position, xy_m, cells = row[kept], position[kept], xy_m[kept], cells[kept]
    missing = rng.random(len(row)) < 0.02
    crowns = shapely.buffer(shapely.points(xy_m), np.where(missing, 0.75, rng.uniform(2, 3, len(row))), quad_segs=7)
    height_m = np.where(missing, np.nan, rng.uniform(3, 5, len(row)))
    trees = (tree_ids(row, position), row, position, xy_m, crowns, cells, height_m, missing)
    return Orchard(*trees, shapely.Polygon(), ROW_M, TREE_M, 67.0)


def bloom(orchard: Orchard, rng: np.random.Generator) -> Counts:
    patches = gaussian_filter(rng.normal(size=(orchard.row.max(), TREES)), 4).ravel()
    density = np.maximum(4 + 4 * patches / patches.std() + rng.normal(0, 1.5, len(orchard)), 0)
    status = np.select([orchard.missing, rng.random(len(orchard)) < 0.01], ["missing", "unseen"], "counted")
    crown_m2 = shapely.area(orchard.crowns)
    count = np.where(status == "counted", np.round(density * crown_m2), np.nan)
    tree = np.repeat(np.arange(len(orchard)), np.nan_to_num(count).astype(int))
    ones = np.ones(len(tree), int)
    xyz_m = np.c_[orchard.xy_m[tree] + rng.uniform(-1.4, 1.4, (len(tree), 2)), 3 * ones]
    points = Inflorescences(xyz_m, 3.0 * ones, tree, 0 * ones, 0.8 * ones, 4 * ones)
    figures = (count, np.floor(0.9 * count), np.ceil(1.1 * count), count, count / crown_m2, np.full(len(count), 4))
    return Counts(status, *figures, np.nan_to_num(count)[:, None], ("panicle",), np.array([True]), points)


def build(out: Path, rows: int, position_error_m: float) -> None:
    """A run of the sample flight, whose orchard and rasters are then swapped for large ones."""
    spray = uavmap.SpraySettings(rate_l_ha=1000, tank_l=2000, concentration_percent=0.1, trust_detector=True)
    uavmap.run(SAMPLES / "flight_2024", out, uavmap.Settings(detections=SAMPLES / "detections", workers=1, spray=spray))
    state, rng = load_state(out), np.random.default_rng(0)
    origin_m = state.survey.orchard.xy_m[0]
    orchard = plant(rows, origin_m, rng)
    survey = replace(state.survey, orchard=orchard, counts=bloom(orchard, rng), position_error_m=position_error_m)
    survey = replace(survey, photo_camera=np.where(survey.counts.status == "counted", 0, -1))
    along_m = np.linspace(-20, 650, 200)
    stream = shapely.LineString(origin_m + np.c_[along_m, 240 + 90 * np.sin(along_m / 70)] @ TURN)
    grid = Grid.covering(bounds_of(orchard.xy_m, 10), 0.25)
    bare = shapely.box(*grid.bounds) - shapely.disjoint_subset_union_all(shapely.simplify(orchard.crowns, 0.4))
    state = replace(state, survey=survey, bare_ground=bare, no_spray=stream)

    flat = np.zeros(grid.shape, np.float32)
    rgba = rng.integers((40, 80, 30, 255), (80, 140, 70, 256), (*grid.shape, 4), np.uint8)
    with run_folder.replacing(out) as scratch:
        write_rasters(survey, Surface(grid, flat, flat, flat > 0, rgba[..., :3]), Orthomosaic(grid, rgba), scratch)
        write_results(state, state.prescribe(), out, scratch, Cache(out / run_folder.CACHE), Progress(quiet=True))
