"""Which listed tree is which. In a planting, a shift by one row fits nearly as well as the right one."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from uavmap.cameras.position_error import RADIUS_95
from uavmap.errors import InputError
from uavmap.register.hedges import Hedges
from uavmap.register.listing import Listing
from uavmap.register.motion import Motion
from uavmap.register.pieces import spacing_m
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import as_step, as_xy

SEARCH_M = 12.0
CORE_TREES = 40
MOST_CANDIDATES = 80
MOST_FITTED = 2000
FACTOR_SIGMA = 0.05
LEAST_MATCHED_SHARE = 0.5
CHANCE_SIGMAS = 2.0
"""A clue counts only by what it exceeds this, as the best of many shifts is partly the luckiest."""
FLUSH_LOG_ODDS = 8.0
"""For a shift that makes the list and the flight end together on every side, which partial ones hardly do by chance."""
LEAST_LOG_ODDS = np.log(40)


@dataclass(frozen=True, eq=False)
class Fit:
    to_flight: Motion
    misses_m: np.ndarray
    """Of the pairs."""
    likeness: float
    """Fisher's z of the correlation between the pairs' crown areas."""
    on_open_ground: tuple[int, int]
    """Listed trees where none stands, and all those that the flight could judge."""
    unlisted: tuple[int, int]
    """Trees inside the listed block that the list lacks, and all trees there."""
    overhang: tuple[int, int]
    """Listed trees beyond the flight's trees, and the flight's beyond the listed block."""


def match_listing(listing: Listing, orchard: Orchard, surface: Surface, error_m: float, hedges: Hedges | None) -> Fit:
    """`error_m` is the 95% radius within which the list and the flight are expected to agree."""
    reach_m = max(SEARCH_M, 2 * error_m)
    distance_m = KDTree(orchard.xy_m[~orchard.missing]).query(listing.xy_m, distance_upper_bound=2 * reach_m)[0]
    if not np.any(distance_m[~listing.missing] < reach_m):
        raise InputError(f"No tree of {listing.path} is within {reach_m:g} m of one that the flight shows.")
    pairing = _Pairing(listing, ~listing.missing & np.isfinite(distance_m), orchard, surface, hedges)
    motions = pairing.across_rows(hedges, reach_m) if hedges else pairing.candidates(reach_m)
    fits = [fit for fit in map(pairing.judge, motions) if pairing.is_plausible(fit)]
    if not fits:
        raise InputError(
            f"The trees of {listing.path} do not stand as the flight's do, whichever way they are shifted by up to "
            f"{reach_m:g} m. Check that it lists this block, and that its places are good to half the tree spacing."
        )
    doubt = _doubt(fits, error_m)
    best, *others = np.argsort(doubt)
    if others and doubt[others[0]] - doubt[best] < LEAST_LOG_ODDS:
        first, second = fits[best].to_flight, fits[others[0]].to_flight
        apart_m = abs(second(np.array(first.start)) - first.end)
        raise InputError(
            f"{listing.path} fits the flight in two ways that are {apart_m:.1f} m apart, so its IDs could slip by a "
            "row or a tree. List a corner of the block or some gaps, and fly past them; or place the flight with RTK, "
            "--geotags or --gcp."
        )
    return fits[best]


class _Pairing:
    def __init__(
        self, listing: Listing, used: np.ndarray, orchard: Orchard, surface: Surface, hedges: Hedges | None
    ) -> None:
        living = ~orchard.missing
        self.listed, self.found = as_step(listing.xy_m[used]), as_step(orchard.xy_m[living])
        self.listed_m2 = listing.figures.get("crown_m2", np.full(len(listing), np.nan))[used]
        # In a hedgerow, a listed tree may stand anywhere along the row.
        self.hedges, self.stands = hedges, hedges.line if hedges else self.found
        self.stand_m2 = shapely.area(orchard.crowns[hedges.owner if hedges else living])
        self.index, self.listed_index = KDTree(as_xy(self.stands)), KDTree(as_xy(self.listed))
        if hedges:
            self.gate_m, self.unlisted_m = hedges.gate_m, max(hedges.gate_m, 0.75 * hedges.tree_m)
        else:
            self.gate_m = self.unlisted_m = 0.4 * min(spacing_m(self.index.data), spacing_m(self.listed_index.data), 8)
        self.block, self.flown = (
            shapely.multipoints(xy_m).convex_hull.buffer(1.5 * self.gate_m)
            for xy_m in (listing.xy_m, np.r_[orchard.xy_m, self.index.data])
        )
        shapely.prepare([self.block, self.flown])
        self.surface, self.open_m = surface, 0.25 * np.nanmedian(orchard.height_m[living])

    def candidates(self, reach_m: float) -> list[Motion]:
        """Shifts that fit the middle of the flight, each followed outwards to find its turn and scale."""
        outwards = self._outwards(reach_m)
        middle, core = outwards[0], outwards[:CORE_TREES]
        around = self.index.query_ball_point(as_xy(core), reach_m)
        shifts = np.concatenate([self.stands[trees] - place for place, trees in zip(core, around, strict=True)])
        votes = KDTree(as_xy(shifts)).query_ball_point(as_xy(shifts), self.gate_m / 2, return_length=True)
        motions: list[Motion] = []
        for _ in range(MOST_CANDIDATES):
            if not votes.any():
                break
            shift = shifts[votes.argmax()]
            motion = self._follow(Motion(middle, middle + shift), outwards)
            votes[np.abs(shifts - shift) < self.gate_m] = 0
            if all(abs(motion(middle) - other(middle)) > self.gate_m for other in motions):
                motions.append(motion)
        return motions

    def across_rows(self, hedges: Hedges, reach_m: float) -> list[Motion]:
        """One for each hedgerow that the list's middle may be in. Only the rows' ends tell where along them it is."""
        outwards = self._outwards(reach_m)
        middle = outwards[0]
        heading = hedges.heading[hedges.owner[self.index.query(as_xy(outwards[:1]))[1][0]]]
        around = self.index.query_ball_point(as_xy(outwards[:1])[0], reach_m)
        across_m = ((self.stands[around] - middle) / heading).imag
        motions: list[Motion] = []
        while len(across_m):
            shift_m = across_m[np.abs(across_m).argmin()]
            across_m = across_m[np.abs(across_m - shift_m) > self.gate_m]
            motion = self._follow(Motion(middle, middle + 1j * heading * shift_m), outwards)
            slide = heading * hedges.slide_m(motion(self.listed), heading, reach_m)
            motion = self._follow(replace(motion, end=motion.end + slide), outwards)
            if all(abs(((motion(middle) - other(middle)) / heading).imag) > self.gate_m for other in motions):
                motions.append(motion)
        return motions

    def _outwards(self, reach_m: float) -> np.ndarray:
        """The listed places, from the middle of those that are near the flight."""
        near = self.listed[self.index.query(as_xy(self.listed))[0] < reach_m]
        return self.listed[np.argsort(np.abs(self.listed - near[np.abs(near - near.mean()).argmin()]))]

    def _follow(self, motion: Motion, outwards: np.ndarray) -> Motion:
        steps = 3 + max(0, int(np.log2(len(outwards) / CORE_TREES)))
        for count in (CORE_TREES * 2**step for step in range(steps)):
            places = outwards[: count : 1 + min(count, len(outwards)) // MOST_FITTED]
            misses_m, tree = self.index.query(as_xy(motion(places)), distance_upper_bound=self.gate_m)
            if (paired := np.isfinite(misses_m)).any():
                places, tree = places[paired], tree[paired]
                ends = self.hedges.beside(motion(places), tree) if self.hedges else self.stands[tree]
                motion = Motion.fit(places, ends, FACTOR_SIGMA)
        return motion

    def judge(self, motion: Motion) -> Fit:
        xy_m, back_m = as_xy(motion(self.listed)), as_xy(motion.inverse(self.found))
        misses_m, tree = self.index.query(xy_m, distance_upper_bound=self.gate_m)
        paired = np.isfinite(misses_m)
        absent = self.surface.canopy_height_at(xy_m[~paired]) < self.open_m
        inside = shapely.contains_xy(self.block, *back_m.T)
        unlisted = np.isinf(self.listed_index.query(back_m[inside], distance_upper_bound=self.unlisted_m)[0])
        areas_m2 = np.array([self.listed_m2[paired], self.stand_m2[tree[paired]]])
        areas_m2 = areas_m2[:, np.isfinite(areas_m2[0])]
        varied = areas_m2.shape[1] > 3 and areas_m2.std(1).all()
        likeness = np.arctanh(np.clip(np.corrcoef(areas_m2)[0, 1], 0, 0.99)) if varied else 0.0
        oddities = (absent.sum(), absent.sum() + paired.sum()), (unlisted.sum(), len(unlisted))
        overhang = np.sum(~shapely.contains_xy(self.flown, *xy_m.T)), np.sum(~inside)
        return Fit(motion, misses_m[paired], likeness, *oddities, overhang)

    def is_plausible(self, fit: Fit) -> bool:
        """Places at random miss by about 0.7 of the gate."""
        within_flight = np.sum(self.index.query(as_xy(fit.to_flight(self.listed)))[0] < 2.5 * self.gate_m)
        possible = min(max(within_flight, fit.on_open_ground[1]), max(fit.unlisted[1], 1))
        enough = len(fit.misses_m) >= max(LEAST_MATCHED_SHARE * possible, min(3, len(self.listed)))
        return bool(enough and np.median(fit.misses_m) < 0.6 * self.gate_m)


def _doubt(fits: list[Fit], error_m: float) -> np.ndarray:
    """Minus each fit's log odds. The number of pairs is no clue: it favours overlap, where either list is partial."""
    pairs = np.array([len(fit.misses_m) for fit in fits])
    scatter = np.log([np.mean(fit.misses_m**2) + 0.05**2 for fit in fits])
    likeness = np.array([fit.likeness for fit in fits])
    sigmas = [_excess(values, 1 / np.maximum(pairs - 3, 0.1)) for values in (scatter, -likeness)]
    for odd, judged in (np.transpose([getattr(fit, name) for fit in fits]) for name in ("on_open_ground", "unlisted")):
        share = (odd + 1) / (judged + 2)
        sigmas.append(_excess(odd / np.maximum(judged, 1), share.min() * (1 - share.min()) / (judged + 1)))
    shift = np.array([fit.to_flight.shift_m for fit in fits]) / (error_m / RADIUS_95)
    listed_beyond, found_beyond = np.transpose([fit.overhang for fit in fits])
    # A few strays round the block are allowed, but not half a row.
    flush = (listed_beyond <= pairs / 200) & (found_beyond < np.sqrt(pairs) / 2)
    clues = np.sum(np.maximum(np.array(sigmas) - CHANCE_SIGMAS, 0) ** 2, 0) / 2 - FLUSH_LOG_ODDS * flush
    # Student's t, as GNSS is sometimes far out.
    return clues + 2.5 * np.log1p(shift**2 / 3)


def _excess(values: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """Standard errors above the value that is most surely low."""
    best = np.argmin(values + CHANCE_SIGMAS * np.sqrt(variances))
    return (values - values[best]) / np.sqrt(variances + variances[best])
