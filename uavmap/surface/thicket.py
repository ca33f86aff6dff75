"""An even, closed canopy is as flat as a field. It differs in being rough, and dappled with its own shade."""

import cv2
import numpy as np
from scipy import ndimage

WINDOW_CELLS = 15
LEAFY_ROUGHNESS = 0.03
"""Per metre of the cells' width."""
LEAFY_CONTRAST = 0.08
"""Soil and ground cover have 0.02 to 0.06, and mangroves 0.10 to 0.14."""
ALLEY_M, ALLEY_DEPTH_M = 8.0, 1.2


def contrast(rgb: np.ndarray, cell_m: float) -> np.ndarray:
    """At the scale of boughs and the shade between them."""
    brightness = cv2.transform(rgb.astype(np.uint16), np.array([[1.0, 1, 1, 30]])).astype(np.float32)
    fine, broad = (cv2.GaussianBlur(brightness, (0, 0), sigma_m / cell_m) for sigma_m in (0.2, 0.8))
    return cv2.absdiff(fine, broad) / broad


def roughness_m(relief_m: np.ndarray, among: np.ndarray) -> np.ndarray:
    """How much the chosen cells round each cell differ from their own chosen neighbours."""
    return _mean(np.abs(relief_m - _mean(relief_m, among, 3)), among, WINDOW_CELLS)


def find_thicket(relief_m: np.ndarray, contrasts: np.ndarray, flat: np.ndarray, step_m: float) -> np.ndarray:
    rough = roughness_m(relief_m, flat) > LEAFY_ROUGHNESS * step_m
    dappled = _mean(contrasts > LEAFY_CONTRAST, flat, WINDOW_CELLS) > 0.5
    # The grass between rows is dappled by the trees' shade.
    size = 2 * round(ALLEY_M / step_m / 2) + 1
    bridged_m = ndimage.grey_closing(np.nan_to_num(relief_m, nan=-np.inf), size)
    in_an_alley = _mean(bridged_m - relief_m > ALLEY_DEPTH_M, flat, WINDOW_CELLS) > 0.3
    # Near its edge the windows take in the ground beside it, so a thicket is carried on as far as the step down.
    thicket = rough & dappled & ~in_an_alley
    return thicket | ndimage.binary_dilation(thicket & flat, iterations=WINDOW_CELLS // 2, mask=flat)


def _mean(values: np.ndarray, among: np.ndarray, size: int) -> np.ndarray:
    share = cv2.blur(among.astype(float), (size, size))
    return cv2.blur(np.where(among, values, 0.0), (size, size)) / np.maximum(share, 1e-6)
