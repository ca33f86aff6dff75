"""The stage that turns cameras into a surface and an orthomosaic."""

from functools import partial

import cv2
import numpy as np

from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.errors import InputError
from uavmap.parallel import Mapper, serial
from uavmap.surface.edge import ground_under_unseen_air
from uavmap.surface.elevation import merge_patches
from uavmap.surface.mosaic import build_orthomosaic
from uavmap.surface.stereo import choose_stereo_pairs, measure_pair, stereo_m_per_px
from uavmap.surface.surface import Orthomosaic, Surface
from uavmap.surface.terrain import find_terrain

FINEST_CELL_M = 0.1
FEWEST_CELLS = 2000
NO_GROUND = "No ground was seen under the canopy, so tree heights are rough guesses. Include a headland in the flight."


def build_surface(placement: Placement, store: FrameStore, mapper: Mapper = serial) -> tuple[Surface, Orthomosaic]:
    pairs = choose_stereo_pairs(placement)
    m_per_px = np.median([stereo_m_per_px(pair.left, pair.plane_m) for pair in pairs] or 0)
    cell_m = max(FINEST_CELL_M, float(np.ceil(1.3 * m_per_px * 20) / 20))
    patches = [patch for patch in mapper(partial(measure_pair, store, cell_m), pairs, "stereo") if patch]
    if patches:
        grid, elevation_m = merge_patches(patches)
    if not patches or np.isfinite(elevation_m).sum() < FEWEST_CELLS:
        raise InputError(
            f"The frames beside {placement.cameras[0].frame.path} give no heights. "
            "Fly a grid with 75% forward overlap; frames taken from one spot are not enough."
        )
    terrain = find_terrain(elevation_m, cell_m, 0.0 if placement.takeoff_known else None)
    orthomosaic = build_orthomosaic(placement, store, grid, elevation_m, mapper)
    rgb = cv2.resize(orthomosaic.rgba, grid.shape[::-1], interpolation=cv2.INTER_AREA)[..., :3].copy()
    warnings = () if terrain.ground.any() else (NO_GROUND,)
    doubtful = ground_under_unseen_air(placement, grid, elevation_m, terrain.terrain_m)
    elevation_m[doubtful] = np.nan
    return Surface(grid, elevation_m, terrain.terrain_m, terrain.ground & ~doubtful, rgb, warnings), orthomosaic
