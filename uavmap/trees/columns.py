"""Records as parallel arrays."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np


class Columns:
    """For a dataclass whose fields all have one entry for each record."""

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, index: np.ndarray) -> Self:
        return type(self)(*(column[index] for column in self.columns))

    def __add__(self, other: Self) -> Self:
        return self.joined([self, other])

    @property
    def columns(self) -> list[Any]:
        return list(vars(self).values())

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """Of one part or more."""
        by_field = zip(*(part.columns for part in parts), strict=True)
        return cls(*(own[0].joined(own) if isinstance(own[0], Columns) else np.concatenate(own) for own in by_field))


def runs(lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For runs of these lengths laid end to end: each entry's run, and its place in that run."""
    run = np.repeat(np.arange(len(lengths)), lengths)
    return run, np.arange(len(run)) - (np.cumsum(lengths) - lengths)[run]


def groups(labels: np.ndarray) -> list[np.ndarray]:
    """The indices that have each label, by rising label."""
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(labels) else []
