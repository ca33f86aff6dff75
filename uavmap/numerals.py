"""Numbers and angles in the spellings of a table's cells. A spelling that could mean two values is a ValueError."""

import re
from collections.abc import Iterable
from typing import Literal

Mark = Literal[".", ","] | None

TO_ASCII = {ord("\N{MINUS SIGN}"): ord("-")} | {code + 0xFEE0: code for code in range(ord("!"), ord("~"))}
"""With the full-width forms that East Asian keyboards type."""
PLAIN = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
# Such as 1,234, which is a thousand times larger in one country than in the next.
TWOFOLD = r"[-+]?[1-9]\d{0,2}[.,]\d{3}"
DECIMAL = re.compile(r"[-+]?(\d+|\d{1,3}(?P<gap>[.,\s'])\d{3}((?P=gap)\d{3})*(?!(?P=gap)))(?P<mark>[.,])\d+")
SEXAGESIMAL = (
    r"""(\d+)\s*(?:°|º|deg|d|:|\s)\s*([\d.]+)\s*(?:['\u2032\u2019m:]|\s|$)\s*(?:([\d.]+)\s*(?:["\u2033\u201d]|'')?)?"""
)


def decimal_mark(cells: Iterable[str]) -> Mark:
    """The one mark that the table's numbers leave no doubt about, if there is one."""
    decimals = (DECIMAL.fullmatch(cell) for cell in cells)
    marks = {found["mark"] == "," for found in decimals if found and not re.fullmatch(TWOFOLD, found[0])}
    return None if len(marks) != 1 else "," if marks.pop() else "."


def to_number(cell: str, mark: Mark) -> float:
    text = re.sub(r"(?<=\d)[\s'\u2019](?=\d{3}\b)", "", _tidy(cell))
    if re.fullmatch(TWOFOLD, text) and mark != text[-4] and (mark or text[-4] == ","):
        raise ValueError(f"{cell} could be thousands or decimals. Write it without a thousands separator, or add a 0")
    if grouped := re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,])\d{3}((\1\d{3})+|(\1\d{3})*(?!\1)[.,]\d+)", text):
        text = text.replace(grouped[1], "")
    if not re.fullmatch(PLAIN, text := text.replace(",", ".")):
        raise ValueError(f"{cell!r} is not a number")
    return float(text)


def to_degrees(cell: str, axis: Literal["lon", "lat"]) -> float:
    name, limit, (positive, negative) = ("longitude", 180, "EW") if axis == "lon" else ("latitude", 90, "NS")
    parts = re.fullmatch(r"([NSEW]?)\s*([-+]?)(.*?)\s*([NSEW]?)", _tidy(cell).replace(",", "."), re.S)
    assert parts
    side, sign, text = parts[1] + parts[4], parts[2], parts[3]
    if re.fullmatch(PLAIN, text.rstrip("°º ")):
        degrees = float(text.rstrip("°º "))
    elif (angle := re.fullmatch(SEXAGESIMAL, text)) and max(float(angle[2]), float(angle[3] or 0)) <= 60:
        degrees = int(angle[1]) + float(angle[2]) / 60 + float(angle[3] or 0) / 3600
    else:
        raise ValueError(f"{cell!r} is not a number")
    if not abs(degrees) <= limit or side not in ("", positive, negative) or (sign == "-" and side == positive):
        raise ValueError(f"{cell} is not a {name}")
    return -degrees if sign == "-" or side == negative else degrees


def _tidy(cell: str) -> str:
    return cell.translate(TO_ASCII).lstrip("' ")
