"""The one shape that plants are made of."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

LEAF, ROD, BALL = 0, 1, 2
"""A leaf is flat and pointed. Rods and balls are round, so only the size of their width vector counts."""


@dataclass(frozen=True, eq=False)
class Blades:
    axes_m: np.ndarray
    """(n, 3, 3): the centre, half the length and half the width, as vectors."""
    albedo: np.ndarray
    """(n, 3), linear RGB."""
    kind: np.ndarray
    panicle: np.ndarray
    """The panicle that each is part of, or -1. The blades of one panicle are consecutive."""

    @classmethod
    def of(
        cls,
        kind: int | np.ndarray,
        centre_m: np.ndarray,
        half_length_m: np.ndarray,
        half_width_m: np.ndarray,
        albedo: np.ndarray,
        panicle: int | np.ndarray = -1,
    ) -> Blades:
        """From (..., 3) vectors and (...) numbers, all broadcast to the shape of the centres."""
        shape = centre_m.shape[:-1]
        axes_m = np.empty((*shape, 3, 3), np.float32)
        axes_m[..., 0, :], axes_m[..., 1, :], axes_m[..., 2, :] = centre_m, half_length_m, half_width_m
        return cls(
            axes_m.reshape(-1, 3, 3),
            np.broadcast_to(albedo, (*shape, 3)).astype(np.float32, order="C").reshape(-1, 3),
            np.broadcast_to(kind, shape).astype(np.int8).ravel(),
            np.broadcast_to(panicle, shape).astype(np.int32).ravel(),
        )

    @classmethod
    def join(cls, parts: Sequence[Blades]) -> Blades:
        nothing = np.empty((0, 3))
        parts = [cls.of(LEAF, nothing, nothing, nothing, nothing), *parts]
        return cls(*(np.concatenate([getattr(part, column.name) for part in parts]) for column in fields(cls)))


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + 1e-12)[..., None]
