import csv
from dataclasses import replace

import numpy as np
import pytest

from uavmap.outputs.table import write_table
from uavmap.prescription.plan import Withheld
from uavmap.register.listing import Listing

HEADER = (
    "tree_id,row,position,lon,lat,status,crown_m2,height_m,count,count_low,count_high,count_visible,"
    "density_per_m2,views,rate_l_ha"
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "trees.csv"


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_zero_unseen_and_missing_trees_differ(make_block, path):
    # Where a zone's central meridian, here 51° W, crosses the equator.
    block = make_block([10, 0, "unseen", "missing"], epsg=32722, origin_m=(500_000, 10_000_000))
    write_table(block.survey(), block.plan(), path)
    assert path.read_text().splitlines() == [
        HEADER,
        "R1-T1,1,1,-51,0,counted,12.49,3.46,10,9,13,10,0.801,5,500",
        "R1-T2,1,2,-50.99994608,0,counted,12.49,3.46,0,0,0,0,0,5,0",
        "R1-T3,1,3,-50.99989216,0,unseen,12.49,3.46,,,,,,0,1000",
        "R2-T1,2,1,-51,0.00005428,missing,,,,,,,,0,0",
    ]


def test_without_a_prescription_rates_are_empty_and_not_zero(block, path):
    write_table(block.survey(), Withheld("a survey"), path)
    assert [line["rate_l_ha"] for line in read(path)] == [""] * 6


def test_no_trees_leave_the_header(make_block, path):
    block = make_block([])
    write_table(block.survey(), block.plan(), path)
    assert path.read_text().splitlines() == [HEADER]


def test_a_column_for_each_class_never_replaces_another(make_block, path):
    block = make_block([10, "unseen"], classes=("panicle", "Low"))
    counts = replace(block.counts, by_class=block.counts.by_class + np.array([0, 3]))
    write_table(block.survey(counts=counts), block.plan(), path)
    counted, unseen = read(path)
    assert list(counted) == [*HEADER.split(","), "count_panicle", "count_Low_class"]
    assert (counted["count_low"], counted["count_panicle"], counted["count_Low_class"]) == ("9", "10", "3")
    assert (unseen["count_panicle"], unseen["count_Low_class"]) == ("", "")


def test_formulas_stay_text_and_other_ids_are_untouched(make_block, path):
    formulas = ["=1+1", "+1", "-2+3", "@SUM(A1)", " =1", "\t1"]
    others = ["007", "a=b", 'say "a, b"', "<b>", "芒果 1"]
    block = make_block([1] * 11, ids=formulas + others)
    write_table(block.survey(), block.plan(), path)
    assert [line["tree_id"] for line in read(path)] == [f"'{text}" for text in formulas] + others
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")


def test_no_flowers_now_is_a_change_from_a_calibrated_run(make_block, path):
    block = make_block([0, 0])
    then = {"count_low": [16, 36], "count": [20, 40], "count_high": [24, 44], "count_visible": [10, 20]}
    earlier = Listing(path, block.orchard.tree_id, block.orchard.xy_m, block.orchard.missing, None, then)
    write_table(block.survey(register=earlier), block.plan(), path)
    assert [(row["change"], row["change_low"]) for row in read(path)] == [("-10", "-12"), ("-20", "-22")]
