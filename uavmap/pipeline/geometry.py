"""The stages that need no detector: cameras, surface and trees, on the map where the run's files will put them."""

from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from uavmap.cameras.camera import Camera
from uavmap.cameras.placement import place_cameras
from uavmap.frames.frame import Flight, Skipped
from uavmap.grid import Grid
from uavmap.pipeline.cache import digest
from uavmap.pipeline.inputs import SideFiles
from uavmap.pipeline.workshop import Workshop
from uavmap.recipes.recipe import Planting
from uavmap.register.alignment import UNSURVEYED_M, Alignment, align_to_anchors, align_to_register
from uavmap.register.motion import Motion
from uavmap.stamps import file_stamp
from uavmap.surface.build import build_surface
from uavmap.surface.geotiff import open_raster
from uavmap.surface.imported import Rasters, read_photo, read_surface
from uavmap.surface.surface import Orthomosaic, Surface
from uavmap.surface.warping import moved_bounds, warp_photo, warp_surface
from uavmap.trees.find import find_orchard
from uavmap.trees.orchard import Orchard


@dataclass(frozen=True, eq=False)
class Geometry:
    key: str
    """Changes when any of this may."""
    cameras: tuple[Camera, ...]
    """Empty for an orthomosaic."""
    surface: Surface
    orthomosaic: Orthomosaic
    orchard: Orchard
    position_error_m: float
    undecodable: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    motion: Motion | None = None
    """From where the imagery's own coordinates put things to this map."""
    report: dict[str, Any] = field(default_factory=dict)


def build_geometry(
    imagery: Flight | Rasters, planting: Planting, side: SideFiles, shop: Workshop, given_error_m: float | None = None
) -> Geometry:
    """`given_error_m` is --position-error. It is all that is known of how well an orthomosaic lies."""
    if isinstance(imagery, Flight):
        geometry = _from_frames(imagery, planting, shop)
    else:
        geometry = _from_rasters(imagery, planting, shop, UNSURVEYED_M if given_error_m is None else given_error_m)
    if side.register:
        with shop.progress.stage("register"):
            aligned = align_to_register(side.register, geometry.orchard, geometry.surface, geometry.position_error_m)
            geometry = _aligned(geometry, aligned, "register", shop)
    if side.anchors:
        with shop.progress.stage("anchors"):
            aligned = align_to_anchors(side.anchors, geometry.orchard, geometry.position_error_m)
            geometry = _aligned(geometry, aligned, "anchors", shop)
    if given_error_m is None:
        return geometry
    if side.register and geometry.motion and not side.anchors and given_error_m < geometry.position_error_m:
        if isinstance(imagery, Rasters):
            return geometry
        warning = (
            f"The map was moved by {geometry.motion.shift_m:.1f} m onto {side.register.path.name}, so "
            f"--position-error {given_error_m:g} holds only if that file's places are as good."
        )
        geometry = replace(geometry, warnings=(*geometry.warnings, warning))
    return replace(geometry, position_error_m=given_error_m)


def photo_of(rasters: Rasters, motion: Motion | None, grid: Grid) -> np.ndarray:
    """Any window of the user's orthomosaic, as RGBA on the run's map."""
    if motion is None:
        return read_photo(rasters, grid)
    unmoved = Grid.covering(moved_bounds(grid.bounds, ~motion.affine), grid.cell_m)
    return warp_photo(Orthomosaic(unmoved, read_photo(rasters, unmoved)), motion.affine, grid)


def _from_frames(flight: Flight, planting: Planting, shop: Workshop) -> Geometry:
    key = digest(flight.fingerprint)
    with shop.progress.stage("cameras"):
        place = partial(place_cameras, flight, shop.store, shop.mapper)
        placement = shop.cache.get("cameras", key, place, needs=shop.store.folder)
    # Only plants under a metre need another surface, so other recipes share one.
    key = digest(key, lowest_m := min(planting.min_height_m, 1.0))
    build = partial(build_surface, placement, shop.store, shop.mapper, lowest_m, shop.cache.files("surface", key))
    surface, mosaic = shop.stage("surface", key, build)
    key, orchard = _trees(key, surface, planting, shop)
    report = {
        "frames": {"unplaced": placement.unplaced, "reprojection_px": round(placement.reprojection_px, 3)},
        "position": {"source": placement.position_source, "control": placement.control},
    }
    warnings = flight.warnings + placement.warnings
    found = (placement.cameras, surface, mosaic, orchard, placement.position_error_m, placement.undecodable)
    return Geometry(key, *found, warnings, report=report)


def _from_rasters(rasters: Rasters, planting: Planting, shop: Workshop, error_m: float) -> Geometry:
    key = digest(_stamps(rasters.orthomosaic), _stamps(rasters.surface), planting.min_height_m)
    read = partial(read_surface, rasters, shop.cache.files("surface", key), shop.mapper, planting.min_height_m)
    surface, mosaic = shop.stage("surface", key, read)
    key, orchard = _trees(key, surface, planting, shop)
    report = {"frames": {}, "position": {"source": "assumed for an orthomosaic"}}
    return Geometry(key, (), surface, mosaic, orchard, error_m, report=report)


def _stamps(raster: Path) -> list[tuple[str, str]]:
    """With the files beside it that place it. A survey's DSM and DTM may differ in name alone."""
    with open_raster(raster) as file:
        return [(path.name, file_stamp(path)) for path in map(Path, file.files)]


def _trees(key: str, surface: Surface, planting: Planting, shop: Workshop) -> tuple[str, Orchard]:
    key = digest(key, planting)
    sought = (planting.min_height_m, planting.min_crown_m, planting.form, planting.length_m)
    find = partial(find_orchard, surface, *sought, shop.mapper, shop.cache.files("trees", key))
    return key, shop.stage("trees", key, find)


def _aligned(geometry: Geometry, alignment: Alignment, name: str, shop: Workshop) -> Geometry:
    orchard, motion = alignment.orchard, alignment.motion
    position = geometry.report["position"] | {name: alignment.report} | ({"source": name} if motion else {})
    # A register also numbers the rows and shares out the ground, and counts depend on both.
    layout = np.column_stack([orchard.xy_m, orchard.row, shapely.area(orchard.cells)])
    geometry = replace(
        geometry,
        key=digest(geometry.key, motion, layout.tobytes()),
        orchard=orchard,
        position_error_m=alignment.position_error_m,
        report=geometry.report | {"position": position},
    )
    if motion is None:
        return geometry
    moved = shop.cache.files(name, geometry.key)
    warp = partial(warp_surface, geometry.surface, geometry.orthomosaic, motion.affine, moved, shop.mapper)
    surface, mosaic = shop.cache.get(name, geometry.key, warp)
    return replace(
        geometry,
        cameras=tuple(map(motion.camera, geometry.cameras)),
        surface=surface,
        orthomosaic=mosaic,
        orchard=motion.orchard(orchard),
        motion=motion.after(geometry.motion) if geometry.motion else motion,
    )
