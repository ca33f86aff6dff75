"""What the user asks of a training, checked before any work is done."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from uavmap.errors import InputError
from uavmap.training.schedules import AUGMENTATIONS, OPTIMISERS, SCHEDULES, Schedule

USUAL_MINUTES = 10
SCHEDULE_FIELDS = ("optimiser", "rate", "batch", "crop_px", "augmentations")


@dataclass(frozen=True)
class Settings:
    """Training lasts `epochs` if given, or else `minutes`, which covers reading and calibrating too.

    With neither, it lasts the schedule's epochs, or 10 minutes.
    """

    minutes: float | None = None
    epochs: int | None = None
    architecture: str | None = None
    weights: Path | None = None
    seed: int = 0
    device: str = "auto"
    options: Mapping[str, str] = field(default_factory=dict)
    without: Sequence[str] = ()
    object_px: float | None = None
    """The size that the median object is resampled to."""
    schedule: str = "quick"
    # Each of these replaces the schedule's own.
    optimiser: str | None = None
    rate: float | None = None
    batch: int | None = None
    crop_px: int | None = None
    augmentations: tuple[str, ...] | None = None
    resume: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "weights", self.weights and Path(self.weights))
        amounts = {"minutes": self.minutes, "epochs": self.epochs, "learning-rate": self.rate, "batch": self.batch}
        for name, amount in amounts.items():
            if amount is not None and not 0 < amount < math.inf:
                raise InputError(f"--{name} is {amount}; give a number above 0.")
        if not 0 <= self.seed < 2**32:
            raise InputError(f"--seed is {self.seed}; give a number from 0 to {2**32 - 1}.")
        if self.crop_px is not None and not (96 <= self.crop_px <= 2048 and self.crop_px % 32 == 0):
            raise InputError(f"--crop is {self.crop_px}; give a multiple of 32 from 96 to 2048.")
        if self.object_px is not None and not 4 <= self.object_px <= 256:
            raise InputError(f"--object-size is {self.object_px}; give 4 to 256 pixels.")
        names = [("schedule", self.schedule, tuple(SCHEDULES)), ("optimiser", self.optimiser, OPTIMISERS)]
        for kind, given, known in names + [("augmentation", name, AUGMENTATIONS) for name in self.augmentations or ()]:
            if given is not None and given not in known:
                raise InputError(f"There is no {kind} `{given}`. Give one of {', '.join(known)}.")

    def chosen_schedule(self, quick: Schedule = SCHEDULES["quick"]) -> Schedule:
        """Its `epochs` is None when the clock decides."""
        schedule = quick if self.schedule == "quick" else SCHEDULES[self.schedule]
        given = {name: value for name in SCHEDULE_FIELDS if (value := getattr(self, name)) is not None}
        return replace(schedule, **given, epochs=self.epochs or (None if self.minutes else schedule.epochs))

    @property
    def budget_s(self) -> float:
        return math.inf if self.chosen_schedule().epochs else 60 * (self.minutes or USUAL_MINUTES)
