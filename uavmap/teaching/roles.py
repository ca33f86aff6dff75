"""Which of the labelled trees are trained on, which are held out, and how many more are needed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from uavmap.counting.checked import FEWEST_TREES
from uavmap.recipes.recipe import Target
from uavmap.teaching.history import Result
from uavmap.teaching.labels import Crop

FIRST_ROUND_TREES = 5
FEWEST_HELD_OUT = 2
"""Each is counted at the threshold that the other sets."""
TRAINING_TREES = 5
"""Once training has as many, further trees go to the check."""
CHECKED_ROUND_TREES = TRAINING_TREES + FEWEST_TREES


@dataclass(frozen=True)
class Roles:
    """Trees are named by their crops' keys."""

    training: tuple[str, ...]
    held_out: tuple[str, ...]
    obstacle: str | None
    """Why there can be no training yet."""
    more_to_check: int


@dataclass(frozen=True)
class Plan:
    """What the page tells the user to do next."""

    done: int
    goal: int
    advice: str
    possible: bool
    due: bool


def plan_of(roles: Roles, last: Result | None, minutes: float) -> Plan:
    done, more = len(roles.training) + len(roles.held_out), roles.more_to_check
    goal = done + more if last or done > FIRST_ROUND_TREES else FIRST_ROUND_TREES
    is_new = not last or done != last.training_trees + len(last.trees)
    if done < goal == FIRST_ROUND_TREES and not last:
        advice = f"Label {goal - done} more, then train."
    elif roles.obstacle:
        advice = roles.obstacle
    elif not last:
        advice = f"Training takes about {minutes:g} min, and holds {len(roles.held_out)} of them out to measure it."
    elif more:
        advice = f"Label {more} more and train again, to have the detector checked."
    elif is_new:
        advice = f"Train again, and {len(roles.held_out)} of them check the detector."
    else:
        advice = "The detector is checked." if last.checked else "The error is still too high. Label more, and train."
    possible = not roles.obstacle
    return Plan(done, min(goal, 2 * CHECKED_ROUND_TREES), advice, possible, possible and is_new and done >= goal)


def is_counted(class_name: str, target: Target) -> bool:
    return class_name.casefold() in map(str.casefold, target.classes)


def assign_roles(done: dict[str, Crop], trained_before: Collection[str], target: Target) -> Roles:
    """A tree that the present model was trained on cannot be held out: it would flatter that model."""
    marks = {
        key: sum(is_counted(mark.class_name, target) for mark in crop.marks.values()) for key, crop in done.items()
    }
    fresh = sorted((key for key in done if key not in trained_before), key=marks.__getitem__)
    wanted = max(FEWEST_HELD_OUT, min(len(done) - TRAINING_TREES, FEWEST_TREES), len(done) // 3)
    more_to_check = max(CHECKED_ROUND_TREES - len(done), FEWEST_TREES - len(fresh), 0)
    if (lacking := max(FEWEST_HELD_OUT + 1 - len(done), FEWEST_HELD_OUT - len(fresh))) > 0:
        return Roles(tuple(done), (), f"Label {lacking} more before training.", more_to_check)

    held_out = _spread(fresh, wanted)
    flowering = [key for key in fresh if marks[key]]
    if flowering and not any(marks[key] for key in held_out):
        held_out[-1] = flowering[0]
    if not any(marks[key] for key in done if key not in held_out) and len(held_out) < len(fresh):
        held_out[-1] = next(key for key in fresh if key not in held_out)
    training = [key for key in done if key not in held_out]
    if not all(any(marks[key] for key in keys) for keys in (training, held_out)):
        return Roles(tuple(done), (), f"Label another tree that has {target.noun} on it.", more_to_check)
    return Roles(tuple(training), tuple(key for key in done if key in held_out), None, more_to_check)


def _spread(ranked: Sequence[str], count: int) -> list[str]:
    """From light to heavy bloom. The heaviest tree, which teaches most, is taken last."""
    if count >= len(ranked):
        return list(ranked)
    return [ranked[int(rank)] for rank in (np.arange(count) + 0.5) * (len(ranked) - 1) / count]
