"""From matches to an adjusted block of frames, in steps that trust the matches more and measure the tags' worth."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from uavmap.cameras.adjustment import Adjustment, Surveyed
from uavmap.cameras.bundle import Bundle, points_of
from uavmap.cameras.camera import OUTLINE, Camera
from uavmap.cameras.equations import NormalEquations
from uavmap.cameras.features import feature_pixel_px
from uavmap.cameras.layout import Layout
from uavmap.cameras.priors import GNSS_BIAS_M, LENS_SIGMAS, LENS_UNKNOWNS, MOUNT, Priors
from uavmap.cameras.rays import rows_of_each
from uavmap.cameras.reprojection import Reprojection
from uavmap.cameras.tracks import Tracks
from uavmap.frames.frame import Frame

WORST_ERROR_PX = 2.5
FINAL_OUTLIER_PX = 0.7
FINEST_MATCH_PX = 0.3
SIGMAS_PER_MEDIAN = 3
"""Generous, as errors from wind and from the lens model are shared by neighbouring sightings."""
LOOSE_M = 0.3
FIRST_FREE = [list(LENS_SIGMAS).index("k1"), *range(LENS_UNKNOWNS)[MOUNT]]
STEADIEST_GIMBAL_DEG = 1.0
HELD = 1e-5
FOCAL_SIGMA_PER_SIGHTING = 1.3
"""Heights scale with the focal length, which a level flight hardly reveals. Small faults of the model then pull on it,
by 10% on real frames, and harder the more sightings there are; so its prior grows firmer with them."""
FALSE_CLAIM = 4
"""Positions that scatter this many times more than they state are no better than plain GNSS."""


@dataclass(frozen=True, eq=False)
class Block:
    frames: Sequence[Frame]
    priors: Priors
    tracks: Tracks
    bundle: Bundle
    height_m: np.ndarray
    """Of each frame over what it shows, roughly."""
    scratch: Path
    """A folder with room for temporary files."""
    surveyed: Surveyed = field(default_factory=Surveyed)

    @cached_property
    def cameras(self) -> list[Camera]:
        return self.bundle.cameras(self.frames, self.priors)

    def solved(self, outlier_px: float, iterations: int, least_gain: float = 1e-3) -> Block:
        return replace(self, bundle=self._adjustment().solve(self.bundle, outlier_px, iterations, least_gain))

    def within(self, error_px: float) -> Block | None:
        """Without the sightings that are further out; None if that is all of them."""
        tracks, kept = self.tracks.keep(self.errors_px(self.tracks, self.bundle.points_m) < error_px)
        bundle = replace(self.bundle, points_m=self.bundle.points_m[kept])
        return replace(self, tracks=tracks, bundle=bundle) if len(kept) else None

    def equations(self) -> NormalEquations:
        return self._adjustment().equations(self.bundle, FINAL_OUTLIER_PX)

    def triangulate(self, tracks: Tracks) -> np.ndarray:
        """Other tracks' points."""
        return points_of(tracks, self.cameras, self.height_m)

    def errors_px(self, tracks: Tracks, points_m: np.ndarray) -> np.ndarray:
        return Reprojection(self.priors, replace(self.bundle, points_m=points_m), tracks).errors_px()

    def with_points(self, tracks: Tracks, points_m: np.ndarray, surveyed: Surveyed) -> Block:
        bundle = replace(self.bundle, points_m=np.vstack([self.bundle.points_m, points_m]))
        return replace(self, tracks=Tracks.joined([self.tracks, tracks]), bundle=bundle, surveyed=surveyed)

    def lens_change_px(self) -> float:
        """How far the adjustment moved the frames' edges about their centres, in pixels of the feature image."""
        worst_px = 0.0
        for tagged, solved in zip(self.priors.lenses, self.bundle.lenses(self.priors), strict=True):
            before, after = (
                lens.pixel_to_camera(OUTLINE * lens.size_px)[:, :2] * tagged.focal_px for lens in (tagged, solved)
            )
            worst_px = max(
                worst_px, np.abs(after - before - np.mean(after - before, 0)).max() / feature_pixel_px(tagged.size_px)
            )
        return worst_px

    def _adjustment(self) -> Adjustment:
        return Adjustment(self.priors, self.tracks, self.surveyed, self.bundle.xyz_m, self.scratch)


def adjust(frames: Sequence[Frame], priors: Priors, layout: Layout, tracks: Tracks, scratch: Path) -> Block | None:
    """None if no track survives."""
    if not priors.located:
        priors = replace(
            priors, xyz_m=layout.xyz_m, sigma_m=priors.sigma_m * (1, 1, 0) + (0, 0, 0.3) * layout.height_m[:, None]
        )
    sortie_error_m = np.pad(layout.sortie_offset_m * priors.located, ((0, 0), (0, 3)))
    lens_sigma, sightings = (
        priors.lens_sigma.copy(),
        np.bincount(priors.lens_index[tracks.frame], minlength=len(priors.lenses)),
    )
    lens_sigma[:, 0] = np.minimum(lens_sigma[:, 0], FOCAL_SIGMA_PER_SIGHTING / np.sqrt(sightings + 1))
    priors = replace(priors, lens_sigma=lens_sigma)
    lens_change = np.zeros((len(priors.lenses), LENS_UNKNOWNS))
    bundle = Bundle(layout.world_to_camera(priors.down), layout.xyz_m, lens_change, sortie_error_m, np.empty((0, 3)))
    bundle = replace(bundle, points_m=points_of(tracks, bundle.cameras(frames, priors), layout.height_m, pull=0.3))

    # No claim of accuracy is believed until the images have tested it.
    loose = replace(priors.with_bias(GNSS_BIAS_M), sigma_m=np.maximum(priors.sigma_m, LOOSE_M))
    # While the poses are rough, a free lens would take up their errors and never find its way back.
    held = replace(loose, lens_sigma=np.where(np.isin(np.arange(LENS_UNKNOWNS), FIRST_FREE), loose.lens_sigma, HELD))
    block = Block(frames, held, tracks, bundle, layout.height_m, scratch).solved(20, 3).solved(4, 8, 0.01)
    if not (rough := block.within(20)):
        return None
    if not (fine := replace(rough, priors=loose).solved(2, 15, 0.01).within(2 * WORST_ERROR_PX)):
        return None
    scatter_px = SIGMAS_PER_MEDIAN * float(np.median(fine.errors_px(fine.tracks, fine.bundle.points_m)))
    priors = replace(_measured(priors, fine.bundle), match_sigma_px=max(scatter_px, FINEST_MATCH_PX))
    return replace(fine, priors=priors).solved(FINAL_OUTLIER_PX, 25)


def _measured(priors: Priors, bundle: Bundle) -> Priors:
    """With the scatter that positions and tilts show against the images."""
    misfit_m = bundle.position_misfit_m(priors)
    # The medians of one and of two normal errors are 0.67 and 1.18 sigmas.
    misfit_m = np.column_stack([*[np.hypot(*misfit_m[:, :2].T) / 1.18] * 2, np.abs(misfit_m[:, 2]) / 0.67])
    members = rows_of_each(priors.sortie, len(priors.sortie_sigma_m))
    scatter_m = np.array([np.median(misfit_m[own], axis=0) for own in members])
    stated_m = np.array([np.median(priors.sigma_m[own, 0]) for own in members])
    bias_m = np.where(
        scatter_m[:, 0] > FALSE_CLAIM * stated_m, np.maximum(scatter_m[:, 0], GNSS_BIAS_M), scatter_m[:, 0] / 2
    )

    # A gimbal shows in how little the tilt changes from one frame to the next, tagged or not.
    off = -bundle.world_to_camera[:, :, 2] - bundle.mounted_down(priors)
    wobble = np.linalg.norm(np.subtract(*off[priors.following.T]), axis=1)
    down_sigma = priors.down_sigma.copy()
    for lens in range(len(priors.lenses)):
        own, steps = priors.lens_index == lens, wobble[priors.lens_index[priors.following[:, 0]] == lens]
        if len(steps) >= 4:
            usual = own & (down_sigma <= np.median(down_sigma[own]))
            down_sigma[usual] = max(1.5 * np.median(steps), np.radians(STEADIEST_GIMBAL_DEG))
    sigma_m = np.maximum(priors.sigma_m, scatter_m[priors.sortie])
    return replace(priors.with_bias(bias_m), sigma_m=sigma_m, down_sigma=down_sigma)
