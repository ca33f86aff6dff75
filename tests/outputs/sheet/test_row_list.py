from dataclasses import replace

import numpy as np
import pandas as pd
import shapely
from numpy import nan

from uavmap.outputs.sheet.row_list import row_list, write_row_list

COLUMNS = ["row", "from_tree", "to_tree", "litres_per_tree", "note"]


def test_runs_of_trees_with_their_own_litres(plot):
    # 500 trees a hectare. The position error would raise most of them in the zones.
    plan = plot([[9, 9, nan, -1, 9, 1], [1, 1, 0, 0, 5, 5]]).prescribe(error_m=2.5)
    assert row_list(plan)[COLUMNS].to_numpy().tolist() == [
        [1, 1, 3, 2.0, ""],
        [1, 4, 4, 0.0, "gap"],
        [1, 5, 5, 2.0, ""],
        [1, 6, 6, 1.0, ""],
        [2, 1, 2, 1.0, ""],
        [2, 3, 4, 0.0, ""],
        [2, 5, 6, 1.5, ""],
    ]


def test_nothing_for_a_crown_that_reaches_a_no_spray_area_or_a_tree_outside(plot):
    plan = plot([9] * 6).prescribe(no_spray=shapely.Point(4, 2.5), boundary=shapely.box(0, 0, 20, 5))
    assert row_list(plan)[COLUMNS].to_numpy().tolist() == [
        [1, 1, 2, 0.0, "no-spray area"],
        [1, 3, 5, 2.0, ""],
        [1, 6, 6, 0.0, "outside the block"],
    ]


def test_a_run_never_spans_a_tree_that_was_not_found(plot):
    site = plot([9] * 4)
    site.orchard = replace(site.orchard, position=np.array([1, 2, 4, 5]))
    assert row_list(site.prescribe())[["from_tree", "to_tree"]].to_numpy().tolist() == [[1, 2], [4, 5]]


def test_the_csv_keeps_ids_as_text_and_names_an_example_volume(plot, tmp_path):
    site = plot([9, 9])
    site.orchard = replace(site.orchard, tree_id=np.array(["=1+1", "Ñ,2"]))
    write_row_list(site.prescribe(rate_l_ha=None), tmp_path / "rows.csv")
    assert pd.read_csv(tmp_path / "rows.csv").to_numpy().tolist() == [
        [1, 1, 2, 2, 1000, "'=1+1", "Ñ,2", "example volume: give --rate"]
    ]


def test_the_litres_of_a_length_of_hedgerow_say_so(plot):
    site = plot([[9, 9, -1], [9, 9, 9]], tree_m=3)
    site.orchard = replace(site.orchard, length_m=np.array([3, 3, 3, nan, nan, nan]))
    assert row_list(site.prescribe())[COLUMNS].to_numpy().tolist() == [
        [1, 1, 2, 1.5, "for each 3.0 m of row"],
        [1, 3, 3, 0.0, "gap"],
        [2, 1, 3, 1.5, ""],
    ]
