"""All that the output files say of a flight, apart from its images and its prescription."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.counting.checked import FEWEST_TREES, DetectorCheck
from uavmap.counting.counts import Counts
from uavmap.counting.suggestion import suggest_trees
from uavmap.frames.frame import Skipped
from uavmap.recipes.recipe import Recipe
from uavmap.register.listing import Listing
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
    check: DetectorCheck | None = None
    register: Listing | None = None
    photo_camera: np.ndarray | None = None
    """For each tree, the camera that its photo is from: 0 on an orthomosaic, and -1 without a photo."""

    @property
    def checked(self) -> bool:
        return self.check is not None and self.check.passes(self.recipe.detector.most_error_percent)

    @property
    def counted_noun(self) -> str:
        return self.recipe.target.noun if self.counts.calibrated else f"visible {self.recipe.target.noun}"

    @cached_property
    def suggested_trees(self) -> np.ndarray:
        """Those that would make a good calibration, unless enough have been counted by hand."""
        enough = self.counts.calibration and len(self.counts.calibration.true) >= FEWEST_TREES
        return np.empty(0, int) if enough else suggest_trees(self.counts)

    @property
    def trees_to_count(self) -> list[str]:
        return self.orchard.tree_id[self.suggested_trees].tolist()

    @property
    def cameras_xyz_m(self) -> np.ndarray:
        return np.reshape([camera.xyz_m for camera in self.cameras], (-1, 3))
