"""How far the map may lie from where a sprayer's receiver puts it."""

import numpy as np

from uavmap.cameras.block import Block
from uavmap.cameras.control import Controlled
from uavmap.cameras.keypoints import COMPASS
from uavmap.cameras.priors import GNSS_BIAS_M
from uavmap.frames.flight import FEWEST_FRAMES
from uavmap.frames.metadata import RTK_LIKE_M

RADIUS_95 = 2.45
"""In sigmas each way."""
LAG_M = 2.5
"""Plain tags trail the drone along its course. Strips flown both ways cancel that."""
SURFACE_CELL_M = 0.1
FEWEST_TO_LEAVE_OUT = 4


def position_error_m(controlled: Controlled, group: np.ndarray) -> float:
    """A 95% radius, at the worst edge of the worst group."""
    block, left_out_m = controlled.block, np.array(controlled.left_out_m)
    labels = np.unique(group[group >= 0]).tolist()
    equations, radii_m = block.equations(), np.zeros(len(labels))
    for index, label in enumerate(labels):
        covariance = equations.point_covariance(_edge_points(block, group == label))[0]
        adjusted_m = RADIUS_95 * np.sqrt(covariance.diagonal().reshape(-1, 3)[:, :2].mean(1).max())
        by_gnss_m = _shared_error_m(block, group == label)
        if label not in controlled.groups:
            least_m = by_gnss_m
        elif len(left_out_m) >= FEWEST_TO_LEAVE_OUT:
            least_m = min(RADIUS_95 * np.sqrt(np.mean(left_out_m**2) / 2), by_gnss_m)
        else:
            # A lone point may well be right, but nothing shows it.
            least_m = max(left_out_m[0], by_gnss_m) if len(left_out_m) == 1 else 0
        radii_m[index] = max(adjusted_m, least_m)
    return round(float(np.hypot(radii_m.max(), SURFACE_CELL_M)), 2)


def position_source(controlled: Controlled, group: np.ndarray) -> str:
    bias_m = _best_bias_m(controlled.block, group == 0)
    if controlled.sigma_m < 3 * bias_m:
        return "ground control"
    return "RTK" if bias_m < RTK_LIKE_M else "GNSS" if bias_m >= GNSS_BIAS_M else "RTK float or corrected GNSS"


def rtk_disagreement_m(block: Block, members: np.ndarray) -> float:
    """Between batteries, as when the base was set up anew."""
    fixed = np.unique(block.priors.sortie[members & (block.priors.bias_m < RTK_LIKE_M)])
    return float(np.hypot(*np.ptp(block.bundle.sortie_error_m[fixed, :2], axis=0))) if len(fixed) else 0.0


def _best_bias_m(block: Block, members: np.ndarray) -> float:
    return np.sort(block.priors.bias_m[members])[FEWEST_FRAMES - 1]


def _shared_error_m(block: Block, members: np.ndarray) -> float:
    """More batteries do not average it away, as it lasts for hours; and if the best disagree, one of them is wrong."""
    bias_m, priors = _best_bias_m(block, members), block.priors
    best = np.unique(priors.sortie[members & (priors.bias_m <= 2 * bias_m)])
    apart_m = max(
        np.linalg.norm(block.bundle.sortie_error_m[best, :2], axis=1).max(), rtk_disagreement_m(block, members)
    )
    lag_m = LAG_M * np.linalg.norm(priors.course[members].mean(0)) * (bias_m >= GNSS_BIAS_M)
    return float(np.linalg.norm([RADIUS_95 * bias_m, apart_m, lag_m]))


def _edge_points(block: Block, members: np.ndarray) -> np.ndarray:
    """In each direction, a tie point near the group's edge."""
    tracks = block.tracks
    views = np.bincount(tracks.point, members[tracks.frame])
    seen = np.flatnonzero(views >= np.median(views[views > 0]))
    order = np.argsort(block.bundle.points_m[seen, :2] @ COMPASS.T, axis=0)
    return seen[order[int(0.95 * len(seen))]]
