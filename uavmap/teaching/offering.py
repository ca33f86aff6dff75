"""Which tree to ask for next, in which frame, and how much of it."""

import secrets
from collections.abc import Collection

import numpy as np
import shapely
from scipy.spatial import KDTree

from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import detect_frame
from uavmap.errors import InputError
from uavmap.pipeline.rerun import OpenRun
from uavmap.teaching.labels import Crop, Mark, Spot
from uavmap.teaching.sites import Site

BLOOM_RANKS = (0.55, 0.9, 0.3, 0.72, 0.12, 0.45, 0.8, 0.22, 0.63, 0.02, 0.97, 0.38)
"""In turn, where among the trees, from the least bloom to the most, the next one is looked for."""
RANK_BAND = 0.12
MOST_CLASSES = 9
WIDEST_CROP = 30
"""In target sizes. Of a wider crown only a part is asked for: the whole would take long, and not fit the screen."""


def next_tree(run: OpenRun, taken: Collection[int]) -> int | None:
    """Light and heavy bloom in turn, each far from the trees so far. None when no tree is left."""
    orchard = run.counter.geometry.orchard
    free = np.setdiff1d(run.views.tree, list(taken))
    if not len(free):
        return None
    # Where the detector finds nothing, larger crowns probably bear more.
    free = free[np.lexsort([shapely.area(orchard.crowns[free]), np.nan_to_num(run.survey.counts.visible[free])])]
    off_rank = np.abs((np.arange(len(free)) + 0.5) / len(free) - BLOOM_RANKS[len(taken) % len(BLOOM_RANKS)])
    band = free[off_rank <= max(RANK_BAND, off_rank.min())]
    # A tree at the flight's edge has few views to copy its labels into.
    views = np.bincount(run.views.tree)[band]
    band = band[views >= 0.7 * np.median(views)]
    if not taken:
        return int(band[np.linalg.norm(orchard.xy_m[band] - orchard.xy_m.mean(0), axis=1).argmin()])
    return int(band[KDTree(orchard.xy_m[list(taken)]).query(orchard.xy_m[band])[0].argmax()])


def find_tree(run: OpenRun, tree_id: str) -> int:
    matches = np.flatnonzero(np.char.lower(run.counter.geometry.orchard.tree_id.astype(str)) == tree_id.strip().lower())
    if not len(matches):
        raise InputError(f"No tree has the ID {tree_id}. IDs look like {run.counter.geometry.orchard.tree_id[0]}.")
    if matches[0] not in run.views.tree:
        raise InputError(f"No frame shows {tree_id} well enough to label it. Take another tree.")
    return int(matches[0])


def crop_of(run: OpenRun, tree: int) -> tuple[Site, Crop]:
    """In the counted view that shows most of the crown, from most nearly above: there the least is hidden."""
    views = run.views[run.views.tree == tree]
    camera = run.counter.geometry.cameras[views.camera[np.argmax(views.shows.mean(1) ** 2 * views.direction[:, 2])]]
    site, crown = Site(run, tree, camera), run.counter.geometry.orchard.crowns[tree]
    radius_m = WIDEST_CROP * site.target_m / 2
    if shapely.minimum_bounding_radius(crown) > 1.2 * radius_m:
        # From the rim inwards, on the camera's side: the top alone would not be typical.
        rim_m = shapely.get_coordinates(shapely.shortest_line(crown.exterior, shapely.Point(camera.xyz_m[:2])))[0]
        inwards_m = shapely.get_coordinates(crown.centroid)[0] - rim_m
        centre_m = rim_m + inwards_m * min(1, 0.8 * radius_m / np.linalg.norm(inwards_m))
        crown = crown.intersection(shapely.Point(centre_m).buffer(radius_m))
    outline = site.crown_px(crown).simplify(site.target_px / 40)
    return site, Crop(
        spot=Spot(frame=camera.frame.name, time_s=camera.frame.time_s, xy_px=outline.centroid.coords[0]),
        frame_size_px=camera.lens.size_px.tolist(),
        outline_px=shapely.get_coordinates(outline)[:-1].round(1).tolist(),
    )


def class_names_of(run: OpenRun) -> list[str]:
    """The classes to begin with. A recipe may list several names for one thing, so it gives only those that differ."""
    target = run.survey.recipe.target
    if run.source.is_blind:
        return list(dict.fromkeys([target.classes[0], *target.ready]))
    return [name for name in _names_for_marks(run) if name]


def suggested_marks(site: Site, outline_px: shapely.Polygon) -> dict[str, Mark]:
    """What the run's detector finds inside the outline. A farm's stored boxes are too many to hold."""
    source, frame, names = site.run.source, site.camera.frame, _names_for_marks(site.run)
    if detector := source.detector:
        scale = detector.scale_for(site.target_m, site.m_per_px)
        boxes = detect_frame(detector, frame.path, scale, site.window_px(outline_px))
    else:
        boxes = (source.boxes or {}).get(frame.name, Boxes.empty())
    boxes = boxes[shapely.contains_xy(outline_px, boxes.centre_px)]
    corners_px = boxes.xyxy_px.clip(0, np.tile(site.camera.lens.size_px, 2)).round(2)
    return {
        secrets.token_hex(4): Mark(xyxy_px=xyxy_px.tolist(), class_name=name)
        for xyxy_px, class_id in zip(corners_px, boxes.class_id, strict=True)
        if (name := names[class_id]) and np.all(xyxy_px[2:] > xyxy_px[:2])
    }


def _names_for_marks(run: OpenRun) -> list[str | None]:
    """For each of the detector's classes, the recipe's spelling. Of a general detector's many, None if not counted."""
    source, counted = run.source, run.survey.recipe.target.classes
    spelling = {name.casefold(): name for name in counted}
    few = len(source.class_names) <= MOST_CLASSES
    return [
        spelling.get(name.strip().casefold(), counted[0])
        if is_target
        else " ".join(name.split())[:100]
        if few
        else None
        for name, is_target in zip(source.class_names, source.is_target, strict=True)
    ]
