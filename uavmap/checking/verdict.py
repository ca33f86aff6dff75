"""Whether `run` will be able to count a flight, in plain words."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
from pyproj import Transformer
from scipy.special import bdtr
from shapely.geometry.base import BaseGeometry

from uavmap.cameras.features import FrameStore, extract_features
from uavmap.cameras.priors import read_priors
from uavmap.checking.advice import advise
from uavmap.checking.coverage import Coverage, Hole, find_coverage
from uavmap.checking.pattern import Pattern, find_pattern
from uavmap.checking.probes import choose_probes, take_probes
from uavmap.checking.sketch import Sketch, sketch_flight
from uavmap.counting.sharpness import is_sharp
from uavmap.counting.views import FEWEST_VIEWS
from uavmap.errors import InputError
from uavmap.frames.frame import Flight, Frame
from uavmap.frames.tags import read_tags
from uavmap.recipes.recipe import Target

Grade = Literal["good", "marginal", "poor"]
GRADES: tuple[Grade, ...] = ("good", "marginal", "poor")
MOST_UNSEEN_SHARE = 0.05
"""Of the block, before it is worth flying again."""
NEAR_THE_LIMIT = (0.9, 1.05)
"""Times the coarsest resolution. Between these, the distance that a few pairs give is too rough to decide."""
GOOD_VIEWS = 4
SHARPNESS_PX = 100e6
"""How many pixels there is time to test."""
THREADS = 4
MOST_HOLES_NAMED = 3


@dataclass(frozen=True)
class Finding:
    subject: str
    grade: Grade
    """Marginal: the run will count, but less well or not quite everywhere. Poor: it will leave trees unseen."""
    text: str


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]
    advice: tuple[str, ...]
    """How to fly again."""
    top_m: float | None = None
    """The median distance down to the top of the canopy. None if no frames matched."""

    @property
    def grade(self) -> Grade:
        return max((finding.grade for finding in self.findings), key=GRADES.index)


def check_flight(flight: Flight, target: Target, boundary: BaseGeometry | None = None) -> Verdict:
    """`boundary` is in the flight's UTM zone."""
    frames = flight.frames
    priors = read_priors(frames, flight.epsg)
    if not priors.located:
        raise InputError(f"The frames in {flight.folder} have no positions to check. Give them with --geotags.")
    pairs = choose_probes(priors)
    # Decoding frees the interpreter, and worker processes would take longer to start than the whole check.
    with TemporaryDirectory(prefix="uavmap-") as folder, ThreadPoolExecutor(THREADS) as pool:
        store, sample = FrameStore(Path(folder)), [frames[index] for index in np.unique(pairs)]
        whole = dict(zip(sample, pool.map(partial(extract_features, store), sample), strict=True))
        damaged = [frame for frame in sample if not whole[frame]]
        pairs = pairs[[all(whole[frames[index]] for index in pair) for pair in pairs]]
        priors, probes = take_probes(frames, priors, store, pairs)
        card = [_damage(damaged, len(sample))] if damaged else []
        sketch = sketch_flight(frames, priors, probes) if probes else None
        # Where frames are too coarse, or of unknown scale, it remains to say whether they are sharp in themselves.
        scales = np.minimum(sketch.m_per_px / target.coarsest_m_per_px, 1) if sketch else np.full(len(frames), 0.3)
        jobs = [(frames[index], float(scales[index])) for index in np.unique(pairs)]
        pixels = sum(frame.lens.size_px.prod() * scale**2 for frame, scale in jobs)
        jobs = jobs[:: int(np.clip(np.ceil(pixels / SHARPNESS_PX), 1, 4))]
        blurred = [
            job[0] for job, sharp in zip(jobs, pool.map(partial(is_sharp, store), jobs), strict=True) if not sharp
        ]

    if sketch is None:
        text = f"None of {len(pairs)} pairs of consecutive frames match from two places, so the run could not use them."
        remedy = "Fly a grid with 80% forward and 70% side overlap, the camera straight down and a fast shutter."
        blur = [_blur(blurred, len(jobs), GOOD_VIEWS)] if jobs else []
        return Verdict((*card, Finding("Overlap", "poor", text), *blur), (remedy,))
    pattern = find_pattern(sketch, priors)
    coverage = find_coverage(sketch, pattern, boundary)
    findings = (
        *card,
        _resolution(sketch, target),
        _overlap(sketch, pattern, coverage, len(probes), len(pairs)),
        _blur(blurred, len(jobs), coverage.views),
        _coverage(flight, pattern, coverage, boundary is not None),
    )
    exposures_s = [exposure_s for frame, _ in jobs if (exposure_s := read_tags(frame.path).number("ExposureTime"))]
    advice = advise(sketch, pattern, target, max(exposures_s, default=None), bool(blurred))
    return Verdict(findings, tuple(advice), float(np.median(sketch.top_m)))


def _grade(poor: bool, marginal: bool) -> Grade:
    return "poor" if poor else "marginal" if marginal else "good"


def _damage(damaged: Sequence[Frame], tried: int) -> Finding:
    text = f"{len(damaged)} of {tried} frames tried, such as {damaged[0].name}, are damaged. Copy the card again."
    return Finding("Files", _grade(2 * len(damaged) >= tried, True), text)


def _resolution(sketch: Sketch, target: Target) -> Finding:
    m_per_px, coarsest = sketch.m_per_px, target.coarsest_m_per_px
    text = (
        f"{100 * np.median(m_per_px):.2f} cm a pixel at the top of the canopy, {np.median(sketch.top_m):.1f} m below "
        f"the camera; {target.noun} need {100 * coarsest:.2g} cm or finer."
    )
    near, too_coarse = (float(np.mean(m_per_px > share * coarsest)) for share in NEAR_THE_LIMIT)
    poor, marginal = too_coarse > 2 * MOST_UNSEEN_SHARE, near > MOST_UNSEEN_SHARE
    if poor and np.median(m_per_px) < coarsest:
        text += f" About {too_coarse:.0%} of the frames are too far from it."
    elif marginal and not poor:
        text += " Part of the flight is so near that limit that low trees may go unseen."
    return Finding("Resolution", _grade(poor, marginal), text)


def _overlap(sketch: Sketch, pattern: Pattern, coverage: Coverage, matched: int, tried: int) -> Finding:
    forward, side = pattern.overlaps(float(np.median(sketch.top_m)))
    sideways = "(there are no parallel lines)" if side is None else f"and {max(side, 0):.0%} side"
    text = (
        f"{max(forward, 0):.0%} forward {sideways} at the top of the canopy, so a place is in about "
        f"{coverage.views:.0f} of the frames. Counting needs {FEWEST_VIEWS}, and is best with {GOOD_VIEWS} or more."
    )
    loose = matched < 0.75 * tried
    if loose:
        text += f" Only {matched} of {tried} pairs of consecutive frames match, so frames may go unused."
    too_thin = forward < 1 - 1 / FEWEST_VIEWS or (side or 0) < 0
    poor = 2 * matched < tried or (too_thin and coverage.holes_m2 > MOST_UNSEEN_SHARE * coverage.block_m2)
    return Finding("Overlap", _grade(poor, loose or too_thin or coverage.views < GOOD_VIEWS), text)


def _blur(blurred: Sequence[Frame], tried: int, views: float) -> Finding:
    if not blurred:
        return Finding("Blur", "good", f"{tried} frames were tried, and none is blurred.")
    unseen = bdtr(FEWEST_VIEWS - 1, max(round(views), FEWEST_VIEWS), 1 - len(blurred) / tried)
    text = f"{len(blurred)} of {tried} frames tried, such as {blurred[0].name}, are too blurred to count in."
    return Finding("Blur", _grade(unseen > MOST_UNSEEN_SHARE or 2 * len(blurred) >= tried, True), text)


def _coverage(flight: Flight, pattern: Pattern, coverage: Coverage, bounded: bool) -> Finding:
    to_degrees = Transformer.from_crs(flight.epsg, 4326, always_xy=True)

    def place(hole: Hole) -> str:
        lon, lat = to_degrees.transform(*hole.xy_m)
        return f"{hole.area_m2:,.0f} m² at {lat:.5f}, {lon:.5f}"

    unseen = (coverage.holes_m2 + coverage.outside_m2) / coverage.block_m2
    block = f"the {coverage.block_m2 / 10_000:.2f} ha {'inside the boundary' if bounded else 'flown'}"
    sentences = [f"{np.floor(100 * (1 - unseen)):.0f}% of {block} can be counted."]
    if holes := coverage.holes:
        more = f"; and {len(holes) - MOST_HOLES_NAMED} more" if holes[MOST_HOLES_NAMED:] else ""
        sentences.append(f"Holes (latitude, longitude): {'; '.join(map(place, holes[:MOST_HOLES_NAMED]))}{more}.")
    if coverage.outside:
        sentences.append(f"The flight stops short of the boundary, most of all by {place(coverage.outside)}.")
    for ends in pattern.missed[:MOST_HOLES_NAMED]:
        first, second = (flight.frames[frame].name for frame in ends)
        sentences.append(f"A line seems to be missing between those of {first} and {second}.")
    if not bounded:
        sentences.append("Give --boundary to check the block's edges too.")
    return Finding(
        "Coverage", _grade(unseen > MOST_UNSEEN_SHARE, unseen > 0.005 or bool(pattern.missed)), " ".join(sentences)
    )
