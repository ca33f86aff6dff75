"""The flight's trees under the register's IDs and numbers."""

from dataclasses import replace

import numpy as np
import pandas as pd
import shapely
from scipy.spatial import KDTree

from uavmap.register.listing import Listing
from uavmap.register.pieces import LEAST_SHARE, divide, markers, spacing_m
from uavmap.surface.surface import Surface
from uavmap.trees.headings import along_rows
from uavmap.trees.orchard import Orchard, tree_ids
from uavmap.trees.outlines import less
from uavmap.trees.pattern import as_step


def adopt(orchard: Orchard, surface: Surface, listing: Listing, listed_m: np.ndarray) -> Orchard:
    """`listed_m` are the register's places on the flight's map.

    A crown that holds several listed trees is shared out. A listed tree without a crown is missing where bare ground
    was seen, and otherwise has no height, which leaves it unseen. Those beyond the flight are left out.
    """
    entry = _entries(orchard, listed_m)
    flown = np.isfinite(surface.grid.lookup(surface.elevation_m, listed_m))
    flown |= shapely.contains_xy(shapely.multipoints(orchard.xy_m).convex_hull, *listed_m.T)
    bare = surface.grid.lookup(surface.ground, listed_m, False)
    extra = np.setdiff1d(np.flatnonzero(flown & (bare | ~listing.missing)), entry)
    source = np.r_[np.arange(len(orchard)), KDTree(orchard.xy_m).query(listed_m[extra])[1]]
    entry = np.r_[entry, extra]

    trees = replace(
        orchard[source],
        xy_m=np.r_[orchard.xy_m, listed_m[extra]],
        crowns=np.r_[orchard.crowns, markers(listed_m[extra])],
        cells=np.r_[orchard.cells, _free_cells(orchard, listed_m, extra)],
        height_m=np.r_[orchard.height_m, np.full(len(extra), np.nan)],
        missing=np.r_[orchard.missing, bare[extra]],
    )
    guest, host = shapely.STRtree(orchard.cells).query(shapely.points(listed_m[extra]), "within")
    for tree, guests in pd.Series(len(orchard) + guest).groupby(host):
        members = np.r_[tree, guests]
        _share(trees, members, np.where(entry[members, None] < 0, trees.xy_m[members], listed_m[entry[members]]))

    _give_rows_of_their_own(trees, orchard, source)
    row, position = _numbers(trees, source, entry, listing)
    ids = np.where(entry < 0, np.char.add("new-", tree_ids(row, position)), listing.tree_id[entry]).astype(object)
    while (taken := (entry < 0) & pd.Index(ids).isin(listing.tree_id)).any():
        ids[taken] += "+"
    warnings = orchard.warnings + _warnings(trees, entry, listing)
    trees = replace(trees, tree_id=ids.astype(str), row=row, position=position, warnings=warnings)
    return trees[np.lexsort((position, row))]


def _entries(orchard: Orchard, listed_m: np.ndarray) -> np.ndarray:
    """Each tree's entry in the list, or -1: the nearest of those that are nearest to it and near enough."""
    distance_m, tree = KDTree(orchard.xy_m).query(listed_m)
    near = distance_m < min(spacing_m(orchard.xy_m), 8) / 2
    near |= shapely.contains_xy(orchard.crowns[tree], *listed_m.T)
    order = np.flatnonzero(near)[np.argsort(distance_m[near])]
    trees, first = np.unique(tree[order], return_index=True)
    entry = np.full(len(orchard), -1)
    entry[trees] = order[first]
    return entry


def _free_cells(orchard: Orchard, listed_m: np.ndarray, extra: np.ndarray) -> np.ndarray:
    """Ground round each extra tree that is no other's."""
    radius_m = np.minimum(KDTree(listed_m).query(listed_m[extra], 2)[0][:, 1], spacing_m(orchard.xy_m)).clip(0.1, 8) / 2
    cells = shapely.buffer(shapely.points(listed_m[extra]), radius_m, quad_segs=2)
    cell, other = shapely.STRtree(orchard.cells).query(cells, "intersects")
    return less(cells, cell, orchard.cells[other])


def _share(trees: Orchard, members: np.ndarray, places_m: np.ndarray) -> None:
    """Divides the first member's cell, and its crown if that holds others, in place."""
    host = members[0]
    cell, crown, height_m = trees.cells[host], trees.crowns[host], trees.height_m[host]
    trees.cells[members] = divide(cell, places_m)
    inside = np.r_[True, shapely.contains_xy(crown, *places_m[1:].T)] & ~trees.missing[host]
    if inside.sum() > 1:
        parts = divide(crown, places_m[inside])
        if shapely.area(parts).min() > LEAST_SHARE * crown.area / len(parts):
            owners = members[inside]
            trees.crowns[owners], trees.height_m[owners], trees.missing[owners] = parts, height_m, False
            trees.xy_m[owners] = shapely.get_coordinates(shapely.centroid(parts))


def _give_rows_of_their_own(trees: Orchard, orchard: Orchard, source: np.ndarray) -> None:
    """To listed rows that the flight did not find, in place. Mixed into the next row, they would renumber it."""
    if not orchard.row_m:
        return
    heading = as_step(along_rows(orchard))[source]
    aside = np.rint((as_step(trees.xy_m - orchard.xy_m[source]) / heading).imag / orchard.row_m)
    apart = np.flatnonzero(aside)
    _, row = np.unique(np.column_stack([trees.row, aside])[apart], axis=0, return_inverse=True)
    trees.row[apart] = orchard.row.max() + 1 + row


def _numbers(trees: Orchard, source: np.ndarray, entry: np.ndarray, listing: Listing) -> tuple[np.ndarray, np.ndarray]:
    """The register's rows and positions where it has them. Other trees follow on from those of their row."""
    numbers = np.column_stack([trees.row, trees.position])
    last_row = 0 if listing.numbers is None else listing.numbers[:, 0].max()
    taken = set() if listing.numbers is None else set(map(tuple, listing.numbers.tolist()))
    for members in pd.Series(source).groupby(trees.row).indices.values():
        own = members[np.argsort(trees.position[members], kind="stable")]
        if listing.numbers is None:
            heading = trees.xy_m[source[own[-1]]] - trees.xy_m[source[own[0]]]
            own = own[np.lexsort((trees.xy_m[own] @ heading, trees.position[own]))]
            steps = np.diff(trees.position[own], prepend=0)
            numbers[own, 1] = np.cumsum(np.maximum(steps, 1))
            continue
        listed, others = own[entry[own] >= 0], own[entry[own] < 0]
        numbers[listed] = listing.numbers[entry[listed]]
        if not len(listed):
            numbers[others, 0] = last_row = last_row + 1
            continue
        direction = 1 if numbers[listed[-1], 1] >= numbers[listed[0], 1] else -1
        for tree in others:
            beside = listed[np.abs(trees.position[listed] - trees.position[tree]).argmin()]
            row, position = numbers[beside] + (0, direction * (trees.position[tree] - trees.position[beside]))
            while (row, position) in taken or position < 1:
                position += 1
            numbers[tree] = row, position
            taken.add((row, position))
    return numbers[:, 0], numbers[:, 1]


def _warnings(trees: Orchard, entry: np.ndarray, listing: Listing) -> tuple[str, ...]:
    name, warnings = listing.path.name, []
    if new := np.sum((entry < 0) & ~trees.missing):
        warnings.append(f'{new:,} of the trees are not in {name}. Their IDs begin with "new-".')
    if lost := np.sum((entry >= 0) & ~trees.missing & np.isnan(trees.height_m)):
        warnings.append(f"{lost:,} of the trees in {name} have no crown of their own in this flight, and are unseen.")
    if beyond := len(np.setdiff1d(np.flatnonzero(~listing.missing), entry)):
        warnings.append(f"{beyond:,} of the trees in {name} are beyond this flight, and are left out.")
    return tuple(warnings)
