"""Ground control enters the adjustment, once the block has tested it."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from uavmap.cameras.adjustment import Surveyed
from uavmap.cameras.block import FINAL_OUTLIER_PX, Block
from uavmap.cameras.control_check import Verdict, judge
from uavmap.cameras.marks import Sighted, mark_tracks, sight_control
from uavmap.errors import InputError
from uavmap.frames.control import FEWEST_WITHOUT_GNSS
from uavmap.frames.frame import Control, tagged_xy_m
from uavmap.frames.side_files import misplaced

OTHER_DATUM = {0.0: 0.0, 10.0: 3.0, 300.0: 3.0}
"""GNSS may be off by more than it admits, as when an RTK base was set up on an unknown point."""
ANY_HEIGHT_DATUM = {30.0: 0.0}
FURTHEST_SHIFT_M = 25
LONE_MARK_DEPTH = 0.15
"""How well the distance to a point with one mark is known, as a share of it."""
ROUGH_M = 0.25
ADVICE = "Check the coordinates, and that the marks are x then y, from the top left of the frames as they are."


@dataclass(frozen=True, eq=False)
class Controlled:
    block: Block
    groups: frozenset[int] = frozenset()
    """Those that hold a point which was used."""
    left_out_m: tuple[float, ...] = ()
    """For each point used, its distance from where the others alone put it."""
    sigma_m: float = np.inf
    points: tuple[dict[str, Any], ...] = ()
    warnings: tuple[str, ...] = ()


def apply_control(block: Block, group: np.ndarray, control: Control, epsg: int) -> Controlled:
    everything = sight_control(block, group, control)
    sighted = [one for one in everything if one.marks]
    tested: dict[Sighted, tuple[bool, float, float]] = {}
    result = Controlled(block)
    if sighted:
        given_m = np.column_stack(
            [tagged_xy_m([one.point for one in sighted], epsg), [one.point.altitude_m for one in sighted]]
        )
        if not block.priors.located:
            block = _moved_onto(block, sighted, given_m, control)
        level, heights = _test(block, sighted, given_m)
        if (shift_m := np.linalg.norm(level.shift_m)) > FURTHEST_SHIFT_M and block.priors.located:
            raise misplaced(control.path, float(shift_m), swapped_fits=False)
        error_m = np.linalg.norm(level.left_out_m, axis=1)
        wrong_height_m = np.where(heights.kept, np.nan, heights.left_out_m[:, 0])
        tested = dict(
            zip(sighted, zip(level.kept.tolist(), error_m.tolist(), wrong_height_m.tolist(), strict=True), strict=True)
        )
        if level.kept.any():
            groups = frozenset(one.group for one in sighted if tested[one][0])
            adjusted = _adjusted(block, sighted, given_m, level, heights)
            result = Controlled(
                adjusted, groups, tuple(error_m[level.kept]), level.sigma_m, (), _doubts(control, sighted, level, block)
            )

    used, marked = len(result.left_out_m), sum(one.group >= 0 for one in everything)
    sound = sum(tested[one][0] and len(one.marks) > len(one.strays) for one in sighted)
    if (marked >= 3 and sound < marked / 2) or (not block.priors.located and used < FEWEST_WITHOUT_GNSS):
        raise InputError(f"Only {sound} of the {len(control.points)} points of {control.path} fit the frames. {ADVICE}")
    points = tuple(_record(one, *tested.get(one, (False, np.nan, np.nan))) for one in everything)
    faults = tuple(f"In {control.path.name}, {point['name']} {point['fault']}." for point in points if point["fault"])
    return replace(result, points=points, warnings=faults + result.warnings)


def _test(block: Block, sighted: list[Sighted], given_m: np.ndarray) -> tuple[Verdict, Verdict]:
    """Positions, then the heights of the points that pass: a wrong height does not spoil a good position."""
    tracks = mark_tracks(block, [one.marks for one in sighted])
    found_m = block.triangulate(tracks)
    surveyed = Surveyed(found_m, _unsurveyed_sigma_m(block, sighted))
    points = len(block.bundle.points_m) + np.arange(len(sighted))
    covariance = np.add(*block.with_points(tracks, found_m, surveyed).equations().point_covariance(points))
    misfit_m, is_level = given_m - found_m, np.tile([True, True, False], len(sighted))
    level = judge(misfit_m[:, :2], covariance[np.ix_(is_level, is_level)], OTHER_DATUM)

    # One height for all is a placeholder, though the best guess of the vertical where there is no GNSS.
    usable = level.kept & np.isfinite(given_m[:, 2])
    flat = len(np.unique(given_m[usable, 2])) < 2
    kept, left_out_m = np.zeros(len(sighted), bool), np.full((len(sighted), 1), np.nan)
    if not usable.any() or (flat and block.priors.located):
        return level, Verdict(np.inf, kept, left_out_m, np.zeros(1), 0)
    datum_m, rows = np.median(misfit_m[usable, 2]), 3 * np.flatnonzero(usable) + 2
    heights = judge(misfit_m[usable, 2:] - datum_m, covariance[np.ix_(rows, rows)], ANY_HEIGHT_DATUM)
    kept[usable], left_out_m[usable] = heights.kept, heights.left_out_m
    return level, Verdict(max(heights.sigma_m, float(flat)), kept, left_out_m, heights.shift_m + datum_m, heights.cost)


def _unsurveyed_sigma_m(block: Block, sighted: list[Sighted]) -> np.ndarray:
    depth_m = LONE_MARK_DEPTH * np.median(block.height_m)
    return np.array([(np.inf, np.inf, depth_m if len(one.marks) == 1 else np.inf) for one in sighted])


def _adjusted(block: Block, sighted: list[Sighted], given_m: np.ndarray, level: Verdict, heights: Verdict) -> Block:
    """Heights keep the flight's datum."""
    block = _transformed(block, 1, complex(*level.shift_m))
    block = replace(block, priors=block.priors.with_bias(float(np.linalg.norm(level.shift_m))))
    used = [one for one, keep in zip(sighted, level.kept, strict=True) if keep]
    tracks = mark_tracks(block, [one.marks for one in used])
    found_m, has_height = block.triangulate(tracks), heights.kept[level.kept]
    xyz_m, sigma_m = given_m[level.kept], _unsurveyed_sigma_m(block, used)
    xyz_m[:, 2] = np.where(has_height, xyz_m[:, 2] - heights.shift_m, found_m[:, 2])
    sigma_m[:, :2], sigma_m[has_height, 2] = level.sigma_m, max(heights.sigma_m, level.sigma_m)
    return block.with_points(tracks, found_m, Surveyed(xyz_m, sigma_m)).solved(4, 10).solved(FINAL_OUTLIER_PX, 10)


def _moved_onto(block: Block, sighted: list[Sighted], given_m: np.ndarray, control: Control) -> Block:
    """Without GNSS, the block has no place, bearing or scale until the control gives them."""
    found = block.triangulate(mark_tracks(block, [one.marks for one in sighted]))[:, :2] @ (1, 1j)
    given = given_m[:, :2] @ (1, 1j)
    if len(np.unique(given)) < FEWEST_WITHOUT_GNSS:
        raise InputError(
            f"Fewer than {FEWEST_WITHOUT_GNSS} points of {control.path} are seen in placed frames. {ADVICE}"
        )
    (misfit_m, factor, shift), (mirrored_m, *_) = _similarity(found, given), _similarity(np.conj(found), given)
    if mirrored_m < misfit_m / 3 and misfit_m > 0.05 * np.std(given):
        raise misplaced(control.path, np.inf, swapped_fits=True)
    return _transformed(block, factor, shift)


def _similarity(found: np.ndarray, given: np.ndarray) -> tuple[float, complex, complex]:
    """The misfit, factor and shift of given ≈ factor × found + shift, from the two points that most others bear out."""
    first, second = np.array(
        [pair for pair in combinations(range(len(given)), 2) if given[pair[0]] != given[pair[1]]]
    ).T
    factor = (given[first] - given[second]) / (found[first] - found[second] + 1e-9)
    shift = given[first] - factor * found[first]
    misfit_m = np.sort(np.abs(factor[:, None] * found + shift[:, None] - given))[:, max(2, 2 * len(given) // 3)]
    best = misfit_m.argmin()
    return misfit_m[best], factor[best], shift[best]


def _transformed(block: Block, factor: complex, shift_m: complex) -> Block:
    """The block and its tagged positions, turned and scaled by `factor` and then shifted."""
    turn, scale = Rotation.from_rotvec((0, 0, np.angle(factor))).as_matrix(), abs(factor)

    def moved(xyz_m: np.ndarray) -> np.ndarray:
        return scale * xyz_m @ turn.T + (shift_m.real, shift_m.imag, 0)

    bundle, priors = block.bundle, block.priors
    bundle = replace(
        bundle,
        world_to_camera=bundle.world_to_camera @ turn.T,
        xyz_m=moved(bundle.xyz_m),
        points_m=moved(bundle.points_m),
        sortie_error_m=scale * (bundle.sortie_error_m.reshape(-1, 3) @ turn.T).reshape(-1, 6),
    )
    priors = replace(priors, xyz_m=moved(priors.xyz_m), sigma_m=scale * priors.sigma_m, course=priors.course @ turn.T)
    return replace(block, bundle=bundle, priors=priors, height_m=scale * block.height_m)


def _doubts(control: Control, sighted: list[Sighted], level: Verdict, block: Block) -> tuple[str, ...]:
    name, error_m, warnings = control.path.name, np.linalg.norm(level.left_out_m, axis=1) * level.kept, []
    worst = f"{sighted[error_m.argmax()].point.name}, {error_m.max():.2f} m from where the frames put it"
    if level.kept.sum() == 1:
        warnings.append(f"Nothing checks the one usable point of {name}: {worst}. Three or more check each other.")
    elif level.sigma_m >= ROUGH_M:
        warnings.append(
            f"The points of {name} agree only to about {level.sigma_m:g} m, so they get little weight. "
            f"The worst is {worst}."
        )
    if level.shift_m.any() and block.priors.located:
        warnings.append(
            f"The points of {name} lie {np.linalg.norm(level.shift_m):.1f} m from where the drone's GNSS puts them, "
            "and the map follows them. Check that the sprayer's receiver uses their base and datum."
        )
    return tuple(warnings)


def _record(one: Sighted, used: bool, error_m: float, wrong_height_m: float) -> dict[str, Any]:
    strays = ", ".join(mark.frame for mark in one.strays)
    faults = {
        "is marked on no frame that was placed, and went unused": one.group < 0,
        f"has marks that do not meet ({strays}), and went unused": strays and not one.marks,
        f"is marked wrongly in {strays}, which went unused": strays and one.marks,
        f"lies {error_m:.2f} m from where the frames and the other points put it, and went unused": one.marks
        and not used,
        f"has a height that is {abs(wrong_height_m):.2f} m out, which went unused": np.isfinite(wrong_height_m),
    }
    return {
        "name": one.point.name,
        "marks": len(one.marks),
        "used": used,
        "error_m": round(error_m, 3) if np.isfinite(error_m) else None,
        "fault": "; it ".join(fault for fault, applies in faults.items() if applies) or None,
    }
