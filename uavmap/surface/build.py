"""The stage that turns cameras into a surface and an orthomosaic."""

from functools import partial

import numpy as np

from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.errors import InputError
from uavmap.parallel import Mapper, serial
from uavmap.surface.edge import with_doubts
from uavmap.surface.elevation import merge_patches
from uavmap.surface.mosaic import build_orthomosaic
from uavmap.surface.stereo import choose_stereo_pairs, measure_pair, stereo_m_per_px
from uavmap.surface.surface import FEWEST_CELLS, Orthomosaic, Surface, finest_cell_m
from uavmap.surface.terrain import find_terrain


def build_surface(
    placement: Placement, store: FrameStore, mapper: Mapper = serial, min_height_m: float = 1.0
) -> tuple[Surface, Orthomosaic]:
    """`min_height_m` is that of the lowest plants that must show."""
    pairs = choose_stereo_pairs(placement)
    m_per_px = np.median([stereo_m_per_px(pair.left, pair.plane_m) for pair in pairs] or 0)
    cell_m = max(finest_cell_m(min_height_m), float(np.ceil(1.3 * m_per_px * 20) / 20))
    patches = [patch for patch in mapper(partial(measure_pair, store, cell_m), pairs, "stereo") if patch]
    if patches:
        grid, elevation_m = merge_patches(patches)
    if not patches or np.isfinite(elevation_m).sum() < FEWEST_CELLS:
        raise InputError(
            f"The frames beside {placement.cameras[0].frame.path} give no heights. "
            "Fly a grid with 75% forward overlap; frames taken from one spot are not enough."
        )
    orthomosaic = build_orthomosaic(placement, store, grid, elevation_m, mapper)
    rgb = orthomosaic.shrunk_to(grid)[..., :3].copy()
    terrain = find_terrain(elevation_m, rgb, cell_m, 0.0 if placement.takeoff_known else None, min_height_m)
    surface = Surface(grid, elevation_m, terrain.terrain_m, terrain.ground, rgb, terrain.warnings)
    return with_doubts(surface, placement), orthomosaic
