"""Holds the factors of an adjustment, which outgrow a laptop's memory on a large farm."""

import weakref
from collections.abc import Callable
from pathlib import Path
from tempfile import SpooledTemporaryFile

import numpy as np

MOST_IN_MEMORY_BYTES = 2**27

Shelved = Callable[[], np.ndarray]


class Shelf:
    """In single precision: sums cancel to many digits, but finished factors bear rounding."""

    def __init__(self, folder: Path) -> None:
        # The system's own temporary folder may be in memory.
        self.file = SpooledTemporaryFile(MOST_IN_MEMORY_BYTES, dir=str(folder))  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def put(self, values: np.ndarray) -> Shelved:
        start, shape = self.file.seek(0, 2), values.shape
        size = self.file.write(values.astype(np.float32, "F").ravel("F").data)

        def get() -> np.ndarray:
            self.file.seek(start)
            return np.frombuffer(self.file.read(size), np.float32).reshape(shape, order="F")

        return get
