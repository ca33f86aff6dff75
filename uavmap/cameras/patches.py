"""Cuts a flight into compact patches, so that no step needs all of it at once."""

import numpy as np

CUTS = np.exp(1j * np.pi * np.arange(8) / 8).view(float).reshape(-1, 2)
MOST_SAMPLED = 4000


def bisect(xy_m: np.ndarray, most: int) -> list[np.ndarray]:
    """The sorted indices of each patch. Of any k that were cut from one piece, the first k // 2 lie on one side."""

    def split(members: np.ndarray, count: int) -> list[np.ndarray]:
        if count <= 1:
            return [np.sort(members)]
        share = count // 2 / count
        # The cut is shortest where the places near it lie furthest apart.
        sample_m = xy_m[members[:: 1 + len(members) // MOST_SAMPLED]] @ CUTS.T
        across = CUTS[np.diff(np.quantile(sample_m, (share - 0.1, share + 0.1), axis=0), axis=0).argmax()]
        first, second = np.split(members[np.argsort(xy_m[members] @ across)], [round(share * len(members))])
        return split(first, count // 2) + split(second, count - count // 2)

    return split(np.arange(len(xy_m)), -(-len(xy_m) // most))
