import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from uavmap.grid import Grid


def test_row_zero_is_the_northmost():
    grid = Grid(100, 50, 2, rows=3, cols=4)
    assert grid.centres_m()[0, 0].tolist() == [101, 49]
    values = np.arange(12.0).reshape(3, 4)
    found = grid.lookup(values, np.array([[107.9, 44.1], [100.1, 49.9], [99.9, 49], [np.nan, 0]]))
    np.testing.assert_array_equal(found, [11, 0, np.nan, np.nan])


@settings(derandomize=True, deadline=None)
@given(st.floats(-20, 40), st.floats(-20, 40), st.floats(0, 30), st.floats(0, 30))
def test_a_window_has_its_parents_cells(west, south, width, height):
    grid = Grid.covering((0, 0, 20, 10), 0.5)
    part, window = grid.window((west, south, west + width, south + height))
    np.testing.assert_allclose(part.centres_m(), grid.centres_m()[window])
