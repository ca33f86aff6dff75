"""Young and thin crowns, which stereo flattens but the photos show as dark green spots."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from uavmap.grid import Block
from uavmap.layers import Layer
from uavmap.parallel import Mapper
from uavmap.trees.canopy import GREEN, Canopy, blur, cells_of, greenness
from uavmap.trees.tops import thin_out
from uavmap.trees.whole import WholeCanopy, write_block

RADII = (0.6, 0.85, 1.2)
"""Of the smallest crown's width, or of the lowest tree's height if that is more."""
DARKER = 0.14
"""Than its surroundings, as a logarithm."""
LIFT = 0.08
"""Of the lowest tree's height. A shadow or a damp patch has none."""
RAISED = 1.3
"""Times the lowest tree's height."""
RING = np.stack([np.cos(np.arange(12) * np.pi / 6), np.sin(np.arange(12) * np.pi / 6)], -1)


def raise_spots(whole: WholeCanopy, mapper: Mapper) -> WholeCanopy:
    """The canopy with a small dome on each spot, so that it can take its place in a planting."""
    raised_m, blocks = whole.blank_heights(), whole.blocks(10 * max(whole.min_crown_m, whole.min_height_m))
    list(mapper(partial(_raise, whole, raised_m), blocks, "young trees"))
    return replace(whole, height_m=raised_m)


def _raise(whole: WholeCanopy, raised_m: Layer, block: Block) -> None:
    write_block(raised_m, block, _with_domes(whole.part(block.cells))[block.core])


def _with_domes(canopy: Canopy) -> np.ndarray:
    grid, top_m = canopy.grid, RAISED * canopy.min_height_m
    # Leaves absorb red and blue.
    light = np.log(canopy.rgb[..., 0].astype(np.float32) + canopy.rgb[..., 2] + 20)
    found = []
    for radius_m in np.multiply(RADII, max(canopy.min_crown_m, canopy.min_height_m)):
        smooth = blur(light, canopy.cells(0.5 * radius_m))
        darkness = blur(smooth, canopy.cells(radius_m)) - smooth
        darkest = (darkness == cv2.dilate(darkness, np.ones((5, 5), np.uint8))) & (darkness > DARKER)
        cells = cells_of(darkest & canopy.known & (canopy.height_m < top_m))
        xy_m = canopy.places(*cells)
        ring_m = xy_m[:, None] + 1.8 * radius_m * RING
        inner_m, outer_m = canopy.around(canopy.height_m, xy_m, radius_m), grid.lookup(canopy.height_m, ring_m, 0)
        rgb = np.stack([canopy.around(canopy.rgb[..., band], xy_m, 0.7 * radius_m).mean(1) for band in range(3)], -1)
        plant = (greenness(rgb) > GREEN) & (
            np.quantile(grid.lookup(smooth, ring_m, np.inf), 0.2, axis=1, method="lower") > smooth[cells] + DARKER
        )
        plant &= (inner_m.max(1) < top_m) & (np.quantile(outer_m, 0.8, axis=1) < canopy.min_height_m)
        plant &= np.quantile(inner_m, 0.85, axis=1) - np.median(outer_m, axis=1) > LIFT * canopy.min_height_m
        found.append(np.c_[xy_m, np.full(len(xy_m), radius_m), darkness[cells]][plant])
    spots, height_m = np.concatenate(found), canopy.height_m.copy()
    for x_m, y_m, radius_m, _ in spots[thin_out(spots[:, :2], 2 * spots[:, 2], spots[:, 3])]:
        part, window = grid.window((x_m - radius_m, y_m - radius_m, x_m + radius_m, y_m + radius_m))
        inside = 1 - ((part.centres_m() - (x_m, y_m)) ** 2).sum(-1) / radius_m**2
        height_m[window] = np.maximum(height_m[window], top_m * np.sqrt(np.maximum(inside, 0)))
    return height_m
