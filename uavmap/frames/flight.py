"""A folder, or a whole memory card, becomes the frames of one survey."""

import filecmp
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mode

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from uavmap.errors import InputError
from uavmap.frames.control import read_control
from uavmap.frames.frame import ControlPoint, Flight, Frame, Skipped, tagged_xy_m, utm_epsg
from uavmap.frames.geotags import apply_geotags
from uavmap.frames.lens import Lens
from uavmap.frames.metadata import read_frame
from uavmap.frames.pixels import find_images

FEWEST_FRAMES = 3
SMALLEST_FRAME_PX = 480
STEEPEST_TILT_DEG = 55
LOWEST_FLIGHT_M = 1.5
STRAY_M = 500


def read_flight(folder: Path, geotags: Path | None = None, gcp: Path | None = None) -> Flight:
    """`geotags` is a table or a geo.txt of the frames' positions, and `gcp` a gcp_list.txt."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds the flight's frames.")
    folder = folder.resolve()
    read = [read_frame(path, path.relative_to(folder).as_posix()) for path in find_images(folder)]
    skipped = [frame for frame in read if isinstance(frame, Skipped)]
    frames = sorted((frame for frame in read if isinstance(frame, Frame)), key=lambda frame: frame.time_s or 0)
    warnings: tuple[str, ...] = ()

    def skip(reason: str, check: Callable[[Sequence[Frame]], Sequence[bool]]) -> None:
        checked = list(zip(frames, check(frames) if frames else (), strict=True))
        skipped.extend(Skipped(frame.name, reason) for frame, fails in checked if fails)
        frames[:] = [frame for frame, fails in checked if not fails]

    skip("it is a thumbnail", _thumbnails)
    skip("it is a copy of another frame", _copies)
    if geotags and frames:
        frames, warnings = apply_geotags(geotags, frames)
    places = {(frame.lon, frame.lat) for frame in frames if frame.located}
    if gcp and (len(places) < FEWEST_FRAMES or sum(frame.located for frame in frames) < len(frames) / 4):
        frames = [replace(frame, lon=np.nan, lat=np.nan, rtk_error_m=None, stated_error_m=None) for frame in frames]
    else:
        skip("it has no GNSS position", lambda frames: [not frame.located for frame in frames])
        skip(
            "it has the same position as all the others", lambda frames: [len(frames) > 1 == len(places)] * len(frames)
        )
        skip(f"it lies over {STRAY_M} m from the rest of the flight", _strays)
    skip("it was taken on the ground", _on_the_ground)
    skip("it looks at the horizon", _at_the_horizon)
    if len(frames) < FEWEST_FRAMES:
        raise InputError(
            f"{folder} holds {len(frames)} usable frames, and {FEWEST_FRAMES} are needed.{describe(skipped)} "
            "Give a folder of the drone's original, geotagged JPEGs, or their positions with --geotags or --gcp."
        )
    control, more = read_control(gcp, frames) if gcp else (None, ())
    epsg = _local_epsg(control.points if control and not frames[0].located else frames)
    return Flight(folder, tuple(frames), tuple(skipped), epsg, control, warnings + more)


def describe(skipped: Sequence[Skipped]) -> str:
    """One sentence for each reason, with an example."""
    example = {frame.reason: frame.name for frame in reversed(skipped)}
    return "".join(
        f" {example[reason]}{f' (like {count - 1} more)' if count > 1 else ''} was skipped: {reason}."
        for reason, count in Counter(frame.reason for frame in skipped).items()
    )


def _local_epsg(places: Sequence[Frame] | Sequence[ControlPoint]) -> int:
    return mode(utm_epsg(place.lon, place.lat) for place in places)


def _thumbnails(frames: Sequence[Frame]) -> list[bool]:
    """Cards hold small previews that carry their original's tags. A second lens may fire at the same moment too."""
    widest = {_shot(frame): frame.lens for frame in sorted(frames, key=lambda frame: frame.lens.width_px)}

    def is_small(lens: Lens, full: Lens) -> bool:
        scale = lens.width_px / full.width_px
        same_view = abs(lens.focal_px / full.focal_px / scale - 1) < 0.1
        return max(lens.size_px) < SMALLEST_FRAME_PX or scale < (1 if same_view else 0.5)

    return [is_small(frame.lens, widest[_shot(frame)]) for frame in frames]


def _shot(frame: Frame) -> tuple:
    return (frame.lon, frame.lat, frame.time_s) if frame.located else (frame.time_s or frame.path.stat().st_size,)


def _copies(frames: Sequence[Frame]) -> list[bool]:
    """A copy would vote twice for each of its false boxes."""
    earlier: dict[tuple, list[Path]] = defaultdict(list)
    copied = set()
    for frame in sorted(frames, key=lambda frame: len(frame.name)):
        twins = earlier[_shot(frame)]
        if any(filecmp.cmp(frame.path, twin, shallow=False) for twin in twins):
            copied.add(frame.name)
        twins.append(frame.path)
    return [frame.name in copied for frame in frames]


def _on_the_ground(frames: Sequence[Frame]) -> list[bool]:
    low = [frame.above_takeoff_m is not None and abs(frame.above_takeoff_m) < LOWEST_FLIGHT_M for frame in frames]
    # Below a take-off on a hill, a survey passes through zero too; but then its neighbours are near zero as well.
    airborne = [abs(frame.above_takeoff_m or 0) for frame, is_low in zip(frames, low, strict=True) if not is_low]
    return [is_low and min(airborne, default=0) > 3 * LOWEST_FLIGHT_M for is_low in low]


def _at_the_horizon(frames: Sequence[Frame]) -> list[bool]:
    limit = -np.cos(np.radians(STEEPEST_TILT_DEG))
    level = [frame.enu_to_camera is not None and frame.enu_to_camera[2, 2] > limit for frame in frames]
    # When most say so the tags are wrong, and the images decide.
    return [is_level and np.mean(level) < 0.5 for is_level in level]


def _strays(frames: Sequence[Frame]) -> list[bool]:
    xy_m = np.nan_to_num(tagged_xy_m(frames, _local_epsg(frames)), posinf=1e9, neginf=-1e9)
    coarse_m, cell = np.unique(np.round(xy_m / 50) * 50, axis=0, return_inverse=True)
    near = KDTree(coarse_m).query_pairs(STRAY_M, output_type="ndarray")
    links = coo_array((np.ones(len(near)), tuple(near.T)), shape=(len(coarse_m),) * 2)
    site = connected_components(links, directed=False)[1][cell]
    return (site != np.bincount(site).argmax()).tolist()
