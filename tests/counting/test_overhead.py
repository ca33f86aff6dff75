"""An orthomosaic that does not show a tree leaves it unseen, and never flowerless."""

import cv2
import numpy as np
import pytest
import shapely

from uavmap.counting.overhead import count_overhead
from uavmap.detection.detector import open_detector
from uavmap.grid import Grid
from uavmap.parallel import serial
from uavmap.recipes.recipe import load_recipe
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

CENTRES_M = np.array([[0.0, 0], [3, 0]])


def status_of(spoil, fallen=False):
    crowns, two = shapely.buffer(shapely.points(CENTRES_M), 1), np.ones(2)
    cells = np.array([crowns[0], shapely.Polygon()])
    orchard = Orchard(np.array(list("ab")), two, np.arange(2), CENTRES_M, crowns, cells, two, two == 0, None, 3, 3, 90)
    grid = Grid.covering((-3, -3, 6, 3), 0.1)
    surface = Surface(grid, np.ones(grid.shape), np.zeros(grid.shape), None, None)

    def read(window):
        rgba = np.random.default_rng(0).integers((20, 60, 20, 255), (60, 140, 60, 256), (*window.shape, 4), np.uint8)
        return spoil(rgba, window)

    target = load_recipe("mango").target.model_copy(update={"fallen": fallen})
    detector = open_detector(None, "cpu")
    counts = count_overhead(orchard, surface, read, 0.01, detector, ("panicle",), np.array([True]), target, serial)
    return counts.status.tolist()


@pytest.mark.parametrize("fallen", [False, True])
def test_a_hole_inside_a_crown(fallen):
    def holed(rgba, window):
        rgba[np.linalg.norm(window.centres_m() - CENTRES_M[0], axis=-1) < 0.5] = 0
        return rgba

    assert status_of(holed, fallen) == ["unseen", "counted"]


def test_a_mosaic_that_was_enlarged():
    def enlarged(rgba, window):
        return cv2.resize(rgba[::16, ::16], window.shape[::-1], interpolation=cv2.INTER_CUBIC)

    assert status_of(enlarged) == ["unseen", "unseen"]


@pytest.mark.parametrize(("m_per_px", "status"), [(0.02, "counted"), (0.04, "unseen")])
def test_a_sharp_mosaic_at_the_recipes_limit_is_counted(samples, m_per_px, status):
    frame = cv2.cvtColor(cv2.imread(str(samples / "flight_2024" / "DJI_0008.JPG")), cv2.COLOR_BGR2RGBA)
    stitched = cv2.warpAffine(frame, np.array([[1, 0, -0.5], [0, 1, -0.5]]), frame.shape[1::-1])

    def read(rgba, window):
        return cv2.warpAffine(stitched, np.eye(2, 3) * m_per_px / window.cell_m, window.shape[::-1])

    assert status_of(read) == [status] * 2
