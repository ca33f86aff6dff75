from dataclasses import replace

import geopandas
import numpy as np
import pytest

from uavmap.outputs.geopackage import write_geopackage
from uavmap.prescription.plan import Withheld

LAYERS = {"trees": "Polygon", "inflorescences": "Point Z", "frames": "Point", "zones": "Polygon"}


def write_and_read(survey, plan, folder):
    path = folder / "orchard.gpkg"
    write_geopackage(survey, plan, path)
    assert dict(geopandas.list_layers(path).to_numpy()) == LAYERS
    layers = [geopandas.read_file(path, layer=name) for name in LAYERS]
    assert {layer.crs.to_epsg() for layer in layers} == {survey.epsg}
    return layers


def test_layers_hold_the_survey(block, tmp_path):
    trees, points, frames, zones = write_and_read(block.survey(), block.plan(), tmp_path)
    np.testing.assert_array_equal(trees["count"], [10, 0, np.nan, np.nan, 100, 45])
    assert trees.geometry.geom_equals(geopandas.GeoSeries(block.orchard.crowns, crs=trees.crs)).all()
    assert points["tree_id"].value_counts().to_dict() == {"R1-T1": 10, "R2-T2": 100, "R2-T3": 45}
    assert points.within(trees.set_index("tree_id").geometry[points["tree_id"]], align=False).all()
    assert set(points["height_m"]) == set(points.geometry.z) == {3.0}
    assert list(frames["name"]) == ["DCIM/0.JPG", "DCIM/1.JPG", "DCIM/2.JPG"]
    assert list(frames.geometry.x) == [300_000, 300_004, 300_008]
    assert (zones["rate_l_ha"] * zones.area).sum() / 1e4 == pytest.approx(12.6)


def test_empty_layers_exist_with_their_columns(make_block, tmp_path):
    layers = write_and_read(make_block([]).survey(cameras=[]), Withheld("a survey"), tmp_path)
    assert [len(layer) for layer in layers] == [0] * 4
    assert [layer.columns[0] for layer in layers] == ["tree_id", "tree_id", "name", "rate_l_ha"]


def test_writing_again_replaces_the_zones(block, tmp_path):
    write_and_read(block.survey(), block.plan(), tmp_path)
    layers = write_and_read(block.survey(), Withheld("unchecked"), tmp_path)
    assert [len(layer) for layer in layers] == [6, 155, 3, 0]


def test_odd_text_is_stored(make_block, tmp_path):
    block = make_block([1, 2], ids=["=1+1", "007"], classes=("panicle", 'a "b"; c'))
    camera = block.survey().cameras[0]
    survey = block.survey(cameras=[replace(camera, frame=replace(camera.frame, name="caf\udce9.JPG"))])
    trees, _, frames, _ = write_and_read(survey, block.plan(), tmp_path)
    assert list(trees["tree_id"]) == ["=1+1", "007"]
    assert list(trees['count_a "b"; c']) == [0, 0]
    assert list(frames["name"]) == ["caf?.JPG"]
