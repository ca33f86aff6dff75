from pathlib import Path

import numpy as np
import pytest
import shapely

from uavmap.cameras.camera import Camera
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens
from uavmap.parallel import serial
from uavmap.register.motion import Motion
from uavmap.surface.surface import Orthomosaic
from uavmap.surface.warping import warp_surface

START = 322_000 + 2_037_000j
MOTION = Motion(START, START + 3 - 2j, 1.02j)
"""A quarter turn to the left."""


def test_a_point_stays_on_its_pixel():
    lens = Lens(400, 300, 300.0, 200.0, 150.0)
    frame = Frame("a.jpg", Path(), 0, 0, None, None, None, None, lens, False, "", None)
    camera = Camera(frame, lens, np.array([322_010.0, 2_037_000, 20]), np.diag([1.0, -1, -1]), np.array([0.1, 0.2, 0]))
    moved = MOTION.camera(camera)
    assert moved.xyz_m == pytest.approx([322_003, 2_037_008.2, 20.4], abs=1e-6)
    point_m = np.array([[322_013.0, 2_037_004, 3]])
    assert moved.world_to_pixel(np.column_stack([MOTION.xy(point_m), [3.06]])) == pytest.approx(
        camera.world_to_pixel(point_m)
    )


def test_crowns_and_surface_move_together(plant, tmp_path):
    orchard, surface = plant(3, 4).fly()
    mosaic = Orthomosaic(surface.grid, np.dstack([255 * (surface.elevation_m > 0).astype(np.uint8)] * 4))
    orchard, (surface, mosaic) = MOTION.orchard(orchard), warp_surface(surface, mosaic, MOTION.affine, tmp_path, serial)
    assert mosaic.grid.centres_m()[mosaic.rgba[..., 0] > 127].mean(0) == pytest.approx(orchard.xy_m.mean(0), abs=0.05)
    assert orchard.row_deg % 180 == pytest.approx(90)
    high_m = surface.grid.centres_m()[surface.canopy_height_m > 3.05]
    assert high_m.mean(0) == pytest.approx(orchard.xy_m.mean(0), abs=0.05)
    assert shapely.contains_xy(shapely.union_all(orchard.crowns), *high_m.T).mean() > 0.95
    assert np.isfinite(surface.terrain_m).all()
