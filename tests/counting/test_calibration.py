from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image

from uavmap.counting.agreement import correlation_squared, count_error_percent, r_squared
from uavmap.counting.calibration import calibrate, plot_calibration
from uavmap.counting.counts import Counts
from uavmap.counting.hand_counts import read_hand_counts
from uavmap.counting.suggestion import suggest_trees, write_count_sheet
from uavmap.errors import InputError
from uavmap.trees.orchard import Orchard


def block(visible):
    """Rows of ten, with crowns of 4 m²."""
    visible = np.array(visible, float)
    row, position = np.add(np.divmod(np.arange(len(visible)), 10), 1)
    ids = np.array([f"R{r:02}-{p:03}" for r, p in zip(row, position, strict=True)])
    crowns = np.full(len(ids), shapely.box(0, 0, 2, 2))
    orchard = Orchard(ids, row, position, None, crowns, crowns, None, None, None, 6, 5, 0)
    status = np.where(np.isnan(visible), "unseen", "counted")
    low, high = np.floor(0.95 * visible), np.ceil(1.05 * visible)
    return orchard, Counts(status, visible, low, high, visible, visible / 4, None, None, (), None, None)


ORCHARD, COUNTS = block([*range(0, 190, 10), np.nan])


@pytest.fixture
def calibrated(tmp_path):
    def of(table, orchard=ORCHARD, counts=COUNTS):
        if isinstance(table, dict):
            table = "tree_id,count\n" + "".join(f"{orchard.tree_id[tree]},{true}\n" for tree, true in table.items())
        (tmp_path / "hand.csv").write_text(table)
        return calibrate(counts, orchard, read_hand_counts(tmp_path / "hand.csv"))

    return of


def test_figures_worked_by_hand():
    counted, true = np.array([12, 18, 30]), np.array([10, 20, 30])
    assert count_error_percent(counted, true) == pytest.approx(100 * 4 / 60)
    assert r_squared(counted, true) == pytest.approx(1 - 8 / 200)
    assert r_squared(2 * true, true) < 0
    assert correlation_squared(2 * true, true) == pytest.approx(1)
    assert count_error_percent(counted, 0 * true) is r_squared(counted, 0 * true) is None


def test_a_factor_scales_counts_and_checks_the_detector(calibrated, tmp_path):
    counts = calibrated({tree: 15 * tree + (-1) ** tree * 4 for tree in range(2, 18, 2)} | {3: 41, 5: 71})
    assert counts.calibration.factor == pytest.approx(1.53, abs=0.01)
    assert counts.count[[0, 10]].tolist() == [0, 153]
    assert (counts.visible[10], counts.density_per_m2[10]) == (100, 153 / 4)
    assert np.isnan([counts.count[19], counts.low[19], counts.high[19]]).all()
    assert counts.calibration.check.passes(20)
    assert counts.calibration.report()["r2"] > 0.99
    assert counts.warnings == ()
    plot_calibration(counts.calibration, tmp_path / "plot.png")
    assert (np.array(Image.open(tmp_path / "plot.png"))[..., :3] == (0x1B, 0x6C, 0xA8)).all(-1).sum() > 500


def test_the_error_is_of_trees_left_out(calibrated):
    calibration = calibrated({1: 10, 2: 22, 3: 36}).calibration
    assert calibration.predicted == pytest.approx([10 * 58 / 50, 20 * 46 / 40, 30 * 32 / 30])
    assert not calibration.check.passes(20)


@pytest.mark.parametrize("trees", [4, 10])
def test_intervals_hold_the_truth_of_other_trees(calibrated, trees):
    random, held = np.random.default_rng(0), []
    for _ in range(60):
        true = random.poisson(random.uniform(20, 200, 60))
        orchard, counts = block(random.binomial(true, random.beta(30, 20, 60)))
        counts = calibrated(dict(enumerate(true[:trees])), orchard, counts)
        held += list(((counts.low <= true) & (true <= counts.high))[trees:])
    assert 0.92 < np.mean(held) < 0.985


def test_a_slip_of_the_pen_is_named_and_hardly_moves_the_factor(calibrated):
    counts = calibrated({tree: 20 * tree for tree in range(8, 19)} | {4: 800})
    assert counts.calibration.factor == pytest.approx(2, abs=0.03)
    assert "R01-005 (800 by hand, 80 expected)" in counts.warnings[0]
    assert not counts.calibration.check.passes(20)


@pytest.mark.parametrize(
    ("true", "cause"),
    [
        ({tree: 190 - 10 * tree for tree in range(1, 19, 2)}, "do not follow"),
        ({tree: tree for tree in range(1, 11)}, "0.1 times"),
        ({tree: 500 * tree for tree in range(1, 11)}, "50 times"),
        (dict.fromkeys(range(10), 0), "It takes 3 trees"),
        ({5: 70}, "It takes 3 trees"),
        ({19: 70}, "It takes 3 trees"),
    ],
)
def test_a_senseless_calibration_changes_nothing_and_checks_nothing(calibrated, true, cause):
    counts = calibrated(true)
    assert not counts.calibrated
    np.testing.assert_array_equal(counts.count, COUNTS.count)
    assert cause in counts.warnings[-1]
    assert not (counts.calibration.check and counts.calibration.check.passes(20))


@pytest.mark.parametrize(
    "table",
    [
        "Tree ID;Hand count\nr1-2;20\nR01-003;40,0\nR 2 / 1;200\nR01-003;40\nR01-009;\n",
        "Hand counts\nrow,position,panicles\n1,2,20\n01,3,40\n2,1,200\n",
        "row,tree,count\n1,2,20\n1,3,40\n2,1,200\n",
        "tree_id,count,count_low,hand_count\nR01-002,10,9,20\nR01-003,20,19,40\nR02-001,100,95,200\nR02-002,1,1,\n",
    ],
)
def test_trees_are_found_as_people_name_them(calibrated, table):
    calibration = calibrated(table).calibration
    assert calibration.tree_id.tolist() == ["R01-002", "R01-003", "R02-001"]
    assert calibration.factor == 2


def test_unknown_and_unseen_trees_are_named(calibrated):
    counts = calibrated("tree,count\nR01-002,20\nR01-003,40\nR02-001,200\nR09-001,5\nR02-010,9\n,274\n")
    assert counts.calibration.factor == 2
    assert "not trees of this run: R09-001, line 7." in counts.warnings[0]
    assert "unseen in this run: R02-010." in counts.warnings[1]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("tree,count\nR01-002,20\nr1-2,25\n", "line 3: r1-2 has another count on line 2"),
        ("tree,count\nR01-002,-1\n", "line 2: a count cannot be -1"),
        ("tree,count\nR01-002,many\n", "line 2"),
        ("tree,count\nA,1\nB,2\n", r"names no tree of this run \(A, B\).*such as R01-001"),
        ("tree,count\nR01-002,\n", "holds no counts"),
        ("tree,weight\nR01-002,3\n", "tree_id and hand_count"),
        ("tree_id,count,count_visible\nR01-002,10,10\n", "cannot check themselves"),
    ],
)
def test_bad_tables_are_refused(calibrated, table, message):
    with pytest.raises(InputError, match=message):
        calibrated(table)


def test_a_number_that_may_be_an_id_or_a_position_is_refused(calibrated):
    numbered = replace(ORCHARD, tree_id=np.arange(1, 21).astype(str))
    assert calibrated("row,tree,count\n2,12,5\n", numbered).calibration.tree_id.tolist() == ["12"]
    with pytest.raises(InputError, match="tree 2 is not in row 2"):
        calibrated("row,tree,count\n2,2,5\n", numbered)


def test_suggested_trees_span_the_counts_and_the_block(calibrated, tmp_path):
    orchard, counts = block(np.random.default_rng(0).permutation([*[0] * 100, *range(1, 91), *[np.nan] * 10]))
    trees = suggest_trees(counts)
    visible = np.sort(counts.visible[trees])
    assert (len(trees), np.sum(visible == 0)) == (10, 2)
    assert visible[2] <= 12 < 80 <= visible[-1]
    assert len(set(orchard.row[trees] // 5)) >= 4
    assert suggest_trees(block([0, np.nan, 4])[1]).tolist() == [0, 2]
    assert suggest_trees(block([np.nan])[1]).tolist() == []

    write_count_sheet(orchard, trees, tmp_path / "sheet.csv")
    header, *lines = (tmp_path / "sheet.csv").read_text("utf-8-sig").splitlines()
    filled = [f"{line}{3 * counts.visible[tree]}" for line, tree in zip(lines, trees, strict=True)]
    assert calibrated("\n".join([header, *filled]), orchard, counts).calibration.factor == 3
