import cv2
import numpy as np
import pytest

from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.lens import Lens
from uavmap.simulation import render as rendering
from uavmap.simulation.blades import BALL, Blades
from uavmap.simulation.ground import Ground
from uavmap.simulation.look import Bloom, Light
from uavmap.simulation.patches import render_patch
from uavmap.simulation.plants import UP, grow_pompoms
from uavmap.simulation.render import View, render
from uavmap.simulation.sensor import develop

# North is up, and at a height of 2 m a pixel is 1 cm.
VIEW = View(Lens(400, 400, 1000, 200, 200), np.array([0.0, 0, 12]), enu_to_camera(0, -90, 0))
EASTERN_SUN = Light(np.array([1, 0, 1]) / np.sqrt(2), np.ones(3), np.full(3, 0.2), 0.0)
GROUND = Ground.random(np.random.default_rng(0), grass=0.3)


def ball(xyz_m, radius_m, panicle=-1):
    return Blades.of(BALL, np.array([xyz_m], float), np.zeros(3), np.array([0, 0, radius_m]), np.ones(3), panicle)


def photograph(*balls):
    return render(VIEW, Blades.join(balls), GROUND, EASTERN_SUN, 0.01, lambda rows: np.ones(3))


def test_a_box_and_a_shadow_worked_by_hand():
    picture = photograph(ball((1, 0.5, 2), 0.2, panicle=0))
    assert picture.boxes.xyxy_px == pytest.approx(np.array([[280, 130, 320, 170]]), abs=0.5)
    rows, columns = np.nonzero(picture.light[..., 1] < 0.4)
    # The shadow is at 1 m west and 0.5 m north, 12 m from the camera.
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx((200 - 1000 / 12, 200 - 500 / 12), abs=1.5)


@pytest.mark.parametrize(("edge_m", "expected"), [(0, [[180, 180, 200, 220]]), (-0.1, [])])
def test_a_box_holds_what_shows_if_that_is_enough(edge_m, expected):
    picture = photograph(ball((0, 0, 2), 0.2, panicle=0), ball((1.5 + edge_m, 0, 2.1), 1.5))
    assert picture.boxes.xyxy_px == pytest.approx(np.reshape(expected, (-1, 4)), abs=1.5)


def test_a_pompom_is_round_and_violet():
    rng = np.random.default_rng(0)
    blades, centres_m = grow_pompoms(np.array([[0.0, 0, 2]]), UP[None], Bloom.random(rng).as_pompoms(rng), rng)
    picture = photograph(blades)
    ((left, top, right, bottom),) = picture.boxes.xyxy_px
    assert right - left == pytest.approx(bottom - top, rel=0.15)
    assert centres_m[0, :2] == pytest.approx([0, 0])
    red, green, blue = picture.light[197:203, 197:203].mean((0, 1))
    assert blue > 1.5 * red > 1.5 * green


def test_bands_leave_no_seam(monkeypatch):
    scene = (VIEW, ball((1, 0.5, 2), 0.3, panicle=0), GROUND, EASTERN_SUN, 0.01)
    whole = render(*scene)
    monkeypatch.setattr(rendering, "BAND_PX", 400 * 24)
    banded = render(*scene)
    assert np.abs(whole.light - banded.light).max() < 1e-3
    assert np.array_equal(whole.boxes.xyxy_px, banded.boxes.xyxy_px)


def test_the_ground_does_not_repeat():
    xyz_m = np.pad(np.mgrid[:1200, :1200].T * 0.02, ((0, 0), (0, 0), (0, 1))).astype(np.float32, order="C")
    grey = GROUND.albedo(xyz_m, 0.02)[..., 1]
    detail = grey - cv2.GaussianBlur(grey, None, 2)
    likeness = cv2.matchTemplate(detail, detail[:40, :40], cv2.TM_CCOEFF_NORMED)
    likeness[:5, :5] = 0
    assert likeness.max() < 0.45


def test_motion_smears_along_the_track_only():
    light = np.zeros((21, 21, 3), np.float32)
    light[10, 10] = 1
    spot = develop(light, np.ones(3), 0.3, np.array([0, 8]), 0, np.random.default_rng(0))[..., 1] > 30
    assert (spot.any(1).sum(), spot.any(0).sum()) == (9, 1)


def test_patches_vary_round_twenty_pixels():
    patches = [render_patch(seed, 192) for seed in range(40)]
    medians_px = [np.median(boxes.size_px) for _, boxes in patches if len(boxes)]
    assert np.median(medians_px) == pytest.approx(20, abs=3)
    assert min(medians_px) < 15 < 27 < max(medians_px)
    assert 28 < len(medians_px) < 40
    assert all(boxes.xyxy_px.min(initial=0) >= 0 and boxes.xyxy_px.max(initial=0) <= 192 for _, boxes in patches)
    assert np.array_equal(patches[3][0], render_patch(3, 192)[0])


def test_a_background_shows_around_the_panicles():
    blue = np.full((256, 256, 3), (20, 20, 160), np.uint8)
    image, boxes = render_patch(1, 256, blue)
    assert np.median(image, axis=(0, 1)) == pytest.approx([20, 20, 160], abs=12)
    assert len(boxes) > 3
    assert all(image[y0:y1, x0:x1, 0].max() > 50 for x0, y0, x1, y1 in boxes.xyxy_px.astype(int))
