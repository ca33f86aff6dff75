"""How far the map may lie from where a sprayer's receiver puts it."""

import numpy as np

from uavmap.cameras.priors import GIMBAL_SIGMA_DEG, RTK_SIGMA_M, Priors

GNSS_BIAS_M = 2.5
"""Assumed, at 95%: no image can reveal the error that all frames of a flight without RTK share."""
SURFACE_CELL_M = 0.1


def position_error_m(priors: Priors, xyz_m: np.ndarray, group: np.ndarray, depth_m: np.ndarray) -> float:
    """A 95% radius, for the worst group."""
    worst_m = 0.0
    for label in np.unique(group[group >= 0]):
        members = group == label
        fixed = members & priors.rtk
        has_rtk = fixed.sum() >= max(3, members.sum() / 4)
        anchors = fixed if has_rtk else members
        misfit_m = np.median(np.linalg.norm((xyz_m - priors.xyz_m)[anchors, :2], axis=1))
        # Positions cannot hold the roll of a single strip; only the gimbal does.
        width_m = np.sqrt(max(np.linalg.eigvalsh(np.cov(xyz_m[anchors, :2].T))[0], 1e-6))
        by_positions = np.median(priors.sigma_m[anchors, 2]) / width_m / np.sqrt(anchors.sum())
        by_gimbal = max(np.median(priors.down_sigma[members]), np.radians(GIMBAL_SIGMA_DEG)) / 2
        lean_m = min(by_positions, by_gimbal) * np.nanmedian(depth_m[members])
        bias_m = 2 * RTK_SIGMA_M if has_rtk else GNSS_BIAS_M
        worst_m = max(worst_m, float(np.linalg.norm([bias_m, misfit_m, 2 * lean_m, SURFACE_CELL_M])))
    return round(worst_m, 2)
