"""CPU time and peak memory of the terrain, the orthomosaic, the rasters and the map's photo, on a made-up farm."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

import numpy as np
from affine import Affine
from large_run import SAMPLES, bloom
from made_up_farm import Farm
from timing import timed

import uavmap
from uavmap.cameras.camera import Camera
from uavmap.cameras.features import extract_features
from uavmap.cameras.placement import Placement
from uavmap.outputs.map.page import DATA_BYTES, PHOTO_PIXELS
from uavmap.outputs.map.plane import Plane
from uavmap.outputs.map.pyramid import Raster, build_pyramid, paint_photo
from uavmap.outputs.rasters import CANOPY_HEIGHT, ORTHOMOSAIC, write_rasters
from uavmap.parallel import Mapper
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.workers import open_mapper
from uavmap.surface.assembly import Measured, assemble_surface
from uavmap.surface.imported import open_rasters, read_surface
from uavmap.surface.mosaic import build_orthomosaic
from uavmap.surface.surface import Surface
from uavmap.surface.tiles import Tiling
from uavmap.surface.warping import warp_surface

EPSG, WEST_M, NORTH_M = 32633, 500_000, 4_000_000
ALTITUDE_M, STEP_M = 80.0, 32.0


def fly_over(surface: Surface, store: uavmap.FrameStore) -> Placement:
    """One frame of the sample, shown from everywhere."""
    frame = uavmap.read_flight(SAMPLES / "flight_2024").frames[0]
    extract_features(store, frame)
    xy_m = surface.grid.covering(surface.grid.bounds, STEP_M).centres_m().reshape(-1, 2)
    xyz_m = np.column_stack([xy_m, surface.grid.lookup(surface.terrain_m, xy_m) + ALTITUDE_M])
    cameras = tuple(Camera(frame, frame.lens, at_m, np.diag([1.0, -1, -1])) for at_m in xyz_m if np.isfinite(at_m[2]))
    return Placement(cameras, np.full((len(cameras), 3), ALTITUDE_M), (), (), 1, 1, False)


def measure(farm: Farm, folder: Path, mapper: Mapper) -> None:
    drawn, _ = farm.draw(folder / "drawn", mapper)
    tiling = Tiling.over(drawn.grid, [block.grid.bounds for block in drawn.blocks(256)])
    store, scratch = uavmap.FrameStore(folder / "frames"), folder / "scratch"
    placement = fly_over(drawn, store)
    print("| Stage | CPU seconds | Peak MB |\n| --- | --- | --- |")
    with timed(f"orthomosaic of {len(placement.cameras)} frames"):
        mosaic, _ = build_orthomosaic(placement, store, tiling, drawn.elevation_m, folder / "mosaic", scratch, mapper)
    with timed("terrain"):
        views = [(camera, ALTITUDE_M) for camera in placement.cameras]
        surface = assemble_surface(
            Measured(tiling, drawn.elevation_m, drawn.rgb, None, 1), views, folder, scratch, mapper
        )
    with timed("moving the map"):
        warp_surface(surface, mosaic, Affine.rotation(0.2, (WEST_M, NORTH_M)), folder / "moved", mapper)
    rng = np.random.default_rng(0)
    orchard = uavmap.find_orchard(surface, 1, 1, mapper=mapper, scratch=scratch)
    survey: Any = SimpleNamespace(epsg=EPSG, orchard=orchard, counts=bloom(orchard, rng))
    with timed(f"rasters with {len(orchard):,} trees"):
        write_rasters(survey, surface, mosaic, folder, mapper)
    with timed("the map's photo"):
        photo = Raster.open(folder / ORTHOMOSAIC)
        build_pyramid(photo, paint_photo, Plane(EPSG, photo.outline_m.mean(0)), PHOTO_PIXELS, DATA_BYTES / 2, mapper)
    with timed("--surface from those rasters"):
        read_surface(open_rasters(folder / ORTHOMOSAIC, folder / CANOPY_HEIGHT), folder / "imported", mapper)
    trees_m = farm.trees_m()
    error_m = surface.grid.lookup(surface.terrain_m, trees_m) - drawn.grid.lookup(drawn.terrain_m, trees_m)
    print(f"\nThe terrain under the trees is at most {np.abs(error_m).max():.2f} m out.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hectares", type=float, default=100)
    parser.add_argument("--apart", type=float, default=0, help="two blocks, this many metres apart each way")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    with TemporaryDirectory() as folder, open_mapper(args.workers, None, Progress(quiet=True)) as mapper:
        measure(Farm(WEST_M, NORTH_M, args.hectares, apart_m=args.apart), Path(folder), mapper)


if __name__ == "__main__":
    main()
