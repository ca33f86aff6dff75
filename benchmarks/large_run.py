"""A made-up farm through trees, register, zones, rasters and map: each stage's CPU time and peak memory.

The bloom is patchy, and a no-spray stream crosses the farm. A hectare takes 16 MB of disk while this runs.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import shapely
from made_up_farm import Farm
from scipy.ndimage import gaussian_filter
from timing import timed

import uavmap
from uavmap.counting.counts import Counts, Inflorescences
from uavmap.grid import Grid, bounds_of
from uavmap.outputs.rasters import write_rasters
from uavmap.pipeline import folder as run_folder
from uavmap.pipeline.cache import Cache
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.results import write_results
from uavmap.pipeline.state import load_state
from uavmap.pipeline.workers import open_mapper
from uavmap.prescription.ground import bare_ground
from uavmap.register.alignment import UNSURVEYED_M, align_to_register
from uavmap.register.listing import Listing
from uavmap.trees.orchard import Orchard

SAMPLES = Path(__file__).parents[1] / "data_samples"


def bloom(orchard: Orchard, rng: np.random.Generator) -> Counts:
    grid = Grid.covering(bounds_of(orchard.xy_m), 5.0)
    patches = grid.lookup(gaussian_filter(rng.normal(size=grid.shape), 4), orchard.xy_m, 0)
    density = np.maximum(4 + 4 * patches / patches.std() + rng.normal(0, 1.5, len(orchard)), 0)
    status = np.select([orchard.missing, rng.random(len(orchard)) < 0.01], ["missing", "unseen"], "counted")
    crown_m2 = shapely.area(orchard.crowns)
    count = np.where(status == "counted", np.round(density * crown_m2), np.nan)
    tree = np.repeat(np.arange(len(orchard)), np.nan_to_num(count).astype(int))
    ones, spread_m = np.ones(len(tree), int), 0.3 * np.sqrt(crown_m2[tree, None])
    xyz_m = np.c_[orchard.xy_m[tree] + spread_m * rng.uniform(-1, 1, (len(tree), 2)), 3 * ones]
    points = Inflorescences(xyz_m, 3.0 * ones, tree, 0 * ones, 0.8 * ones, 4 * ones)
    figures = (count, np.floor(0.9 * count), np.ceil(1.1 * count), count, count / crown_m2, np.full(len(count), 4))
    return Counts(status, *figures, np.nan_to_num(count)[:, None], ("panicle",), np.array([True]), points)


def register(farm: Farm, rng: np.random.Generator) -> Listing:
    """Every plant, as a receiver that is 1.4 m out would list it."""
    xy_m = farm.trees_m() + np.array([1.2, -0.8])
    ids, missing = np.arange(len(xy_m)).astype(str), np.zeros(len(xy_m), bool)
    return Listing(Path("register.csv"), ids, xy_m + rng.normal(0, 0.1, xy_m.shape), missing, None, {})


def build(
    out: Path,
    hectares: float,
    position_error_m: float,
    hedgerows: bool = False,
    apart_m: float = 0.0,
    workers: int | None = None,
) -> None:
    """A run of the sample flight, whose orchard and rasters are then swapped for the farm's."""
    spray = uavmap.SpraySettings(rate_l_ha=1000, tank_l=2000, concentration_percent=0.1, trust_detector=True)
    settings = uavmap.Settings(detections=SAMPLES / "detections", workers=workers, spray=spray)
    uavmap.run(SAMPLES / "flight_2024", out, settings)
    state, rng, progress = load_state(out), np.random.default_rng(0), Progress(quiet=True)
    farm = Farm(*state.survey.orchard.xy_m[0].round().tolist(), hectares, hedgerows, apart_m)
    with TemporaryDirectory(dir=out.parent) as layers, open_mapper(workers, None, progress) as mapper:
        surface, mosaic = farm.draw(Path(layers), mapper)
        print("| Stage | CPU seconds | Peak MB |\n| --- | --- | --- |")
        with timed("trees"):
            orchard = uavmap.find_orchard(surface, 1, 1, mapper=mapper, scratch=Path(layers))
        listing = register(farm, rng)
        with timed(f"a register of {len(listing):,}"):
            align_to_register(listing, orchard, surface, UNSURVEYED_M)

        survey = replace(state.survey, orchard=orchard, counts=bloom(orchard, rng), position_error_m=position_error_m)
        survey = replace(survey, photo_camera=np.where(survey.counts.status == "counted", 0, -1))
        east_m = np.linspace(-20, farm.side_m + 20, 200)
        south_m = farm.side_m * (0.5 + 0.1 * np.sin(east_m / 70))
        stream = shapely.LineString(np.c_[farm.west_m + east_m, farm.north_m - south_m])
        with timed(f"bare ground and zones for {len(orchard):,} places"):
            state = replace(state, survey=survey, bare_ground=bare_ground(surface, mapper), no_spray=stream)
            plan = state.prescribe()
        with run_folder.replacing(out) as scratch:
            with timed("rasters"):
                write_rasters(survey, surface, mosaic, scratch, mapper)
            with timed("tables and map"):
                write_results(state, plan, out, scratch, Cache(out / run_folder.CACHE), progress)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--hectares", type=float, default=100)
    parser.add_argument("--position-error", type=float, default=2.6, metavar="METRES")
    parser.add_argument("--hedgerows", action="store_true")
    parser.add_argument("--apart", type=float, default=0, help="two blocks, this many metres apart each way")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    build(args.out, args.hectares, args.position_error, args.hedgerows, args.apart, args.workers)


if __name__ == "__main__":
    main()
