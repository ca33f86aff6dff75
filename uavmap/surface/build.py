"""The stage that turns cameras into a surface and an orthomosaic."""

import hashlib
from pathlib import Path

import numpy as np

from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.errors import InputError
from uavmap.parallel import Mapper, serial
from uavmap.surface.assembly import Measured, assemble_surface
from uavmap.surface.elevation import merge_patches
from uavmap.surface.mosaic import build_orthomosaic
from uavmap.surface.pairs import choose_pairs, measure_pairs
from uavmap.surface.stereo import stereo_m_per_px
from uavmap.surface.surface import FEWEST_CELLS, Orthomosaic, Surface, finest_cell_m
from uavmap.surface.tiles import scratch_in


def build_surface(
    placement: Placement,
    store: FrameStore,
    mapper: Mapper = serial,
    min_height_m: float = 1.0,
    folder: Path | None = None,
) -> tuple[Surface, Orthomosaic]:
    """`min_height_m` is that of the lowest plants that must show.

    The layers stay in a folder of their own, inside `folder` or else in the store.
    """
    folder = (folder or store.folder).resolve() / f"surface-{_fingerprint(placement, min_height_m)}"
    pairs = choose_pairs(placement)
    m_per_px = np.median([stereo_m_per_px(pair.left, pair.plane_m) for pair in pairs] or 0)
    cell_m = max(finest_cell_m(min_height_m), float(np.ceil(1.3 * m_per_px * 20) / 20))
    with scratch_in(folder) as scratch:
        patches = [patch.elevation_m for patch in measure_pairs(pairs, store, cell_m, scratch / "patches", mapper)]
        if patches:
            tiling, elevation_m, known = merge_patches(patches, scratch / "merged", mapper)
        if not patches or known < FEWEST_CELLS:
            raise InputError(
                f"The frames beside {placement.cameras[0].frame.path} give no heights. "
                "Fly a grid with 75% forward overlap; frames taken from one spot are not enough."
            )
        orthomosaic, rgb = build_orthomosaic(placement, store, tiling, elevation_m, folder, scratch, mapper)
        measured = Measured(tiling, elevation_m, rgb, 0.0 if placement.takeoff_known else None, min_height_m)
        views = list(zip(placement.cameras, placement.depth_range_m[:, 2], strict=True))
        return assemble_surface(measured, views, folder, scratch, mapper), orthomosaic


def _fingerprint(placement: Placement, min_height_m: float) -> str:
    """So that one surface never replaces the files of another that is still in use."""
    digest = hashlib.sha256(repr((min_height_m, placement.takeoff_known)).encode())
    for camera, range_m in zip(placement.cameras, placement.depth_range_m, strict=True):
        digest.update(repr((camera.frame.fingerprint, camera.lens, camera.group, camera.datum)).encode())
        digest.update(np.vstack([camera.xyz_m, camera.world_to_camera, camera.travel_m, range_m]).tobytes())
    return digest.hexdigest()[:20]
