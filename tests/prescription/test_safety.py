"""The safety rules, on seeded random orchards."""

import geopandas
import numpy as np
import pytest
import shapely

from uavmap.prescription.shapefile import write_shapefile
from uavmap.recipes.recipe import Label, Machine, load_recipe

ROUNDING_M = 0.002


def random_case(plot, seed):
    rng = np.random.default_rng(seed)
    recipe = load_recipe(("mango", "apple-thinning")[seed % 2]).model_copy(
        update={
            "label": Label(no_spray_buffer_m=float(rng.choice([0, 3]))),
            "machine": Machine(min_zone_m=float(rng.choice([1, 2, 3.3]))),
        }
    )
    row_m, tree_m = [(6, 5), (3.5, 1.2), (8, 8), (5, 3)][rng.integers(4)]
    steps = [step.above_per_m2 for step in recipe.rates.classes]
    choices = [0, *steps, *np.add(steps, 1)]
    density = np.kron(rng.choice(choices, (3, 3)), np.ones((3, int(20 / tree_m))))
    stray = rng.random(density.shape) < rng.choice([0.03, 0.2, 1])
    density[stray] = rng.choice([-1, np.nan, *choices], stray.sum())
    size = np.array([density.shape[1] * tree_m, density.shape[0] * row_m])

    def disc(radius_m):
        return shapely.Point(rng.random(2) * size).buffer(radius_m)

    def maybe(shape):
        return shape if rng.random() < 0.6 else None

    jitter = rng.choice([0, 0.02, 0.2])
    orchard = plot(
        density, row_m, tree_m, rng.uniform(0, 180), jitter, rng.choice([0.3, 0.55]), maybe(disc(2)), seed=seed
    )
    stream = shapely.LineString(rng.random((3, 2)) * size)
    return orchard, {
        "recipe": recipe,
        "error_m": rng.choice([0, 0.05, 0.6, 2.5]),
        "bare": maybe(shapely.box(-30, -30, size[0] / 2, size[1] + 30)),
        "boundary": maybe(shapely.Polygon([[0, 0], [1, 0], [1, 1], [0, 1]] * size + rng.uniform(-9, 9, (4, 2)))),
        "no_spray": maybe(shapely.GeometryCollection([disc(3), disc(1).centroid, stream][: rng.integers(1, 4)])),
        "min_rate_l_ha": maybe(650),
        "max_rate_l_ha": maybe(900),
        "trust_detector": bool(seed % 2 or rng.random() < 0.7),
    }


def called_for(density, case):
    """One tree's rate, worked out apart from the code under test."""
    protects = case["recipe"].purpose == "protection"
    classes = case["recipe"].rates.classes
    if np.isnan(density):
        fraction = 1 if protects else 0
    else:
        fraction = max([0] + [step.fraction for step in classes if density > step.above_per_m2])
        if density >= 0 and not case["trust_detector"]:
            fraction = max(fraction, classes[0].fraction)
    return fraction and min(max(1000 * fraction, case["min_rate_l_ha"] or 0), case["max_rate_l_ha"] or 1000)


@pytest.mark.parametrize("seed", [*range(80), 757])
def test_safety_rules(plot, seed, tmp_path):
    site, case = random_case(plot, seed)
    orchard, recipe, error_m = site.orchard, case["recipe"], case["error_m"]
    protects = recipe.purpose == "protection"
    prescription = site.prescribe(**case)
    zones, rates = np.asarray(prescription.zones.geometry), prescription.zones.rate_l_ha.to_numpy()

    assert set(prescription.zones.geom_type) == {"Polygon"}
    assert shapely.is_valid(zones).all()
    assert shapely.coverage_is_valid(zones)
    covered = shapely.union_all(zones)
    block = site.world(case["boundary"]) or site.extent
    assert covered.covers(block.buffer(-ROUNDING_M))
    if case["boundary"]:
        assert block.buffer(ROUNDING_M).covers(covered)
    assert ((rates == 0) | (rates >= (case["min_rate_l_ha"] or 0)) & (rates <= (case["max_rate_l_ha"] or 1000))).all()

    clear = shapely.Polygon()
    if case["no_spray"]:
        no_spray, distance_m = site.world(case["no_spray"]), error_m + recipe.label.no_spray_buffer_m
        assert (shapely.distance(zones[rates > 0], no_spray) > distance_m).all()
        clear = no_spray.buffer(1.1 * distance_m + recipe.machine.min_zone_m + 0.1)

    # Wherever the map has slipped to, no piece of ground gets a rate on the unsafe side of what it calls for.
    wanted = np.array([called_for(density, case) for density in site.density])
    usual = called_for(np.nan, case)
    living = ~orchard.missing
    demands = [*zip(orchard.cells, wanted, strict=True), *zip(orchard.crowns[living], wanted[living], strict=True)]
    unflown = block - site.extent - site.world(case["bare"] or shapely.Polygon())
    demands += [(orchard.unsplit & block, usual), (unflown.buffer(-0.6).buffer(0.5), usual)]
    ground, rate = map(np.array, zip(*demands, strict=True))
    piece, zone = shapely.STRtree(shapely.difference(zones, clear)).query(ground, "dwithin", error_m)
    assert (rates[zone] >= rate[piece]).all() if protects else (rates[zone] <= rate[piece]).all()

    for xy, tree_rate in zip(orchard.xy_m, prescription.tree_rate_l_ha, strict=True):
        assert tree_rate == rates[shapely.intersects_xy(zones, *xy)].sum()

    narrow = zones[shapely.is_empty(shapely.buffer(zones, -0.45 * recipe.machine.min_zone_m)) & (rates > 0)]
    cut = [clear, block.boundary.buffer(ROUNDING_M) if case["boundary"] else None]
    assert shapely.intersects(narrow, shapely.union_all(cut)).all()

    written = geopandas.read_file(write_shapefile(prescription, tmp_path))
    assert shapely.coverage_is_valid(written.geometry.values)
    assert written.RATE.tolist() == rates.tolist()
