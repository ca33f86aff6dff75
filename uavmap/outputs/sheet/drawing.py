"""The sheet's map, in the units of an SVG whose longer side is about SIZE. Grid north is up."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from uavmap.prescription.plan import Prescription
from uavmap.prescription.shapes import polygons

SIZE = 10_000
MOST_DOTS = 2_500
"""More trees than this would hide the zones."""
LABEL_GAP = 480


@dataclass(frozen=True)
class FirstTree:
    row: int
    position: int
    x: int
    y: int
    heading_deg: float | None
    """Of its row, as SVG's `rotate` takes it."""


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    zones: dict[float, str]
    """Path data for each rate."""
    no_spray: str
    dots: str
    dot_width: int
    first_tree: FirstTree | None
    row_labels: list[tuple[int, int, int]]
    """Row, x and y."""
    bar_m: float
    bar_width: int


def draw_map(plan: Prescription) -> Drawing:
    orchard, zones = plan.basis.orchard, plan.zones
    order = np.lexsort([orchard.position, orchard.row])
    # The first tree is shown even where the boundary leaves it out: the rows are counted from it.
    corners_m = np.r_[zones.total_bounds.reshape(2, 2), orchard.xy_m[order[:1]]]
    (west, south), (east, north) = corners_m.min(0), corners_m.max(0)
    per_m = SIZE / max(east - west, north - south)

    def place(xy_m: np.ndarray) -> np.ndarray:
        return np.rint((xy_m - [west, north]) * [per_m, -per_m]).astype(int)

    def path(shapes: np.ndarray) -> str:
        xy_m, ring = shapely.get_coordinates(shapely.get_rings(shapes), return_index=True)
        commands = np.where(np.diff(ring, prepend=-1), "M", "L").tolist()
        return "".join(f"{command}{x} {y}" for command, (x, y) in zip(commands, place(xy_m).tolist(), strict=True))

    view = shapely.box(west, south, east, north)
    order = order[shapely.intersects_xy(view, orchard.xy_m[order])]
    xy, row = place(orchard.xy_m[order]), orchard.row[order]
    living = xy[~orchard.missing[order]]
    starts = np.flatnonzero(np.diff(row, prepend=-1))
    ahead = xy[np.minimum(starts + 3, np.r_[starts[1:], len(row)][: len(starts)] - 1)] - xy[starts]
    first_tree = None
    if len(row):
        heading_deg = math.degrees(math.atan2(ahead[0, 1], ahead[0, 0])) if ahead[0].any() else None
        first_tree = FirstTree(row[0], orchard.position[order[0]], xy[0, 0], xy[0, 1], heading_deg)
    bar_m = _round_down(SIZE / per_m / 4)
    return Drawing(
        width=round((east - west) * per_m),
        height=round((north - south) * per_m),
        zones={rate: path(group.to_numpy()) for rate, group in zones.geometry.groupby(zones.rate_l_ha)},
        no_spray=path(polygons(shapely.intersection(plan.basis.clear, view))),
        dots="".join(f"M{x} {y}h0" for x, y in living.tolist()) if len(living) <= MOST_DOTS else "",
        dot_width=round(np.clip(0.6 * per_m, 30, 110)),
        first_tree=first_tree,
        row_labels=_row_labels(row[starts], xy[starts], ahead),
        bar_m=bar_m,
        bar_width=round(bar_m * per_m),
    )


def _row_labels(rows: np.ndarray, starts: np.ndarray, ahead: np.ndarray) -> list[tuple[int, int, int]]:
    """Just before each row's first tree, for as many rows as have room."""
    places = starts - LABEL_GAP * ahead / np.maximum(np.hypot(*ahead.T), 1)[:, None]
    free, labels = np.ones(len(rows), bool), []
    while free.any():
        index = free.argmax()
        labels.append((int(rows[index]), round(places[index, 0]), round(places[index, 1])))
        free &= np.hypot(*(places - places[index]).T) > 1.3 * LABEL_GAP
    return labels


def _round_down(length_m: float) -> float:
    power = 10.0 ** math.floor(math.log10(length_m))
    return max(step * power for step in (1, 2, 5) if step * power <= length_m * 1.001)
