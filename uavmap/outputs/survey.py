"""All that the output files say of a flight, apart from its images and its prescription."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.counting.counts import Counts
from uavmap.frames.frame import Skipped
from uavmap.recipes.recipe import Recipe
from uavmap.trees.orchard import Orchard


@dataclass(frozen=True, eq=False)
class Survey:
    name: str
    epsg: int
    recipe: Recipe
    cameras: Sequence[Camera]
    """The placed frames, in the order of capture."""
    orchard: Orchard
    counts: Counts
    position_error_m: float
    frames_found: int
    skipped: Sequence[Skipped]
    flown_on: str | None
    detector: str
    """Where the boxes came from, in words for the map."""
    warnings: tuple[str, ...]
    """All that the run has to say, the prescription's warnings included."""

    @property
    def cameras_xyz_m(self) -> np.ndarray:
        return np.reshape([camera.xyz_m for camera in self.cameras], (-1, 3))
