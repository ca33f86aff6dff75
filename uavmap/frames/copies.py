"""One exposure in several files. A copy would vote twice for each of its false boxes."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens
from uavmap.frames.pixels import read_rgb
from uavmap.frames.places import places_m

THUMBNAIL, COPY, DAMAGED = "it is a thumbnail", "it is a copy of another frame", "it is damaged or cut short"
SAME_PLACE_M = 0.3
"""A program that drops the XMP leaves the rounded position of the EXIF."""
MOST_TWINS = 12
"""More files than this share a moment only if the clock has stopped."""
SAMPLED_BYTES = 2**16
SAME_PICTURE = 0.97
"""A correlation. Neighbouring frames of a survey are far below it."""
NUMBER = re.compile(r"\d+")


def find_copies(frames: Sequence[Frame]) -> dict[Frame, str]:
    """With the reason to skip each. Only files with the same time and place but other bytes are decoded."""
    reasons: dict[Frame, str] = {}
    if groups := list(_alike(frames)):
        originality = _originality(frames)
    for group in groups:
        firsts = {_sample(frame): frame for frame in sorted(group, key=originality, reverse=True)}
        distinct = sorted(firsts.values(), key=originality)
        reasons |= dict.fromkeys(set(group) - set(distinct), COPY)
        if len(distinct) <= MOST_TWINS and (group[0].located or group[0].time_s):
            reasons |= _saved_again(distinct)
    return reasons


def _alike(frames: Sequence[Frame]) -> Iterator[list[Frame]]:
    """Groups outside which no frame has a copy."""

    def place(frame: Frame) -> object:
        return (frame.lon, frame.lat) if frame.located else frame.path.stat().st_size

    for moment in _shared(frames, lambda frame: frame.time_s or (place(frame),)):
        if len(moment) > MOST_TWINS:
            yield from _shared(moment, place)
        # A quick camera takes two frames in a second.
        elif not np.all(pdist(places_m(moment)) > SAME_PLACE_M):
            yield moment


def _shared(frames: Sequence[Frame], key: Callable[[Frame], object]) -> list[list[Frame]]:
    groups = defaultdict(list)
    for frame in frames:
        groups[key(frame)].append(frame)
    return [group for group in groups.values() if len(group) > 1]


def _saved_again(frames: Sequence[Frame]) -> dict[Frame, str]:
    """Of files from one moment, the likeliest original first."""
    reasons: dict[Frame, str] = {}
    glance = cache(_glance)
    for (first, second), apart_m in zip(combinations(frames, 2), pdist(places_m(frames)), strict=True):
        if first in reasons or second in reasons or apart_m > SAME_PLACE_M:
            continue
        if _is_preview(second.lens, first.lens):
            reasons[second] = THUMBNAIL
        elif (one := glance(first)) is None or (other := glance(second)) is None:
            reasons[first if one is None else second] = DAMAGED
        elif np.mean(one * other) > SAME_PICTURE:
            reasons[second] = COPY
    return reasons


def _originality(frames: Sequence[Frame]) -> Callable[[Frame], tuple]:
    """Sorts the original first, since side files use its name: the largest, with all its tags, and named in series."""

    def series(frame: Frame) -> tuple[str, int]:
        return NUMBER.sub("#", frame.name), int(NUMBER.findall(f"0 {frame.name}")[-1])

    members = Counter(series(frame)[0] for frame in frames)
    times_s = defaultdict(list)
    for frame in frames:
        times_s[series(frame)].append(frame.time_s or 0)

    def rank(frame: Frame) -> tuple:
        pattern, number = series(frame)
        neighbours_s = times_s[pattern, number - 1] + times_s[pattern, number + 1]
        gap_s = min((abs(time_s - (frame.time_s or 0)) or np.inf for time_s in neighbours_s), default=np.inf)
        tags = frame.located + frame.calibrated + (frame.enu_to_camera is not None)
        return -frame.lens.width_px, -tags, -members[pattern], gap_s, len(frame.name), frame.name

    return rank


def _is_preview(lens: Lens, full: Lens) -> bool:
    """A second lens may fire at the same moment too."""
    scale = lens.width_px / full.width_px
    same_view = abs(lens.focal_px / full.focal_px / scale - 1) < 0.1
    return scale < (1 if same_view else 0.5)


def _sample(frame: Frame) -> object:
    """Of the middle and the end, which no two pictures share. A whole flight may have been copied twice."""
    try:
        with frame.path.open("rb") as file:
            size, parts = file.seek(0, 2), []
            for start in (size // 2, max(size - SAMPLED_BYTES, 0)):
                file.seek(start)
                parts.append(file.read(SAMPLED_BYTES))
    except OSError:
        return frame
    return size, hashlib.sha256(b"".join(parts)).digest()


def _glance(frame: Frame) -> np.ndarray | None:
    """The picture's detail at 48 px, with a mean square of 1. None if it cannot be decoded."""
    try:
        rgb = read_rgb(frame.path, 1 / 8, (frame.lens.width_px, frame.lens.height_px))
    except InputError:
        return None
    grey = cv2.resize(rgb[..., 1].astype(np.float32), (48, 48), interpolation=cv2.INTER_AREA)
    detail = grey - cv2.blur(grey, (9, 9))
    return detail / (np.sqrt(np.mean(detail**2)) + 1e-6)
