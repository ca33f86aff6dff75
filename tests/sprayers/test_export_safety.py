"""Whatever the orchard and the display, the files on the stick keep the safety rules."""

from tempfile import TemporaryDirectory

import numpy as np
import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from uavmap.prescription.plan import Withheld
from uavmap.recipes.recipe import Label, Machine, load_recipe
from uavmap.sprayers.export import export

ROUNDING_M = 0.003
SHAPE = (5, 7)

places = st.tuples(st.floats(-3, 28), st.floats(-3, 28))
hives = st.builds(shapely.Point, places)
streams = st.lists(places, min_size=2, max_size=4, unique=True).map(shapely.LineString)
ponds = st.builds(shapely.buffer, hives, st.floats(0.05, 4))


@pytest.mark.parametrize("sprayer", ["john-deere", "trimble-gfx", "case-ih", "raven", "dji-agras", "isoxml"])
@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(
    seed=st.integers(0, 10_000),
    name=st.sampled_from(["mango", "apple-thinning"]),
    epsg=st.sampled_from([32649, 32749, 32617, 32719]),
    turn_deg=st.floats(0, 180),
    error_m=st.floats(0, 2.5),
    buffer_m=st.floats(0, 3),
    min_l_ha=st.integers(300, 800),
    max_l_ha=st.integers(800, 1100),
    no_spray=st.lists(hives | streams | ponds, min_size=1, max_size=3).map(shapely.GeometryCollection),
    bounded=st.booleans(),
)
def test_no_export_sprays_where_or_what_it_must_not(
    plot, read_back, sprayer, seed, name, epsg, turn_deg, error_m, buffer_m, min_l_ha, max_l_ha, no_spray, bounded
):
    rng = np.random.default_rng(seed)
    protects = name == "mango"
    choices = [np.nan, -1, 0, 1, 5, 9] if protects else [np.nan, -1, 0, 40, 60, 60]
    density = np.where(rng.random(SHAPE) < 0.3, rng.choice(choices, SHAPE), rng.choice(choices[2:]))
    site = plot(density, turn_deg=turn_deg, jitter=rng.choice([0, 0.15]), seed=seed)
    site.epsg = epsg
    label = Label(min_l_ha=min_l_ha, max_l_ha=max_l_ha, no_spray_buffer_m=buffer_m)
    recipe = load_recipe(name).model_copy(update={"label": label, "machine": Machine()})
    boundary = shapely.Polygon([(-2, 1), (27, -3), (30, 24), (1, 27)]) if bounded else None
    plan = site.prescribe(recipe, error_m, boundary=boundary, no_spray=no_spray)
    assume(not isinstance(plan, Withheld) and plan.totals.sprayable_ha > 0.025)

    with TemporaryDirectory() as stick:
        written = read_back(export(plan, "north", sprayer, stick), epsg)
    sprayed = written[written.RATE > 0]
    assert sprayed.RATE.between(min_l_ha, max_l_ha).all()
    assert (sprayed.distance(site.world(no_spray)) > error_m + buffer_m).all()
    if bounded:
        assert sprayed.within(site.world(boundary).buffer(ROUNDING_M)).all()
    if sprayer == "trimble-gfx":
        assert not shapely.get_num_interior_rings(written.geometry).any()

    # Every tree's cell keeps the safe side of its rate, but where a no-spray area or the block's edge turns it off.
    cell, piece = written.sindex.query(shapely.buffer(site.orchard.cells, error_m - ROUNDING_M), "intersects")
    given_l_ha, wanted_l_ha = written.RATE.to_numpy()[piece], plan.basis.wanted_l_ha[cell]
    if protects:
        limits = shapely.union(site.world(no_spray).buffer(error_m + buffer_m + 4), plan.zones.union_all().boundary)
        short = written.geometry.iloc[np.unique(piece[given_l_ha < wanted_l_ha])]
        assert (short.intersects(limits) | ~short.intersects(plan.zones.union_all())).all()
        assert not written.RATE[short.index].any()
    else:
        assert (given_l_ha <= wanted_l_ha).all()
