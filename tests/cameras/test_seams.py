from dataclasses import replace

import numpy as np
import pytest
import shapely

from uavmap.cameras.priors import read_priors
from uavmap.cameras.seams import join_groups, overlay_m, without_doubles

ERROR_M = np.array([2.2, -1.4, 9])


def relief_m(west_m, east_m, uneven=0.2):
    """Points on a hillside with a tree every 5 m."""
    size = np.random.default_rng(0).uniform(1 - uneven, 1 + uneven, (20, 8))
    xy_m = np.random.default_rng(west_m).uniform((west_m, 0), (east_m, 40), (400 * (east_m - west_m), 2))
    own = size[*(xy_m // 5).astype(int).T]
    inside = np.maximum(1 - ((xy_m % 5 - 2.5) ** 2).sum(1) / (1.9 * own) ** 2, 0)
    return np.column_stack([xy_m, 0.1 * xy_m[:, 1] + (inside > 0) * own * (2 + 1.5 * np.sqrt(inside))])


def joined(plain, ours_m, pause_s=400):
    frames = [replace(frame, time_s=frame.time_s + pause_s * (i >= 8)) for i, frame in enumerate(plain.frames)]
    theirs_m = relief_m(0, 20)
    frame, points_m = np.repeat([0, 8], [len(theirs_m), len(ours_m)]), np.vstack([theirs_m, ours_m])
    return join_groups(np.repeat([0, 1], 8), read_priors(frames, plain.epsg), points_m, frame)


def test_a_battery_is_laid_on_the_other_by_the_trees_that_both_show(plain):
    datum, moved_m = joined(plain, relief_m(10, 30) + ERROR_M)
    assert datum.tolist() == [0] * 16
    assert moved_m == pytest.approx(np.repeat([0 * ERROR_M, -ERROR_M], 8, 0), abs=0.2)


def test_the_ground_runs_on_between_batteries_that_share_none(plain):
    datum, moved_m = joined(plain, relief_m(20, 40) + ERROR_M * (0, 0, 1))
    assert datum.tolist() == [0] * 8 + [1] * 8
    assert moved_m[8] == pytest.approx([0, 0, -9], abs=0.4)


def test_groups_of_one_battery_stay_where_they_are(plain):
    datum, moved_m = joined(plain, relief_m(20, 40), pause_s=0)
    assert not datum.any()
    assert not moved_m.any()


def test_trees_that_are_all_alike_could_slip_by_one():
    assert overlay_m(relief_m(10, 30, 0) + ERROR_M, relief_m(0, 20, 0), 5) is None


def test_a_later_datum_keeps_the_frames_that_show_new_ground():
    x, group = np.repeat([0, 1, 6], 4), np.repeat([0, 1, 1], 4)
    footprints = shapely.box(x, np.arange(12) % 4, x + 10, np.arange(12) % 4 + 8)
    assert without_doubles(group, group, footprints).tolist() == [0] * 4 + [-1] * 4 + [1] * 4
