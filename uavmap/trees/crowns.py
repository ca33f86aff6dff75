"""From one point in each tree to the outline of its crown."""

from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np
import shapely
from rasterio.features import shapes
from scipy import ndimage
from scipy.spatial import KDTree
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry
from skimage.measure import find_contours
from skimage.segmentation import watershed

from uavmap.trees.canopy import FOOT, SKIRT, Canopy, blur, disc, quantile
from uavmap.trees.pattern import Planting

CORE = 0.4
"""Of the distance to the nearest tree: canopy this close is the tree's own, wherever the valleys run."""
LARGEST_RADIUS_M = 15.0
BAY = 0.4
"""Of a crown's radius: the radius of the widest bay that its outline passes over."""
LARGEST_BAY = 6
MARGIN = LARGEST_BAY + 2
"""In cells, like the one before: room round a crown, for smoothing its outline."""

Window = tuple[slice, slice]


@dataclass(frozen=True, eq=False)
class Crown:
    seed: int
    window: Window
    mask: np.ndarray
    """Bool, of the window's shape."""
    outline: shapely.Polygon
    centre_m: np.ndarray
    height_m: float
    crowded: float
    """The share of the outline beyond which the canopy goes on."""
    cut: float
    """The share of the outline beyond which nothing was measured."""


def grow_crowns(canopy: Canopy, planting: Planting, loose_m: np.ndarray) -> list[Crown]:
    """A watershed from the planted seeds, then the loose ones. A seed that gets too little for a tree is left out."""
    xy_m = np.r_[planting.xy_m, loose_m]
    reach_m = np.r_[planting.tree_m, np.full(len(loose_m), LARGEST_RADIUS_M)]
    smooth_m = blur(canopy.height_m, 1)
    inside = canopy.height_m >= FOOT * canopy.min_height_m
    seeds = np.rint(np.stack(canopy.grid.world_to_cell(xy_m), -1)).astype(int)
    spacing_m = np.r_[planting.tree_m, np.full(len(loose_m), canopy.min_crown_m)]
    cores_m = CORE * np.minimum(KDTree(xy_m).query(xy_m, [2])[0][:, 0], spacing_m)
    markers = np.zeros(canopy.grid.shape, np.int32)
    for label, ((row, col), core_m) in enumerate(zip(seeds.tolist(), cores_m, strict=True), 1):
        cv2.circle(markers, (col, row), int(canopy.cells(core_m)), label, cv2.FILLED)
    # The core of a young tree must not climb the neighbours that overhang it.
    ceiling_m = np.r_[0, 1.25 * canopy.around(smooth_m, xy_m, 0.5 * cores_m).max(1)].astype(np.float32)
    markers *= inside & (smooth_m <= ceiling_m[markers])
    # Flooding is the slow step, and only the rims of the cores need take part in it.
    settled = cv2.erode((markers > 0).astype(np.uint8), disc(1.5)).astype(bool)
    labels = np.where(settled, markers, watershed(-smooth_m, markers, mask=inside & ~settled))
    crowns = []
    for seed, box in enumerate(ndimage.find_objects(labels)):
        if box is not None:
            crown = _trim(canopy, labels, seed, box, seeds[seed], canopy.cells(reach_m[seed]))
            if crown is not None:
                crowns.append(crown)
    return crowns


def _trim(canopy: Canopy, labels: np.ndarray, seed: int, box: Window, centre: np.ndarray, reach: float) -> Crown | None:
    rows, cols = (
        slice(max(max(side.start, int(middle - reach)) - MARGIN, 0), min(side.stop, int(middle + reach)) + MARGIN)
        for side, middle in zip(box, centre, strict=True)
    )
    window = rows, cols
    height_m, owner = canopy.height_m[window], labels[window]
    row, col = np.indices(owner.shape)
    distance = np.hypot(row + rows.start - centre[0], col + cols.start - centre[1])
    own = (owner == seed + 1) & (distance <= reach)
    if not own.any():
        return None
    # The inner half only: the rim of a young tree's basin climbs its neighbours.
    inner_m = height_m[own & (distance <= quantile(distance[own], 0.5))]
    # The highest cell, unless it is a mismatch that stands far above the rest.
    top_m = min(float(inner_m.max()), 1.05 * quantile(inner_m, 0.98))
    own &= height_m >= SKIRT * top_m
    # Close the bays between fronds, and those where stereo looked through the leaves to the ground.
    bay = min(int(BAY * np.sqrt(own.sum() / np.pi)), LARGEST_BAY)
    closed = cv2.morphologyEx(own.astype(np.uint8), cv2.MORPH_CLOSE, disc(bay + 0.3), borderValue=0)
    own = (closed > 0) & ((owner == 0) | (owner == seed + 1)) | own
    # Smoothing shrinks a round shape. A level below one half gives that back, but not at a neighbour's cost.
    rings = find_contours(np.pad(blur(own - 0.2 * ((owner != 0) & (owner != seed + 1)), 1), 1), 0.41)
    if not rings:
        return None
    origin = np.array([rows.start, cols.start]) - 1
    outlines = [shapely.Polygon(canopy.grid.cell_to_world(*(ring + origin).T)) for ring in rings if len(ring) > 3]
    outline = max(outlines, key=lambda polygon: polygon.area, default=shapely.Polygon())
    if outline.area < 0.6 * np.pi / 4 * canopy.min_crown_m**2 or top_m < canopy.min_height_m:
        return None
    shapely.prepare(outline)
    centres_m = canopy.grid.cell_to_world(*(np.indices(owner.shape) + origin[:, None, None] + 1))
    mask = shapely.contains_xy(outline, centres_m[..., 0], centres_m[..., 1])
    beyond = np.pad(mask, 1).astype(np.uint8)
    rim = cv2.dilate(beyond, disc(2.3)) > cv2.dilate(beyond, disc(1))
    crowded = np.pad(height_m >= max(SKIRT * top_m, canopy.min_height_m), 1)[rim].mean()
    cut = 1 - np.pad(canopy.known[window], 1)[rim].mean()
    centre_m = _centre(outline, centres_m[mask], height_m[mask], crowded + cut)
    return Crown(seed, window, mask, outline.simplify(0.15 * canopy.grid.cell_m), centre_m, top_m, crowded, cut)


def _centre(outline: shapely.Polygon, xy_m: np.ndarray, height_m: np.ndarray, hidden: float) -> np.ndarray:
    """The middle of the outline, moved towards the apex of the dome as far as the true outline is hidden."""
    middle_m = shapely.get_coordinates(outline.centroid)[0]
    offset_m = xy_m - middle_m
    *slope, curve, _ = np.linalg.lstsq(np.c_[offset_m, (offset_m**2).sum(1), np.ones(len(xy_m))], height_m)[0]
    # The apex of a flat or tilted top is anywhere, so the move is limited.
    bend = max(-2 * curve, np.hypot(*slope) / (0.4 * np.sqrt(outline.area / np.pi)), 1e-6)
    return middle_m + min(1.5 * hidden, 1) * np.array(slope) / bend


def separate(outlines: np.ndarray) -> np.ndarray:
    """Take the slivers that simplified neighbours share, and any crown that it encloses, from the larger one."""
    outlines, areas = outlines.copy(), shapely.area(outlines)
    pairs = shapely.STRtree(outlines).query(outlines, "intersects")
    for first, second in pairs.T[~shapely.touches(*outlines[pairs])]:
        if (areas[first], first) > (areas[second], second):
            parts = shapely.get_parts(outlines[first] - outlines[second].buffer(0.001, join_style="mitre"))
            outlines[first] = max(parts, key=lambda part: part.area)
    return outlines


def leftover_canopy(canopy: Canopy, crowns: list[Crown], doubtful: np.ndarray) -> np.ndarray:
    """Polygons of the doubtful crowns and of the canopy that is in none, less fringes too narrow to be a tree."""
    rest = canopy.height_m >= canopy.min_height_m
    for crown in compress(crowns, ~doubtful):
        rest[crown.window] &= ~crown.mask
    wide = cv2.morphologyEx(rest.astype(np.uint8), cv2.MORPH_OPEN, disc(canopy.cells(canopy.min_crown_m / 2)))
    for crown in compress(crowns, doubtful):
        wide[crown.window][crown.mask] = 1
    traced = [shape(patch) for patch, _ in shapes(wide, mask=wide > 0, transform=canopy.grid.transform)]
    return shapely.simplify(np.array(traced, object), canopy.grid.cell_m)


def outside_crowns(patches: np.ndarray, outlines: np.ndarray) -> BaseGeometry:
    index = shapely.STRtree(outlines)
    return shapely.union_all([patch - shapely.union_all(outlines[index.query(patch)]) for patch in patches])
