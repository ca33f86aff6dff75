"""A row that is cut into lengths: a low bed of tiny buds, and a tall thin hedge."""

from pathlib import Path

import numpy as np
import pytest
import shapely

from uavmap.cameras.camera import Camera
from uavmap.counting.tally import count_trees
from uavmap.counting.views import choose_views, find_views
from uavmap.detection.boxes import Boxes
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens
from uavmap.grid import Grid
from uavmap.recipes.recipe import Target
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard

LENS = Lens(4000, 3000, 3200, 2000, 1500)
GRID = Grid.covering((-8, -6, 8, 6), 0.1)


@pytest.mark.parametrize(
    ("height_m", "size_m", "above_m", "per_length"), [(0.3, 0.02, 4, 400), (3, 0.08, 8, 120)], ids=["bed", "hedge"]
)
def test_each_length_gets_its_own_targets(height_m, size_m, above_m, per_length):
    random = np.random.default_rng(1)
    crowns, three = shapely.box([-4.5, -1.5, 1.5], -0.5, [-1.5, 1.5, 4.5], 0.5), np.ones(3)
    centres_m = np.array([[-3.0, 0], [0, 0], [3, 0]])
    places = (np.array(list("abc")), three, np.arange(3), centres_m, crowns, crowns)
    orchard = Orchard(*places, height_m * three, three == 0, None, 3, 3, 90, length_m=3 * three)
    elevation_m = height_m * np.all(np.abs(GRID.centres_m()) < (4.5, 0.5), -1).astype(np.float32)
    surface = Surface(GRID, elevation_m, np.zeros_like(elevation_m), None, None)
    true_m = random.uniform((-4.5, -0.5, height_m - 0.1), (4.5, 0.5, height_m + 0.03), (3 * per_length, 3))

    cameras, boxes = [], {}
    for x_m in np.arange(-5.5, 5.6, above_m / 3):
        for y_m in (-above_m / 6, above_m / 6):
            frame = Frame(f"{x_m} {y_m}", Path(), 0, 0, None, None, None, None, LENS, False, "", None)
            cameras.append(Camera(frame, LENS, np.array([x_m, y_m, height_m + above_m]), enu_to_camera(0, -90, 0)))
            strays_m = random.uniform((-4.5, -0.5, height_m), (4.5, 0.5, height_m), (per_length // 5, 3))
            seen = random.random(len(true_m)) < 0.85
            seen_m = np.vstack([true_m[seen], strays_m])
            scores = np.append(random.beta(5, 2, seen.sum()), random.beta(2, 4, len(strays_m)))
            xy_px = cameras[-1].world_to_pixel(seen_m + random.normal(0, 0.12 * size_m, seen_m.shape))
            half_px = size_m / above_m * LENS.focal_px / 2
            xyxy_px = np.hstack([xy_px - half_px, xy_px + half_px])
            boxes[frame.name] = Boxes(xyxy_px, scores, np.zeros(len(xy_px), int))[LENS.shows(xy_px)]

    target = Target(noun="buds", classes=("bud",), size_m=size_m, coarsest_m_per_px=size_m / 10)
    views = choose_views(find_views(orchard, surface, cameras, size_m), cameras, 6)
    counts = count_trees(orchard, surface, cameras, views, boxes, ("bud",), np.array([True]), target)
    true = np.histogram(true_m[:, 0], [-4.5, -1.5, 1.5, 4.5])[0]
    assert counts.count == pytest.approx(true, rel=0.03)
    assert np.all((counts.low <= true) & (true <= counts.high) & (counts.high - counts.low < 0.15 * true))
