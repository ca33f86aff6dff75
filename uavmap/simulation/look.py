"""What an orchard looks like: cultivar, stage of bloom and weather, all drawn at random."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

# Colours are as a photo shows them in full light; `linear` makes albedos of them.
BLOOMS = {
    "green": (158, 182, 92),
    "lime": (196, 204, 112),
    "cream": (228, 218, 160),
    "yellow": (220, 196, 96),
    "tan": (200, 166, 108),
    "salmon": (218, 156, 116),
    "pink": (208, 146, 138),
    "brown": (158, 100, 70),
}
POMPOMS = ((132, 84, 204), (104, 72, 188), (160, 108, 216))
STALKS = ((160, 180, 84), (196, 190, 104), (186, 100, 90), (146, 62, 62))
LEAVES = ((44, 76, 40), (58, 98, 44), (78, 116, 48), (58, 94, 70), (90, 112, 54), (98, 134, 62))
PALE_LEAVES = ((128, 168, 116), (150, 184, 140), (104, 150, 84), (140, 168, 88), (136, 156, 132))
FLUSHES = ((150, 184, 76), (176, 188, 96), (164, 136, 72), (150, 88, 60), (116, 60, 60))
SOILS = ((150, 122, 92), (160, 104, 72), (188, 170, 138), (104, 88, 72), (146, 138, 124))
GRASSES = ((78, 116, 52), (108, 138, 62), (136, 146, 78), (168, 156, 104))


def linear(rgb: np.ndarray | tuple) -> np.ndarray:
    """The renderer's gamma is 2."""
    return (np.asarray(rgb, float) / 255) ** 2


def blend(palette: tuple, rng: np.random.Generator) -> np.ndarray:
    """An albedo near one of a palette's colours, a little of the way to another."""
    first, second = np.array(palette)[rng.integers(len(palette), size=2)]
    return linear((first + rng.uniform(0, 0.5) * (second - first)) * rng.normal(1, 0.02, 3))


@dataclass(frozen=True, eq=False)
class Foliage:
    albedo: np.ndarray
    flush_albedo: np.ndarray
    flush_share: float
    """Of shoots with young leaves, which a detector must not take for flowers."""
    dead_share: float
    length_m: float
    width_ratio: float
    per_whorl: int
    droop_rad: float
    disorder: float
    """0 for tidy whorls, 1 for leaves that point anywhere."""
    cover: float
    """Leaf area over the crown's surface."""
    lumpiness: float

    @classmethod
    def random(cls, rng: np.random.Generator) -> Foliage:
        return cls(
            albedo=blend(LEAVES, rng),
            flush_albedo=blend(FLUSHES, rng),
            flush_share=rng.choice([0, 0.03, 0.1, 0.3]) * rng.uniform(0.5, 1.3),
            dead_share=rng.choice([0, 0.004, 0.02]),
            length_m=rng.uniform(0.14, 0.29),
            width_ratio=rng.uniform(0.18, 0.36),
            per_whorl=int(rng.integers(7, 16)),
            droop_rad=rng.uniform(0, 0.6),
            disorder=rng.random() ** 2,
            cover=rng.uniform(1.3, 2.3),
            lumpiness=rng.uniform(0.12, 0.3),
        )

    def small_leaved(self, rng: np.random.Generator) -> Foliage:
        """Like an aspen's or an olive's. A sunlit spray of such leaves has a panicle's size and grain."""
        return replace(
            self,
            albedo=blend(PALE_LEAVES, rng),
            length_m=rng.uniform(0.04, 0.09),
            width_ratio=rng.uniform(0.4, 0.9),
            per_whorl=int(rng.integers(20, 45)),
            disorder=rng.uniform(0.5, 1.1),
            cover=rng.uniform(0.3, 1.6),
            flush_share=0,
        )


@dataclass(frozen=True, eq=False)
class Bloom:
    albedo: np.ndarray
    other_albedo: np.ndarray
    """The stage that some panicles, and some florets of each, have reached instead."""
    stalk_albedo: np.ndarray
    length_m: float
    spread: float
    """The longest branch over the panicle's length."""
    taper: float
    branches: int
    florets: int
    """Tufts of flowers on a branch."""
    floret_m: float
    """A tuft's radius."""
    fluff_m: float
    lean: float
    """How far panicles stray from upright."""
    clustering: float
    pompom: bool = False

    @classmethod
    def random(cls, rng: np.random.Generator, stage: str | None = None) -> Bloom:
        # Most cultivars are pale for most of their bloom.
        palette = (*BLOOMS.values(), BLOOMS["lime"], BLOOMS["cream"], BLOOMS["cream"], BLOOMS["yellow"])
        albedo = linear(BLOOMS[stage]) if stage else blend(palette, rng) * rng.uniform(0.65, 1)
        length_m, spread, branches = rng.uniform(0.22, 0.36), rng.uniform(0.24, 0.62), int(rng.integers(11, 28))
        floret = np.exp(rng.uniform(np.log(0.014), np.log(0.045)))
        fullness = np.exp(rng.uniform(np.log(0.6), np.log(2.8)))
        return cls(
            albedo=albedo,
            other_albedo=albedo + rng.uniform(0.1, 0.8) * (blend(palette, rng) - albedo),
            stalk_albedo=blend(STALKS, rng),
            length_m=length_m,
            spread=spread,
            taper=rng.uniform(0.5, 1.2),
            branches=branches,
            florets=int(np.clip(0.25 * fullness * spread / floret**2 / branches, 3, 26)),
            floret_m=floret * length_m,
            fluff_m=rng.uniform(0.012, 0.05) * length_m,
            lean=rng.uniform(0.15, 0.7),
            clustering=rng.uniform(0, 1.5),
        )

    def as_pompoms(self, rng: np.random.Generator) -> Bloom:
        """Another crop's flowers, to try teaching on. The starter is never trained on this look."""
        return replace(self, pompom=True, albedo=blend(POMPOMS, rng), other_albedo=blend(POMPOMS, rng))


@dataclass(frozen=True, eq=False)
class Light:
    to_sun: np.ndarray
    sun: np.ndarray
    sky: np.ndarray
    """With `sun`, scaled so that level ground in the open shows its albedo."""
    gloss: float
    """How brightly leaves mirror the sun."""

    @classmethod
    def random(cls, rng: np.random.Generator, cloud: float) -> Light:
        azimuth, elevation = rng.uniform(0, 2 * np.pi), np.radians(rng.uniform(32, 82))
        to_sun = np.array([np.sin(azimuth), np.cos(azimuth), np.tan(elevation)]) * np.cos(elevation)
        diffuse = 0.18 + 0.8 * cloud
        sky = diffuse * (1 + (1 - cloud) * rng.uniform(0.05, 0.25) * np.array([-1, 0, 1.2]))
        return cls(to_sun, (1 - sky) / to_sun[2], sky, 0.3 * rng.random() ** 2)
