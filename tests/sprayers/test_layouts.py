import subprocess
import sys

import geopandas
import numpy as np
import pytest
import rasterio
import shapely
from lxml import etree
from pytest import approx

from uavmap.errors import InputError
from uavmap.prescription.limits import ZoneLimits
from uavmap.sprayers.export import export
from uavmap.sprayers.profiles import PROFILES

# No mirror or turn of it is the same.
PATTERN = np.kron([[0, 1, 9], [5, 9, 9], [5, 0, 1], [9, 9, 5]], np.ones((2, 2)))
RATE_OF = {0: 0, 1: 400, 5: 600, 9: 800}


def shapefile(stem):
    return {f"{stem}.{suffix}" for suffix in ("shp", "shx", "dbf", "prj", "cpg")}


LAYOUTS = {
    "shapefile": shapefile("north"),
    "john-deere": shapefile("Rx/north"),
    "john-deere-zip": {"Rx/north.zip"},
    "trimble-gfx": shapefile("AgData/Prescriptions/north"),
    "trimble-fmx": shapefile("AgGPS/Prescriptions/north"),
    "case-ih": shapefile("Shapefile/north"),
    "ag-leader": shapefile("north"),
    "raven": shapefile("north"),
    "topcon": shapefile("VRC/north"),
    "dji-agras": shapefile("DJI/Shapefile/north") | {"DJI/Rx/north.tif", "DJI/Rx/north.tfw"},
    "isoxml": {"TASKDATA/TASKDATA.XML", "TASKDATA/GRD00001.bin"},
    "isoxml-4": {"TASKDATA/TASKDATA.XML", "TASKDATA/GRD00001.bin"},
}


@pytest.mark.parametrize("sprayer", PROFILES)
def test_layout_and_litres(plot, read_back, tmp_path, sprayer):
    exported = export(plot(PATTERN).prescribe(), "north", sprayer, tmp_path)
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert found == LAYOUTS[sprayer] | {"uavmap-exports.json"}
    written = read_back(exported)
    assert (written.area * written.RATE).sum() / 10_000 == approx(exported.totals.mix_l, rel=1e-4)
    assert exported.totals.mix_l == approx(66, rel=0.08)


@pytest.mark.parametrize("sprayer", ["john-deere", "dji-agras", "isoxml", "isoxml-4"])
@pytest.mark.parametrize("epsg", [32649, 32749, 32617, 32719])
def test_each_tree_finds_its_rate_in_every_hemisphere(plot, read_back, tmp_path, epsg, sprayer):
    site = plot(PATTERN, turn_deg=25)
    site.epsg = epsg
    written = read_back(export(site.prescribe(rate_l_ha=800), "north", sprayer, tmp_path), epsg)
    tree, piece = written.sindex.query(shapely.points(site.orchard.xy_m), "within", sort=True)
    assert tree.tolist() == list(range(PATTERN.size))
    assert written.RATE[piece].tolist() == [RATE_OF[density] for density in PATTERN.ravel()]


@pytest.mark.parametrize(("sprayer", "version"), [("isoxml", "3-3"), ("isoxml-4", "4-3")])
@pytest.mark.parametrize("epsg", [32649, 32749, 32617, 32719])
def test_isoxml_follows_its_schema(plot, shared, tmp_path, epsg, sprayer, version):
    site = plot(PATTERN, turn_deg=25)
    site.epsg = epsg
    with_a_yard = shapely.box(0, 0, 24, 18) - shapely.box(5, 5, 10, 10)
    export(site.prescribe(boundary=with_a_yard), "Søndre <b> & a name far too long for any terminal", sprayer, tmp_path)
    path = export(site.prescribe(boundary=shapely.box(0, 22, 24, 40)), "北", sprayer, tmp_path).path
    schema = etree.XMLSchema(file=shared / "isoxml" / "xsd" / f"ISO11783_TaskFile_V{version}.xsd")
    tasks = etree.parse(path)
    schema.assertValid(tasks)
    assert tasks.xpath("TSK/@B") == ["S_ndre_b_a_name_far_too_long", "block"]
    assert tasks.xpath("PFD[1]/PLN/LSG/@A") == ["1", "2"]
    assert set(tasks.xpath("//PDV/@A")) == {"0001"}


@pytest.mark.parametrize(
    ("options", "lost"),
    [({}, "10000000"), ({"no_spray": shapely.Point(0, 0)}, "0"), ({"recipe": "apple-thinning"}, "0")],
)
def test_isoxml_rates_off_the_map(plot, tmp_path, options, lost):
    task = etree.parse(export(plot(10 * PATTERN).prescribe(**options), "north", "isoxml", tmp_path).path).find("TSK")
    assert [task.find(f"TZN[@A='{task.get(key)}']/PDV").get("B") for key in "HIJ"] == ["0", lost, "0"]


def test_the_agras_tiff_is_plain(plot, tmp_path):
    site = plot(PATTERN)
    with rasterio.open(export(site.prescribe(), "north", "dji-agras", tmp_path).path) as file:
        assert (file.dtypes, file.nodata, file.compression, file.crs.to_epsg()) == (("float32",), None, None, 4326)
        assert file.res[1] * 111_000 == approx(1, rel=0.01)
        assert np.loadtxt(tmp_path / "DJI/Rx/north.tfw")[4:] == approx(file.xy(0, 0), abs=1e-11)
    boundary = geopandas.read_file(tmp_path / "DJI/Shapefile/north.shp").to_crs(site.epsg).geometry.item()
    assert boundary.hausdorff_distance(site.extent) < 0.01


def test_a_large_block_gets_coarser_cells_and_stays_under_10_mb(plot, tmp_path):
    plan = plot(PATTERN).prescribe(boundary=shapely.box(0, 0, 2500, 2000))
    exported = export(plan, "farm", "dji-agras", tmp_path)
    assert 8e6 < exported.path.stat().st_size < 10e6
    assert exported.totals.mix_l == approx(plan.totals.mix_l, rel=0.005)


def test_trimble_gets_the_same_map_without_holes(plot, read_back, tmp_path):
    density = np.zeros((9, 9))
    density[1::2, 1::2], density[3:6, 3:6], density[4, 4] = 9, 5, 0
    plan = plot(density).prescribe()
    assert shapely.get_num_interior_rings(plan.zones.geometry).sum() == 14
    written = read_back(export(plan, "north", "trimble-gfx", tmp_path))
    assert not shapely.get_num_interior_rings(written.geometry).any()
    by_rate = written.area.groupby(written.RATE).sum() / 10_000
    assert by_rate.tolist() == approx([total.area_ha for total in plan.totals.by_rate], rel=1e-4)


def test_case_ih_gets_at_most_1000_zones_and_no_tree_less(plot, read_back, tmp_path):
    plan = plot(np.random.default_rng(0).choice([0, 1, 5, 9], (55, 55))).prescribe()
    exported = export(plan, "north", "case-ih", tmp_path)
    assert len(plan.zones) > 1200 and 900 < len(read_back(exported)) <= 1000
    assert (exported.fitted.plan.tree_rate_l_ha >= plan.tree_rate_l_ha).all()
    assert 1 < exported.totals.mix_l / plan.totals.mix_l < 1.06


def test_fewer_zones_never_thin_more_or_give_up_a_no_spray_area(plot):
    site = plot(np.random.default_rng(0).choice([0, 40, 60], (10, 10), p=[0.1, 0.3, 0.6]))
    free, few = (site.prescribe("apple-thinning", limits=ZoneLimits(most_zones=most)) for most in (None, 8))
    assert len(few.zones) <= 8 < len(free.zones)
    assert (few.tree_rate_l_ha <= free.tree_rate_l_ha).all() and few.tree_rate_l_ha.any()
    hived = site.prescribe(no_spray=shapely.Point(20, 25), limits=ZoneLimits(most_zones=1))
    assert site.rates_at(hived, (20, 25), (5, 5)) == [0, 1000]


@pytest.mark.parametrize("sprayer", ["ag-leader", "raven"])
def test_no_zone_is_narrower_than_the_boom(plot, read_back, tmp_path, sprayer):
    plan = plot(np.random.default_rng(1).choice([0, 5, 9], (8, 12), p=[0.88, 0.06, 0.06]), tree_m=3).prescribe()
    assert plan.zones.buffer(-2.4).is_empty.any()
    written = read_back(export(plan, "north", sprayer, tmp_path))
    assert written.RATE.nunique() == 3 and not written.buffer(-2.4).is_empty.any()


@pytest.mark.parametrize(
    ("rate_l_ha", "sprayer", "words"), [(None, "isoxml", "your own --rate"), (800, "xag", "xag is not known.*topcon")]
)
def test_refusals_write_nothing(plot, tmp_path, rate_l_ha, sprayer, words):
    with pytest.raises(InputError, match=words):
        export(plot([9]).prescribe(rate_l_ha=rate_l_ha), "north", sprayer, tmp_path / "stick")
    assert not list(tmp_path.iterdir())


def test_a_block_across_the_180th_meridian_is_refused(plot, tmp_path):
    class Taveuni(plot):
        epsg, origin = 32760, np.array([819_777, 8_140_148])

    site = Taveuni(PATTERN)
    with pytest.raises(InputError, match="180th meridian"):
        export(site.prescribe(), "north", "isoxml", tmp_path)


def test_the_names_cost_no_heavy_import():
    script = "import sys, uavmap.sprayers.profiles; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
