import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from uavmap.detection.boxes import Boxes
from uavmap.detection.tiling import Network, detect, plan_tiles

MARGIN_PX = 30


def scatter(rng, width, height, pitch, smallest):
    """Boxes that do not overlap, one to a cell of a shifted grid."""
    corner = (
        np.mgrid[rng.integers(9) : width - pitch : pitch, rng.integers(9) : height - pitch : pitch].reshape(2, -1).T
    )
    extent = rng.integers(smallest, pitch, corner.shape)
    corner = corner + rng.integers(0, pitch - extent)
    return np.hstack([corner, corner + extent])


def paint(xyxy, width, height):
    """Each object's number is its colour, with blue to tell it from ground and padding."""
    rgb = np.zeros((height, width, 3), np.uint8)
    for number, (left, top, right, bottom) in enumerate(xyxy):
        rgb[top:bottom, left:right] = *divmod(number, 256), 255
    return rgb


def fake_network(rng, jitter_px=0.0, most_boxes=math.inf, **sizes):
    """Boxes whatever part of an object a tile shows, twice over, and gives the object's number as its class."""

    def look(tile):
        assert tile.shape[1] in network.widths_px and tile.shape[0] in network.heights_px
        rows, cols = np.nonzero(tile[..., 2] == 255)
        painted = tile[rows, cols, :2].astype(int) @ [256, 1]
        numbers, first = np.unique(painted, return_index=True)
        last = len(painted) - 1 - np.unique(painted[::-1], return_index=True)[1]
        xyxy = np.column_stack([cols[first], rows[first], cols[last] + 1, rows[last] + 1]).repeat(2, 0)
        boxes = Boxes(
            xyxy + rng.uniform(-jitter_px, jitter_px, xyxy.shape), rng.uniform(0.3, 1, len(xyxy)), numbers.repeat(2)
        )
        return boxes[np.arange(len(boxes)) < most_boxes]

    network = Network(lambda tiles: [look(tile) for tile in tiles], MARGIN_PX, most_boxes=most_boxes, **sizes)
    return network


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.integers(100, 900), st.integers(100, 900), st.integers(20, 90), st.booleans())
def test_every_object_is_found_once_and_whole(seed, width, height, pitch, fixed_size):
    rng = np.random.default_rng(seed)
    true = scatter(rng, width, height, pitch, 14)
    sizes = {"widths_px": (256,), "heights_px": (192,)} if fixed_size else {}
    found = detect(fake_network(rng, jitter_px=1, **sizes), paint(true, width, height))
    assert sorted(found.class_id) == list(range(len(true)))
    small = (true[found.class_id, 2:] - true[found.class_id, :2]).max(1) <= 2 * MARGIN_PX - 8
    assert np.abs(found.xyxy_px - true[found.class_id])[small].max(initial=0) <= 1


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.integers(0, 8), st.integers(5, 700))
def test_overlapping_regions_give_exactly_the_objects_centred_in_them(seed, count, largest):
    rng = np.random.default_rng(seed)
    true = scatter(rng, 1100, 800, 45, 10)
    corner = rng.uniform(-100, [1100, 800], (count, 2))
    regions = np.hstack([corner, corner + rng.uniform(1, largest, (count, 2))])
    found = detect(fake_network(rng), paint(true, 1100, 800), regions)
    centre = (true[:, None, :2] + true[:, None, 2:]) / 2
    wanted = ((centre >= regions[:, :2]) & (centre <= regions[:, 2:])).all(2).any(1)
    assert sorted(found.class_id) == np.flatnonzero(wanted).tolist()
    assert np.array_equal(found.xyxy_px, true[found.class_id])


def test_a_network_with_a_box_limit_still_finds_all_of_a_dense_bloom():
    rng = np.random.default_rng(0)
    true = scatter(rng, 700, 700, 14, 8)
    network = fake_network(rng, most_boxes=300, widths_px=(640,), heights_px=(640,))
    assert len(true) > 2000
    assert sorted(detect(network, paint(true, 700, 700)).class_id) == list(range(len(true)))


def test_neighbours_that_overlap_by_half_their_width_are_two_objects():
    pair = Boxes(np.array([[40.0, 40, 60, 60], [50, 40, 70, 60]]), np.array([0.9, 0.4]), np.zeros(2, int))
    assert len(detect(Network(lambda tiles: [pair], MARGIN_PX), np.zeros((128, 128, 3), np.uint8))) == 2


def test_only_the_wanted_pixels_are_spent():
    def sizes(*regions, roomy=False):
        return [
            tile.size_px
            for tile in plan_tiles(Network(None, MARGIN_PX), np.array(regions), np.array([3000, 2000]), roomy)
        ]

    assert sizes([100, 100, 350, 290], [2000, 1500, 2060, 1560]) == [(320, 256), (128, 128)]
    assert sizes([100, 100, 350, 290], [110, 100, 360, 290]) == [(320, 256)]
    assert sizes([100, 100, 350, 290], roomy=True) == [(256, 192)]
    assert sum(map(math.prod, sizes([0, 0, 3000, 2000]))) < 1.25 * 3000 * 2000


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.integers(1, 8), st.integers(60, 900))
def test_roomy_regions_give_whole_and_once_each_object_that_they_hold(seed, count, largest):
    rng = np.random.default_rng(seed)
    true = scatter(rng, 1100, 800, 45, 10)
    corner = rng.uniform(-100, [1100, 800], (count, 2))
    regions = np.hstack([corner, corner + rng.uniform(50, largest, (count, 2))])
    found = detect(fake_network(rng), paint(true, 1100, 800), regions, roomy=True)
    held = ((true[:, None, :2] >= regions[:, :2] + 4) & (true[:, None, 2:] <= regions[:, 2:] - 4)).all(2).any(1)
    own = found[held[found.class_id]]
    assert sorted(own.class_id) == np.flatnonzero(held).tolist()
    assert np.array_equal(own.xyxy_px, true[own.class_id])
