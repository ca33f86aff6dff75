"""What a spreadsheet makes of tree IDs that look like dates or numbers: 3-12 becomes 12-Mar, and 3.10 becomes 3.1."""

import math
import re
from collections.abc import Sequence

from uavmap.numerals import PLAIN

# As English, German, Dutch, French, Spanish, Portuguese, Italian and the Nordic languages shorten them.
MONTHS = (
    "jan|janv|jän|ene|gen|feb|févr|fev|mar|mars|mär|mrz|mrt|apr|avr|abr|may|mai|mei|mag|maj|jun|juin|giu|jul|juil|lug|"
    "aug|août|ago|sep|sept|set|oct|okt|out|ott|nov|dec|déc|dez|dic|des"
)
DAY = r"(0?[1-9]|[12]\d|3[01])"
YEAR = r"(19|20)\d\d"
DATE = re.compile(
    rf"{DAY}(\. ?|[-/])({MONTHS})\.?([-/ ]\d+)?|({MONTHS})\.?[-/ ]\d\d|{DAY}([-/.] ?{DAY})[-/.] ?{YEAR}\.?"
    rf"|{YEAR}([-/.] ?{DAY}){{2}}\.?( 00:00:00)?|(\d+[年月日년월일] ?){{2,3}}",
    re.IGNORECASE,
)
ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d\d")
ROUNDED_SHARE = 1e-5
"""Long numbers are saved as they are shown, with six digits."""
REMEDY = "Enter the IDs again in a column that is formatted as text"


def is_mangled(cell: str) -> bool:
    # No spreadsheet writes a month in capitals, and a block may well be called MAR.
    return bool(ROUNDED.fullmatch(cell) or (DATE.fullmatch(cell) and not re.search("[A-Z]{3}", cell)))


def first_mangled(cells: Sequence[str]) -> int | None:
    """Gen-01, Gen-02 and so on are a breeder's own: among many IDs, a spreadsheet would have made other dates too."""
    rows = [row for row, cell in enumerate(cells) if is_mangled(cell)]
    word, *others = {re.sub(r"\W+\d\d$", "", cells[row]) for row in rows} or {""}
    return None if not rows or (rows[1:] and word.isalpha() and not others) else rows[0]


def could_become(tree_id: str, cell: str) -> bool:
    """Whether a spreadsheet, in some locale, saves this ID so."""
    before, after = as_number(tree_id), as_number(cell)
    if before is not None and after is not None:
        return math.isclose(before, after, rel_tol=ROUNDED_SHARE if ROUNDED.fullmatch(cell) else 0)
    if not re.fullmatch(r"\d+([-/.]\d+){1,2}", tree_id):
        return False
    own, kept = ({int(digits) % 100 for digits in re.findall(r"\d+", text)} for text in (tree_id, cell))
    # A month that is spelled out has lost its number.
    return is_mangled(cell) and len(own - kept) <= any(map(str.isalpha, cell)) and bool(own & kept)


def as_number(text: str) -> float | None:
    return float(text) if re.fullmatch(PLAIN, text := text.replace(",", ".")) else None
