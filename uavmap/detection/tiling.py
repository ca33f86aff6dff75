"""Runs a network over the wanted parts of an image, in as few pixels as will do, and finds each object once.

The wanted parts are cut into cores. A tile is a core with a margin round it, and answers for the objects whose centres
lie in its core, which it therefore sees whole.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

import cv2
import numpy as np
import shapely

from uavmap.detection.boxes import Boxes, overlap

SIDES_PX = (128, 192, 256, 320, 384, 448, 512, 640)
"""Few, because OpenVINO spends as long on each new shape as on several tiles."""
FINE_SIDES_PX = (64, 128, 192, *range(256, 513, 32), 576, 640, 768, 896)
"""For the starter's network, whose few layers make a new shape cheap."""
SAME_OBJECT_IOU = 0.5
SAME_OBJECT_SHARE = 0.7
"""Of a box that a tile's edge cut short, lying inside another tile's box."""
SLACK = 0.2
"""Of the margin. Two tiles never quite agree on a centre, and each could otherwise leave an object to the other."""
PADDING = 114

Look = Callable[[Sequence[np.ndarray]], list[Boxes]]
"""From RGB tiles to each one's candidates at the threshold, in the tile's pixels, duplicates included."""


@dataclass(frozen=True)
class Network:
    look: Look
    margin_px: int
    widths_px: tuple[int, ...] = SIDES_PX
    heights_px: tuple[int, ...] = SIDES_PX
    most_boxes: float = math.inf
    """Where the network itself stops at so many boxes a tile."""
    sure_score: float = 0
    """A tile is full when all its boxes reach this score, the model's own threshold. Weaker ones may be lost."""
    same_iou: float = SAME_OBJECT_IOU
    """Two boxes that overlap more are of one object."""


@dataclass(frozen=True, eq=False)
class Tile:
    core_px: np.ndarray
    shown_px: np.ndarray
    """xyxy of the part of the image that is copied to the tile's top left. Any rest is padding."""
    size_px: tuple[int, int]


def margin_px(object_px: float) -> int:
    """Shows whole any object up to about three times the median size."""
    return min(round(1.5 * object_px), SIDES_PX[-1] // 4)


def own_network(look: Look, object_px: float, tile_px: int | None, same_iou: float = SAME_OBJECT_IOU) -> Network:
    """For one of our models, which knows the size of its objects, and may take only one size of tile."""
    if tile_px is None:
        return Network(look, margin_px(object_px), same_iou=same_iou)
    return Network(look, min(margin_px(object_px), tile_px // 4), (tile_px,), (tile_px,), same_iou=same_iou)


def detect(network: Network, rgb: np.ndarray, regions_px: np.ndarray | None = None, roomy: bool = False) -> Boxes:
    """The objects whose centres lie in any of the (k, 4) xyxy regions, best first. None is the whole image.

    `roomy` regions hold whole the objects that matter, so no margin is spent round them.
    """
    size_px = np.array(rgb.shape[1::-1])
    waiting, found = plan_tiles(network, regions_px, size_px, roomy), []
    while waiting:
        tiles, waiting = waiting, []
        for tile, boxes in zip(tiles, network.look([tile_pixels(tile, rgb) for tile in tiles]), strict=True):
            full = (boxes.score >= network.sure_score).sum() >= network.most_boxes
            if full and (tile.core_px[2:] - tile.core_px[:2]).max() > network.margin_px:
                waiting += _quarters(tile, network.margin_px)
            elif len(boxes):
                found.append(_claim(tile, boxes, network, size_px))
    if not found:
        return Boxes.empty()
    boxes = _merge(found, network.same_iou)
    if regions_px is None:
        return boxes
    inside = shapely.STRtree(shapely.points(boxes.centre_px)).query(shapely.box(*regions_px.T))[1]
    return boxes[np.unique(inside)]


def plan_tiles(network: Network, regions_px: np.ndarray | None, size_px: np.ndarray, roomy: bool = False) -> list[Tile]:
    """The cheapest of three plans: each region by itself, those that touch together, or all together."""
    regions_px = np.array([[0, 0, *size_px]]) if regions_px is None else regions_px.clip(0, np.tile(size_px, 2))
    regions_px = regions_px[(regions_px[:, 2:] > regions_px[:, :2]).all(1)]
    regions_px = np.hstack([np.floor(regions_px[:, :2]), np.ceil(regions_px[:, 2:])]).astype(int)
    count, rim_px = len(regions_px), 0 if roomy else network.margin_px
    groupings = [np.zeros(count), _clusters(regions_px, rim_px), np.arange(count)] if count > 1 else [np.zeros(count)]
    # Groupings into equally many groups are the same.
    distinct = {len(np.unique(groups)): groups for groups in groupings}.values()
    plans = [
        [tile for group in np.unique(groups) for tile in _cover(network, regions_px[groups == group], size_px, rim_px)]
        for groups in distinct
    ]
    return min(plans, key=pixels_in)


def pixels_in(tiles: Sequence[Tile]) -> int:
    return sum(math.prod(tile.size_px) for tile in tiles)


def _clusters(regions_px: np.ndarray, rim_px: int) -> np.ndarray:
    """A label for each region, shared by those that touch."""
    grown = shapely.box(*(regions_px + np.array([-1, -1, 1, 1]) * rim_px).T)
    one, other = shapely.STRtree(grown).query(grown)
    labels = np.arange(len(regions_px))
    while (labels[one] != labels[other]).any():
        np.minimum.at(labels, one, labels[other])
    return labels


def _cover(network: Network, regions_px: np.ndarray, size_px: np.ndarray, rim_px: int) -> list[Tile]:
    """A grid over the regions, with each cell shrunk to what is wanted in it. Only cuts need the whole margin."""
    sides_px = network.widths_px, network.heights_px
    low, high = regions_px[:, :2].min(0), regions_px[:, 2:].max(0)
    first, last = np.maximum(low - rim_px, 0), np.minimum(high + rim_px, size_px)
    cuts = [[low[a], *_cuts(first[a], last[a], sides_px[a][-1], network.margin_px), high[a]] for a in (0, 1)]
    tiles = []
    for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
        cell = np.array([left, top, right, bottom])
        parts = regions_px.clip(cell[[0, 1, 0, 1]], cell[[2, 3, 2, 3]])
        if (wanted := (parts[:, 2:] > parts[:, :2]).all(1)).any():
            whole, core_px = _bounds(regions_px[wanted]), _bounds(parts[wanted])
            start = np.maximum(core_px[:2] - network.margin_px, np.maximum(whole[:2] - rim_px, 0))
            needed = np.minimum(core_px[2:] + network.margin_px, np.minimum(whole[2:] + rim_px, size_px)) - start
            width, height = (next(side for side in sides_px[axis] if side >= needed[axis]) for axis in (0, 1))
            start = np.maximum(np.minimum(start - ([width, height] - needed) // 2, size_px - [width, height]), 0)
            shown_px = np.hstack([start, np.minimum(start + np.array([width, height]), size_px)])
            tiles.append(Tile(core_px, shown_px, (width, height)))
    return tiles


def _bounds(regions_px: np.ndarray) -> np.ndarray:
    return np.hstack([regions_px[:, :2].min(0), regions_px[:, 2:].max(0)])


def _cuts(first: int, last: int, widest: int, margin: int) -> range:
    """Between tiles that show the pixels from `first` to `last` of one axis. Every tile but the last is full."""
    return range(first + widest - margin, last - margin, widest - 2 * margin)


def _quarters(tile: Tile, margin_px: int) -> list[Tile]:
    """Each shows less of the image, and so fewer objects, in a tile of the same size."""
    edges = (np.linspace(low, high, 3).astype(int) for low, high in tile.core_px.reshape(2, 2).T)
    cores = [np.array([x[0], y[0], x[1], y[1]]) for x, y in product(*map(pairwise, edges))]
    low, high = np.tile(tile.shown_px[:2], 2), np.tile(tile.shown_px[2:], 2)
    return [Tile(core, (core + np.array([-1, -1, 1, 1]) * margin_px).clip(low, high), tile.size_px) for core in cores]


def tile_pixels(tile: Tile, rgb: np.ndarray) -> np.ndarray:
    left, top, right, bottom = tile.shown_px
    shown = rgb[top:bottom, left:right]
    if shown.shape[1::-1] == tile.size_px:
        return shown
    padding = (0, tile.size_px[1] - shown.shape[0]), (0, tile.size_px[0] - shown.shape[1]), (0, 0)
    return np.pad(shown, padding, constant_values=PADDING)


def without_doubles(boxes: Boxes, same_iou: float) -> Boxes:
    """Across classes: one flower that could be of two stages is still one flower."""
    return boxes[np.array(cv2.dnn.NMSBoxes(boxes.xywh_px.tolist(), boxes.score.tolist(), 0, same_iou), int)]


def _claim(tile: Tile, candidates: Boxes, network: Network, size_px: np.ndarray) -> tuple[Boxes, np.ndarray]:
    """The tile's own objects in the image's pixels, and whether the tile's edge cuts each of them."""
    low, high = tile.shown_px[:2], tile.shown_px[2:]
    boxes = replace(candidates, xyxy_px=(candidates.xyxy_px + np.tile(low, 2)).clip(np.tile(low, 2), np.tile(high, 2)))
    boxes = boxes[(boxes.xyxy_px[:, 2:] - boxes.xyxy_px[:, :2]).min(1) > 0]
    boxes = without_doubles(boxes, network.same_iou)
    slack_px = SLACK * network.margin_px
    outside_px = np.maximum(tile.core_px[:2] - boxes.centre_px, boxes.centre_px - tile.core_px[2:]).max(1)
    boxes = boxes[outside_px <= slack_px]
    at_edge = np.abs(boxes.xyxy_px - tile.shown_px) < slack_px / 2
    return boxes, (at_edge & (tile.shown_px != [0, 0, *size_px])).any(1)


def _merge(found: Sequence[tuple[Boxes, np.ndarray]], same_iou: float) -> Boxes:
    """Of two tiles' boxes for one object, keeps the whole one, or else the surer one."""
    boxes = Boxes.join([part for part, _ in found])
    cut = np.concatenate([part for _, part in found])
    tile = np.repeat(np.arange(len(found)), [len(part) for part, _ in found])
    order = np.lexsort([-boxes.score, cut])
    boxes, cut, tile = boxes[order], cut[order], tile[order]

    outlines = shapely.box(*boxes.xyxy_px.T)
    pairs = shapely.STRtree(outlines).query(outlines)
    better, worse = pairs[:, (pairs[0] < pairs[1]) & (tile[pairs[0]] != tile[pairs[1]])]
    shared, iou = overlap(boxes[better], boxes[worse])
    same = (iou > same_iou) | (cut[worse] & (shared > SAME_OBJECT_SHARE * boxes.size_px[worse] ** 2))
    kept = np.ones(len(boxes), bool)
    for winner, loser in sorted(zip(better[same], worse[same], strict=True)):
        kept[loser] &= not kept[winner]
    boxes = boxes[kept]
    return boxes[np.argsort(-boxes.score, kind="stable")]
