"""A folder, or a whole memory card, becomes the frames of one survey."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import mode

import numpy as np

from uavmap.errors import InputError
from uavmap.frames.card import list_card
from uavmap.frames.control import read_control
from uavmap.frames.copies import THUMBNAIL, find_copies
from uavmap.frames.frame import ControlPoint, Flight, Frame, Skipped, utm_epsg
from uavmap.frames.geotags import apply_geotags
from uavmap.frames.metadata import read_frame
from uavmap.frames.places import PATCH_S, STRAY_M, elsewhere, of_another_day, on_the_ground
from uavmap.frames.walk import RUN_MARKER
from uavmap.limits import check_extent

FEWEST_FRAMES = 3
SMALLEST_FRAME_PX = 480
STEEPEST_TILT_DEG = 55
FEWEST_OF_A_FLIGHT = 8
"""So many skipped frames may be the flight that the user meant."""
MOST_NAMED = 10


def read_flight(
    folder: Path,
    geotags: Path | None = None,
    gcp: Path | None = None,
    read: Callable[[Path, str], Frame | Skipped] = read_frame,
) -> Flight:
    """`geotags` is a table or a geo.txt of the frames' positions, and `gcp` a gcp_list.txt."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds the flight's frames.")
    folder = folder.resolve()
    paths, skipped = list_card(folder)
    found = [read(path, name) for name, path in paths.items()]
    skipped += [frame for frame in found if isinstance(frame, Skipped)]
    frames = sorted((frame for frame in found if isinstance(frame, Frame)), key=lambda frame: frame.time_s or 0)
    warnings: tuple[str, ...] = ()

    def drop(reasons: dict[Frame, str]) -> list[Frame]:
        dropped = [frame for frame in frames if frame in reasons]
        skipped.extend(Skipped(frame.name, reasons[frame]) for frame in dropped)
        frames[:] = [frame for frame in frames if frame not in reasons]
        return dropped

    def skip(reason: str, check: Callable[[Sequence[Frame]], Sequence[bool] | np.ndarray]) -> list[Frame]:
        return drop(
            {frame: reason for frame, fails in zip(frames, check(frames) if frames else (), strict=True) if fails}
        )

    skip(
        THUMBNAIL,
        lambda frames: [max(frame.lens.width_px, frame.lens.height_px) < SMALLEST_FRAME_PX for frame in frames],
    )
    skip("it is from the zoom lens, and the wide lens covers the flight", _zoomed)
    drop(find_copies(frames))
    if geotags and frames:
        frames, warnings = apply_geotags(geotags, frames)
    skip("it was taken on the ground", on_the_ground)
    skip("it looks at the horizon", _at_the_horizon)
    places = {(frame.lon, frame.lat) for frame in frames if frame.located}
    if gcp and (len(places) < FEWEST_FRAMES or sum(frame.located for frame in frames) < len(frames) / 4):
        frames = [replace(frame, lon=np.nan, lat=np.nan, rtk_error_m=None, stated_error_m=None) for frame in frames]
    else:
        skip("it has no GNSS position", lambda frames: [not frame.located for frame in frames])
        skip(
            "it has the same position as all the others", lambda frames: [len(frames) > 1 == len(places)] * len(frames)
        )
        far = skip(f"it lies over {STRAY_M} m from the rest of the flight", elsewhere)
        old = skip("it shows the same ground on another day", of_another_day)
        warnings += _other_flights(frames, far, old)
    if len(frames) < FEWEST_FRAMES:
        if (folder / RUN_MARKER).is_file():
            raise InputError(
                f"{folder} holds a run's results. Give the folder of the drone's photos, or for new rates use "
                "`uavmap prescribe`."
            )
        raise InputError(
            f"{folder} holds {len(frames)} usable frames, and {FEWEST_FRAMES} are needed.{describe(skipped, 1)} "
            "Give a folder of the drone's original, geotagged JPEGs, or their positions with --geotags or --gcp."
        )
    control, more = read_control(gcp, frames) if gcp else (None, ())
    epsg = _local_epsg(control.points if control and not frames[0].located else frames)
    flight = Flight(folder, tuple(frames), tuple(skipped), epsg, control, warnings + more)
    east_m, north_m = np.ptp(flight.known_xy_m, axis=0)
    check_extent(folder, east_m, north_m, "Run each block's frames from a folder of their own.")
    return flight


def describe(skipped: Sequence[Skipped], most_named: int = MOST_NAMED) -> str:
    """One sentence for each reason."""
    names = defaultdict(list)
    for frame in skipped:
        names[frame.reason].append(frame.name)
    return "".join(
        f" Skipped {', '.join(own[:most_named])}{f' and {len(own) - most_named:,} more' if own[most_named:] else ''}: "
        f"{reason}."
        for reason, own in names.items()
    )


def _other_flights(used: Sequence[Frame], far: Sequence[Frame], old: Sequence[Frame]) -> tuple[str, ...]:
    warnings, times_s = [], [frame.time_s for frame in used if frame.time_s]
    remedy = "To map the others, give a folder that holds only them."
    if len(far) >= FEWEST_OF_A_FLIGHT:
        warnings.append(
            f"{len(far)} frames, such as {far[0].name}, lie elsewhere and may be another flight. Only the largest "
            f"site was used: {len(used)} frames, from {used[0].name}. {remedy}"
        )
    if len(old) >= FEWEST_OF_A_FLIGHT:
        warnings.append(
            f"The same ground was flown on more than one day, so {len(old)} frames of {_days(old)} were left out. "
            f"Those used are of {_days(used)}. {remedy}"
        )
    if times_s and times_s[-1] - times_s[0] > PATCH_S:
        warnings.append(f"The frames are of {_days(used)}, so parts of the map may show the bloom at different stages.")
    return tuple(warnings)


def _days(frames: Sequence[Frame]) -> str:
    times_s = [frame.time_s for frame in frames if frame.time_s is not None]
    return " to ".join(dict.fromkeys(str(datetime.fromtimestamp(times_s[end], UTC).date()) for end in (0, -1)))


def _local_epsg(places: Sequence[Frame] | Sequence[ControlPoint]) -> int:
    return mode(utm_epsg(place.lon, place.lat) for place in places)


def _zoomed(frames: Sequence[Frame]) -> list[bool]:
    """Unless the survey was flown with the zoom lens. Taken beside the wide frames, they hardly overlap."""
    beside_wide = np.mean([frame.zoom for frame in frames]) < 0.75
    return [frame.zoom and bool(beside_wide) for frame in frames]


def _at_the_horizon(frames: Sequence[Frame]) -> np.ndarray:
    limit = -np.cos(np.radians(STEEPEST_TILT_DEG))
    level = np.array([frame.enu_to_camera is not None and frame.enu_to_camera[2, 2] > limit for frame in frames])
    down = sum(frame.enu_to_camera is not None for frame in frames) - level.sum()
    # When nearly all say so the tags are wrong, and the images decide.
    return level & (level.mean() < 0.5 or down >= max(FEWEST_OF_A_FLIGHT, len(frames) / 5))
