"""Changes to a piece of an image that leave its boxes true. Each takes RGB and a generator, and returns new RGB."""

from collections.abc import Callable
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

GRAIN_PX = 1024
MOST_HIDDEN = 0.6
"""Of a box's width and of its height."""


def recolour(rgb: np.ndarray, random: Generator) -> np.ndarray:
    """Exposure, white balance, saturation and haze. Hue stays, as it may be what tells two classes apart."""
    saturation = np.exp(random.normal(0, 0.2))
    gain = np.exp(random.normal(0, 0.18) + random.normal(0, 0.04, (3, 1)))
    mixing = gain * (saturation * np.eye(3) + (1 - saturation) / 3)
    haze = random.uniform(-0.03, 0.1)
    curve = haze + (1 - haze) * np.linspace(0, 1, 256) ** np.exp(random.normal(0, 0.15))
    return cv2.LUT(cv2.transform(rgb, mixing), (255 * curve).clip(0, 255).astype(np.uint8))


def shade(rgb: np.ndarray, random: Generator) -> np.ndarray:
    """A polygon of shadow with a soft edge."""
    shadow = np.zeros(rgb.shape[:2], np.float32)
    corners = random.uniform(-0.2, 1.2, (5, 2)) * rgb.shape[1::-1]
    cv2.fillConvexPoly(shadow, cv2.convexHull(corners.astype(np.int32)), random.uniform(0.3, 0.6))
    return (rgb * (1 - cv2.blur(shadow, (7, 7))[..., None])).astype(np.uint8)


def overexpose(rgb: np.ndarray, random: Generator) -> np.ndarray:
    """A patch of glare, in which the highlights burn out."""
    down, along = (
        np.exp(-(((np.linspace(0, 1, side) - random.random()) / random.uniform(0.15, 0.5)) ** 2))
        for side in rgb.shape[:2]
    )
    glare = random.uniform(0.5, 1.5) * np.outer(down, along)[..., None]
    return (rgb * (1 + glare) + 30 * glare).clip(0, 255).astype(np.uint8)


def equalise(rgb: np.ndarray, random: Generator) -> np.ndarray:
    """CLAHE, of the lightness alone."""
    lab = cv2.cvtColor(rgb, cv2.COLOR_RGB2LAB)
    lab[..., 0] = cv2.createCLAHE(random.uniform(1, 4), (4, 4)).apply(lab[..., 0])
    return cv2.cvtColor(lab, cv2.COLOR_LAB2RGB)


def blur(rgb: np.ndarray, random: Generator) -> np.ndarray:
    """Gaussian or median blur, or a camera's sharpening."""
    kind = random.random()
    if kind < 0.1:
        return cv2.medianBlur(rgb, 3)
    blurred = cv2.GaussianBlur(rgb, (5, 5), sigmaX=random.uniform(0.4, 1.1), sigmaY=random.uniform(0.4, 1.1))
    return blurred if kind < 0.5 else cv2.addWeighted(rgb, 2, blurred, -1, 0)


@cache
def _grain() -> np.ndarray:
    return np.random.default_rng(0).standard_normal((GRAIN_PX, GRAIN_PX, 3), np.float32)


def add_noise(rgb: np.ndarray, random: Generator) -> np.ndarray:
    rows, cols = (random.integers(GRAIN_PX) + np.arange(side) for side in rgb.shape[:2])
    grain = _grain().take(rows, 0, mode="wrap").take(cols, 1, mode="wrap")
    return cv2.addWeighted(rgb, 1, grain, random.uniform(1, 6), 0, dtype=cv2.CV_8U)


def occlude(rgb: np.ndarray, xyxy_px: np.ndarray, random: Generator) -> np.ndarray:
    """Hides a part of some objects, and as many other places, so that a patch is no sign of an object."""
    hidden = rgb.copy()
    whole_px = np.array(rgb.shape[1::-1])
    for low, high in xyxy_px[random.random(len(xyxy_px)) < 0.3].reshape(-1, 2, 2):
        size_px = (high - low) * random.uniform(0.3, MOST_HIDDEN, 2)
        for start in low + (high - low - size_px) * random.random(2), (whole_px - size_px) * random.random(2):
            left, top, right, bottom = np.hstack([start, start + size_px]).round().astype(int)
            hidden[top:bottom, left:right] = rgb[tuple(random.integers(rgb.shape[:2]))]
    return hidden


EFFECTS: dict[str, tuple[Callable[[np.ndarray, Generator], np.ndarray], float]] = {
    "colour": (recolour, 1),
    "shadow": (shade, 0.25),
    "overexposure": (overexpose, 0.25),
    "clahe": (equalise, 0.1),
    "blur": (blur, 0.5),
    "noise": (add_noise, 0.3),
}
"""In the order in which they are applied, each with the share of pieces that get it."""
