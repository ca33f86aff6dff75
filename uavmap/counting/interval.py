"""The 95% interval of a tree's visible count."""

import numpy as np

from uavmap.counting.fusion import Points

MERGED_SHARE = 0.025
"""The deviation, as a share of the count, for flowers that merge with a neighbour or hide in every view."""
CONTESTED_SHARE = 0.2
"""The same for flowers where crowns interlace: a boundary errs for many of them at once."""


def interval(points: Points, contested: float) -> tuple[float, float]:
    """It covers what the views disagree on. A flower that the detector misses in every frame is beyond it."""
    count = points.kept.sum()
    expected = points.chance.sum() + points.others.sum()
    variance = (
        points.chance @ (1 - points.chance) + 2 * points.others.sum() + 2 * points.chance[points.views == 1].sum()
    )
    variance += contested / 4 + (CONTESTED_SHARE * contested) ** 2 + (MERGED_SHARE * count) ** 2
    low = min(count, expected) - 1.96 * np.sqrt(variance)
    high = max(count, expected * (1 + MERGED_SHARE)) + 1.96 * np.sqrt(variance + 0.25)
    return max(0.0, float(np.round(low))), float(np.round(high))
