import cv2
import numpy as np
import pytest
import shapely

from uavmap.errors import InputError
from uavmap.grid import Grid


def hedgerows(scene, rows, length_m, row_m, width_m=1.6, height_m=3, colour=(60, 95, 45), **layout):
    for line_m in scene.lines(rows, length_m, row_m, **layout):
        scene.hedge(line_m, width_m, height_m, colour=colour)


@pytest.mark.parametrize(
    "options", [{}, {"bend_m": 30}, {"colour": (235, 225, 228)}], ids=["straight", "curved", "in bloom"]
)
def test_a_hedgerow_is_cut_into_lengths_as_it_is_walked(new_scene, find, options):
    scene = new_scene(50)
    hedgerows(scene, 4, 28.4, 4, **options)
    orchard = find(scene.surface())
    assert orchard.tree_id.tolist() == [f"R{row:02d}-T{place:03d}" for row in range(1, 5) for place in range(1, 11)]
    assert orchard.length_m == pytest.approx(3, abs=0.1)
    middles_m = np.array(scene.hedges)[:, np.linspace(7, 277, 10).astype(int)].reshape(-1, 2)
    assert orchard.xy_m == pytest.approx(middles_m, abs=0.4)
    assert shapely.area(orchard.crowns).mean() == pytest.approx(3 * 1.6, rel=0.1)
    assert np.median(shapely.area(orchard.cells)) == pytest.approx(3 * 4, rel=0.05)
    assert orchard.height_m.mean() == pytest.approx(3.2, abs=0.25)
    assert orchard.unsplit.is_empty
    assert "cut into lengths" in orchard.warnings[0]


def test_long_lengths_lie_within_their_cells(new_scene, find):
    scene = new_scene(45)
    hedgerows(scene, 4, 30, 3.5)
    orchard = find(scene.surface(), form="hedgerow", length_m=10)
    assert len(orchard) == 12
    assert (
        shapely.area(shapely.intersection(orchard.cells, orchard.crowns)) > 0.97 * shapely.area(orchard.crowns)
    ).all()
    assert orchard.warnings == ()


def test_a_gap_in_a_hedgerow_is_missing(new_scene, find):
    scene = new_scene(45)
    for row, line_m in enumerate(scene.lines(4, 28.4, 4)):
        for part_m in (line_m[:100], line_m[155:]) if row == 1 else (line_m,):
            scene.hedge(part_m, 1.6, 3)
    orchard = find(scene.surface())
    assert orchard.tree_id[orchard.missing].tolist() == ["R02-T005"]


def test_hedgerows_touching_crowns_and_a_windbreak_in_one_flight(new_scene, find):
    scene = new_scene(66, 44)
    hedgerows(scene, 4, 31.4, 4, row_deg=0, centre_m=(-14, 0))
    scene.plant(scene.sites(1, 13, 6, 2.6, row_deg=0, centre_m=(-25, 0)), 2, 9, gaps=0, young=0)
    scene.trees.clear()
    scene.plant(scene.sites(4, 9, 6.5, 3.8, row_deg=0, centre_m=(10, 0)), 2.3, 3.8, gaps=0)
    orchard = find(scene.surface())
    assert scene.f1(orchard[~orchard.is_length]) == 1
    assert orchard.block.tolist() == [1] * 44 + [2] * 36
    assert orchard.is_length.tolist() == [True] * 44 + [False] * 36
    assert orchard.unsplit.contains(scene.square((-25, 0), 2))


def test_the_recipe_overrules_the_shape(new_scene, find):
    scene = new_scene(45)
    scene.plant(scene.sites(4, 7, 6, 4.5), 1.5, 3, gaps=0, young=0)
    orchard = find(scene.surface(), form="hedgerow", length_m=10)
    assert np.bincount(orchard.row[orchard.is_length]).tolist() == [0, 3, 3, 3, 3]
    assert shapely.contains_xy(shapely.union_all(orchard.crowns), np.array(scene.trees)[:, :2]).all()
    scene = new_scene(45)
    scene.plant(scene.sites(4, 16, 4, 1.9), 1.15, 3, gaps=0, young=0, lumps=0)
    assert find(scene.surface()).is_length.all()
    assert scene.f1(find(scene.surface(), form="trees")) == 1
    with pytest.raises(InputError, match="hedgerow or bed"):
        find(scene.surface(), form="hedge")


def test_polytunnels_are_no_hedgerows(new_scene, find):
    scene = new_scene(45)
    for xy_m in scene.sites(4, 1, 5, 1, row_deg=0)[:, 0]:
        scene.box(xy_m, 30, 3, 2.5, (220, 220, 225), pitch=0.4, turn_deg=90)
    assert len(find(scene.surface())) == 0


@pytest.mark.parametrize(
    ("pitch_m", "width_m", "half_m", "form", "rows"),
    [(1.5, 1.1, 4.5, "auto", 6), (1.5, 1.1, 99, "bed", 8), (9, 8, 4.5, "bed", 8)],
    ids=["with a headland", "with only narrow paths", "with no paths"],
)
def test_beds_of_low_plants_on_uneven_ground(find, assemble, pitch_m, width_m, half_m, form, rows):
    grid, rng = Grid(500_000, 2_000_012, 0.04, 300, 300), np.random.default_rng(0)
    x_m, y_m = np.moveaxis(grid.centres_m() - (500_006, 2_000_006), -1, 0)
    aside_m = x_m if pitch_m > half_m else x_m % pitch_m - pitch_m / 2
    planted = (np.abs(aside_m) < width_m / 2) & (np.maximum(np.abs(x_m), np.abs(y_m)) < half_m)
    leaves = 4 * cv2.GaussianBlur(rng.normal(size=grid.shape), (0, 0), 1.2)
    ground_m = 0.04 * x_m + 0.15 * np.sin(x_m / 3) * np.sin(y_m / 4)
    elevation_m = (ground_m + planted * (0.3 + 0.02 * leaves) + 0.005 * leaves).astype(np.float32)
    rgb = (
        np.where(planted[..., None], (190, 130, 190), (140, 115, 85))
        * (1 + (0.04 + 0.12 * planted) * leaves)[..., None]
    )
    rgb = rgb.clip(0, 255).astype(np.uint8)
    surface = assemble(grid, elevation_m, rgb, None, 0.15)
    assert not surface.ground[planted].any()
    orchard = find(surface, 0.15, 0.3, form, 1.0)
    assert orchard.row.max() == rows
    assert orchard.length_m == pytest.approx(1, abs=0.06)
    assert np.median(orchard.height_m) == pytest.approx(0.32, abs=0.05)
    assert shapely.area(orchard.crowns).sum() == pytest.approx(planted.sum() * grid.cell_m**2, rel=0.12)
