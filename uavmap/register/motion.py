"""A shift, turn and scaling of the whole map. Places are complex here: east + i × north."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from affine import Affine
from scipy.spatial.transform import Rotation

from uavmap.cameras.camera import Camera
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import as_step, as_xy

CENTRE_SIGMA_M = 0.3
"""Each way, between a crown's centre and the place that a list gives for its tree."""


@dataclass(frozen=True)
class Motion:
    start: complex
    end: complex
    factor: complex = 1

    @classmethod
    def fit(cls, start: np.ndarray, end: np.ndarray, factor_sigma: float, sigma_m: float = CENTRE_SIGMA_M) -> "Motion":
        """The factor is held towards 1, so that a few trees close together cannot turn the whole map."""
        spread, moved = start - start.mean(), end - end.mean()
        change = np.vdot(spread, moved - spread) / leverage(start, factor_sigma, sigma_m)
        return cls(complex(start.mean()), complex(end.mean()), 1 + complex(change))

    def __call__(self, places: np.ndarray) -> np.ndarray:
        return self.end + self.factor * (places - self.start)

    @property
    def inverse(self) -> "Motion":
        return Motion(self.end, self.start, 1 / self.factor)

    def after(self, first: "Motion") -> "Motion":
        return Motion(first.start, complex(self(np.array(first.end))), self.factor * first.factor)

    @property
    def shift_m(self) -> float:
        return abs(self.end - self.start)

    def xy(self, xy_m: np.ndarray) -> np.ndarray:
        return as_xy(self(as_step(xy_m)))

    def camera(self, camera: Camera) -> Camera:
        """Heights scale too, so that every point stays on its pixel."""
        turn, scale = Rotation.from_rotvec([0, 0, np.angle(self.factor)]).as_matrix(), abs(self.factor)
        return replace(
            camera,
            xyz_m=np.append(self.xy(camera.xyz_m[None, :2]), scale * camera.xyz_m[2]),
            world_to_camera=camera.world_to_camera @ turn.T,
            travel_m=scale * turn @ camera.travel_m,
        )

    def orchard(self, orchard: Orchard) -> Orchard:
        scale = abs(self.factor)
        return replace(
            orchard,
            xy_m=self.xy(orchard.xy_m),
            crowns=shapely.transform(orchard.crowns, self.xy),
            cells=shapely.transform(orchard.cells, self.xy),
            height_m=scale * orchard.height_m,
            length_m=None if orchard.length_m is None else scale * orchard.length_m,
            unsplit=shapely.transform(orchard.unsplit, self.xy),
            row_m=orchard.row_m and scale * orchard.row_m,
            tree_m=orchard.tree_m and scale * orchard.tree_m,
            row_deg=None if orchard.row_deg is None else orchard.row_deg - float(np.angle(self.factor, deg=True)),
        )

    @property
    def affine(self) -> Affine:
        k, t = self.factor, self.end - self.factor * self.start
        return Affine(k.real, -k.imag, t.real, k.imag, k.real, t.imag)


def leverage(start: np.ndarray, factor_sigma: float, sigma_m: float) -> float:
    """In m². The variance of a fitted factor is `sigma_m` squared over this."""
    return float(np.sum(np.abs(start - start.mean()) ** 2) + (sigma_m / factor_sigma) ** 2)
