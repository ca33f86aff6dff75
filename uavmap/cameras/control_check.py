"""Which control points to believe, and how far.

A gcp_list.txt does not say whether a surveyor or a phone measured it. So each accuracy is tried in turn, with each
point tested against what the images, GNSS and the other points predict for it, and the likeliest account is kept.
"""

from dataclasses import dataclass

import numpy as np

# Each sigma, and minus the logarithm of its odds: control is usually surveyed.
SIGMA_COSTS = {0.03: 0.0, 0.06: 0.7, 0.12: 1.4, 0.25: 2.0, 0.5: 2.5, 1.0: 2.5, 2.0: 2.5, 4.0: 2.5}
BLUNDER_COST = -np.log(0.05)
SMALLEST_BLUNDER_M = 0.3
BLUNDER_SPAN = np.log(1e4)
"""A blunder is as likely to be of any size, over this range of its logarithm."""


@dataclass(frozen=True, eq=False)
class Verdict:
    sigma_m: float
    kept: np.ndarray
    left_out_m: np.ndarray
    """(k, axes): each point's misfit when the others alone place the map."""
    shift_m: np.ndarray
    """What the kept points share, beyond the error that GNSS admits to."""
    cost: float


def judge(misfit_m: np.ndarray, covariance: np.ndarray, shift_costs: dict[float, float]) -> Verdict:
    """`misfit_m` is (k, axes), given less triangulated; `shift_costs` has the sigmas that a common shift may have."""
    verdicts = [
        (verdict.cost + sigma_cost + shift_cost, verdict)
        for shift_sigma_m, shift_cost in shift_costs.items()
        for sigma_m, sigma_cost in SIGMA_COSTS.items()
        for verdict in [_judge_one(misfit_m, covariance, sigma_m, shift_sigma_m)]
        if verdict.kept.sum() >= 2 or not shift_cost  # one point cannot overrule GNSS
    ]
    return min(verdicts, key=lambda pair: pair[0])[1]


def _judge_one(misfit_m: np.ndarray, covariance: np.ndarray, sigma_m: float, shift_sigma_m: float) -> Verdict:
    """Gaussian conditioning, as in Rasmussen and Williams (2006), equation 5.12."""
    count, axes = misfit_m.shape
    total = covariance + sigma_m**2 * np.eye(count * axes) + np.tile(shift_sigma_m**2 * np.eye(axes), (count, count))
    kept, left_out_m, blunder_cost = np.ones(count, bool), misfit_m.copy(), np.zeros(count)
    while kept.any():
        rows, own = np.repeat(kept, axes), np.arange(kept.sum())
        precision = np.linalg.inv(total[np.ix_(rows, rows)])
        pull = (precision @ misfit_m[kept].ravel()).reshape(-1, axes)
        own_precision = precision.reshape(len(own), axes, len(own), axes)[own, :, own]
        left_out_m[kept] = np.linalg.solve(own_precision, pull[..., None])[..., 0]
        size_m = np.maximum(np.linalg.norm(left_out_m[kept], axis=1), SMALLEST_BLUNDER_M)
        as_blunder = BLUNDER_COST + np.log(2 * np.pi ** (axes - 1) * size_m**axes * BLUNDER_SPAN)
        as_sound = (np.sum(left_out_m[kept] * pull, axis=1) - np.linalg.slogdet(own_precision / (2 * np.pi))[1]) / 2
        worst = np.argmax(as_sound - as_blunder)
        if as_sound[worst] <= as_blunder[worst]:
            cost = (np.sum(misfit_m[kept] * pull) - np.linalg.slogdet(precision / (2 * np.pi))[1]) / 2
            left_out_m[~kept] = misfit_m[~kept] - (total[np.ix_(~rows, rows)] @ pull.ravel()).reshape(-1, axes)
            return Verdict(sigma_m, kept, left_out_m, shift_sigma_m**2 * pull.sum(0), cost + blunder_cost.sum())
        point = np.flatnonzero(kept)[worst]
        kept[point], blunder_cost[point] = False, as_blunder[worst]
    return Verdict(sigma_m, kept, misfit_m, np.zeros(axes), blunder_cost.sum())
