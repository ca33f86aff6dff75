"""Ground control, from OpenDroneMap's gcp_list.txt."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uavmap.errors import InputError
from uavmap.frames.frame import Control, ControlPoint, Frame, Mark
from uavmap.frames.side_files import (
    HEADER_FORMS,
    FrameNames,
    OdmText,
    apart_m,
    leading_numbers,
    misplaced,
    read_odm_text,
)

LAYOUT = "x y z pixel_x pixel_y frame_name, and a label if you like"
FURTHEST_M = 300
"""From a point to the drone that saw it."""
FEWEST_WITHOUT_GNSS = 3


def read_control(path: Path, frames: Sequence[Frame]) -> tuple[Control, tuple[str, ...]]:
    """The points that are marked in these frames, and warnings."""
    text = read_odm_text(path)
    if text is None:
        raise InputError(
            f"{path} must begin with its coordinate system, {HEADER_FORMS}. Each line then holds {LAYOUT}."
        )
    names = FrameNames(path, frames)
    marks: dict[tuple, dict[Mark, Frame]] = defaultdict(dict)
    labels: dict[tuple, str] = {}
    unknown = []
    for line, fields in text.lines.items():
        numbers = leading_numbers(fields[:5])
        if len(numbers) < 5 or len(fields) < 6 or not np.isfinite(np.delete(numbers, 2)).all():
            raise text.fault(line, f"it must hold {LAYOUT}")
        end = 5 + names.length_in(fields[5:])
        if end == 5:
            unknown.append(fields[5])
            continue
        frame, (x, y, z, x_px, y_px) = names.one(" ".join(fields[5:end])), numbers
        if not frame.lens.shows(np.array([x_px, y_px]), -1):
            size = f"{frame.lens.width_px} × {frame.lens.height_px}"
            raise text.fault(line, f"the mark is outside {frame.name}, of {size} pixels. Mark the frames as they are")
        place = (x, y, None if np.isnan(z) else z)
        marks[place][Mark(frame.name, (x_px, y_px))] = frame
        labels.setdefault(place, " ".join(fields[end:]) or f"the point on line {line}")
    if not marks:
        raise InputError(f"{path} marks none of the flight's usable frames, such as {frames[0].name}. Check its names.")

    xyz = np.array(list(marks), float)
    places = text.lon_lat_altitude(xyz)
    _require_near(text, xyz, [next(iter(seen_in.values())) for seen_in in marks.values()])
    for place, is_on_earth in zip(marks, np.isfinite(places[:, 0]), strict=True):
        if not is_on_earth:
            raise InputError(f"{path}: {labels[place]} lies off the Earth. Check its coordinates.")
    points = (
        ControlPoint(labels[place], lon, lat, altitude_m, tuple(marks[place]))
        for place, (lon, lat, altitude_m) in zip(marks, places.tolist(), strict=True)
    )
    warnings = (
        f"{len(unknown)} of the marks in {path.name} went unused, as they are not on a usable frame of this flight: "
        f"{name}, for one."
        for name in unknown[:1]
    )
    return Control(path, tuple(points)), tuple(warnings)


def _require_near(text: OdmText, xyz: np.ndarray, seen_in: Sequence[Frame]) -> None:
    places, swapped = (text.lon_lat_altitude(xyz[:, axes]) for axes in ([0, 1, 2], [1, 0, 2]))
    if seen_in[0].located:
        drone = np.array([(frame.lon, frame.lat) for frame in seen_in])
    elif len(xyz) < FEWEST_WITHOUT_GNSS:
        raise InputError(
            f"{text.path} has {len(xyz)} of the {FEWEST_WITHOUT_GNSS} points that frames without GNSS need. "
            "Add points, or give the frames' positions with --geotags."
        )
    else:
        drone = places if np.isfinite(places[:, 0]).mean() > 0.5 else swapped
    distance_m, swapped_m = (np.quantile(apart_m(ways, drone), 0.5, method="lower") for ways in (places, swapped))
    if distance_m > FURTHEST_M:
        raise misplaced(text.path, distance_m, swapped_m <= FURTHEST_M)
