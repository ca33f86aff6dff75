import numpy as np
import openpyxl
import pytest

from uavmap.errors import InputError
from uavmap.numerals import to_degrees, to_number
from uavmap.tables import TREE_NAMES, as_text, read_table

COLUMNS = {"tree": TREE_NAMES, "count": ("count",)}


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "counts.csv"
    path.write_bytes(text.encode(encoding))
    return read_table(path, COLUMNS)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("tree_id,count\nZoé 1,12.5\n=1+1,\n", "utf-8"),
        ("Block 3, May\r\n\r\nCOUNT (panicles);Tree ID\r\n12,5;Zoé 1\r\n;\r\n;'=1+1\r\n", "utf-8-sig"),
        ("Tree\tcount_low\tCount\nZoé 1\t3\t12.5\n=1+1\n", "utf-16"),
        ('sep=,\ntree,count,note\n"Zoé 1","12,5","two\nlines"\ntree,count,note\n=1+1,,\n', "cp1252"),
    ],
)
def test_dialects(tmp_path, text, encoding):
    table = read(tmp_path, text, encoding)
    assert table.text("tree") == ["Zoé 1", "=1+1"]
    np.testing.assert_array_equal(table.numbers("count"), [12.5, np.nan])


def test_a_lone_sign_in_utf_8_is_not_taken_for_another_encoding(tmp_path):
    assert read(tmp_path, "tree,count\na,\N{MINUS SIGN}8.29\n").numbers("count").tolist() == [-8.29]


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in (["Hand counts"], [], ["Tree", "Count"], [7, 1.234], ["007", "many"]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    table = read_table(tmp_path / "a.xlsx", COLUMNS)
    assert table.text("tree") == ["7", "007"]
    with pytest.raises(InputError, match=r"a\.xlsx, line 5: 'many' is not a number"):
        table.numbers("count")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tree,total\na,1\n", "columns named tree_id and count"),
        ("tree,count,Count\na,1,2\n", "more than one count column"),
        ("tree,count\na,1,5\n", "line 2: it has more fields"),
        ('tree,count\n"a,1\nb,2\nc,3\n', "quotation mark"),
        ("tree;count\na;1,234\n", "line 2: 1,234 could be thousands or decimals"),
        ("tree;count\na;1.234\nb;2,5\n", "line 2: 1.234 could be"),
    ],
)
def test_faults(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        read(tmp_path, text).numbers("count")


@pytest.mark.parametrize(
    ("cell", "mark", "value"),
    [
        ("1,234", ",", 1.234),
        ("\uff11\uff0e\uff15", None, 1.5),
        ("1 234", None, 1234),
        ("1.234,5", None, 1234.5),
        ("2,037,700.25", None, 2037700.25),
    ],
)
def test_numbers(cell, mark, value):
    assert to_number(cell, mark) == value


@pytest.mark.parametrize("cell", ["8 deg 17' 42.00\" S", "-8,295", "S 8°17.7'", "8.295° S", "-8:17:42", "8°17'42''S"])
def test_degrees(cell):
    assert to_degrees(cell, "lat") == pytest.approx(-8.295)


@pytest.mark.parametrize("cell", ["8.3 E", "-8.3 N", "91", "8°75'", "nan"])
def test_what_is_no_latitude(cell):
    with pytest.raises(ValueError, match="is not a"):
        to_degrees(cell, "lat")


def test_formulas_stay_text():
    assert [as_text(cell) for cell in ("=1+1", " @a", "R1-2")] == ["'=1+1", "' @a", "R1-2"]
