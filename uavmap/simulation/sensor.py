"""From light to the pixels that a camera stores."""

import cv2
import numpy as np

# Light from 0 to 2 as its root in 256 steps, to a stored value whose highlights roll off.
_ROOTS = np.linspace(0, np.sqrt(2), 256)
TONE_CURVE = np.round(255 * np.where(_ROOTS < 0.8, _ROOTS, 0.8 + 0.2 * np.tanh((_ROOTS - 0.8) / 0.2))).astype(np.uint8)


def develop(
    light: np.ndarray,
    gain: np.ndarray,
    softness_px: float,
    smear_px: np.ndarray,
    noise: float,
    rng: np.random.Generator,
) -> np.ndarray:
    """Linear RGB to uint8. `gain` is per band, `smear_px` the image's motion in x and y, and `noise` in grey levels."""
    roots = cv2.transform(cv2.filter2D(light, -1, _point_spread(softness_px, smear_px)), np.diag(gain))
    cv2.sqrt(np.maximum(roots, 0, out=roots), roots)
    # Shot noise is even in the root of the light, and cameras smooth away the coloured part of it.
    grain = rng.standard_normal(light.shape[:2], np.float32)
    cv2.scaleAdd(cv2.merge([grain] * 3), noise / 255, roots, roots)
    return cv2.LUT(cv2.convertScaleAbs(roots, alpha=255 / _ROOTS[-1]), TONE_CURVE)


def _point_spread(softness_px: float, smear_px: np.ndarray) -> np.ndarray:
    reach = int(np.ceil(2 * softness_px + np.abs(smear_px).max() / 2))
    offsets = np.stack(np.meshgrid(*[np.arange(-reach, reach + 1)] * 2), -1)
    path = np.linspace(-0.5, 0.5, 4 * reach + 1)[:, None] * smear_px
    kernel = np.exp(-((offsets[:, :, None] - path) ** 2).sum(-1) / (2 * softness_px**2)).sum(-1)
    return (kernel / kernel.sum()).astype(np.float32)
