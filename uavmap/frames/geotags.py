"""Positions from a side file: a table, or OpenDroneMap's geo.txt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from pyproj import Transformer

from uavmap.errors import InputError
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.frame import Frame, tagged_xy_m, utm_epsg
from uavmap.frames.metadata import rtk_error_m
from uavmap.frames.side_files import (
    HEADER_FORMS,
    Fit,
    FrameNames,
    OdmText,
    apart_m,
    leading_numbers,
    misplaced,
    read_odm_text,
)
from uavmap.reprojection import swapped_axes
from uavmap.tables import LAT_NAMES, LON_NAMES, WORKBOOKS, MissingColumnsError, Table, read_table

FURTHEST_M = 100
"""From the position in a frame's own tags."""
ROUNDING_M = 0.25
"""exiftool prints hundredths of a second of arc."""
NOUNS = ("file", "image", "photo", "frame", "picture")
ERROR_WORDS = ("accuracy", "acc", "std", "sd", "sigma", "error")


def _error_names(*axes: str) -> tuple[str, ...]:
    return tuple(f"{a} {b}" for axis in axes for word in ERROR_WORDS for a, b in ((axis, word), (word, axis)))


REQUIRED = {
    "name": ("SourceFile", "path", *(f"{noun} name" for noun in NOUNS), *NOUNS, "name", "label", "image id"),
    "lon": (*LON_NAMES, "x longitude", "x easting"),
    "lat": (*LAT_NAMES, "y latitude", "y northing"),
}
OPTIONAL = {
    "altitude": (
        "altitude",
        "alt",
        "absolute altitude",
        "ellipsoidal height",
        "height",
        "elevation",
        "z",
        "z altitude",
    ),
    "yaw": ("GimbalYawDegree", "gimbal yaw", "yaw"),
    "pitch": ("GimbalPitchDegree", "gimbal pitch", "pitch"),
    "roll": ("GimbalRollDegree", "gimbal roll", "roll"),
    "level_error": (*_error_names("horizontal", "horz", "xy", "h"), "accuracy"),
    "up_error": _error_names("vertical", "vert", "z", "v", "u", "up", "alt", "height"),
    "east_error": _error_names("x", "e", "east", "lon"),
    "north_error": _error_names("y", "n", "north", "lat"),
    "lon_side": ("LongitudeRef",),
    "lat_side": ("LatitudeRef",),
    "altitude_side": ("AltitudeRef",),
}


@dataclass(frozen=True, eq=False)
class _Rows:
    names: list[str]
    places: np.ndarray
    """(n, 3): longitude, latitude and altitude. NaN where not given, and infinite off the Earth."""
    swapped: np.ndarray
    """The same, were the file's axes the other way round."""
    angles_deg: np.ndarray
    errors_m: np.ndarray


def apply_geotags(path: Path, frames: Sequence[Frame]) -> tuple[list[Frame], tuple[str, ...]]:
    """The frames with the file's positions in place of their own, and warnings."""
    text = None if path.suffix.lower() in WORKBOOKS else read_odm_text(path)
    names = FrameNames(path, frames)
    rows = _from_text(text, names) if text else _from_table(path, frames)
    row_of = _match_rows(rows, names)
    if not row_of:
        raise InputError(f"{path} gives no position for any of the flight's frames, such as {frames[0].name}.")
    _require_near(path, rows, row_of, frames)
    pitch_deg = rows.angles_deg[:, 1][np.isfinite(rows.angles_deg[:, 1])]
    # DJI's camera looks down at -90, and that of OpenDroneMap and Pix4D at 0.
    nadir_pitch_deg = -90 if len(pitch_deg) and np.median(pitch_deg) < -40 else 0
    tagged = [_tagged(frame, rows, row_of[frame], nadir_pitch_deg) if frame in row_of else frame for frame in frames]
    kept = [frame.name for frame in frames if frame.located and frame not in row_of]
    warnings = (
        f"{path.name} has no position for {len(kept)} of the frames, such as {name}; they keep their own."
        for name in kept[:1]
    )
    return tagged, tuple(warnings)


def _from_text(text: OdmText, frame_names: FrameNames) -> _Rows:
    names, values = [], np.full((len(text.lines), 8), np.nan)
    for row, (line, fields) in enumerate(text.lines.items()):
        end = frame_names.length_in(fields)
        numbers, mistyped = leading_numbers(fields[end:])[:8], False
        if len(numbers) < min(8, len(fields) - end):
            mistyped = bool(re.match(r"[-+.]?\d", fields[end + len(numbers)]))
        if end and (len(numbers) < 2 or mistyped):
            raise text.fault(line, "it must hold a frame's name, x and y, then if known z, three angles and two errors")
        values[row, : len(numbers)] = numbers
        names.append(" ".join(fields[:end]))
    places, swapped = (text.lon_lat_altitude(values[:, axes]) for axes in ([0, 1, 2], [1, 0, 2]))
    places[_no_fix(values)] = np.nan
    return _Rows(names, places, swapped, values[:, 3:6], values[:, 6:])


def _from_table(path: Path, frames: Sequence[Frame]) -> _Rows:
    try:
        table = read_table(path, REQUIRED, OPTIONAL)
    except MissingColumnsError as error:
        raise InputError(
            f"{path} needs a header line with columns named file, longitude and latitude; or, as a geo.txt, "
            f"a first line with its coordinate system, {HEADER_FORMS}."
        ) from error
    for key in table.cells.keys() - {"name"}:
        table.cells[key] = [_without_words(cell) for cell in table.cells[key]]

    def column(key: str, read: Callable[[str], np.ndarray] = table.metres) -> np.ndarray:
        return read(key) if key in table else np.full(len(table), np.nan)

    places = np.column_stack([_lon_lat(table, frames), column("altitude")])
    for axis, (key, negative) in enumerate({"lon_side": "W", "lat_side": "S", "altitude_side": "B1"}.items()):
        if key in table:
            flipped = [side[:1].upper() in tuple(negative) for side in table.text(key)]
            places[flipped, axis] = -np.abs(places[flipped, axis])
    places[_no_fix(places)] = np.nan
    level_m = column("level_error") if "level_error" in table else np.hypot(column("east_error"), column("north_error"))
    angles_deg = np.column_stack([column(key, table.numbers) for key in ("yaw", "pitch", "roll")])
    errors_m = np.column_stack([level_m, column("up_error")])
    return _Rows(table.text("name"), places, places[:, [1, 0, 2]], angles_deg, errors_m)


def _without_words(cell: str) -> str:
    """exiftool writes "12.5 m Below Sea Level"."""
    if metres := re.fullmatch(r"([-+\d.,]+) ?m(?: (Above|Below) Sea Level)?", cell):
        return ("-" if metres[2] == "Below" else "") + metres[1]
    return cell


def _lon_lat(table: Table, frames: Sequence[Frame]) -> np.ndarray:
    """A table names no coordinate system, so metres can only be those of the frames' own UTM zone."""
    xy = table.coordinates()
    if not (np.abs(xy) > 360).any():
        return xy
    own = next((frame for frame in frames if frame.located), None)
    if own is None:
        raise InputError(
            f"{table.path} holds metres, of an unknown system. Give degrees, or a geo.txt that begins with its "
            f"coordinate system, {HEADER_FORMS}."
        )
    epsg = utm_epsg(own.lon, own.lat)
    x_m, y_m = xy.T
    east_m = tagged_xy_m([own], epsg)[0, 0]
    if abs(np.nanmedian(y_m) - east_m) < abs(np.nanmedian(x_m) - east_m) / 100:
        raise swapped_axes(table.path)
    lon_lat = np.column_stack(Transformer.from_crs(epsg, 4326, always_xy=True).transform(x_m, y_m))
    return np.where(_no_fix(xy)[:, None], np.nan, lon_lat)


def _no_fix(xy: np.ndarray) -> np.ndarray:
    return (np.isnan(xy[:, :2]) | (xy[:, :2] == 0)).any(1)


def _match_rows(rows: _Rows, names: FrameNames) -> dict[Frame, int]:
    fits = {row: names.find(rows.names[row]) for row in np.flatnonzero(~np.isnan(rows.places[:, 0])).tolist()}
    found = [(frame, fit, row) for row, (frames, fit) in fits.items() for frame in frames]
    best: dict[Frame, tuple[Fit, int]] = {}
    for frame, fit, row in sorted(found, key=lambda item: item[1], reverse=True):
        best_fit, best_row = best.setdefault(frame, (fit, row))
        if fit == best_fit and (rows.places[row, :2] != rows.places[best_row, :2]).any():
            raise InputError(f"{names.path} gives {frame.name} two positions. Keep one, or add their folders.")
    return {names.one(rows.names[row]): row for _, row in best.values()}


def _require_near(path: Path, rows: _Rows, row_of: dict[Frame, int], frames: Sequence[Frame]) -> None:
    located = {frame: row for frame, row in row_of.items() if frame.located}
    own, used = np.array([(frame.lon, frame.lat) for frame in located]), list(located.values())
    # A camera without a receiver may repeat one stale position, which says nothing.
    if not located or len({(frame.lon, frame.lat) for frame in frames if frame.located}) < 2:
        used = list(row_of.values())
        own = (rows.places if np.isfinite(rows.places[used, 0]).all() else rows.swapped)[used]
    distance_m, swapped_m = (np.median(apart_m(places[used], own)) for places in (rows.places, rows.swapped))
    if distance_m > FURTHEST_M:
        raise misplaced(path, distance_m, swapped_m <= FURTHEST_M)
    for frame, row in row_of.items():
        if np.isinf(rows.places[row, 0]):
            raise InputError(f"{path} puts {frame.name} off the Earth. Check its coordinates.")


def _tagged(frame: Frame, rows: _Rows, row: int, nadir_pitch_deg: float) -> Frame:
    (lon, lat, altitude_m), (level_m, up_m) = rows.places[row].tolist(), rows.errors_m[row].tolist()
    yaw_deg, pitch_deg, roll_deg = np.nan_to_num(rows.angles_deg[row]).tolist()
    if frame.enu_to_camera is None and np.isfinite(rows.angles_deg[row, 1]) and (yaw_deg or pitch_deg or roll_deg):
        frame = replace(frame, enu_to_camera=enu_to_camera(yaw_deg, pitch_deg, roll_deg, nadir_pitch_deg))
    error_m = (level_m, up_m if up_m > 0 else 2 * level_m) if level_m > 0 else None
    # A listing of the frames' own tags has only lost digits, and the state of the fix.
    if (
        frame.stated_error_m
        and not error_m
        and apart_m(rows.places[[row]], np.array([[frame.lon, frame.lat]])) < ROUNDING_M
    ):
        return frame
    return replace(
        frame,
        lon=lon,
        lat=lat,
        altitude_m=frame.altitude_m if np.isnan(altitude_m) else altitude_m,
        stated_error_m=error_m and (error_m[0], np.inf if np.isnan(altitude_m) else error_m[1]),
        rtk_error_m=rtk_error_m(error_m),
        geotagged=True,
    )
