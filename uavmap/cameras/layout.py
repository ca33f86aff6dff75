"""A rough pose for each frame, as though the ground were flat: near enough for the adjustment to start from.

Links and tags are reconciled, so a frame whose position is wild, or missing, starts where its neighbours put it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from statistics import median

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu
from scipy.spatial.transform import Rotation

from uavmap.cameras.headings import find_headings
from uavmap.cameras.matching import Link, levelling
from uavmap.cameras.priors import Priors
from uavmap.cameras.rays import rows_of_each, sum_by

WORLD_TO_NADIR = np.diag([1.0, -1, -1])
NOMINAL_HEIGHT_M = 30.0
"""Without GNSS, until ground control gives the scale."""
UNTAGGED_TILT = 0.12
"""As a tangent."""
WEAK_LINK = 40
WORST_MISFIT_SIGMAS = 3


@dataclass(frozen=True, eq=False)
class Layout:
    """A place u on a frame's level plane shows the ground at xy + height × heading × u."""

    xyz_m: np.ndarray
    heading: np.ndarray
    height_m: np.ndarray
    sortie_offset_m: np.ndarray
    links: list[Link]
    """Those that agree with it."""
    mirrored: bool
    """Whether the positions are the mirror image of what the frames show."""

    def world_to_camera(self, down: np.ndarray) -> np.ndarray:
        unturn = Rotation.from_rotvec(-np.angle(self.heading)[:, None] * (0, 0, 1)).as_matrix()
        return np.array([levelling(own).T for own in down]) @ WORLD_TO_NADIR @ unturn


def lay_out(priors: Priors, links: Sequence[Link]) -> Layout:
    heading, links, mirrored = find_headings(len(priors.xyz_m), links, priors.xyz_m[:, :2] if priors.located else None)
    ends = np.array([link.frames for link in links])
    scale, shift = np.abs([link.turn for link in links]), np.array([link.shift for link in links])
    height_m = _heights_m(priors, ends, scale, shift)

    over_m = height_m[ends[:, 1]]
    step_m, sigma_m = over_m * heading[ends[:, 1]] * shift, over_m * (0.04 + 0.15 * np.abs(shift))
    tags = (priors.xyz_m[:, :2] @ (1, 1j), priors.sigma_m[:, 0], priors.sortie, priors.sortie_sigma_m[:, 0])
    xy_m, xy_offset_m = _reconcile(ends, step_m, sigma_m, *tags)
    tags = (priors.xyz_m[:, 2], priors.sigma_m[:, 2], priors.sortie, priors.sortie_sigma_m[:, 2])
    z_m, z_offset_m = _reconcile(ends, over_m * (scale - 1), sigma_m / 2, *tags)

    # Like trees in a row can give a few matches that are one tree off.
    fits = np.abs(xy_m[ends[:, 0]] - xy_m[ends[:, 1]] - step_m) < WORST_MISFIT_SIGMAS * sigma_m
    strong = np.array([len(link.features) >= WEAK_LINK for link in links])
    return Layout(
        np.column_stack([xy_m.real, xy_m.imag, z_m if priors.located else height_m]),
        heading,
        height_m,
        np.column_stack([xy_offset_m.real, xy_offset_m.imag, z_offset_m]),
        list(compress(links, fits | strong)),
        mirrored,
    )


def untilted(priors: Priors, links: Sequence[Link]) -> Priors | None:
    """The priors with a tilt that the tags missed, if consecutive frames show one."""
    tilt = _common_tilt(priors, links)
    if abs(tilt) < UNTAGGED_TILT:
        return None
    down = np.array([(tilt.real, -tilt.imag, 1) @ levelling(own) for own in priors.down]) / np.hypot(abs(tilt), 1)
    return replace(priors, down=down)


def _common_tilt(priors: Priors, links: Sequence[Link]) -> complex:
    """Where on the level plane straight down truly is: ground that a tilted camera flies towards grows."""
    following = set(map(tuple, priors.following.tolist()))
    along = [link for link in links if link.frames in following and link.turn.real > 0.9 * abs(link.turn)]
    shift, growth = np.array([link.shift for link in along]), np.log(np.abs([link.turn for link in along]))
    moved = np.abs(shift) > 0.05
    if moved.sum() < 3:
        return 0
    tilts = growth[moved] / np.conj(shift[moved]) / 1.2
    tilt = complex(np.median(tilts.real), np.median(tilts.imag))
    # Slopes and climbs do the same, but not in every strip alike.
    return tilt if np.quantile((tilts * np.conj(tilt)).real, 0.2) > abs(tilt) ** 2 / 2 else 0


def _heights_m(priors: Priors, ends: np.ndarray, scale: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Over what each frame shows: from flown baselines, and from the ground's scale in its neighbours."""
    count = len(priors.xyz_m)
    own_m = np.full(count, NOMINAL_HEIGHT_M)
    if priors.located:
        moved = np.abs(shift) >= np.median(np.abs(shift)) / 2
        baseline_m = np.linalg.norm(np.subtract(*priors.xyz_m[ends[moved].T, :2]), axis=1)
        heights_m = np.repeat(np.maximum(baseline_m / np.maximum(np.abs(shift[moved]), 1e-3), 0.5), 2)
        typical_m = np.median(heights_m)
        own_m = np.array(
            [median([*heights_m[own].tolist(), typical_m]) for own in rows_of_each(ends[moved].ravel(), count)]
        )
    tags = (np.log(own_m), np.full(count, 0.1 if priors.located else 0.5), np.zeros(count, int), np.array([1e-3]))
    return np.exp(_reconcile(ends, np.log(scale), np.full(len(ends), 0.1), *tags)[0])


def _reconcile(
    ends: np.ndarray,
    step: np.ndarray,
    step_sigma: np.ndarray,
    tagged: np.ndarray,
    tag_sigma: np.ndarray,
    sortie: np.ndarray,
    offset_sigma: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Values and offsets with value[first] - value[second] ≈ step and value + offset[sortie] ≈ tagged, robustly."""
    # Offsets are solved with their sign changed, so that a tag is a step too: from its sortie's offset.
    count, origin = len(tagged), tagged.mean()
    size = count + len(offset_sigma)
    first, second = np.append(ends[:, 0], np.arange(count)), np.append(ends[:, 1], count + sortie)
    offsets = np.arange(count, size)
    cells = (
        np.concatenate([first, second, first, second, offsets]),
        np.concatenate([first, second, second, first, offsets]),
    )
    wanted, residual = np.append(step, tagged - origin), np.zeros(len(first))
    # Tags are doubted at first, or a wild one would outvote its links.
    for doubt in (2, 2, 1, 1, 0.5, 0.25):
        sigma = np.append(step_sigma, np.maximum(tag_sigma, doubt * np.median(step_sigma)))
        weight = 1 / (sigma**2 + residual**2 / 2)
        values = np.concatenate([weight, weight, -weight, -weight, offset_sigma**-2])
        pull = (weight * wanted)[:, None].view(float)
        factors = splu(sparse.csc_array((values, cells), shape=(size, size)), diag_pivot_thresh=0)
        solution = factors.solve(sum_by(first, pull, size) - sum_by(second, pull, size))
        solution = np.ascontiguousarray(solution).view(wanted.dtype)[:, 0]
        residual = np.abs(solution[first] - solution[second] - wanted)
    return solution[:count] + origin, -solution[count:]
