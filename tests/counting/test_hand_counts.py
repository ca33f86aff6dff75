"""trees_to_count.csv, filled in and saved again by a spreadsheet."""

from datetime import date
from types import SimpleNamespace

import numpy as np
import openpyxl
import pytest

from uavmap.counting.hand_counts import read_hand_counts
from uavmap.errors import InputError

IDS = ["3-12", "12-3", "3.1", "3.10", "007", "12E3", "982000123456789", "R01-T008"]
ORCHARD = SimpleNamespace(tree_id=np.array(IDS), row=np.ones(8, int), position=np.arange(1, 9))
HEADER = "tree_id,row,position,hand_count"


def counted(path, text=None):
    if text:
        path.write_text(text, encoding="utf-8-sig")
    trees, counts, warnings = read_hand_counts(path).on(ORCHARD, np.full(8, "counted"))
    assert not warnings
    return dict(zip(trees.tolist(), counts.tolist(), strict=True))


@pytest.mark.parametrize(
    ("separator", "saved"),
    [
        (",", IDS),
        (",", ["12-Mar", "3-Dec", "3.1", "3.1", "7", "1.20E+04", "9.82E+14", "R01-T008"]),
        (";", ["03. Dez", "12. Mrz", "03. Jan", "03. Okt", "7", "1,20E+04", "9,82E+14", "R01-T008"]),
        (";", ["03/12/2027", "12/03/2027", "3,1", "3,1", "7", "12000", "982000123456789", "R01-T008"]),
        (",", ["3月12日", "12月3日", "3.1", "3.1", "7", "1.20E+04", "9.82E+14", "R01-T008"]),
    ],
)
def test_row_and_position_tell_a_tree_whose_id_was_changed(tmp_path, separator, saved):
    lines = [HEADER.split(","), *([cell, "1", str(tree + 1), str(10 * tree)] for tree, cell in enumerate(saved))]
    assert counted(tmp_path / "a.csv", "\r\n".join(map(separator.join, lines))) == {i: 10 * i for i in range(8)}


def test_a_workbook_with_dates_and_a_total(tmp_path):
    book = openpyxl.Workbook()
    for row in (HEADER.split(","), [date(2027, 3, 12), 1, 1, 5], [3.1, 1, 4, 6], [7, 1, 5, "n/a"], ["Sum", "", "", 11]):
        book.active.append(row)
    book.save(tmp_path / "a.XLSX")
    assert counted(tmp_path / "a.XLSX") == {0: 5, 3: 6}


def test_counts_typed_beside_a_table_that_was_shown_in_one_column(tmp_path):
    assert counted(tmp_path / "a.csv", f"{HEADER};\n3-12,1,1,;25\n12-3,1,2,;\n3.1,1,3,30;\n") == {0: 25, 2: 30}


def test_ids_alone_do_where_they_were_kept_as_text(tmp_path):
    assert counted(tmp_path / "a.csv", "tree,count\n3.1,5\n3.10,6\n") == {2: 5, 3: 6}


def test_ids_with_an_e_are_no_powers_of_ten(tmp_path):
    orchard = SimpleNamespace(tree_id=np.array(["1E2", "10E1"]), row=np.array([1, 10]), position=np.array([2, 1]))
    (tmp_path / "a.csv").write_text("tree,count\n10E1,5\n")
    assert read_hand_counts(tmp_path / "a.csv").on(orchard, np.full(2, "counted"))[0].tolist() == [1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tree,count\nR01-T008,4\n12-Mar,5", "line 3: a spreadsheet has made a date or a number of the ID: 12-Mar"),
        ("tree,count\n3.1,5", r"line 2: a spreadsheet saves 3\.1 and 3\.10 alike"),
        (f"{HEADER}\n007,1,5,4\nR01-T008,1,7,5", "line 3: the ID is R01-T008, but .* those of 982000123456789"),
    ],
)
def test_a_tree_that_cannot_be_told_is_refused(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        counted(tmp_path / "a.csv", text)
