"""Users' tables, as people type them and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import numpy as np

from uavmap.errors import InputError
from uavmap.numerals import Mark, decimal_mark, to_degrees, to_number
from uavmap.reprojection import swapped_axes

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLES = (".csv", ".tsv", ".txt", *WORKBOOKS)
TREE_NAMES = ("tree_id", "tree", "id", "tree_no", "tree_number", "tree_name", "name", "tag", "label")
PLACE_NAMES = {"row": ("row", "row_no", "row_number"), "position": ("position", "pos", "place")}
LON_NAMES = (
    "lon",
    "longitude",
    "longitud",
    "long",
    "lng",
    "经度",
    "x",
    "easting",
    "point_x",
    "xcoord",
    "utm_x",
    "utm_e",
)
LAT_NAMES = ("lat", "latitude", "latitud", "纬度", "y", "northing", "point_y", "ycoord", "utm_y", "utm_n")
UNITS_M = {"m": 1, "cm": 0.01, "mm": 0.001, "ft": 0.3048, "feet": 0.3048, "usft": 0.3048, "ftus": 0.3048}
OTHER_UNITS = ("", "-", "deg", "degrees", "°", "m2", "m²", "%")
NO_VALUE = ("", "-", "na", "n/a", "#n/a", "nan", "null")
TOTAL = re.compile(
    r"((grand |sub-?)?totals?|sum|summe|gesamt|totaal|totale|mean|average|合计|总计)\s*:?", re.IGNORECASE
)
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
    headings: dict[str, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.lines)

    def __contains__(self, key: str) -> bool:
        return key in self.cells

    def text(self, key: str) -> list[str]:
        """Without the mark that `as_text` adds."""
        return [cell[1:] if cell[:1] == "'" and FORMULA_START.match(cell[1:]) else cell for cell in self.cells[key]]

    def numbers(self, key: str) -> np.ndarray:
        """NaN where a cell is empty."""
        return self._parse(key, lambda cell: to_number(cell, self._mark), "")

    def metres(self, key: str) -> np.ndarray:
        """From the unit that the heading names, if it names one."""
        units = [word for word in re.findall("[a-z]+", self.headings[key].casefold()) if word in UNITS_M]
        return self.numbers(key) * UNITS_M[units[-1] if units else "m"]

    def coordinates(self) -> np.ndarray:
        """(n, 2) from the keys `lon` and `lat`: degrees, or else the larger numbers of a projection."""
        try:
            return np.column_stack([self.degrees("lon", "lon"), self.degrees("lat", "lat")])
        except InputError as error:
            fault = error
        with suppress(InputError):
            xy = np.column_stack([self.numbers("lon"), self.numbers("lat")])
            if np.nanmedian(np.abs(xy)) > 360:
                return xy
        with suppress(InputError):
            self.degrees("lon", "lat"), self.degrees("lat", "lon")
            fault = swapped_axes(self.path)
        raise fault

    def degrees(self, key: str, axis: Literal["lon", "lat"]) -> np.ndarray:
        """From decimal degrees, or degrees, minutes and seconds. NaN where a cell is empty."""
        advice = ". Give longitude and latitude in degrees, such as 109.31905 and 18.42203"
        return self._parse(key, lambda cell: to_degrees(cell, axis), advice)

    def fault(self, row: int, text: str) -> InputError:
        stop = "" if text.endswith((".", "?")) else "."
        return InputError(f"{self.path}, line {self.lines[row]}: {text}{stop}")

    @cached_property
    def _mark(self) -> Mark:
        return decimal_mark(cell for column in self.cells.values() for cell in column)

    def _parse(self, key: str, parse: Callable[[str], float], advice: str) -> np.ndarray:
        values = np.full(len(self), np.nan)
        for row, cell in enumerate(self.cells[key]):
            try:
                values[row] = np.nan if cell.casefold() in NO_VALUE else parse(cell)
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
        found = (find_table(path, lines, required, optional, quoted=True) for lines in _dialects(path))
        tables = list(islice((table for table in found if table is not None), 1))
    if not tables:
        wanted = " and ".join(names[0] for names in required.values())
        raise MissingColumnsError(f"{path} needs a header line with columns named {wanted}.")
    if sum(map(bool, tables)) > 1:
        raise InputError(f"{path} has such a table on more than one sheet. Save the one that you mean by itself.")
    return max(tables, key=len)


def find_table(
    path: Path, rows: Iterable[Line], required: Names, optional: Names | None = None, quoted: bool = False
) -> Table | None:
    """In numbered rows of cells, which may begin with a title. They are `quoted` if they were split from text."""
    lines = ((number, [_typed(cell) for cell in cells]) for number, cells in rows)
    for _, header in islice(lines, MOST_TITLE_LINES):
        if (columns := _find_columns(path, header, required, optional or {})) is not None:
            return _gather(path, lines, header, columns, quoted)
    return None


def _sheets(path: Path) -> Iterator[Iterator[Line]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(_content(path)))
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names]
    except CalamineError as error:
        raise InputError(f"{path} cannot be read as a workbook ({error}). Save it again, or as CSV.") from error
    for sheet in sheets:
        yield enumerate(sheet.to_python(skip_empty_area=False), 1)


def _typed(cell: object) -> str:
    """A workbook's number is written so that it cannot be taken for grouped thousands."""
    if not isinstance(cell, float):
        # Where semicolons part columns, Excel shows our tables in one, and what is typed beside it is saved after one.
        return str(cell).strip().strip("\ufeff\u200b\x1a;")
    return str(int(cell)) if cell.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", f"{cell:.15g}")


def read_text(path: Path) -> str:
    """In UTF-8, or as Excel and Notepad save text."""
    from bs4 import UnicodeDammit  # slow to import, and most runs read no table

    return UnicodeDammit(_content(path), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror}. Check the path, and close it if it is open."
        ) from None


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
        # A run's count_1 is the count of a class.
        if key in optional:
            ways.insert(0, [i for i in free if header[i].casefold() == names[0]])
        with_unit = [i for i in free if words[i] and words[i][-1] in UNITS_M]
        ways += [[i for i in with_unit if "".join(words[i][:-1]) == "".join(_words(name))] for name in names]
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


def _gather(path: Path, lines: Iterator[Line], header: list[str], columns: dict[str, list[int]], quoted: bool) -> Table:
    width = 1 + max(index for index, name in enumerate(header) if name or not index)
    rows = [(number, cells) for number, cells in lines if any(cells) and cells != header]
    has_units = rows and all(cell.strip("()[]").casefold() in (*UNITS_M, *OTHER_UNITS) for cell in rows[0][1])
    units = dict(enumerate(rows.pop(0)[1])) if has_units else {}
    headings = {key: f"{header[index]} {units.get(index, '')}".strip() for key, (index,) in columns.items()}
    table = Table(path, [], {key: [] for key in columns}, headings)
    for number, cells in rows:
        is_comment = re.match(r"#\s", cells[0]) and not any(cells[1:])
        is_whole = len(cells) >= width and all(cells[index] for (index,) in columns.values())
        if is_comment or (TOTAL.fullmatch(next(filter(None, cells))) and (number == rows[-1][0] or not is_whole)):
            continue
        table.lines.append(number)
        if any(cells[len(header) :]):
            raise table.fault(-1, "it has more fields than the header. Is a decimal comma taken for a separator?")
        # An open quotation mark swallows the lines after it.
        swallowed = (cell.partition("\n")[2] for cell in cells if quoted and "\n" in cell)
        if any(len(re.split("[,;\t|]", text)) >= width for text in swallowed):
            raise table.fault(-1, "a quotation mark before this line is not closed")
        for key, (index,) in columns.items():
            table.cells[key].append(cells[index] if index < len(cells) else "")
    return table
