"""Finds a labelled flower in other frames.

The surface gives a label's depth only to a metre or so, which is several flowers wide in another view. So the patch
round the label is compared with all views at each depth along its ray, and the depth that most views agree on is taken.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from uavmap.counting.sightings import DEEPEST_M
from uavmap.detection.boxes import Boxes
from uavmap.teaching.photos import Photo
from uavmap.teaching.sites import Site

PATCH_SIDE = 1.3
"""In label sizes. Further out, the leaves behind a flower shift against it."""
PATCH_SAMPLES = 11
DEPTH_STEP = 0.2
"""In label sizes."""
MOST_DEPTHS = 160
SWAY = np.linspace(-0.24, 0.24, 7)
"""In label sizes: how far from its projection wind and the cameras' errors may put a flower."""
LEAST_LIKENESS = 0.6
LEAST_LEAD = 0.04
"""Of the best depth's likeness over that of any other flower along the ray."""
RIVAL_DISTANCE = 1.5
"""In label sizes."""


@dataclass(frozen=True, eq=False)
class Matches:
    """Of n labels in one view."""

    boxes: Boxes
    """Where each is, or would be if nothing hid it."""
    found: np.ndarray
    """(n,) bool"""
    path_px: np.ndarray
    """(n, 2, 2): the ends of the line on which each must lie. They coincide where its depth is sure."""


def match_labels(source: Site, photo: Photo, labels: Boxes, views: Sequence[tuple[Site, Photo]]) -> list[Matches]:
    origins_m, directions = source.camera.pixel_to_ray(labels.centre_px)
    size_m = labels.size_px * source.m_per_px
    stretch_m = source.canopy.stretch_m(origins_m, directions, DEEPEST_M)
    # A ray that meets no measured canopy may be anywhere from the tree's top to the ground.
    whole_m = (np.array([source.canopy.outer_m.max(), source.foot_m[2]]) - origins_m[:, 2:]) / directions[:, 2:]
    stretch_m = np.where(np.isnan(stretch_m), whole_m, stretch_m)
    steps = int(np.clip(np.ptp(stretch_m, axis=1).max() / (DEPTH_STEP * np.median(size_m)), 8, MOST_DEPTHS))
    along_m = np.linspace(stretch_m[:, 0], stretch_m[:, 1], steps, axis=1)
    path_m = origins_m[:, None] + directions[:, None] * along_m[..., None]

    own = _Patches(source, photo, source, labels, along_m.mean(1))
    wanted = own.at(labels.centre_px[:, None])
    others = [_Patches(site, view, source, labels, along_m.mean(1)) for site, view in views]
    paths_px = [site.camera.world_to_pixel(path_m) for site, _ in views]
    likeness = np.array([_likeness(wanted, other.at(px)) for other, px in zip(others, paths_px, strict=True)])
    # Squared, so that a view in which the flower is hidden has little say.
    support = np.sqrt(np.mean(np.maximum(likeness, 0) ** 2, 0))
    label, best = np.arange(len(labels)), support.argmax(1)
    elsewhere = np.abs(along_m - along_m[label, best, None]) > RIVAL_DISTANCE * size_m[:, None]
    sure = support[label, best] - np.max(support * elsewhere, 1) > LEAST_LEAD

    sway = np.stack(np.meshgrid(SWAY, SWAY), -1).reshape(-1, 2)
    matches = []
    for (site, _), other, path_px in zip(views, others, paths_px, strict=True):
        half_px = other.half_extent_px()
        tried_px = path_px[label, best, None] + sway * 2 * half_px.mean(1)[:, None, None]
        alike = _likeness(wanted, other.at(tried_px))
        centre_px = tried_px[label, alike.argmax(1)]
        found = sure & (alike.max(1) > LEAST_LIKENESS) & site.camera.lens.shows(centre_px, half_px.max(1) / 2)
        ends_px = np.where(sure[:, None, None], centre_px[:, None], path_px[:, [0, -1]])
        boxes = Boxes(np.hstack([centre_px - half_px, centre_px + half_px]), labels.score, labels.class_id)
        matches.append(Matches(boxes, found, ends_px))
    return matches


class _Patches:
    """Samples one view so that each label's patch has the size and the turn that it has in the source."""

    def __init__(self, site: Site, photo: Photo, source: Site, labels: Boxes, along_m: np.ndarray) -> None:
        self.labels = labels
        sample_px = PATCH_SIDE * np.median(labels.size_px) * source.m_per_px / site.m_per_px / PATCH_SAMPLES
        self.photo = photo.resized(min(1, 1.5 / sample_px))
        self.smooth = cv2.GaussianBlur(self.photo.rgb.astype(np.float32), (0, 0), 0.9)
        corners_px = []
        for step_px in ((0, 0), (1, 0), (0, 1)):
            origins_m, directions = source.camera.pixel_to_ray(labels.centre_px + step_px)
            corners_px.append(site.camera.world_to_pixel(origins_m + directions * along_m[:, None]))
        self.linear = np.nan_to_num(np.stack([corners_px[1] - corners_px[0], corners_px[2] - corners_px[0]], -1))

    def at(self, centres_px: np.ndarray) -> np.ndarray:
        """(n, k, 2) to (n, k, samples, 3); NaN beyond the photo."""
        side = np.linspace(-PATCH_SIDE / 2, PATCH_SIDE / 2, PATCH_SAMPLES)
        grid = np.stack(np.meshgrid(side, side), -1).reshape(-1, 2)
        offsets_px = (grid * self.labels.size_px[:, None, None]) @ self.linear.mT
        xy_px = self.photo.from_frame(centres_px[:, :, None] + offsets_px[:, None]) - 0.5
        xy_px = np.nan_to_num(xy_px, nan=-1).astype(np.float32)
        rows = xy_px.reshape(len(xy_px), -1, 2)
        samples = cv2.remap(self.smooth, rows, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        centres_px = self.photo.from_frame(centres_px)
        shown = np.all((centres_px > 0) & (centres_px < self.smooth.shape[1::-1]), -1)
        return np.where(shown[..., None, None], samples.reshape(*xy_px.shape[:-1], 3), np.float32(np.nan))

    def half_extent_px(self) -> np.ndarray:
        """(n, 2), of the ellipse in each box: turning the box itself would loosen it."""
        half_px = (self.labels.xyxy_px[:, 2:] - self.labels.xyxy_px[:, :2]) / 2
        return np.linalg.norm(self.linear * half_px[:, None], axis=2)


def _likeness(wanted: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """(n, k): the correlation of patches, weighted to their middles, and less for another colour or contrast."""
    side = np.linspace(-1, 1, PATCH_SAMPLES, dtype=np.float32)
    weight = np.exp(-(side[:, None] ** 2 + side**2) / 0.8).ravel()
    weight /= weight.sum()
    means = [weight @ patch for patch in (wanted, seen)]
    a, b = (
        ((patch - mean[..., None, :]) * np.sqrt(weight)[:, None]).reshape(*patch.shape[:2], -1)
        for patch, mean in zip((wanted, seen), means, strict=True)
    )
    shift = means[0] - means[1]
    # Exposure differs between frames, so a shift in brightness counts for less than one in hue.
    shift -= 0.7 * shift.mean(-1, keepdims=True)
    return np.nan_to_num(2 * np.vecdot(a, b) / (np.vecdot(a, a) + np.vecdot(b, b) + np.vecdot(shift, shift) + 4))
