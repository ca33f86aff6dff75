import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import shapely

from uavmap.grid import Grid
from uavmap.layers import Layer
from uavmap.parallel import serial
from uavmap.surface.surface import Surface
from uavmap.trees import whole
from uavmap.trees.preparation import prepare_canopy
from uavmap.trees.tracing import Cover, join_traced, trace


def threads(function, jobs, label):
    """Jobs and results travel as they do to a cluster."""
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(lambda job: pickle.loads(pickle.dumps(function))(job), pickle.loads(pickle.dumps(jobs)))
        return iter(pickle.loads(pickle.dumps(list(results))))


def mixed_farm(scene):
    scene.plant(scene.sites(6, 11, 6, 4.2, bend_m=60, centre_m=(-20, 15)), 2.3, 3.8)
    for line_m in scene.lines(4, 44, 4, row_deg=80, centre_m=(15, -30)):
        scene.hedge(line_m, 1.6, 3, gaps=1)
    for xy_m in scene.rng.uniform(12, 36, (40, 2)):
        scene.tree(xy_m, scene.rng.uniform(2, 4), scene.rng.uniform(10, 14), lumps=3)
    scene.tree(np.array([-16.2, -22]), 3, 5)


def closed_canopy(scene):
    scene.plant(scene.sites(8, 8, 8, 8), 5.6, 10, lumps=14)


@pytest.mark.parametrize(("plant", "form"), [(mixed_farm, "auto"), (mixed_farm, "hedgerow"), (closed_canopy, "auto")])
def test_small_blocks_give_the_orchard_of_one_large_block(new_scene, find, monkeypatch, tmp_path, plant, form):
    scene = new_scene(90)
    plant(scene)
    surface = scene.surface()
    one = find(surface, form=form)
    monkeypatch.setattr(whole, "BLOCK", 144)
    many = find(surface, form=form, mapper=threads, scratch=tmp_path)
    assert len(one) > 60
    assert many.tree_id.tolist() == one.tree_id.tolist()
    assert many.missing.tolist() == one.missing.tolist()
    assert many.xy_m == pytest.approx(one.xy_m, abs=1e-3)
    assert many.height_m == pytest.approx(one.height_m, abs=1e-3, nan_ok=True)
    for ours, theirs in ((many.crowns, one.crowns), (many.cells, one.cells), (many.unsplit, one.unsplit)):
        assert shapely.area(shapely.symmetric_difference(ours, theirs)).max() < 0.05
    assert many.warnings == one.warnings
    assert not list(tmp_path.iterdir())


def test_the_land_between_two_far_blocks_is_never_read(new_scene, find, tmp_path):
    scene = new_scene(40)
    scene.plant(scene.sites(4, 5, 6, 5), 1.9, 3.6, gaps=0)
    near, side, tiles = scene.surface(), scene.grid.rows, 100
    held = np.zeros((tiles, tiles), bool)
    held[0, 0] = held[-1, -1] = True
    layers = []
    for name in ("elevation_m", "terrain_m", "ground", "rgb"):
        values = getattr(near, name)
        layers.append(Layer(tmp_path / name, (side * tiles,) * 2 + values.shape[2:], values.dtype.name, side, held))
        for start in (0, side * (tiles - 1)):
            layers[-1].write((slice(start, start + side),) * 2, values)
    canopy_jobs = []

    def counting(function, jobs, label):
        canopy_jobs.append(len(jobs) * (label == "canopy"))
        return map(function, jobs)

    orchard = find(Surface(replace(near.grid, rows=side * tiles, cols=side * tiles), *layers), mapper=counting)
    assert np.bincount(orchard.row)[1:].tolist() == [5] * 8
    apart_m = orchard.xy_m[orchard.block == 2] - orchard.xy_m[orchard.block == 1]
    assert np.abs(apart_m) == pytest.approx(3969.9, abs=0.2)
    assert 2 <= sum(canopy_jobs) <= 8


def test_a_place_beyond_the_surface_still_gets_cells(new_scene, tmp_path):
    canopy = prepare_canopy(new_scene(10).surface(), 1, 1, tmp_path, serial)
    ((own, cells),) = canopy.gather(np.array([[canopy.grid.west_m - 30, canopy.grid.north_m + 30]]), np.array([0.5]))
    assert (own.tolist(), cells) == ([0], (slice(0, 4), slice(0, 4)))


def test_a_cover_holds_the_cells_whose_centres_are_inside():
    grid, rng = Grid(100, 200, 0.5, 30, 40), np.random.default_rng(0)
    outlines = shapely.concave_hull(shapely.multipoints(rng.uniform((95, 180), (125, 205), (5, 30, 2))), 0.3)
    cover, inside = Cover.of(grid, outlines), np.zeros((5, *grid.shape), bool)
    inside[cover.outline, cover.rows, cover.cols] = True
    assert np.array_equal(inside, shapely.contains_xy(outlines[:, None, None], *np.moveaxis(grid.centres_m(), -1, 0)))


def test_patches_are_whole_across_blocks():
    grid, mask = Grid(100, 200, 0.5, 30, 40), np.zeros((30, 40), bool)
    mask[:20, 5:] = True
    mask[6:10, 14:18] = False
    (patch,) = join_traced(grid, [trace(block, mask[block.cells]) for block in grid.blocks(8, 1)])
    assert patch.bounds == pytest.approx((102.5, 190, 120, 200), abs=0.25)
    assert len(patch.interiors) == 1
    assert patch.area == pytest.approx(mask.sum() * 0.25, rel=0.04)
