"""What geotag and control files share: how they name frames, and OpenDroneMap's text layout."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

import numpy as np
from pyproj import CRS, Geod

from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import IMAGE_SUFFIXES
from uavmap.numerals import PLAIN
from uavmap.reprojection import parse_crs, reproject, swapped_axes
from uavmap.tables import read_text

UTM_HEADER = re.compile(r"WGS\s?84[\s/]+UTM\s+(?:zone\s+)?(\d{1,2})\s*([NS])", re.IGNORECASE)
CRS_HEADER = re.compile(r"WGS\s?84|\+(proj|init)=|(EPSG|ESRI)\s?:|[A-Z]+CR?S\[", re.IGNORECASE)
COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A)")
"""But not a spreadsheet's #REF! in place of a number."""
HEADER_FORMS = "such as EPSG:4326, WGS84 UTM 49N or +proj=utm +zone=49 +datum=WGS84"
FRAME_SUFFIXES = {*IMAGE_SUFFIXES, ".dng"}

Fit = tuple[int, bool]
"""How many folders a name shares with a frame's path, and whether it has the same extension."""


class FrameNames:
    """Side files name frames in any case, with or without folders and extension, often by another machine's path."""

    def __init__(self, path: Path, frames: Sequence[Frame]) -> None:
        self.path = path
        self.by_stem: dict[str, list[Frame]] = defaultdict(list)
        for frame in frames:
            self.by_stem[_name_parts(frame.path.as_posix())[1]].append(frame)

    def find(self, name: str) -> tuple[list[Frame], Fit]:
        """The frames that `name` fits best, maybe none, and how well."""
        folders, stem, suffix = _name_parts(name)
        fits = {}
        for frame in self.by_stem.get(stem, ()):
            own_folders, _, own_suffix = _name_parts(frame.path.as_posix())
            same = [a == b for a, b in zip(folders[::-1], own_folders[::-1], strict=False)]
            fits[frame] = [*same, False].index(False), suffix == own_suffix
        best = max(fits.values(), default=(0, False))
        return [frame for frame, fit in fits.items() if fit == best], best

    def length_in(self, fields: Sequence[str]) -> int:
        """How many of the first fields make up a frame's name, which may hold spaces; 0 if none do."""
        return next((end for end in range(len(fields), 0, -1) if self.find(" ".join(fields[:end]))[0]), 0)

    def one(self, name: str) -> Frame:
        first, *others = self.find(name)[0]
        if others:
            raise InputError(
                f"{self.path} names {name}, which could be {first.name} or {others[0].name}. "
                "Give each name with its folder and extension."
            )
        return first


@dataclass(frozen=True)
class OdmText:
    """A line that names the coordinate system, then lines of fields."""

    path: Path
    crs: CRS
    lines: dict[int, list[str]]

    def lon_lat_altitude(self, xyz: np.ndarray) -> np.ndarray:
        """(n, 3) to (n, 3), infinite for what is not on Earth. Heights keep their datum, but become metres."""
        known = np.column_stack([xyz[:, :2], np.nan_to_num(xyz[:, 2])])
        lon, lat, altitude_m = reproject(self.path, known, self.crs, 4979).T
        if not self.crs.is_geocentric:
            unit = self.crs.axis_info[-1]
            altitude_m = xyz[:, 2] * (unit.unit_conversion_factor if self.crs.is_projected else 1)
        off_earth = ~((np.abs(lat) <= 90) & (np.abs(lon) <= 360))
        return np.where(off_earth[:, None], np.inf, np.column_stack([lon, lat, altitude_m]))

    def fault(self, line: int, text: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {text}.")


def read_odm_text(path: Path) -> OdmText | None:
    """None if the file does not begin with a coordinate system."""
    numbered = enumerate((line.strip() for line in read_text(path).splitlines()), 1)
    lines = [(number, line) for number, line in numbered if line.strip(",; \x1a") and not COMMENT.match(line)]
    header = lines[0][1].strip("'\",; \t") if lines else ""
    if not CRS_HEADER.match(header):
        return None
    if utm := UTM_HEADER.fullmatch(header):
        header = f"+proj=utm +zone={utm[1]} +datum=WGS84" + (" +south" if utm[2] in "Ss" else "")
    return OdmText(path, parse_crs(path, header), {number: _fields(line) for number, line in lines[1:]})


def leading_numbers(fields: Sequence[str]) -> list[float]:
    numbers = []
    for field in fields:
        if not re.fullmatch(f"{PLAIN}|nan", text := field.replace(",", "."), re.IGNORECASE):
            break
        numbers.append(float(text))
    return numbers


def apart_m(lon_lat: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Between the rows of two (n, 2) arrays; infinite where one is not on Earth."""
    return np.nan_to_num(Geod(ellps="WGS84").inv(*lon_lat[:, :2].T, *other[:, :2].T)[2], nan=np.inf)


def misplaced(path: Path, distance_m: float, swapped_fits: bool) -> InputError:
    if swapped_fits:
        return swapped_axes(path)
    how_far = f"{distance_m / 1000:,.0f} km" if distance_m > 10_000 else f"{distance_m:.0f} m"
    where = f"lies {how_far} from the frames' own positions" if np.isfinite(distance_m) else "lies off the Earth"
    return InputError(f"{path} {where}. Check its coordinate system and signs, and that it belongs to this flight.")


def _fields(line: str) -> list[str]:
    """Spaces or tabs part them, unless a spreadsheet has saved the file."""
    separator = ";" if ";" in line else "," if re.search(r", ?[-+\d.]+,", line) else r"\s+"
    return [field for part in re.split(separator, line) if (field := part.strip(' \t"'))]


def _name_parts(name: str) -> tuple[tuple[str, ...], str, str]:
    # macOS stores an accent apart from its letter.
    path = PurePosixPath(unicodedata.normalize("NFC", unquote(name)).strip().replace("\\", "/").casefold())
    has_suffix = path.suffix in FRAME_SUFFIXES
    return path.parent.parts, path.stem if has_suffix else path.name, path.suffix if has_suffix else ""
