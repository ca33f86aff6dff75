"""Users' tables, as people type them and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import numpy as np
from python_calamine import CalamineError, CalamineWorkbook

from uavmap.errors import InputError
from uavmap.numerals import decimal_mark, to_degrees, to_number

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLES = (".csv", ".tsv", ".txt", *WORKBOOKS)
TREE_NAMES = ("tree_id", "tree", "id", "tree_no", "tree_number", "tree_name", "name", "tag", "label")
LON_NAMES = ("lon", "longitude", "long", "lng", "x", "easting")
LAT_NAMES = ("lat", "latitude", "y", "northing")
MOST_TITLE_LINES = 20
FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")

Names = Mapping[str, Sequence[str]]
Line = tuple[int, Sequence[Any]]


class MissingColumnsError(InputError):
    pass


@dataclass(frozen=True)
class Table:
    path: Path
    lines: list[int]
    """Each row's line in the file, from 1."""
    cells: dict[str, list[str]]

    def __len__(self) -> int:
        return len(self.lines)

    def __contains__(self, key: str) -> bool:
        return key in self.cells

    def text(self, key: str) -> list[str]:
        """Without the mark that `as_text` adds."""
        return [cell[1:] if cell[:1] == "'" and FORMULA_START.match(cell[1:]) else cell for cell in self.cells[key]]

    def numbers(self, key: str) -> np.ndarray:
        """NaN where a cell is empty."""
        mark = decimal_mark(cell for column in self.cells.values() for cell in column)
        return self._parse(key, lambda cell: to_number(cell, mark), "")

    def degrees(self, key: str, axis: Literal["lon", "lat"]) -> np.ndarray:
        """From decimal degrees, or degrees, minutes and seconds. NaN where a cell is empty."""
        advice = ". Give longitude and latitude in degrees, such as 109.31905 and 18.42203"
        return self._parse(key, lambda cell: to_degrees(cell, axis), advice)

    def fault(self, row: int, text: str) -> InputError:
        stop = "" if text.endswith((".", "?")) else "."
        return InputError(f"{self.path}, line {self.lines[row]}: {text}{stop}")

    def _parse(self, key: str, parse: Callable[[str], float], advice: str) -> np.ndarray:
        values = np.full(len(self), np.nan)
        for row, cell in enumerate(self.cells[key]):
            try:
                values[row] = parse(cell) if cell else np.nan
            except ValueError as error:
                raise self.fault(row, f"{error}{advice}") from None
        return values


def is_table(path: Path) -> bool:
    return path.suffix.lower() in TABLES


def as_text(cell: str) -> str:
    """So that a spreadsheet does not run the cell as a formula."""
    return f"'{cell}" if FORMULA_START.match(cell) else cell


def read_table(path: Path, required: Names, optional: Names | None = None) -> Table:
    """Each key takes the first of its names that heads a column, whatever the case, spacing or unit in brackets."""
    if path.suffix.lower() in WORKBOOKS:
        tables = [
            table for sheet in _sheets(path) if (table := find_table(path, sheet, required, optional)) is not None
        ]
    else:
        found = (find_table(path, lines, required, optional) for lines in _dialects(path))
        tables = list(islice((table for table in found if table is not None), 1))
    if not tables:
        wanted = " and ".join(names[0] for names in required.values())
        raise MissingColumnsError(f"{path} needs a header line with columns named {wanted}.")
    if sum(map(bool, tables)) > 1:
        raise InputError(f"{path} has such a table on more than one sheet. Save the one that you mean by itself.")
    return max(tables, key=len)


def find_table(path: Path, rows: Iterable[Line], required: Names, optional: Names | None = None) -> Table | None:
    """In numbered rows of cells, which may begin with a title."""
    lines = ((number, [_typed(cell) for cell in cells]) for number, cells in rows)
    for _, header in islice(lines, MOST_TITLE_LINES):
        if (columns := _find_columns(path, header, required, optional or {})) is not None:
            return _gather(path, lines, header, columns)
    return None


def _sheets(path: Path) -> Iterator[Iterator[Line]]:
    _must_exist(path)
    try:
        book = CalamineWorkbook.from_path(path)
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names]
    except CalamineError as error:
        raise InputError(f"{path} cannot be read as a workbook ({error}). Save it again, or as CSV.") from error
    for sheet in sheets:
        yield enumerate(sheet.to_python(skip_empty_area=False), 1)


def _typed(cell: object) -> str:
    """A workbook's number is written so that it cannot be taken for grouped thousands."""
    if not isinstance(cell, float):
        return str(cell).strip().strip("\ufeff\u200b\x1a")
    return str(int(cell)) if cell.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", f"{cell:.15g}")


def read_text(path: Path) -> str:
    """In UTF-8, or as Excel and Notepad save text."""
    from bs4 import UnicodeDammit  # slow to import, and most runs read no table

    _must_exist(path)
    return UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _must_exist(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"{path} does not exist, or is no file. Check the path.")


def _dialects(path: Path) -> Iterator[Iterator[Line]]:
    text = read_text(path)
    for delimiter in ",;\t|":
        yield _split(path, text, delimiter)


def _split(path: Path, text: str, delimiter: str) -> Iterator[Line]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in rows:
            yield rows.line_num, cells
    except csv.Error as error:
        raise InputError(f"{path}, line {rows.line_num}: {error}. Save the table again as CSV.") from error


def _words(name: str) -> list[str]:
    """So that "Tree ID", "Latitude (deg)" and "GPSLatitude" are found."""
    return re.findall(r"[^\W\d_]+", re.sub(r"[(\[].*[)\]]|gps", " ", name.casefold()))


def _find_columns(path: Path, header: list[str], required: Names, optional: Names) -> dict[str, list[int]] | None:
    words = [_words(name) for name in header]
    columns: dict[str, list[int]] = {}
    for key, names in {**required, **optional}.items():
        free = [index for index in range(len(header)) if [index] not in columns.values()]
        ways = [[i for i in free if "".join(words[i]) == "".join(_words(name))] for name in names]
        # Coordinates come with many endings: lat_dd, "Longitude WGS84".
        ways += [[i for i in free if words[i][:1] == [name]] for name in names if name in LON_NAMES + LAT_NAMES]
        if any(ways):
            columns[key] = next(filter(None, ways))
    if not required.keys() <= columns.keys():
        return None
    for key, found in columns.items():
        if len(found) > 1:
            names = ", ".join(header[index] for index in found)
            raise InputError(f"{path} has more than one {key} column: {names}. Keep the one that you mean.")
    return columns


def _gather(path: Path, lines: Iterator[Line], header: list[str], columns: dict[str, list[int]]) -> Table:
    table = Table(path, [], {key: [] for key in columns})
    width = 1 + max(index for index, name in enumerate(header) if name or not index)
    for number, cells in lines:
        is_comment = cells[:1] and re.match(r"#\s", cells[0]) and not any(cells[1:])
        if not any(cells) or is_comment or cells == header:
            continue
        table.lines.append(number)
        if any(cells[len(header) :]):
            raise table.fault(-1, "it has more fields than the header. Is a decimal comma taken for a separator?")
        # An open quotation mark swallows the lines after it.
        if any("\n" in cell and len(re.split("[,;\t|]", cell.partition("\n")[2])) >= width for cell in cells):
            raise table.fault(-1, "a quotation mark before this line is not closed")
        for key, (index,) in columns.items():
            table.cells[key].append(cells[index] if index < len(cells) else "")
    return table
