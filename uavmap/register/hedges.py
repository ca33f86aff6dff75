"""Listed trees in continuous rows. The flight's own cuts say nothing of where those stand."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import shapely
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry

from uavmap.register.listing import SAME_PLACE_M, Listing
from uavmap.register.pieces import LEAST_SHARE, divide, markers, spacing_m
from uavmap.surface.surface import Surface
from uavmap.trees.headings import along_rows
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import as_step, as_xy

STEP_M = 0.25
SAME_CUTS = 0.15
"""Of a length. A row whose lengths are all this near to listed places needs no new cuts."""
SEAM_M = 0.02


@dataclass(frozen=True, eq=False)
class Hedges:
    """Places and directions are complex."""

    line: np.ndarray
    """Close points along the middle of the living lengths."""
    owner: np.ndarray
    """The length of each."""
    heading: np.ndarray
    """For each of the orchard's entries."""
    ends: np.ndarray
    """Of the rows, where bare ground was seen beyond."""
    outwards: np.ndarray
    gate_m: float
    """How far from the middle of its row a listed tree may be."""
    tree_m: float
    """The list's spacing."""

    @classmethod
    def of(cls, orchard: Orchard, surface: Surface, listing: Listing) -> "Hedges | None":
        """None unless the flight is mostly of lengths."""
        lengths = np.flatnonzero(orchard.is_length & ~orchard.missing)
        if orchard.length_m is None or 2 * len(lengths) <= np.sum(~orchard.missing) or len(listing) < 2:
            return None
        length_m, tree_m = float(np.median(orchard.length_m[lengths])), spacing_m(listing.xy_m)
        # The nearest neighbour of an earlier run's length may be in the next bed.
        if listing.figures and orchard.row_m and 0.9 * orchard.row_m < min(tree_m, length_m):
            tree_m = max(tree_m, length_m)
        heading, centre = as_step(along_rows(orchard)), as_step(orchard.xy_m)
        corners_m, owner = shapely.get_coordinates(orchard.crowns[lengths], return_index=True)
        along_m = pd.Series(((as_step(corners_m) - centre[lengths][owner]) / heading[lengths][owner]).real)
        back_m, ahead_m = along_m.groupby(owner).agg(["min", "max"]).to_numpy().T
        along_m = np.linspace(back_m, ahead_m, int(length_m / STEP_M) + 2, axis=1)
        line = centre[lengths, None] + heading[lengths, None] * along_m

        in_row = pd.Series(orchard.position[lengths]).groupby(orchard.row[lengths])
        first, last = in_row.idxmin().to_numpy(), in_row.idxmax().to_numpy()
        ends, outwards = np.r_[line[first, 0], line[last, -1]], np.r_[-heading[lengths[first]], heading[lengths[last]]]
        beyond_m = as_xy((ends[:, None] + outwards[:, None] * [0.5, 1, 1.5]).ravel())
        seen = surface.grid.lookup(surface.ground, beyond_m, False).reshape(-1, 3).any(1)
        gate_m = 0.4 * min(orchard.row_m or length_m, 8)
        owner = np.repeat(lengths, line.shape[1])
        return cls(line.ravel(), owner, heading, ends[seen], outwards[seen], gate_m, tree_m)

    def beside(self, places: np.ndarray, points: np.ndarray) -> np.ndarray:
        """Where the rows pass each place, given the nearest points of `line`."""
        heading = self.heading[self.owner[points]]
        return self.line[points] + heading * ((places - self.line[points]) / heading).real

    def slide_m(self, listed: np.ndarray, heading: complex, reach_m: float) -> float:
        """How far along `heading` the listed trees must go for their rows to end where the hedges do."""
        slides_m: dict[bool, list[float]] = {True: [], False: []}
        around = KDTree(as_xy(listed)).query_ball_point(as_xy(self.ends), reach_m + 2 * self.tree_m)
        for end, outwards, trees in zip(self.ends, self.outwards, around, strict=True):
            beyond = (listed[trees] - end) / outwards
            slide_m = -self.tree_m / 2 - beyond.real[np.abs(beyond.imag) < self.gate_m].max(initial=-np.inf)
            if abs(slide_m) < reach_m and abs(cosine := (outwards / heading).real) > 0.9:
                slides_m[cosine > 0].append(slide_m * cosine)
        by_side_m = [float(np.median(side)) for side in slides_m.values() if side]
        # The two sides disagree where the list is of only a part of the rows.
        if len(by_side_m) == 2 and np.ptp(by_side_m) < max(self.tree_m, 2):
            return float(np.mean(by_side_m))
        return min(by_side_m, key=abs, default=0.0)

    def recut(
        self, orchard: Orchard, surface: Surface, listing: Listing, listed_m: np.ndarray
    ) -> tuple[Orchard, np.ndarray]:
        """The rows cut halfway between their listed trees, and the listed places, now on those pieces."""
        assert orchard.length_m is not None
        listed, centre = as_step(listed_m), as_step(orchard.xy_m)
        lengths = np.flatnonzero(orchard.is_length)
        host = lengths[KDTree(orchard.xy_m[lengths]).query(listed_m)[1]]
        offset = (listed - centre[host]) / self.heading[host]
        bare = surface.grid.lookup(surface.ground, listed_m, False)
        inside = (np.abs(offset.imag) < self.gate_m) & (np.abs(offset.real) < 0.6 * orchard.length_m[host])
        inside &= bare | ~listing.missing
        snapped_m = as_xy(centre[host] + self.heading[host] * offset.real)
        # No cut can part two trees that stand abreast.
        abreast = KDTree(snapped_m[inside]).query_pairs(SAME_PLACE_M, output_type="ndarray")[:, 1]
        inside[np.flatnonzero(inside)[abreast]] = False
        centred = inside & (np.abs(offset.real) < SAME_CUTS * orchard.length_m[host])
        unlisted = np.setdiff1d(lengths[~orchard.missing[lengths]], host[centred])
        inside &= np.isin(orchard.row[host], orchard.row[np.r_[unlisted, host[inside & ~centred]]])
        if not len(guests := np.flatnonzero(inside)):
            return orchard, listed_m
        listed_m = listed_m.copy()
        listed_m[guests] = snapped_m[guests]

        # Lengths that no listed tree of their row stands near stay as they are.
        rows_apart_m = 1e3 * orchard.row[:, None]
        apart_m = KDTree(np.c_[listed_m[guests], rows_apart_m[host[guests]]]).query(np.c_[orchard.xy_m, rows_apart_m])[
            0
        ]
        cut = orchard.is_length & np.isin(orchard.row, orchard.row[host[guests]])
        own = np.flatnonzero(~cut | (apart_m > (self.tree_m + orchard.length_m) / 2))
        source = np.r_[own, host[guests]]
        length_m = np.r_[orchard.length_m[own], np.full(len(guests), self.tree_m)]
        trees = replace(orchard[source], xy_m=np.r_[orchard.xy_m[own], listed_m[guests]], length_m=length_m)
        warning = (
            f"Continuous rows were cut halfway between the trees of {listing.path.name}. Only the rows' ends show "
            "where along them those stand, so an ID may be a neighbour's."
        )
        along_m = np.r_[np.zeros(len(own)), offset.real[guests]]
        rows = pd.Series(lengths).groupby(orchard.row[lengths]).indices
        for row, members in pd.Series(source).groupby(np.where(cut[source], trees.row, -1)).indices.items():
            if row >= 0:
                members = members[np.lexsort((along_m[members], trees.position[members]))]
                _cut(orchard[lengths[rows[row]]], trees, members, surface)
        listed_m[guests] = trees.xy_m[len(own) :]
        return replace(trees, warnings=(*trees.warnings, warning)), listed_m


def _cut(row: Orchard, trees: Orchard, members: np.ndarray, surface: Surface) -> None:
    """Gives the members, which are in walking order, their parts of the row, in place."""
    places_m, living = trees.xy_m[members], row[np.flatnonzero(~row.missing)]
    trees.position[members] = np.arange(1, len(members) + 1)
    trees.cells[members] = divide(_whole(row.cells), places_m)
    if not len(living):
        return
    crowns = divide(_whole(living.crowns), places_m)
    area_m2 = shapely.area(crowns)
    grown = area_m2 > LEAST_SHARE * np.median(area_m2[area_m2 > 0])
    trees.crowns[members] = np.where(grown, crowns, markers(places_m))
    trees.xy_m[members[grown]] = shapely.get_coordinates(shapely.centroid(crowns[grown]))
    trees.height_m[members] = np.where(grown, living.height_m[KDTree(living.xy_m).query(places_m)[1]], np.nan)
    trees.missing[members] = ~grown & surface.grid.lookup(surface.ground, places_m, False)


def _whole(parts: np.ndarray) -> BaseGeometry:
    """Without the hairlines that rounding leaves between them."""
    return shapely.union_all(shapely.buffer(parts, SEAM_M, join_style="mitre")).buffer(-SEAM_M, join_style="mitre")
