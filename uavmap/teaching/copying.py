"""From one labelled view of a tree to several."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from affine import Affine
from rasterio import features
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry

from uavmap.counting.canopy import SLACK_M
from uavmap.counting.views import choose_views
from uavmap.detection.boxes import Boxes
from uavmap.teaching.matching import Matches, match_labels
from uavmap.teaching.photos import Photo
from uavmap.teaching.sites import Site

MOST_VIEWS = 10
CELL = 0.4
"""In target sizes: the grid on which it is worked out what two views both show."""
SAME_SURFACE_M = 2 * SLACK_M
SLIVER = 0.05
"""Of the area that two views share. Smaller parts are the ground beside the crown."""
DOUBT = 0.8
"""In label sizes: the radius that is left out round a flower that was not found."""


@dataclass(frozen=True, eq=False)
class Example:
    """All in pixels of the site's frame."""

    site: Site
    photo: Photo
    boxes: Boxes
    reviewed_px: BaseGeometry
    copied: bool


def labelled_example(site: Site, outline_px: BaseGeometry, labels: Boxes) -> Example:
    """A flower on the outline may have been left as not the tree's, so the rim is not background."""
    reviewed_px = outline_px.buffer(-site.target_px / 2) | _covered_px(labels)
    photo = Photo.cut(site, site.window_px(outline_px.union(reviewed_px)))
    return Example(site, photo, labels, reviewed_px.intersection(site.frame_px), copied=False)


def copy_example(source: Example) -> list[Example]:
    """The same tree in its other frames. Only what the labelled view also showed counts as reviewed there."""
    run, tree = source.site.run, source.site.tree
    spread = choose_views(run.usable_views[run.usable_views.tree == tree], run.counter.geometry.cameras, MOST_VIEWS)
    views = []
    for camera, region_px in zip(spread.camera, spread.region_px, strict=True):
        site = Site(run, tree, run.counter.geometry.cameras[camera])
        is_other = site.camera is not source.site.camera and site.camera.group == source.site.camera.group
        if is_other and (shared_px := _shown_by_both(source, site, region_px)).area:
            views.append((site, Photo.cut(site, site.window_px(shared_px)), shared_px))
    if not views or not len(source.boxes):
        return [Example(site, photo, Boxes.empty(), shared_px, copied=True) for site, photo, shared_px in views]

    matches = match_labels(source.site, source.photo, source.boxes, [view[:2] for view in views])
    colours, copies = _Colours(source), []
    for (site, photo, shared_px), match in zip(views, matches, strict=True):
        # Where most labels are lost, the views disagree, and nothing is known of the rest either.
        expected = shapely.contains_xy(shared_px, match.boxes.centre_px)
        if np.sum(match.found & expected) >= expected.sum() / 3:
            boxes = match.boxes[match.found]
            background_px = shared_px - _doubtful_px(match) - colours.look_alikes_px(photo, boxes, site.m_per_px)
            reviewed_px = background_px | _covered_px(boxes)
            copies.append(Example(site, photo, boxes, reviewed_px & shapely.box(*photo.window_px), copied=True))
    return copies


def _shown_by_both(source: Example, site: Site, region_px: np.ndarray) -> BaseGeometry:
    """The pixels of `site` whose piece of the surface is in plain sight in the source, and was reviewed there."""
    cell_px = max(CELL * site.target_px, np.max(region_px[2:] - region_px[:2]) / 200)
    xs, ys = (np.arange(region_px[axis] + cell_px / 2, region_px[axis + 2], cell_px) for axis in (0, 1))
    xyz_m = site.surface_under_m(np.stack(np.meshgrid(xs, ys), -1).reshape(-1, 2))
    there_px = source.site.camera.world_to_pixel(xyz_m)
    both = shapely.contains_xy(source.reviewed_px, there_px)
    if not both.any():
        return shapely.Polygon()
    both[both] = np.linalg.norm(source.site.surface_under_m(there_px[both]) - xyz_m[both], axis=1) < SAME_SURFACE_M
    cells = both.reshape(len(ys), len(xs))
    to_px = Affine(cell_px, 0, region_px[0], 0, cell_px, region_px[1])
    parts = [shapely.geometry.shape(part) for part, _ in features.shapes(cells.view(np.uint8), cells, transform=to_px)]
    inner = shapely.get_parts(shapely.union_all(parts).buffer(-cell_px, quad_segs=2))
    return shapely.union_all(inner[shapely.area(inner) > SLIVER * shapely.area(inner).sum()]) & site.frame_px


def _doubtful_px(match: Matches) -> BaseGeometry:
    lost = ~match.found & np.isfinite(match.path_px).all((1, 2))
    paths = shapely.linestrings(match.path_px[lost])
    return shapely.union_all(shapely.buffer(paths, DOUBT * match.boxes.size_px[lost], quad_segs=3))


class _Colours:
    """The surface is too rough to tell which flowers a leaf hid in the labelled view. Their colour gives them away."""

    def __init__(self, source: Example) -> None:
        self.size_m = float(np.median(source.boxes.size_px)) * source.site.m_per_px
        xy_px, colours = self._sample(source.photo, source.site.m_per_px)
        flowers = KDTree(xy_px).query(source.boxes.centre_px)[1]
        background = shapely.contains_xy(source.reviewed_px - _covered_px(source.boxes), xy_px)
        self.flowers, self.known = len(flowers), KDTree(np.vstack([colours[flowers], colours[background]]))

    def look_alikes_px(self, photo: Photo, boxes: Boxes, m_per_px: float) -> BaseGeometry:
        """Round the places outside the boxes whose colour is nearer to a label's than to any background's."""
        xy_px, colours = self._sample(photo, m_per_px)
        alike = (self.known.query(colours)[1] < self.flowers) & ~shapely.contains_xy(_covered_px(boxes), xy_px)
        return shapely.union_all(shapely.buffer(shapely.points(xy_px[alike]), self.size_m / m_per_px / 2, quad_segs=2))

    def _sample(self, photo: Photo, m_per_px: float) -> tuple[np.ndarray, np.ndarray]:
        """Pixels a third of a label apart, and the colour round each."""
        extent_px = photo.window_px[2:] - photo.window_px[:2]
        cells = np.ceil(3 * extent_px * m_per_px / self.size_m).astype(int)
        rgb = cv2.resize(photo.rgb, cells.tolist(), interpolation=cv2.INTER_AREA)
        lab = cv2.cvtColor(cv2.GaussianBlur(rgb, (3, 3), 0.6), cv2.COLOR_RGB2Lab)
        xy_px = photo.window_px[:2] + (np.indices(cells).T.reshape(-1, 2) + 0.5) * extent_px / cells
        # Lightness depends on the sun more than on the flower.
        return xy_px, lab.reshape(-1, 3) * (0.25, 1, 1)


def _covered_px(boxes: Boxes) -> BaseGeometry:
    return shapely.union_all(shapely.box(*boxes.xyxy_px.T))
