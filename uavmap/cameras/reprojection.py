"""How far sightings are from where a bundle puts their points, in pixels of the feature image, and the slopes of that.

The sightings are the last axis of every array, which NumPy is fastest with.
"""

import numpy as np

from uavmap.cameras.bundle import DISTORTION_ORDERS, Bundle
from uavmap.cameras.features import feature_pixel_px
from uavmap.cameras.priors import LENS_SIGMAS, LENS_UNKNOWNS, TRAVEL, Priors
from uavmap.cameras.tracks import Tracks

UNSEEN_PX = 1e3
SIGHTINGS_AT_ONCE = 16384


class Reprojection:
    def __init__(self, priors: Priors, bundle: Bundle, tracks: Tracks) -> None:
        self.priors, self.bundle, self.tracks, self.lenses = priors, bundle, tracks, bundle.lenses(priors)
        self.pixel_px = np.array([feature_pixel_px(lens.size_px) for lens in self.lenses])

    def errors_px(self) -> np.ndarray:
        starts = range(0, len(self.tracks.point), SIGHTINGS_AT_ONCE)
        errors_px = [np.hypot(*self._project(slice(start, start + SIGHTINGS_AT_ONCE))[0]) for start in starts]
        return np.nan_to_num(np.concatenate(errors_px), nan=UNSEEN_PX)

    def linearised(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(2, m) residuals, and their (18, 2, m) slopes by turn, position and lens; all 0 where a point is unseen.

        The slopes by the point are minus those by the position.
        """
        residuals_px, in_camera, rotation, readout = self._project(rows)
        unseen = np.isnan(residuals_px[0])
        residuals_px[:, unseen], in_camera[:, unseen] = 0, [[0], [0], [1]]
        lens_index = self.priors.lens_index[self.tracks.frame[rows]]
        slopes = np.zeros((6 + LENS_UNKNOWNS, 2, len(rows)))
        x, y, z = in_camera
        by_x, by_y = self._lens_slopes(x / z, y / z, lens_index, slopes[6:]) / z
        by_z = -(by_x * x + by_y * y) / z
        slopes[:3] = by_z * y - by_y * z, by_x * z - by_z * x, by_y * x - by_x * y
        slopes[3:6] = -np.einsum("ikm,ijm->jkm", (by_x, by_y, by_z), rotation)
        slopes[6 + TRAVEL] = np.einsum("jkm,jm->km", slopes[3:6], readout)
        slopes *= ~unseen / self.pixel_px[lens_index]
        return residuals_px, slopes

    def _project(self, rows: np.ndarray | slice) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """Residuals, points in their cameras, rotations, and how the shutter's travel moves each origin."""
        bundle, frame, seen_px = self.bundle, self.tracks.frame[rows], self.tracks.xy_px[rows].T
        lens_index = self.priors.lens_index[frame]
        height_px = np.array([lens.height_px for lens in self.lenses])[lens_index]
        readout = (seen_px[1] / height_px - 0.5) * self.priors.course.take(frame, 0).T
        away_m = (bundle.points_m.take(self.tracks.point[rows], 0) - bundle.xyz_m.take(frame, 0)).T
        rotation = np.ascontiguousarray(bundle.world_to_camera.take(frame, 0).transpose(1, 2, 0))
        away_m = np.subtract(away_m, readout * bundle.lens_change[lens_index, TRAVEL], order="C")
        in_camera, xy_px = np.einsum("ijm,jm->im", rotation, away_m), np.empty(seen_px.shape)
        for index in np.flatnonzero(np.bincount(lens_index)):
            own = lens_index == index if len(self.lenses) > 1 else slice(None)
            xy_px[:, own] = self.lenses[index].camera_to_pixel(in_camera[:, own].T).T
        return (xy_px - seen_px) / self.pixel_px[lens_index], in_camera, rotation, readout

    def _lens_slopes(self, x: np.ndarray, y: np.ndarray, lens_index: np.ndarray, by_change: np.ndarray) -> np.ndarray:
        """Of `Lens.camera_to_pixel` by x and y, as (2, 2, m). Fills in those by the changes of `changed_lens`."""
        own = lens_index if len(self.lenses) > 1 else [0]
        lens = {name: np.array([getattr(lens, name) for lens in self.lenses])[own] for name in LENS_SIGMAS}
        focal_px, k1, k2, k3, p1, p2 = (lens[name] for name in ("focal_px", *DISTORTION_ORDERS))
        both_px, growth = np.array([focal_px, focal_px * lens["aspect"]]), 1 + self.bundle.lens_change[own, 0]
        xy, r2, cross = np.array([x, y]), x * x + y * y, 2 * x * y
        terms = [xy * r2, xy * r2**2, xy * (r2**2 * r2), np.array([cross, r2 + 2 * y * y])]
        terms.append(np.array([r2 + 2 * x * x, cross]))
        slope, bent = dict(zip(LENS_SIGMAS, by_change, strict=False)), xy.copy()
        for (name, order), term in zip(DISTORTION_ORDERS.items(), terms, strict=True):
            bent += lens[name] * term
            slope[name] += both_px * growth**order * term
            slope["focal_px"] += both_px * lens[name] * order / growth * term
        slope["focal_px"] += both_px / growth * bent
        slope["cx_px"][0] = slope["cy_px"][1] = focal_px / growth
        slope["aspect"][1] = focal_px * bent[1]

        radial, outward = 1 + r2 * (k1 + r2 * (k2 + r2 * k3)), 2 * k1 + r2 * (4 * k2 + r2 * 6 * k3)
        mixed = outward * x * y + 2 * p1 * x + 2 * p2 * y
        along_x = radial + outward * x * x + 2 * p1 * y + 6 * p2 * x
        along_y = radial + outward * y * y + 2 * p2 * x + 6 * p1 * y
        return np.array([[along_x, mixed], [mixed, along_y]]) * both_px
