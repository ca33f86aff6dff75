"""Tiles of any size and margin, on images down to one pixel, with objects on their seams and at the image's edges."""

import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st

from uavmap.detection.boxes import Boxes
from uavmap.detection.tiling import Network, detect, plan_tiles

SIDES = st.sampled_from([(64,), (96, 160), (128, 192, 256), (640,)])


def look(tiles):
    """Boxes whatever a tile shows of each object, and gives the object's red value as its class."""
    return [boxes_in(tile[..., 0] * (tile[..., 2] == 255)) for tile in tiles]


def boxes_in(painted):
    rows, cols = np.nonzero(painted)
    numbers, first = np.unique(painted[rows, cols], return_index=True)
    last = len(rows) - 1 - np.unique(painted[rows, cols][::-1], return_index=True)[1]
    xyxy = np.column_stack([cols[first], rows[first], cols[last] + 1, rows[last] + 1]).astype(float)
    # A part scores higher than the whole, so that it is not the score that keeps the right one.
    return Boxes(xyxy, 0.3 + 0.5 / (xyxy[:, 2:] - xyxy[:, :2]).prod(1), numbers.astype(int) - 1)


@st.composite
def scenes(draw):
    size_px = np.array([draw(st.integers(1, 900) | st.sampled_from([63, 64, 65, 640, 641])) for _ in "xy"])
    widths, heights = draw(SIDES), draw(SIDES)
    network = Network(look, draw(st.integers(4, min(widths[-1], heights[-1]) // 4)), widths, heights)
    xs, ys = (st.integers(-40, 2 * side + 40).map(lambda halves: halves / 2) for side in size_px.tolist())
    corners = np.reshape(draw(st.lists(st.tuples(xs, ys, xs, ys), min_size=1, max_size=6)), (-1, 2, 2))
    regions_px = np.sort(corners, 1).reshape(-1, 4) if draw(st.booleans()) else np.array([[0, 0, *size_px]])
    inside_px = regions_px.clip(0, np.tile(size_px, 2))
    return network, size_px, regions_px, inside_px[(inside_px[:, 2:] > inside_px[:, :2]).all(1)]


@given(scenes())
def test_tiles_show_all_that_is_wanted_with_its_margin(scene):
    network, size_px, _, wanted_px = scene
    tiles = plan_tiles(network, wanted_px, size_px) if len(wanted_px) else []
    cores = shapely.union_all([shapely.box(*tile.core_px) for tile in tiles])
    assert shapely.covers(cores, shapely.box(*wanted_px.T)).all()
    for tile in tiles:
        assert tile.size_px[0] in network.widths_px and tile.size_px[1] in network.heights_px
        assert (tile.shown_px[2:] - tile.shown_px[:2] <= tile.size_px).all()
        needed_px = (tile.core_px + np.array([-1, -1, 1, 1]) * network.margin_px).clip(0, np.tile(size_px, 2))
        assert shapely.box(0, 0, *size_px).covers(shapely.box(*tile.shown_px))
        assert shapely.box(*tile.shown_px).covers(shapely.box(*needed_px))


@given(scenes(), st.integers(0, 2**32))
def test_each_wanted_object_is_found_exactly_once_and_whole(scene, seed):
    network, size_px, regions_px, wanted_px = scene
    rng = np.random.default_rng(seed)
    tiles = plan_tiles(network, wanted_px, size_px) if len(wanted_px) else []
    edges_px = np.reshape(
        [[0, 0, *size_px], *(box for tile in tiles for box in (tile.core_px, tile.shown_px))], (-1, 2)
    )
    rgb, true = np.zeros((*size_px[::-1], 3), np.uint8), []
    for _ in range(150):
        centre_px = np.where(rng.random(2) < 0.7, rng.choice(edges_px) + rng.integers(-3, 4, 2), rng.integers(size_px))
        extent_px = rng.integers(1, 2 * network.margin_px - 1, 2)
        box = np.r_[centre_px - extent_px // 2, centre_px + (extent_px + 1) // 2].clip(0, np.tile(size_px, 2))
        pixels = rgb[box[1] : box[3], box[0] : box[2]]
        if pixels.size and not pixels.any():
            true.append(box)
            pixels[:] = len(true), 0, 255
    true = np.reshape(true, (-1, 4))
    centre_px = (true[:, None, :2] + true[:, None, 2:]) / 2
    wanted = ((centre_px >= wanted_px[:, :2]) & (centre_px <= wanted_px[:, 2:])).all(2).any(1)

    found = detect(network, rgb, regions_px)
    assert sorted(found.class_id) == np.flatnonzero(wanted).tolist()
    assert np.array_equal(found.xyxy_px, true[found.class_id])
