"""The flight's lines, their spacing and the frames' overlap at the top of the canopy."""

from dataclasses import dataclass

import numpy as np

from uavmap.cameras.priors import Priors
from uavmap.checking.sketch import Sketch

ALONG_DEG = 20
MISSED_LINE = 1.7
"""Times the usual spacing."""


@dataclass(frozen=True)
class Pattern:
    step_m: float
    spacing_m: float | None
    """Between lines; None where there is only one, or none is straight."""
    length: float
    """Of a frame's footprint along the lines, for each metre above what it shows; `width` is across them."""
    width: float
    interval_s: float | None
    missed: tuple[tuple[int, int], ...]
    """A frame on each side of every gap that a line would fit in."""

    def overlaps(self, distance_m: float) -> tuple[float, float | None]:
        """Forward and side, of what lies that far below."""
        side = None if self.spacing_m is None else 1 - self.spacing_m / (self.width * distance_m)
        return 1 - self.step_m / (self.length * distance_m), side


def find_pattern(sketch: Sketch, priors: Priors) -> Pattern:
    places_m, pairs = sketch.xy_m @ (1, 1j), priors.following
    steps_m = np.diff(places_m[pairs])[:, 0]
    # The commonest direction, in either sense. A mean would lie between the two of a crossed grid.
    trials = np.exp(1j * np.radians(np.arange(0, 180, 5)))[:, None]
    near_trial = np.abs(np.angle((steps_m / trials) ** 2, deg=True)) < 2 * ALONG_DEG
    trial = near_trial.sum(1).argmax()
    off_rad = np.median(np.angle((steps_m[near_trial[trial]] / trials[trial]) ** 2)) / 2
    ahead = complex(trials[trial, 0] * np.exp(1j * off_rad))
    along = np.abs(np.angle((steps_m / ahead) ** 2, deg=True)) < 2 * ALONG_DEG
    step_m = float(np.median(np.abs(steps_m[along])))

    frames = pairs[along, 0]
    tilt = np.array([-sketch.cameras[frame].world_to_camera[2, 2] for frame in frames])
    length, width = np.median(np.array([_extents(sketch, frame, ahead) for frame in frames]) / tilt[:, None], 0)
    line = np.cumsum(~along | np.append(True, np.real(steps_m[1:] * np.conj(steps_m[:-1])) < 0))[along]
    lines = [frames[line == number] for number in np.unique(line)]
    across_m = np.imag(places_m / ahead)
    lines = [own for own in lines if len(own) >= np.median(list(map(len, lines))) / 3]
    lines.sort(key=lambda own: np.median(across_m[own]))
    gaps_m = np.diff([np.median(across_m[own]) for own in lines])
    # A line may have been flown twice, or in two parts.
    apart = gaps_m > 0.06 * width * np.median(sketch.top_m)
    spacing_m = float(np.quantile(gaps_m[apart], 0.4, method="lower")) if apart.any() else None
    missed = tuple(
        (int(lines[gap][len(lines[gap]) // 2]), int(lines[gap + 1][len(lines[gap + 1]) // 2]))
        for gap in np.flatnonzero(gaps_m > MISSED_LINE * (spacing_m or np.inf))
    )

    # Clocks count whole seconds, so only a mean gives the interval.
    time_s = np.array([camera.frame.time_s for camera in sketch.cameras], float)
    intervals_s = np.diff(time_s[pairs[along]])[:, 0]
    usual_s = intervals_s[intervals_s <= np.median(intervals_s) + 1]
    return Pattern(step_m, spacing_m, length, width, float(usual_s.mean()) if usual_s.any() else None, missed)


def _extents(sketch: Sketch, frame: int, ahead: complex) -> np.ndarray:
    """The chords through the footprint's centre, along and across `ahead`, at a distance of 1."""
    camera = sketch.cameras[frame]
    turn = np.exp(1j * np.angle(complex(*camera.world_to_camera[0, :2]) / ahead))
    parts = np.abs([[turn.real, turn.imag], [turn.imag, turn.real]]) + 1e-9
    return np.min(camera.lens.size_px / camera.lens.focal_px / parts, 1)
