import numpy as np
import pytest

from uavmap.outputs.map.colours import count_steps, rate_colours


@pytest.mark.parametrize(
    ("counts", "labels"),
    [
        ([], "0"),
        ([0, np.nan], "0"),
        ([1, 2], "0 1-5 6-10 11-15 16-20 21-25"),
        ([3, 98], "0 1-20 21-40 41-60 61-80 81-100"),
        ([48] * 50 + [5000], "0 1-10 11-20 21-30 31-40 41+"),
    ],
)
def test_count_steps_are_round_steps_from_zero(counts, labels):
    classes = count_steps(np.array(counts, float))
    assert [step.label.replace("\N{EN DASH}", "-") for step in classes] == labels.split()
    assert len({step.colour for step in classes}) == len(classes)


def test_only_the_usual_rate_is_darkest():
    assert rate_colours([0, 500, 1000], 1000) == ["#ffffff", "#b5e6fa", "#1c4fc4"]
    assert rate_colours([1000], 1000) == ["#1c4fc4"]
    assert rate_colours([500], 1000) == ["#b5e6fa"]
