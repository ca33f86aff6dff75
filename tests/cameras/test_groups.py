from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy.sparse import csr_array

from uavmap.cameras.groups import height_steps_m, split_at_hinges
from uavmap.cameras.priors import read_priors
from uavmap.cameras.tracks import Tracks


@pytest.mark.parametrize(("across", "groups"), [([], [0] * 8 + [1] * 8), ([(1, 14), (4, 11)], [0] * 16)])
def test_strips_tied_only_at_their_turn_are_two_groups(across, groups):
    x, y = np.repeat([0, 6], 8), np.r_[0:24:3, 21:-1:-3]
    ties = (np.eye(16) + np.eye(16, k=1)) * 50
    for ends in across:
        ties[ends] = 10
    course = np.repeat([[0, 1, 0], [0, -1, 0]], 8, axis=0)
    split = split_at_hinges(np.zeros(16, int), csr_array(ties + ties.T), shapely.box(x, y, x + 10, y + 8), course)
    assert (split != split[0]).tolist() == groups


def test_the_ground_runs_on_between_batteries_that_share_no_frames(plain):
    frames = [replace(frame, time_s=frame.time_s + 400 * (i >= 8)) for i, frame in enumerate(plain.frames)]
    group, point = np.repeat([0, 1], 8), np.arange(800)
    points_m = np.column_stack([point // 20, point % 20, np.where(point < 400, 0.0, -9) + 3 * (point % 3 == 0)])
    raised_m = height_steps_m(group, read_priors(frames, plain.epsg), Tracks(point, point // 50, points_m), points_m)
    assert raised_m == pytest.approx(9 * group)
