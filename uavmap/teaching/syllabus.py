"""The finished labels, placed in the run's geometry, and the data set that is made of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import shapely
from PIL import Image
from rasterio import features
from shapely.geometry.base import BaseGeometry

from uavmap.detection.tiling import PADDING
from uavmap.pipeline.rerun import OpenRun, open_run
from uavmap.teaching.copying import Example, copy_example, labelled_example
from uavmap.teaching.history import Taught
from uavmap.teaching.labels import Crop, Labels, Spot, read_labels
from uavmap.teaching.roles import Roles, assign_roles
from uavmap.teaching.sites import Site, locate_crops
from uavmap.training.labelled import Labelled


@dataclass(frozen=True, eq=False)
class Syllabus:
    run: OpenRun
    crops: dict[str, Crop]
    """Those that are done and could be placed."""
    sites: dict[str, Site]
    taught: Taught
    roles: Roles
    unplaced: int
    """How many are done, but not in this run."""

    @classmethod
    def read(cls, out: Path) -> Syllabus:
        labels, run = read_labels(out), open_run(out)
        return cls.of(run, labels, locate_crops(run, labels), Taught.of(out, run))

    @classmethod
    def of(cls, run: OpenRun, labels: Labels, sites: dict[str, Site], taught: Taught) -> Syllabus:
        sites = {key: site for key, site in sites.items() if labels.crops[key].status == "done"}
        crops, trained = {key: labels.crops[key] for key in sites}, taught.trained
        # A later run may have made one tree of two that were labelled, and it counts once.
        first = {site.tree: key for key, site in reversed(sites.items())}
        single = {key: crop for key, crop in crops.items() if first[sites[key].tree] == key}
        roles = assign_roles(single, [key for key in single if sites[key].tree in trained], run.survey.recipe.target)
        held_trees = {sites[key].tree for key in roles.held_out}
        training = tuple(key for key in crops if sites[key].tree not in held_trees)
        return cls(run, crops, sites, taught, replace(roles, training=training), labels.done - len(crops))

    @property
    def training_spots(self) -> tuple[Spot, ...]:
        return tuple(self.crops[key].spot for key in self.roles.training)

    def class_names(self, keys: Sequence[str]) -> tuple[str, ...]:
        return tuple(sorted({mark.class_name for key in keys for mark in self.crops[key].marks.values()}))

    def write_images(
        self,
        keys: Sequence[str],
        class_names: Sequence[str],
        folder: Path,
        m_per_px: float | None = None,
        copies: bool = True,
        report: Callable[[float], None] = lambda done: None,
    ) -> list[Labelled]:
        """Those trees in their frames, at one resolution if given. Held-out trees are painted out of the others'."""
        images = []
        for index, key in enumerate(keys):
            report(index / len(keys))
            crop, hidden = self.crops[key], self.roles.held_out if key in self.roles.training else ()
            source = labelled_example(self.sites[key], crop.outline, crop.boxes(class_names))
            for number, example in enumerate([source, *(copy_example(source) if copies else ())]):
                name = f"tree{list(self.crops).index(key) + 1:03}-{f'copied{number:02}' if number else 'labelled'}.png"
                image = _write(example, self._pixels_of(hidden, example.site), folder / name, m_per_px)
                images += [image] if image else []
        return images

    def _pixels_of(self, keys: Sequence[str], view: Site) -> BaseGeometry:
        """All that may show those trees in that view's frame."""
        parts = []
        for site in map(self.sites.__getitem__, keys):
            # Groups of frames that are not tied to each other agree only as well as GNSS does.
            slack_m = 0.0 if site.camera.group == view.camera.group else self.run.survey.position_error_m
            parts.append(replace(site, camera=view.camera).reach_px(slack_m))
        parts += [self.crops[key].outline for key in keys if self.sites[key].camera is view.camera]
        return shapely.union_all([part for part in parts if part.area])


def count_marks(images: Sequence[Labelled]) -> tuple[int, int]:
    """The user's own, and the copies."""
    copies = sum(len(image.boxes) for image in images if "copied" in image.path.name)
    return sum(len(image.boxes) for image in images) - copies, copies


def _write(example: Example, hidden_px: BaseGeometry, path: Path, m_per_px: float | None) -> Labelled | None:
    """None if nothing of it is left."""
    photo = example.photo.resized(example.site.m_per_px / m_per_px if m_per_px else 1.0)
    outlines = shapely.box(*example.boxes.xyxy_px.T)
    cut = shapely.intersects(outlines, hidden_px)
    # The buffer drops the lines and points that clipping leaves.
    reviewed_px = (example.reviewed_px - shapely.union_all([hidden_px, *outlines[cut]])).buffer(0)
    if not reviewed_px.area:
        return None
    rgb = photo.rgb.copy()
    if not hidden_px.is_empty:
        mask = features.rasterize([shapely.transform(hidden_px, photo.from_frame)], rgb.shape[:2], all_touched=True)
        rgb[mask > 0] = PADDING
    Image.fromarray(rgb).save(path, compress_level=1)
    boxes = example.boxes[~cut]
    xyxy_px = photo.from_frame(boxes.xyxy_px.reshape(-1, 2, 2)).clip(0, rgb.shape[1::-1]).reshape(-1, 4)
    size_px, boxes = (rgb.shape[1], rgb.shape[0]), replace(boxes, xyxy_px=xyxy_px)
    return Labelled(path, 1, size_px, boxes, shapely.transform(reviewed_px, photo.from_frame))
