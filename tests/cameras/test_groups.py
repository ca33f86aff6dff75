import numpy as np
import pytest
import shapely
from scipy.sparse import csr_array

from uavmap.cameras.groups import split_at_hinges


@pytest.mark.parametrize(("across", "groups"), [([], [0] * 8 + [1] * 8), ([(1, 14), (4, 11)], [0] * 16)])
def test_strips_tied_only_at_their_turn_are_two_groups(across, groups):
    x, y = np.repeat([0, 6], 8), np.r_[0:24:3, 21:-1:-3]
    ties = (np.eye(16) + np.eye(16, k=1)) * 50
    for ends in across:
        ties[ends] = 10
    course = np.repeat([[0, 1, 0], [0, -1, 0]], 8, axis=0)
    split = split_at_hinges(np.zeros(16, int), csr_array(ties + ties.T), shapely.box(x, y, x + 10, y + 8), course)
    assert (split != split[0]).tolist() == groups
