"""Solves a sum of small dense systems that overlap as patches of ground do, by nested dissection.

Neighbouring patches are added up in pairs, then pairs of pairs, and each block of six unknowns is eliminated as soon
as all the patches that hold it are in (the multifrontal method: Duff and Reid, 1983). The answer is that of the whole
system, so there are no seams, yet no matrix is larger than the frames around one patch or along one cut.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.linalg import cholesky
from scipy.linalg.blas import dsyrk, dtrsm

from uavmap.cameras.shelf import Shelf, Shelved

BLOCK = 6


@dataclass(frozen=True, eq=False)
class Front:
    """A patch, or the sum of what is left of the two fronts before it."""

    blocks: np.ndarray
    """In the order of their elimination."""
    done: int
    """How many of them are eliminated here."""
    patch: int | None


def unknowns_of(blocks: np.ndarray) -> np.ndarray:
    """(..., k) to (..., 6k)."""
    return (BLOCK * blocks[..., None] + np.arange(BLOCK)).reshape(*blocks.shape[:-1], -1)


def plan_fronts(patches: Sequence[np.ndarray]) -> list[Front]:
    """From each patch's blocks. The patches come in the order of `patches.bisect`."""
    everything = np.concatenate(patches)
    first, last = np.full(everything.max() + 1, len(patches)), np.zeros(everything.max() + 1, int)
    patch = np.repeat(np.arange(len(patches)), [len(blocks) for blocks in patches])
    np.minimum.at(first, everything, patch)
    np.maximum.at(last, everything, patch)
    planned, order = [], []

    def left_of(start: int, stop: int) -> np.ndarray:
        middle, single = start + (stop - start) // 2, stop - start == 1
        blocks = patches[start] if single else np.union1d(left_of(start, middle), left_of(middle, stop))
        whole = (first[blocks] >= start) & (last[blocks] < stop)
        planned.append((blocks, int(whole.sum()), start if single else None))
        # Neighbours stay together, so that a front's rows fall into few runs of the next one's.
        order.append(blocks[whole][np.lexsort((last[blocks[whole]], first[blocks[whole]]))])
        return blocks[~whole]

    left_of(0, len(patches))
    rank = np.argsort(np.concatenate(order))
    return [Front(blocks[np.argsort(rank[blocks])], done, patch) for blocks, done, patch in planned]


class Factors:
    """Raises LinAlgError unless the sum is positive definite. Only the upper triangles are read."""

    def __init__(self, fronts: Sequence[Front], matrix_of: Callable[[int], np.ndarray], shelf: Shelf) -> None:
        """`matrix_of` gives a patch's matrix, in the order of its front's blocks."""
        self.parts: list[tuple[np.ndarray, np.ndarray, Shelved, Shelved]] = []
        waiting: list[tuple[np.ndarray, np.ndarray]] = []
        for front in fronts:
            matrix = _sum_of_last_two(waiting, front.blocks) if front.patch is None else matrix_of(front.patch)
            if done := BLOCK * front.done:
                upper, beside, matrix = cholesky(matrix[:done, :done]), matrix[:done, done:], matrix[done:, done:]
                if beside.size:
                    beside = dtrsm(1, upper, beside, trans_a=1)
                    matrix = dsyrk(-1, beside, 1, matrix, trans=1)
                own, rest = np.split(unknowns_of(front.blocks), [done])
                self.parts.append((own, rest, shelf.put(upper), shelf.put(beside)))
                del upper, beside
            waiting.append((front.blocks[front.done :], matrix))
            del matrix  # or it would outlive its place in the next sum

    def whiten(self, columns: np.ndarray) -> np.ndarray:
        """(unknowns, k) to a Y of that shape with YᵀY = columnsᵀ A⁻¹ columns."""
        columns = columns.copy()
        for own, rest, upper, beside in self.parts:
            if columns[own].any():
                columns[own] = dtrsm(1, upper(), columns[own], trans_a=1)
                columns[rest] -= beside().T @ columns[own]
        return columns

    def solve(self, wanted: np.ndarray) -> np.ndarray:
        solution = self.whiten(wanted[:, None])
        for own, rest, upper, beside in reversed(self.parts):
            solution[own] = dtrsm(1, upper(), solution[own] - beside() @ solution[rest])
        return solution[:, 0]


def _sum_of_last_two(waiting: list[tuple[np.ndarray, np.ndarray]], blocks: np.ndarray) -> np.ndarray:
    total, by_number = np.zeros((BLOCK * len(blocks),) * 2, order="F"), np.argsort(blocks)
    for _ in range(2):
        own, matrix = waiting.pop()
        place = unknowns_of(by_number[np.searchsorted(blocks, own, sorter=by_number)]) if len(own) else own
        runs = list(pairwise([*np.flatnonzero(np.diff(place, prepend=-2) != 1).tolist(), len(place)]))
        slices = [(slice(start, stop), slice(place[start], place[start] + stop - start)) for start, stop in runs]
        for index, (cols, into_cols) in enumerate(slices):
            for rows, into_rows in slices[: index + 1]:
                total[into_rows, into_cols] += matrix[rows, cols]
    return total
