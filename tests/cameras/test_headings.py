import numpy as np

from uavmap.cameras.headings import find_headings
from uavmap.cameras.matching import Link


def farm(side=40, bias_deg=0.5):
    """Frames 10 m apart that all point 30° left of east, and links whose turns share an error."""
    heading, xy_m = np.exp(1j * np.radians(30)), 10.0 * np.column_stack(np.divmod(np.arange(side**2), side))
    ends = [(i, j) for i in range(side**2) for j in (i + 1, i + side) if j < side**2 and (j % side or j == i + side)]
    turn, features = np.exp(1j * np.radians(bias_deg)), np.zeros((100, 2))
    return xy_m, [Link((i, j), features, turn, complex(*(xy_m[i] - xy_m[j])) / heading / 30) for i, j in ends]


def test_headings_do_not_drift_across_a_farm_and_a_false_link_is_dropped():
    xy_m, links = farm()
    heading, kept, mirrored = find_headings(len(xy_m), [*links, Link((5, 46), np.zeros((20, 2)), 1j, 0.3)], xy_m)
    assert np.abs(np.angle(heading, deg=True) - 30).max() < 7
    assert kept == links
    assert not mirrored


def test_a_mirrored_farm():
    xy_m, links = farm()
    assert find_headings(len(xy_m), links, xy_m * (-1, 1))[2]
