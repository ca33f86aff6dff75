"""Each tree's change since the earlier run that `--trees` named."""

import numpy as np
import pandas as pd

from uavmap.counting.counts import Counts
from uavmap.outputs.survey import Survey


def change_columns(survey: Survey) -> dict[str, np.ndarray]:
    """NaN unless both runs counted the tree. Counts of different things are set side by side, but not subtracted."""
    earlier = survey.register
    if earlier is None or not earlier.figures:
        return {}
    before = pd.DataFrame(earlier.figures, earlier.tree_id).reindex(survey.orchard.tree_id)
    if earlier.noun not in (None, survey.recipe.target.noun):
        return {"count_before": before["count"].to_numpy()}
    now = _figures(survey.counts)
    then = before[["count_low", "count", "count_high", "count_visible"]].to_numpy().T
    # A calibration of only one of them would pass for a change.
    if _is_calibrated(now) != _is_calibrated(then):
        now, then = _visible(now), _visible(then)
    change = now[1] - then[1]
    return {
        "count_before": before["count"].to_numpy(),
        "change": change,
        "change_low": change - np.hypot(now[1] - now[0], then[2] - then[1]),
        "change_high": change + np.hypot(now[2] - now[1], then[1] - then[0]),
    }


def _figures(counts: Counts) -> np.ndarray:
    return np.array([counts.low, counts.count, counts.high, counts.visible])


def _is_calibrated(figures: np.ndarray) -> bool:
    return bool(np.nansum(np.abs(figures[1] - figures[3])))


def _visible(figures: np.ndarray) -> np.ndarray:
    """The low, middle and high figures without their calibration."""
    share = np.nansum(figures[3]) / np.nansum(figures[1]) if _is_calibrated(figures) else 1
    return figures[3] + share * (figures[:3] - figures[1])
