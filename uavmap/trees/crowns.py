"""From one point in each tree to the outline of its crown."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.segmentation import watershed

from uavmap.grid import Window
from uavmap.trees.canopy import FOOT, SKIRT, Canopy, blur, disc, quantile
from uavmap.trees.columns import Columns, groups
from uavmap.trees.outlines import simplified
from uavmap.trees.pattern import Planting
from uavmap.trees.tracing import Cover, largest_contours

CORE = 0.4
"""Of the distance to the nearest tree: canopy this close is the tree's own, wherever the valleys run."""
LARGEST_RADIUS_M, LARGEST_RADIUS_CELLS = 15.0, 150
"""Of a crown outside any pattern. The lesser holds."""
BAY = 0.4
"""Of a crown's radius: the radius of the widest bay that its outline passes over."""
LARGEST_BAY = 6
MARGIN = LARGEST_BAY + 2
"""In cells, like the one before: room round a crown, for smoothing its outline."""
RIM = 2
"""Cells beyond a crown that show what it borders on."""


@dataclass(frozen=True, eq=False)
class Seeds(Columns):
    number: np.ndarray
    xy_m: np.ndarray
    core_m: np.ndarray
    reach_m: np.ndarray
    """The crown ends here at the furthest."""

    @classmethod
    def of(cls, canopy: Canopy, planting: Planting, loose_m: np.ndarray) -> "Seeds":
        """The planted ones first."""
        xy_m, loose = np.r_[planting.xy_m, loose_m], np.ones(len(loose_m))
        spacing_m = np.r_[planting.tree_m, canopy.min_crown_m * loose]
        core_m = CORE * np.minimum(KDTree(xy_m).query(xy_m, [2])[0][:, 0], spacing_m)
        largest_m = min(LARGEST_RADIUS_M, LARGEST_RADIUS_CELLS * canopy.grid.cell_m)
        return cls(np.arange(len(xy_m)), xy_m, core_m, np.r_[planting.tree_m, largest_m * loose])


@dataclass(frozen=True, eq=False)
class Crowns(Columns):
    seed: np.ndarray
    outline: np.ndarray
    xy_m: np.ndarray
    height_m: np.ndarray
    crowded: np.ndarray
    """The share of the outline beyond which the canopy goes on."""
    cut: np.ndarray
    """The share of the outline beyond which nothing was measured."""


def grow_crowns(canopy: Canopy, seeds: Seeds, wanted: np.ndarray) -> tuple[Crowns, Cover]:
    """A watershed from all the seeds, and the crowns of the wanted ones, less those that get too little for a tree."""
    centres = np.rint(np.stack(canopy.grid.world_to_cell(seeds.xy_m), -1).round(3)).astype(int).tolist()
    labels = _basins(canopy, seeds, centres)
    trimmed = []
    for seed, box in enumerate(ndimage.find_objects(labels)):
        if box and wanted[seed]:
            reach = canopy.cells(float(seeds.reach_m[seed]))
            if crown := _trim(canopy, labels, seed + 1, box, centres[seed], reach):
                trimmed.append((seed, *crown))
    grown, fields, corners, tops_m = zip(*trimmed, strict=True) if trimmed else ((),) * 4
    # Smoothing shrinks a round shape. A level below one half gives that back.
    outlines = largest_contours(list(fields), np.array(corners), 0.41)
    outlines = shapely.transform(outlines, lambda cells: canopy.places(cells[:, 1], cells[:, 0]))
    large = shapely.area(outlines) >= 0.6 * np.pi / 4 * canopy.min_crown_m**2
    outlines, top_m = outlines[large], np.array(tops_m)[large]

    cover = Cover.of(canopy.grid, outlines)
    crowded, cut = _borders(canopy, cover, top_m)
    xy_m = _centres(canopy, outlines, cover, crowded + cut)
    number = seeds.number[np.array(grown, int)[large]]
    return Crowns(number, simplified(outlines, 0.15 * canopy.grid.cell_m), xy_m, top_m, crowded, cut), cover


def _basins(canopy: Canopy, seeds: Seeds, centres: list[list[int]]) -> np.ndarray:
    """Each cell's seed, from 1."""
    smooth_m = blur(canopy.height_m, 1)
    inside = canopy.height_m >= FOOT * canopy.min_height_m
    markers = np.zeros(canopy.grid.shape, np.int32)
    for label, ((row, col), core_m) in enumerate(zip(centres, seeds.core_m.tolist(), strict=True), 1):
        cv2.circle(markers, (col, row), int(canopy.cells(core_m)), label, cv2.FILLED)
    # The core of a young tree must not climb the neighbours that overhang it.
    ceiling_m = np.r_[0, 1.25 * canopy.around(smooth_m, seeds.xy_m, 0.5 * seeds.core_m).max(1)].astype(np.float32)
    markers *= inside & (smooth_m <= ceiling_m.take(markers))
    # Flooding is the slow step, and only the rims of the cores need take part in it.
    settled = cv2.erode((markers > 0).astype(np.uint8), disc(1.5)).astype(bool)
    return np.where(settled, markers, watershed(-smooth_m, markers, mask=inside & ~settled))


def _trim(
    canopy: Canopy, labels: np.ndarray, label: int, box: Window, centre: list[int], reach: float
) -> tuple[np.ndarray, tuple[int, int], float] | None:
    """The crown in a basin: its smoothed mask, the column and row where that begins, and its height."""
    rows, cols = (
        slice(max(side.start - MARGIN, middle - int(reach) - MARGIN, 0), min(side.stop, middle + int(reach)) + MARGIN)
        for side, middle in zip(box, centre, strict=True)
    )
    height_m, owner = canopy.height_m[rows, cols], labels[rows, cols]
    down = np.arange(owner.shape[0], dtype=np.int32) + (rows.start - centre[0])
    across = np.arange(owner.shape[1], dtype=np.int32) + (cols.start - centre[1])
    squared, basin = (down * down)[:, None] + across * across, owner == label
    own = basin & (squared <= int(reach**2))
    if not len(own_squared := squared[own]):
        return None
    # The inner half only: the rim of a young tree's basin climbs its neighbours.
    inner_m = height_m[own][own_squared <= quantile(own_squared, 0.5)]
    # The highest cell, unless it is a mismatch that stands far above the rest.
    top_m = min(float(inner_m.max()), 1.05 * quantile(inner_m, 0.98))
    if top_m < canopy.min_height_m:
        return None
    own &= height_m >= SKIRT * top_m
    # Close the bays between fronds, and those where stereo looked through the leaves to the ground.
    bay = min(int(BAY * (np.count_nonzero(own) / np.pi) ** 0.5), LARGEST_BAY)
    closed = cv2.morphologyEx(own.view(np.uint8), cv2.MORPH_CLOSE, disc(bay + 0.3), borderValue=0).view(bool)
    taken = (owner != 0) ^ basin
    # Lower on a neighbour, so that the outline does not grow at its cost.
    return blur(((closed > taken) | own) - np.float32(0.2) * taken, 1), (cols.start, rows.start), top_m


def _borders(canopy: Canopy, cover: Cover, top_m: np.ndarray) -> np.ndarray:
    """(2, n): how crowded and how cut each crown is."""
    height_m, known = np.pad(canopy.height_m, 1), np.pad(canopy.known, 1)
    shares = np.empty((2, len(top_m)))
    for crown, own in enumerate(groups(cover.outline)):
        rows, cols = cover.rows[own] + 1, cover.cols[own] + 1
        top, left = max(rows[0] - RIM, 0), max(cols.min() - RIM, 0)
        window = np.s_[top : rows[-1] + RIM + 1, left : cols.max() + RIM + 1]
        mask = np.zeros(known[window].shape, np.uint8)
        mask[rows - top, cols - left] = 1
        rim = cv2.dilate(mask, disc(RIM + 0.3)) > cv2.dilate(mask, disc(1))
        beyond_m = height_m[window][rim]
        tall = np.count_nonzero(beyond_m >= max(SKIRT * top_m[crown], canopy.min_height_m))
        shares[:, crown] = tall / len(beyond_m), 1 - np.count_nonzero(known[window][rim]) / len(beyond_m)
    return shares


def _centres(canopy: Canopy, outlines: np.ndarray, cover: Cover, hidden: np.ndarray) -> np.ndarray:
    """The middle of each outline, moved towards the apex of its dome as far as the true outline is hidden."""
    middle_m = shapely.get_coordinates(shapely.centroid(outlines))
    east_m, north_m = (canopy.grid.cell_to_world(*cover.cells) - middle_m[cover.outline]).T
    terms = np.stack([east_m, north_m, east_m**2 + north_m**2, np.ones(len(cover)), canopy.height_m[cover.cells]])
    starts = np.searchsorted(cover.outline, np.arange(len(outlines)))
    sums = np.stack([np.add.reduceat(term * terms, starts, axis=1) for term in terms[:4]]).transpose(2, 0, 1)
    dome = (np.linalg.pinv(sums[..., :4], 1e-9, hermitian=True) @ sums[..., 4:])[..., 0]
    slope, radius_m = dome[:, :2], np.sqrt(shapely.area(outlines) / np.pi)
    # The apex of a flat or tilted top is anywhere, so the move is limited.
    bend = np.maximum(-2 * dome[:, 2], np.hypot(*slope.T) / (0.4 * radius_m)).clip(1e-6)
    return middle_m + (np.minimum(1.5 * hidden, 1) / bend)[:, None] * slope
