"""Small, widely varied pictures of canopy in bloom, with exact boxes, to train a detector on."""

from dataclasses import replace

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.frames.attitude import enu_to_camera
from uavmap.frames.lens import Lens
from uavmap.simulation.blades import Blades, unit
from uavmap.simulation.ground import Ground
from uavmap.simulation.look import Bloom, Foliage, Light, linear
from uavmap.simulation.plants import UP, gather, grow_panicles, grow_tree, grow_whorls
from uavmap.simulation.render import View, render
from uavmap.simulation.sensor import develop

DISTANCE_M = 25.0
BARREN_SHARE = 0.1


def render_patch(
    seed: int, size_px: int, background: np.ndarray | None = None, small_leaved: bool = False
) -> tuple[np.ndarray, Boxes]:
    """A square RGB uint8 image, and the visible extent of each panicle that shows well enough.

    With a `background` photo of the same size, panicles and a few leaves are drawn over it instead of whole trees.
    `small_leaved` trees are of another kind, and have no flowers.
    """
    rng = np.random.default_rng(seed)
    foliage, bloom = Foliage.random(rng), Bloom.random(rng)
    light = Light.random(rng, cloud=rng.uniform(0, 0.3) if rng.random() < 0.65 else rng.uniform(0.3, 1))
    ground = Ground.random(rng, grass=np.clip(rng.uniform(-0.2, 1.2), 0, 1))
    box_px = np.clip(rng.lognormal(np.log(22), 0.27), 12, 38)
    pixel_m = bloom.length_m * (0.3 + 1.05 * bloom.spread + 0.12 * bloom.lean) / box_px
    per_m2 = 0.0 if rng.random() < BARREN_SHARE else np.exp(rng.uniform(np.log(1.2), np.log(15)))
    if small_leaved:
        foliage, per_m2 = foliage.small_leaved(rng), 0.0

    lens = Lens(size_px, size_px, DISTANCE_M / pixel_m, size_px / 2, size_px / 2)
    spin = enu_to_camera(rng.uniform(0, 360), -90, 0) @ enu_to_camera(0, -90, 0).T
    rotation = spin @ enu_to_camera(rng.uniform(0, 360), -90 + 40 * rng.random() ** 0.8, 0)
    view = View(lens, -DISTANCE_M * rotation[2], rotation)
    half_m = size_px * pixel_m / 2
    if background is None:
        height_m = rng.uniform(2.5, 5.5)
        view = replace(view, xyz_m=view.xyz_m + 0.8 * height_m * UP)
        picture = render(view, _canopy(view, half_m, height_m, per_m2, foliage, bloom, rng), ground, light, pixel_m)
        gain = rng.lognormal(0.2, 0.25) * rng.lognormal(0, 0.05, 3)
    else:
        photo = linear(background)
        exposure = np.clip(np.quantile(photo[::4, ::4, 1], 0.9) / 0.3, 0.45, 1.3)
        foliage = replace(foliage, albedo=(foliage.albedo + _leaf_colour(photo / exposure, foliage)) / 2)
        sprigs = _sprigs(view, half_m, 0.6 * per_m2, foliage, bloom, rng)
        picture = render(view, sprigs, ground, light, pixel_m, lambda rows: photo[rows] / exposure)
        gain = exposure * rng.lognormal(0, 0.04, 3)
    smear_px = rng.normal(0, 1.2, 2) * (rng.random() < 0.3)
    image = develop(picture.light, gain, rng.uniform(0.25, 0.75), smear_px, rng.uniform(0.5, 4), rng)
    return image, picture.boxes


def _canopy(
    view: View, half_m: float, height_m: float, per_m2: float, foliage: Foliage, bloom: Bloom, rng: np.random.Generator
) -> Blades:
    """Close-set trees, of which only the shoots in and near the picture are grown."""

    def off_picture_m(xyz_m: np.ndarray) -> np.ndarray:
        return np.abs((xyz_m - view.xyz_m) @ view.world_to_camera[:2].T).max(-1) - half_m

    radius_m = height_m * rng.uniform(0.45, 0.65)
    spacing_m = radius_m * np.array([rng.uniform(1.5, 2.1), rng.uniform(1.6, 2.7)])
    reach = int((2 * half_m + height_m) / spacing_m.min()) + 1
    places = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
    feet_m = (places + rng.uniform(-0.3, 0.3, 2) + rng.normal(0, 0.05, places.shape)) * spacing_m
    feet_m = np.column_stack([feet_m, np.zeros(len(feet_m))])
    trees = []
    for foot_m in feet_m[off_picture_m(feet_m + height_m / 2 * UP) < radius_m]:
        size = rng.uniform(0.85, 1.1)
        panicles = rng.poisson(per_m2 * rng.uniform(0.4, 1.3) * np.pi * (size * radius_m) ** 2)
        crown = (foot_m, size * radius_m, size * height_m, panicles)
        trees.append(grow_tree(*crown, foliage, bloom, rng, lambda xyz_m: off_picture_m(xyz_m) < 0.5))
    return gather(trees)


def _sprigs(
    view: View, half_m: float, per_m2: float, foliage: Foliage, bloom: Bloom, rng: np.random.Generator
) -> Blades:
    """Shoots just above the photo. Many have leaves and no flowers, so that a rendered leaf is no sign of a panicle."""
    area_m2 = (2 * half_m) ** 2
    flowering, barren = rng.poisson(per_m2 * area_m2), rng.poisson(rng.uniform(0.3, 3) * area_m2)
    count = flowering + barren
    tips_m = view.ground_at(rng.uniform(0, view.lens.width_px, (count, 2)), Ground.random(rng, 0))
    tips_m -= view.world_to_camera[2] * rng.uniform(0.1, 0.4, (count, 1))
    tips_m[flowering:] -= view.world_to_camera[2] * rng.uniform(0, 0.3, (barren, 1))
    heading = unit(UP + rng.normal(0, 0.45, (count, 3)))
    leafy = (np.arange(count) >= flowering) | (rng.random(count) < rng.uniform(0, 0.6))
    tone, flushing = np.ones((leafy.sum(), 3)), rng.random(leafy.sum()) < foliage.flush_share
    leaves = grow_whorls(tips_m[leafy], heading[leafy], tone, flushing, foliage, rng)
    return Blades.join([grow_panicles(tips_m[:flowering], heading[:flowering], bloom, rng)[0], leaves])


def _leaf_colour(photo: np.ndarray, foliage: Foliage) -> np.ndarray:
    pixels = photo[::4, ::4].reshape(-1, 3)
    green = pixels[pixels.argmax(1) == 1]
    return green.mean(0) if len(green) else foliage.albedo
