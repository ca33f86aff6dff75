"""The promises of docs/prescription.md under any rate rule, in blocks down to one tree, with edges that coincide.

tests/prescription/test_safety.py holds the bundled recipes to them in larger blocks.
"""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from uavmap.prescription.plan import Withheld
from uavmap.recipes.recipe import Label, Machine, Rates, load_recipe

MANGO = load_recipe("mango")
USUAL_L_HA = 1000
RULES = {
    "classes": {"classes": [{"above_per_m2": 1, "fraction": 0.3}, {"above_per_m2": 4, "fraction": 1}]},
    "on-off": {"above_per_m2": 1},
    "proportional": {"above_per_m2": 1, "full_per_m2": 8, "least_fraction": 0.25, "steps": 4},
}
MISSING = -1
DENSITIES = st.sampled_from([0, 1, 1.01, 2, 3, 4, 4.01, 7, 8, 50, np.nan, MISSING])
# Whole metres put an area's edge exactly on a cell's, which is where overlays fail.
PLACES = st.tuples(*[st.integers(-6, 30) | st.integers(-600, 3000).map(lambda cm: cm / 100)] * 2)
BOXES = st.builds(lambda a, b: shapely.box(*np.minimum(a, b), *np.maximum(a, b) + 1), PLACES, PLACES)
HULLS = st.lists(PLACES, min_size=1, max_size=4).map(lambda xy: shapely.MultiPoint(xy).convex_hull)
RINGS = BOXES.map(lambda box: box.buffer(2, join_style="mitre") - box)


@st.composite
def densities(draw):
    trees = draw(st.integers(1, 7))
    return draw(st.lists(st.lists(DENSITIES, min_size=trees, max_size=trees), min_size=1, max_size=4))


def need_l_ha(density, rule, protects, checked):
    if np.isnan(density):
        return USUAL_L_HA * protects
    if density <= 1:
        least = {"classes": 0.3, "on-off": 1, "proportional": 0.25}[rule]
        return USUAL_L_HA * least * (not checked and density != MISSING)
    # A rate cannot lie below the least step.
    return (
        USUAL_L_HA
        * {"classes": 1 if density > 4 else 0.3, "on-off": 1, "proportional": np.clip(density / 8, 0.25, 1)}[rule]
    )


@pytest.mark.parametrize("purpose", ["protection", "thinning"])
@given(
    density=densities(),
    spacing_m=st.sampled_from([(5, 4), (3, 1), (8, 8), (1.5, 1.5)]),
    turn_deg=st.sampled_from([0, 90, 45, 1e-7]) | st.floats(0, 180),
    rule=st.sampled_from(list(RULES)),
    checked=st.booleans(),
    error_m=st.sampled_from([0, 0.02, 0.5, 1, 2, 2.5, 10]),
    machine=st.builds(
        Machine, min_zone_m=st.sampled_from([0.5, 2.0, 4.0, 12.0]), lane_m=st.sampled_from([0.0, 0.5, 2.0])
    ),
    buffer_m=st.sampled_from([0.0, 1.0, 5.0]),
    boundary=st.none() | BOXES | RINGS,
    no_spray=st.lists(BOXES | HULLS | RINGS, max_size=2),
)
def test_promises(
    plot, purpose, density, spacing_m, turn_deg, rule, checked, error_m, machine, buffer_m, boundary, no_spray
):
    protects, site = purpose == "protection", plot(density, *spacing_m, turn_deg)
    changes = {"purpose": purpose, "machine": machine, "label": Label(no_spray_buffer_m=buffer_m)}
    recipe = MANGO.model_copy(update=changes | {"rates": Rates(example_l_ha=500, rule=rule, **RULES[rule])})
    areas = shapely.GeometryCollection(no_spray) if no_spray else None
    plan = site.prescribe(recipe, error_m, boundary=boundary, no_spray=areas, trust_detector=checked or not protects)
    areas = site.world(np.array(no_spray, object))
    # Growing squares the corners, and a thin area is first made as wide as a zone.
    clear = shapely.union_all(shapely.buffer(areas, 1.1 * (error_m + buffer_m) + machine.min_zone_m + 0.1))
    block = site.extent if boundary is None else site.world(boundary)
    if isinstance(plan, Withheld):
        assert (block - clear).area < machine.min_zone_m**2 + 0.01 or (boundary is None and site.orchard.missing.all())
        return

    zones, rates = np.asarray(plan.zones.geometry), plan.zones.rate_l_ha.to_numpy()
    assert shapely.is_valid(zones).all() and (shapely.get_type_id(zones) == shapely.GeometryType.POLYGON).all()
    covered = shapely.union_all(zones)
    assert shapely.area(zones).sum() == pytest.approx(covered.area, abs=1e-4)
    assert (block - covered).buffer(-0.002).is_empty
    assert boundary is None or block.buffer(0.002).covers(covered)
    assert ((rates >= 0) & (rates <= USUAL_L_HA)).all()
    assert (shapely.distance(zones[rates > 0, None], areas) > error_m + buffer_m).all()

    need = np.array([need_l_ha(each, rule, protects, checked or not protects) for each in site.density])
    if protects:
        tree, zone = shapely.STRtree(shapely.difference(zones, clear)).query(site.orchard.cells, "dwithin", error_m)
        assert (rates[zone] >= need[tree] - 0.01).all()
    else:
        tree, zone = shapely.STRtree(zones).query(site.orchard.cells, "dwithin", error_m)
        assert (rates[zone] <= need[tree] + 0.01).all()
        assert site.extent.buffer(0.002).covers(shapely.union_all(zones[rates > 0])) or not rates.any()
