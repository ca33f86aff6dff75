import cv2
import numpy as np
import pytest

from uavmap.counting.sharpness import MOST_SMOOTHNESS, smoothness


@pytest.mark.parametrize(
    ("blur_px", "sharp"), [((1, 1), True), ((1, 2), True), ((1, 12), False), ((12, 1), False), ((40, 40), False)]
)
@pytest.mark.parametrize("contrast", [1, 0.4])
def test_blur_is_told_from_haze_and_noise(samples, blur_px, sharp, contrast):
    grey = cv2.imread(str(samples / "flight_2024" / "DJI_0012.JPG"), cv2.IMREAD_GRAYSCALE)
    taken = contrast * cv2.blur(grey, blur_px) + np.random.default_rng(0).normal(0, 1, grey.shape)
    assert (
        smoothness(cv2.resize(taken.clip(0, 255).astype(np.uint8), None, fx=0.5, fy=0.5)) < MOST_SMOOTHNESS
    ) == sharp
