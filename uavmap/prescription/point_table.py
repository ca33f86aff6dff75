"""Points in longitude and latitude, from a table as people type it or a spreadsheet saves it."""

import csv
import re
from pathlib import Path

import numpy as np

from uavmap.errors import InputError

LON_NAMES = ("lon", "longitude", "long", "lng", "x", "easting")
LAT_NAMES = ("lat", "latitude", "y", "northing")


def read_points(path: Path) -> np.ndarray | None:
    """(n, 2) longitude and latitude in the file's order, or None if no header names such columns."""
    # Only the numbers are used, so names in another encoding do no harm.
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines(keepends=True)
    for header, line in enumerate(lines[:20]):
        for delimiter in ",;\t|":
            names = [_first_word(name) for name in next(csv.reader([line], delimiter=delimiter), [])]
            columns = [_column(path, names, wanted) for wanted in (LON_NAMES, LAT_NAMES)]
            if columns[0] is not None and columns[1] is not None:
                return _read_rows(path, lines, header, delimiter, len(names), (columns[0], columns[1]))
    return None


def _first_word(name: str) -> str:
    """So that "Latitude (deg)", "GPS lat" and "lat_dd" are found."""
    return next((word for word in re.findall("[a-z]+", name.lower()) if word != "gps"), "")


def _column(path: Path, names: list[str], wanted: tuple[str, ...]) -> int | None:
    name = next((name for name in wanted if name in names), None)
    if name and names.count(name) > 1:
        raise InputError(f"{path} has more than one {name} column. Keep one, with one point on each line.")
    return names.index(name) if name else None


def _read_rows(
    path: Path, lines: list[str], header: int, delimiter: str, width: int, columns: tuple[int, int]
) -> np.ndarray:
    points = []
    rows = csv.reader(lines[header + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if not "".join(row).strip() or (row[0].startswith("#") and len(row) <= max(columns)):
                continue
            if "".join(row[width:]).strip():
                raise ValueError("it has more fields than the header")
            if len(row) <= max(columns):
                raise ValueError("it has fewer fields than the header")
            points.append([_degrees(row[column], limit) for column, limit in zip(columns, (180, 90), strict=True)])
    except (ValueError, csv.Error) as error:
        raise InputError(
            f"{path}, line {header + 1 + rows.line_num}: {error}. Give each point's longitude and latitude in "
            "decimal degrees, such as 109.31905 and 18.42203."
        ) from error
    return np.reshape(points, (-1, 2))


def _degrees(text: str, limit: int) -> float:
    try:
        degrees = float(text.strip("' °").replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        raise ValueError(f"{text!r} is not a number") from None
    if not abs(degrees) <= limit:
        raise ValueError(f"{text} is not {'a longitude' if limit == 180 else 'a latitude'}")
    return degrees
